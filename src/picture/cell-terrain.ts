import type { LegendEntry } from '../boards/cells';
import type { SquareBoard } from '../boards/square/view';
import type { Frame } from './frame';
import type { KeyEntry, Layer } from './layer';
import { colourOfKeyword, GOLD, hashOf, INK, WALL, WOOD } from './palette';
import { placed, tag, type Content, type Markup } from './svg';
import { BOLD, CENTRED, text } from './text';

export const FLOOR = '#efeadd';

/** How one kind of cell is drawn. A glyph is 20 wide, about the origin. */
interface Look {
  readonly fill?: string;
  readonly glyph?: (symbol: string) => Content;
  /** A door's glyph is turned to join the walls beside it. */
  readonly isDoor?: boolean;
}

type Entry = LegendEntry & Look;

const letter = (symbol: string, fill: string): Markup => text(symbol, 0, 0, 9, { fill, ...CENTRED, ...BOLD });
const frameOfDoor = tag('path', { d: 'M-10-4h2v8h-2zM8-4h2v8h-2z', fill: WALL });
const leaf = (fill: string): Markup =>
  tag('rect', { x: -8, y: -2.5, width: 16, height: 5, fill, stroke: '#4b2f12', 'stroke-width': 0.5 });
const gate =
  (colour: string) =>
  (symbol: string): Content => [
    tag('rect', {
      x: -7,
      y: -7,
      width: 14,
      height: 14,
      rx: 2,
      fill: 'none',
      stroke: colour,
      'stroke-width': 0.7,
      'stroke-dasharray': '2 1.4',
    }),
    letter(symbol, colour),
  ];

const LOOKS = new Map<string, Look>([
  ['FLOOR', {}],
  ['WALL', { fill: WALL }],
  [
    'CLOSED_DOOR',
    {
      isDoor: true,
      glyph: () => [
        leaf(WOOD),
        frameOfDoor,
        tag('path', { d: 'M0-2.5v5', stroke: '#4b2f12', 'stroke-width': 0.5 }),
      ],
    },
  ],
  [
    'LOCKED_DOOR',
    {
      isDoor: true,
      glyph: () => [
        leaf('#7c3b2a'),
        frameOfDoor,
        tag('circle', { r: 3.6, fill: GOLD, stroke: '#4b2f12', 'stroke-width': 0.5 }),
        tag('path', { d: 'M-.9 2L-.4 0a1.1 1.1 0 1 1 .8 0L.9 2z', fill: INK }),
      ],
    },
  ],
  [
    'OPEN_DOOR',
    {
      isDoor: true,
      glyph: () => [
        tag('path', { d: 'M-8 0H8', stroke: WOOD, 'stroke-width': 0.7, 'stroke-dasharray': '1.4' }),
        tag('path', { d: 'M-8-8h2v8h-2zM6-8h2v8h-2z', fill: WOOD }),
        frameOfDoor,
      ],
    },
  ],
  [
    'LOW_OBSTACLE',
    {
      glyph: () =>
        tag('path', {
          d: 'M-7-7H7V7H-7zM-7-2.3H7M-7 2.3H7',
          fill: '#c9ab7c',
          stroke: '#7d6238',
          'stroke-width': 0.7,
        }),
    },
  ],
  [
    'ROUGH',
    {
      glyph: () =>
        tag('path', {
          d: 'M-7 1l2-4 3 1 1 3zM0-3l2-4 3 2 1 2zM-1 6l2-4 4 1 1 3z',
          fill: '#7a6848',
          opacity: 0.75,
        }),
    },
  ],
  [
    'GOAL',
    {
      fill: '#f6d878',
      glyph: (symbol) => [
        tag('circle', { r: 7, fill: GOLD, stroke: '#8a6500', 'stroke-width': 0.8 }),
        letter(symbol, '#5c4300'),
      ],
    },
  ],
  ['ENTRY', { fill: '#d3e2ec', glyph: gate('#3f6683') }],
  ['EXIT', { fill: '#cfe6cf', glyph: gate('#2f6f43') }],
]);

/** A tinted terrain with more cells than this is an area, and a glyph in each would only be noise. */
const MOST_LETTERED = 12;

