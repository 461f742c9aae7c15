import type { VNode } from 'preact';
import { ApiError, messageOf } from '../api';
import { useScene } from '../game/context';
import { inWords } from '../words';

export interface Reason {
  readonly detail: string;
  readonly rule?: string;
}

const SOURCES = { SHEET: 'The rule', RULING: 'The ruling', HOUSE: 'The house rule' } as const;

/** A rule's text marks each part that has another source, as in `[RULING: rounded up.]`. */
function withAsides(text: string): string {
  return Object.entries(SOURCES)
    .reduce((worded, [mark, words]) => worded.replaceAll(`${mark}:`, `${words}:`), text)
    .replace(/\[(.*?)\]/g, '($1)');
}

export function refusalIn(error: unknown): Reason {
  if (!(error instanceof ApiError)) return { detail: messageOf(error) };
  const [issue] = error.issues ?? [];
  const field = issue?.path.replace(/^action\.?|\[\d+\]/g, '').replace('.', ' ');
  return field
    ? { detail: `“${inWords(field)}” will not do: ${issue?.message}.` }
    : { detail: error.detail, rule: error.rule };
}

/** The referee's reason, and the rule behind it. Where room is short, the rule is folded. */
export function Refusal({ detail, rule, isBrief = false }: Reason & { isBrief?: boolean }): VNode {
  const cited = useScene().ruleset.rules.find(({ id }) => id === rule);
  return (
    <div class="refusal">
      <p>{detail}</p>
      {cited && (
        <details open={!isBrief}>
          <summary>{SOURCES[cited.source]}</summary>
          {withAsides(cited.text)}
        </details>
      )}
    </div>
  );
}

export function Refused({ error }: { error: unknown }): VNode | null {
  return error ? (
    <div class="problem" role="alert">
      <Refusal {...refusalIn(error)} isBrief />
    </div>
  ) : null;
}
