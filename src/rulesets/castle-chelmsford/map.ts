import {
  at,
  figureAt,
  isBetween,
  isLineClear,
  squareDistance,
  ROOMS,
  squareSight,
  type LegendEntry,
  type Position,
  type Sight,
} from '../../sdk';
import type { Figure, State } from './state';
import { COVER } from './tables';

export const SYMBOL = { wall: '#', closed: 'D', open: 'd', locked: 'L', low: 'T', exit: 'E' } as const;

export const LEGEND: readonly LegendEntry[] = [
  ...ROOMS,
  { symbol: SYMBOL.locked, terrain: 'LOCKED_DOOR', label: 'Locked door' },
  { symbol: SYMBOL.low, terrain: 'LOW_OBSTACLE', label: 'Low obstacle' },
  { symbol: SYMBOL.exit, terrain: 'EXIT', label: 'Exit' },
];

/** What a square shows now. Off the map, all is wall. */
export function terrainAt({ rows }: State, x: number, y: number): string {
  return rows[y]?.[x] ?? SYMBOL.wall;
}

/** A wall, or a door that is shut. */
export function isSolid(state: State, x: number, y: number): boolean {
  const symbol = terrainAt(state, x, y);
  return symbol === SYMBOL.wall || symbol === SYMBOL.closed || symbol === SYMBOL.locked;
}

/** What fills a square, in words. */
export function whatIsAt(state: State, square: Position): string {
  const entry = LEGEND.find(({ symbol }) => symbol === state.rows[square.y]?.[square.x]);
  if (!entry) return 'the edge of the map';
  return `${figureAt(state, square.x, square.y)?.name ?? `the ${entry.label.toLowerCase()}`} at ${at(square)}`;
}

export function areAdjacent(state: State, a: Position | null, b: Position | null): boolean {
  return (
    a !== null &&
    b !== null &&
    squareDistance(a, b) === 1 &&
    isLineClear(a, b, (x, y) => isSolid(state, x, y))
  );
}

export function wouldEscape(state: State, figure: Figure, to: Position): boolean {
  return figure.side === 'prisoners' && terrainAt(state, to.x, to.y) === SYMBOL.exit;
}

/** Whether a line is clear for a figure, which is never in its own way: it may be about to move. */
export function isClearFor(state: State, figure: Figure, from: Position, to: Position): boolean {
  if (!isLineClear(from, to, (x, y) => isSolid(state, x, y))) return false;
  // Only a figure whose square the line touches can matter, and few do.
  const near = state.figures.filter(
    (other) => other !== figure && other.position !== null && isBetween(from, to, other.position),
  );
  const others = { figures: near };
  return (
    near.length === 0 || isLineClear(from, to, (x, y) => isSolid(state, x, y) || !!figureAt(others, x, y))
  );
}

/** The low obstacles that give a target cover from a shot. */
export function coverOf(state: State, from: Position, target: Position): Position[] {
  const cover: Position[] = [];
  const isLowAndNear = (x: number, y: number): boolean =>
    Math.abs(x - target.x) <= 1 && Math.abs(y - target.y) <= 1 && terrainAt(state, x, y) === SYMBOL.low;
  isLineClear(from, target, isLowAndNear, cover);
  return cover;
}

export const sight: Sight<State> = squareSight({
  arcRule: 'cc.los',
  blockedRule: 'cc.los',
  wallSymbols: SYMBOL.wall,
  map: (state) => state.setup.map,
  closedDoors: (state) => state.setup.doors.filter(({ x, y }) => isSolid(state, x, y)),
  cover: { squares: coverOf, extraRange: COVER },
});
