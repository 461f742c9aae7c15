import { cheapestPaths, costTo, known, pathTo, placeOf, type Paths, type StepCost } from '../../../sdk';
import { canBeHurt } from '../combat/damage';
import type { Figure, State } from '../state';
import { COST, STEEP, type RouteChoice } from '../tables';
import { groundOf, terrainOf } from '../terrain';

export interface Route {
  readonly cells: readonly number[];
  readonly choice: RouteChoice;
  /** The Points that could not have brought the Fuzzy any nearer. */
  readonly spare: number;
}

/** What a Fuzzy knows of each cell. */
export interface Knowledge {
  readonly distanceAt: (cell: number) => number;
  readonly exposureAt: (cell: number) => number;
  readonly inCannonsField: (cell: number) => boolean;
  /** The cover fire that it knows of, if there is any. */
  readonly underFire: ((cell: number) => boolean) | null;
}

/** A hex to end a move on. Lengths here are in hexes of level going, of which a Point buys two. */
interface Stop {
  readonly cell: number;
  readonly paths: Paths;
  readonly length: number;
  readonly distance: number;
  readonly danger: number;
  readonly exposure: number;
}

/** What a stop is judged by, in order, the less the better. */
function byCriteria(a: Stop, b: Stop): number {
  return (
    a.danger - b.danger ||
    a.exposure - b.exposure ||
    a.distance - b.distance ||
    a.length - b.length ||
    a.cell - b.cell
  );
}

function reasonToPrefer(best: Stop, rival: Stop): RouteChoice {
  if (best.danger !== rival.danger) return 'SAFETY';
  if (best.exposure !== rival.exposure) return 'COVER';
  return best.distance !== rival.distance ? 'NEAREST' : 'TIE';
}

/** Where a Fuzzy's Points can take it, but for the cells from which the rest could not bring it `within` a distance. */
function pathsOf(state: State, warrior: Figure, knows: Knowledge, within: number, safely = false): Paths {
  const { terrain, occupied } = groundOf(state);
  const most = warrior.pointsLeft / COST.hex;
  const lengthOf: StepCost = (from, to, spent) => {
    const length = terrain.lengthOfStep(from, to);
    const isAstray = spent + length + knows.distanceAt(to) > most + within;
    return isAstray || occupied[to] === 1 || (safely && knows.underFire?.(to)) ? Infinity : length;
  };
  return cheapestPaths(terrain.grid, [terrain.grid.cellAt(placeOf(warrior))], lengthOf, most);
}

/** Points 2, 3 and 5 of the doctrine. */
export function chooseRoute(state: State, warrior: Figure, target: Figure, knows: Knowledge): Route {
  const { distanceAt, exposureAt, inCannonsField, underFire } = knows;
  const terrain = terrainOf(state);
  const { grid } = terrain;
  const here = grid.cellAt(placeOf(warrior));
  const nearestOf = ({ reached }: Paths): number =>
    reached.reduce((best, cell) => (distanceAt(cell) < distanceAt(best) ? cell : best));
  // No stop is more than a hex farther than the nearest. If the straight way is barred, a wider search follows.
  const hoped = Math.max(0, distanceAt(here) - warrior.pointsLeft / COST.hex);
  const straight = pathsOf(state, warrior, knows, hoped + 1);
  const found = distanceAt(nearestOf(straight));
  const direct = found <= hoped ? straight : pathsOf(state, warrior, knows, found + 1);
  const pointsAfter = (paths: Paths, cell: number): number =>
    warrior.pointsLeft - costTo(paths, cell) * COST.hex;

  // Point 2: hand to hand if it can be, and otherwise as near as can be. Cells are reached cheapest first.
  const canFightFrom = (cell: number): boolean =>
    pointsAfter(direct, cell) >= COST.attack && terrain.adjoin(grid.hexAt(cell), placeOf(target), STEEP - 1);
  const fighting = canBeHurt(state, target) ? direct.reached.filter(canFightFrom) : [];
  const charges = fighting.length > 0;
  const nearest = fighting[0] ?? nearestOf(direct);
  if (nearest === here) return { cells: [], choice: 'NEAREST', spare: warrior.pointsLeft };

  // Point 3: a charge gives up no blow for safety, and an approach at most one hex, which is never its only one.
  const pointsKept = charges ? Math.floor(pointsAfter(direct, nearest)) : 0;
  const farthest = Math.min(distanceAt(nearest) + 1, distanceAt(here) - 1);
  const ends = charges ? fighting : direct.reached.filter((cell) => distanceAt(cell) <= farthest);
  const safe = underFire ? pathsOf(state, warrior, knows, found + 1, true) : direct;
  const stopAt = (cell: number): Stop => {
    const paths = pointsAfter(safe, cell) >= pointsKept ? safe : direct;
    const danger = Number(paths !== safe) + Number(underFire?.(cell) ?? false) + Number(inCannonsField(cell));
    const exposure = exposureAt(cell);
    return { cell, paths, length: costTo(paths, cell), distance: distanceAt(cell), danger, exposure };
  };
  const stops = ends
    .filter((cell) => pointsAfter(direct, cell) >= pointsKept)
    .map(stopAt)
    .sort(byCriteria);

  const best = known(stops[0], 'hex to stop on');
  const cells = pathTo(best.paths, best.cell);
  const spare = Math.min(pointsAfter(best.paths, best.cell), pointsAfter(direct, nearest));
  if (charges) return { cells, choice: 'HAND_TO_HAND', spare };
  const swerved = best.paths !== direct && pathTo(direct, best.cell).some((cell) => underFire?.(cell));
  // The choice is explained against the best other stop that is as near as can be.
  const rival = stops.find((stop) => stop !== best && stop.distance === distanceAt(nearest));
  return { cells, choice: swerved ? 'SAFETY' : rival ? reasonToPrefer(best, rival) : 'NEAREST', spare };
}
