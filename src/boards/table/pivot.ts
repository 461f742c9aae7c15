import { onceEach } from '../../kernel/once-each';
import { flatDistance, HAIR, lengthOf, type Vector } from './measure';
import { beyond, distanceTo, isFarFrom, isFarFromPoint, spanInCircle, type Edge, type Prism } from './prism';
import { spanNear } from './sweep';

/**
 * What a shortest path bends round, as a taut string would: a circle, or with no radius a point. Were it a literal, V8 would
 * see that those at corners live long, and make all the others in its old generation.
 */
export class Pivot implements Vector {
  readonly x: number = 0.5;
  readonly y: number = 0.5;
  readonly radius: number = 0.5;
  /** 1 for a path that goes round it clockwise, and -1 for the other way. */
  readonly spin: number = 1;
  /** At a corner of a footprint, the two sides that meet there, times the spin. Only the arc between them is in the open. */
  readonly inX: number = 0.5;
  readonly inY: number = 0.5;
  readonly outX: number = 0.5;
  readonly outY: number = 0.5;

  constructor({ x, y }: Vector, radius: number, spin: number, into?: Edge, out?: Edge) {
    this.x = x;
    this.y = y;
    this.radius = radius;
    this.spin = spin;
    this.inX = spin * (into?.dx ?? 0);
    this.inY = spin * (into?.dy ?? 0);
    this.outX = spin * (out?.dx ?? 0);
    this.outY = spin * (out?.dy ?? 0);
  }
}

/** The line that the centre of a base draws as it slides round a piece, or round a point. */
export interface Outline {
  readonly prism: Prism | null;
  readonly centre: Vector;
  readonly radius: number;
}

export function outlineOf(prism: Prism, radius: number): Outline {
  return { prism, centre: prism.centre, radius };
}

export function circleOf(centre: Vector, radius: number): Outline {
  return { prism: null, centre, radius };
}

/** Puts a point surely to one side of an outline, and is far too little to show in a length. */
export const NUDGE = 100 * HAIR;

export function pivotAt(point: Vector): Pivot {
  return new Pivot(point, 0, 1);
}

export function pivotsRound(centre: Vector, radius: number, into?: Edge, out?: Edge): Pivot[] {
  return [new Pivot(centre, radius, 1, into, out), new Pivot(centre, radius, -1, into, out)];
}

function cornerPivots({ edges }: Prism, radius: number): Pivot[] {
  return edges.flatMap((edge, index) => pivotsRound(edge, radius, edges.at(index - 1), edge));
}

/** By the radius of a base. A game has only a few sizes. */
const cornersOf = onceEach<Prism, Map<number, readonly Pivot[]>>(() => new Map());
const MOST_SIZES = 16;

export function pivotsAtCorners(prism: Prism, radius: number): readonly Pivot[] {
  const sizes = cornersOf(prism);
  let pivots = sizes.get(radius);
  if (!pivots) {
    if (sizes.size >= MOST_SIZES) sizes.clear();
    sizes.set(radius, (pivots = cornerPivots(prism, radius)));
  }
  return pivots;
}

/** Where a path touches a pivot while its heading is this unit vector. */
export function pointOn({ x, y, radius, spin }: Pivot, heading: Vector): Vector {
  return { x: x + spin * radius * heading.y, y: y - spin * radius * heading.x };
}

export function isOpenAt({ inX, inY, outX, outY }: Pivot, { x, y }: Vector): boolean {
  return y * inX - x * inY >= -NUDGE && y * outX - x * outY <= NUDGE;
}

/** The heading of a straight line that leaves a pivot, as a unit vector. One is used for line after line, as a `Sweep` is. */
export class Heading implements Vector {
  x = 0.5;
  y = 0.5;

  /** Takes that of the line which touches the next pivot. False if they overlap so that there is none. */
  between(from: Pivot, to: Pivot): boolean {
    return this.past(to.x - from.x, to.y - from.y, from.spin * from.radius - to.spin * to.radius);
  }

  /** Takes the one at which a path round a circle first comes within so many inches of a point, if it ever does. */
  within(from: Pivot, point: Vector, inches: number): boolean {
    const distance = flatDistance(from, point);
    const offset = (from.radius * from.radius + distance * distance - inches * inches) / (2 * from.radius);
    return this.past(point.x - from.x, point.y - from.y, from.spin * offset);
  }

