import {
  at,
  compassPoint,
  facingOf,
  figureAt,
  inWords,
  known,
  named,
  placeOf,
  refuse,
  squareAhead,
  turned,
  z,
  type Position,
  type Reach,
} from '../../sdk';
import { areAdjacent } from './adjacency';
import { inwardFacings, isSolid, whatIsAt } from './map';
import { isImmobile, type Figure, type State } from './state';
import { COST } from './tables';
import { checkAfford, figureAction, type Play, type Refusal } from './vocabulary';

const DIRECTIONS = ['LEFT', 'RIGHT'] as const;
type Direction = (typeof DIRECTIONS)[number];

const directionSchema = named(
  'DarkHorizonDirection',
  "To the figure's own left or right.",
  z.enum(DIRECTIONS),
);
const freeTurnSchema = directionSchema.optional().describe('A free 90° turn after the move.');

export function afterTurning(facing: number, direction: Direction | undefined): number {
  return direction === undefined ? facing : turned(facing, direction === 'LEFT' ? -90 : 90);
}

export function forwardOf(figure: Figure): Position {
  return squareAhead(placeOf(figure), facingOf(figure));
}

export function diagonalOf(figure: Figure, direction: Direction): Position {
  return squareAhead(placeOf(figure), facingOf(figure), direction === 'LEFT' ? -1 : 1);
}

export function entryOf(state: State, figure: Figure): Position {
  return known(state.setup.entries[figure.side], 'entry square');
}

function checkLegs(state: State, figure: Figure): Refusal | null {
  if (!isImmobile(state, figure)) return null;
  return refuse('dh.move.immobile', () => `${figure.name} has lost a leg, and cannot move.`);
}

function checkFree(state: State, figure: Figure, to: Position): Refusal | null {
  if (!isSolid(state, to.x, to.y) && !figureAt(state, to.x, to.y)) return null;
  return refuse('dh.move.blocked', () => `${figure.name} cannot move into ${whatIsAt(state, to)}.`);
}

function checkDiagonal(state: State, figure: Figure, to: Position): Refusal | null {
  const from = placeOf(figure);
  const one = { x: from.x, y: to.y };
  const other = { x: to.x, y: from.y };
  const corner = isSolid(state, one.x, one.y) ? one : isSolid(state, other.x, other.y) ? other : null;
  if (corner) {
    return refuse(
      'dh.move.corner',
      () => `${figure.name} cannot move diagonally past ${whatIsAt(state, corner)}.`,
    );
  }
  if (figureAt(state, one.x, one.y) && figureAt(state, other.x, other.y)) {
    return refuse(
      'dh.move.squeeze',
      () => `${figure.name} cannot squeeze between ${whatIsAt(state, one)} and ${whatIsAt(state, other)}.`,
    );
  }
  return null;
}

function checkEntry(state: State, figure: Figure): Refusal | null {
  if (figure.position !== null) return refuse('dh.enter', () => `${figure.name} is on the board already.`);
  // Only in fog is a figure still off the board after spending its point.
  if (figure.actionPointsLeft < COST.move)
    return refuse('dh.actionPoints', () => `${figure.name} has no AP left to enter with.`);
  const { x, y } = entryOf(state, figure);
  const inTheWay = figureAt(state, x, y);
  if (!inTheWay) return checkLegs(state, figure);
  return (
    checkLegs(state, figure) ??
    refuse('dh.enter', () => `${inTheWay.name} stands on the entry square, ${x},${y}.`)
  );
}

function moveTo(play: Play, figure: Figure, to: Position, facing: number): void {
  const { state } = play;
  const from = figure.position;
  play.emit({ type: 'figureMoved', figure: figure.id, to, facing, cost: COST.move });
  for (const { id, side, position } of state.figures) {
    if (side !== figure.side && areAdjacent(state, to, position) && !areAdjacent(state, from, position)) {
      play.emit({ type: 'becameAdjacent', figure: figure.id, enemy: id });
    }
  }
}

