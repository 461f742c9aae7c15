import {
  cheapestPaths,
  costTo,
  NO_REACH,
  placeOf,
  type Paths,
  type Reach,
  type StepCost,
} from '../../../sdk';
import { checkDriver } from './apc';
import { checkMover, costPerHex, partnerOf } from './movement';
import { checkActor } from '../sequence';
import { isAboard, whereIs, type Figure, type State } from '../state';
import { APC, COST, STEEP } from '../tables';
import { groundOf, terrainOf } from '../terrain';

interface Ways {
  readonly start: number;
  readonly paths: Paths;
  /** What one of the paths' costs stands for: a figure's are in Points, and the APC's in hexes. */
  readonly unit: number;
}

/** Null for a figure that cannot move now. */
export function waysOf(state: State, figure: Figure, mayJump: boolean): Ways | null {
  const hex = whereIs(state, figure);
  if (!hex) return null;
  const { terrain, occupied } = groundOf(state);
  const { grid } = terrain;
  const start = grid.cellAt(hex);
  const spread = (stepCost: StepCost, limit: number, unit: number): Ways => ({
    start,
    paths: cheapestPaths(grid, [start], stepCost, limit),
    unit,
  });

  if (figure.role === 'APC') {
    if (state.figures.every((driver) => checkDriver(state, driver))) return null;
    const drivable = (from: number, to: number): boolean =>
      occupied[to] === 0 && !terrain.isRough(to) && terrain.step(from, to) < STEEP;
    return spread((from, to) => (drivable(from, to) ? 1 : Infinity), APC.hexes - state.apc.hexesDriven, 1);
  }

  const isPlayed = figure.role !== 'WARRIOR';
  const aboard = isAboard(figure);
  // One inside the APC is judged as it will be once it is out.
  const walks = !isPlayed || !checkMover(state, { ...figure, position: hex });
  if (isPlayed && (checkActor(state, figure) || (aboard ? figure.hasCarried : !walks))) return null;
  const partner = partnerOf(state, figure);
  const partnerCell = partner && grid.cellAt(placeOf(partner));
  // A partner pays for its own first step, and after that for each of the leader's but the last.
  const partnerLeft = partner
    ? partner.pointsLeft - terrain.costOfStep(grid.cellAt(placeOf(partner)), start, COST.hex, mayJump)
    : Infinity;
  const pointsFor: StepCost = (from, to, spent) => {
    const vacated = to === partnerCell && from !== start;
    if ((occupied[to] === 1 && !vacated) || spent * COST.hex > partnerLeft) return Infinity;
    if (aboard && from === start) return terrain.step(from, to) < STEEP ? state.setup.handlingCost : Infinity;
    return walks ? terrain.costOfStep(from, to, costPerHex(figure), isPlayed && mayJump) : Infinity;
  };
  return spread(
    (from, to, spent) => pointsFor(from, to, spent) / COST.hex,
    figure.pointsLeft / COST.hex,
    COST.hex,
  );
}

/** Its costs are the least, so they have a Marine jump wherever it can. */
export function reach(state: State, figure: Figure): Reach {
  const ways = waysOf(state, figure, true);
  if (!ways) return NO_REACH;
  const { paths, unit } = ways;
  const { grid } = terrainOf(state);
  const cells = paths.reached
    .slice(1)
    .map((cell) => ({ ...grid.hexAt(cell), cost: costTo(paths, cell) * unit }));
  return { cells, areas: [] };
}
