import { z } from 'zod';
import { named, positionSchema, type Frozen, type Position } from './schema';
import type { FigureOf, State } from './state';

const blockerSchema = named(
  'Blocker',
  'Something in the way of a line of sight.',
  z.object({
    position: positionSchema.describe('Where it is.'),
    kind: z.string().describe('WALL, DOOR, FIGURE, TERRAIN or another keyword.'),
    figure: z.string().nullable().describe('The figure, if it is one.'),
  }),
);
export type Blocker = Frozen<z.infer<typeof blockerSchema>>;

export const lineOfSightSchema = named(
  'LineOfSight',
  'Whether one place or figure can be seen from another, and why not.',
  z.object({
    visible: z.boolean().describe('Whether it can be seen.'),
    rule: z.string().nullable().describe('The rule that hides it. Null when it is visible.'),
    range: z.number().describe('The range as the attack rules count it.'),
    obscured: z.boolean().describe('Whether it is seen only in part, or in cover.'),
    blockers: z.array(blockerSchema).describe('What blocks or obscures the line, nearest first.'),
  }),
);
export type LineOfSight = Frozen<z.infer<typeof lineOfSightSchema>>;

/** One end of a line of sight: a figure on the board, or a bare position. */
export interface Spot<F = FigureOf<State>> {
  readonly position: Position;
  readonly figure: F | null;
}

export interface Viewpoint<F = FigureOf<State>> extends Spot<F> {
  /** Null looks all round. */
  readonly facing: number | null;
}

/** The cells of a visibility set. On a table, cell x,y is the point x,y inches. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** A ruleset's sight. The attack rules use the same test, and never the cache. */
export interface Sight<S extends State = State> {
  /** Facings come in multiples of this: 90 on squares, 60 on hexes, 1 on a table. */
  readonly facingStep: number;
  grid(state: S): Grid;
  line(state: S, from: Viewpoint<FigureOf<S>>, to: Spot<FigureOf<S>>): LineOfSight;
  /** A bit, at `y * columns + x`, for every cell but the viewer's own that `line` calls visible. */
  cells(state: S, from: Viewpoint<FigureOf<S>>): Uint8Array;
  /**
   * All that `cells` depends on beside the viewpoint's position and facing. `board` is a part of `state.setup`, so that
   * it is hashed only once; `pieces` is what moves: doors, figures, the viewer's height.
   */
  dependsOn(state: S, from: Viewpoint<FigureOf<S>>): { readonly board: object; readonly pieces: string };
}

export function emptyBitset({ columns, rows }: Grid): Uint8Array {
  return new Uint8Array((columns * rows + 7) >> 3);
}

export function setBit(bits: Uint8Array, index: number): void {
  bits[index >> 3] = (bits[index >> 3] ?? 0) | (1 << (index & 7));
}

export function hasBit(bits: Uint8Array, index: number): boolean {
  return ((bits[index >> 3] ?? 0) & (1 << (index & 7))) !== 0;
}

export function cellsOf(bits: Uint8Array, { columns, rows }: Grid): Position[] {
  const cells: Position[] = [];
  for (let index = 0; index < columns * rows; index++) {
    if (hasBit(bits, index)) cells.push({ x: index % columns, y: Math.floor(index / columns) });
  }
  return cells;
}
