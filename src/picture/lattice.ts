import type { Position } from '../kernel/schema';
import { pair, short, tag, type Attributes, type Markup } from './svg';

/** Where the cells of a board lie, in the board's units. Every cell is 1 high. */
export interface Lattice {
  /** From one column to the next. */
  readonly pitch: number;
  /** The length of a cell's top edge. */
  readonly edge: number;
  centre(cell: Position): Position;
}

export const SQUARES: Lattice = { pitch: 1, edge: 1, centre: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }) };

/** The points of a table's 1" grid, each in the middle of a square. */
export const POINTS: Lattice = { pitch: 1, edge: 1, centre: ({ x, y }) => ({ x, y }) };

const HEXSIDE = 1 / Math.sqrt(3);

/** Neighbouring centres are 1 apart. */
export const HEXES: Lattice = {
  pitch: 1.5 * HEXSIDE,
  edge: HEXSIDE,
  centre: ({ x, y }) => ({ x: HEXSIDE * (1 + 1.5 * x), y: y + (x % 2 === 1 ? 1 : 0.5) }),
};

/** Below this many pixels to a cell, a cell is a plain block of colour. */
const LEAST_DETAILED = 12;

type Includes = (x: number, y: number) => boolean;

/** Paints sets of cells, a run down a column at a time, so that a large board stays a small picture. */
export class CellPainter {
  readonly detailed: boolean;

  constructor(
    readonly lattice: Lattice,
    readonly columns: number,
    readonly rows: number,
    unit: number,
  ) {
    this.detailed = unit >= LEAST_DETAILED;
  }

  /** Null where the set is empty. */
  paint(includes: Includes, paint: string, attributes: Attributes = {}): Markup | null {
    const d = this.detailed ? this.outlines(includes) : this.strokes(includes);
    if (d === '') return null;
    const paints = this.detailed
      ? { fill: paint }
      : { fill: 'none', stroke: paint, 'stroke-width': this.lattice.pitch };
    return tag('path', { d, ...paints, ...attributes });
  }

  /** The edges of every cell. */
  grid(attributes: Attributes): Markup | null {
    if (!this.detailed) return null;
    const edge = short(this.lattice.edge);
    let d = this.outlines(() => true);
    for (let x = 0; x < this.columns; x++)
      d += `M${this.topLeft(x, 0)}${`m0 1h${edge}m-${edge} 0`.repeat(this.rows - 1)}`;
    return tag('path', { d, fill: 'none', ...attributes });
  }

  private topLeft(x: number, y: number): string {
    const centre = this.lattice.centre({ x, y });
    return pair({ x: centre.x - this.lattice.edge / 2, y: centre.y - 0.5 });
  }

  private outlines(includes: Includes): string {
    const { pitch, edge } = this.lattice;
    const bulge = short(pitch - edge);
    const side = (length: number, down: boolean): string => {
      if (pitch === edge) return `v${down ? length : -length}`;
      return (down ? `l${bulge} .5-${bulge} .5` : `l-${bulge}-.5 ${bulge}-.5`).repeat(length);
    };
    let d = '';
    for (let x = 0; x < this.columns; x++) {
      for (const [y, length] of this.runs(x, includes)) {
        d += `M${this.topLeft(x, y)}h${short(edge)}${side(length, true)}h-${short(edge)}${side(length, false)}z`;
      }
    }
    return d;
  }

  private strokes(includes: Includes): string {
    let d = '';
    for (let x = 0; x < this.columns; x++) {
      let end: number | null = null;
      for (const [y, length] of this.runs(x, includes)) {
        d += `${end === null ? `M${pair(this.lattice.centre({ x, y: y - 0.5 }))}` : `m0 ${y - end}`}v${length}`;
        end = y + length;
      }
    }
    return d;
  }

  private runs(x: number, includes: Includes): [number, number][] {
    const runs: [number, number][] = [];
    for (let y = 0; y < this.rows; y++) {
      const start = y;
      while (y < this.rows && includes(x, y)) y++;
      if (y > start) runs.push([start, y - start]);
    }
    return runs;
  }
}
