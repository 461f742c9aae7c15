import { hexAhead } from '../boards/hex/geometry';
import type { Position } from '../kernel/schema';
import { countSymbols, stamp, swatch } from './cell-terrain';
import type { Frame } from './frame';
import type { Layer } from './layer';
import { pair, tag, type Markup } from './svg';
import { CENTRED, text } from './text';

const PLAIN = [232, 217, 178];
const LOWEST = [168, 134, 88];
const HIGHEST = [255, 252, 240];
const CONTOUR = '#5d4726';

/** From the lowest level's colour at −1, through that of the commonest at 0, to the highest's at 1. */
function tint(share: number): string {
  const far = share < 0 ? LOWEST : HIGHEST;
  return `rgb(${PLAIN.map((near, index) => Math.round(near + ((far[index] ?? near) - near) * Math.abs(share))).join()})`;
}

/** The hexside that two hexes share. */
function hexside({ lattice }: Frame, one: Position, other: Position): string {
  const [a, b] = [lattice.centre(one), lattice.centre(other)];
  const along = { x: (a.y - b.y) * lattice.edge, y: (b.x - a.x) * lattice.edge };
  return `M${pair({ x: (a.x + b.x - along.x) / 2, y: (a.y + b.y - along.y) / 2 })}l${pair(along)}`;
}

/** A line wherever the level changes, and a heavy one where it changes by more than one. */
function contours(frame: Frame, levels: readonly string[]): Markup[] {
  const lines = { slope: '', cliff: '' };
  levels.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      for (const facing of [60, 120, 180]) {
        const next = hexAhead({ x, y }, facing);
        const step = Math.abs(Number(row[x]) - Number(levels[next.y]?.[next.x]));
        if (step > 0) lines[step > 1 ? 'cliff' : 'slope'] += hexside(frame, { x, y }, next);
      }
    }
  });
  const pen = { fill: 'none', stroke: CONTOUR, 'stroke-linecap': 'round' };
  return [
    tag('path', { d: lines.slope, ...pen, 'stroke-width': 0.04, opacity: 0.55 }),
    tag('path', { d: lines.cliff, ...pen, 'stroke-width': 0.11 }),
  ];
}

/** Hexes by their level, lighter as they rise. All but those on the commonest level show its number. */
export function levelledGround(frame: Frame, levels: readonly string[]): Layer {
  const counts = countSymbols(levels);
  const present = [...counts.keys()].sort();
  const most = Math.max(...counts.values());
  const plain = present.findIndex((level) => counts.get(level) === most);
  const span = Math.max(2, plain, present.length - 1 - plain);
  const bands = present.map((level, index) => ({
    level,
    fill: tint((index - plain) / span),
    includes: (x: number, y: number) => levels[y]?.[x] === level,
    isPlain: index === plain,
  }));
  const { cells } = frame;
  const number = (level: string): Markup =>
    text(level, 0, 0, 7.5, { fill: CONTOUR, opacity: 0.8, ...CENTRED });
  const drawing = [
    cells.paint(() => true, tint(0)),
    bands.map(({ level, fill, includes, isPlain }) =>
      isPlain ? null : [cells.paint(includes, fill), stamp(frame, includes, number(level))],
    ),
    cells.detailed ? contours(frame, levels) : null,
  ];
  const key = bands.map(({ level, fill }) => ({ label: `Level ${level}`, swatch: swatch(fill) }));
  return { drawing, key: key.length > 1 ? key : [], captions: [] };
}
