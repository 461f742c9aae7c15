/** Each quick way of measuring, against the long way. */
import fc from 'fast-check';
import { Arc, LOOSE, Rounding, SNUG } from '../../../src/boards/table/arc';
import { Bands } from '../../../src/boards/table/bands';
import { isFault } from '../../../src/boards/table/fault';
import { isHopeless } from '../../../src/boards/table/hopeless';
import { Slide } from '../../../src/boards/table/leg';
import { CLAMBERING, FLYING, WALKING } from '../../../src/boards/table/mover';
import {
  directionOf,
  facingTowards,
  flatDistance,
  HAIR,
  movedTo,
  pointTowards,
  rangeBetween,
} from '../../../src/boards/table/measure';
import { orderOf, ordersOf, planMove } from '../../../src/boards/table/move';
import { obstaclesOf } from '../../../src/boards/table/obstacles';
import { checkPath, flatLength, furthestAlong, stopAlong } from '../../../src/boards/table/path';
import { Heading, isOpenAt, pivotsAtCorners, pivotsRound, pointOn } from '../../../src/boards/table/pivot';
import { covers, distanceTo } from '../../../src/boards/table/prism';
import { faultOfStanding, sceneOf, settle, surfacesAt } from '../../../src/boards/table/scene';
import { searchWay } from '../../../src/boards/table/search';
import { canSee, sightBetween } from '../../../src/boards/table/sight';
import { nearest, spreadOfMoves } from '../../../src/boards/table/spread';
import { spanNear, spanOver, Sweep } from '../../../src/boards/table/sweep';
import { Random } from '../../../src/kernel/dice';
import { anyPoint, anyScene, box, figure, holds, isInside, moverIn, scene } from './plain';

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
  ...obstaclesOf(mover).figures.things.flatMap((other) => pivotsRound(other, other.clearanceAt(0))),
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
        const arc = Object.assign(new Arc(), {
          firstX: first.x,
          firstY: first.y,
          lastX: last.x,
          lastY: last.y,
        });
        arc.measure(pivot);
        const slide = new Slide(mover);
        const round = (corners) => {
          const rounding = new Rounding(slide.from(from), slack);
          if (!rounding.travel(pivot, arc, corners)) return slide.fault();
          return { end: slide.place(), cost: arc.cost, drop: rounding.drop, count: rounding.count };
        };
        const corners = [];
        const curve = round(corners);
        quick.push(round(null));
        long.push(curve);
        if (isFault(curve)) continue;
        slide.from(from);
        const legs = [...corners, curve.end].map(
          ({ x, y }) => slide.to(x, y) && { end: slide.place(), drop: slide.drop },
        );
        quick.push([...corners, curve.end], curve.count, curve.drop);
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
      for (let it = bands.first({ west, east, north, south }); it; it = bands.next()) found.push(it);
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

test.each([
  ['walks', WALKING, {}],
  ['keeps its distance', WALKING, { berth: ({ id }) => (id < 'f4' ? 2 : 0) }],
  ['clambers', { ...CLAMBERING, fall: 2 }, {}],
  ['walks on a roof', WALKING, { start: [16.5, 15.5, 2] }],
  ['walks in a crowd', WALKING, { count: 45 }],
])(
  'the routes that are kept for a figure that %s, while others move, are those that it would find afresh',
  (name, gait, { berth, start = [13, 12], count = 9 }) => {
    const random = new Random(name);
    const terrain = [...YARD, box('shed', 15, 14, 3, 3, 2), box('dyke', 4, 16, 5, 0.5, 0.7)];
    const { table } = scene(terrain, [], 24);
    const bodies = [figure('f0', ...start)];
    const putDown = (index) => {
      const others = sceneOf(
        table,
        bodies.filter((_, other) => other !== index),
      );
      const body = figure(`f${index}`, 0, 0, 0, 1, random.pick([0.5, 1, 2.5]));
      const stays = bodies[index] && random.below(3) === 0;
      const place = settle(
        others,
        body,
        stays ? bodies[index] : { x: random.below(96) / 4, y: random.below(96) / 4 },
      );
      if (isFault(place)) putDown(index);
      else bodies[index] = movedTo(body, place);
    };
    const spreadOn = (itsTable) => {
      const others = bodies.slice(1, 4);
      const mover = moverIn(sceneOf(itsTable, [...bodies]), { gait, berth, budget: 7 });
      return spreadOfMoves(mover, { figures: others, points: [{ x: 22, y: 22 }], threats: others });
    };
    for (let index = 1; index < count; index++) putDown(index);
    let [before, kept, fresh] = [[], 0, 0];
    for (let step = 0; step < 120; step++) {
      putDown(1 + random.below(count - 1));
      const spread = spreadOn(table);
      expect(JSON.stringify(spread)).toBe(JSON.stringify(spreadOn({ ...table })));
      kept += spread.filter((route) => before.includes(route)).length;
      fresh += spread.filter((route) => !before.includes(route)).length;
      before = spread;
    }
    expect(Math.min(kept, fresh)).toBeGreaterThan(50);
  },
);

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
      const nodes = pivots.map((pivot) => ({ pivot }));
      const heading = new Heading();
      for (const from of pivots) {
        const found = [];
        for (
          let at = heading.nextOpen(from, nodes, 0);
          at < nodes.length;
          at = heading.nextOpen(from, nodes, at + 1)
        )
          found.push(at);
        const isOpen = (to) => heading.between(from, to) && isOpenAt(from, heading) && isOpenAt(to, heading);
        expect(found.join()).toBe([...pivots.keys()].filter((at) => isOpen(pivots[at])).join());
        passedOver += nodes.length - found.length;
      }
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
      expect(new Sweep().along(a, b, radius).overlapsAny([prism])).toBe(within !== null);
    }
  });
});

