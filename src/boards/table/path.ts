import type { Position } from '../../kernel/schema';
import { isFault, type Fault } from './fault';
import { travel, type Mover } from './leg';
import { flatDistance, hundredths, movedTo, pointTowards, type Place, type Vector } from './measure';
import { faultOfStanding } from './scene';

/** A legal move. */
export interface Route {
  /** The waypoints after the start, each at the height that the figure has there. The last is `to`. */
  readonly path: readonly Place[];
  readonly to: Place;
  /** In inches, to 0.01: its length as seen from above, and what the gait charges for height. */
  readonly cost: number;
  /** Its longest single drop, in inches. */
  readonly drop: number;
}

/** Judges a path of waypoints. What is in the way is reported before the length. */
export function checkPath(mover: Mover, waypoints: readonly Position[]): Route | Fault {
  const { scene, body, budget } = mover;
  const path: Place[] = [];
  let to: Place = { x: body.x, y: body.y, z: body.z };
  let length = 0;
  let drop = 0;
  let fell: Place | undefined;
  for (const waypoint of waypoints) {
    if (fell) return { fault: 'FALL', at: fell };
    const leg = travel(mover, to, waypoint);
    if (isFault(leg)) return leg;
    if (waypoint.z !== undefined && waypoint.z !== leg.end.z) return { fault: 'NO_SURFACE', at: waypoint };
    to = leg.end;
    path.push(to);
    length += leg.cost;
    drop = Math.max(drop, leg.drop);
    fell = leg.fall?.at;
  }
  const cost = hundredths(length);
  const fault = faultOfStanding(scene, movedTo(body, to));
  if (fault) return fault;
  return cost > hundredths(budget)
    ? { fault: 'TOO_LONG', cost, budget }
    : { path, to, cost, drop: hundredths(drop) };
}

/** The length of a path as seen from above. */
export function flatLength(start: Vector, path: readonly Vector[]): number {
  return path.reduce((sum, point, index) => sum + flatDistance(path[index - 1] ?? start, point), 0);
}

/** The first so many inches of a path, as seen from above. */
function cutShort(start: Vector, path: readonly Vector[], inches: number): Vector[] {
  const kept: Vector[] = [];
  let [from, left] = [start, inches];
  for (const { x, y } of path) {
    const length = flatDistance(from, { x, y });
    if (length > left) return [...kept, pointTowards(from, { x, y }, left)];
    from = { x, y };
    kept.push(from);
    left -= length;
  }
  return kept;
}

/** As much of a path as makes a legal move, to within 0.02". Null if the figure cannot start along it. */
export function furthestAlong(mover: Mover, path: readonly Vector[]): Route | null {
  const attempt = (inches: number): Route | Fault => checkPath(mover, cutShort(mover.body, path, inches));
  let good = Math.min(mover.budget, flatLength(mover.body, path) + 0.001);
  let bad = good;
  let best = attempt(good);
  while (isFault(best) && good > 0) {
    bad = good;
    // Rounding alone can make a move of the whole budget too long.
    good = Math.max(0, good - (best.fault === 'TOO_LONG' ? Math.min(0.5, best.cost - best.budget) : 0.5));
    best = attempt(good);
  }
  while (bad - good > 0.02) {
    const middle = (good + bad) / 2;
    const route = attempt(middle);
    if (isFault(route)) bad = middle;
    else [good, best] = [middle, route];
  }
  return isFault(best) || best.cost === 0 ? null : best;
}

/** A route up to the first place, in steps of 0.1", where the figure can stand and `stop` holds. Null if there is none. */
export function stopAlong(
  mover: Mover,
  path: readonly Vector[],
  stop: (place: Place) => boolean,
): Route | null {
  const steps = Math.ceil(flatLength(mover.body, path) * 10);
  for (let step = 0; step <= steps; step++) {
    const route = checkPath(mover, cutShort(mover.body, path, step / 10));
    if (!isFault(route) && stop(route.to)) return route;
  }
  return null;
}
