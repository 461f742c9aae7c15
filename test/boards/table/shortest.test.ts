import fc from 'fast-check';
import { CLAMBERING, FLYING, WALKING } from '../../../src/boards/table/mover';
import { hundredths } from '../../../src/boards/table/measure';
import { planMove, routeTo } from '../../../src/boards/table/move';
import { checkPath } from '../../../src/boards/table/path';
import { MOVE_FIELDS } from '../../../src/boards/table/schema';
import {
  anyPoint,
  anyScene,
  box,
  canSlide,
  figure,
  holds,
  lengthOf,
  moverIn,
  piece,
  polygonDistances,
  scene,
} from './plain';

const anyPoints = (length) => fc.array(anyPoint, { minLength: length, maxLength: length });
const FALLING = { ...CLAMBERING, fall: 2 };

/** A route's waypoints, given as `path` by a figure that has no more to spend than the route costs. */
const sentBack = (mover, { path, cost }) =>
  planMove({ ...mover, budget: cost }, { path: MOVE_FIELDS.path.parse(path) });

/** What a player with a tape would do: take the best of some tries, and nudge its waypoints for as long as that pays. */
function byHand(mover, to, tries) {
  const judge = (bends) => {
    const { fault, cost } = checkPath(mover, [...bends, to]);
    return { bends, cost: fault ? Infinity : cost, length: lengthOf(mover.body, [...bends, to]) };
  };
  let best = tries.map(judge).reduce((a, b) => (b.cost < a.cost ? b : a));
  if (best.cost === Infinity) return best;
  best = judge(best.bends.flatMap((bend) => [bend, bend, bend]));
  for (const step of [1, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01]) {
    for (let before; before !== best;) {
      before = best;
      best.bends.forEach((_, index) => {
        for (let way = 0; way < 9; way++) {
          const { x, y } = best.bends[index];
          const nudged = {
            x: hundredths(x + ((way % 3) - 1) * step),
            y: hundredths(y + (Math.floor(way / 3) - 1) * step),
          };
          const next = judge(best.bends.with(index, nudged));
          if (next.cost < best.cost || (next.cost === best.cost && next.length < best.length - 1e-4))
            best = next;
        }
      });
    }
  }
  return best;
}

