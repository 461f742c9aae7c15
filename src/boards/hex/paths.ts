import { NO_CELL, type HexGrid } from './grid';

export const UNREACHED = 0x3fffffff;

/** What a step between neighbours costs after `spent`: a small whole number from 1, or Infinity where it is barred. */
export type StepCost = (from: number, to: number, spent: number) => number;

/** The cheapest paths from some cells to all the others. */
export interface Paths {
  /** For each cell, or UNREACHED. */
  readonly costs: Int32Array;
  readonly previous: Int32Array;
  /** Cheapest first, starting with the sources. */
  readonly reached: readonly number[];
}

/**
 * Dijkstra's search with a bucket for each cost, which goes only as far as it is asked to. Of equal paths it keeps the
 * first found, trying hexsides clockwise.
 */
export class PathSearch {
  private readonly paths: Paths & { readonly reached: number[] };
  private readonly buckets: (number[] | undefined)[];
  /** The cost of the next bucket. */
  private spent = 0;

  constructor(
    private readonly grid: HexGrid,
    sources: readonly number[],
    private readonly stepCost: StepCost,
    private readonly limit: number = UNREACHED - 1,
  ) {
    const costs = new Int32Array(grid.size).fill(UNREACHED);
    for (const source of sources) costs[source] = 0;
    this.paths = { costs, previous: new Int32Array(grid.size).fill(NO_CELL), reached: [] };
    this.buckets = [sources.length > 1 ? [...new Set(sources)] : [...sources]];
  }

  costTo(cell: number): number {
    // Every step costs at least 1, so a cost of `spent + 1` or less is final.
    while (this.spent < this.buckets.length && costTo(this.paths, cell) > this.spent + 1) this.spread();
    return costTo(this.paths, cell);
  }

  finish(): Paths {
    while (this.spent < this.buckets.length) this.spread();
    return this.paths;
  }

  private spread(): void {
    const { grid, buckets, stepCost, limit } = this;
    const { costs, previous, reached } = this.paths;
    const spent = this.spent++;
    for (const cell of buckets[spent] ?? []) {
      if (costs[cell] !== spent) continue;
      reached.push(cell);
      for (let side = 0; side < 6; side++) {
        const next = grid.neighbour(cell, side);
        if (next === NO_CELL) continue;
        const known = costs[next] ?? 0;
        if (known <= spent + 1) continue;
        const cost = spent + stepCost(cell, next, spent);
        if (cost > limit || cost >= known) continue;
        costs[next] = cost;
        previous[next] = cell;
        (buckets[cost] ??= []).push(next);
      }
    }
  }
}

export function cheapestPaths(
  grid: HexGrid,
  sources: readonly number[],
  stepCost: StepCost,
  limit?: number,
): Paths {
  return new PathSearch(grid, sources, stepCost, limit).finish();
}

export function costTo({ costs }: Paths, cell: number): number {
  return costs[cell] ?? UNREACHED;
}

/** The cells entered on the way to a reached one, in order. */
export function pathTo({ previous }: Paths, cell: number): number[] {
  const path: number[] = [];
  for (let here = cell; (previous[here] ?? NO_CELL) !== NO_CELL; here = previous[here] ?? NO_CELL)
    path.push(here);
  return path.reverse();
}
