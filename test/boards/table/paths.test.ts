import fc from 'fast-check';
import { describeFault } from '../../../src/boards/table/fault';
import { CLAMBERING, FLYING, WALKING } from '../../../src/boards/table/mover';
import { inContact, movedTo, rangeBetween } from '../../../src/boards/table/measure';
import { orderOf, planMove, routeTo } from '../../../src/boards/table/move';
import { checkPath, furthestAlong, stopAlong } from '../../../src/boards/table/path';
import { reachOf } from '../../../src/boards/table/reach';
import { canSee } from '../../../src/boards/table/sight';
import { spreadOfMoves } from '../../../src/boards/table/spread';
import {
  anyPoint,
  anyScene,
  box,
  canSlide,
  figure,
  holds,
  isInside,
  isNearFootprint,
  moverIn,
  samplesAlong,
  scene,
} from './plain';

const said = (fault) => describeFault(fault, (id) => id.toUpperCase());
const anyGait = fc.constantFrom(WALKING, CLAMBERING, FLYING);

describe('a path', () => {
  test('is legal on the ground just where exact arithmetic says', () => {
    holds(
      [anyScene, anyPoint],
      (made, to) => {
        const mover = moverIn(made);
        expect(!checkPath(mover, [to]).fault).toBe(canSlide(made, mover.body, mover.body, to));
      },
      4000,
    );
  });

  test.each([
    ['along a base', scene([], [figure('a', 1, 2), figure('b', 5, 3)]), { x: 9, y: 2 }, 'FIGURE'],
    ['along a base, aslant', scene([], [figure('a', 1, 1), figure('b', 4.4, 4.8)]), { x: 9, y: 7 }, 'FIGURE'],
    ['up to a base', scene([], [figure('a', 4.4, 1), figure('b', 5, 5)]), { x: 4.4, y: 4.2 }, 'FIGURE'],
    ['along a wall', scene([box('w', 3, 2.5, 4, 1)], [figure('a', 1, 2)]), { x: 9, y: 2 }, 'TERRAIN'],
    ['past a corner', scene([box('w', 3.7, 4.4, 1, 1)], [figure('a', 1, 1)]), { x: 9, y: 7 }, 'TERRAIN'],
    ["to the table's edge", scene([], [figure('a', 1, 2)]), { x: 9, y: 15.5 }, 'OFF_TABLE'],
  ])('may run %s, and not 0.02" further in', (_name, made, to, fault) => {
    expect(checkPath(moverIn(made), [to]).fault).toBeUndefined();
    expect(checkPath(moverIn(made), [{ x: to.x, y: to.y + 0.02 }]).fault).toBe(fault);
  });

  test('fits through a gap as wide as the base', () => {
    const made = scene([box('n', 5, 0, 1, 7.5), box('s', 5, 8.5, 1, 7.5)], [figure('a', 1, 8)]);
    expect(checkPath(moverIn(made), [{ x: 12, y: 8 }]).cost).toBe(11);
  });

  test('says by how much it is too long, or what is first in its way', () => {
    const made = scene([box('hut', 8, 0, 2, 4)], [figure('a', 1, 1), figure('c', 1, 9), figure('b', 1, 5)]);
    const mover = moverIn(made, { budget: 5 });
    expect(
      said(
        checkPath(mover, [
          { x: 4, y: 5 },
          { x: 4, y: 6.25 },
        ]),
      ),
    ).toBe('The move is 1.25" too long: it takes 6.25", and 5" is the most.');
    expect(said(checkPath(mover, [{ x: 12, y: 1 }]))).toBe('At 7.5,1 the terrain "hut" is in the way.');
    expect(said(checkPath(mover, [{ x: 1, y: 12 }]))).toBe('At 1,4 B is in the way.');
    expect(said(planMove(mover, {}))).toMatch(/either "path" or "to"/);
    expect(said(planMove(mover, { to: { x: 2, y: 1 }, path: [{ x: 2, y: 1 }] }))).toMatch(/not both/);
  });

  test('keeps a berth, and comes no nearer if it starts within one', () => {
    const mover = moverIn(scene([], [figure('a', 1, 5), figure('b', 8, 8)]), { berth: () => 2 });
    expect(checkPath(mover, [{ x: 15, y: 5 }]).cost).toBe(14);
    expect(said(checkPath(mover, [{ x: 15, y: 5.1 }]))).toMatch(/would come within 2" of B/);
    const near = { ...mover, body: figure('a', 8, 6) };
    expect([4, 6.1].map((y) => planMove(near, { to: { x: 8, y } }).fault)).toEqual([undefined, 'TOO_CLOSE']);
  });

  test('can be cut short where it is stopped, or where something first holds', () => {
    const mover = moverIn(scene([box('hut', 8, 0, 2, 4)], [figure('a', 1, 1)]));
    expect(furthestAlong(mover, [{ x: 15, y: 1 }]).to.x).toBeCloseTo(7.49, 1);
    expect(furthestAlong({ ...mover, budget: 3 }, [{ x: 15, y: 1 }]).to).toEqual({ x: 4, y: 1, z: 0 });
    expect(stopAlong(mover, [{ x: 7, y: 1 }], ({ x }) => x >= 2.95).to).toEqual({ x: 3, y: 1, z: 0 });
    expect(stopAlong(mover, [{ x: 7, y: 1 }], () => false)).toBeNull();
  });
});

describe('height', () => {
  const hut = box('hut', 4, 4, 4, 4, 3);

  test('a climber pays for each rise that stepping along its line finds', () => {
    holds(
      [anyScene, anyPoint],
      (made, to) => {
        const body = made.bodies[0];
        const route = checkPath(moverIn({ ...made, bodies: [body] }, { gait: CLAMBERING }), [to]);
        fc.pre(!route.fault);
        // A slightly thinner and a slightly fatter base settle the lines that only graze a piece.
        const [thin, fat] = [-0.02, 0.02].map((margin) => {
          const levels = samplesAlong(body, route.to, 1000).map((point) =>
            Math.max(
              0,
              ...made.table.terrain
                .filter(({ footprint }) => isNearFootprint(footprint, point, point, body.radius + margin))
                .map(({ height }) => height),
            ),
          );
          return levels.reduce((sum, z, step) => sum + Math.max(0, z - (levels[step - 1] ?? 0)), 0);
        });
        fc.pre(thin === fat);
        expect(route.cost).toBeCloseTo(Math.hypot(to.x - body.x, to.y - body.y) + thin, 1.9);
      },
      60,
    );
  });

  test('a climber goes over a piece or round it, whichever is cheaper', () => {
    const over = (height) =>
      routeTo(moverIn(scene([box('wall', 7, 4, 1, 8, height)], [figure('a', 5, 8)]), { gait: CLAMBERING }), {
        x: 10,
        y: 8,
      });
    expect(over(1)).toMatchObject({ cost: 6, drop: 1 });
    expect(over(9)).toMatchObject({ cost: expect.closeTo(10.9, 0), drop: 0 });
  });

  test('a base may overhang a roof, but its centre may not', () => {
    const mover = moverIn(scene([hut], [figure('a', 1, 6)]), { gait: CLAMBERING });
    expect(checkPath(mover, [{ x: 4, y: 6 }])).toMatchObject({ to: { z: 3 }, cost: 6 });
    expect(checkPath(mover, [{ x: 3.9, y: 6 }]).fault).toBe('NO_SURFACE');
    expect(checkPath(mover, [{ x: 6, y: 6, z: 0 }]).fault).toBe('NO_SURFACE');
  });

  test('a walker keeps to its roof, and follows it round a corner', () => {
    const mover = moverIn(scene([box('a', 2, 2, 10, 2), box('b', 10, 2, 2, 10)], [figure('a', 3, 3, 3)]));
    expect(checkPath(mover, [{ x: 11, y: 11 }]).fault).toBe('EDGE');
    expect(routeTo(mover, { x: 11, y: 11 })).toMatchObject({ to: { z: 3 }, drop: 0 });
    expect(routeTo(mover, { x: 5, y: 9 }).fault).toBe('EDGE');
  });

  test('a gap as wide as the base is not bridged, however long the stride', () => {
    const roofs = [box('a', 1, 1, 6, 4), box('b', 8, 1, 6, 4)];
    const from = (x) => moverIn(scene(roofs, [figure('a', x, 3, 3)]));
    expect([2, 7].map((x) => checkPath(from(x), [{ x: 15 - x, y: 3 }]).fault)).toEqual(['EDGE', 'EDGE']);
  });

  test('a long fall ends the move', () => {
    const mover = moverIn(scene([hut], [figure('a', 6, 6, 3)]), { gait: { ...CLAMBERING, fall: 3 } });
    expect(checkPath(mover, [{ x: 8.9, y: 6 }])).toMatchObject({ to: { z: 0 }, cost: 2.9, drop: 3 });
    expect(said(checkPath(mover, [{ x: 10, y: 6 }]))).toBe(
      'The fall at 8.5,6 ends the move, and the path goes on.',
    );
    expect(
      checkPath(mover, [
        { x: 8.6, y: 6 },
        { x: 8.6, y: 7 },
      ]).fault,
    ).toBe('FALL');
  });

  test('a figure walks under a roof, and cannot climb through it', () => {
    const made = scene(
      [box('wall', 8, 4, 0.5, 6, 3), box('roof', 4, 4, 4.5, 6, 0.5, 3)],
      [figure('a', 1, 7)],
    );
    const mover = moverIn(made, { gait: CLAMBERING });
    expect(checkPath(mover, [{ x: 6, y: 7 }]).to.z).toBe(0);
    expect(checkPath(mover, [{ x: 12, y: 7 }]).fault).toBe('TERRAIN');
    expect(checkPath({ ...mover, body: figure('a', 12, 7) }, [{ x: 6, y: 7 }])).toMatchObject({
      to: { z: 3.5 },
      cost: 9.5,
    });
  });

  test('a flyer pays only for distance, and lands on no figure', () => {
    const mover = moverIn(scene([hut], [figure('a', 1, 6), figure('b', 11, 6)]), { gait: FLYING });
    expect(routeTo(mover, { x: 14, y: 6 }).cost).toBe(13);
    expect(routeTo(mover, { x: 11, y: 6 }).fault).toBe('FIGURE');
  });
});

describe('the way to a point', () => {
  test('says by how much the way round is too long, or what shuts it', () => {
    const mover = moverIn(scene([box('wall', 7, 4, 1, 12)], [figure('a', 5, 8)]), { budget: 6 });
    expect(routeTo(mover, { x: 10, y: 8 })).toMatchObject({
      fault: 'TOO_LONG',
      cost: expect.closeTo(11.2, 0),
    });
    const shut = { ...mover, scene: scene([box('wall', 7, 0, 1, 16)]) };
    expect(said(routeTo(shut, { x: 10, y: 8 }))).toBe('At 6.5,8 the terrain "wall" is in the way.');
  });

  test('is found among 500 figures and 100 pieces, and given up where there is none', () => {
    const terrain = Array.from({ length: 99 }, (_, n) =>
      box(`p${n}`, 4 + (n % 10) * 8, 62 + Math.floor(n / 10) * 3, 3, 1),
    );
    const crowd = Array.from({ length: 500 }, (_, n) =>
      figure(`f${n}`, 2 + (n % 25) * 3.4, 2 + Math.floor(n / 25) * 3),
    );
    const mover = moverIn(scene([...terrain, box('fence', 90, 0, 1, 96)], crowd, 96), { budget: 200 });
    expect(routeTo(mover, { x: 30, y: 28 }).cost).toBeLessThan(41);
    expect(routeTo(mover, { x: 94, y: 94 }).fault).toMatch(/FIGURE|TERRAIN/);
  });
});

describe('the spread of moves', () => {
  test('holds only moves that are accepted, and that end where they were listed to', () => {
    holds(
      [anyScene, anyGait, anyPoint, fc.constantFrom(0, 1)],
      (made, gait, point, berth) => {
        const mover = moverIn(made, { gait, budget: 7, berth: () => berth });
        const others = made.bodies.slice(1);
        for (const route of spreadOfMoves(mover, { figures: others, threats: others, points: [point] }))
          expect(planMove(mover, orderOf(mover, route))).toMatchObject({ to: route.to, cost: route.cost });
      },
      100,
    );
  });

  test('goes into contact, to an objective round a wall, and behind cover', () => {
    const made = scene([box('wall', 7, 6, 1, 4)], [figure('a', 6, 3), figure('b', 12, 8)]);
    const [body, enemy] = made.bodies;
    const ends = spreadOfMoves(moverIn(made, { budget: 9 }), {
      figures: [enemy],
      threats: [enemy],
      points: [{ x: 8.6, y: 9 }],
    }).map(({ to }) => movedTo(body, to));
    expect(ends.some((end) => inContact(end, enemy))).toBe(true);
    expect(ends.some((end) => end.x === 8.6 && end.y === 9)).toBe(true);
    expect(ends.some((end) => rangeBetween(end, { x: 7, y: 8 }) < 0.1 && !canSee(made, enemy, end))).toBe(
      true,
    );
  });
});

describe('reach', () => {
  const isFilled = (areas, { x, y }) =>
    areas.flatMap(({ outline }) =>
      outline.filter((a, index) => {
        const b = outline[(index + 1) % outline.length];
        return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
      }),
    ).length %
      2 ===
    1;

  test('is the grid points that a move accepts, and its outlines hold no others', () => {
    holds(
      [anyScene, anyGait],
      (made, gait) => {
        const mover = moverIn(made, { gait, budget: 5 });
        const { cells, areas } = reachOf(mover);
        for (let index = 0; index < 17 * 17; index++) {
          const point = { x: index % 17, y: Math.floor(index / 17) };
          const listed = cells.find(({ x, y }) => x === point.x && y === point.y);
          const cost =
            Math.hypot(point.x - mover.body.x, point.y - mover.body.y) > 6
              ? undefined
              : routeTo(mover, point);
          if (listed?.cost !== (cost?.fault ? undefined : cost?.cost) || (!listed && isFilled(areas, point)))
            throw new Error(`At ${point.x},${point.y}: ${JSON.stringify([listed, cost])}`);
        }
      },
      25,
    );
  });

  test('on an open table is a circle, with a hole for a piece', () => {
    const hut = box('hut', 9.5, 7, 1, 2);
    const { areas } = reachOf(moverIn(scene([hut], [figure('a', 8, 8)]), { budget: 7 }));
    expect(areas).toHaveLength(2);
    const west = areas[0].outline.filter(({ x }) => x < 8);
    expect(
      west.map(({ x, y }) => Math.hypot(x - 8, y - 8)).filter((radius) => Math.abs(radius - 7) > 0.08),
    ).toEqual([]);
    expect(
      [
        { x: 10, y: 8 },
        { x: 6, y: 8 },
      ].map((point) => [isInside(hut.footprint, point), isFilled(areas, point)]),
    ).toEqual([
      [true, false],
      [false, true],
    ]);
  });
});
