import { excerpt, suggestion } from '../kernel/problems';
import { known, type Position } from '../kernel/schema';
import { cellsOf, type LineOfSight, type Spot, type Viewpoint } from '../kernel/sight';
import { findFigure, type Figure } from '../kernel/state';
import { NO_REACH, type Reach } from '../kernel/view';
import { drawBoard } from '../picture';
import { sha256 } from '../records/digest';
import { badField } from '../records/failure';
import type { Match } from '../records/match';
import type { Service } from './service';

export interface Visibility {
  readonly cells: readonly Position[];
  readonly figures: readonly string[];
}

const COORDINATES = /^(-?\d+(?:\.\d+)?), ?(-?\d+(?:\.\d+)?)(?:, ?(\d+(?:\.\d+)?))?$/;

function figureNamed({ state }: Match, id: string, field: string): Figure {
  const figure = findFigure(state, id);
  if (figure) return figure;
  throw badField(
    `there is no figure "${excerpt(id)}"${suggestion(
      id,
      state.figures.map((each) => each.id),
    )}`,
    field,
  );
}

/** Reads a figure's id, or `x,y`. On a table the numbers may have decimals, and a third gives the height. */
function spotOf(match: Match, text: string, field: string): Spot {
  const [, x, y, z] = COORDINATES.exec(text) ?? [];
  if (x === undefined || y === undefined) {
    const figure = figureNamed(match, text, field);
    if (figure.position === null) throw badField(`${figure.name} is not on the board`, field);
    return { figure, position: figure.position };
  }
  const position = { x: Number(x) + 0, y: Number(y) + 0, ...(z === undefined ? {} : { z: Number(z) }) };
  const { kind, width, height } = match.referee.ruleset.view(match.state, null).board;
  const measured = kind === 'TABLE';
  if (!measured && !/^-?\d+, ?-?\d+$/.test(text))
    throw badField('must be two whole numbers on this board', field);
  const margin = measured ? 0 : 1;
  if (
    position.x < 0 ||
    position.y < 0 ||
    position.x > width - margin ||
    position.y > height - margin ||
    (position.z ?? 0) > 256
  ) {
    throw badField(`${text} is off the ${width} by ${height} board`, field);
  }
  return { figure: null, position };
}

/** A facing that is given with a figure asks what it would see if it turned. */
function viewpointOf(match: Match, from: string, facing: number | undefined, field = 'from'): Viewpoint {
  const { facingStep } = match.referee.ruleset.sight;
  if (facing !== undefined && facing % facingStep !== 0)
    throw badField(`must be a multiple of ${facingStep}`, 'facing');
  const spot = spotOf(match, from, field);
  return { ...spot, facing: facing ?? spot.figure?.facing ?? null };
}

export function lineOfSight(match: Match, from: string, to: string, facing?: number): LineOfSight {
  return match.referee.ruleset.sight.line(
    match.state,
    viewpointOf(match, from, facing),
    spotOf(match, to, 'to'),
  );
}

const boardHashes = new WeakMap<object, string>();

function cacheKeyOf({ referee: { ruleset }, state }: Match, from: Viewpoint): string {
  const { board, pieces } = ruleset.sight.dependsOn(state, from);
  if (!boardHashes.has(board)) boardHashes.set(board, sha256(JSON.stringify(board)));
  const { x, y, z } = from.position;
  const all = JSON.stringify([known(boardHashes.get(board), 'hash'), x, y, z, from.facing, pieces]);
  return `${ruleset.id}:${ruleset.revision}:${sha256(all)}`;
}

async function visibleFrom(service: Service, match: Match, from: Viewpoint): Promise<Visibility> {
  const { state } = match;
  const { sight } = match.referee.ruleset;
  const grid = sight.grid(state);
  const bytes = Math.ceil((grid.columns * grid.rows) / 8);
  const bits = await service.visibility.get(cacheKeyOf(match, from), bytes, () => sight.cells(state, from));
  const isSeen = (figure: Figure): boolean => {
    const { position } = figure;
    const atViewpoint =
      position?.x === from.position.x && position.y === from.position.y && position.z === from.position.z;
    return position !== null && !atViewpoint && sight.line(state, from, { position, figure }).visible;
  };
  return { cells: cellsOf(bits, grid), figures: state.figures.filter(isSeen).map(({ id }) => id) };
}

export function visibility(
  service: Service,
  match: Match,
  from: string,
  facing?: number,
): Promise<Visibility> {
  return visibleFrom(service, match, viewpointOf(match, from, facing));
}

export function reach(match: Match, id: string): Reach & { readonly figure: string } {
  const figure = figureNamed(match, id, 'figure');
  return { figure: id, ...(match.awaited ? match.referee.ruleset.reach(match.state, figure) : NO_REACH) };
}

/** Always as a stranger sees it, so a picture can be passed round. */
export async function boardSvg(service: Service, match: Match, overlay?: string): Promise<string> {
  const view = match.referee.ruleset.view(match.state, null);
  if (overlay === undefined) return drawBoard(view);
  const from = viewpointOf(match, overlay, undefined, 'visibleFrom');
  return drawBoard(view, { from: from.position, ...(await visibleFrom(service, match, from)) });
}
