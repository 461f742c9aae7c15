import { hexDistance } from '../../boards/hex/geometry';
import { cheapestPaths, costTo, pathTo, UNREACHED, type Paths } from '../../boards/hex/paths';
import { known, type Position } from '../../kernel/schema';
import { placeOf } from '../../kernel/state';
import { isInCannonsField } from './apc-weapons';
import { rangeInCone, type Marker } from './cover-fire';
import { partAttacked } from './damage';
import { sees } from './hiding';
import { bareHex, endOf, trace } from './sight';
import { findApc, isOfPair, marinesOnFoot, royalOf, type Figure, type State } from './state';
import { COST, STEEP, type Motive, type RouteChoice } from './tables';
import { bareGround, groundOf, terrainOf, type Ground, type Terrain } from './terrain';

/** Farther than any path, for a target that no path leads to. */
const CUT_OFF = 1_000_000;

export interface Quarry {
  readonly target: Figure;
  readonly motive: Motive;
}

export interface Route {
  readonly cells: readonly number[];
  readonly choice: RouteChoice;
  /** The Points that could not have brought the Fuzzy any nearer. */
  readonly spare: number;
}

/** A hex to end a move on. Lengths here are in hexes of level going, of which a Point buys two. */
interface Stop {
  readonly cell: number;
  readonly paths: Paths;
  readonly length: number;
  readonly distance: number;
  readonly danger: number;
  /** 0 out of the target's sight, 1 behind a trench wall, 2 in the open. */
  readonly exposure: number;
}

/** What a stop is judged by, in order, the less the better. */
const CRITERIA = [
  ['danger', 'SAFETY'],
  ['exposure', 'COVER'],
  ['distance', 'NEAREST'],
  ['length', 'TIE'],
  ['cell', 'TIE'],
] as const;

function firstDifference(a: Stop, b: Stop): (typeof CRITERIA)[number] {
  return CRITERIA.find(([key]) => a[key] !== b[key]) ?? CRITERIA[4];
}

function byCriteria(a: Stop, b: Stop): number {
  const [key] = firstDifference(a, b);
  return a[key] - b[key];
}

/** Point 4: the Marines and the Royal on foot whom a Fuzzy may attack. */
export function fairGame(state: State): Figure[] {
  const royal = royalOf(state);
  const onFoot = [...(royal.position ? [royal] : []), ...marinesOnFoot(state)];
  return state.pairHidden ? onFoot.filter((figure) => !isOfPair(figure)) : onFoot;
}

export function canBeHurt(state: State, target: Figure): boolean {
  return target.position !== null && (target.role !== 'APC' || partAttacked(state, target) !== null);
}

/** The Fuzzies' choices in one phase. It remembers the paths to each target, and the cover fire rolled so far. */
export class Doctrine {
  readonly markers: Marker[] = [];
  private readonly terrain: Terrain;
  private readonly approaches = new Map<number, Paths>();

  constructor(private readonly state: State) {
    this.terrain = terrainOf(state);
  }

  /** Point 1. Of equally near Marines, the one listed first. */
  quarryOf(warrior: Figure): Quarry | null {
    const { state } = this;
    const royal = royalOf(state);
    if (sees(groundOf(state), endOf(warrior), royal)) return { target: royal, motive: 'ROYAL_IN_SIGHT' };
    const here = this.terrain.grid.cellAt(placeOf(warrior));
    let nearest: Figure | null = null;
    let least = Infinity;
    for (const marine of fairGame(state)) {
      const distance = marine === royal ? Infinity : this.distancesTo(marine)(here);
      if (distance < least) [nearest, least] = [marine, distance];
    }
    if (nearest) return { target: nearest, motive: 'NEAREST_MARINE' };
    const apc = findApc(state);
    return apc ? { target: apc, motive: 'NO_ONE_ON_FOOT' } : null;
  }

