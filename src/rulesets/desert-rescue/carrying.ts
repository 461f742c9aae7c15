import { hexesAround } from '../../boards/hex/geometry';
import { refuse } from '../../kernel/refusal';
import { at, cellSchema, idSchema, known } from '../../kernel/schema';
import { figureOf, findFigure, placeOf } from '../../kernel/state';
import { checkNextHex } from './movement';
import { isCarrier, isMarine, marinesOnFoot, royalOf, type Figure, type State } from './state';
import { STEEP } from './tables';
import { terrainOf } from './terrain';
import { checkAfford, checkOnFoot, figureAction, OWN_TURN, type Refusal } from './vocabulary';

function checkBearer(figure: Figure): Refusal | null {
  if (!isMarine(figure) || figure.position === null)
    return refuse('dr.carry', () => `${figure.name} is not a Marine on foot.`);
  return figure.hasAttacked
    ? refuse('dr.carry', () => `${figure.name} has attacked in this turn, and cannot carry.`)
    : null;
}

function areInTouch(state: State, one: Figure, other: Figure): boolean {
  return terrainOf(state).adjoin(placeOf(one), placeOf(other), STEEP);
}

function leaderOf(state: State): Figure {
  return figureOf(state, known(state.carriers, 'carrier').leader);
}

export const liftRoyal = figureAction({
  type: 'liftRoyal',
  description:
    'Lifts the Royal with an adjacent Marine, and leads the two. One of them must be next to him. ½ Point by default.',
  fields: { partner: idSchema.describe('The Marine who will follow.') },
  decisions: OWN_TURN,
  able(state, leader) {
    if (state.carriers) return refuse('dr.carry', () => 'The Royal is being carried already.');
    if (state.royalLifted) return refuse('dr.carry', () => 'The Royal has been lifted once in this turn.');
    return (
      checkBearer(leader) ??
      checkOnFoot(royalOf(state)) ??
      checkAfford(leader, state.setup.handlingCost, 'dr.carry')
    );
  },
  check(state, leader, action) {
    const partner = findFigure(state, action.partner);
    if (!partner) return refuse('dr.carry', () => `There is no figure "${action.partner}" to help.`);
    if (partner === leader) return refuse('dr.carry', () => `${leader.name} cannot lift the Royal alone.`);
    const refusal = checkBearer(partner);
    if (refusal) return refusal;
    if (!areInTouch(state, leader, partner)) {
      return refuse(
        'dr.carry',
        () => `${partner.name} is not adjacent to ${leader.name}, within two levels.`,
      );
    }
    const royal = royalOf(state);
    if (areInTouch(state, leader, royal) || areInTouch(state, partner, royal)) return null;
    return refuse(
      'dr.carry',
      () => `Neither ${leader.name} nor ${partner.name} is adjacent to the Royal, within two levels.`,
    );
  },
  options: (state, leader) =>
    marinesOnFoot(state)
      .filter((partner) => areInTouch(state, leader, partner))
      .map(({ id }) => ({ type: 'liftRoyal', figure: leader.id, partner: id })),
  resolve: (play, leader, { partner }) =>
    play.emit({ type: 'royalLifted', figure: leader.id, partner, cost: play.state.setup.handlingCost }),
  hint: (state, _leader, { partner }, name) => ({
    text: `Lift the Royal with ${name(partner)}`,
    position: placeOf(royalOf(state)),
  }),
});

export const setDownRoyal = figureAction({
  type: 'setDownRoyal',
  description: 'Either carrier sets the Royal down beside the leader. ½ Point by default.',
  fields: { to: cellSchema.describe('An empty hex adjacent to the leader.') },
  decisions: OWN_TURN,
  able: (state, figure) =>
    isCarrier(state, figure)
      ? checkAfford(figure, state.setup.handlingCost, 'dr.carry')
      : refuse('dr.carry', () => `${figure.name} is not carrying the Royal.`),
  check: (state, _, { to }) => checkNextHex(state, leaderOf(state), to, STEEP, 'dr.carry'),
  options: (state, { id }) =>
    hexesAround(placeOf(leaderOf(state))).map((to) => ({ type: 'setDownRoyal', figure: id, to })),
  resolve: (play, { id }, { to }) =>
    play.emit({ type: 'royalSetDown', figure: id, to, cost: play.state.setup.handlingCost }),
  hint: (_state, _figure, { to }) => ({ text: `Set the Royal down at ${at(to)}`, position: to }),
});
