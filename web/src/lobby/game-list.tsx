import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { server, type Game, type Ruleset } from '../api';
import { linkTo } from '../route';
import { ownTokenOf } from '../seating/kept';
import { Problem } from '../ui/problem';
import { useAnswer } from '../use-answer';
import { inWords, playerOf, verdictOf } from '../words';

const PAGE = 12;
const FILTERS = [
  ['All', undefined],
  ['In play', 'ACTIVE'],
  ['Finished', 'FINISHED'],
] as const;

function GameRow({ game, rulesetName }: { game: Game; rulesetName: string }): VNode {
  const token = ownTokenOf(game.id);
  return (
    <li>
      <a href={linkTo(game.id, token)}>
        <span>
          <strong>{game.scenarioName}</strong>
          <small>{rulesetName}</small>
        </span>
        <span>
          {game.seats.map((seat) => playerOf(seat) ?? inWords(seat.seat)).join(' v ')}
          <span class="tags">
            {game.tags.map((tag, index) => (
              <span key={index}>{tag}</span>
            ))}
          </span>
        </span>
        <span>
          <span class="progress">{game.result ? verdictOf(game.result) : game.state.summary}</span>
          <small>
            {new Date(game.updatedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
          </small>
        </span>
        <span class={game.result ? 'pill' : 'pill live'}>
          {game.result ? 'Replay' : token ? 'Resume' : 'Watch'}
        </span>
      </a>
    </li>
  );
}

export function GameList({ rulesets }: { rulesets: readonly Ruleset[] }): VNode {
  const [status, setStatus] = useState<Game['status']>();
  // One for each page that has been left behind.
  const [cursors, setCursors] = useState<readonly string[]>([]);
  const query = { status, cursor: cursors.at(-1), limit: PAGE, newestFirst: true };
  const { last: page, error } = useAnswer(JSON.stringify(query), (signal) =>
    server.games({ ...query, signal }),
  );
  const next = page?.nextCursor;
  return (
    <section class="games" aria-label="Public games">
      <header>
        <h2>Public games</h2>
        <div class="segments">
          {FILTERS.map(([label, value]) => (
            <button
              key={label}
              type="button"
              aria-pressed={status === value}
              onClick={() => {
                setStatus(value);
                setCursors([]);
              }}
            >
              {label}
            </button>
          ))}
        </div>
      </header>
      <Problem text={error} />
      {page?.items.length === 0 && <p class="empty">There are none yet.</p>}
      <ul>
        {page?.items.map((game) => (
          <GameRow
            key={game.id}
            game={game}
            rulesetName={rulesets.find(({ id }) => id === game.ruleset)?.name ?? game.ruleset}
          />
        ))}
      </ul>
      <footer>
        {cursors.length > 0 && (
          <button type="button" onClick={() => setCursors(cursors.slice(0, -1))}>
            Newer
          </button>
        )}
        {next && (
          <button type="button" onClick={() => setCursors([...new Set([...cursors, next])])}>
            Older
          </button>
        )}
      </footer>
    </section>
  );
}
