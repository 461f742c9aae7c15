import { hexBoard } from '../../src/boards/hex/view';
import { squareBoard } from '../../src/boards/square/view';
import { rectangle } from '../../src/boards/table/schema';
import { tableBoard } from '../../src/boards/table/view';

export function figure(id, side, x, y, more = {}) {
  const place =
    x === null
      ? { status: 'RESERVE', position: null, facing: null }
      : { status: 'ACTIVE', position: { x, y }, facing: 0 };
  return { id, side, name: id, size: 1, vitality: 1, summary: 'rifle, unhurt', ...place, ...more };
}

export const viewOf = (board, figures = []) => ({ ruleset: 'any', summary: 'Round 2 of 6', board, figures });

export const LEGEND = Object.entries({
  '.': 'FLOOR',
  '#': 'WALL',
  D: 'CLOSED_DOOR',
  d: 'OPEN_DOOR',
  L: 'LOCKED_DOOR',
  T: 'LOW_OBSTACLE',
  r: 'ROUGH',
  C: 'GOAL',
  A: 'ENTRY',
  E: 'EXIT',
  '~': 'LAVA',
}).map(([symbol, terrain]) => ({ symbol, terrain, label: terrain.toLowerCase() }));

export const MARKERS = [
  { kind: 'OBJECTIVE', label: 'Relay', position: { x: 9, y: 2 }, radius: 1.5 },
  { kind: 'ITEM', label: 'Chest', position: { x: 2, y: 5 } },
  { kind: 'CLOUD', label: 'Smoke', position: { x: 12, y: 5 }, radius: 1.2 },
  { kind: 'CONE', label: 'Covered', position: { x: 1, y: 2 }, facing: 120, side: 'blue' },
  { kind: 'TARGET', label: 'Mortar', position: { x: 7, y: 5 }, side: 'red' },
  { kind: 'ZONE', label: 'Landing zone', position: { x: 13, y: 1 }, outline: rectangle(12, 0, 2, 2) },
  { kind: 'OMEN', label: 'Raven', position: { x: 4, y: 6 } },
];

const FIGURES = [
  figure('scout', 'blue', 1, 2, { facing: 180, vitality: 0.5 }),
  figure('medic', 'blue', null, null),
  figure('raider-1', 'red', 8, 3, { vitality: 0.2 }),
  figure('raider-2', 'red', null, null, { status: 'REMOVED', vitality: 0 }),
  figure('beast', 'wild', 10, 6),
];

const ROWS = [
  '#####L#########',
  'A.....#.......#',
  '#..T..D.......#',
  '#..T..#....C..E',
  '###d###.......#',
  '#...r...~~....#',
  '#..rr...~.....#',
  '###############',
];
const LEVELS = ROWS.map((_, y) => (y < 4 ? '111111111233211' : '111111100111111'));

const piece = (id, kind, footprint, height, base = 0) => ({ id, kind, footprint, height, base });
const TERRAIN = [
  piece('depot', 'BUILDING', rectangle(16, 8, 6, 4), 4),
  piece('wall', 'WALL', rectangle(3, 9, 4, 0.3), 3),
  piece('door', 'DOOR', rectangle(7, 9, 1.5, 0.3), 3),
  piece('window', 'WINDOW', rectangle(3, 10, 0.3, 2), 1, 1),
  piece('roof', 'ROOF', rectangle(3, 9, 7, 5), 0.2, 3),
  piece('hedge', 'HEDGE', rectangle(17, 3, 4, 1), 1),
];

/** A view of each kind of board, with every keyword that the picture knows and some that it does not. */
export const SAMPLES = {
  SQUARE: viewOf(squareBoard(ROWS, LEGEND, MARKERS), FIGURES),
  HEX: viewOf(
    hexBoard(
      ROWS.map((row) => row.replace(/[#DdL]/g, '.')),
      LEVELS,
      LEGEND,
      MARKERS,
    ),
    FIGURES,
  ),
  TABLE: viewOf(tableBoard({ width: 24, height: 16, terrain: TERRAIN }, MARKERS, ['door']), [
    ...FIGURES,
    figure('sniper', 'blue', null, null, {
      status: 'ACTIVE',
      position: { x: 20.5, y: 9, z: 4 },
      facing: 250,
      size: 1.5,
    }),
  ]),
};
