import { hexBoardSchema } from '../../boards/hex/view';
import { squareBoardSchema } from '../../boards/square/view';
import { tableBoardSchema } from '../../boards/table/view';
import { isList, isRecord } from '../../kernel/problems';
import type { Position } from '../../kernel/schema';
import type { StateView } from '../../kernel/view';

type Board = StateView['board'];

/** Sets one cell of one plane. A cell is counted in reading order, and -1 is off the board. */
export type Mark = (plane: number, cell: number) => void;

/** The terrain of a board, as planes of cells that are either set or not. */
export interface TerrainPlanes {
  readonly names: readonly string[];
  draw(board: Board, mark: Mark): void;
  /** Equal for two boards that are drawn alike. */
  keyOf(board: Board): string;
}

/** On a table, the cells are squares of one inch. */
export function cellAt({ width, height }: Board, { x, y }: Position): number {
  if (x < 0 || y < 0 || x > width || y > height) return -1;
  const [columns, rows] = [Math.ceil(width), Math.ceil(height)];
  return Math.min(Math.floor(y), rows - 1) * columns + Math.min(Math.floor(x), columns - 1);
}

/** Calls back with each symbol's character code. Views are read many thousand times a second, so none is parsed. */
function scan(rows: unknown, visit: (code: number, cell: number) => void): void {
  let cell = 0;
  for (const row of isList(rows) ? rows : [])
    if (typeof row === 'string') for (let x = 0; x < row.length; x++) visit(row.charCodeAt(x), cell++);
}

/** The rows that are not as they were at the opening, which are few. */
function changedRows(rows: unknown, opening: readonly string[]): string {
  let changed = '';
  if (isList(rows))
    for (let y = 0; y < rows.length; y++) if (rows[y] !== opening[y]) changed += `${y}:${String(rows[y])},`;
  return changed;
}

function cellPlanes(opening: Board): TerrainPlanes {
  const { legend, rows } = squareBoardSchema.parse(opening);
  const terrains = [...new Set(legend.map(({ terrain }) => terrain))];
  const planeOf: number[] = [];
  for (const { symbol, terrain } of legend) planeOf[symbol.charCodeAt(0)] = terrains.indexOf(terrain);
  const levels = opening.kind === 'HEX' ? hexBoardSchema.parse(opening).levels : [];
  const highest = Math.max(0, ...Array.from(new Set(levels.join('')), Number));
  return {
    names: [...terrains, ...Array.from({ length: highest }, (_, level) => `level>${level}`)],
    keyOf: (board) =>
      `${changedRows('rows' in board && board.rows, rows)}/${changedRows('levels' in board && board.levels, levels)}`,
    draw(board, mark) {
      scan('rows' in board && board.rows, (code, cell) => {
        const plane = planeOf[code];
        if (plane !== undefined) mark(plane, cell);
      });
      scan('levels' in board && board.levels, (code, cell) => {
        for (let level = 0; level < Math.min(code - 48, highest); level++)
          mark(terrains.length + level, cell);
      });
    },
  };
}

/** The cells that a convex polygon overlaps: those that no edge of it, and no side of its bounds, parts from it. */
function cellsUnder(board: Board, corners: readonly Position[]): number[] {
  const axes = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    return { x: to.y - from.y, y: from.x - to.x };
  });
  const spans = [{ x: 1, y: 0 }, { x: 0, y: 1 }, ...axes].map((axis) => {
    const along = corners.map(({ x, y }) => x * axis.x + y * axis.y);
    const half = (Math.abs(axis.x) + Math.abs(axis.y)) / 2;
    return { axis, least: Math.min(...along) - half, most: Math.max(...along) + half };
  });
  const cells: number[] = [];
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const overlaps = spans.every(({ axis, least, most }) => {
        const centre = (x + 0.5) * axis.x + (y + 0.5) * axis.y;
        return least < centre && centre < most;
      });
      if (overlaps) cells.push(cellAt(board, { x, y }));
    }
  }
  return cells;
}

function tablePlanes(opening: Board): TerrainPlanes {
  const { terrain } = tableBoardSchema.parse(opening);
  const names = [...new Set(terrain.map(({ kind }) => kind))];
  const pieces = new Map<unknown, { plane: number; cells: number[] }>(
    terrain.map(({ id, kind, footprint }) => [
      id,
      { plane: names.indexOf(kind), cells: cellsUnder(opening, footprint) },
    ]),
  );
  const closedOn = (board: Board): unknown[] =>
    ('terrain' in board && isList(board.terrain) ? board.terrain : []).flatMap((piece) =>
      isRecord(piece) && !piece.open ? [piece.id] : [],
    );
  return {
    names,
    keyOf: (board) => closedOn(board).join(),
    draw(board, mark) {
      for (const id of closedOn(board)) {
        const piece = pieces.get(id);
        if (piece) for (const cell of piece.cells) mark(piece.plane, cell);
      }
    },
  };
}

export function terrainPlanes(opening: Board): TerrainPlanes {
  return opening.kind === 'TABLE' ? tablePlanes(opening) : cellPlanes(opening);
}
