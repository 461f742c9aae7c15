import { Box } from './bands';
import { slideOf, type Slide } from './leg';
import { keepsLevel, type Mover } from './mover';
import { flatDistance, hundredths, movedTo, pointTowards, type Place, type Vector } from './measure';
import { distanceTo, spanInCircle } from './prism';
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

/** The start of a path or one of its waypoints, with the cost and the longest drop of all the legs up to it. */
interface Stage {
  readonly place: Place;
  readonly cost: number;
  readonly drop: number;
  readonly hasFallen: boolean;
  readonly canStand: boolean;
  readonly before: Stage | null;
  /** Null if the whole of the next leg cannot be travelled. */
  next: Stage | null | undefined;
}

/** Rounding moves the end of a part of a leg less than this. */
const ROUNDING = 0.01;

const box = new Box();

/** How far along a leg a base is so deep in what has stopped it that no rounding can take it past. Infinity if that is not sure. */
function barredAfter(
  { mover, obstacles, radius, stop, wall, figure }: Slide,
  from: Place,
  to: Vector,
): number {
  let span = null;
  if (stop === 'TERRAIN' && wall) span = spanOver(wall, radius - ROUNDING, from, to);
  if (stop === 'FIGURE' && figure) {
    const clearance = figure.clearanceAt(from.z);
    span = clearance > 0 ? spanInCircle(figure.body, clearance - ROUNDING, from, to) : null;
  }
  if (!span || span.leave <= 0 || span.enter >= 1) return Infinity;
  const inches = Math.max(0, span.enter) * flatDistance(from, to) + ROUNDING;
  if (keepsLevel(mover.gait)) return inches;
  // Any other might be at another height by then, unless there is nothing near to climb.
  if (from.z > 0) return Infinity;
  const end = pointTowards(from, to, inches);
  const reach = radius + 3 * ROUNDING;
  const { prisms } = obstacles;
  for (let prism = prisms.first(box.about(from.x, from.y, inches + reach)); prism; prism = prisms.next())
    if (distanceTo(prism, from) < reach || spanOver(prism, reach, from, end)) return Infinity;
  return inches;
}

/** Judges the first so many inches of a path, as seen from above. Its whole legs are travelled only once. */
export class Beginnings {
  /** By how much the last that was judged is too long. Infinity if something else is wrong with it. */
  excess = 0.5;
  /** Of the last that was legal, as are the fields below. */
  cost = 0.5;
  private drop = 0.5;
  private x = 0.5;
  private y = 0.5;
  private z = 0.5;
  private whole: Stage;
  private isCut = false;
  private readonly slide: Slide;
  private readonly start: Stage;
  private barred = Infinity;
  /** What `barredAfter` was last asked about. */
  private met: object | null = null;

  constructor(
    private readonly mover: Mover,
    private readonly path: readonly Vector[],
  ) {
    const { x, y, z } = mover.body;
    const place = { x, y, z };
    this.slide = slideOf(mover);
    this.cost = 0;
    this.whole = this.start = {
      place,
      cost: 0,
      drop: 0,
      hasFallen: false,
      canStand: false,
      before: null,
      next: undefined,
    };
  }

  isLegal(inches: number): boolean {
    this.excess = Infinity;
    if (inches >= this.barred) return false;
    const { slide, path, mover } = this;
    let stage = this.start;
    let left = inches;
    let isCut = false;
    for (let index = 0; index < path.length && !isCut; index++) {
      const to = path[index];
      if (!to || stage.hasFallen) return false;
      const from = stage.place;
      const dx = to.x - from.x;
      const dy = to.y - from.y;
      const length = Math.sqrt(dx * dx + dy * dy);
      isCut = length > left;
      if (isCut) {
        const share = left / length;
        if (!slide.from(from).to(hundredths(from.x + dx * share), hundredths(from.y + dy * share)))
          return this.bar(from, to, inches - left);
      } else {
        if (stage.next === undefined && !(stage.next = this.stageAfter(stage, to)))
          this.bar(from, to, inches - left);
        if (!stage.next) return false;
        stage = stage.next;
        left -= length;
      }
    }
    if (isCut ? !slide.canStand() : !this.canStandAt(stage)) return false;
    const cost = hundredths(isCut ? stage.cost + slide.cost : stage.cost);
    if (cost > hundredths(mover.budget)) {
      this.excess = cost - mover.budget;
      return false;
    }
    this.cost = cost;
    this.drop = isCut ? Math.max(stage.drop, slide.drop) : stage.drop;
    this.x = slide.x;
    this.y = slide.y;
    this.z = slide.z;
    this.whole = stage;
    this.isCut = isCut;
    return true;
  }

  /** The last that was legal. */
  route(): Route {
    const { whole, isCut } = this;
    const to = isCut ? { x: this.x, y: this.y, z: this.z } : whole.place;
    const path = isCut ? [to] : [];
    for (let stage = whole; stage.before; stage = stage.before) path.push(stage.place);
    return {
      path: path.length > 1 ? path.reverse() : path,
      to,
      cost: this.cost,
      drop: hundredths(this.drop),
    };
  }

  private canStandAt({ place, before, canStand }: Stage): boolean {
    const { scene, body } = this.mover;
    return before ? canStand : !faultOfStanding(scene, movedTo(body, place));
  }

  private stageAfter(before: Stage, { x, y }: Vector): Stage | null {
    const { slide } = this;
    if (!slide.from(before.place).to(x, y)) return null;
    return {
      place: slide.place(),
      cost: before.cost + slide.cost,
      drop: Math.max(before.drop, slide.drop),
      hasFallen: slide.fall !== null,
      canStand: slide.canStand(),
      before,
      next: undefined,
    };
  }

  /** Learns what it can from a leg that was stopped, and began after so many inches. */
  private bar(from: Place, to: Vector, inches: number): false {
    const { slide } = this;
    const met = slide.stop === 'FIGURE' ? slide.figure : slide.stop === 'TERRAIN' ? slide.wall : null;
    if (met && met !== this.met) this.barred = Math.min(this.barred, inches + barredAfter(slide, from, to));
    this.met = met;
    return false;
  }
}
