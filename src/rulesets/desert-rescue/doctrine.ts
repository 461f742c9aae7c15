import { hexDistance } from '../../boards/hex/geometry';
import { cheapestPaths, UNREACHED, type Paths } from '../../boards/hex/paths';
import type { Position } from '../../kernel/schema';
import { placeOf } from '../../kernel/state';
import { rangeInCone, type Marker } from './cover-fire';
import { sees } from './hiding';
import { chooseRoute, type Route } from './route';
import { bareHex, endOf, trace } from './sight';
import { findApc, isOfPair, marinesOnFoot, royalOf, type Figure, type State } from './state';
import { STEEP, type Motive } from './tables';
import { bareGround, groundOf, terrainOf, type Terrain } from './terrain';

/** Farther than any path, for a target that no path leads to. */
const CUT_OFF = 1_000_000;

export interface Quarry {
  readonly target: Figure;
  readonly motive: Motive;
}

/** Point 4: the Marines and the Royal on foot whom a Fuzzy may attack. */
export function fairGame(state: State): Figure[] {
  const royal = royalOf(state);
  const onFoot = [...(royal.position ? [royal] : []), ...marinesOnFoot(state)];
  return state.pairHidden ? onFoot.filter((figure) => !isOfPair(figure)) : onFoot;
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

  routeOf(warrior: Figure, target: Figure): Route {
    return chooseRoute(this.state, warrior, target, this.distancesTo(target), this.coverFireKnownTo(warrior));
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
  private coverFireKnownTo(warrior: Figure): ((cell: number) => boolean) | null {
    const { state } = this;
    const ground = groundOf(state);
    const inView = (hex: Position | null): boolean =>
      hex !== null && trace(ground, endOf(warrior), bareHex(hex)).visible;
    const seen = this.markers.filter(({ marine, drawnAt }) => inView(marine.position) || inView(drawnAt));
    if (seen.length === 0) return null;
    const bare = bareGround(state);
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
