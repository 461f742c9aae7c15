import type { Position } from '../../kernel/schema';
import { isFault, type Fault } from './fault';
import { Leg, travel } from './leg';
import { clearanceFrom, keepsLevel, type Mover } from './mover';
import {
  flatDistance,
  hundredths,
  lengthOf,
  movedTo,
  pointTowards,
  type Place,
  type Vector,
} from './measure';
import { obstaclesOf } from './obstacles';
import { spanInCircle } from './prism';
import { faultOfStanding } from './scene';
import { spanOver } from './sweep';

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
    const leg = goOn(mover, legs.at(-1), { x: waypoint.x, y: waypoint.y });
    if (!(leg instanceof Leg)) return leg;
    if (waypoint.z !== undefined && waypoint.z !== leg.end.z) return { fault: 'NO_SURFACE', at: waypoint };
    legs.push(leg);
  }
  return routeOf(mover, legs);
}

function startOf({ body: { x, y, z } }: Mover): Place {
  return { x, y, z };
}

function goOn(mover: Mover, last: Leg | undefined, to: Vector): Leg | Fault {
  if (last?.fall) return { fault: 'FALL', at: last.fall.at };
  return travel(mover, last?.end ?? startOf(mover), to);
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
  let { x, y } = start;
  let sum = 0;
  for (const point of path) {
    sum += lengthOf(point.x - x, point.y - y);
    ({ x, y } = point);
  }
  return sum;
}

/** Rounding moves the end of a part of a leg less than this. */
const ROUNDING = 0.01;

/** How far along a leg a base is so deep in what it has met that no rounding can take it past. Infinity if that is not sure. */
function barredAfter(mover: Mover, from: Place, to: Vector, fault: Fault): number {
  const { radius } = mover.body;
  let span = null;
  if (fault.fault === 'TERRAIN') span = spanOver(fault.prism, radius - ROUNDING, from, to);
  if (fault.fault === 'FIGURE' || fault.fault === 'TOO_CLOSE') {
    const clearance = clearanceFrom(mover, fault.body, from.z);
    span = clearance > 0 ? spanInCircle(fault.body, clearance - ROUNDING, from, to) : null;
  }
  if (!span || span.leave <= 0 || span.enter >= 1) return Infinity;
  const inches = Math.max(0, span.enter) * flatDistance(from, to) + ROUNDING;
  if (keepsLevel(mover.gait)) return inches;
  // Any other might be at another height by then, unless there is nothing near to climb.
  const { x, y } = pointTowards(from, to, inches);
  const reach = radius + 2 * ROUNDING;
  const near = obstaclesOf(mover).prisms.first(
    Math.min(from.x, x) - reach,
    Math.max(from.x, x) + reach,
    Math.min(from.y, y) - reach,
    Math.max(from.y, y) + reach,
  );
  return near || from.z > 0 ? Infinity : inches;
}

/** Judges the first so many inches of a path, as seen from above. Its whole legs are travelled only once. */
function beginningsOf(mover: Mover, path: readonly Vector[]): (inches: number) => Route | Fault {
  const start = startOf(mover);
  const whole: (Leg | Fault)[] = [];
  let barred: { readonly after: number; readonly by: Fault } | undefined;
  return (inches) => {
    if (barred && inches >= barred.after) return barred.by;
    const legs: Leg[] = [];
    let last: Leg | undefined;
    let left = inches;
    for (const to of path) {
      const from = last?.end ?? start;
      const length = lengthOf(to.x - from.x, to.y - from.y);
      const isCut = length > left;
      const leg = isCut
        ? goOn(mover, last, pointTowards(from, to, left))
        : (whole[legs.length] ??= goOn(mover, last, to));
      if (!(leg instanceof Leg)) {
        const after = barred ? Infinity : inches - left + barredAfter(mover, from, to, leg);
        if (after < Infinity) barred = { after, by: leg };
        return leg;
      }
      legs.push((last = leg));
      if (isCut) break;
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
