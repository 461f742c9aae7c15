import type { VNode } from 'preact';
import type { Game } from '../api';
import { linkToGame, ownSeatsOf } from '../seating/kept';
import { isYourMove, ownFateOf, playersOf, timeInWords, verdictOf, inWords } from '../words';
import { useRulesets } from './use-rulesets';

/** With the seats whose tokens this browser keeps, as well as those of the credential that it was read with. */
export function withKeptSeats(game: Game): Game {
  return { ...game, yourSeats: [...new Set([...game.yourSeats, ...ownSeatsOf(game.id).keys()])] };
}

function Standing({ game }: { game: Game }): VNode {
  if (game.result) return <span class="pill">{inWords(ownFateOf(game, game.result) ?? 'Replay')}</span>;
  if (game.yourSeats.length === 0) return <span class="pill live">Watch</span>;
  return isYourMove(game) ? (
    <span class="pill yours">Resume · your move</span>
  ) : (
    <span class="pill live">Resume</span>
  );
}

export function Tags({ game }: { game: Game }): VNode {
  const tags = [game.rated && 'rated', game.private && 'private', ...game.tags].filter(Boolean);
  return (
    <span class="tags">
      {tags.map((tag, index) => (
        <span key={index}>{tag}</span>
      ))}
    </span>
  );
}

export function GameRows({ games }: { games: readonly Game[] }): VNode {
  const { nameOf } = useRulesets();
  return (
    <ul class="rows games">
      {games.map((game) => (
        <li key={game.id}>
          <a href={linkToGame(game)}>
            <span>
              <strong>{game.scenarioName}</strong>
              <small>{nameOf(game.ruleset)}</small>
            </span>
            <span>
              {playersOf(game)}
              <Tags game={game} />
            </span>
            <span>
              <span class="progress">{game.result ? verdictOf(game, game.result) : game.state.summary}</span>
              <small>{timeInWords(game.updatedAt)}</small>
            </span>
            <Standing game={game} />
          </a>
        </li>
      ))}
    </ul>
  );
}
