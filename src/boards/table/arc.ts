import { Box } from './bands';
import type { Slide } from './leg';
import { HAIR, type Place, type Vector } from './measure';
import { NUDGE, pointOn, type Pivot } from './pivot';
import { distanceTo, type Prism } from './prism';
import { sharesHeight } from './scene';
import { trail } from './trail';

/** How far, in inches, a polygon may stand off an arc: in the open, and where it meets anything. */
export interface Slack {
  readonly open: number;
  readonly tight: number;
}

/** For a move that is made. It passes a gap with nothing to spare. */
export const SNUG: Slack = { open: 0.005, tight: HAIR / 2 };
/** For a move that is only listed, and should be quick to find and have few waypoints. */
export const LOOSE: Slack = { open: 0.025, tight: 0.01 };

/** A turn round a pivot, from one heading to another. One is used for arc after arc, as a `Sweep` is. */
export class Arc {
  firstX = 0.5;
  firstY = 0.5;
  lastX = 0.5;
  lastY = 0.5;
  /** In radians. */
  angle = 0.5;
  /** Once it is travelled: its true length, and what the gait charges for height. */
  cost = 0.5;
  /** Serves for each of its halves in turn. */
  half: Arc | null = null;

  /** Works the angle out from the headings. */
  measure({ radius, spin }: Pivot): void {
    this.angle = 0;
    if (radius === 0) return;
    const { firstX, firstY, lastX, lastY } = this;
    const sine = spin * (firstX * lastY - firstY * lastX);
    const cosine = firstX * lastX + firstY * lastY;
    // An arctangent, of -1 to 1. Two halvings leave so little that nine terms of the power series are enough.
    let t = sine / (1 + Math.abs(cosine));
    t /= 1 + Math.sqrt(1 + t * t);
    t /= 1 + Math.sqrt(1 + t * t);
    const s = t * t;
    const tail = 1 / 9 - s * (1 / 11 - s * (1 / 13 - s * (1 / 15 - s * (1 / 17))));
    const acute = 2 * (4 * t * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * tail)))));
    const turn = cosine >= 0 ? acute : Math.PI - acute;
    // Along pieces that are flush, a turn of nothing can come out a hair backwards.
    this.angle = turn < -NUDGE ? turn + 2 * Math.PI : Math.max(0, turn);
  }
}

function endOf(pivot: Pivot, { lastX, lastY }: Arc): Vector {
  return pointOn(pivot, { x: lastX, y: lastY });
}

/** Where the tangents at the ends of an arc meet. */
function cornerOf(pivot: Pivot, { firstX, firstY, lastX, lastY }: Arc): Vector {
  const scale = 1 + firstX * lastX + firstY * lastY;
  return pointOn(pivot, { x: (firstX + lastX) / scale, y: (firstY + lastY) / scale });
}

/** Whether a footprint lies behind a pivot, as seen from both ends of an arc. */
function isBehind({ edges }: Prism, { x, y, spin }: Pivot, { firstX, firstY, lastX, lastY }: Arc): boolean {
  for (const corner of edges) {
    const dx = spin * (corner.x - x);
    const dy = spin * (corner.y - y);
    if (dx * firstY - dy * firstX > HAIR / 100 || dx * lastY - dy * lastX > HAIR / 100) return false;
  }
  return true;
}

/** Less than half a turn, which `isClear` relies on. */
const WIDEST = 2.5;

const box = new Box();

/** Slides a base round arcs, on polygons whose sides are halved until they are close enough. */
export class Rounding {
  /** Of the last arc: its longest drop, and how many corners the legal polygon round it has. */
  drop = 0.5;
  count = 0;
  private corners: Place[] | null = null;

  constructor(
    private readonly slide: Slide,
    private readonly slack: Slack,
  ) {}

  /** Whether the slide gets round from where it is. If not, it has the fault. The polygon's corners are added to `corners`. */
  travel(pivot: Pivot, arc: Arc, corners: Place[] | null = null): boolean {
    this.drop = this.count = 0;
    this.corners = corners;
    return this.round(pivot, arc, false);
  }

  /** A part that is surely clear is not travelled. */
  private round(pivot: Pivot, arc: Arc, isKnownClear: boolean): boolean {
    const { slide, slack, corners } = this;
    const { radius } = pivot;
    const { angle } = arc;
    arc.cost = radius * angle;
    if (angle < NUDGE) return true;
    const isClear = isKnownClear || this.isClear(pivot, arc);
    let count = 1;
    for (let part = angle; (radius * part * part) / 8 > slack.open || part >= 1; part /= 2) count *= 2;
    if (isClear && (count === 1 || !corners)) {
      if (corners) {
        const { x, y } = cornerOf(pivot, arc);
        corners.push({ x, y, z: slide.z });
      }
      ({ x: slide.x, y: slide.y } = endOf(pivot, arc));
      this.count += count;
      return true;
    }
    if (count === 1) {
      const { x, y, z } = slide;
      const isTight = (radius * angle * angle) / 8 < slack.tight;
      if (this.byOneCorner(pivot, arc, isTight)) return true;
      if (isTight) return false;
      slide.from({ x, y, z });
    }
    return this.byHalves(pivot, arc, isClear);
  }