function lookOf(terrain: string, count: number): Look {
  const look = LOOKS.get(terrain) ?? {
    fill: colourOfKeyword(terrain),
    glyph: (symbol) => letter(symbol, WALL),
  };
  return look.fill && count > MOST_LETTERED ? { fill: look.fill } : look;
}

/** Draws a glyph in each of a set of cells, as a pattern: its size does not grow with their number. */
export function stamp(
  { lattice, cells }: Frame,
  includes: (x: number, y: number) => boolean,
  glyph: Content,
): Content {
  if (!cells.detailed) return null;
  // The tile is two columns wide. A hex of the odd column straddles its edges, and so is drawn at each of them.
  const tile = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 1, y: -1 },
  ].flatMap((cell) => {
    const { x, y } = lattice.centre(cell);
    return [x, x - 2 * lattice.pitch]
      .filter((left) => left > -0.5 && y > -0.5)
      .map((left) => placed({ x: left, y }, 0.05, {}, glyph));
  });
  // Named for its content, so that two pictures on one page never disagree about an id.
  const id = `tk-${hashOf(tile.map(({ xml }) => xml).join('')).toString(36)}`;
  const area = cells.paint(includes, `url(#${id})`);
  const width = String(2 * lattice.pitch);
  return area && [tag('pattern', { id, width, height: 1, patternUnits: 'userSpaceOnUse' }, tile), area];
}

export function countSymbols(rows: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return counts;
}

export function swatch(fill: string, glyph: Content = null): Content {
  return [
    tag('rect', { x: -10, y: -10, width: 20, height: 20, rx: 3, fill, stroke: INK, 'stroke-opacity': 0.2 }),
    glyph,
  ];
}

/** The terrain of squares or hexes, over a ground that may show levels. */
export function cellTerrain(
  frame: Frame,
  { rows, legend }: Pick<SquareBoard, 'rows' | 'legend'>,
  ground: Layer,
): Layer {
  const { cells, unit } = frame;
  const counts = countSymbols(rows);
  const entries = legend
    .filter(({ symbol, terrain }) => counts.has(symbol) && terrain !== 'FLOOR')
    .map((entry) => ({ ...entry, ...lookOf(entry.terrain, counts.get(entry.symbol) ?? 0) }));
  const walls = new Set(entries.filter(({ terrain }) => terrain === 'WALL').map(({ symbol }) => symbol));
  const isWall = (x: number, y: number): boolean => walls.has(rows[y]?.[x] ?? '');
  const isUpright = (x: number, y: number): boolean =>
    Number(isWall(x, y - 1)) + Number(isWall(x, y + 1)) > Number(isWall(x - 1, y)) + Number(isWall(x + 1, y));
  const showing =
    (symbol: string) =>
    (x: number, y: number): boolean =>
      rows[y]?.[x] === symbol;

  const fillOf = ({ symbol, fill = cells.detailed ? undefined : WOOD }: Entry): Content =>
    fill && !walls.has(symbol) ? cells.paint(showing(symbol), fill) : null;
  const glyphsOf = ({ symbol, glyph, isDoor }: Entry): Content => {
    const shows = showing(symbol);
    if (!glyph || !isDoor) return glyph ? stamp(frame, shows, glyph(symbol)) : null;
    return [
      stamp(frame, (x, y) => shows(x, y) && !isUpright(x, y), glyph(symbol)),
      stamp(
        frame,
        (x, y) => shows(x, y) && isUpright(x, y),
        tag('g', { transform: 'rotate(90)' }, glyph(symbol)),
      ),
    ];
  };
  const keyOf = ({ symbol, label, fill, glyph }: Entry): KeyEntry => ({
    label,
    swatch: cells.detailed ? swatch(fill ?? FLOOR, glyph?.(symbol)) : swatch(fill ?? WOOD),
  });

  const drawing = [
    ground.drawing,
    entries.map(fillOf),
    cells.grid({ stroke: INK, 'stroke-opacity': 0.13, 'stroke-width': 1 / unit }),
    cells.detailed ? cells.paint(isWall, INK, { opacity: 0.16, transform: 'translate(.06 .08)' }) : null,
    cells.paint(isWall, WALL),
    entries.map(glyphsOf),
  ];
  return { drawing, key: [...entries.map(keyOf), ...ground.key], captions: [] };
}

export function flatGround({ cells }: Frame): Layer {
  return { drawing: cells.paint(() => true, FLOOR), key: [], captions: [] };
}
