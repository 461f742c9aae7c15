import { sumOf, squashed, type Position } from '../../../sdk';
import type { Strike } from '../frames';
import { harmsOf } from '../combat/odds';
import { fightersOf, forceOf, heldBy, opponentOf, profileOf, type Figure, type State } from '../state';
import { strikeOf } from '../combat/strikes';
import type { Manner } from '../tables';
import type { Weapon } from '../forces/weapons';

/* The bots' one currency: a point of Cohesion is worth about 0.6, and an objective 1.5. */

export function worthOfRemoval(state: State, model: Figure): number {
  const { modelType, cohesion } = profileOf(state, model);
  if (modelType === 'STRUCTURE') return state.setup.options.demolitionWins ? 6 : 0.6;
  return 0.5 + (model.reinforcement ? 0 : 0.6 * cohesion);
}

/** What some strikes are worth to a seat. Any hit has some worth, for its Combat Die. */
export function worthOfStrikes(state: State, seat: string, strikes: readonly Strike[]): number {
  return sumOf(harmsOf(state, strikes), ({ model, hit, expected, removed }) => {
    const wear = profileOf(state, model).modelType === 'STRUCTURE' ? 0 : 0.3 * hit + 0.6 * expected;
    return (model.side === seat ? -1 : 1) * (wear + removed * worthOfRemoval(state, model));
  });
}

/** What an attack is worth if nobody reacts to it. */
export function worthOfAttack(
  state: State,
  attacker: Figure,
  weapon: Weapon,
  manner: Manner,
  aim: { point: Position; models: Figure[] },
): number {
  const attack = { attacker, weapon, manner, point: aim.point, answers: [] };
  return worthOfStrikes(
    state,
    attacker.side,
    aim.models.map((model) => strikeOf(state, attack, model)),
  );
}

function strengthOf(state: State, seat: string): number {
  const held = heldBy(state, seat).length;
  const { objectivesToWin } = state.setup.options;
  return (
    sumOf(
      fightersOf(state, seat),
      ({ defenses, overloads }) => 0.5 + 0.6 * (defenses + 1) - 0.1 * overloads.length,
    ) +
    0.6 * forceOf(state, seat).cohesion +
    1.5 * held +
    (held >= (objectivesToWin ?? Infinity) ? 5 : 0)
  );
}

export function evaluate(state: State, seat: string): number {
  return squashed(strengthOf(state, seat) - strengthOf(state, opponentOf(state, seat)), 5);
}
