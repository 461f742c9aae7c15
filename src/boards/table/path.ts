import type { Position } from '../../kernel/schema';
import { isFault, type Fault } from './fault';
import { travel, type Leg } from './leg';
import type { Mover } from './mover';
import { flatDistance, hundredths, movedTo, pointTowards, type Place, type Vector } from './measure';
import { obstaclesAlong, obstaclesOf, type Obstacles } from './obstacles';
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
  const legs: Leg[] = [];
  for (const waypoint of waypoints) {
    const leg = goOn(mover, legs.at(-1), waypoint, obstaclesOf(mover));
    if (isFault(leg)) return leg;
    if (waypoint.z !== undefined && waypoint.z !== leg.end.z) return { fault: 'NO_SURFACE', at: waypoint };
    legs.push(leg);
  }
  return routeOf(mover, legs);
}

function startOf({ body: { x, y, z } }: Mover): Place {
  return { x, y, z };
}

function goOn(mover: Mover, last: Leg | undefined, to: Vector, obstacles: Obstacles): Leg | Fault {
  if (last?.fall) return { fault: 'FALL', at: last.fall.at };
  return travel(mover, last?.end ?? startOf(mover), to, obstacles);
}

function routeOf(mover: Mover, legs: readonly Leg[]): Route | Fault {
  const { scene, body, budget } = mover;
  const to = legs.at(-1)?.end ?? startOf(mover);
  const fault = faultOfStanding(scene, movedTo(body, to));
  if (fault) return fault;
  let length = 0;
  let drop = 0;
  for (const leg of legs) {
    length += leg.cost;
    drop = Math.max(drop, leg.drop);
  }
  const cost = hundredths(length);
  return cost > hundredths(budget)
    ? { fault: 'TOO_LONG', cost, budget }
    : { path: legs.map(({ end }) => end), to, cost, drop: hundredths(drop) };
}

/** The length of a path as seen from above. */
export function flatLength(start: Vector, path: readonly Vector[]): number {
  return path.reduce((sum, point, index) => sum + flatDistance(path[index - 1] ?? start, point), 0);
}

/** Rounding moves the end of a part of a leg less than this. */
const ROUNDING = 0.01;

/** Judges the first so many inches of a path, as seen from above. Its whole legs are travelled only once. */
function beginningsOf(mover: Mover, path: readonly Vector[]): (inches: number) => Route | Fault {
  const whole: (Leg | Fault)[] = [];
  const near: Obstacles[] = [];
  let attempts = 0;
  return (inches) => {
    const legs: Leg[] = [];
    let from: Vector = startOf(mover);
    let left = inches;
    attempts++;
    for (const to of path) {
      const index = legs.length;
      const length = flatDistance(from, to);
      const isCut = length > left;
      const obstacles =
        isCut && attempts > 1
          ? (near[index] ??= obstaclesAlong(mover, from, to, ROUNDING))
          : obstaclesOf(mover);
      const leg = isCut
        ? goOn(mover, legs.at(-1), pointTowards(from, to, left), obstacles)
        : (whole[index] ??= goOn(mover, legs.at(-1), to, obstacles));
      if (isFault(leg)) return leg;
      legs.push(leg);
      if (isCut) break;
      from = to;
      left -= length;
    }
    return routeOf(mover, legs);
  };
}

/** As much of a path as makes a legal move, to within 0.02". Null if the figure cannot start along it. */
export function furthestAlong(mover: Mover, path: readonly Vector[]): Route | null {
  const attempt = beginningsOf(mover, path);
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
    else {
      good = middle;
      best = route;
    }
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
  const attempt = beginningsOf(mover, path);
  for (let step = 0; step <= steps; step++) {
    const route = attempt(step / 10);
    if (!isFault(route) && stop(route.to)) return route;
  }
  return null;
}