  /** Takes that of the next line to one of some pivots that is in the open at both ends, as few are, and gives its index. */
  nextOpen(from: Pivot, others: readonly { readonly pivot: Pivot }[], first: number): number {
    const { x: fromX, y: fromY, inX, inY, outX, outY } = from;
    const reach = from.spin * from.radius;
    for (let index = first; index < others.length; index++) {
      const to = others[index]?.pivot ?? from;
      const offset = reach - to.spin * to.radius;
      const dx = to.x - fromX;
      const dy = to.y - fromY;
      const squared = dx * dx + dy * dy;
      const along = Math.sqrt(squared - offset * offset);
      const x = dx * along - dy * offset;
      const y = dy * along + dx * offset;
      const margin = squared * 1e-4;
      // Which end is shut is hard to foresee, so all four rough tests are made without a branch.
      const atStart = +(y * inX - x * inY < -margin) | +(y * outX - x * outY > margin);
      if (atStart | +(y * to.inX - x * to.inY < -margin) | +(y * to.outX - x * to.outY > margin)) continue;
      if (this.between(from, to) && isOpenAt(from, this) && isOpenAt(to, this)) return index;
    }
    return others.length;
  }

  /** Takes the one at which a path on a pivot is `offset` further out, on its own side, than a point so far from it is. */
  private past(x: number, y: number, offset: number): boolean {
    const squared = x * x + y * y;
    const room = squared - offset * offset;
    if (squared < HAIR * HAIR || room < -NUDGE) return false;
    const along = Math.sqrt(Math.max(0, room));
    const scale = Math.sqrt(squared * (along * along + offset * offset));
    this.x = (x * along - y * offset) / scale;
    this.y = (y * along + x * offset) / scale;
    return true;
  }
}

const heading = new Heading();

/** Where the straight parts of one outline cross another outline. */
function crossingsOfSides({ prism, radius }: Outline, other: Outline): Vector[] {
  const points: Vector[] = [];
  for (const { x, y, dx, dy, length } of prism?.edges ?? []) {
    const a = { x: x + dy * radius, y: y - dx * radius };
    const end = { x: a.x + dx * length, y: a.y + dy * length };
    if (other.prism && isFarFrom(other.prism, a, end, other.radius + NUDGE)) continue;
    const b = { x: a.x + dx, y: a.y + dy };
    const span = other.prism
      ? spanNear(other.prism, other.radius, a, b)
      : spanInCircle(other.centre, other.radius, a, b);
    for (const t of span ? [span.enter, span.leave] : [])
      if (t >= 0 && t <= length) points.push({ x: a.x + dx * t, y: a.y + dy * t });
  }
  return points;
}

function isOn({ prism, centre, radius }: Outline, point: Vector): boolean {
  return Math.abs((prism ? distanceTo(prism, point) : flatDistance(centre, point)) - radius) < HAIR;
}

/** Where a piece's outline crosses another. A path that keeps to the roofs, or drops past a figure, bends at these. */
export function crossings(prism: Prism, radius: number, other: Outline): readonly Vector[] {
  const { centre } = other;
  if (isFarFromPoint(prism, centre.x, centre.y, radius + other.radius + (other.prism?.spread ?? 0)))
    return [];
  const piece = outlineOf(prism, radius);
  const corners = other.prism?.edges ?? [centre];
  const points = [...crossingsOfSides(piece, other), ...crossingsOfSides(other, piece)];
  for (const pivot of pivotsAtCorners(prism, radius)) {
    for (const corner of corners) {
      if (lengthOf(corner.x - pivot.x, corner.y - pivot.y) > radius + other.radius + NUDGE) continue;
      const point =
        heading.within(pivot, corner, other.radius) && isOpenAt(pivot, heading) && pointOn(pivot, heading);
      if (point && isOn(other, point)) points.push(point);
    }
  }
  return points;
}

/** For each side of a piece, the best place to turn back just clear of it: the way between a roof and the floor under it. */
export function turningPoints({ edges }: Prism, radius: number, a: Vector, b: Vector): Vector[] {
  return edges.flatMap((edge) => {
    const { x, y, dx, dy, length } = edge;
    const [first, second] = [radius - beyond(edge, a.x, a.y), radius - beyond(edge, b.x, b.y)];
    if (first <= 0 || second <= 0) return [];
    const along = (point: Vector): number => (point.x - x) * dx + (point.y - y) * dy;
    const t = Math.min(length, Math.max(0, (along(a) * second + along(b) * first) / (first + second)));
    return { x: x + dx * t + dy * (radius + NUDGE), y: y + dy * t - dx * (radius + NUDGE) };
  });
}
