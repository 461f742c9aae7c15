import type { Position } from '../../kernel/schema';
import { facingTowards, hexDistance, slantOf, STEP_COLUMNS, STEP_SLANTS } from './geometry';
import { NO_CELL, type HexGrid } from './grid';

/**
 * Hears of one part of a line, and returns false to stop there. The part is the interior of `cell` or, where
 * `alongSide`, the hexside between `cell` and `twin`; along the board's edge there is no twin. It lies `step` hexes
 * from the start, and the rest of the line's length from the end.
 */
export type LineVisitor = (cell: number, twin: number, step: number, alongSide: boolean) => boolean;

/**
 * The parts of the segment between two centres, nearest first, leaving out both end hexes and any hex that it only
 * touches at a corner. `next` moves to each in turn, and the fields then say what a `LineVisitor` would hear.
 *
 * The way is `length` steps: most through the hexside that faces the end, and `veers` of them through the next one. Of
 * the hexes `step` steps out, the one with `veered` such steps lies `|veered * length - step * veers|` beside the
 * line, in a unit in which a hex reaches `(2 * length - veers) / 3` to either side. So integers decide it all.
 */
export class HexLine {
  cell = NO_CELL;
  twin = NO_CELL;
  step = 0;
  alongSide = false;
  readonly length: number = 0;
  private readonly veers: number = 0;
  private readonly aheadColumns: number = 0;
  private readonly aheadSlants: number = 0;
  private readonly veerColumns: number = 0;
  private readonly veerSlants: number = 0;
  /** The line passes between this hex and the one that has veered once more, `beside` from this. */
  private x = 0;
  private slant = 0;
  private beside = 0;
  private isHexDue = false;

  constructor(
    private readonly grid: HexGrid,
    from: Position,
    to: Position,
  ) {
    const side = facingTowards(from, to) / 60;
    this.length = hexDistance(from, to);
    this.x = from.x;
    this.slant = slantOf(from);
    this.aheadColumns = STEP_COLUMNS[side] ?? 0;
    this.aheadSlants = STEP_SLANTS[side] ?? 0;
    const clockwise =
      (this.aheadColumns * (slantOf(to) - this.slant) - this.aheadSlants * (to.x - this.x)) | 0;
    const nextSide = (side + (clockwise > 0 ? 1 : 5)) % 6;
    this.veers = Math.abs(clockwise);
    this.veerColumns = (STEP_COLUMNS[nextSide] ?? 0) - this.aheadColumns;
    this.veerSlants = (STEP_SLANTS[nextSide] ?? 0) - this.aheadSlants;
  }

  next(): boolean {
    if (this.isHexDue) {
      this.isHexDue = false;
      this.cell = this.cellAt(this.x, this.slant);
      return true;
    }
    const { length, veers } = this;
    if (++this.step >= length) return false;
    this.x += this.aheadColumns;
    this.slant += this.aheadSlants;
    this.beside += veers;
    if (this.beside >= length) {
      this.beside -= length;
      this.x += this.veerColumns;
      this.slant += this.veerSlants;
    }
    const { x, slant, beside } = this;
    const reach = 2 * length - veers;
    this.alongSide = 2 * veers === length && beside !== 0;
    this.twin = NO_CELL;
    if (this.alongSide) {
      const one = this.cellAt(x, slant);
      const other = this.cellAt(x + this.veerColumns, slant + this.veerSlants);
      this.cell = Math.max(one, other);
      this.twin = Math.min(one, other);
    } else if (3 * (length - beside) < reach) {
      this.cell = this.cellAt(x + this.veerColumns, slant + this.veerSlants);
      this.isHexDue = 3 * beside < reach;
    } else this.cell = this.cellAt(x, slant);
    return true;
  }

  private cellAt(x: number, slant: number): number {
    const { width, height } = this.grid;
    const y = slant + (x >> 1);
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : NO_CELL;
  }
}

/** Walks a `HexLine`, and says whether it got to the end. */
export function walkLine(grid: HexGrid, from: Position, to: Position, visit: LineVisitor): boolean {
  const line = new HexLine(grid, from, to);
  while (line.next()) if (!visit(line.cell, line.twin, line.step, line.alongSide)) return false;
  return true;
}
