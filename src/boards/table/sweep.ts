import { HAIR, type Vector } from './measure';
import type { Prism, Span } from './prism';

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
  /** Below 0 if the centre of the base passes through the bounds that it may overlap. */
  private gap = 0.5;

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
    // Those at the corners are `squared` times too large.
    let cornerIn = Infinity;
    let cornerOut = -Infinity;
    let enter = Infinity;
    let leave = -Infinity;
    for (const { x, y, dx: alongX, dy: alongY, length } of prism.edges) {
      const aside = (x - ax) * dy - (y - ay) * dx;
      const room = radius * radius * squared - aside * aside;
      if (room > 0) {
        const middle = (x - ax) * dx + (y - ay) * dy;
        const half = Math.sqrt(room);
        if (middle - half < cornerIn) cornerIn = middle - half;
        if (middle + half > cornerOut) cornerOut = middle + half;
      }
      const outside = (ax - x) * alongY - (ay - y) * alongX;
      const closing = outside - ((bx - x) * alongY - (by - y) * alongX);
      if (closing === 0) continue;
      const t = (outside - radius) / closing;
      const along = (ax + dx * t - x) * alongX + (ay + dy * t - y) * alongY;
      if (along < 0 || along > length) continue;
      if (t < enter) enter = t;
      if (t > leave) leave = t;
    }
    this.enter = Math.min(enter, cornerIn / squared);
    this.leave = Math.max(leave, cornerOut / squared);
    return this.enter < this.leave;
  }

  /** Whether and where, from 0 to 1, the base overlaps a footprint. Touching is not overlapping. */
  overlaps(prism: Prism): boolean {
    return this.mayOverlap(prism) && this.crosses(prism);
  }

  /** Whether the base overlaps any of some footprints, but not where. The last is tried first. */
  overlapsAny(prisms: readonly Prism[]): boolean {
    for (let index = prisms.length - 1; index >= 0; index--) {
      const prism = prisms[index];
      if (prism && this.mayOverlap(prism) && ((prism.fillsBounds && this.gap < 0) || this.crosses(prism)))
        return true;
    }
    return false;
  }

  /** Most segments are parted from the bounds of a footprint, along one of its sides or along themselves. All is doubled here. */
  private mayOverlap({ west, east, north, south }: Prism): boolean {
    const { ax, ay, bx, by, length } = this;
    const dx = bx - ax;
    const dy = by - ay;
    const x = west + east - ax - bx;
    const y = north + south - ay - by;
    const gapX = Math.abs(x) - Math.abs(dx) - (east - west);
    const gapY = Math.abs(y) - Math.abs(dy) - (south - north);
    const aside = Math.abs(x * dy - y * dx) - (east - west) * Math.abs(dy) - (south - north) * Math.abs(dx);
    const clear = 2 * this.radius - HAIR;
    // Which of them parts it is hard to foresee, so all three tests are made without a branch.
    if (+(gapX >= clear) | +(gapY >= clear) | +(aside > clear * length)) return false;
    this.gap = Math.max(gapX, gapY, aside);
    return true;
  }

  private crosses(prism: Prism): boolean {
    if (!this.runsNear(prism, HAIR) || this.enter >= 1 || this.leave <= 0) return false;
    if (this.enter < 0) this.enter = 0;
    if (this.leave > 1) this.leave = 1;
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
