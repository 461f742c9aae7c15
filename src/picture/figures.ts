import { at } from '../kernel/schema';
import type { FigureView } from '../kernel/view';
import type { Frame } from './frame';
import type { Caption, Layer } from './layer';
import { INK, PAPER } from './palette';
import type { Liveries, Livery } from './sides';
import { placed, polygon, short, tag, type Content, type Markup } from './svg';
import { BOLD, CENTRED, initials, text, widthOf } from './text';

/** In pixels: on the largest boards a token is wider than its cell, so that it can be found. */
const LEAST_RADIUS = 5;
/** With more figures than this on the board, their initials must do. */
const MOST_NAMED = 16;

const SHADOW = tag('circle', { cx: 0.7, cy: 1.2, r: 9.6, fill: INK, opacity: 0.2 });

/** A figure's shape and initials, within a radius of 10. One that is in reserve or unseen is hollow. */
export function token({ name, status }: FigureView, { colour, shape }: Livery): Content {
  const letters = initials(name);
  const [fill, ink] = status === 'RESERVE' || status === 'HIDDEN' ? ['#fff', colour] : [colour, '#fff'];
  return [
    tag('path', { d: shape, fill, stroke: ink, 'stroke-width': 1.1, 'stroke-linejoin': 'round' }),
    text(letters, 0, 0, Math.min(8.4, 12.5 / widthOf(letters, 1)), { fill: ink, ...CENTRED, ...BOLD }),
  ];
}

export function woundBar({ vitality, status }: FigureView): Content {
  if (vitality >= 1 || status === 'REMOVED') return null;
  const share = Math.min(1, Math.max(0, vitality));
  const fill = share > 2 / 3 ? '#4cae5b' : share > 1 / 3 ? '#f0b429' : '#e5533d';
  const bar = { x: -6.5, y: 4.8, height: 2.4, rx: 1.2 };
  return [
    tag('rect', { ...bar, width: 13, fill: '#fff', stroke: INK, 'stroke-width': 0.9 }),
    tag('rect', { ...bar, width: 13 * share, fill }),
  ];
}

export function describeFigure({ name, side, summary }: FigureView): Markup {
  return tag('title', {}, `${name} (${side}): ${summary}`);
}

/** An arrowhead on the token's rim. On a large base it grows no further. */
function pointer(facing: number, radius: number): Markup {
  const scale = Math.min(1, 18 / radius);
  const corners = [
    { x: 0, y: -6 },
    { x: 4.8, y: 1.4 },
    { x: 0, y: 0 },
    { x: -4.8, y: 1.4 },
  ];
  const d = polygon(corners.map(({ x, y }) => ({ x: x * scale, y: y * scale - 8.6 })));
  const pen = { stroke: '#fff', 'stroke-width': 0.9 * scale, 'stroke-linejoin': 'round' };
  return tag('path', { d, transform: `rotate(${facing})`, fill: INK, ...pen });
}

export function radiusOf({ isTable, unit }: Frame, { size }: Pick<FigureView, 'size'>): number {
  if (!isTable) return Math.max(LEAST_RADIUS, size * unit * (unit < 40 ? 0.44 : 0.36));
  // Within the rim of a small base every shape looks round, so there the token is a little wider.
  return Math.max(LEAST_RADIUS, size * unit * 0.48, Math.min(13, size * unit * 0.62));
}

/** The figures on the board, the highest last. Those that share a place are fanned out. */
export function drawFigures(frame: Frame, figures: readonly FigureView[], liveries: Liveries): Layer {
  const { lattice, unit, isTable } = frame;
  const standing = figures
    .flatMap((figure) =>
      figure.position ? [{ figure, position: figure.position, height: figure.position.z ?? 0 }] : [],
    )
    .sort((a, b) => a.height - b.height);
  const isNamed = standing.length <= MOST_NAMED;
  const crowds = new Map<string, number>();
  const captions: Caption[] = [];
  const drawing = standing.map(({ figure, position, height }) => {
    const { id, name, side, facing, size } = figure;
    const livery = liveries(side);
    const radius = radiusOf(frame, figure);
    const point = lattice.centre(position);
    const beneath = crowds.get(at(position)) ?? 0;
    crowds.set(at(position), beneath + 1);
    const words = [isNamed ? name : '', height > 0 ? `↑${short(height)}″` : ''].join(' ').trim();
    captions.push({ words, point, clearance: radius * 1.45, colour: livery.colour });
    const base = { r: size / 2, fill: PAPER, stroke: livery.colour, 'stroke-width': 1 / unit };
    const shift = (Math.min(beneath, 3) * radius * 0.35) / unit;
    return placed(
      point,
      1,
      { 'data-figure': id },
      describeFigure(figure),
      isTable ? tag('circle', base) : null,
      placed(
        { x: shift, y: -shift },
        radius / 10 / unit,
        {},
        radius > LEAST_RADIUS
          ? [SHADOW, token(figure, livery)]
          : tag('path', { d: livery.shape, fill: livery.colour }),
        woundBar(figure),
        facing === null ? null : pointer(facing, radius),
      ),
    );
  });
  return { drawing, key: [], captions };
}
