import { cheapestPaths, costTo, NO_REACH, placeOf, type Reach, type StepCost } from '../../../sdk';
import { checkDriver } from './apc';
import { checkMover, costPerHex, partnerOf } from './movement';
import { checkActor } from '../sequence';
import { isAboard, whereIs, type Figure, type State } from '../state';
import { APC, COST, STEEP } from '../tables';
import { groundOf } from '../terrain';

/** A figure's costs are in Points, jumping where a Marine can. The APC's are in hexes. */
export function reach(state: State, figure: Figure): Reach {
  const hex = whereIs(state, figure);
  if (!hex) return NO_REACH;
  const { terrain, occupied } = groundOf(state);
  const { grid } = terrain;
  const start = grid.cellAt(hex);
  const spread = (stepCost: StepCost, limit: number, unit: number): Reach => {
    const paths = cheapestPaths(grid, [start], stepCost, limit);
    const cells = paths.reached
      .slice(1)
      .map((cell) => ({ ...grid.hexAt(cell), cost: costTo(paths, cell) * unit }));
    return { cells, areas: [] };
  };

  if (figure.role === 'APC') {
    if (state.figures.every((driver) => checkDriver(state, driver))) return NO_REACH;
    const drivable = (from: number, to: number): boolean =>
      occupied[to] === 0 && !terrain.isRough(to) && terrain.step(from, to) < STEEP;
    return spread((from, to) => (drivable(from, to) ? 1 : Infinity), APC.hexes - state.apc.hexesDriven, 1);
  }

  const jumps = figure.role !== 'WARRIOR';
  const aboard = isAboard(figure);
  // One inside the APC is judged as it will be once it is out.
  const walks = !jumps || !checkMover(state, { ...figure, position: hex });
  if (jumps && (checkActor(state, figure) || (aboard ? figure.hasCarried : !walks))) return NO_REACH;
  const partner = partnerOf(state, figure);
  const partnerCell = partner && grid.cellAt(placeOf(partner));
  // A partner pays for its own first step, and after that for each of the leader's but the last.
  const partnerLeft = partner
    ? partner.pointsLeft - terrain.costOfStep(grid.cellAt(placeOf(partner)), start, COST.hex, true)
    : Infinity;
  const pointsFor: StepCost = (from, to, spent) => {
    const vacated = to === partnerCell && from !== start;
    if ((occupied[to] === 1 && !vacated) || spent * COST.hex > partnerLeft) return Infinity;
    if (aboard && from === start) return terrain.step(from, to) < STEEP ? state.setup.handlingCost : Infinity;
    return walks ? terrain.costOfStep(from, to, costPerHex(figure), jumps) : Infinity;
  };
  return spread(
    (from, to, spent) => pointsFor(from, to, spent) / COST.hex,
    figure.pointsLeft / COST.hex,
    COST.hex,
  );
}
