import type { Action } from '../kernel/actions';
import type { Random } from '../kernel/dice';

/** The action with the highest rating, ties at random. */
export function bestRated(actions: readonly Action[], ratings: readonly number[], random: Random): Action {
  let highest = -Infinity;
  for (const rating of ratings) if (rating > highest) highest = rating;
  return random.pick(actions.filter((_, index) => ratings[index] === highest));
}

/** The best `count` actions, best first, ties at random. */
export function ranked(
  actions: readonly Action[],
  ratings: readonly number[],
  count: number,
  random: Random,
): Action[] {
  return actions
    .map((action, index) => ({ action, rating: ratings[index] ?? -Infinity, lot: random.next() }))
    .sort((a, b) => b.rating - a.rating || a.lot - b.lot)
    .slice(0, count)
    .map(({ action }) => action);
}
