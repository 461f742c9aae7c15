import type { Figure, Marker, Position, State } from '../api';

// Between the API's positions and points in the picture, as docs/picture.md gives it.

export type Board = State['board'];

const HEXSIDE = 1 / Math.sqrt(3);
const SQUARE = 'm-.5-.5h1v1h-1z';
const HEX = `m${-HEXSIDE} 0l${HEXSIDE / 2}-.5h${HEXSIDE}l${HEXSIDE / 2} .5l${-HEXSIDE / 2} .5h${-HEXSIDE}z`;

export function centreOf({ kind }: Board, { x, y }: Position): Position {
  if (kind === 'TABLE') return { x, y };
  if (kind === 'SQUARE') return { x: x + 0.5, y: y + 0.5 };
  return { x: HEXSIDE * (1 + 1.5 * x), y: y + (x % 2 === 1 ? 1 : 0.5) };
}

export function distance(a: Position, b: Position): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function isOnBoard({ kind, width, height }: Board, { x, y }: Position): boolean {
  const margin = kind === 'TABLE' ? 0 : 1;
  return x >= 0 && y >= 0 && x <= width - margin && y <= height - margin;
}

export function nearest<T>(things: readonly T[], far: (thing: T) => number, within = Infinity): T | null {
  return things.filter((thing) => far(thing) <= within).sort((a, b) => far(a) - far(b))[0] ?? null;
}

/** The square or hex under a point or, on a table, the point to a tenth of an inch. */
export function positionAt(board: Board, point: Position): Position | null {
  const column = Math.floor(point.x / (1.5 * HEXSIDE));
  const row = Math.floor(point.y);
  const hexes = [column - 1, column].flatMap((x) => [row - 1, row].map((y) => ({ x, y })));
  const position = {
    TABLE: { x: Math.round(point.x * 10) / 10, y: Math.round(point.y * 10) / 10 },
    SQUARE: { x: Math.floor(point.x), y: row },
    HEX: nearest(hexes, (hex) => distance(centreOf(board, hex), point)),
  }[board.kind];
  return position && isOnBoard(board, position) ? position : null;
}

function covers({ kind }: Board, figure: Figure, position: Position): boolean {
  return (
    figure.position !== null &&
    distance(figure.position, position) <= (kind === 'TABLE' ? figure.size / 2 + 0.02 : 0)
  );
}

/** The one that is drawn on top is last. */
export function figuresAt({ board, figures }: State, position: Position): Figure[] {
  return figures.filter((figure) => covers(board, figure, position));
}

export function figureAt(state: State, position: Position): Figure | null {
  return figuresAt(state, position).at(-1) ?? null;
}

/** Those that stand in a place. An area is drawn with its name. */
export function markersAt({ board }: State, position: Position): Marker[] {
  const within = board.kind === 'TABLE' ? 0.75 : 0;
  return board.markers.filter((marker) => !marker.outline && distance(marker.position, position) <= within);
}

/** Degrees clockwise from north. */
export function bearing(board: Board, from: Position, to: Position): number {
  const [a, b] = [centreOf(board, from), centreOf(board, to)];
  return ((Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI + 360) % 360;
}

export function outlineOfCell(board: Board, cell: Position): string {
  const { x, y } = centreOf(board, cell);
  return `M${x} ${y}${board.kind === 'HEX' ? HEX : SQUARE}`;
}

export function pathThrough(board: Board, positions: readonly Position[]): string {
  const points = positions.map((position) => centreOf(board, position));
  return points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x} ${y}`).join('');
}
