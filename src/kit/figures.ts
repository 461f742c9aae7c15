import { refuse, type Refusal } from '../kernel/refusal';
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
