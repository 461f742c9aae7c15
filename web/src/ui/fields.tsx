import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** Each choice is its value and its text. */
export type Choice<V extends string = string> = readonly [value: V, text: string];

interface SelectProps<V extends string> {
  label: string;
  choices: readonly Choice<V>[];
  value: V;
  onChange: (value: V) => void;
}

export function Select<V extends string>({ label, choices, value, onChange }: SelectProps<V>): VNode {
  return (
    <label>
      {label}
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]?.[0] ?? value)}
      >
        <Options choices={choices} />
      </select>
    </label>
  );
}

/** A select that is read when its form is sent. */
export function SelectField({
  label,
  name,
  choices,
}: {
  label: string;
  name: string;
  choices: readonly Choice[];
}): VNode {
  return (
    <label>
      {label}
      <select name={name}>
        <Options choices={choices} />
      </select>
    </label>
  );
}

function Options({ choices }: { choices: readonly Choice[] }): VNode[] {
  return choices.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

export function CheckField({
  name,
  isOn = false,
  children,
}: {
  name: string;
  isOn?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="check">
      <input type="checkbox" name={name} defaultChecked={isOn} />
      {children}
    </label>
  );
}

/** A row of buttons, of which one is pressed. */
export function Segments<V extends string>({ label, choices, value, onChange }: SelectProps<V>): VNode {
  return (
    <div class="segments" role="group" aria-label={label}>
      {choices.map(([each, text]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => onChange(each)}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('Copy');
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      // A page served over plain HTTP has no clipboard.
      setOutcome('Selected');
    }
  };
  return (
    <div class="row">
      <label>
        {label}
        <input ref={field} readOnly value={text} />
      </label>
      <button type="button" onClick={() => void copy()}>
        {outcome}
      </button>
    </div>
  );
}

export function Facts({ facts }: { facts: readonly (readonly [string, string | number])[] }): VNode | null {
  return facts.length === 0 ? null : (
    <dl class="facts">
      {facts.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
