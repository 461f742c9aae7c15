import type { VNode } from 'preact';
import type { Figure } from '../api';

const WHEREABOUTS = { ACTIVE: '', RESERVE: 'In reserve · ', HIDDEN: 'Unseen · ' } as const;
/** The labels that every game has for these. */
const [FATE, LOAD] = ['Left the board', 'Carries'];

/** A summary may end with the kinds of what is carried, which the details then name in full. */
function without(summary: string, load = ''): string {
  const things = load.toLowerCase().split(', ');
  const clauses = summary.split(', ');
  const last = clauses.findLastIndex(
    (clause) => !things.some((thing) => thing.endsWith(clause.toLowerCase())),
  );
  return clauses.slice(0, last + 1).join(', ');
}

/** A figure's summary, and the details that add to it. Unless it `isWhole`, an unhurt figure has only what it carries. */
export function Condition({ figure, isWhole }: { figure: Figure; isWhole: boolean }): VNode {
  const { status, summary, vitality, details = [] } = figure;
  const fate = details.find(({ label }) => label === FATE)?.value;
  if (status === 'REMOVED' && !isWhole) return <small>{fate ?? 'Removed'}</small>;
  const isNews = (value: string): boolean =>
    !value.split(', ').every((part) => summary.includes(part.replace(/ \(.*/, '')));
  const shown = details.filter(
    ({ label, value }) => label !== FATE && (isWhole || vitality < 1 || label === LOAD) && isNews(value),
  );
  const brief = without(summary, shown.find(({ label }) => label === LOAD)?.value);
  return (
    <>
      <small>{status === 'REMOVED' ? (fate ?? 'Removed') : (fate ? '' : WHEREABOUTS[status]) + brief}</small>
      {shown.map(({ label, value }) => (
        <small key={label} class="detail">
          {label}: <b>{value}</b>
        </small>
      ))}
    </>
  );
}
