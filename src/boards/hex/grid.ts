import type { Position } from '../../kernel/schema';
import { hexesAround } from './geometry';

/** Stands for a cell where there is none: off the board, or before the start of a path. */
export const NO_CELL = -1;

/** A rectangle of hexes, numbered in reading order so that what is known of them fits in typed arrays. */
export class HexGrid {
  readonly size: number;
  private readonly neighbours: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
    this.neighbours = new Int32Array(6 * this.size);
    for (let cell = 0; cell < this.size; cell++) {
      hexesAround(this.hexAt(cell)).forEach((hex, side) => {
        this.neighbours[6 * cell + side] = this.cellAt(hex);
      });
    }
  }

  cellAt({ x, y }: Position): number {
    const { width, height } = this;
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : NO_CELL;
  }

  hexAt(cell: number): Position {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** The cell through one hexside, counted from 0 clockwise from north. */
  neighbour(cell: number, side: number): number {
    return this.neighbours[6 * cell + side] ?? NO_CELL;
  }

  /** Those on the board, clockwise from north. */
  cellsAround(cell: number): number[] {
    return [0, 1, 2, 3, 4, 5].map((side) => this.neighbour(cell, side)).filter((next) => next !== NO_CELL);
  }
}
