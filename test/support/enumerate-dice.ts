import { cloneState } from '../../src/kernel/state';

/** Each multiset of faces, with the chance of rolling it in any order. */
function* multisets(count, sides, lowest = 1, faces = [], orders = 1) {
  if (faces.length === count) return yield { faces, chance: orders / sides ** count };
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
export function meansOverAllDice(measure, most = Infinity) {
  const sums = {};
  /** For each roll so far, how it falls this time, and the ways that it has yet to fall. */
  const rolls = [];
  for (let ways = 0; ways < most; ways++) {
    let next = 0;
    const roll = (_purpose, count, sides) => {
      if (next === MOST_ROLLS) throw new TooMany();
      if (next === rolls.length) {
        const rest = multisets(count, sides);
        rolls.push({ rest, now: rest.next().value });
      }
      return [...rolls[next++].now.faces];
    };
    try {
      const measured = measure({ roll });
      const chance = rolls.reduce((product, { now }) => product * now.chance, 1);
      for (const name in measured) sums[name] = (sums[name] ?? 0) + chance * Number(measured[name]);
    } catch (error) {
      if (error instanceof TooMany) return null;
      throw error;
    }
    while (rolls.length > 0 && !(rolls.at(-1).now = rolls.at(-1).rest.next().value)) rolls.pop();
    if (rolls.length === 0) return sums;
  }
  return null;
}

/** The same for some actions, played through the real resolution code and then given to `measure(state, events)`. */
export function expectedOverAllDice({ referee, state }, actions, measure) {
  return meansOverAllDice((dice) => {
    const after = cloneState(state);
    const events = [actions].flat().flatMap((action) => referee.apply(after, action, dice));
    return measure(after, events);
  });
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
