import { hasInFrontThree, squareDistance, type Position } from '../../sdk';
import { isSolid } from './map';
import type { Figure, State } from './state';

// The view shows who is engaged, in stored games too. So a new reading of these rules needs a switch in the set-up.

export function areAdjacent(state: State, a: Position | null, b: Position | null): boolean {
  if (a === null || b === null || squareDistance(a, b) !== 1) return false;
  const diagonal = a.x !== b.x && a.y !== b.y;
  return !(diagonal && state.setup.cornersPart && isSolid(state, a.x, b.y) && isSolid(state, b.x, a.y));
}

export function areEngaged(state: State, a: Figure, b: Figure): boolean {
  return (
    a.side !== b.side &&
    areAdjacent(state, a.position, b.position) &&
    hasInFrontThree(a, b) &&
    hasInFrontThree(b, a)
  );
}

export function engagedWith(state: State, figure: Figure): Figure[] {
  return state.figures.filter((other) => areEngaged(state, figure, other));
}

export function areNewlyAdjacent(state: State, a: Figure, b: Figure): boolean {
  return state.newlyAdjacent.some(
    ({ mover, enemy }) => (mover === a.id && enemy === b.id) || (mover === b.id && enemy === a.id),
  );
}
