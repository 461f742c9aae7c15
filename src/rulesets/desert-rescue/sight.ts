import {
  at,
  emptyBitset,
  hexDistance,
  namerOf,
  NO_CELL,
  placeOf,
  setBit,
  walkLine,
  type Blocker,
  type LineOfSight,
  type Position,
  type Sight,
  type Spot,
} from '../../sdk';
import type { Figure, State } from './state';
import { APC } from './tables';
import { bareGround, figuresAt, groundOf, terrainOf, type Ground } from './terrain';

const CLEAR = 0;
const DOUBLE = 1;
const BLOCKED = 2;

/** The sheet's three cases, for one hex between figures at levels `low` and `high`. */
function judgeHex(low: number, high: number, level: number, holdsFigure: boolean, near: boolean): number {
  const doubleIfNear = near ? DOUBLE : BLOCKED;
  if (high === low) {
    if (level >= low + 2 || (holdsFigure && level >= low)) return BLOCKED;
    return level === low + 1 || (holdsFigure && level === low - 1) ? DOUBLE : CLEAR;
  }
  if (high === low + 1) {
    if (level > low + 2 || (holdsFigure && level >= low)) return BLOCKED;
    return level === low + 2 ? doubleIfNear : CLEAR;
  }
  if (level > high || (holdsFigure && level === high)) return BLOCKED;
  return level >= low + 2 || (holdsFigure && level >= low) ? doubleIfNear : CLEAR;
}

export type End = Spot<Figure>;

export function endOf(figure: Figure): End {
  return { position: placeOf(figure), figure };
}

export function bareHex(position: Position): End {
  return { position, figure: null };
}

function levelOf({ terrain }: Ground, { position, figure }: End): number {
  return terrain.levelAt(position) + (figure?.role === 'APC' ? APC.height : 0);
}

export interface Line {
  readonly visible: boolean;
  /** The effective range. */
  readonly range: number;
  /** Whether the far end is behind a trench wall. */
  readonly trench: boolean;
}

/** The line to a hex that a gun could hit were no figure in the way, and null for any other hex. */
export type FieldOfFire = (hex: Position) => Line | null;

/** Hears of each hex that blocks a line, counts double or is a trench wall. */
type Note = (cell: number, blocks: boolean, byFigure: boolean) => void;

/** Without a `note` it gives up at the first hex that blocks. */
export function trace(ground: Ground, from: End, to: End, note?: Note): Line {
  const { terrain, occupied } = ground;
  const distance = hexDistance(from.position, to.position);
  const fromLevel = levelOf(ground, from);
  const toLevel = levelOf(ground, to);
  const low = Math.min(fromLevel, toLevel);
  const high = Math.max(fromLevel, toLevel);
  const line = { visible: true, range: distance, trench: false };

  const judge = (cell: number, step: number, holdsFigure = occupied[cell] === 1): number => {
    const near = fromLevel > toLevel ? 2 * step <= distance : 2 * step >= distance;
    return judgeHex(low, high, terrain.level(cell), holdsFigure, near);
  };
  const isWall = (cell: number, step: number): boolean =>
    step === distance - 1 && terrain.level(cell) > toLevel;
  const harshness = (cell: number, step: number): number =>
    2 * judge(cell, step) + Number(isWall(cell, step));

  walkLine(terrain.grid, from.position, to.position, (one, twin, step, alongSide) => {
    // Along the board's edge the kinder side is the one off the board, which is clear.
    if (alongSide && twin === NO_CELL) return true;
    const cell = twin !== NO_CELL && harshness(twin, step) < harshness(one, step) ? twin : one;
    const verdict = judge(cell, step);
    const wall = isWall(cell, step);
    if (verdict === BLOCKED) line.visible = false;
    if (verdict === DOUBLE) line.range++;
    if (wall) line.trench = true;
    if (!note) return line.visible;
    const named =
      verdict === BLOCKED && twin !== NO_CELL ? [twin, one] : verdict !== CLEAR || wall ? [cell] : [];
    for (const each of named) note(each, verdict === BLOCKED, judge(each, step, false) !== verdict);
    return true;
  });
  return line;
}

/** `greatest` is the greatest effective range that the gun could hit at. */
export function fieldFrom(state: State, gun: Figure, greatest: number): FieldOfFire {
  const [ground, from] = [bareGround(state), endOf(gun)];
  return (hex) => {
    if (hexDistance(from.position, hex) > greatest) return null;
    const line = trace(ground, from, bareHex(hex));
    return line.visible && line.range <= greatest ? line : null;
  };
}

/** For fire that gets there whether or not the line is clear, as a stray shell does. */
export function isBehindWall(ground: Ground, from: End, to: End): boolean {
  return trace(ground, from, to, () => undefined).trench;
}

/** A line with its reasons: what blocks it or, if nothing does, what lengthens it or shelters its end. */
function explain(state: State, ground: Ground, from: End, to: End): LineOfSight {
  const blocking: Blocker[] = [];
  const obscuring: Blocker[] = [];
  const { visible, range } = trace(ground, from, to, (cell, blocks, byFigure) => {
    const position = ground.terrain.grid.hexAt(cell);
    const figure = byFigure ? (figuresAt(state, position)[0]?.id ?? null) : null;
    (blocks ? blocking : obscuring).push({ position, kind: byFigure ? 'FIGURE' : 'TERRAIN', figure });
  });
  return visible
    ? { visible, rule: null, range, obscured: obscuring.length > 0, blockers: obscuring }
    : { visible, rule: 'dr.los', range, obscured: false, blockers: blocking };
}

/** The nearest things that block a line, in words. */
export function whatBlocks(state: State, ground: Ground, from: End, to: End): string {
  const words = explain(state, ground, from, to)
    .blockers.slice(0, 2)
    .map(({ position, figure }) => {
      const what =
        figure === null ? `the level ${ground.terrain.levelAt(position)} hex` : namerOf(state)(figure);
      return `${what} at ${at(position)}`;
    });
  return words.join(' and ');
}

/** Everyone sees all round, so a facing changes nothing. */
export const sight: Sight<State> = {
  facingStep: 60,
  grid(state) {
    const { width, height } = terrainOf(state).grid;
    return { columns: width, rows: height };
  },
  line: (state, from, to) => explain(state, groundOf(state), from, to),
  cells(state, from) {
    const ground = groundOf(state);
    const { grid } = ground.terrain;
    const own = grid.cellAt(from.position);
    const seen = emptyBitset(sight.grid(state));
    for (let cell = 0; cell < grid.size; cell++) {
      if (cell !== own && trace(ground, from, bareHex(grid.hexAt(cell))).visible) setBit(seen, cell);
    }
    return seen;
  },
  dependsOn(state, from) {
    const hexes = state.figures.flatMap(({ position }) => (position ? at(position) : []));
    return {
      board: state.setup.board,
      pieces: `${levelOf(groundOf(state), from)} ${hexes.sort().join(' ')}`,
    };
  },
};
