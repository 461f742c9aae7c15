import {
  at,
  cellSchema,
  figureOf,
  findFigure,
  hexDistance,
  hexesAround,
  idSchema,
  known,
  placeOf,
  refuse,
  type Position,
} from '../../../sdk';
import { checkNextHex } from './movement';
import { withClimb } from '../events/movement';
import { isCarrier, isMarine, marinesOnFoot, royalOf, type Figure, type State } from '../state';
import { STEEP } from '../tables';
import { terrainOf } from '../terrain';
import { checkAfford, checkOnFoot, figureAction, refuseFigure, type Refusal } from '../vocabulary';

function checkBearer(figure: Figure): Refusal | null {
  if (!isMarine(figure) || figure.position === null)
    return refuseFigure('dr.carry', figure, 'is not a Marine on foot.');
  if (!figure.hasAttacked && !figure.hasRidden) return null;
  const deed = figure.hasAttacked ? 'attacked' : 'been in the APC';
  return refuseFigure('dr.carry', figure, `has ${deed} in this turn, and cannot carry.`);
}

function checkOnePair({ figures }: State, leader: Figure, partner: Figure): Refusal | null {
  const other = figures.find((each) => each.hasCarried && each !== leader && each !== partner);
  if (!other) return null;
  return refuseFigure('dr.carry', other, 'has carried the Royal in this turn, and no other pair may.');
}

function areInTouch(state: State, one: Figure, other: Figure): boolean {
  return terrainOf(state).adjoin(placeOf(one), placeOf(other), STEEP);
}

function leaderOf(state: State): Figure {
  return figureOf(state, known(state.carriers, 'carrier').leader);
}

/** What the leader pays more to pass the Royal from one hex to another. Infinity where that cannot be done. */
function climbBetween(state: State, from: Position, to: Position): number {
  const terrain = terrainOf(state);
  if (!terrain.adjoin(from, to, STEEP)) return Infinity;
  return terrain.costOfStep(terrain.grid.cellAt(from), terrain.grid.cellAt(to), 0, false);
}

/** He comes to the leader's hex directly, or by way of the partner's if that is cheaper. */
export function climbToLift(state: State, leader: Figure, partner: Figure): number {
  const [from, by, to] = [placeOf(royalOf(state)), placeOf(partner), placeOf(leader)];
  return Math.min(climbBetween(state, from, to), climbBetween(state, from, by) + climbBetween(state, by, to));
}

function climbToSetDown(state: State, to: Position): number {
  return climbBetween(state, placeOf(leaderOf(state)), to);
}

export const liftRoyal = figureAction({
  type: 'liftRoyal',
  description:
    'Lifts the Royal with an adjacent Marine, and leads the two. One of them must be next to him. ½ Point by default, and 1 more for a step of two levels.',
  fields: { partner: idSchema.describe('The Marine who will follow.') },
  able(state, leader) {
    if (state.carriers) return refuse('dr.carry', () => 'The Royal is being carried already.');
    if (state.royalLifted) return refuse('dr.carry', () => 'The Royal has been lifted once in this turn.');
    if (state.royalWalked)
      return refuse('dr.carry', () => 'The Royal has walked in this turn, and cannot be carried.');
    return (
      checkBearer(leader) ??
      checkOnFoot(royalOf(state)) ??
      checkAfford(leader, state.setup.handlingCost, 'dr.carry')
    );
  },
  check(state, leader, action) {
    const partner = findFigure(state, action.partner);
    if (!partner) return refuse('dr.carry', () => `There is no figure "${action.partner}" to help.`);
    if (partner === leader) return refuseFigure('dr.carry', leader, 'cannot lift the Royal alone.');
    const refusal = checkBearer(partner) ?? checkOnePair(state, leader, partner);
    if (refusal) return refusal;
    if (!areInTouch(state, leader, partner))
      return refuseFigure('dr.carry', partner, `is not adjacent to ${leader.name}, within two levels.`);
    const climb = climbToLift(state, leader, partner);
    if (climb < Infinity) return checkAfford(leader, state.setup.handlingCost + climb, 'dr.carry');
    return refuse(
      'dr.carry',
      () => `Neither ${leader.name} nor ${partner.name} is adjacent to the Royal, within two levels.`,
    );
  },
  options(state, leader) {
    // No partner of a leader who is farther away can be adjacent to the Royal.
    if (hexDistance(placeOf(leader), placeOf(royalOf(state))) > 2) return [];
    return marinesOnFoot(state)
      .filter((partner) => areInTouch(state, leader, partner))
      .map(({ id }) => ({ type: 'liftRoyal', figure: leader.id, partner: id }));
  },
  resolve(play, leader, { partner }) {
    const { state } = play;
    const climbCost = climbToLift(state, leader, figureOf(state, partner));
    const cost = state.setup.handlingCost;
    play.emit({ type: 'royalLifted', figure: leader.id, partner, cost, ...(climbCost > 0 && { climbCost }) });
  },
  hint(state, leader, { partner }, name) {
    const climb = climbToLift(state, leader, figureOf(state, partner));
    return {
      cost: state.setup.handlingCost + climb,
      text: `Lift the Royal with ${name(partner)}${withClimb(climb)}`,
      position: placeOf(royalOf(state)),
    };
  },
});

export const setDownRoyal = figureAction({
  type: 'setDownRoyal',
  description:
    'Either carrier sets the Royal down beside the leader. ½ Point by default, and 1 from the leader for a step of two levels.',
  fields: { to: cellSchema.describe('An empty hex adjacent to the leader.') },
  able: (state, figure) =>
    isCarrier(state, figure)
      ? checkAfford(figure, state.setup.handlingCost, 'dr.carry')
      : refuseFigure('dr.carry', figure, 'is not carrying the Royal.'),
  check(state, figure, { to }) {
    const leader = leaderOf(state);
    const handling = figure === leader ? state.setup.handlingCost : 0;
    return (
      checkNextHex(state, leader, to, STEEP, 'dr.carry') ??
      checkAfford(leader, handling + climbToSetDown(state, to), 'dr.carry')
    );
  },
  options: (state, { id }) =>
    hexesAround(placeOf(leaderOf(state))).map((to) => ({ type: 'setDownRoyal', figure: id, to })),
  resolve(play, { id }, { to }) {
    const climbCost = climbToSetDown(play.state, to);
    const cost = play.state.setup.handlingCost;
    play.emit({ type: 'royalSetDown', figure: id, to, cost, ...(climbCost > 0 && { climbCost }) });
  },
  hint(state, { id }, { to }) {
    const climb = climbToSetDown(state, to);
    return {
      cost: state.setup.handlingCost + (state.carriers?.leader === id ? climb : 0),
      text: `Set the Royal down at ${at(to)}${withClimb(climb)}`,
      position: to,
    };
  },
});
