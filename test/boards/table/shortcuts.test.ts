/** Each quick way of measuring, against the long way. */
import fc from 'fast-check';
import { arcOf, LOOSE, SNUG, travelArc } from '../../../src/boards/table/arc';
import { Bands } from '../../../src/boards/table/bands';
import { isFault } from '../../../src/boards/table/fault';
import { isHopeless } from '../../../src/boards/table/hopeless';
import { travel } from '../../../src/boards/table/leg';
import { CLAMBERING, clearanceFrom, WALKING } from '../../../src/boards/table/mover';
import { directionOf, flatDistance, HAIR, pointTowards } from '../../../src/boards/table/measure';
import { orderOf, ordersOf, planMove } from '../../../src/boards/table/move';
import { checkPath, flatLength, stopAlong } from '../../../src/boards/table/path';
import {
  isOpenAt,
  lacksTangent,
  pivotsAtCorners,
  pivotsRound,
  pointOn,
  tangent,
} from '../../../src/boards/table/pivot';
import { distanceTo } from '../../../src/boards/table/prism';
import { faultOfStanding, sceneOf } from '../../../src/boards/table/scene';
import { searchWay } from '../../../src/boards/table/search';
import { nearest, spreadOfMoves } from '../../../src/boards/table/spread';
import { spanNear, spanOver } from '../../../src/boards/table/sweep';
import { Random } from '../../../src/kernel/dice';
import { anyPoint, anyScene, box, figure, holds, moverIn, scene } from './plain';

const anyMover = fc
  .tuple(
    anyScene,
    fc.constantFrom(WALKING, { ...CLAMBERING, fall: 2 }),
    fc.constantFrom(undefined, () => 2),
  )
  .map(([scene, gait, berth]) => moverIn(scene, { gait, berth }));
const anyAngle = (most) => fc.noBias(fc.integer({ min: 1, max: most / 15 })).map((step) => 15 * step);

const pivotsOf = (mover) => [
  ...mover.scene.prisms.flatMap((prism) => pivotsAtCorners(prism, mover.body.radius)),
  ...mover.scene.bodies.slice(1).flatMap((other) => pivotsRound(other, clearanceFrom(mover, other, 0))),
];

test('an arc is the same with its clear parts skipped as when every side of its polygon is travelled', () => {
  let [open, aloft] = [0, 0];
  holds(
    [anyMover, anyAngle(360), anyAngle(345), fc.constantFrom(LOOSE, SNUG)],
    (mover, facing, turn, slack) => {
      const [quick, long] = [[], []];
      for (const pivot of pivotsOf(mover)) {
        const [first, last] = [directionOf(facing), directionOf(facing + pivot.spin * turn)];
        const start = pointOn(pivot, first);
        const under = mover.scene.prisms.filter(
          (prism) => distanceTo(prism, start) < mover.body.radius - HAIR,
        );
        const from = { ...start, z: Math.max(0, ...under.map(({ top }) => top)) };
        const [arc, corners] = [arcOf(pivot, first, last), []];
        const curve = travelArc({ mover, slack }, from, arc, corners);
        quick.push(travelArc({ mover, slack }, from, arc));
        long.push(curve);
        if (isFault(curve)) continue;
        const legs = [];
        for (const to of [...corners, curve.end]) legs.push(travel(mover, legs.at(-1)?.end ?? from, to));
        quick.push([...corners, curve.end], curve.corners, curve.drop);
        long.push(
          legs.map(({ end }) => end),
          corners.length,
          Math.max(...legs.map(({ drop }) => drop)),
        );
        open++;
        aloft += Number(curve.end.z > 0);
      }
      expect(JSON.stringify(quick)).toBe(JSON.stringify(long));
    },
    80,
  );
  expect(open).toBeGreaterThan(80);
  expect(aloft).toBeGreaterThan(20);
});

test('bands find all that meets a rectangle, in order, however many share a bit', () => {
  const random = new Random('bands');
  const anyBounds = () => {
    const [west, north] = [random.below(400) / 10 - 2, random.below(400) / 10 - 2];
    return { west, north, east: west + random.below(60) / 10, south: north + random.below(60) / 10 };
  };
  for (const count of [0, 1, 29, 30, 31, 60, 61, 250]) {
    const things = Array.from({ length: count }, anyBounds);
    const bands = new Bands(things, 36);
    for (const { west, east, north, south } of Array.from({ length: 20 }, anyBounds)) {
      const meets = (it) => it.west <= east && it.east >= west && it.north <= south && it.south >= north;
      const found = [];
      for (let it = bands.first(west, east, north, south); it; it = bands.next()) found.push(it);
      expect(found.filter(meets)).toEqual(things.filter(meets));
      if (count === 30) expect(found.length).toBeLessThan(10);
    }
  }
});

const YARD = [
  box('n', 5, 5, 6, 0.3),
  box('e', 10.7, 5, 0.3, 6),
  box('s', 5, 10.7, 6, 0.3),
  box('w1', 5, 5, 0.3, 2),
  box('gate', 5, 7, 0.3, 2),
  box('w2', 5, 9, 0.3, 2),
];
const anyFigures = fc.array(anyPoint, { minLength: 4, maxLength: 4 });
const crowdOf = (points) => points.map(({ x, y }, index) => figure(`f${index}`, x, y));

