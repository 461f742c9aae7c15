import { z } from 'zod';
import { named, type Frozen } from '../../kernel/schema';
import { boardFields, type Marker } from '../../kernel/view';
import { CELL_BOARD_FIELDS, cellMap, type LegendEntry } from '../cells';

export const squareBoardSchema = named(
  'SquareBoard',
  'A board of squares.',
  z.object({ ...boardFields('SQUARE'), ...CELL_BOARD_FIELDS }),
  'Board',
);
export type SquareBoard = Frozen<z.infer<typeof squareBoardSchema>>;

export function squareBoard(
  rows: readonly string[],
  legend: readonly LegendEntry[],
  markers: readonly Marker[] = [],
): SquareBoard {
  const { width, height } = cellMap(rows);
  return { kind: 'SQUARE', width, height, markers, rows, legend };
}
