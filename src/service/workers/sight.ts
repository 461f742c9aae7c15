import { advise, type Advice } from '../../kernel/advice';
import { onceEach } from '../../kernel/once-each';
import type { LineOfSight, Viewpoint } from '../../kernel/sight';
import { NO_REACH, type Reach } from '../../kernel/view';
import { drawBoard } from '../../picture';
import { sha256 } from '../../match/digest';
import type { Match } from '../../match/match';
import {
  figureNamed,
  lineBetween,
  spotOf,
  viewpointOf,
  visibilityOf,
  type Place,
  type Visibility,
} from '../../match/sight';
import type { TimedSet } from '../../storage/visibility-cache';

/** A viewpoint as a request gives it. */
export interface Look {
  readonly from: string;
  readonly facing?: number;
  /** What the request calls `from`. */
  readonly field?: string;
}

const COORDINATES = /^(-?\d+(?:\.\d+)?), ?(-?\d+(?:\.\d+)?)(?:, ?(\d+(?:\.\d+)?))?$/;

/** Reads a figure's id, or `x,y`. On a table the numbers may have decimals, and a third gives the height. */
function readPlace(text: string): Place {
  const [, x, y, z] = COORDINATES.exec(text) ?? [];
  if (x === undefined || y === undefined) return text;
  return { x: Number(x) + 0, y: Number(y) + 0, ...(z === undefined ? {} : { z: Number(z) }) };
}

function viewpointIn({ referee, state }: Match, { from, facing, field }: Look): Viewpoint {
  return viewpointOf(referee.ruleset, state, readPlace(from), facing, field);
}

export function lineOfSight(
  { referee, state }: Match,
  { from, to, facing }: Look & { to: string },
): LineOfSight {
  return lineBetween(referee.ruleset, state, readPlace(from), readPlace(to), facing);
}

const hashOfBoard = onceEach((board: object) => sha256(JSON.stringify(board)));

export function cacheKeyOf(match: Match, look: Look): string {
  const { ruleset } = match.referee;
  const from = viewpointIn(match, look);
  const { board, pieces } = ruleset.sight.dependsOn(match.state, from);
  const { x, y, z } = from.position;
  const all = JSON.stringify([hashOfBoard(board), x, y, z, from.facing, pieces]);
  return `${ruleset.id}:${ruleset.revision}:${sha256(all)}`;
}

export function visibleCells(match: Match, look: Look): TimedSet {
  const from = viewpointIn(match, look);
  const began = performance.now();
  const bits = match.referee.ruleset.sight.cells(match.state, from);
  return { bits, ms: performance.now() - began };
}

/** `bits` are the `visibleCells` of the same look, which may have come from the cache. */
export function visibility(match: Match, look: Look & { bits: Uint8Array }): Visibility {
  return visibilityOf(match.referee.ruleset, match.state, viewpointIn(match, look), look.bits);
}

export function reach(match: Match, id: string): Reach & { readonly figure: string } {
  const figure = figureNamed(match.state, id, 'figure');
  return { figure: id, ...(match.awaited ? match.referee.ruleset.reach(match.state, figure) : NO_REACH) };
}

export function advice(
  { referee, state }: Match,
  asked: { seat: string; figure: string; to: string },
): Advice {
  const figure = figureNamed(state, asked.figure, 'figure');
  const spot = spotOf(referee.ruleset, state, readPlace(asked.to), 'to');
  return advise(referee, state, asked.seat, figure, spot.figure ?? spot.position);
}

/** It never shows a secret choice. Where information is hidden, it shows the figures that its reader knows of. */
export function picture(match: Match, overlay: (Look & { bits: Uint8Array }) | null): string {
  const view = match.referee.ruleset.view(match.state, null);
  if (!overlay) return drawBoard(view);
  return drawBoard(view, { from: viewpointIn(match, overlay).position, ...visibility(match, overlay) });
}