describe('a move given as `to`', () => {
  test('costs no more on the ground than an independent search finds, and its waypoints are legal', () => {
    let bent = 0;
    holds(
      [anyScene, anyPoints(20)],
      (made, points) => {
        const [body] = made.bodies;
        for (const { x, y, length } of polygonDistances(made, body, points)) {
          if (length === Infinity) continue;
          const route = routeTo(moverIn(made, { budget: hundredths(length) }), { x, y });
          expect(route.fault).toBeUndefined();
          const thin = { ...body, radius: body.radius - 1e-6 };
          expect(route.path.every((to, leg) => canSlide(made, thin, route.path[leg - 1] ?? body, to))).toBe(
            true,
          );
          expect(lengthOf(body, route.path) - route.cost).toBeLessThan(0.04);
          bent += Number(route.path.length > 1);
        }
      },
      20,
    );
    expect(bent).toBeGreaterThan(100);
  });

  test.each([
    ['walks', WALKING],
    ['clambers', CLAMBERING],
    ['may fall', FALLING],
    ['flies', FLYING],
  ])('is never refused or dearer than waypoints found by hand, for a figure that %s', (_name, gait) => {
    let compared = 0;
    holds(
      [anyScene, anyPoints(3), anyPoints(30), fc.boolean(), fc.constantFrom(0, 0, 1)],
      (made, ends, bends, onRoof, berth) => {
        const [{ footprint, height }] = made.table.terrain;
        const roof = figure('f0', footprint[0].x, footprint[0].y, height);
        const mover = moverIn(made, { gait, berth: () => berth, ...(onRoof && { body: roof }) });
        fc.pre(!checkPath(mover, []).fault);
        const corners = made.table.terrain.map(({ footprint }) => footprint[2]);
        const tries = [...bends, ...corners].flatMap((bend, index) => [
          [bend],
          [bend, bends[(index + 1) % 30]],
        ]);
        for (const to of [...ends, ...corners.slice(0, 2)]) {
          const hand = byHand(mover, to, tries);
          if (hand.cost === Infinity) continue;
          const route = routeTo({ ...mover, budget: hand.cost }, to);
          if (route.fault) throw new Error(JSON.stringify({ to, hand, route }));
          expect(checkPath(mover, route.path).cost - route.cost).toBeLessThan(0.05);
          expect(sentBack(mover, route).cost).toBe(route.cost);
          compared++;
        }
      },
      20,
    );
    expect(compared).toBeGreaterThan(20);
  });

  test.each([0, 0.5, 3])('round a base %s" off costs the two tangents and the arc, to 0.01"', (gap) => {
    const [radius, distance] = [2, 2 + gap];
    const mover = moverIn(scene([], [figure('a', 8 - distance, 8, 0, 2), figure('b', 8, 8, 0, 2)]));
    const cost = hundredths(
      2 * Math.sqrt(distance ** 2 - radius ** 2) + 2 * radius * Math.asin(radius / distance),
    );
    const to = { x: 8 + distance, y: 8 };
    const { path } = routeTo({ ...mover, budget: cost }, to);
    expect(path).toEqual(path.map(({ x, y }) => ({ x: hundredths(x), y: hundredths(y), z: 0 })));
    expect(routeTo({ ...mover, budget: cost - 0.01 }, to)).toMatchObject({ fault: 'TOO_LONG', cost });
  });

  test('is accepted as its own waypoints, however many, which excuses no others', () => {
    const mover = moverIn(scene([], [figure('a', 3, 8, 0, 2), figure('b', 8, 8, 0, 8)]), { budget: 15.71 });
    const route = routeTo(mover, { x: 13, y: 8 });
    expect(route.path.length).toBeGreaterThan(64);
    expect(checkPath(mover, route.path).fault).toBe('TOO_LONG');
    expect(sentBack(mover, route)).toEqual(route);
    const { x, y } = route.path[32];
    const path = route.path.with(32, { x, y: y < 8 ? y - 0.1 : y + 0.1 });
    expect(sentBack(mover, { ...route, path }).fault).toBe('TOO_LONG');
  });

  test('is accepted as its own waypoints through a gap too tight for rounded ones', () => {
    const wedge = (id, ...corners) =>
      piece(
        id,
        corners.map(([x, y]) => ({ x, y })),
      );
    const terrain = [
      wedge('n', [4, 4], [8.8, 5.4], [8.8, 0]),
      wedge('s', [3.72, 4.96], [8.52, 6.36], [3.72, 16]),
    ];
    const mover = moverIn(scene(terrain, [figure('a', 4, 2)]));
    const route = routeTo(mover, { x: 8, y: 10 });
    expect(checkPath(mover, MOVE_FIELDS.path.parse(route.path)).fault).toBe('TERRAIN');
    expect(sentBack(mover, route)).toMatchObject({ to: route.to, cost: route.cost });
  });

  test('goes round a heap of more roofs than a climber has the work to weigh', () => {
    const heap = Array.from({ length: 100 }, (_, n) =>
      box(`p${n}`, 6 + n / 100, 7 - n / 100, 2, 2, 4 + (n % 5)),
    );
    const mover = moverIn(scene(heap, [figure('a', 3, 8)]), { gait: FALLING, budget: 12 });
    const to = { x: 12, y: 8 };
    expect(routeTo(mover, to).cost).toBe(routeTo({ ...mover, gait: WALKING }, to).cost);
  });

  const hut = box('hut', 4, 4, 4, 4);
  // prettier-ignore
  test.each([
    ['turns through a gap just as wide as the base', WALKING,
      [box('n', 5, 0, 0.2, 7.5), box('s', 5, 8.5, 0.2, 7.5)], [4, 2, 0], [[4.5, 8], [5.7, 8], [6, 2]]],
    ['passes between two corners with nothing to spare', WALKING,
      [box('nw', 0, 0, 5, 5), box('se', 5.6, 5.8, 10.4, 10.2)], [1, 6, 0], [[4.9, 5.7], [5.7, 5.1], [6, 1]]],
    ['cuts the inner corner of a roof', WALKING,
      [box('a', 2, 2, 10, 2), box('b', 10, 2, 2, 10)], [3, 3, 3], [[9.51, 4.49], [11, 11]]],
    ['takes a bridge that saves a climb', CLAMBERING,
      [box('a', 2, 2, 2, 6, 9), box('b', 8, 2, 2, 6, 9), box('bridge', 4, 7, 4, 1, 1, 8)], [3, 3, 9], [[4.49, 6.51], [7.51, 6.51], [9, 3]]],
    ['keeps to a roof until the fall is by the destination', FALLING,
      [hut], [7.9, 4.5, 3], [[8.49, 7.22], [8.9, 7.5]]],
    ['drops off a roof and turns back under it', CLAMBERING,
      [box('awning', 4, 4, 6, 6, 0.5, 2)], [5, 6, 2.5], [[3.49, 7], [5, 8, 0]]],
    ['comes out from under a roof to climb its wall', CLAMBERING,
      [box('wall', 8, 4, 0.5, 6, 3), box('roof', 4, 4, 4.5, 6, 0.5, 3)], [7, 9, 0], [[7.5, 10.5], [8.7, 10.5], [7, 7, 3.5]]],
  ])('%s', (_name, gait, terrain, start, waypoints) => {
    const mover = moverIn(scene(terrain, [figure('a', ...start)]), { gait });
    const path = waypoints.map(([x, y, z]) => ({ x, y, z }));
    const hand = checkPath(mover, path);
    expect(hand.fault).toBeUndefined();
    const route = routeTo({ ...mover, budget: hand.cost }, path.at(-1));
    expect(route.to).toEqual(hand.to);
    expect(checkPath(mover, route.path).cost - route.cost).toBeLessThan(0.03);
  });
});
