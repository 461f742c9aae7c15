import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { server, type Ruleset } from '../api';
import { readPicture } from '../picture/read-picture';
import { Thumbnail } from '../picture/thumbnail';
import { Icon } from '../ui/icon';
import { useAnswer } from '../hooks/use-answer';

interface Props {
  ruleset: Ruleset;
  onChoose: (scenario: Ruleset['scenarios'][number]) => void;
}

/** A game and its scenarios, under a picture of the one last pointed at. */
export function RulesetCard({ ruleset: { name, credit, scenarios }, onChoose }: Props): VNode {
  const [shown, show] = useState(scenarios[0]);
  const { last: picture } = useAnswer(shown?.id ?? null, async (signal) =>
    readPicture(await server.scenarioSvg(shown?.id ?? '', { signal })),
  );
  return (
    <li class="card">
      <div class="thumbnail" onClick={() => shown && onChoose(shown)}>
        <Thumbnail picture={picture} />
      </div>
      <h3>{name}</h3>
      <p>{credit}</p>
      {scenarios.map((scenario) => (
        <button
          key={scenario.id}
          type="button"
          onClick={() => onChoose(scenario)}
          onPointerEnter={() => show(scenario)}
          onFocus={() => show(scenario)}
        >
          <span>{scenario.name}</span>
          {scenario.seats.length !== 2 && (
            <small>{scenario.seats.length === 1 ? 'Solo' : `${scenario.seats.length} seats`}</small>
          )}
          <Icon name="forward" />
        </button>
      ))}
    </li>
  );
}
