import type { Position } from '../kernel/schema';
import type { FigureView } from '../kernel/view';
import { swatch } from './cell-terrain';
import { radiusOf } from './figures';
import type { Frame } from './frame';
import type { Layer } from './layer';
import { INK } from './palette';
import { placed, tag, type Content } from './svg';

/** What can be seen from a place. On a table, `cells` are the points of a 1" grid. */
export interface Overlay {
  readonly from: Position;
  readonly cells: readonly Position[];
  readonly figures: readonly string[];
}

const LIGHT = '#ffe066';
const SHADE = '#16295c';

function ring(dashes?: string): Content {
  const circle = { r: 10, fill: 'none', 'stroke-dasharray': dashes };
  return [
    tag('circle', { ...circle, stroke: INK, 'stroke-width': 2.4 }),
    tag('circle', { ...circle, stroke: LIGHT, 'stroke-width': 1.4 }),
  ];
}

const VIEWPOINT = ring();
const SIGHTED = ring('5.2 2.65');

/** Lights what is in sight, shades the rest, and rings the viewpoint and the figures that it sees. */
export function drawOverlay(frame: Frame, overlay: Overlay, figures: readonly FigureView[]): Layer {
  const { cells, lattice, unit } = frame;
  const { from } = overlay;
  const seen = new Set(
    [from, ...overlay.cells].map(({ x, y }) => Math.round(y) * cells.columns + Math.round(x)),
  );
  const isSeen = (x: number, y: number): boolean => seen.has(y * cells.columns + x);
  const around = (position: Position, size: number, mark: Content): Content =>
    placed(lattice.centre(position), (radiusOf(frame, { size }) * 0.128) / unit, {}, mark);
  const viewer = figures.find(({ position }) => position?.x === from.x && position.y === from.y);
  const sighted = new Set(overlay.figures);
  const drawing = tag(
    'g',
    { 'data-overlay': '', 'pointer-events': 'none' },
    cells.paint(isSeen, LIGHT, { opacity: 0.14 }),
    cells.paint((x, y) => !isSeen(x, y), SHADE, { opacity: 0.27 }),
    around(from, viewer?.size ?? 1, VIEWPOINT),
    figures.map(({ id, position, size }) =>
      position && sighted.has(id) ? around(position, size, SIGHTED) : null,
    ),
  );
  const small = (mark: Content): Content => placed({ x: 0, y: 0 }, 0.8, {}, mark);
  const key = [
    { label: 'Viewpoint', swatch: small(VIEWPOINT) },
    { label: 'In sight', swatch: swatch('#f1e9cc') },
    { label: 'Out of sight', swatch: swatch('#b4b6ba') },
    ...(sighted.size > 0 ? [{ label: 'Seen figure', swatch: small(SIGHTED) }] : []),
  ];
  return { drawing, key, captions: [] };
}
