import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import {
  directionOf,
  facingTowards,
  inContact,
  isInArc,
  rangeBetween,
} from '../../../src/boards/table/measure';
import { faultOfStanding, placeAll, settle } from '../../../src/boards/table/scene';
import { pointSchema, problemsOfTable } from '../../../src/boards/table/schema';
import { tableBoard, tableBoardSchema, tableOf } from '../../../src/boards/table/view';
import { anyPoint, anyScene, box, canSlide, figure, holds, piece, scene } from './plain';

const bearing = (a, b) => (Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI;
const apart = (a, b) => Math.abs(((a - b + 900) % 360) - 180);

describe('arcs', () => {
  test('no source file of the table uses a function whose last bit is left to the machine', () => {
    const folder = join(__dirname, '../../../src/boards/table');
    const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
    const used = new Set([...source.join().matchAll(/Math\.(\w+)/g)].map(([, name]) => name));
    expect([...used].sort()).toEqual(['PI', 'abs', 'ceil', 'clz32', 'floor', 'max', 'min', 'round', 'sqrt']);
  });

  test('the table of directions is the sine and the cosine', () => {
    for (let facing = 0; facing < 360; facing++) {
      const angle = (facing * Math.PI) / 180;
      expect(directionOf(facing)).toEqual({
        x: expect.closeTo(Math.sin(angle), 14),
        y: expect.closeTo(-Math.cos(angle), 14),
      });
    }
    expect([0, 90, 180, -90].map(directionOf)).toEqual([
      { x: 0, y: -1 },
      { x: 1, y: 0 },
      { x: 0, y: 1 },
      { x: -1, y: 0 },
    ]);
  });

  test('a facing towards a point is the nearest whole degree', () => {
    holds(
      [anyPoint, anyPoint],
      (a, b) => {
        fc.pre(a.x !== b.x || a.y !== b.y);
        expect(apart(facingTowards(a, b), bearing(a, b))).toBeLessThanOrEqual(0.5);
      },
      2000,
    );
  });

  test('an arc holds what is within half its width, its edges included', () => {
    const facings = fc.oneof(fc.integer({ min: 0, max: 359 }), fc.constantFrom(0, 45, 90, 225));
    holds(
      [anyPoint, anyPoint, facings, fc.constantFrom(90, 180, 270)],
      (a, b, facing, arc) => {
        fc.pre(a.x !== b.x || a.y !== b.y);
        expect(isInArc(a, facing, arc, b)).toBe(apart(facing, bearing(a, b)) <= arc / 2 + 1e-9);
      },
      3000,
    );
  });
});

describe('range', () => {
  test('it runs between the nearest edges, height included', () => {
    expect(rangeBetween(figure('a', 1, 1), figure('b', 5, 1, 4))).toBe(5);
    expect(rangeBetween(figure('a', 1, 1), { x: 4, y: 5 })).toBe(4.5);
    expect(rangeBetween(figure('a', 1, 1), figure('b', 1.2, 1, 3))).toBe(3);
  });

  test('bases 0.05" apart are in contact, and 0.06" apart are not', () => {
    expect([2, 2.05, 2.06].map((x) => inContact(figure('a', 1, 1), figure('b', x, 1)))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('standing', () => {
  test('a base fits on the ground just where the plain test says', () => {
    holds(
      [anyScene, anyPoint],
      (made, point) => {
        const body = figure('new', point.x, point.y);
        expect(faultOfStanding(made, body) === null).toBe(canSlide(made, body, point, point));
      },
      2000,
    );
  });

  test('without z a figure goes on the lowest surface that has room', () => {
    const made = scene([
      box('shed', 2, 2, 3, 3, 2),
      box('bridge', 8, 2, 3, 3, 0.5, 2),
      box('bench', 8, 8, 3, 3, 0.25, 0.5),
    ]);
    const heights = [
      [3, 3],
      [9, 3],
      [9, 9],
      [14, 14],
    ].map(([x, y]) => settle(made, figure('a', 0, 0), { x, y }).z);
    expect(heights).toEqual([2, 0, 0.75, 0]);
  });

  test('a scenario hears why each figure does not fit', () => {
    const placings = [
      { x: 3, y: 3, z: 0 },
      { x: 8, y: 8 },
      { x: 8.5, y: 8 },
      { x: 0.4, y: 8 },
      { x: 12, y: 8, z: 1 },
    ].map((position, index) => ({ id: `f${index}`, position, size: 1, height: 1, path: [index] }));
    expect(
      placeAll(scene([box('shed', 2, 2, 3, 3)]), placings).problems.map(
        ({ path, message }) => `${path} ${message}`,
      ),
    ).toEqual([
      '0 cannot be stood on. At 3,3 the terrain "shed" is in the way.',
      '2 cannot be stood on. At 8.5,8 "f1" is in the way.',
      '3 cannot be stood on. At 0.4,8 the base would be over the edge of the table.',
      '4 cannot be stood on. There is no surface for the centre of the base at 12,8 (1" up).',
    ]);
  });
});

describe('input and views', () => {
  test('a point is rounded to 0.01, and has no other fields', () => {
    expect(pointSchema.parse({ x: 1.23456, y: -0, z: 2.996 })).toEqual({ x: 1.23, y: 0, z: 3 });
    for (const bad of [
      { x: 1, y: 1, w: 1 },
      { x: -1, y: 1 },
      { x: 1, y: 1e9 },
      { x: NaN, y: 1 },
    ])
      expect(pointSchema.safeParse(bad).success).toBe(false);
  });

  test.each([
    [
      'a dent',
      [
        [0, 0],
        [4, 0],
        [1, 1],
        [0, 4],
      ],
      /must be convex/,
    ],
    [
      'a bow tie',
      [
        [0, 0],
        [2, 2],
        [2, 0],
        [0, 2],
      ],
      /must be convex/,
    ],
    [
      'a star',
      [
        [2, 0],
        [3, 4],
        [0, 1.5],
        [4, 1.5],
        [1, 4],
      ],
      /must be convex/,
    ],
    [
      'a line',
      [
        [0, 0],
        [1, 1],
        [2, 2],
      ],
      /must be convex/,
    ],
    [
      'a repeated corner',
      [
        [0, 0],
        [0, 0],
        [2, 0],
        [0, 2],
      ],
      /must be convex/,
    ],
    [
      'a corner off the table',
      [
        [0, 0],
        [17, 0],
        [0, 2],
      ],
      /corner at 17,0, off the 16" by 16" table/,
    ],
  ])('a footprint may not have %s', (_name, corners, message) => {
    const { table } = scene([
      piece(
        'odd',
        corners.map(([x, y]) => ({ x, y })),
      ),
    ]);
    expect(problemsOfTable(table, 'table')).toEqual([
      { path: ['table', 'terrain', 0, 'footprint'], message: expect.stringMatching(message) },
    ]);
  });

  test('a view shows which pieces are open, and gives the table back', () => {
    const { table } = scene([
      { ...box('door', 1, 1, 1, 1), name: 'Back door' },
      { ...box('wall', 2, 1, 1, 1), name: 'Wall' },
    ]);
    const board = tableBoardSchema.parse(tableBoard(table, [], ['door']));
    expect(board.terrain.map(({ open }) => open)).toEqual([true, false]);
    expect(tableOf(board)).toEqual(table);
  });
});
