import { isFault, type Fault } from './fault';
import { travel, type Leg, type Mover } from './leg';
import { flatDistance, HAIR, type Place, type Vector } from './measure';
import { NUDGE, pointOn, type Pivot } from './pivot';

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
  let sum = 0;
  for (let power = 17; power > 0; power -= 2) sum = 1 / power - t * t * sum;
  return 4 * t * sum;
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
export function costOfHeight(from: Vector, leg: Leg): number {
  return leg.cost - flatDistance(from, leg.end);
}

/** An arc as it was travelled. */
export interface Curve {
  readonly end: Place;
  /** The true length of the arc, and what the gait charges for height. */
  readonly cost: number;
  readonly drop: number;
  /** The corners of a legal polygon round the arc. */
  readonly corners: readonly Place[];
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

/** The arc as two legs, by the point where the tangents at its ends meet. */
function byCorner(mover: Mover, from: Place, { pivot, first, last, angle }: Arc): Curve | Fault {
  const scale = 1 + first.x * last.x + first.y * last.y;
  const out = travel(
    mover,
    from,
    pointOn(pivot, { x: (first.x + last.x) / scale, y: (first.y + last.y) / scale }),
  );
  if (isFault(out)) return out;
  const back = travel(mover, out.end, pointOn(pivot, last));
  if (isFault(back)) return back;
  const fall = out.fall ?? back.fall;
  if (fall) return { fault: 'FALL', at: fall.at };
  const cost = pivot.radius * angle + costOfHeight(from, out) + costOfHeight(out.end, back);
  return { end: back.end, cost, drop: Math.max(out.drop, back.drop), corners: [out.end] };
}

/** Slides a base round an arc, on a polygon whose sides are halved until it is close enough. */
export function travelArc(mover: Mover, from: Place, arc: Arc, slack: Slack): Curve | Fault {
  const { pivot, first, last, angle } = arc;
  if (angle < NUDGE) return { end: from, cost: pivot.radius * angle, drop: 0, corners: [] };
  const bulge = (pivot.radius * angle * angle) / 8;
  if (bulge <= slack.open && angle < 1) {
    const curve = byCorner(mover, from, arc);
    if (bulge < slack.tight || (!isFault(curve) && curve.drop === 0 && curve.end.z === from.z)) return curve;
  }
  const chord = pivot.spin * flatDistance(first, last);
  const middle = { x: (last.y - first.y) / chord, y: (first.x - last.x) / chord };
  const before = travelArc(mover, from, { pivot, first, last: middle, angle: angle / 2 }, slack);
  if (isFault(before)) return before;
  const after = travelArc(mover, before.end, { pivot, first: middle, last, angle: angle / 2 }, slack);
  if (isFault(after)) return after;
  return {
    end: after.end,
    cost: before.cost + after.cost,
    drop: Math.max(before.drop, after.drop),
    corners: [...before.corners, ...after.corners],
  };
}
