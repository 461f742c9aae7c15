import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruleset } from '../api';
import { ChallengeList } from '../challenges/challenge-list';
import { NewGame } from '../seating/new-game';
import { ScenarioFile } from '../seating/scenario-file';
import { Opener } from '../ui/form';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/problem';
import { Section, Sheet } from '../ui/sheet';
import { GameList } from './game-list';
import { RulesetCard } from './ruleset-card';
import { useRulesets } from './use-rulesets';
import { YourGames } from './your-games';

export function Lobby(): VNode {
  const { rulesets, error } = useRulesets();
  const [chosen, choose] = useState<Ruleset['scenarios'][number] | null>(null);
  return (
    <Sheet>
      <h1>A referee for tabletop skirmish games</h1>
      <p class="lede">
        It keeps the rules, rolls the dice and gives you the exact odds. Take on a bot, or send a friend the
        link to a seat.
      </p>
      <YourGames />
      <ChallengeList />
      <Section
        title="Start a game"
        tools={
          <Opener dialog={(close) => <ScenarioFile onClose={close} />}>
            <Icon name="file" />
            Your own scenario
          </Opener>
        }
      >
        <Problem error={error} />
        <ul class="cards">
          {rulesets.map((ruleset) => (
            <RulesetCard key={ruleset.id} ruleset={ruleset} onChoose={choose} />
          ))}
        </ul>
      </Section>
      <GameList />
      <nav class="colophon" aria-label="For developers">
        <a href="/docs">REST API</a>
        <a href="/graphiql">GraphiQL</a>
      </nav>
      {chosen && <NewGame title={chosen.name} scenario={chosen.id} onClose={() => choose(null)} />}
    </Sheet>
  );
}
