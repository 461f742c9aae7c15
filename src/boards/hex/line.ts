import type { Position } from '../../kernel/schema';
import { isOnMap } from '../cells';
import { facingTowards, hexDistance, slantOf, STEP_COLUMNS, STEP_SLANTS } from './geometry';
import { NO_CELL, type HexGrid } from './grid';

/**
 * Hears of one part of a line, and returns false to stop there. The part is the interior of `cell` or, where
 * `alongSide`, the hexside between `cell` and `twin`; along the board's edge there is no twin. It lies `step` hexes
 * from the start, and the rest of the line's length from the end.
 */
export type LineVisitor = (cell: number, twin: number, step: number, alongSide: boolean) => boolean;

/**
 * Walks the segment between two centres, nearest part first, leaving out both end hexes and any hex that it only
 * touches at a corner. Says whether it got to the end.
 *
 * The way is `length` steps: most through the hexside that faces the end, and `veers` of them through the next one. Of
 * the hexes `step` steps out, the one with `veered` such steps lies `|veered * length - step * veers|` beside the
 * line, in a unit in which a hex reaches `(2 * length - veers) / 3` to either side. So integers decide it all.
 */
export function walkLine(grid: HexGrid, from: Position, to: Position, visit: LineVisitor): boolean {
  const length = hexDistance(from, to);
  const side = facingTowards(from, to) / 60;
  const aheadColumns = STEP_COLUMNS[side] ?? 0;
  const aheadSlants = STEP_SLANTS[side] ?? 0;
  const slant = slantOf(from);
  const clockwise = aheadColumns * (slantOf(to) - slant) - aheadSlants * (to.x - from.x);
  const veers = Math.abs(clockwise);
  const nextSide = (side + (clockwise > 0 ? 1 : 5)) % 6;
  const veerColumns = (STEP_COLUMNS[nextSide] ?? 0) - aheadColumns;
  const veerSlants = (STEP_SLANTS[nextSide] ?? 0) - aheadSlants;
  const reach = 2 * length - veers;

  const cellAt = (step: number, veered: number): number => {
    const x = from.x + step * aheadColumns + veered * veerColumns;
    const y = slant + step * aheadSlants + veered * veerSlants + (x >> 1);
    return isOnMap(grid, x, y) ? y * grid.width + x : NO_CELL;
  };

  // The line passes between the hexes with `veered` and `veered + 1` such steps, `beside` from the first.
  let veered = 0;
  let beside = 0;
  for (let step = 1; step < length; step++) {
    beside += veers;
    if (beside >= length) {
      beside -= length;
      veered++;
    }
    if (2 * veers === length && beside !== 0) {
      const one = cellAt(step, veered);
      const other = cellAt(step, veered + 1);
      if (!visit(Math.max(one, other), Math.min(one, other), step, true)) return false;
      continue;
    }
    if (3 * (length - beside) < reach && !visit(cellAt(step, veered + 1), NO_CELL, step, false)) return false;
    if (3 * beside < reach && !visit(cellAt(step, veered), NO_CELL, step, false)) return false;
  }
  return true;
}
