import { cellMap, cellsShowing } from '../boards/cells';
import { squareBoardSchema } from '../boards/square/view';
import type { Position } from '../kernel/schema';
import type { StateView } from '../kernel/view';
import { pair, tag, type Markup } from './svg';

/** What can be seen from a place. */
export interface Overlay {
  readonly from: Position;
  readonly cells: readonly Position[];
  readonly figures: readonly string[];
}

const FILLS: Readonly<Record<string, string>> = { WALL: '#39414f', CLOSED_DOOR: '#a8672b', GOAL: '#f3cf63' };
const SIDE_COLOURS = ['#1769aa', '#c8431f', '#23815a'];

function squares(cells: readonly Position[], fill: string, opacity = 1): Markup {
  return tag('path', { d: cells.map((cell) => `M${pair(cell)}h1v1h-1z`).join(''), fill, opacity });
}

/** A state as an SVG document. */
export function drawBoard(view: StateView, overlay?: Overlay): string {
  const { width, height } = view.board;
  const board = squareBoardSchema.safeParse(view.board).data;
  const terrain = board?.legend.map(({ symbol, terrain }) => {
    const fill = FILLS[terrain];
    return fill ? squares(cellsShowing(cellMap(board.rows), symbol), fill) : null;
  });
  const sides = [...new Set(view.figures.map(({ side }) => side))];
  const figures = view.figures.map(({ id, name, side, position, facing, size }) =>
    position
      ? tag(
          'g',
          {
            'data-figure': id,
            transform: `translate(${pair(position)}) translate(.5 .5) rotate(${facing ?? 0})`,
          },
          tag('title', {}, name),
          tag('circle', { r: size * 0.4, fill: SIDE_COLOURS[sides.indexOf(side) % SIDE_COLOURS.length] }),
          tag('path', { d: 'M0 -.35l.15 .3h-.3z', fill: '#fff' }),
        )
      : null,
  );
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}` },
    tag('title', {}, view.summary),
    tag(
      'g',
      { 'data-board': view.board.kind },
      tag('rect', { width, height, fill: '#efeadf' }),
      terrain ?? null,
      overlay ? squares(overlay.cells, '#ffd84d', 0.5) : null,
      figures,
    ),
  ).xml;
}
