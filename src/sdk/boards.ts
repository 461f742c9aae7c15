import type { z } from 'zod';
import { cellMap, problemsOfRows, symbolAt, type CellMap, type LegendEntry } from '../boards/cells';
import { hexDistance, hexesAround } from '../boards/hex/geometry';
import { hexSight } from '../boards/hex/sight';
import { hexBoard, hexBoardSchema } from '../boards/hex/view';
import { EIGHT_WAYS, rangeBetween as squareDistance } from '../boards/square/geometry';
import { figureAt, squareSight } from '../boards/square/sight';
import { squareBoard, squareBoardSchema } from '../boards/square/view';
import { describeFault } from '../boards/table/fault';
import { WALKING, type Mover } from '../boards/table/mover';
import { bodyAt, rangeBetween } from '../boards/table/measure';
import { faultOfStanding, sceneOf, type Scene } from '../boards/table/scene';
import { problemsOfTable, type Table } from '../boards/table/schema';
import { tableSight } from '../boards/table/sight';
import { tableBoard, tableBoardSchema } from '../boards/table/view';
import type { Problem } from '../kernel/problems';
import { at, type Position } from '../kernel/schema';
import type { Sight } from '../kernel/sight';
import { namerOf, placeOf, type Figure, type State } from '../kernel/state';
import type { Marker, ReachCell, StateView } from '../kernel/view';
import { capitalized, inWords } from '../kernel/words';
import { memoized } from '../kit/memo';

/** A board with its usual rules. A ruleset gets its picture and its sight from this. */
export interface Board<S extends State = State> {
  readonly schema: z.ZodType<StateView['board']>;
  readonly sight: Sight<S>;
  /** The field of `state.setup` that it is read from. */
  readonly setupField: 'map' | 'table';
  /** The width of a figure's base. */
  readonly figureSize: number;
  view(state: S, markers: readonly Marker[]): StateView['board'];
  /** What is wrong with the map, or with where the figures stand. */
  problems(state: S): Problem[];
  /** In squares, hexes or inches. */
  distance(from: Position, to: Position): number;
  /** Whether both are on the board, with a line of sight between them. */
  sees(state: S, viewer: Figure, target: Figure): boolean;
}

export type OnMap = State & { readonly setup: { readonly map: readonly string[] } };
type OnTable = State & { readonly setup: { readonly table: Table } };

export interface CellBoard extends Board<OnMap> {
  /** As the legend has it. Undefined off the map. */
  terrainAt(state: OnMap, position: Position): string | undefined;
  /** Whether it is on the map, and holds no wall and no figure. */
  isFree(state: OnMap, position: Position): boolean;
  /** The free cells that can be walked to in so many steps, nearest first, each with the steps as its `cost`. */
  within(state: OnMap, from: Position, steps: number): ReachCell[];
}

export interface TableTop extends Board<OnTable> {
  /** The terrain and the figures' bodies. */
  scene(state: OnTable): Scene;
  /** A figure that walks up to so many inches, for `planMove` and `spreadOfMoves`. */
  mover(state: OnTable, figure: Figure, inches: number): Mover;
}

/** The terrain of each symbol of a map. A `WALL` stops sight and movement. */
export type Legend = Readonly<Record<string, string>>;

const PLAIN: Legend = { '.': 'FLOOR', '#': 'WALL' };
const SIGHT_RULES = { arcRule: 'lineOfSight', blockedRule: 'lineOfSight' };
const mapOfRows = memoized(cellMap);

function mapOf({ setup }: OnMap): CellMap {
  return mapOfRows(setup.map);
}

function wallsIn(legend: Legend): string {
  return Object.keys(legend)
    .filter((symbol) => legend[symbol] === 'WALL')
    .join('');
}

function entriesOf(legend: Legend): LegendEntry[] {
  return Object.entries(legend).map(([symbol, terrain]) => ({
    symbol,
    terrain,
    label: capitalized(inWords(terrain)),
  }));
}

/** The same sight, whichever way a figure faces. */
function allRound<S extends State>(sight: Sight<S>): Pick<Board<S>, 'sight' | 'sees'> {
  return {
    sight: {
      ...sight,
      line: (state, from, to) => sight.line(state, { ...from, facing: null }, to),
      cells: (state, from) => sight.cells(state, { ...from, facing: null }),
    },
    sees: (state, viewer, target) =>
      viewer.position !== null &&
      target.position !== null &&
      sight.line(
        state,
        { figure: viewer, position: viewer.position, facing: null },
        { figure: target, position: target.position },
      ).visible,
  };
}

