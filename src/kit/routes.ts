import type { CellMap } from '../boards/cells';
import type { Position } from '../kernel/schema';

/** The cost of a cell that no way leads to. */
export const NO_WAY = 30_000;

/** Tells the search that a cell on the map can be got to at this cost in all, which is a whole number. */
export type Arrive = (x: number, y: number, cost: number) => void;

/**
 * The cheapest cost from any of `sources` to each cell, on squares or hexes. `goOn` is asked about each cell that is
 * reached, and calls `arrive` for wherever one move leads from there.
 */
export function cheapestCosts(
  { width, height }: Omit<CellMap, 'rows'>,
  sources: readonly Position[],
  goOn: (from: Position, cost: number, arrive: Arrive) => void,
): (cell: Position) => number {
  const costs = new Int16Array(width * height).fill(NO_WAY);
  const byCost: (Position[] | undefined)[] = [];
  const arrive: Arrive = (x, y, cost) => {
    if (x < 0 || x >= width || cost >= (costs[y * width + x] ?? 0)) return;
    costs[y * width + x] = cost;
    (byCost[cost] ??= []).push({ x, y });
  };
  for (const { x, y } of sources) arrive(x, y, 0);
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const cell of byCost[cost] ?? [])
      if (costs[cell.y * width + cell.x] === cost) goOn(cell, cost, arrive);
  }
  return ({ x, y }) => costs[y * width + x] ?? NO_WAY;
}

/** The costs that one `distanceFields` keeps: 4 MB. */
const MOST_KEPT = 2 ** 20;

/** Keeps the costs that `make` works out for each goal on a board that never changes. When full, it forgets the oldest. */
export function distanceFields(
  { width, height }: Omit<CellMap, 'rows'>,
  make: (goal: number) => Int32Array,
): (goal: number) => Int32Array {
  const kept = new Map<number, Int32Array>();
  return (goal) => {
    let costs = kept.get(goal);
    if (costs) return costs;
    const [oldest = goal] = kept.keys();
    if ((kept.size + 1) * width * height > MOST_KEPT) kept.delete(oldest);
    kept.set(goal, (costs = make(goal)));
    return costs;
  };
}
