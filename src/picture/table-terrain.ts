import type { TableBoard } from '../boards/table/view';
import { total } from '../kernel/dice';
import type { Position } from '../kernel/schema';
import type { Frame } from './frame';
import type { Caption, KeyEntry, Layer } from './layer';
import { colourOfKeyword, INK, WALL, WOOD } from './palette';
import { polygon, short, tag, type Attributes, type Markup } from './svg';
import { keywordInWords } from './text';

type Piece = TableBoard['terrain'][number];

const MAT = '#dfe3cd';
const FILLS = new Map([
  ['BUILDING', '#b3b7bd'],
  ['WALL', WALL],
  ['ROOF', '#c58f72'],
  ['DOOR', WOOD],
  ['WINDOW', '#7cc3e8'],
]);

function topOf({ base, height }: Piece): number {
  return base + height;
}

function isOpening({ kind }: Piece): boolean {
  return kind === 'DOOR' || kind === 'WINDOW';
}

/** What is overhead is drawn faint and what is open hollow, so that neither hides the ground. */
function paintOf(piece: Piece, pixel: number): Attributes {
  const fill = FILLS.get(piece.kind) ?? colourOfKeyword(piece.kind);
  const dashes = `${short(4 * pixel)} ${short(3 * pixel)}`;
  const pen = { stroke: WALL, 'stroke-width': 1.2 * pixel, 'stroke-linejoin': 'round' };
  if (piece.open)
    return { ...pen, fill: MAT, stroke: fill, 'stroke-width': 2 * pixel, 'stroke-dasharray': dashes };
  const overhead = piece.base > 0 && !isOpening(piece);
  return overhead ? { ...pen, fill, 'fill-opacity': 0.35, 'stroke-dasharray': dashes } : { ...pen, fill };
}

/** The ground that a piece's walls shade, longer as it is taller. */
function shadowOf({ footprint, height }: Piece): string {
  const length = Math.min(0.15 * height, 0.9);
  const cast = ({ x, y }: Position): Position => ({ x: x + 0.7 * length, y: y + length });
  return footprint
    .map((corner, index) => {
      const next = footprint[(index + 1) % footprint.length] ?? corner;
      // All wind the same way, or their overlaps would cancel.
      const [a, b] = next.x - corner.x > 0.7 * (next.y - corner.y) ? [corner, next] : [next, corner];
      return polygon([a, b, cast(b), cast(a)]);
    })
    .join('');
}

function gridOf({ width, height, unit }: Frame, step: number, opacity: number): Markup {
  let d = '';
  for (let x = step; x < width; x += step) d += `M${x} 0V${short(height)}`;
  for (let y = step; y < height; y += step) d += `M0 ${y}H${short(width)}`;
  return tag('path', { d, stroke: INK, opacity, 'stroke-width': 1 / unit });
}

/** A piece with room for it shows how high its top is, and a large one its name too. */
function captionsOf(piece: Piece, unit: number): Caption[] {
  const [xs, ys] = [piece.footprint.map(({ x }) => x), piece.footprint.map(({ y }) => y)];
  const span = (values: number[]): number => (Math.max(...values) - Math.min(...values)) * unit;
  if (span(xs) < 26 || span(ys) < 18) return [];
  const words = `${span(xs) > 70 ? `${piece.name} ` : ''}${short(topOf(piece))}″`;
  return [
    { words, point: { x: total(xs) / xs.length, y: total(ys) / ys.length }, clearance: 0, colour: WALL },
  ];
}

export function tableTerrain(frame: Frame, terrain: readonly Piece[]): Layer {
  const { width, height, unit } = frame;
  const pieces = [...terrain].sort(
    (a, b) => Number(isOpening(a)) - Number(isOpening(b)) || topOf(a) - topOf(b),
  );
  const standing = pieces.filter(({ base, open }) => base === 0 && !open);
  const drawing = [
    tag('rect', { width, height, fill: MAT }),
    gridOf(frame, 1, 0.05),
    gridOf(frame, 6, 0.13),
    tag('path', { d: standing.map(shadowOf).join(''), fill: INK, opacity: 0.2 }),
    pieces.map((piece) => {
      const title = `${piece.name}: ${short(piece.base)}″ to ${short(topOf(piece))}″${piece.open ? ', open' : ''}`;
      return tag(
        'path',
        { d: polygon(piece.footprint), ...paintOf(piece, 1 / unit) },
        tag('title', {}, title),
      );
    }),
    tag('rect', { width, height, fill: 'none', stroke: WALL, 'stroke-width': 3 / unit }),
  ];
  const key = pieces.map((piece): KeyEntry => ({
    label: keywordInWords(piece.kind) + (piece.open ? ', open' : ''),
    swatch: tag('rect', { x: -9, y: -7, width: 18, height: 14, ...paintOf(piece, 1) }),
  }));
  return { drawing, key, captions: pieces.flatMap((piece) => captionsOf(piece, unit)) };
}
