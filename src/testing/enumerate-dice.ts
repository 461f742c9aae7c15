import type { Dice } from '../kernel/dice';
import type { Measured } from './trial';

interface Fall {
  readonly faces: readonly number[];
  readonly chance: number;
}

/** Each multiset of faces, with the chance of rolling it in any order. */
function* multisets(
  count: number,
  sides: number,
  lowest = 1,
  faces: number[] = [],
  orders = 1,
): Generator<Fall, undefined> {
  if (faces.length === count) {
    yield { faces, chance: orders / sides ** count };
    return;
  }
  for (let face = lowest; face <= sides; face++) {
    const alike = faces.filter((other) => other === face).length + 1;
    yield* multisets(count, sides, face, [...faces, face], (orders * (faces.length + 1)) / alike);
  }
}

/** Deeper than any action's dice go. A tie that is rolled again would otherwise go on for ever. */
const MOST_ROLLS = 100;

class TooMany extends Error {}

/**
 * Calls `measure(dice)` once for every way that the dice can fall, and gives the expected value of each of its fields.
 * A boolean's expected value is its probability. The order of the dice within one roll must not matter.
 * Gives null if there are more than `most` ways.
 */
export function meansOverAllDice(
  measure: (dice: Dice) => Measured | null,
  most = Infinity,
): Record<string, number> | null {
  const sums: Record<string, number> = {};
  /** For each roll so far, how it falls this time, and the ways that it has yet to fall. */
  const rolls: { rest: Generator<Fall, undefined>; now: Fall | undefined }[] = [];
  for (let ways = 0; ways < most; ways++) {
    let next = 0;
    const roll: Dice['roll'] = (_purpose, count, sides) => {
      if (next === MOST_ROLLS) throw new TooMany();
      if (next === rolls.length) {
        const rest = multisets(count, sides);
        rolls.push({ rest, now: rest.next().value });
      }
      return [...(rolls[next++]?.now?.faces ?? [])];
    };
    try {
      const measured = measure({ roll });
      const chance = rolls.reduce((product, { now }) => product * (now?.chance ?? 0), 1);
      for (const name in measured) sums[name] = (sums[name] ?? 0) + chance * Number(measured[name]);
    } catch (error) {
      if (error instanceof TooMany) return null;
      throw error;
    }
    for (let last = rolls.at(-1); last && !(last.now = last.rest.next().value); last = rolls.at(-1))
      rolls.pop();
    if (rolls.length === 0) return sums;
  }
  return null;
}
