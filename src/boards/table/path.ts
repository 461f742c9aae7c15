import type { Position } from '../../kernel/schema';
import { Beginnings, type Route } from './beginnings';
import type { Fault } from './fault';
import { slideOf } from './leg';
import type { Mover } from './mover';
import { hundredths, lengthOf, movedTo, type Place, type Vector } from './measure';
import { faultOfStanding } from './scene';

export type { Route };

/** Judges a path of waypoints. What is in the way is reported before the length. */
export function checkPath(mover: Mover, waypoints: readonly Position[]): Route | Fault {
  const { scene, body, budget } = mover;
  let to: Place = { x: body.x, y: body.y, z: body.z };
  const slide = slideOf(mover).from(to);
  const path: Place[] = [];
  let length = 0;
  let drop = 0;
  for (const waypoint of waypoints) {
    if ((path.length > 0 && slide.fall) || !slide.to(waypoint.x, waypoint.y)) return slide.fault();
    if (waypoint.z !== undefined && waypoint.z !== slide.z) return { fault: 'NO_SURFACE', at: waypoint };
    path.push((to = slide.place()));
    length += slide.cost;
    drop = Math.max(drop, slide.drop);
  }
  const fault = faultOfStanding(scene, movedTo(body, to));
  if (fault) return fault;
  const cost = hundredths(length);
  return cost > hundredths(budget)
    ? { fault: 'TOO_LONG', cost, budget }
    : { path, to, cost, drop: hundredths(drop) };
}

/** The length of a path as seen from above. */
export function flatLength(start: Vector, path: readonly Vector[]): number {
  let { x, y } = start;
  let sum = 0;
  for (const point of path) {
    sum += lengthOf(point.x - x, point.y - y);
    ({ x, y } = point);
  }
  return sum;
}

/** As much of a path as makes a legal move, to within 0.02". Null if the figure cannot start along it. */
export function furthestAlong(mover: Mover, path: readonly Vector[]): Route | null {
  const beginnings = new Beginnings(mover, path);
  let good = Math.min(mover.budget, flatLength(mover.body, path) + 0.001);
  let bad = good;
  let isLegal = beginnings.isLegal(good);
  while (!isLegal && good > 0) {
    bad = good;
    // Rounding alone can make a move of the whole budget too long.
    good = Math.max(0, good - Math.min(0.5, beginnings.excess));
    isLegal = beginnings.isLegal(good);
  }
  while (bad - good > 0.02) {
    const middle = (good + bad) / 2;
    if (beginnings.isLegal(middle)) good = middle;
    else bad = middle;
  }
  return beginnings.cost > 0 ? beginnings.route() : null;
}

/** A route up to the first place, in steps of 0.1", where the figure can stand and `stop` holds. Null if there is none. */
export function stopAlong(
  mover: Mover,
  path: readonly Vector[],
  stop: (place: Place) => boolean,
): Route | null {
  const steps = Math.ceil(flatLength(mover.body, path) * 10);
  const beginnings = new Beginnings(mover, path);
  for (let step = 0; step <= steps; step++) {
    const route = beginnings.isLegal(step / 10) && beginnings.route();
    if (route && stop(route.to)) return route;
  }
  return null;
}