function cellRules(
  legend: Legend,
  around: (cell: Position, isWall: (cell: Position) => boolean) => Position[],
): Pick<CellBoard, 'setupField' | 'figureSize' | 'terrainAt' | 'isFree' | 'within' | 'problems'> {
  const terrainAt: CellBoard['terrainAt'] = (state, { x, y }) => legend[symbolAt(mapOf(state), x, y) ?? ''];
  const isWall = (state: OnMap, cell: Position): boolean => (terrainAt(state, cell) ?? 'WALL') === 'WALL';
  const isFree: CellBoard['isFree'] = (state, cell) =>
    !isWall(state, cell) && !figureAt(state, cell.x, cell.y);
  return {
    setupField: 'map',
    figureSize: 1,
    terrainAt,
    isFree,
    within(state, from, steps) {
      const reached = new Map([[at(from), { x: from.x, y: from.y, cost: 0 }]]);
      for (const here of reached.values()) {
        if (here.cost + 1 > steps) break;
        for (const next of around(here, (cell) => isWall(state, cell)))
          if (!reached.has(at(next)) && isFree(state, next))
            reached.set(at(next), { ...next, cost: here.cost + 1 });
      }
      return [...reached.values()].slice(1);
    },
    problems(state) {
      const ofRows = problemsOfRows(state.setup.map, Object.keys(legend).join(''), 'map');
      if (ofRows.length > 0) return ofRows;
      return problemsOfPlaces(state, (figure, place) => {
        if (terrainAt(state, place) === undefined) return `${at(place)} is off the map`;
        if (isWall(state, place)) return `${at(place)} is a wall`;
        const first = figureAt(state, place.x, place.y);
        return first && first !== figure ? `${first.name} is at ${at(place)} already` : null;
      });
    },
  };
}

function problemsOfPlaces(
  state: State,
  fault: (figure: Figure, place: Position) => string | null,
): Problem[] {
  return state.figures.flatMap((figure, index) => {
    const message = figure.position && fault(figure, figure.position);
    return message ? [{ path: ['figures', index, 'position'], message }] : [];
  });
}

/** Squares, from the rows in `state.setup.map`. A step may be diagonal, but cannot cut a wall's corner. */
export function onSquares(legend: Legend = PLAIN): CellBoard {
  const entries = entriesOf(legend);
  return {
    schema: squareBoardSchema,
    view: ({ setup }, markers) => squareBoard(setup.map, entries, markers),
    distance: squareDistance,
    ...allRound(
      squareSight({ ...SIGHT_RULES, wallSymbols: wallsIn(legend), map: mapOf, closedDoors: () => [] }),
    ),
    ...cellRules(legend, ({ x, y }, isWall) =>
      EIGHT_WAYS.map((way) => ({ x: x + way.x, y: y + way.y })).filter(
        (next) => !isWall({ x, y: next.y }) && !isWall({ x: next.x, y }),
      ),
    ),
  };
}

/** Level, flat-topped hexes, from the rows in `state.setup.map`. The odd columns are half a hex lower. */
export function onHexes(legend: Legend = PLAIN): CellBoard {
  const entries = entriesOf(legend);
  const levelsOf = (rows: readonly string[]): string[] => rows.map((row) => '0'.repeat(row.length));
  return {
    schema: hexBoardSchema,
    view: ({ setup }, markers) => hexBoard(setup.map, levelsOf(setup.map), entries, markers),
    distance: hexDistance,
    ...allRound(hexSight({ ...SIGHT_RULES, wallSymbols: wallsIn(legend), map: mapOf })),
    ...cellRules(legend, hexesAround),
  };
}

/** The measured table in `state.setup.table`. Figures are cylinders of this width and height, in inches. */
export function onTable({ size = 1, height = 1.5 }: { size?: number; height?: number } = {}): TableTop {
  const scene: TableTop['scene'] = ({ setup, figures }) =>
    sceneOf(
      setup.table,
      figures.flatMap(({ id, position }) => (position ? bodyAt(id, position, size, height) : [])),
    );
  return {
    schema: tableBoardSchema,
    setupField: 'table',
    figureSize: size,
    scene,
    mover: (state, figure, budget) => ({
      scene: scene(state),
      body: bodyAt(figure.id, placeOf(figure), size, height),
      budget,
      gait: WALKING,
    }),
    view: ({ setup }, markers) => tableBoard(setup.table, markers),
    distance: rangeBetween,
    ...allRound(tableSight({ ...SIGHT_RULES, arc: () => 360, postHeight: height, scene })),
    problems(state) {
      const ofTable = problemsOfTable(state.setup.table, 'table');
      if (ofTable.length > 0) return ofTable;
      const whole = scene(state);
      return problemsOfPlaces(state, ({ id }, place) => {
        const fault = faultOfStanding(whole, bodyAt(id, place, size, height));
        return fault && describeFault(fault, namerOf(state));
      });
    },
  };
}
