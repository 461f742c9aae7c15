import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Figure } from '../api';
import { SceneContext } from '../game/context';
import { listOf, numberOf, recordOf } from '../json';
import { Icon, IconButton } from '../ui/icon';
import { inWords } from '../words';
import { firstValueOf, type Field, type Schema } from './schema';
import { valueInWords } from './wording';

interface Props {
  field: Field;
  value: unknown;
  /** Undefined leaves the field out. */
  onChange: (value: unknown) => void;
}

/** None outside a game. */
function useFigures(): readonly Figure[] {
  return useContext(SceneContext)?.game.state.figures ?? [];
}

function OneOf({
  field: { name, required },
  value,
  values,
  onChange,
}: Props & { values: readonly unknown[] }): VNode {
  const figures = useFigures();
  const chosen = values.findIndex((each) => JSON.stringify(each) === JSON.stringify(value));
  return (
    <select value={chosen} onChange={({ currentTarget }) => onChange(values[Number(currentTarget.value)])}>
      {(!required || chosen < 0) && <option value={-1}>–</option>}
      {values.map((each, index) => (
        <option key={index} value={index}>
          {figures.find(({ id }) => id === each)?.name ?? valueInWords(name, each)}
        </option>
      ))}
    </select>
  );
}

function Scalar({ field: { schema }, value, onChange }: Props): VNode {
  if (schema.type !== 'integer' && schema.type !== 'number')
    return (
      <input
        value={typeof value === 'string' ? value : ''}
        onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
    );
  // Left alone while it reads as the value, or "1." could never be typed on the way to "1.5".
  const sync = (input: HTMLInputElement | null): void => {
    if (input && !Object.is(input.valueAsNumber, numberOf(value) ?? NaN))
      input.value = String(numberOf(value) ?? '');
  };
  return (
    <input
      ref={sync}
      type="number"
      min={schema.minimum}
      max={schema.maximum}
      step={schema.multipleOf ?? (schema.type === 'integer' ? 1 : 'any')}
      onInput={({ currentTarget }) =>
        onChange(currentTarget.value === '' ? undefined : currentTarget.valueAsNumber)
      }
    />
  );
}

function Many({
  field: { name, required, schema },
  value,
  items,
  onChange,
}: Props & { items: Schema }): VNode {
  const list = listOf(value);
  const change = (changed: readonly unknown[]): void =>
    onChange(changed.length > 0 || required ? changed : undefined);
  const next = items.values?.find((each) => !list.includes(each)) ?? firstValueOf(items);
  return (
    <fieldset class="many">
      <legend>{inWords(name)}</legend>
      {list.map((item, index) => (
        <div key={index}>
          <FieldInput
            field={{ name: `${name} ${index + 1}`, required: true, schema: items }}
            value={item}
            onChange={(changed) => change(list.with(index, changed))}
          />
          <IconButton
            icon="close"
            label={`Remove ${name} ${index + 1}`}
            onClick={() => change(list.toSpliced(index, 1))}
          />
        </div>
      ))}
      {list.length < schema.maxItems && (
        <button type="button" onClick={() => change([...list, next])}>
          <Icon name="plus" />
          Add
        </button>
      )}
    </fieldset>
  );
}

function Parts({ field: { name, schema }, value, onChange }: Props): VNode {
  const parts = recordOf(value);
  const change = (changed: Record<string, unknown>): void =>
    onChange(Object.values(changed).some((part) => part !== undefined) ? changed : undefined);
  return (
    <fieldset class="parts" title={schema.description}>
      <legend>{inWords(name)}</legend>
      {schema.fields.map((part) => (
        <FieldInput
          key={part.name}
          field={part}
          value={parts[part.name]}
          onChange={(changed) => change({ ...parts, [part.name]: changed })}
        />
      ))}
    </fieldset>
  );
}

export function FieldInput(props: Props): VNode {
  const figures = useFigures();
  const { name, schema } = props.field;
  const values = schema.values ?? (name === 'target' ? figures.map(({ id }) => id) : null);
  if (!values && schema.items) return <Many {...props} items={schema.items} />;
  if (!values && schema.fields.length > 0) return <Parts {...props} />;
  return (
    <label title={schema.description}>
      {inWords(name)}
      {values ? <OneOf {...props} values={values} /> : <Scalar {...props} />}
    </label>
  );
}
