import { cloneState } from '../../src/kernel/state';
import { meansOverAllDice } from '../../src/testing/enumerate-dice';

export { meansOverAllDice };

/** `meansOverAllDice` for some actions, played through the real resolution code and then given to `measure(state, events)`. */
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
