import { logistic, sumOf, survivorsOf, type Position } from '../../../sdk';
import { harmsOf, assessAll, type Assessed } from '../combat/harms';
import { forceOf, heldBy, isStructure, opponentOf, profileOf, type Figure, type State } from '../state';
import { strikesOn } from '../combat/strikes';
import type { Manner } from '../tables';
import type { Weapon } from '../forces/weapons';

/* The ratings' one currency: a point of Cohesion is worth about 0.6, and an objective 1.5. */

export function worthOfRemoval(state: State, model: Figure): number {
  const { modelType, cohesion } = profileOf(state, model);
  if (modelType === 'STRUCTURE') return state.setup.options.demolitionWins ? 6 : 0.6;
  return 0.5 + (model.reinforcement ? 0 : 0.6 * cohesion);
}

/** What some strikes are worth to a seat. Any hit has some worth, for its Combat Die. */
export function worthOfStrikes(state: State, seat: string, strikes: readonly Assessed[]): number {
  return sumOf(harmsOf(strikes), ({ model, hit, expected, removed }) => {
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
  return worthOfStrikes(state, attacker.side, assessAll(state, strikesOn(state, attack, aim.models)));
}

/** In log-odds of winning, with weights fitted to games between noisy HEURISTIC bots. */
function strengthOf(state: State, seat: string): number {
  const { useCohesion, objectivesToWin } = state.setup.options;
  const { cohesion, impetus } = forceOf(state, seat);
  let [life, tokens, cohesionAtRisk] = [0.5, impetus, 0];
  for (const figure of survivorsOf(state, seat)) {
    if (isStructure(state, figure)) continue;
    const profile = profileOf(state, figure);
    life += (profile.modelType === 'ZEOFORM' ? 2 : 1) * (figure.defenses + 1);
    tokens += (profile.modelType === 'ZEOFORM' ? 1 : 0.3) * figure.tokens;
    if (!figure.reinforcement) cohesionAtRisk += profile.cohesion / (figure.defenses + 1);
  }
  const nerve = useCohesion ? 0.45 * Math.log(cohesion + 0.5) - (0.6 * cohesionAtRisk) / (cohesion + 0.5) : 0;
  const held = heldBy(state, seat).length;
  return (
    1.6 * Math.log(life) + nerve + 0.11 * tokens + 0.2 * held + Number(held >= (objectivesToWin ?? Infinity))
  );
}

export function evaluate(state: State, seat: string): number {
  return logistic(strengthOf(state, seat) - strengthOf(state, opponentOf(state, seat)));
}
