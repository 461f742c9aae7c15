import { excerpt, suggestion } from '../kernel/problems';
import type { Ruleset } from '../kernel/ruleset';
import { at, LIMITS, samePlace, type Position } from '../kernel/schema';
import { cellsOf, type LineOfSight, type Spot, type Viewpoint } from '../kernel/sight';
import { findFigure, type Figure, type State } from '../kernel/state';
import { badField } from './failure';

/** A figure's id, or a position. */
export type Place = string | Position;

export interface Visibility {
  /** Every other cell in sight. On a table, the points of a 1" grid. */
  readonly cells: readonly Position[];
  /** The ids of the other figures in sight. */
  readonly figures: readonly string[];
}

/** A hidden figure has no position, and must not be answered for as if it were in reserve. */
export function figureNamed(state: State, id: string, field: string): Figure {
  const figure = findFigure(state, id);
  if (figure?.status === 'HIDDEN') throw badField(`${figure.name} is not in sight`, field);
  if (figure) return figure;
  const ids = state.figures.map((each) => each.id);
  throw badField(`there is no figure "${excerpt(id)}"${suggestion(id, ids)}`, field);
}

function checkPosition(ruleset: Ruleset, state: State, position: Position, field: string): void {
  const { x, y, z } = position;
  // Only a table, where any facing will do, has heights, and places between its cells.
  const measured = ruleset.sight.facingStep === 1;
  if (!measured && !(Number.isInteger(x) && Number.isInteger(y) && z === undefined))
    throw badField('must be two whole numbers on this board', field);
  if (z !== undefined && !(z >= 0 && z <= LIMITS.boardSide))
    throw badField(`must have a height from 0 to ${LIMITS.boardSide}`, field);
  const isWithin = (right: number, bottom: number): boolean => x >= 0 && y >= 0 && x <= right && y <= bottom;
  const { columns, rows } = ruleset.sight.grid(state);
  if (isWithin(columns - 1, rows - 1)) return;
  // A table may reach past its last cell. Only the view, which is dear to make, says how far.
  const { width, height } = ruleset.view(state, null).board;
  if (!(measured && isWithin(width, height)))
    throw badField(`${at(position)} is off the ${width} by ${height} board`, field);
}

export function spotOf(ruleset: Ruleset, state: State, place: Place, field: string): Spot {
  if (typeof place !== 'string') {
    checkPosition(ruleset, state, place, field);
    return { position: place, figure: null };
  }
  const figure = figureNamed(state, place, field);
  if (!figure.position) throw badField(`${figure.name} is not on the board`, field);
  return { position: figure.position, figure };
}

/** A facing that is given with a figure asks what it would see if it turned. */
export function viewpointOf(
  ruleset: Ruleset,
  state: State,
  from: Place,
  facing: number | undefined,
  field = 'from',
): Viewpoint {
  const step = ruleset.sight.facingStep;
  if (facing !== undefined && !(facing >= 0 && facing < 360 && facing % step === 0))
    throw badField(`must be a multiple of ${step} from 0 to 359`, 'facing');
  const spot = spotOf(ruleset, state, from, field);
  return { ...spot, facing: facing ?? spot.figure?.facing ?? null };
}

export function lineBetween(
  ruleset: Ruleset,
  state: State,
  from: Place,
  to: Place,
  facing?: number,
): LineOfSight {
  const viewpoint = viewpointOf(ruleset, state, from, facing);
  return ruleset.sight.line(state, viewpoint, spotOf(ruleset, state, to, 'to'));
}

/** `bits` are the viewpoint's cells, which the caller may have cached. */
export function visibilityOf(
  { sight }: Ruleset,
  state: State,
  from: Viewpoint,
  bits: Uint8Array = sight.cells(state, from),
): Visibility {
  const isSeen = (figure: Figure): boolean => {
    const { position } = figure;
    if (position === null) return false;
    const isViewer = from.figure
      ? figure === from.figure
      : samePlace(position, from.position) && position.z === from.position.z;
    return !isViewer && sight.line(state, from, { position, figure }).visible;
  };
  return {
    cells: cellsOf(bits, sight.grid(state)),
    figures: state.figures.filter(isSeen).map(({ id }) => id),
  };
}
