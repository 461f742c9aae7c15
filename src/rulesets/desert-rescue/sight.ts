import {
  at,
  hexDistance,
  HexLine,
  namerOf,
  NO_CELL,
  placeOf,
  visibleHexes,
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

export function levelOf({ terrain }: Ground, { position, figure }: End): number {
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

/** The levels of a line's two ends. */
interface Levels {
  readonly from: number;
  readonly to: number;
}

function judge({ from, to }: Levels, { step, length }: HexLine, level: number, holdsFigure: boolean): number {
  const near = from > to ? 2 * step <= length : 2 * step >= length;
  return judgeHex(Math.min(from, to), Math.max(from, to), level, holdsFigure, near);
}

function isWall({ to }: Levels, { step, length }: HexLine, level: number): boolean {
  return step === length - 1 && level > to;
}

function harshness({ terrain, occupied }: Ground, ends: Levels, part: HexLine, cell: number): number {
  const level = terrain.level(cell);
  return 2 * judge(ends, part, level, occupied[cell] === 1) + Number(isWall(ends, part, level));
}

/** Without a `note` it gives up at the first hex that blocks. */
export function trace(ground: Ground, from: End, to: End, note?: Note): Line {
  const { terrain, occupied } = ground;
  const ends = { from: levelOf(ground, from), to: levelOf(ground, to) };
  const low = Math.min(ends.from, ends.to);
  const part = new HexLine(terrain.grid, from.position, to.position);
  const line = { visible: true, range: part.length, trench: false };
  while (part.next()) {
    const { cell: one, twin } = part;
    // An empty hex no higher than both ends is clear, and so is the side off the board along its edge.
    if ((terrain.level(one) <= low && occupied[one] !== 1) || (part.alongSide && twin === NO_CELL)) continue;
    const isKinder =
      twin !== NO_CELL && harshness(ground, ends, part, twin) < harshness(ground, ends, part, one);
    const cell = isKinder ? twin : one;
    const verdict = judge(ends, part, terrain.level(cell), occupied[cell] === 1);
    const wall = isWall(ends, part, terrain.level(cell));
    if (verdict === BLOCKED) line.visible = false;
    if (verdict === DOUBLE) line.range++;
    if (wall) line.trench = true;
    if (note) {
      const named =
        verdict === BLOCKED && twin !== NO_CELL ? [twin, one] : verdict !== CLEAR || wall ? [cell] : [];
      for (const each of named)
        note(each, verdict === BLOCKED, judge(ends, part, terrain.level(each), false) !== verdict);
    } else if (!line.visible) break;
  }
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
    const { terrain, occupied } = ground;
    const eye = levelOf(ground, from);
    // A hex's kind is twice its level, and one more with a figure.
    const kinds = occupied.slice();
    for (let cell = 0; cell < kinds.length; cell++)
      kinds[cell] = 2 * terrain.level(cell) + (kinds[cell] ?? 0);
    return visibleHexes(terrain.grid, from.position, kinds, (kind, endKind, half) => {
      const end = endKind >> 1;
      const near = eye > end ? half <= 0 : half >= 0;
      return judgeHex(Math.min(eye, end), Math.max(eye, end), kind >> 1, kind % 2 === 1, near) === BLOCKED;
    });
  },
  dependsOn(state, from) {
    const hexes = state.figures.flatMap(({ position }) => (position ? at(position) : []));
    return {
      board: state.setup.board,
      pieces: `${levelOf(groundOf(state), from)} ${hexes.sort().join(' ')}`,
    };
  },
};
