import type { Position } from '../../kernel/schema';
import { emptyBitset, setBit } from '../../kernel/sight';

/** A map's obstacles: 1 at `y * width + x`. */
export interface Obstacles {
  readonly width: number;
  readonly height: number;
  readonly grid: Uint8Array;
}

/**
 * Exactly the squares that pass the line test from one square, within the half plane ahead or, for null, all round.
 *
 * Each octant is swept outwards a column at a time, carrying the closed intervals of slopes that are still open, as
 * fractions of integers. An obstacle takes away the open interval between its corners, so an interval can shrink to
 * one slope and live on: that line grazes corners, and ends only where two obstacles meet at one of them.
 */
export function visibleSquares(obstacles: Obstacles, from: Position, facing: number | null): Uint8Array {
  const { width, height } = obstacles;
  const sweep = new Sweep(
    obstacles.grid,
    emptyBitset({ columns: width, rows: height }),
    from.y * width + from.x,
  );
  const strides = [-width, 1, width, -1];
  const room = [from.y, width - 1 - from.x, height - 1 - from.y, from.x];
  const ahead = facing === null ? null : facing / 90;
  for (let outwards = 0; outwards < 4; outwards++) {
    for (let turn = 1; turn < 4; turn += 2) {
      const sideways = (outwards + turn) % 4;
      if (ahead !== null && ahead !== outwards && ahead !== sideways) continue;
      sweep.columnStride = strides[outwards] ?? 0;
      sweep.rowStride = strides[sideways] ?? 0;
      sweep.lastColumn = room[outwards] ?? 0;
      sweep.lastRow = room[sideways] ?? 0;
      sweep.firstRow = ahead === sideways ? 1 : 0;
      sweep.scan(1, 0, 1, 1, 1);
    }
  }
  return sweep.seen;
}

/** One octant at a time, in which columns run outwards and a square's slope, row / column, is from 0 to 1. */
class Sweep {
  columnStride = 0;
  rowStride = 0;
  lastColumn = 0;
  lastRow = 0;
  /** 1 where row 0 is level with the viewer, and so outside its half plane. */
  firstRow = 0;

  constructor(
    private readonly grid: Uint8Array,
    readonly seen: Uint8Array,
    private readonly origin: number,
  ) {}

  /** Follows the slopes from `lowRise / lowRun` to `highRise / highRun`, from one column on. */
  scan(firstColumn: number, lowRise: number, lowRun: number, highRise: number, highRun: number): void {
    const { grid, seen, columnStride, rowStride, lastColumn, lastRow, firstRow } = this;
    for (let column = firstColumn; column <= lastColumn; column++) {
      const near = 2 * column - 1;
      const far = 2 * column + 1;
      // The rows whose squares touch the interval, and where it stood on entering this column.
      let row = ((lowRise * near + lowRun - 1) / (2 * lowRun)) | 0;
      const topRow = Math.min(((highRise * far + highRun - 1) / (2 * highRun)) | 0, column, lastRow);
      if (row > lastRow) return;
      const enteredRise = lowRise * column;
      const enteredRun = lowRun;
      let pinched = false;
      for (
        let index = this.origin + column * columnStride + row * rowStride;
        row <= topRow;
        row++, index += rowStride
      ) {
        const inside = row * enteredRun >= enteredRise && row * highRun <= highRise * column;
        if (inside && row >= firstRow && !(pinched && row === column)) setBit(seen, index);
        if (grid[index] === 0) continue;
        if (lowRise * far <= (2 * row - 1) * lowRun) this.scan(column + 1, lowRise, lowRun, 2 * row - 1, far);
        lowRise = 2 * row + 1;
        lowRun = near;
        pinched ||=
          lowRise * highRun === highRise * lowRun &&
          row < lastRow &&
          grid[index - columnStride + rowStride] === 1;
      }
      if (pinched || lowRise * highRun > highRise * lowRun) return;
    }
  }
}
