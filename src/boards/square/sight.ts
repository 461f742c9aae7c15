import { onceEach } from '../../kernel/once-each';
import { at, type Position } from '../../kernel/schema';
import type { Blocker, LineOfSight, Sight } from '../../kernel/sight';
import type { Figure, State } from '../../kernel/state';
import { cellsShowing, type CellMap } from '../cells';
import { isInFront, rangeBetween } from './geometry';
import { isLineClear } from './line';
import { visibleSquares, type Obstacles } from './visibility';

/** What a game on squares tells the board about sight. Figures always block it. */
export interface SquareSightRules<S extends State> {
  /** The rules that hide a square outside the half plane ahead, and one behind an obstacle. */
  readonly arcRule: string;
  readonly blockedRule: string;
  readonly wallSymbols: string;
  map(state: S): CellMap;
  closedDoors(state: S): readonly Position[];
  /** For a game with cover: the squares that give it on a clear line, and what it adds to the range. */
  readonly cover?: {
    squares(state: S, from: Position, to: Position): readonly Position[];
    readonly extraRange: number;
  };
}

export function figureAt<F extends Figure>(
  state: { figures: readonly F[] },
  x: number,
  y: number,
): F | undefined {
  for (const figure of state.figures) {
    const { position } = figure;
    if (position !== null && position.x === x && position.y === y) return figure;
  }
  return undefined;
}

/** With no more figures than this, picking some out costs more than it saves. */
const FEW_FIGURES = 12;

/** Leaves out the figures that a line comes nowhere near, so that `figureAt` stays quick along it in a crowd. */
export function figuresAlong<F extends Figure>(
  state: { figures: readonly F[] },
  from: Position,
  to: Position,
): { figures: readonly F[] } {
  if (state.figures.length <= FEW_FIGURES) return state;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const touching = Math.abs(dx) + Math.abs(dy);
  const figures = state.figures.filter(
    ({ position }) =>
      position !== null && 2 * Math.abs((position.x - from.x) * dy - (position.y - from.y) * dx) <= touching,
  );
  return { figures };
}

/** Sight by the half plane ahead and the line test. */
export function squareSight<S extends State>(rules: SquareSightRules<S>): Sight<S> {
  const wallsOf = onceEach((map: CellMap): Uint8Array => {
    const walls = new Uint8Array(map.width * map.height);
    for (const { x, y } of cellsShowing(map, rules.wallSymbols)) walls[y * map.width + x] = 1;
    return walls;
  });

  function piecesOf(state: S): Position[] {
    return [
      ...rules.closedDoors(state),
      ...state.figures.map(({ position }) => position).filter((position) => position !== null),
    ];
  }

  function obstaclesOf(state: S): Obstacles {
    const map = rules.map(state);
    const grid = wallsOf(map).slice();
    for (const { x, y } of piecesOf(state)) grid[y * map.width + x] = 1;
    return { width: map.width, height: map.height, grid };
  }

  function blockerAt(state: S, position: Position): Blocker {
    const map = rules.map(state);
    const figure = figureAt(state, position.x, position.y);
    if (figure) return { position, kind: 'FIGURE', figure: figure.id };
    return {
      position,
      kind: wallsOf(map)[position.y * map.width + position.x] ? 'WALL' : 'DOOR',
      figure: null,
    };
  }

  return {
    facingStep: 90,
    grid: (state) => ({ columns: rules.map(state).width, rows: rules.map(state).height }),
    line(state, from, to): LineOfSight {
      const range = rangeBetween(from.position, to.position);
      if (!isInFront(from.position, from.facing, to.position)) {
        return { visible: false, rule: rules.arcRule, range, obscured: false, blockers: [] };
      }
      const { grid, width } = obstaclesOf(state);
      const squares: Position[] = [];
      const visible = isLineClear(from.position, to.position, (x, y) => grid[y * width + x] === 1, squares);
      const cover = visible ? (rules.cover?.squares(state, from.position, to.position) ?? []) : [];
      if (rules.cover && cover.length > 0) {
        const blockers = cover.map((position) => ({ position, kind: 'LOW_OBSTACLE', figure: null }));
        return { visible, rule: null, range: range + rules.cover.extraRange, obscured: true, blockers };
      }
      const blockers = squares.map((square) => blockerAt(state, square));
      return { visible, rule: visible ? null : rules.blockedRule, range, obscured: false, blockers };
    },
    cells: (state, from) => visibleSquares(obstaclesOf(state), from.position, from.facing),
    dependsOn: (state) => ({ board: rules.map(state), pieces: piecesOf(state).map(at).sort().join(' ') }),
  };
}

/** The nearest blockers of a line in words, such as "the wall at 3,2". */
export function describeBlockers({ blockers }: LineOfSight, name: (id: string) => string): string {
  const words = blockers
    .slice(0, 2)
    .map(
      ({ position, kind, figure }) =>
        `${figure === null ? `the ${kind.toLowerCase()}` : name(figure)} at ${at(position)}`,
    );
  return words.join(' and ');
}
