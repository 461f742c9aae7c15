/** Each quick way of measuring, against the long way. */
import fc from 'fast-check';
import { arcOf, LOOSE, roundingOf, SNUG, travelArc } from '../../../src/boards/table/arc';
import { isFault } from '../../../src/boards/table/fault';
import { CLAMBERING, clearanceFrom, WALKING } from '../../../src/boards/table/mover';
import { directionOf, flatDistance, HAIR, pointTowards } from '../../../src/boards/table/measure';
import { obstaclesOf } from '../../../src/boards/table/obstacles';
import { checkPath, flatLength, stopAlong } from '../../../src/boards/table/path';
import {
  isOpenAt,
  lacksTangent,
  pivotsAtCorners,
  pivotsRound,
  pointOn,
  tangent,
} from '../../../src/boards/table/pivot';
import { spanNear, spanOver } from '../../../src/boards/table/prism';
import { nearest } from '../../../src/boards/table/spread';
import { anyPoint, anyScene, holds, moverIn } from './plain';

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

test('an arc is the same with its clear parts skipped, among the obstacles near it, as in full among all', () => {
  let open = 0;
  holds(
    [anyMover, anyAngle(360), anyAngle(345), fc.constantFrom(LOOSE, SNUG)],
    (mover, facing, turn, slack) => {
      const [quick, long] = [[], []];
      for (const pivot of pivotsOf(mover)) {
        const [first, last] = [directionOf(facing), directionOf(facing + pivot.spin * turn)];
        const [arc, from] = [arcOf(pivot, first, last), { ...pointOn(pivot, first), z: 0 }];
        quick.push(travelArc(roundingOf(mover, pivot, slack), from, arc));
        long.push(travelArc({ mover, slack, obstacles: obstaclesOf(mover) }, from, arc, []));
      }
      open += long.filter((curve) => !isFault(curve)).length;
      expect(JSON.stringify(quick)).toBe(JSON.stringify(long));
    },
    80,
  );
  expect(open).toBeGreaterThan(80);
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
