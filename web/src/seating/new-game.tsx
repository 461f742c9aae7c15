import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { may, useAccount } from '../account/account';
import type { JsonObject, ScenarioSource } from '../api';
import { ChallengeForm } from '../challenges/challenge-form';
import { useAnswer } from '../hooks/use-answer';
import { recordOf } from '../json';
import { useRulesets } from '../lobby/use-rulesets';
import { Dialog } from '../ui/dialog';
import { Segments } from '../ui/fields';
import { Problem } from '../ui/problem';
import { inWords } from '../words';
import { ScenarioOptions } from './scenario-options';
import { SeatingForm } from './seating-form';

type Way = 'SEATS' | 'CHALLENGE';

interface Props {
  title: string;
  scenario: ScenarioSource['scenario'];
  onClose: () => void;
}

/** A scenario's options, and then its players: chosen here, or found by a challenge. */
export function NewGame({ title, scenario, onClose }: Props): VNode {
  const { me, client } = useAccount();
  const { rulesets } = useRulesets();
  const [changed, setChanged] = useState<JsonObject>({});
  const [way, setWay] = useState<Way>('SEATS');
  const [isCreated, setCreated] = useState(false);
  const [valid, setValid] = useState<{ document: JsonObject; seats: readonly string[] } | null>(null);
  const source = { scenario, options: Object.keys(changed).length > 0 ? changed : undefined };
  const { last: checked, error } = useAnswer(JSON.stringify(changed), async (signal) => {
    const answer = await client.validateScenario(source, { signal });
    if (answer.scenario) setValid({ document: answer.scenario, seats: answer.seats });
    return answer;
  });
  const ruleset = rulesets.find(({ id }) => id === valid?.document.ruleset);
  const [issue] = checked?.issues ?? [];
  const mustChallenge = me !== null && !may(me, 'ORGANISE');
  return (
    <Dialog title={title} onClose={onClose}>
      {!isCreated && may(me, 'ORGANISE') && (
        <Segments<Way>
          label="How to find the players"
          choices={[
            ['SEATS', 'Choose the players'],
            ['CHALLENGE', 'Make a challenge'],
          ]}
          value={way}
          onChange={setWay}
        />
      )}
      {!isCreated && ruleset && (
        <ScenarioOptions
          ruleset={ruleset}
          values={{ ...recordOf(valid?.document.options), ...changed }}
          onChange={(name, value) => setChanged({ ...changed, [name]: value })}
        />
      )}
      <Problem
        error={error ?? (issue && `${inWords(issue.path.replace(/^options\./, ''))}: ${issue.message}`)}
      />
      {valid &&
        (mustChallenge || way === 'CHALLENGE' ? (
          <ChallengeForm source={source} seats={valid.seats} />
        ) : (
          <SeatingForm
            seats={valid.seats}
            sourceOf={(arrangements) => ({ game: { ...source, ...arrangements } })}
            onCreated={() => setCreated(true)}
          />
        ))}
    </Dialog>
  );
}
