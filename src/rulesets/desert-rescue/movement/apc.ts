import { at, cellSchema, hexFacingTowards, oncePerList, placeOf, refuse, type Position } from '../../../sdk';
import { checkFree, checkNextHex, exitsOf } from './movement';
import type { RuleId } from '../rules';
import { apcOf, findApc, isAboard, isMarine, royalOf, whereIs, type Figure, type State } from '../state';
import { APC, STEEP } from '../tables';
import { terrainOf } from '../terrain';
import {
  checkAfford,
  checkNotCarrying,
  checkOnFoot,
  figureAction,
  refuseFigure,
  seatAction,
  type Refusal,
} from '../vocabulary';

function facingFromApc(state: State, to: Position): number {
  return hexFacingTowards(placeOf(apcOf(state)), to);
}

function checkClear(state: State, hex: Position, rule: RuleId): Refusal | null {
  const terrain = terrainOf(state);
  if (!terrain.isRough(terrain.grid.cellAt(hex))) return null;
  return refuse(rule, () => `${at(hex)} is rough, and the APC keeps to clear hexes.`);
}

const clearExitsOf = oncePerList((state: State) =>
  exitsOf(state).filter((to) => !checkClear(state, to, 'dr.apc.drive')),
);

function checkAboard(figure: Figure, rule: RuleId): Refusal | null {
  return isAboard(figure) ? null : refuseFigure(rule, figure, 'is not inside the APC.');
}

export function checkCrew(figure: Figure, rule: RuleId): Refusal | null {
  return isMarine(figure)
    ? (checkAboard(figure, rule) ?? checkNotCarrying(figure))
    : refuse(rule, () => 'Only a Marine can work the APC.');
}

export function checkDriver({ apc }: State, figure: Figure): Refusal | null {
  const refusal = checkCrew(figure, 'dr.apc.drive');
  if (refusal) return refusal;
  if (apc.gunner === figure.id)
    return refuseFigure('dr.apc.drive', figure, 'has fired from the APC in this turn, and cannot drive it.');
  if (apc.hexesDriven < APC.hexes) return null;
  return refuse('dr.apc.drive', () => `The APC has gone its ${APC.hexes} hexes in this turn.`);
}

export const deploy = seatAction({
  type: 'deploy',
  description: 'Places the APC, with the Marines inside, before the first turn.',
  fields: { to: cellSchema.describe('A clear, empty hex of the start area.') },
  decisions: ['DEPLOY'],
  check(state, _, { to }) {
    const terrain = terrainOf(state);
    if (!terrain.isStart(terrain.grid.cellAt(to)))
      return refuse('dr.deploy', () => `${at(to)} is not in the start area.`);
    return checkFree(state, to, 'dr.deploy') ?? checkClear(state, to, 'dr.deploy');
  },
  options(state) {
    const { startArea, grid } = terrainOf(state);
    return startArea.map((cell) => ({ type: 'deploy', to: grid.hexAt(cell) }));
  },
  resolve(play, _, { to }) {
    const { state } = play;
    const facing = hexFacingTowards(to, whereIs(state, royalOf(state)) ?? to);
    play.emit({ type: 'apcDeployed', figure: apcOf(state).id, to, facing });
  },
  hint: (_state, _seat, { to }) => `Deploy the APC at ${at(to)}`,
});

export const embark = figureAction({
  type: 'embark',
  description: 'Gets into the APC from an adjacent hex. ½ Point by default.',
  able(state, figure) {
    const refusal =
      checkOnFoot(figure) ??
      checkNotCarrying(figure) ??
      checkAfford(figure, state.setup.handlingCost, 'dr.apc.embark');
    if (refusal) return refusal;
    const apc = findApc(state);
    if (apc && terrainOf(state).adjoin(placeOf(figure), placeOf(apc), STEEP - 1)) return null;
    return refuseFigure('dr.apc.embark', figure, 'is not adjacent to the APC, within one level.');
  },
  resolve: (play, { id }) =>
    play.emit({ type: 'figureEmbarked', figure: id, cost: play.state.setup.handlingCost }),
  hint: (state) => ({
    cost: state.setup.handlingCost,
    text: 'Get into the APC',
    position: placeOf(apcOf(state)),
  }),
});

export const disembark = figureAction({
  type: 'disembark',
  description: 'Gets out of the APC. ½ Point by default.',
  fields: { to: cellSchema.describe('An empty hex adjacent to the APC, less than two levels from it.') },
  able: (state, figure) =>
    checkAboard(figure, 'dr.apc.embark') ??
    checkNotCarrying(figure) ??
    checkAfford(figure, state.setup.handlingCost, 'dr.apc.embark'),
  check: (state, _, { to }) => checkNextHex(state, apcOf(state), to, STEEP - 1, 'dr.apc.embark'),
  options: (state, { id }) => exitsOf(state).map((to) => ({ type: 'disembark', figure: id, to })),
  optionsAreLegal: true,
  resolve: (play, { id }, { to }) =>
    play.emit({
      type: 'figureDisembarked',
      figure: id,
      to,
      facing: facingFromApc(play.state, to),
      cost: play.state.setup.handlingCost,
    }),
  cost: (state) => state.setup.handlingCost,
  hint: (_state, _figure, { to }) => `Get out at ${at(to)}`,
});

export const drive = figureAction({
  type: 'drive',
  description: 'A Marine inside drives the APC one hex, of ten in a turn. No Points.',
  fields: { to: cellSchema.describe('An adjacent hex that is clear, empty and less than two levels away.') },
  able: checkDriver,
  check: (state, _, { to }) =>
    checkNextHex(state, apcOf(state), to, STEEP - 1, 'dr.apc.drive') ?? checkClear(state, to, 'dr.apc.drive'),
  options: (state, { id }) => clearExitsOf(state).map((to) => ({ type: 'drive', figure: id, to })),
  optionsAreLegal: true,
  resolve: (play, { id }, { to }) =>
    play.emit({ type: 'apcDriven', figure: id, to, facing: facingFromApc(play.state, to) }),
  hint: (_state, _figure, { to }) => `Drive to ${at(to)}`,
});
