import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { server, type Ruleset } from '../api';
import { NewGame } from '../seating/new-game';
import { Masthead } from '../ui/masthead';
import { Problem } from '../ui/problem';
import { useAnswer } from '../use-answer';
import { GameList } from './game-list';
import { RulesetCard } from './ruleset-card';

export function Lobby(): VNode {
  const { value, error } = useAnswer('rulesets', (signal) => server.rulesets({ signal }));
  const rulesets = value?.items ?? [];
  const [chosen, choose] = useState<Ruleset['scenarios'][number] | null>(null);
  useEffect(() => {
    document.title = 'Turnkeeper';
  }, []);
  return (
    <>
      <Masthead>
        <nav aria-label="For developers">
          <a href="/docs">REST API</a>
          <a href="/graphiql">GraphiQL</a>
        </nav>
      </Masthead>
      <main class="lobby">
        <h1>A referee for tabletop skirmish games</h1>
        <p class="lede">
          It keeps the rules, rolls the dice and gives you the exact odds. Take on a bot, or send a friend the
          link to a seat.
        </p>
        <h2>Start a game</h2>
        <Problem text={error} />
        <ul class="cards">
          {rulesets.map((ruleset) => (
            <RulesetCard key={ruleset.id} ruleset={ruleset} onChoose={choose} />
          ))}
        </ul>
        <GameList rulesets={rulesets} />
      </main>
      {chosen && (
        <NewGame
          title={chosen.name}
          seats={chosen.seats}
          create={(keyed, arrangements) =>
            (keyed ?? server).createGame({ scenario: chosen.id, ...arrangements })
          }
          onClose={() => choose(null)}
        />
      )}
    </>
  );
}
