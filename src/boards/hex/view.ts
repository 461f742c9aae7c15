import { z } from 'zod';
import { named, type Frozen } from '../../kernel/schema';
import { boardFields, type Marker } from '../../kernel/view';
import { CELL_BOARD_FIELDS, cellMap, type LegendEntry } from '../cells';

export const hexBoardSchema = named(
  'HexBoard',
  'A board of flat-topped hexes, with the odd columns half a hex lower.',
  z.object({
    ...boardFields('HEX'),
    ...CELL_BOARD_FIELDS,
    levels: z
      .array(z.string())
      .describe("One digit for each hex's level, from the top row down. 0 is lowest."),
  }),
  'Board',
);
export type HexBoard = Frozen<z.infer<typeof hexBoardSchema>>;

export function hexBoard(
  rows: readonly string[],
  levels: readonly string[],
  legend: readonly LegendEntry[],
  markers: readonly Marker[] = [],
): HexBoard {
  const { width, height } = cellMap(rows);
  return { kind: 'HEX', width, height, markers, rows, legend, levels };
}
