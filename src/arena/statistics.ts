import { total } from '../kernel/dice';

/** A share from 0 to 1, with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/**
 * The mean of some points from 0 to 1, with Wilson's interval. Games on one seed are not independent, so they come in
 * groups, and the spread between groups decides how many games they count for: from one a group to all of them.
 */
export function estimate(groups: readonly (readonly number[])[]): Estimate {
  const count = total(groups.map(({ length }) => length));
  if (count === 0) return { value: 0.5, low: 0, high: 1 };
  const value = total(groups.map(total)) / count;
  const spread = value * (1 - value);
  const variance = total(groups.map((group) => (total(group) - value * group.length) ** 2)) / count ** 2;
  const size = spread === 0 ? groups.length : Math.max(groups.length, Math.min(count, spread / variance));
  const pull = Z_95 ** 2 / size;
  const centre = (value + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * spread + pull ** 2 / 4) / (1 + pull);
  return { value, low: value === 0 ? 0 : centre - margin, high: value === 1 ? 1 : centre + margin };
}

/** The lead in Elo points that earns a share of the points. It is infinite for all of them or none. */
function eloOf(share: number): number {
  return 400 * Math.log10(share / (1 - share));
}

/** A share's estimate in Elo points. Null stands for no bound. */
export type EloEstimate = { readonly [Key in keyof Estimate]: number | null };

export function inElo({ value, low, high }: Estimate): EloEstimate {
  const bounded = (share: number): number | null => (share > 0 && share < 1 ? eloOf(share) : null);
  return { value: bounded(value), low: bounded(low), high: bounded(high) };
}