  /** Only a corner that is tight against its arc may change level, since the arc itself might not. */
  private byOneCorner(pivot: Pivot, arc: Arc, isTight: boolean): boolean {
    const { slide } = this;
    const { z: before } = slide;
    const { x, y } = cornerOf(pivot, arc);
    if (!slide.to(x, y)) return false;
    const { z, cost, length, drop, fall } = slide;
    const end = endOf(pivot, arc);
    if (!slide.to(end.x, end.y) || fall || slide.fall) return false;
    if (!isTight && (drop > 0 || slide.drop > 0 || slide.z !== before)) return false;
    this.corners?.push({ x, y, z });
    arc.cost = arc.cost + (cost - length) + (slide.cost - slide.length);
    this.drop = Math.max(this.drop, drop, slide.drop);
    this.count++;
    return true;
  }

  private byHalves(pivot: Pivot, arc: Arc, isClear: boolean): boolean {
    const { spin } = pivot;
    const { firstX, firstY, lastX, lastY, angle } = arc;
    const chord = spin * Math.sqrt((lastX - firstX) * (lastX - firstX) + (lastY - firstY) * (lastY - firstY));
    const half = (arc.half ??= new Arc());
    half.angle = angle / 2;
    half.firstX = firstX;
    half.firstY = firstY;
    half.lastX = (lastY - firstY) / chord;
    half.lastY = (firstX - lastX) / chord;
    if (!this.round(pivot, half, isClear)) return false;
    const before = half.cost;
    half.firstX = half.lastX;
    half.firstY = half.lastY;
    half.lastX = lastX;
    half.lastY = lastY;
    if (!this.round(pivot, half, isClear)) return false;
    arc.cost = before + half.cost;
    return true;
  }

  /** A quick test that an arc keeps to one level and meets nothing. It may miss some that do not. */
  private isClear(pivot: Pivot, arc: Arc): boolean {
    const { slide } = this;
    const { radius, height, x: fromX, y: fromY, z } = slide;
    const { firstX, firstY, lastX, lastY, angle } = arc;
    const margin = 2 * this.slack.open;
    if (angle > WIDEST || !slide.isOnTable(pivot.x, pivot.y, pivot.radius + margin)) return false;
    const { x: endX, y: endY } = endOf(pivot, arc);
    // The arc keeps within the circle across its ends.
    const half = Math.sqrt((endX - fromX) * (endX - fromX) + (endY - fromY) * (endY - fromY)) / 2 + margin;
    const { west, east, north, south } = box.about((fromX + endX) / 2, (fromY + endY) / 2, half + radius);
    trail.add(fromX, fromY, endX, endY, half);
    const { prisms, figures } = slide.obstacles;
    let isBorne = z === 0;
    for (let prism = prisms.first(box); prism; prism = prisms.next()) {
      if (prism.west > east || prism.east < west || prism.north > south || prism.south < north) continue;
      if (!sharesHeight(z, height, prism.base, prism.top))
        isBorne ||= prism.top === z && this.isBorneBy(prism, pivot, arc);
      else if (!isBehind(prism, pivot, arc)) return false;
    }
    if (!isBorne) return false;
    for (let figure = figures.first(box); figure; figure = figures.next()) {
      const { x, y } = figure;
      const clearance = figure.clearanceAt(z);
      const dx = x - pivot.x;
      const dy = y - pivot.y;
      if (clearance === 0 || (dx === 0 && dy === 0 && clearance <= pivot.radius)) continue;
      const least = clearance + margin;
      if (dx * firstX + dy * firstY >= 0 && dx * lastX + dy * lastY <= 0) {
        if (Math.abs(Math.sqrt(dx * dx + dy * dy) - pivot.radius) < least) return false;
      } else if (
        (x - fromX) * (x - fromX) + (y - fromY) * (y - fromY) < least * least ||
        (x - endX) * (x - endX) + (y - endY) * (y - endY) < least * least
      )
        return false;
    }
    return true;
  }

  /** Whether the base overlaps a footprint all over the triangle round an arc, as it does if it does so at the corners. */
  private isBorneBy(prism: Prism, pivot: Pivot, arc: Arc): boolean {
    const { x, y, radius } = this.slide;
    const reach = radius - 0.001;
    return (
      distanceTo(prism, { x, y }) < reach &&
      distanceTo(prism, endOf(pivot, arc)) < reach &&
      distanceTo(prism, cornerOf(pivot, arc)) < reach
    );
  }
}
