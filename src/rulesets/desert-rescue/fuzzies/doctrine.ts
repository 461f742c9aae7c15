import {
  cheapestPaths,
  distanceFields,
  hexDistance,
  keptIn,
  onceInARow,
  placeOf,
  UNREACHED,
  type Position,
} from '../../../sdk';
import { rangeInCone, type Marker } from '../combat/cover-markers';
import { Exposure } from '../tactics/exposure';
import { sees } from '../movement/hiding';
import { chooseRoute, type Route } from '../movement/route';
import { bareHex, endOf, trace } from '../sight';
import {
  findApc,
  isAboard,
  isApcArmed,
  isMarine,
  isOfPair,
  royalOf,
  type Figure,
  type State,
} from '../state';
import { STEEP, type Motive } from '../tables';
import { bareGround, groundOf, terrainOf, type Terrain } from '../terrain';

/** Farther than any path, for a target that no path leads to. */
const CUT_OFF = 1_000_000;

export interface Quarry {
  readonly target: Figure;
  readonly motive: Motive;
}

/** Point 1: a Marine on foot, or a manned APC with a working weapon. */
export function countsAsMarine(state: State, figure: Figure): boolean {
  if (figure.position === null) return false;
  if (figure.role !== 'APC') return isMarine(figure);
  return isApcArmed(state) && state.figures.some((each) => isMarine(each) && isAboard(each));
}

/** Point 4: the Royal, if he is on the board, and all that count as Marines, but for a pair that is still hidden. */
export function fairGame(state: State): Figure[] {
  const royal = royalOf(state);
  const all = [
    ...(royal.position ? [royal] : []),
    ...state.figures.filter((each) => countsAsMarine(state, each)),
  ];
  return state.pairHidden ? all.filter((figure) => !isOfPair(figure)) : all;
}

const approachesOn = onceInARow((terrain: Terrain) =>
  distanceFields(terrain.grid, (goal) => {
    const around = terrain.grid.cellsAround(goal);
    const level = around.filter((cell) => terrain.step(cell, goal) < STEEP);
    return cheapestPaths(terrain.grid, level.length > 0 ? level : around, terrain.lengthOfStep).costs;
  }),
);

/** The Fuzzies' choices in one phase. It remembers the cover fire rolled so far. */
export class Doctrine {
  readonly markers: Marker[] = [];
  private readonly terrain: Terrain;
  private readonly exposure: Exposure;

  constructor(private readonly state: State) {
    this.terrain = terrainOf(state);
    this.exposure = new Exposure(state);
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

  routeOf(warrior: Figure, target: Figure): Route {
    const guns = fairGame(this.state).filter(({ role }) => role !== 'ROYAL');
    return chooseRoute(this.state, warrior, target, {
      distanceAt: this.distancesTo(target),
      exposureAt: this.exposure.to(guns),
      inCannonsField: this.exposure.cannonsField(),
      underFire: this.coverFireKnownTo(warrior),
    });
  }

  /** How far each cell is, over the terrain alone, from one where the target can be fought or, failing that, touched. */
  private distancesTo(target: Figure): (cell: number) => number {
    const { grid } = this.terrain;
    const hex = placeOf(target);
    const costs = approachesOn(this.terrain)(grid.cellAt(hex));
    return (cell) => {
      const cost = costs[cell] ?? UNREACHED;
      return cost === UNREACHED ? CUT_OFF + hexDistance(grid.hexAt(cell), hex) : cost;
    };
  }

  /** The cells within the range of cover fire whose Marine or whose first enemy this Fuzzy can see. Null for none. */
  private coverFireKnownTo(warrior: Figure): ((cell: number) => boolean) | null {
    const { state } = this;
    const ground = groundOf(state);
    const inView = (hex: Position | null): boolean =>
      hex !== null && trace(ground, endOf(warrior), bareHex(hex)).visible;
    const seen = this.markers.filter(({ marine, drawnAt }) => inView(marine.position) || inView(drawnAt));
    if (seen.length === 0) return null;
    const bare = bareGround(state);
    const verdicts = new Map<number, boolean>();
    const isUnderFire = (hex: Position): boolean =>
      seen.some(
        ({ marine, range }) =>
          marine.position !== null &&
          hexDistance(marine.position, hex) <= range &&
          rangeInCone(state, bare, marine, hex) <= range,
      );
    return (cell) => keptIn(verdicts, cell, () => isUnderFire(this.terrain.grid.hexAt(cell)));
  }
}