test.each([
  [
    'walls',
    fc
      .tuple(anyFigures, fc.subarray(['gate']))
      .map(([points, open]) => moverIn(sceneOf(scene(YARD).table, crowdOf(points), open))),
  ],
  [
    'berths',
    anyFigures.map((points) =>
      moverIn(scene([box('shed', 7, 7, 2, 2, 2)], crowdOf(points)), { gait: CLAMBERING, berth: () => 2 }),
    ),
  ],
  [
    'a fall',
    anyPoint.map(({ x, y }) =>
      moverIn(scene([box('tower', 6, 6, 4, 4), box('step', x, y, 4, 4, 1.5)], [figure('f', 8, 8, 3)]), {
        gait: { ...CLAMBERING, fall: 2 },
      }),
    ),
  ],
])('a search that is given up for %s would have found nothing', (_, anyOne) => {
  let givenUp = 0;
  holds(
    [anyOne, anyPoint, fc.constantFrom(0, 1, 2)],
    (mover, point, short) => {
      const { body } = mover;
      if (faultOfStanding(mover.scene, body) || flatDistance(body, point) <= short) return;
      if (!isHopeless(mover, point, short)) return;
      givenUp++;
      const goal = { point, short, haste: 1.2, slack: LOOSE, accepts: () => true };
      expect(searchWay(mover, goal, Infinity, { left: 20_000 })).toBeNull();
    },
    250,
  );
  expect(givenUp).toBeGreaterThan(5);
});

test('a spread of moves is kept only while all that it depends on stays as it was', () => {
  const made = scene(
    YARD,
    crowdOf([
      { x: 3, y: 8 },
      { x: 3, y: 6 },
      { x: 8, y: 8 },
    ]),
  );
  const [own, near, far] = made.bodies;
  const first = moverIn(made, { budget: 5 });
  const interests = { figures: [far], points: [{ x: 1, y: 1 }], threats: [far] };
  const others = [
    [{ budget: 4 }],
    [{ gait: CLAMBERING }],
    [{ berth: () => 0.5 }],
    [{ body: { ...own, radius: 0.4 } }],
    [{ scene: sceneOf(made.table, made.bodies, ['gate']) }],
    [{ scene: { ...made, bodies: [own, { ...near, y: 5 }, far] } }],
    [{}, { figures: [near] }],
    [{}, { points: [{ x: 1, y: 14 }] }],
    [{}, { threats: [near] }],
  ];
  for (const [change, more] of others) {
    const before = spreadOfMoves(first, interests);
    expect(spreadOfMoves({ ...first }, interests)[0]).toBe(before[0]);
    const [mover, wanted] = [
      { ...first, ...change },
      { ...interests, ...more },
    ];
    const spread = spreadOfMoves(mover, wanted);
    const elsewhere = { ...mover, scene: { ...mover.scene, table: { ...made.table } } };
    expect(spread).toEqual(spreadOfMoves(elsewhere, wanted));
    expect(spread).not.toEqual(before);
  }
});

test('the orders that are listed unchecked are just those that would be passed', () => {
  holds(
    [anyMover],
    (whole) => {
      const mover = { ...whole, budget: 6 };
      const others = mover.scene.bodies.slice(1);
      const routes = spreadOfMoves(mover, { figures: others, threats: others });
      const passed = routes.filter((route) => !isFault(planMove(mover, orderOf(mover, route))));
      const orders = ordersOf(mover, routes);
      expect(orders).toEqual(passed.map((route) => orderOf(mover, route)));
      expect(orders.map((order) => planMove(mover, order).to)).toEqual(passed.map(({ to }) => to));
    },
    40,
  );
});

test('no tangent in the open is passed over', () => {
  let passedOver = 0;
  holds(
    [anyMover],
    (mover) => {
      const pivots = pivotsOf(mover);
      const pairs = pivots.flatMap((from) =>
        pivots.filter((to) => lacksTangent(from, to)).map((to) => [from, to]),
      );
      passedOver += pairs.length;
      const isOpen = (pair, heading = tangent(...pair)) =>
        heading && pair.every((end) => isOpenAt(end, heading));
      expect(pairs.filter((pair) => isOpen(pair))).toEqual([]);
    },
    60,
  );
  expect(passedOver).toBeGreaterThan(1000);
});

test('a base overlaps a footprint wherever the line of its centre runs near it', () => {
  holds([anyScene, anyPoint, anyPoint, fc.constantFrom(0.5, 1)], ({ prisms }, a, b, radius) => {
    if (flatDistance(a, b) === 0) return;
    for (const prism of prisms) {
      const { enter, leave } = spanNear(prism, radius - HAIR, a, b) ?? { enter: 1, leave: 0 };
      const within = enter < 1 && leave > 0 ? { enter: Math.max(0, enter), leave: Math.min(1, leave) } : null;
      expect(spanOver(prism, radius, a, b)).toEqual(within);
    }
  });
});

test('each beginning of a path is judged as it would be alone', () => {
  const cutShort = (from, [to, ...rest], inches) => {
    if (!to) return [];
    const length = flatDistance(from, to);
    return length > inches ? [pointTowards(from, to, inches)] : [to, ...cutShort(to, rest, inches - length)];
  };
  holds(
    [anyMover, fc.array(anyPoint, { minLength: 1, maxLength: 3 })],
    (mover, path) => {
      const stops = [];
      stopAlong(mover, path, (place) => stops.push(place) < 0);
      const routes = Array.from({ length: Math.ceil(flatLength(mover.body, path) * 10) + 1 }, (_, step) =>
        checkPath(mover, cutShort(mover.body, path, step / 10)),
      );
      expect(JSON.stringify(stops)).toBe(
        JSON.stringify(routes.filter((route) => !isFault(route)).map(({ to }) => to)),
      );
    },
    100,
  );
});

test('the nearest few are the first few in order of distance', () => {
  holds(
    [anyPoint, fc.array(anyPoint), fc.nat(6)],
    (from, points, most) => {
      const sorted = points.toSorted((a, b) => flatDistance(from, a) - flatDistance(from, b));
      expect(nearest(from, points, most)).toEqual(sorted.slice(0, most));
    },
    100,
  );
});
