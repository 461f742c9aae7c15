import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../api';
import { useScene } from '../game/context';
import { useAnswer } from '../hooks/use-answer';
import { inWords } from '../words';
import { firstFault, withValue, type Draft } from './draft';
import { FieldInput } from './field-input';
import { OddsInBrief } from './odds';
import { Refusal, refusalIn } from './refusal';
import { isPoint } from './schema';
import { costInWords } from './wording';

const TYPING_MS = 150;

interface Props {
  draft: Draft;
  isBusy: boolean;
  onChange: (draft: Draft | null) => void;
  onAct: (action: Action) => void;
}

/** Any action, from its JSON Schema. The server previews each change, and says what is wrong with it. */
export function ActionForm({ draft, isBusy, onChange, onAct }: Props): VNode {
  const { game, legal, client, ruleset } = useScene();
  const { action, fields, pointField } = draft;
  const fault = firstFault(draft);
  const { value: preview, error } = useAnswer(
    fault ? null : JSON.stringify([game.version, action]),
    (signal) => client.previewAction(game.id, { action, seat: legal?.seat ?? undefined }, { signal }),
    TYPING_MS,
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const refusal = fault ? { detail: fault } : error ? refusalIn(error) : preview?.refusal;
  // What a form lacks as it opens is advice, and not yet a fault.
  const isUntouched = useRef(action).current === action;
  return (
    <form
      class="action-form"
      aria-label={inWords(action.type)}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (preview?.legal) onAct(action);
      }}
    >
      <h3 ref={heading} tabIndex={-1}>
        {inWords(action.type)}
      </h3>
      <p>
        {ruleset.actions.find(({ type }) => type === action.type)?.description.replace(/`(.*?)`/g, '“$1”')}
      </p>
      {fields
        .filter(({ name }) => name !== 'type' && name !== 'figure')
        .map((field) => {
          const takesClicks = isPoint(field.schema) || isPoint(field.schema.items);
          return (
            <div
              key={field.name}
              class={field === pointField ? 'field aimed' : 'field'}
              onFocusIn={() =>
                takesClicks && field !== pointField && onChange({ ...draft, pointField: field })
              }
            >
              <FieldInput
                field={field}
                value={action[field.name]}
                onChange={(value) => onChange(withValue(draft, field.name, value))}
              />
              {field === pointField && (
                <small>Click the board to {field.schema.items ? 'add a point' : 'set it'}.</small>
              )}
            </div>
          );
        })}
      <footer>
        <div
          class={preview?.legal ? 'verdict allowed' : refusal && !isUntouched ? 'verdict refused' : 'verdict'}
          role="status"
        >
          {refusal ? (
            <Refusal {...refusal} isBrief />
          ) : preview ? (
            'The referee allows it.'
          ) : (
            'Asking the referee…'
          )}
          {Boolean(preview?.hint?.cost) && ` It costs ${costInWords(preview?.hint)}.`}
          {preview?.odds && <OddsInBrief odds={preview.odds} />}
        </div>
        <button type="button" onClick={() => onChange(null)}>
          Cancel
        </button>
        <button class="primary" aria-disabled={isBusy || !preview?.legal}>
          Confirm
        </button>
      </footer>
    </form>
  );
}
