import { at, refuse, samePlace, type Position, type Walk } from '../../sdk';
import { operateDoor } from './doors';
import { doorAt } from './map';
import { diagonalOf, entryOf, enter, forwardOf, moveDiagonal, moveForward } from './movement';
import type { Figure, State } from './state';
import { COST } from './tables';
import type { Refusal } from './vocabulary';

type Step = ReturnType<(typeof enter | typeof moveForward | typeof moveDiagonal)['options']>[number];

/** A move takes the whole point, so a route has one step. */
export function route(state: State, figure: Figure, to: Position): Walk<Step> | Refusal {
  const { id, name } = figure;
  const by = (action: Step): Walk<Step> => ({ steps: [{ action, to }], cost: COST.move });
  if (figure.position === null) {
    const entry = entryOf(state, figure);
    if (!samePlace(to, entry)) return refuse('dh.enter', () => `${name} can enter only at ${at(entry)}.`);
    return enter.able?.(state, figure) ?? by({ type: 'enter', figure: id });
  }
  const shut = doorAt(state, to.x, to.y)?.open === false;
  const unopened = shut && operateDoor.check?.(state, figure, { type: 'operateDoor', figure: id, door: to });
  if (unopened) return unopened;
  if (samePlace(to, forwardOf(figure)))
    return moveForward.able?.(state, figure) ?? by({ type: 'moveForward', figure: id });
  const diagonal = moveDiagonal
    .options(state, figure)
    .find(({ direction }) => samePlace(to, diagonalOf(figure, direction)));
  if (diagonal)
    return (
      moveDiagonal.able?.(state, figure) ?? moveDiagonal.check?.(state, figure, diagonal) ?? by(diagonal)
    );
  return refuse(
    'dh.actionPoints',
    () => `${name} can move one square in an impulse, and ${at(to)} is not among its front three.`,
  );
}