function withFreeTurns<const Type>(
  type: Type,
  figure: string,
): { type: Type; figure: string; turn?: Direction }[] {
  return [
    { type, figure },
    { type, figure, turn: 'LEFT' },
    { type, figure, turn: 'RIGHT' },
  ];
}

function andTurn(direction: Direction | undefined): string {
  return direction ? ` and turn ${inWords(direction)}` : '';
}

export const enter = figureAction({
  type: 'enter',
  description: "Comes onto the side's entry square, facing inwards. 1 AP.",
  fields: { turn: freeTurnSchema },
  able: checkEntry,
  options: (_, { id }) => withFreeTurns('enter', id),
  resolve(play, figure, { turn }) {
    const entry = entryOf(play.state, figure);
    const inwards = known(inwardFacings(play.state.setup.map, entry)[0], 'way in');
    moveTo(play, figure, entry, afterTurning(inwards, turn));
  },
  hint: (state, figure, { turn }) => ({
    cost: COST.move,
    text: `Enter${andTurn(turn)}`,
    position: entryOf(state, figure),
  }),
});

export const moveForward = figureAction({
  type: 'moveForward',
  description: 'Moves one square straight ahead. 1 AP.',
  fields: { turn: freeTurnSchema },
  able: (state, figure) =>
    checkAfford(figure, COST.move) ?? checkLegs(state, figure) ?? checkFree(state, figure, forwardOf(figure)),
  options: (_, { id }) => withFreeTurns('moveForward', id),
  resolve: (play, figure, { turn }) =>
    moveTo(play, figure, forwardOf(figure), afterTurning(facingOf(figure), turn)),
  hint: (_, figure, { turn }) => ({
    cost: COST.move,
    text: `Move forward${andTurn(turn)}`,
    position: forwardOf(figure),
  }),
});

export const moveDiagonal = figureAction({
  type: 'moveDiagonal',
  description: 'Moves one square to the front left or right, keeping its facing. 1 AP.',
  fields: { direction: directionSchema },
  able: (state, figure) => checkAfford(figure, COST.move) ?? checkLegs(state, figure),
  check(state, figure, { direction }) {
    const to = diagonalOf(figure, direction);
    return checkFree(state, figure, to) ?? checkDiagonal(state, figure, to);
  },
  options: (_, { id }) => DIRECTIONS.map((direction) => ({ type: 'moveDiagonal', figure: id, direction })),
  resolve: (play, figure, { direction }) =>
    moveTo(play, figure, diagonalOf(figure, direction), facingOf(figure)),
  hint: (_, figure, { direction }) => ({
    cost: COST.move,
    text: `Move diagonally to ${at(diagonalOf(figure, direction))}`,
    position: diagonalOf(figure, direction),
  }),
});

export const turn = figureAction({
  type: 'turn',
  description: 'Turns 90° on the spot. ½ AP.',
  fields: { direction: directionSchema },
  able: (_, figure) => checkAfford(figure, COST.turn),
  options: (_, { id }) => DIRECTIONS.map((direction) => ({ type: 'turn', figure: id, direction })),
  resolve(play, figure, { direction }) {
    const facing = afterTurning(facingOf(figure), direction);
    play.emit({ type: 'figureTurned', figure: figure.id, facing, cost: COST.turn });
  },
  cost: COST.turn,
  hint: (_, figure, { direction }) =>
    `Turn ${inWords(direction)}, to face ${compassPoint(afterTurning(facingOf(figure), direction))}`,
});

/** A move takes the whole point, so a figure reaches one square at most. */
export function reach(state: State, figure: Figure): Reach {
  const squares: Position[] = [];
  if (figure.ready && !enter.able?.(state, figure)) squares.push(entryOf(state, figure));
  if (!moveForward.able?.(state, figure)) squares.push(forwardOf(figure));
  if (!moveDiagonal.able?.(state, figure)) {
    const open = moveDiagonal
      .options(state, figure)
      .filter((move) => !moveDiagonal.check?.(state, figure, move));
    squares.push(...open.map(({ direction }) => diagonalOf(figure, direction)));
  }
  return { cells: squares.map((square) => ({ ...square, cost: COST.move })), areas: [] };
}
