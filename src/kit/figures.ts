import { isInFrontThree } from '../boards/square/geometry';
import { refuse, type Refusal } from '../kernel/refusal';
import type { Awaited } from '../kernel/ruleset';
import type { Position } from '../kernel/schema';
import { findFigure, type Figure, type FigureStatus } from '../kernel/state';

interface Crowd<F> {
  readonly figures: readonly F[];
}

/** The sides, in the order of their first figures. */
export function sidesOf({ figures }: Crowd<Figure>): string[] {
  return [...new Set(figures.map(({ side }) => side))];
}

/** A side's figures that are not removed. */
export function survivorsOf<F extends Figure>({ figures }: Crowd<F>, side: string): F[] {
  return figures.filter((figure) => figure.side === side && figure.status !== 'REMOVED');
}

/** The figures of other sides that are on the board. */
export function enemiesOf<F extends Figure>({ figures }: Crowd<F>, { side }: Figure): F[] {
  return figures.filter((other) => other.side !== side && other.position !== null);
}

/** Refuses a target that is not a figure of another side on the board. */
export function checkEnemy<Rule extends string>(
  state: Crowd<Figure>,
  attacker: Pick<Figure, 'side'>,
  target: string,
  rule: Rule,
): Refusal<Rule> | null {
  const figure = findFigure(state, target);
  if (!figure) return refuse(rule, () => `There is no figure "${target}" in this game.`);
  if (figure.side === attacker.side) return refuse(rule, () => `${figure.name} is not an enemy.`);
  if (figure.position) return null;
  return refuse(
    rule,
    () => `${figure.name} is ${figure.status === 'REMOVED' ? 'out of play' : 'not on the board'}.`,
  );
}

/** Puts a figure on the board, in an event's `evolve`. It keeps the position that it is given. */
export function placeFigure<P extends Position>(
  figure: { status: FigureStatus; position: P | null; facing: number | null },
  position: P,
  facing: number | null,
): void {
  figure.status = 'ACTIVE';
  figure.position = position;
  figure.facing = facing;
}

/** Takes a figure out of play, in an event's `evolve`. */
export function removeFigure(figure: {
  status: FigureStatus;
  position: Position | null;
  facing: number | null;
}): void {
  figure.status = 'REMOVED';
  figure.position = null;
  figure.facing = null;
}

/** For `awaited`: a decision that is this figure's alone, and so its side's. */
export function ofFigure<Decision extends string>(
  decision: Decision,
  { id, side }: Figure,
): Awaited<Decision> {
  return { seat: side, decision, figure: id };
}

/** For `awaited`: a decision in which the seat picks the figure. */
export function ofSeat<Decision extends string>(decision: Decision, seat: string): Awaited<Decision> {
  return { seat, decision, figure: null };
}

/** Whether one figure stands on the three squares in front of another. */
export function hasInFrontThree({ position, facing }: Figure, other: Figure): boolean {
  return (
    position !== null &&
    facing !== null &&
    other.position !== null &&
    isInFrontThree(position, facing, other.position)
  );
}
