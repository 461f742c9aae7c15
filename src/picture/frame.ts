import type { StateView } from '../kernel/view';
import { CellPainter, HEXES, POINTS, SQUARES, type Lattice } from './lattice';
import { FAINT } from './palette';
import type { Markup } from './svg';
import { CENTRED, text } from './text';

const LATTICES = { SQUARE: SQUARES, HEX: HEXES, TABLE: POINTS };
const MOST_PIXELS = { board: 896, unit: 64 };

/** How a board sits in the picture. */
export interface Frame {
  readonly isTable: boolean;
  readonly lattice: Lattice;
  readonly cells: CellPainter;
  /** In the board's units. */
  readonly width: number;
  readonly height: number;
  /** The pixels to one of those. */
  readonly unit: number;
}

export function frameOf(board: StateView['board']): Frame {
  const isTable = board.kind === 'TABLE';
  const lattice = LATTICES[board.kind];
  const width = board.width * lattice.pitch + lattice.pitch - lattice.edge;
  const height = board.height + (board.kind === 'HEX' && board.width > 1 ? 0.5 : 0);
  const unit = Math.min(MOST_PIXELS.unit, MOST_PIXELS.board / Math.max(width, height));
  const count = (length: number): number => (isTable ? Math.floor(length) + 1 : length);
  const cells = new CellPainter(lattice, count(board.width), count(board.height), unit);
  return { isTable, lattice, cells, width, height, unit };
}

/** The coordinates along the top and the left, in pixels from the board's corner. */
export function drawRulers({ isTable, lattice, cells, unit }: Frame): Markup[] {
  const steps = isTable ? [6] : [1, 2, 5, 10];
  const step = steps.find((each) => each * unit * lattice.pitch >= 22) ?? 20;
  const marks = (count: number): number[] =>
    Array.from({ length: Math.ceil(count / step) }, (_, index) => index * step);
  const label = (mark: number): string => (isTable ? `${mark}″` : String(mark));
  return [
    ...marks(cells.columns).map((x) =>
      text(label(x), lattice.centre({ x, y: 0 }).x * unit, -11, 11, { fill: FAINT, ...CENTRED }),
    ),
    ...marks(cells.rows).map((y) =>
      text(label(y), -7, lattice.centre({ x: 0, y }).y * unit, 11, { fill: FAINT, 'text-anchor': 'end' }),
    ),
  ];
}
