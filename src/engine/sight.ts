import { excerpt } from '../kernel/problems';
import type { Ruleset } from '../kernel/ruleset';
import { at } from '../kernel/schema';
import { cellsOf, type LineOfSight, type Spot, type Viewpoint } from '../kernel/sight';
import { findFigure, type Figure, type State } from '../kernel/state';
import { badField } from '../records/failure';
import type { Place, Visibility } from './types';

export function figureNamed(state: State, id: string, field: string): Figure {
  const figure = findFigure(state, id);
  if (!figure) throw badField(`there is no figure "${excerpt(id)}" in this game`, field);
  return figure;
}

function spotOf({ sight }: Ruleset, state: State, place: Place, field: string): Spot {
  if (typeof place === 'string') {
    const figure = figureNamed(state, place, field);
    if (!figure.position) throw badField(`${figure.name} is not on the board`, field);
    return { position: figure.position, figure };
  }
  const { x, y } = place;
  const { columns, rows } = sight.grid(state);
  // Only a table, where any facing will do, has places between its cells.
  const exists = sight.facingStep === 1 || (Number.isInteger(x) && Number.isInteger(y));
  if (!(exists && x >= 0 && y >= 0 && x <= columns - 1 && y <= rows - 1)) {
    throw badField(`${at(place)} is not on the board`, field);
  }
  return { position: place, figure: null };
}

function viewpointOf(ruleset: Ruleset, state: State, from: Place, facing: number | undefined): Viewpoint {
  const spot = spotOf(ruleset, state, from, 'from');
  if (facing === undefined) return { ...spot, facing: spot.figure?.facing ?? null };
  const step = ruleset.sight.facingStep;
  if (!(facing >= 0 && facing < 360 && facing % step === 0)) {
    throw badField(`must be a multiple of ${step} from 0 to 359`, 'facing');
  }
  return { ...spot, facing };
}

export function lineOfSight(
  ruleset: Ruleset,
  state: State,
  from: Place,
  to: Place,
  facing?: number,
): LineOfSight {
  return ruleset.sight.line(
    state,
    viewpointOf(ruleset, state, from, facing),
    spotOf(ruleset, state, to, 'to'),
  );
}

export function visibility(ruleset: Ruleset, state: State, from: Place, facing?: number): Visibility {
  const { sight } = ruleset;
  const viewpoint = viewpointOf(ruleset, state, from, facing);
  const isSeen = (figure: Figure): boolean =>
    figure !== viewpoint.figure &&
    figure.position !== null &&
    sight.line(state, viewpoint, { position: figure.position, figure }).visible;
  return {
    cells: cellsOf(sight.cells(state, viewpoint), sight.grid(state)),
    figures: state.figures.filter(isSeen).map(({ id }) => id),
  };
}
