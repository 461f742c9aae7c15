import { known } from '../kernel/schema';
import type { LineOfSight, Viewpoint } from '../kernel/sight';
import { NO_REACH, type Reach } from '../kernel/view';
import { drawBoard } from '../picture';
import { sha256 } from '../records/digest';
import type { Match } from '../records/match';
import {
  figureNamed,
  lineBetween,
  viewpointOf,
  visibilityOf,
  type Place,
  type Visibility,
} from '../records/sight';
import type { Service } from './service';

const COORDINATES = /^(-?\d+(?:\.\d+)?), ?(-?\d+(?:\.\d+)?)(?:, ?(\d+(?:\.\d+)?))?$/;

/** Reads a figure's id, or `x,y`. On a table the numbers may have decimals, and a third gives the height. */
function readPlace(text: string): Place {
  const [, x, y, z] = COORDINATES.exec(text) ?? [];
  if (x === undefined || y === undefined) return text;
  return { x: Number(x) + 0, y: Number(y) + 0, ...(z === undefined ? {} : { z: Number(z) }) };
}

export function lineOfSight(
  { referee, state }: Match,
  from: string,
  to: string,
  facing?: number,
): LineOfSight {
  return lineBetween(referee.ruleset, state, readPlace(from), readPlace(to), facing);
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
  return visibilityOf(match.referee.ruleset, state, from, bits);
}

export function visibility(
  service: Service,
  match: Match,
  from: string,
  facing?: number,
): Promise<Visibility> {
  return visibleFrom(
    service,
    match,
    viewpointOf(match.referee.ruleset, match.state, readPlace(from), facing),
  );
}

export function reach(match: Match, id: string): Reach & { readonly figure: string } {
  const figure = figureNamed(match.state, id, 'figure');
  return { figure: id, ...(match.awaited ? match.referee.ruleset.reach(match.state, figure) : NO_REACH) };
}

/** Always as a stranger sees it, so a picture can be passed round. */
export async function boardSvg(service: Service, match: Match, overlay?: string): Promise<string> {
  const view = match.referee.ruleset.view(match.state, null);
  if (overlay === undefined) return drawBoard(view);
  const from = viewpointOf(match.referee.ruleset, match.state, readPlace(overlay), undefined, 'visibleFrom');
  return drawBoard(view, { from: from.position, ...(await visibleFrom(service, match, from)) });
}
