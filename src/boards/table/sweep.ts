import { HAIR, type Vector } from './measure';
import { beyond, type Prism, type Span } from './prism';

/**
 * A base on its way from one point to another. One is used for leg after leg, and leaves its answers in `enter` and
 * `leave`, because V8 makes an object of every fraction that one function hands to another.
 */
export class Sweep implements Span {
  ax = 0.5;
  ay = 0.5;
  bx = 0.5;
  by = 0.5;
  radius = 0.5;
  length = 0.5;
  enter = 0.5;
  leave = 0.5;

  along(a: Vector, b: Vector, radius: number): this {
    const dx = (this.bx = b.x) - (this.ax = a.x);
    const dy = (this.by = b.y) - (this.ay = a.y);
    this.length = Math.sqrt(dx * dx + dy * dy);
    this.radius = radius;
    return this;
  }

  /**
   * Whether and where the endless line runs within the radius of a footprint, less some `spare`. That region is convex, and
   * bounded by a circle about each corner and a copy of each edge pushed outwards.
   */
  runsNear(prism: Prism, spare: number): boolean {
    const { ax, ay, bx, by } = this;
    const radius = this.radius - spare;
    const dx = bx - ax;
    const dy = by - ay;
    const squared = dx * dx + dy * dy;
    let enter = Infinity;
    let leave = -Infinity;
    for (const edge of prism.edges) {
      const aside = (edge.x - ax) * dy - (edge.y - ay) * dx;
      const room = radius * radius * squared - aside * aside;
      if (room > 0) {
        const middle = (edge.x - ax) * dx + (edge.y - ay) * dy;
        const half = Math.sqrt(room);
        enter = Math.min(enter, (middle - half) / squared);
        leave = Math.max(leave, (middle + half) / squared);
      }
      const outside = beyond(edge, ax, ay);
      const closing = outside - beyond(edge, bx, by);
      if (closing === 0) continue;
      const t = (outside - radius) / closing;
      const along = (ax + dx * t - edge.x) * edge.dx + (ay + dy * t - edge.y) * edge.dy;
      if (along < 0 || along > edge.length) continue;
      enter = Math.min(enter, t);
      leave = Math.max(leave, t);
    }
    this.enter = enter;
    this.leave = leave;
    return enter < leave;
  }

  /** Whether and where, from 0 to 1, the base overlaps a footprint. Touching is not overlapping. */
  overlaps(prism: Prism): boolean {
    const { ax, ay, bx, by, radius, length } = this;
    const dx = bx - ax;
    const dy = by - ay;
    // Most segments pass far from its centre, are parted from it by one of its edges, or have all its corners to one side.
    const { centre, spread } = prism;
    if (Math.abs((centre.x - ax) * dy - (centre.y - ay) * dx) > (spread + radius) * length) return false;
    const clear = (radius - HAIR / 2) * length;
    let isLeft = true;
    let isRight = true;
    for (const edge of prism.edges) {
      if (beyond(edge, ax, ay) >= radius - HAIR / 2 && beyond(edge, bx, by) >= radius - HAIR / 2)
        return false;
      const aside = (edge.x - ax) * dy - (edge.y - ay) * dx;
      isLeft &&= aside > clear;
      isRight &&= aside < -clear;
    }
    if (isLeft || isRight || !this.runsNear(prism, HAIR) || this.enter >= 1 || this.leave <= 0) return false;
    this.enter = Math.max(0, this.enter);
    this.leave = Math.min(1, this.leave);
    return true;
  }
}

const sweep = new Sweep();

/** Where the endless line through two distinct points runs within `radius` of a footprint. */
export function spanNear(prism: Prism, radius: number, a: Vector, b: Vector): Span | null {
  return sweep.along(a, b, radius).runsNear(prism, 0) ? { enter: sweep.enter, leave: sweep.leave } : null;
}

/** The part of a segment, from 0 to 1, along which a base overlaps a footprint. */
export function spanOver(prism: Prism, radius: number, a: Vector, b: Vector): Span | null {
  return sweep.along(a, b, radius).overlaps(prism) ? { enter: sweep.enter, leave: sweep.leave } : null;
}

/** Whether a base overlaps any of some footprints on its way along a segment. The last is tried first. */
export function overlapsAny(prisms: readonly Prism[], radius: number, a: Vector, b: Vector): boolean {
  const { ax, ay, bx, by } = sweep.along(a, b, radius);
  const west = Math.min(ax, bx) - radius;
  const east = Math.max(ax, bx) + radius;
  const north = Math.min(ay, by) - radius;
  const south = Math.max(ay, by) + radius;
  for (let index = prisms.length - 1; index >= 0; index--) {
    const prism = prisms[index];
    if (!prism || prism.west > east || prism.east < west || prism.north > south || prism.south < north)
      continue;
    if (sweep.overlaps(prism)) return true;
  }
  return false;
}
