import { refuse, type Refusal } from '../kernel/refusal';

/** Refuses what costs more action points than a figure has left. */
export function checkCost<Rule extends string>(
  { name, actionPointsLeft }: { readonly name: string; readonly actionPointsLeft: number },
  cost: number,
  rule: Rule,
): Refusal<Rule> | null {
  if (actionPointsLeft >= cost) return null;
  return refuse(rule, () => `${name} has ${actionPointsLeft} AP left, and needs ${cost}.`);
}
