import type { VNode } from 'preact';
import type { JsonObject, Ruleset } from '../api';
import { FieldInput } from '../orders/field-input';
import { readSchema } from '../orders/schema';
import { inWords } from '../words';

interface Props {
  ruleset: Ruleset;
  values: JsonObject;
  onChange: (name: string, value: unknown) => void;
}

/** A ruleset's options, from its schema. Those that are lists or tables are left to a scenario file. */
export function ScenarioOptions({ ruleset, values, onChange }: Props): VNode | null {
  const all =
    readSchema(ruleset.scenarioSchema).fields.find(({ name }) => name === 'options')?.schema.fields ?? [];
  const switches = all.filter(({ schema }) => schema.type === 'boolean');
  const others = all.filter(
    ({ schema: { type, values: choices } }) =>
      type !== 'boolean' && (choices || type === 'integer' || type === 'number'),
  );
  return switches.length + others.length === 0 ? null : (
    <details class="fold">
      <summary>Options</summary>
      {switches.map(({ name, schema }) => (
        <label key={name} class="check">
          <input
            type="checkbox"
            checked={values[name] === true}
            onChange={() => onChange(name, values[name] !== true)}
          />
          <span>
            <strong>{inWords(name)}.</strong> {schema.description?.replace(/`/g, '')}
          </span>
        </label>
      ))}
      <div class="pairs">
        {others.map((field) => (
          <FieldInput
            key={field.name}
            field={field}
            value={values[field.name]}
            onChange={(value) => onChange(field.name, value)}
          />
        ))}
      </div>
    </details>
  );
}
