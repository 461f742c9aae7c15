import { isFault, type Fault } from './fault';
import { travel, type Leg } from './leg';
import type { Mover } from './mover';
import { HAIR, lengthOf, type Place, type Vector } from './measure';
import { obstaclesNear, type Obstacles } from './obstacles';
import { NUDGE, pointOn, type Pivot } from './pivot';
import { isFarFromPoint, type Prism } from './prism';
import { isOnTable } from './scene';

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

/** A mover on its way round one pivot. */
export interface Rounding {
  readonly mover: Mover;
  readonly slack: Slack;
  readonly obstacles: Obstacles;
}

export function roundingOf(mover: Mover, pivot: Pivot, slack: Slack): Rounding {
  return { mover, slack, obstacles: obstaclesNear(mover, pivot, pivot.radius + 2 * slack.open) };
}

function bulgeOf({ radius }: Pivot, angle: number): number {
  return (radius * angle * angle) / 8;
}

function isFineEnough(pivot: Pivot, angle: number, slack: Slack): boolean {
  return bulgeOf(pivot, angle) <= slack.open && angle < 1;
}

/** The arc as two legs, by the point where the tangents at its ends meet. Null if that is too coarse to judge by. */
function byCorner(
  { mover, slack, obstacles }: Rounding,
  from: Place,
  { pivot, first, last, angle }: Arc,
  corners?: Place[],
): Curve | Fault | null {
  const isTight = bulgeOf(pivot, angle) < slack.tight;
  const scale = 1 + first.x * last.x + first.y * last.y;
  const corner = pointOn(pivot, { x: (first.x + last.x) / scale, y: (first.y + last.y) / scale });
  const out = travel(mover, from, corner, obstacles);
  if (isFault(out)) return isTight ? out : null;
  const back = travel(mover, out.end, pointOn(pivot, last), obstacles);
  if (isFault(back)) return isTight ? back : null;
  const fall = out.fall ?? back.fall;
  if (fall) return isTight ? { fault: 'FALL', at: fall.at } : null;
  const drop = Math.max(out.drop, back.drop);
  if (!isTight && (drop > 0 || back.end.z !== from.z)) return null;
  corners?.push(out.end);
  const cost = pivot.radius * angle + costOfHeight(from, out) + costOfHeight(out.end, back);
  return new Curve(back.end, cost, drop, 1);
}

/**
 * Slides a base round an arc, on a polygon whose sides are halved until it is close enough. Unless its `corners` are
 * to be collected, a part that is surely clear is not travelled.
 */
export function travelArc(rounding: Rounding, from: Place, arc: Arc, corners?: Place[]): Curve | Fault {
  const { pivot, first, last, angle } = arc;
  const { slack } = rounding;
  if (angle < NUDGE) return new Curve(from, pivot.radius * angle, 0, 0);
  if (!corners && isClear(rounding, from, arc)) {
    let count = 1;
    while (!isFineEnough(pivot, angle / count, slack)) count *= 2;
    const { x, y } = pointOn(pivot, last);
    return new Curve({ x, y, z: from.z }, pivot.radius * angle, 0, count);
  }
  const curve = isFineEnough(pivot, angle, slack) && byCorner(rounding, from, arc, corners);
  if (curve) return curve;
  const chord = pivot.spin * lengthOf(last.x - first.x, last.y - first.y);
  const middle = { x: (last.y - first.y) / chord, y: (first.x - last.x) / chord };
  const before = travelArc(rounding, from, { pivot, first, last: middle, angle: angle / 2 }, corners);
  if (isFault(before)) return before;
  const after = travelArc(rounding, before.end, { pivot, first: middle, last, angle: angle / 2 }, corners);
  if (isFault(after)) return after;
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

/** Less than half a turn, which the tests below rely on. */
const WIDEST = 2.5;

/** A quick test that an arc on the ground meets nothing. It may miss some that do not. */
function isClear(
  { mover, slack, obstacles }: Rounding,
  from: Place,
  { pivot, first, last, angle }: Arc,
): boolean {
  const { radius } = mover.body;
  const margin = 2 * slack.open;
  if (from.z > 0 || angle > WIDEST || !isOnTable(mover.scene.table, pivot, radius + pivot.radius + margin))
    return false;
  const end = pointOn(pivot, last);
  const reach = lengthOf(end.x - from.x, end.y - from.y) / 2 + radius + margin;
  for (const prism of obstacles.prisms) {
    if (isFarFromPoint(prism, (from.x + end.x) / 2, (from.y + end.y) / 2, reach)) continue;
    if (!isBehind(prism, pivot, first) || !isBehind(prism, pivot, last)) return false;
  }
  for (const { x, y, room, clearance } of obstacles.figures) {
    const dx = x - pivot.x;
    const dy = y - pivot.y;
    if (dx === 0 && dy === 0 && clearance <= pivot.radius) continue;
    const isAbreast = dx * first.x + dy * first.y >= 0 && dx * last.x + dy * last.y <= 0;
    const distance = isAbreast
      ? Math.abs(lengthOf(dx, dy) - pivot.radius)
      : Math.min(lengthOf(x - from.x, y - from.y), lengthOf(x - end.x, y - end.y));
    if (distance < room + margin) return false;
  }
  return true;
}
