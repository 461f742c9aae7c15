import { cloneState } from '../../src/kernel/state';

class Unscripted {
  constructor(
    readonly count: number,
    readonly sides: number,
  ) {}
}

/** Each multiset of faces, with the chance of rolling it in any order. */
function* multisets(count, sides, lowest = 1, faces = [], orders = 1) {
  if (faces.length === count) return yield { faces, chance: orders / sides ** count };
  for (let face = lowest; face <= sides; face++) {
    const alike = faces.filter((other) => other === face).length + 1;
    yield* multisets(count, sides, face, [...faces, face], (orders * (faces.length + 1)) / alike);
  }
}

/**
 * Plays some actions through the real resolution code once for every way that the dice can fall, and gives the expected
 * value of each of `measure(state, events)`'s fields. A boolean's expected value is its probability.
 * The order of the dice within one roll must not matter.
 */
export function expectedOverAllDice({ referee, state }, actions, measure) {
  const sums = {};
  const explore = (script, chance) => {
    const after = cloneState(state);
    let next = 0;
    const dice = {
      roll(_purpose, count, sides) {
        if (next === script.length) throw new Unscripted(count, sides);
        return [...script[next++]];
      },
    };
    try {
      const events = [actions].flat().flatMap((action) => referee.apply(after, action, dice));
      for (const [name, value] of Object.entries(measure(after, events))) {
        sums[name] = (sums[name] ?? 0) + chance * Number(value);
      }
    } catch (error) {
      if (!(error instanceof Unscripted)) throw error;
      for (const roll of multisets(error.count, error.sides))
        explore([...script, roll.faces], chance * roll.chance);
    }
  };
  explore([], 1);
  return sums;
}

/** Odds must equal an enumeration that measures each outcome by its name, and `expectedDamage`. */
export function expectOddsToMatch(odds, enumerated) {
  const stated = Object.fromEntries(odds.outcomes.map(({ name, probability }) => [name, probability]));
  stated.expectedDamage = odds.expectedDamage;
  expect(Object.keys(enumerated)).toEqual(expect.arrayContaining(Object.keys(stated)));
  for (const [name, value] of Object.entries<number>(enumerated)) {
    expect({ [name]: stated[name] ?? 0 }).toEqual({ [name]: expect.closeTo(value, 9) });
  }
}
