import {
  at,
  figureAt,
  figuresAlong,
  hasBit,
  isLineClear,
  onlyPerList,
  placeOf,
  ROOMS,
  squareSight,
  symbolAt,
  type CellMap,
  type LegendEntry,
  type Position,
  type Sight,
} from '../../sdk';
import type { Door, Figure, State } from './state';
import type { Side } from './tables';

export const LEGEND: readonly LegendEntry[] = [
  ...ROOMS,
  { symbol: 'A', terrain: 'ENTRY', label: "CorpGuard's entry" },
  { symbol: 'B', terrain: 'ENTRY', label: "Agents' entry" },
  { symbol: 'C', terrain: 'GOAL', label: "Agents' goal" },
];

export const ENTRY_SYMBOL: Readonly<Record<Side, string>> = { corpguard: 'A', agents: 'B' };

export function doorAt({ doors }: State, x: number, y: number): Door | undefined {
  let low = 0;
  let high = doors.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const door = doors[middle];
    const order = door ? door.position.y - y || door.position.x - x : 0;
    if (order === 0) return door;
    if (order < 0) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}

/** A wall, a closed door, or anywhere off the map. */
export function isSolid(state: State, x: number, y: number): boolean {
  const symbol = symbolAt(state.setup.map, x, y) ?? '#';
  return symbol === 'D' || symbol === 'd' ? !doorAt(state, x, y)?.open : symbol === '#';
}

/** What fills a square that is solid or occupied, in words. */
export function whatIsAt(state: State, square: Position): string {
  const { x, y } = square;
  if (symbolAt(state.setup.map, x, y) === undefined) return 'the edge of the map';
  return `${figureAt(state, x, y)?.name ?? (doorAt(state, x, y) ? 'the closed door' : 'the wall')} at ${at(square)}`;
}

/** The facings that lead into the map from a square: one on an edge, and none or several elsewhere. */
export function inwardFacings({ width, height }: CellMap, { x, y }: Position): number[] {
  const fromSides = [x === 0 && 90, x === width - 1 && 270];
  const fromEnds = [y === 0 && 180, y === height - 1 && 0];
  return [...fromSides, ...fromEnds].filter((facing) => facing !== false);
}

export const sight: Sight<State> = squareSight({
  arcRule: 'dh.los.arc',
  blockedRule: 'dh.los.blocked',
  wallSymbols: '#',
  map: (state) => state.setup.map,
  closedDoors: (state) => state.doors.filter((door) => !door.open).map((door) => door.position),
});

/** With more figures than this, a list is quicker to find all that a figure sees than to draw a line to each enemy. */
const CROWD = 40;

const squaresSeenBy = onlyPerList((state: State, figure: Figure) =>
  sight.cells(state, { position: placeOf(figure), facing: figure.facing, figure }),
);

/** The line test, to a square in front of a figure. */
export function hasClearLine(state: State, figure: Figure, to: Position): boolean {
  const seen = state.figures.length > CROWD && squaresSeenBy(state, figure);
  if (seen) return hasBit(seen, to.y * state.setup.map.width + to.x);
  return isClearFrom(state, figure, placeOf(figure), to);
}

/** The same from a square that the figure stands on, or might. It is never in its own way. */
export function isClearFrom(state: State, figure: Figure, from: Position, to: Position): boolean {
  const near = figuresAlong(state, from, to);
  return isLineClear(from, to, (x, y) => isSolid(state, x, y) || (figureAt(near, x, y) ?? figure) !== figure);
}
