import type { FigureView } from '../kernel/view';
import { describeFigure, token, woundBar } from './figures';
import type { KeyEntry } from './layer';
import { FAINT, RULE } from './palette';
import type { Liveries, Livery } from './sides';
import { placed, tag, type Content, type Markup } from './svg';
import { BOLD, fitted, text, widthOf, wrapped } from './text';

/** A strip of the page, from its own top left, in pixels. */
export interface Panel {
  readonly height: number;
  readonly drawing: Content;
}

/** The more figures there are, the less is said of each. */
const FULL = { width: 280, height: 44, lines: 2 };
const BRIEF = { width: 145, height: 30, lines: 1 };
const BARE = { width: 28, height: 30, lines: 0 };
const HEADING = 36;
const TEXT_INSET = 44;
const SECOND_LINE = 13;

const STATUS_WORDS = {
  ACTIVE: 'in play',
  RESERVE: 'in reserve',
  HIDDEN: 'unseen',
  REMOVED: 'removed',
} as const;

export function drawKey(entries: readonly KeyEntry[], width: number): Panel {
  let x = 0;
  let y = 14;
  const distinct = entries.filter(
    ({ label }, index) => entries.findIndex((other) => other.label === label) === index,
  );
  const drawing = distinct.map(({ label, swatch }) => {
    const words = fitted(label, 12, 220);
    const length = 26 + widthOf(words, 12);
    if (x + length > width) [x, y] = [0, y + 28];
    x += length + 16;
    const sample = tag('g', { 'data-key': label }, swatch);
    return placed({ x: x - length - 6, y }, 1, {}, sample, text(words, 16, 0, 12, { fill: FAINT }));
  });
  return { height: distinct.length > 0 ? y + 22 : 0, drawing };
}

/** One that left the board with some vitality, as by escaping, is not struck out. */
function hasFallen({ status, vitality }: FigureView): boolean {
  return status === 'REMOVED' && vitality <= 0;
}

function detailsOf(figure: FigureView, width: number): string[] {
  const { status, summary } = figure;
  if (status === 'REMOVED') return [hasFallen(figure) ? 'Removed' : 'Left the board'];
  const where = { ACTIVE: '', RESERVE: 'In reserve · ', HIDDEN: 'Unseen · ' }[status];
  return wrapped(where + summary, 11, width - TEXT_INSET);
}

function drawEntry(figure: FigureView, livery: Livery, lines: number, width: number): Content {
  const { name } = figure;
  const removed = hasFallen(figure);
  const badge = token(figure, removed ? { ...livery, colour: '#9a9ea6' } : livery);
  const nameStyle = removed ? { fill: FAINT, 'text-decoration': 'line-through' } : {};
  const room = width - TEXT_INSET;
  const details = detailsOf(figure, width);
  return [
    describeFigure(figure),
    placed(
      { x: 13, y: 0 },
      lines === 2 ? 1.45 : 1.25,
      { 'data-token': figure.id },
      badge,
      woundBar(figure),
      removed ? tag('path', { d: 'M-9 9L9-9', stroke: FAINT, 'stroke-width': 1.2 }) : null,
    ),
    lines > 0
      ? text(fitted(name, 13, room), 34, lines === 2 ? -8 : 0, 12.5, { 'font-weight': 600, ...nameStyle })
      : null,
    lines > 1
      ? details.map((line, index) => text(line, 34, 8 + index * SECOND_LINE, 11, { fill: FAINT }))
      : null,
  ];
}

function drawHeading(side: string, figures: readonly FigureView[], colour: string, width: number): Markup[] {
  const tally = Object.entries(STATUS_WORDS).flatMap(([status, words]) => {
    const count = figures.filter((figure) => figure.status === status).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  return [
    tag('path', { d: `M0 0H${width}`, stroke: RULE }),
    text(fitted(side.toUpperCase(), 13, width / 2), 0, 18, 12, {
      fill: colour,
      'letter-spacing': 0.8,
      ...BOLD,
    }),
    text(tally.join(' · '), width, 18, 11, { fill: FAINT, 'text-anchor': 'end' }),
  ];
}

/** Every figure by side, whether on the board or off it. */
export function drawRoster(figures: readonly FigureView[], liveries: Liveries, width: number): Panel {
  const entry = figures.length <= 24 ? FULL : figures.length <= 90 ? BRIEF : BARE;
  const columns = Math.floor(width / entry.width);
  let height = 0;
  const drawing = [...new Set(figures.map(({ side }) => side))].map((side) => {
    const own = figures.filter((figure) => figure.side === side);
    const livery = liveries(side);
    const top = height;
    const isTall = entry === FULL && own.some((figure) => detailsOf(figure, width / columns).length > 1);
    const pitch = entry.height + (isTall ? SECOND_LINE : 0);
    height += HEADING + Math.ceil(own.length / columns) * pitch + 4;
    const entries = own.map((figure, index) =>
      placed(
        {
          x: ((index % columns) * width) / columns,
          y: HEADING + Math.floor(index / columns) * pitch + 0.4 * entry.height,
        },
        1,
        { 'data-roster': figure.id, 'data-figure': figure.position ? undefined : figure.id },
        drawEntry(figure, livery, entry.lines, width / columns),
      ),
    );
    const marks = { 'data-side': side, 'data-colour': livery.colour, 'data-shape': livery.shape };
    return placed({ x: 0, y: top }, 1, marks, drawHeading(side, own, livery.colour, width), entries);
  });
  return { height, drawing };
}
