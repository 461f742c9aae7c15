import { cheapestCosts, EIGHT_WAYS, keptIn, memoized, type CellMap, type Position } from '../../../sdk';
import { SYMBOL, terrainAt } from '../map';
import type { State } from '../state';
import { COST } from '../tables';

/** The action points that it takes to walk from a square to a goal, were nobody in the way. */
export type Route = (from: Position) => number;

/** What it costs to wait for a figure to leave a doorway. */
const JAM = 4;

/** Bounds the memory that one map's routes take. */
const MOST_CACHED_SQUARES = 500_000;

const routesOn = memoized<CellMap, Map<string, Route>>(() => new Map());

function measure(state: State, goals: readonly Position[], withKey: boolean, jams: readonly number[]): Route {
  const { map } = state.setup;
  const isWall = (x: number, y: number): boolean => {
    const terrain = terrainAt(state, x, y);
    return terrain === SYMBOL.wall || (terrain === SYMBOL.locked && !withKey);
  };
  const canPass = (x: number, y: number, way: Position): boolean =>
    !isWall(x + way.x, y + way.y) && !isWall(x + way.x, y) && !isWall(x, y + way.y);
  const isLow = (x: number, y: number): boolean => terrainAt(state, x, y) === SYMBOL.low;
  const sources = goals.filter(({ x, y }) => !isLow(x, y));
  return cheapestCosts(map, sources, ({ x, y }, cost, arrive) => {
    const onward = cost + (jams.includes(y * map.width + x) ? JAM : 0);
    for (const way of EIGHT_WAYS) {
      if (!canPass(x, y, way)) continue;
      if (!isLow(x + way.x, y + way.y)) arrive(x + way.x, y + way.y, onward + COST.move);
      else if (canPass(x + way.x, y + way.y, way) && !isLow(x + 2 * way.x, y + 2 * way.y))
        arrive(x + 2 * way.x, y + 2 * way.y, onward + COST.leap);
    }
  });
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
    this.known = routesOn(map);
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
    return keptIn(this.known, key, () => {
      const { width, height } = this.state.setup.map;
      if (this.known.size * width * height > MOST_CACHED_SQUARES) this.known.clear();
      return measure(this.state, goals, withKey, this.jams);
    });
  }
}