const cutShort = (from, [to, ...rest], inches) => {
  if (!to) return [];
  const length = flatDistance(from, to);
  return length > inches ? [pointTowards(from, to, inches)] : [to, ...cutShort(to, rest, inches - length)];
};

test('each beginning of a path is judged as it would be alone', () => {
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

test('a path is cut where it would be if each beginning were judged alone', () => {
  const cutPlainly = (mover, path) => {
    const judge = (inches) => checkPath(mover, cutShort(mover.body, path, inches));
    let good = Math.min(mover.budget, flatLength(mover.body, path) + 0.001);
    let bad = good;
    for (let route = judge(good); isFault(route) && good > 0; route = judge(good))
      [bad, good] = [
        good,
        Math.max(0, good - Math.min(0.5, route.fault === 'TOO_LONG' ? route.cost - route.budget : 1)),
      ];
    while (bad - good > 0.02) {
      if (isFault(judge((good + bad) / 2))) bad = (good + bad) / 2;
      else good = (good + bad) / 2;
    }
    return isFault(judge(good)) || judge(good).cost === 0 ? null : judge(good);
  };
  holds(
    [anyMover, fc.array(anyPoint, { minLength: 1, maxLength: 3 }), fc.constantFrom(3, 7.5, 20)],
    (whole, path, budget) => {
      const mover = { ...whole, budget };
      expect(furthestAlong(mover, path)).toEqual(cutPlainly(mover, path));
    },
  );
});

test('a leg shows whether its end can be stood on', () => {
  let refused = 0;
  holds(
    [anyMover, fc.array(anyPoint, { minLength: 8 }), fc.boolean()],
    (walker, path, flies) => {
      const mover = flies ? { ...walker, gait: FLYING } : walker;
      const slide = new Slide(mover);
      let from = mover.body;
      for (const { x, y } of path) {
        if (!slide.from(from).to(x, y)) continue;
        from = slide.place();
        const fault = faultOfStanding(mover.scene, movedTo(mover.body, from));
        expect(slide.canStand()).toBe(!fault);
        refused += Number(!!fault);
      }
    },
    150,
  );
  expect(refused).toBeGreaterThan(30);
});

test('a figure that is taken to be walled off is hidden from every ray', () => {
  let hidden = 0;
  holds(
    [anyScene],
    (made) => {
      for (const viewer of made.bodies)
        for (const target of made.bodies.filter((other) => other !== viewer)) {
          const isSeen = sightBetween(made, viewer, target).verdict !== 'BLOCKED';
          expect(canSee(made, viewer, target)).toBe(isSeen);
          hidden += Number(!isSeen);
        }
    },
    150,
  );
  expect(hidden).toBeGreaterThan(100);
});

test('a footprint covers the points inside it, whether or not it fills its bounds', () => {
  holds(
    [anyScene, fc.array(anyPoint, { minLength: 20 })],
    ({ table, prisms }, points) => {
      expect(prisms.map((prism) => points.map(({ x, y }) => covers(prism, x, y)).join())).toEqual(
        table.terrain.map(({ footprint }) => points.map((point) => isInside(footprint, point)).join()),
      );
    },
    100,
  );
});

test('bodies measure as any other bases do, and a facing is the best of all 360', () => {
  holds(
    [anyPoint, anyPoint, fc.constantFrom(0, 1.5)],
    (a, b, z) => {
      const [one, other] = [figure('one', a.x, a.y), figure('other', b.x, b.y, z, 2)];
      expect(rangeBetween(one, other)).toBe(rangeBetween({ ...one }, { ...other }));
      expect(flatDistance(one, other)).toBe(flatDistance(a, b));
      const along = (facing) => directionOf(facing).x * (b.x - a.x) + directionOf(facing).y * (b.y - a.y);
      expect(along(facingTowards(a, b)) + 0).toBe(
        Math.max(...Array.from({ length: 360 }, (_, facing) => along(facing))) + 0,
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

test('a berth that has changed holds for the next mover, though its scene and its body are the same', () => {
  const made = scene([], [figure('a', 2, 10), figure('b', 8, 10)]);
  let range = 0;
  const berth = () => range;
  const plan = () => planMove(moverIn(made, { berth }), { to: { x: 6.5, y: 10 } });
  expect(isFault(plan())).toBe(false);
  range = 2;
  expect(plan().fault).toBe('TOO_CLOSE');
});

test('the surfaces at a point are those that a look at every piece would give', () => {
  let roofs = 0;
  holds([anyScene, anyPoint], (made, point) => {
    const here = made.prisms.filter((prism) => covers(prism, point.x, point.y));
    const isBuried = (z) => here.some(({ base, top }) => base <= z && z < top);
    const levels = [...new Set([0, ...here.map(({ top }) => top)])].filter((z) => !isBuried(z));
    expect(surfacesAt(made, point)).toEqual(levels.sort((a, b) => a - b));
    roofs += here.length;
  });
  expect(roofs).toBeGreaterThan(20);
});
