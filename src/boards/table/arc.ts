import type { Fault } from './fault';
import { Leg, travel } from './leg';
import { clearanceAt, type Mover } from './mover';
import { HAIR, lengthOf, type Place, type Vector } from './measure';
import { obstaclesOf } from './obstacles';
import { NUDGE, pointOn, type Pivot } from './pivot';
import { distanceTo, isFarFromPoint, type Prism } from './prism';
import { fitsOn, sharesHeight } from './scene';

/** A part of a path that goes round a pivot, from one heading to another. */
export interface Arc {
  readonly pivot: Pivot;
  readonly first: Vector;
  readonly last: Vector;
  /** In radians. */
  readonly angle: number;
}

/** The angle whose tangent is -1 to 1. Two halvings leave so little that nine terms of the power series are enough. */
function arctangent(tangent: number): number {
  let t = tangent / (1 + Math.sqrt(1 + tangent * tangent));
  t /= 1 + Math.sqrt(1 + t * t);
  const s = t * t;
  const tail = 1 / 9 - s * (1 / 11 - s * (1 / 13 - s * (1 / 15 - s * (1 / 17))));
  return 4 * t * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * tail))));
}

export function arcOf(pivot: Pivot, first: Vector, last: Vector): Arc {
  if (pivot.radius === 0) return { pivot, first, last, angle: 0 };
  const sine = pivot.spin * (first.x * last.y - first.y * last.x);
  const cosine = first.x * last.x + first.y * last.y;
  const turn =
    cosine >= 0 ? 2 * arctangent(sine / (1 + cosine)) : Math.PI - 2 * arctangent(sine / (1 - cosine));
  // Along pieces that are flush, a turn of nothing can come out a hair backwards.
  return { pivot, first, last, angle: turn < -NUDGE ? turn + 2 * Math.PI : Math.max(0, turn) };
}

/** What a leg costs beyond its length. */
export function costOfHeight(from: Place, { cost, end }: Leg): number {
  return cost - lengthOf(end.x - from.x, end.y - from.y);
}

/** An arc as it was travelled. It is a class for the reason that `Leg` is. */
export class Curve {
  constructor(
    readonly end: Place,
    /** The true length of the arc, and what the gait charges for height. */
    readonly cost: number,
    readonly drop: number,
    /** How many corners the legal polygon round the arc has. */
    readonly corners: number,
  ) {}
}

/** How far, in inches, a polygon may stand off an arc: in the open, and where it meets anything. */
export interface Slack {
  readonly open: number;
  readonly tight: number;
}

/** For a move that is made. It passes a gap with nothing to spare. */
export const SNUG: Slack = { open: 0.005, tight: HAIR / 2 };
/** For a move that is only listed, and should be quick to find and have few waypoints. */
export const LOOSE: Slack = { open: 0.025, tight: 0.01 };

/** A mover on its way round pivots. */
export interface Rounding {
  readonly mover: Mover;
  readonly slack: Slack;
}

function bulgeOf({ radius }: Pivot, angle: number): number {
  return (radius * angle * angle) / 8;
}

function isFineEnough(pivot: Pivot, angle: number, slack: Slack): boolean {
  return bulgeOf(pivot, angle) <= slack.open && angle < 1;
}

/** Where the tangents at its ends meet. */
function cornerOf({ pivot, first, last }: Arc): Vector {
  const scale = 1 + first.x * last.x + first.y * last.y;
  return pointOn(pivot, { x: (first.x + last.x) / scale, y: (first.y + last.y) / scale });
}

function halvesOf({ pivot, first, last, angle }: Arc): [Arc, Arc] {
  const chord = pivot.spin * lengthOf(last.x - first.x, last.y - first.y);
  const middle = { x: (last.y - first.y) / chord, y: (first.x - last.x) / chord };
  return [
    { pivot, first, last: middle, angle: angle / 2 },
    { pivot, first: middle, last, angle: angle / 2 },
  ];
}

/** The corners of the polygon round an arc that meets nothing. */
function collectCorners(arc: Arc, slack: Slack, z: number, corners: Place[]): void {
  if (isFineEnough(arc.pivot, arc.angle, slack)) {
    const { x, y } = cornerOf(arc);
    corners.push({ x, y, z });
  } else for (const half of halvesOf(arc)) collectCorners(half, slack, z, corners);
}

/** The arc as two legs, by its corner. Null if that is too coarse to judge by. */
function byCorner(
  { mover, slack }: Rounding,
  from: Place,
  arc: Arc,
  corners?: Place[],
): Curve | Fault | null {
  const { pivot, last, angle } = arc;
  const isTight = bulgeOf(pivot, angle) < slack.tight;
  const out = travel(mover, from, cornerOf(arc));
  if (!(out instanceof Leg)) return isTight ? out : null;
  const back = travel(mover, out.end, pointOn(pivot, last));
  if (!(back instanceof Leg)) return isTight ? back : null;
  const fall = out.fall ?? back.fall;
  if (fall) return isTight ? { fault: 'FALL', at: fall.at } : null;
  const drop = Math.max(out.drop, back.drop);
  if (!isTight && (drop > 0 || back.end.z !== from.z)) return null;
  corners?.push(out.end);
  const cost = pivot.radius * angle + costOfHeight(from, out) + costOfHeight(out.end, back);
  return new Curve(back.end, cost, drop, 1);
}