  /** Points 2, 3 and 5. */
  routeOf(warrior: Figure, target: Figure): Route {
    const { state, terrain } = this;
    const { grid } = terrain;
    const here = grid.cellAt(placeOf(warrior));
    const allowance = warrior.pointsLeft / COST.hex;
    const { occupied } = groundOf(state);

    const search = (shunned: (cell: number) => boolean): Paths =>
      cheapestPaths(
        grid,
        [here],
        (from, to) => (occupied[to] === 1 || shunned(to) ? Infinity : terrain.lengthOfStep(from, to)),
        allowance,
      );
    const direct = search(() => false);
    const distanceAt = this.distancesTo(target);

    const canFightFrom = (cell: number): boolean =>
      distanceAt(cell) === 0 &&
      costTo(direct, cell) <= allowance - COST.attack / COST.hex &&
      terrain.adjoin(grid.hexAt(cell), placeOf(target), STEEP - 1);
    const fighting = canBeHurt(state, target) ? direct.reached.filter(canFightFrom) : [];
    // Cells are reached cheapest first, so this is also the cheapest way to get as near as can be.
    const nearest =
      fighting[0] ??
      direct.reached.reduce((best, cell) => (distanceAt(cell) < distanceAt(best) ? cell : best));
    const needed = costTo(direct, nearest);
    if (nearest === here) return { cells: [], choice: 'NEAREST', spare: warrior.pointsLeft };

    // A charge gives up no blow for safety's sake, and an approach no more than one hex, which is never its only one.
    const blowsAfter = (spent: number): number => Math.floor(((allowance - spent) * COST.hex) / COST.attack);
    const affordable = (spent: number): boolean =>
      spent <= allowance && (fighting.length === 0 || blowsAfter(spent) === blowsAfter(needed));
    const farthest = Math.min(distanceAt(nearest) + 1, distanceAt(here) - 1);
    const ends =
      fighting.length > 0 ? fighting : direct.reached.filter((cell) => distanceAt(cell) <= farthest);

    const bare = bareGround(state);
    const underFire = this.coverFireKnownTo(warrior, bare);
    const safe = underFire ? search(underFire) : direct;
    const stops = ends
      .filter((cell) => affordable(costTo(direct, cell)))
      .map((cell): Stop => {
        const hex = grid.hexAt(cell);
        const paths = affordable(costTo(safe, cell)) ? safe : direct;
        const danger =
          Number(paths !== safe) + Number(underFire?.(cell) ?? false) + Number(isInCannonsField(state, hex));
        const line = trace(bare, endOf(target), bareHex(hex));
        const exposure = line.visible ? (line.trench ? 1 : 2) : 0;
        return { cell, paths, length: costTo(paths, cell), distance: distanceAt(cell), danger, exposure };
      })
      .sort(byCriteria);

    const best = known(stops[0], 'hex to stop on');
    const cells = pathTo(best.paths, best.cell);
    const spare = (allowance - Math.max(best.length, needed)) * COST.hex;
    if (fighting.length > 0) return { cells, choice: 'HAND_TO_HAND', spare };
    const swerved = best.paths !== direct && pathTo(direct, best.cell).some((cell) => underFire?.(cell));
    // The route is explained against the best other one that gets as near as can be.
    const rival = stops.find((stop) => stop !== best && stop.distance === distanceAt(nearest));
    return { cells, choice: swerved ? 'SAFETY' : rival ? firstDifference(best, rival)[1] : 'NEAREST', spare };
  }

  /** How far each cell is, over the terrain alone, from one where the target can be fought or, failing that, touched. */
  private distancesTo(target: Figure): (cell: number) => number {
    const { terrain } = this;
    const { grid } = terrain;
    const hex = placeOf(target);
    const goal = grid.cellAt(hex);
    let paths = this.approaches.get(goal);
    if (!paths) {
      const around = grid.cellsAround(goal);
      const level = around.filter((cell) => terrain.step(cell, goal) < STEEP);
      paths = cheapestPaths(grid, level.length > 0 ? level : around, terrain.lengthOfStep);
      this.approaches.set(goal, paths);
    }
    const { costs } = paths;
    return (cell) => {
      const cost = costs[cell] ?? UNREACHED;
      return cost === UNREACHED ? CUT_OFF + hexDistance(grid.hexAt(cell), hex) : cost;
    };
  }

  /** The cells within the range of cover fire whose Marine or whose first enemy this Fuzzy can see. Null for none. */
  private coverFireKnownTo(warrior: Figure, bare: Ground): ((cell: number) => boolean) | null {
    const { state } = this;
    const ground = groundOf(state);
    const inView = (hex: Position | null): boolean =>
      hex !== null && trace(ground, endOf(warrior), bareHex(hex)).visible;
    const seen = this.markers.filter(({ marine, drawnAt }) => inView(marine.position) || inView(drawnAt));
    if (seen.length === 0) return null;
    const verdicts = new Map<number, boolean>();
    return (cell) => {
      let verdict = verdicts.get(cell);
      if (verdict === undefined) {
        const hex = this.terrain.grid.hexAt(cell);
        verdict = seen.some(
          ({ marine, range }) =>
            marine.position !== null &&
            hexDistance(marine.position, hex) <= range &&
            rangeInCone(state, bare, marine, hex) <= range,
        );
        verdicts.set(cell, verdict);
      }
      return verdict;
    };
  }
}
