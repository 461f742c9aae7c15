import type { Frame } from './frame';
import type { Caption } from './layer';
import { PAPER } from './palette';
import { placed, tag, type Markup } from './svg';
import { BOLD_WIDTH, CENTRED, fitted, text, widthOf } from './text';

const SIZE = 11;
const LONGEST = 150;
/** More would bury the board, and placing them takes quadratic time. */
const MOST_CAPTIONS = 100;

/** By its centre and its half sizes, in pixels. */
interface Box {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
}

function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < a.across + b.across - 1 && Math.abs(a.y - b.y) < a.down + b.down - 1;
}

/** Where a box of some half sizes may lie from its point, best first. */
// prettier-ignore
function offsetsOf(clearance: number, across: number, down: number): [number, number][] {
  if (clearance === 0) return [0, 3, -3, 5, -5].map((steps) => [0, steps * down]);
  return [[0, clearance + down], [0, -clearance - down], [clearance + across, 0], [-clearance - across, 0]];
}

/** Sets each caption in the first free place around its point, the earlier ones first. One that has none is left out. */
export function drawCaptions({ width, height, unit }: Frame, captions: readonly Caption[]): Markup {
  const spots = captions.map(({ point, clearance }) => ({
    x: point.x * unit,
    y: point.y * unit,
    across: clearance,
    down: clearance,
  }));
  const taken = spots.filter(({ across }) => across > 0);
  const isFree = (box: Box): boolean =>
    box.y >= box.down && box.y <= height * unit - box.down && !taken.some((other) => overlap(box, other));
  const worded = captions.filter(({ words }) => words !== '').slice(0, MOST_CAPTIONS);
  const lines = worded.map(({ words, point, clearance, colour }) => {
    const shown = fitted(words, SIZE, LONGEST);
    const [across, down] = [widthOf(shown, SIZE * BOLD_WIDTH) / 2 + 3, SIZE / 2 + 2];
    const box = offsetsOf(clearance, across, down)
      .map(([dx, dy]) => {
        const x = Math.max(across, Math.min(width * unit - across, point.x * unit + dx));
        return { x, y: point.y * unit + dy, across, down };
      })
      .find(isFree);
    if (!box) return null;
    taken.push(box);
    const plate = { x: box.x - across, y: box.y - down, width: 2 * across, height: 2 * down, rx: 4 };
    return tag(
      'g',
      { 'data-caption': '' },
      tag('rect', { ...plate, fill: PAPER, opacity: 0.88 }),
      text(shown, box.x, box.y, SIZE, { fill: colour }),
    );
  });
  return placed(
    { x: 0, y: 0 },
    1 / unit,
    { ...CENTRED, 'font-weight': 600, 'pointer-events': 'none' },
    lines,
  );
}
