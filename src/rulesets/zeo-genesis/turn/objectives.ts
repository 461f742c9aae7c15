import { figureOf, rangeBetween, type Base, type Position } from '../../../sdk';
import { bodyOf } from '../battlefield';
import { enemiesOf, type Figure, type Objective, type State } from '../state';

/** An objective is measured from the edge of its site, or of the structure on it. */
export function siteOf(state: State, { position, structure }: Objective): Base & { readonly radius: number } {
  return structure === null
    ? { x: position.x, y: position.y, z: position.z, radius: state.setup.options.siteWidth / 2 }
    : bodyOf(state, figureOf(state, structure));
}

/** The inches by which a figure at a point is too far from an objective to secure it. */
export function shortOf(state: State, figure: Figure, at: Position, objective: Objective): number {
  const range = rangeBetween(bodyOf(state, figure, at), siteOf(state, objective));
  return Math.max(0, range - state.setup.options.secureWithin);
}

export function isContested(state: State, figure: Figure, objective: Objective): boolean {
  const site = siteOf(state, objective);
  return enemiesOf(state, figure).some(
    (enemy) => rangeBetween(bodyOf(state, enemy), site) <= state.setup.options.contestWithin,
  );
}

/** The objectives that a figure would secure by ending its activation at a point. */
export function securedFrom(state: State, figure: Figure, at: Position): Objective[] {
  return state.objectives.filter(
    (objective) =>
      objective.securedBy !== figure.side &&
      shortOf(state, figure, at, objective) === 0 &&
      !isContested(state, figure, objective),
  );
}