/**
 * Slides a base round an arc, on a polygon whose sides are halved until it is close enough. A part that
 * is surely clear is not travelled.
 */
export function travelArc(rounding: Rounding, from: Place, arc: Arc, corners?: Place[]): Curve | Fault {
  const { pivot, last, angle } = arc;
  const { slack } = rounding;
  if (angle < NUDGE) return new Curve(from, pivot.radius * angle, 0, 0);
  if (isClear(rounding, from, arc)) {
    if (corners) collectCorners(arc, slack, from.z, corners);
    let count = 1;
    while (!isFineEnough(pivot, angle / count, slack)) count *= 2;
    const { x, y } = pointOn(pivot, last);
    return new Curve({ x, y, z: from.z }, pivot.radius * angle, 0, count);
  }
  const curve = isFineEnough(pivot, angle, slack) && byCorner(rounding, from, arc, corners);
  if (curve) return curve;
  const halves = halvesOf(arc);
  const before = travelArc(rounding, from, halves[0], corners);
  if (!(before instanceof Curve)) return before;
  const after = travelArc(rounding, before.end, halves[1], corners);
  if (!(after instanceof Curve)) return after;
  return new Curve(
    after.end,
    before.cost + after.cost,
    Math.max(before.drop, after.drop),
    before.corners + after.corners,
  );
}

/** Whether a footprint lies behind a pivot, as seen from where a path with this heading touches it. */
function isBehind({ edges }: Prism, { x, y, spin }: Pivot, heading: Vector): boolean {
  for (const corner of edges)
    if (spin * ((corner.x - x) * heading.y - (corner.y - y) * heading.x) > HAIR / 100) return false;
  return true;
}

/** Whether a base overlaps a footprint all over a triangle, as it does if it does so at the corners. */
function bears(prism: Prism, radius: number, a: Vector, b: Vector, c: Vector): boolean {
  const reach = radius - 0.001;
  return distanceTo(prism, a) < reach && distanceTo(prism, c) < reach && distanceTo(prism, b) < reach;
}

/** Less than half a turn, which the tests below rely on. */
const WIDEST = 2.5;

/** A quick test that an arc keeps to one level and meets nothing. It may miss some that do not. */
function isClear({ mover, slack }: Rounding, from: Place, arc: Arc): boolean {
  const { pivot, first, last, angle } = arc;
  const { radius, height } = mover.body;
  const { z } = from;
  const margin = 2 * slack.open;
  if (angle > WIDEST || !fitsOn(mover.scene.table, pivot.x, pivot.y, radius + pivot.radius + margin))
    return false;
  const end = pointOn(pivot, last);
  // The arc keeps within the circle across its ends.
  const middleX = (from.x + end.x) / 2;
  const middleY = (from.y + end.y) / 2;
  const half = lengthOf(end.x - from.x, end.y - from.y) / 2 + margin;
  const reach = half + radius;
  const { prisms, figures } = obstaclesOf(mover);
  let isBorne = z === 0;
  let prism = prisms.first(middleX - reach, middleX + reach, middleY - reach, middleY + reach);
  for (; prism; prism = prisms.next()) {
    if (isFarFromPoint(prism, middleX, middleY, reach)) continue;
    if (!sharesHeight(z, height, prism.base, prism.top))
      isBorne ||= prism.top === z && bears(prism, radius, from, cornerOf(arc), end);
    else if (!isBehind(prism, pivot, first) || !isBehind(prism, pivot, last)) return false;
  }
  if (!isBorne) return false;
  let figure = figures.first(middleX - half, middleX + half, middleY - half, middleY + half);
  for (; figure; figure = figures.next()) {
    const { x, y } = figure;
    const clearance = z === 0 ? figure.clearance : clearanceAt(mover, figure.body, figure.kept, z);
    const dx = x - pivot.x;
    const dy = y - pivot.y;
    if (clearance === 0 || (dx === 0 && dy === 0 && clearance <= pivot.radius)) continue;
    const isAbreast = dx * first.x + dy * first.y >= 0 && dx * last.x + dy * last.y <= 0;
    const distance = isAbreast
      ? Math.abs(lengthOf(dx, dy) - pivot.radius)
      : Math.min(lengthOf(x - from.x, y - from.y), lengthOf(x - end.x, y - end.y));
    if (distance < clearance + margin) return false;
  }
  return true;
}
