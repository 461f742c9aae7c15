import { EIGHT_WAYS, type CellMap, type Position } from '../../../sdk';
import { SYMBOL, terrainAt } from '../map';
import type { State } from '../state';
import { COST } from '../tables';

/** The action points that it takes to walk from a square to a goal, were nobody in the way. */
export type Route = (from: Position) => number;

/** What a route gives for a square with no way to its goal. */
export const NO_WAY = 30_000;

/** What it costs to wait for a figure to leave a doorway. */
const JAM = 4;

/** Bounds the memory that one map's routes take. */
const MOST_CACHED_SQUARES = 500_000;

const cache = new WeakMap<CellMap, Map<string, Route>>();

function measure(state: State, goals: readonly Position[], withKey: boolean, jams: readonly number[]): Route {
  const { width, height } = state.setup.map;
  const costs = new Int16Array(width * height).fill(NO_WAY);
  const isWall = (x: number, y: number): boolean => {
    const terrain = terrainAt(state, x, y);
    return terrain === SYMBOL.wall || (terrain === SYMBOL.locked && !withKey);
  };
  const canPass = (x: number, y: number, way: Position): boolean =>
    !isWall(x + way.x, y + way.y) && !isWall(x + way.x, y) && !isWall(x, y + way.y);
  const byCost: Position[][] = [];
  const arrive = (x: number, y: number, cost: number): void => {
    if (cost >= (costs[y * width + x] ?? 0) || terrainAt(state, x, y) === SYMBOL.low) return;
    costs[y * width + x] = cost;
    (byCost[cost] ??= []).push({ x, y });
  };
  for (const { x, y } of goals) arrive(x, y, 0);
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const { x, y } of byCost[cost] ?? []) {
      const onward = cost + (jams.includes(y * width + x) ? JAM : 0);
      for (const way of EIGHT_WAYS) {
        if (!canPass(x, y, way)) continue;
        if (terrainAt(state, x + way.x, y + way.y) !== SYMBOL.low)
          arrive(x + way.x, y + way.y, onward + COST.move);
        else if (canPass(x + way.x, y + way.y, way)) arrive(x + 2 * way.x, y + 2 * way.y, onward + COST.leap);
      }
    }
  }
  return ({ x, y }) => costs[y * width + x] ?? NO_WAY;
}

/** Routes on the board as it stands, for a walker with a key or without one. `jammed` are doorways to avoid. */
export class Routes {
  private readonly known: Map<string, Route>;
  private readonly locks: string;
  private readonly jams: readonly number[];

  constructor(
    private readonly state: State,
    jammed: readonly Position[] = [],
  ) {
    const { map, doors } = state.setup;
    this.known = cache.get(map) ?? new Map<string, Route>();
    cache.set(map, this.known);
    this.jams = jammed.map(({ x, y }) => y * map.width + x);
    // Only locks change a route, and most games never turn one.
    const turned = doors.filter(
      ({ x, y }) => map.rows[y]?.[x] === SYMBOL.locked && terrainAt(state, x, y) !== SYMBOL.locked,
    );
    this.locks = turned.map(({ x, y }) => y * map.width + x).join();
  }

  to(square: Position, withKey: boolean): Route {
    return this.route(`${square.x},${square.y}`, [square], withKey);
  }

  out(withKey: boolean): Route {
    return this.route('out', this.state.setup.exits, withKey);
  }

  private route(name: string, goals: readonly Position[], withKey: boolean): Route {
    const key = `${name} ${withKey ? 'key' : this.locks} ${this.jams.join()}`;
    let route = this.known.get(key);
    if (!route) {
      const { width, height } = this.state.setup.map;
      if (this.known.size * width * height > MOST_CACHED_SQUARES) this.known.clear();
      route = measure(this.state, goals, withKey, this.jams);
      this.known.set(key, route);
    }
    return route;
  }
}
