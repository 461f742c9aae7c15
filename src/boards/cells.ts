import { z } from 'zod';
import type { Problem } from '../kernel/problems';
import { named, type Frozen, type Position } from '../kernel/schema';

/** Squares or hexes, as rows of symbols. */
export interface CellMap {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly string[];
}

const legendEntrySchema = named(
  'LegendEntry',
  'What a symbol in the rows of a board stands for.',
  z.object({
    symbol: z.string().describe('One character.'),
    terrain: z
      .string()
      .describe(
        'FLOOR, WALL, CLOSED_DOOR, OPEN_DOOR, LOCKED_DOOR, LOW_OBSTACLE, ROUGH, GOAL, ENTRY, EXIT or another keyword.',
      ),
    label: z.string().describe('What it is, for people.'),
  }),
);
export type LegendEntry = Frozen<z.infer<typeof legendEntrySchema>>;

/** The fields that the views of square and hex boards share. */
export const CELL_BOARD_FIELDS = {
  rows: z.array(z.string()).describe('One symbol for each cell as it is now, from the top row down.'),
  legend: z.array(legendEntrySchema).describe('What the symbols stand for.'),
};

export function cellMap(rows: readonly string[]): CellMap {
  return { width: rows[0]?.length ?? 0, height: rows.length, rows };
}

export function isOnMap(map: Omit<CellMap, 'rows'>, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < map.width && y < map.height;
}

/** Undefined off the map. */
export function symbolAt(map: CellMap, x: number, y: number): string | undefined {
  return isOnMap(map, x, y) ? map.rows[y]?.[x] : undefined;
}

/** Every cell that shows one of these symbols, in reading order. */
export function cellsShowing(map: CellMap, symbols: string): Position[] {
  const cells: Position[] = [];
  map.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (symbols.includes(row.charAt(x))) cells.push({ x, y });
  });
  return cells;
}

export function withSymbols(map: CellMap, changes: Iterable<readonly [Position, string]>): string[] {
  const rows = [...map.rows];
  for (const [{ x, y }, symbol] of changes) {
    const row = rows[y] ?? '';
    if (row[x] !== symbol) rows[y] = row.slice(0, x) + symbol + row.slice(x + 1);
  }
  return rows;
}

/** Rows of uneven length, and symbols that are not among those allowed. */
export function problemsOfRows(rows: readonly string[], allowed: string, ...path: PropertyKey[]): Problem[] {
  const { width } = cellMap(rows);
  return rows.flatMap((row, y) => {
    const messages: string[] = [];
    if (row.length !== width) messages.push(`is ${row.length} long, but the first row is ${width}`);
    const x = row.split('').findIndex((symbol) => !allowed.includes(symbol));
    if (x >= 0) {
      messages.push(
        `has ${JSON.stringify(row[x])} at ${x},${y}; the symbols are ${allowed.split('').join(' ')}`,
      );
    }
    return messages.map((message) => ({ path: [...path, y], message }));
  });
}

/** The symbols of most maps of rooms. */
export const ROOMS: readonly LegendEntry[] = [
  { symbol: '.', terrain: 'FLOOR', label: 'Floor' },
  { symbol: '#', terrain: 'WALL', label: 'Wall' },
  { symbol: 'D', terrain: 'CLOSED_DOOR', label: 'Closed door' },
  { symbol: 'd', terrain: 'OPEN_DOOR', label: 'Open door' },
];
