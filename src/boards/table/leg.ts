import { onceInARow } from '../../kernel/once-each';
import { Box } from './bands';
import type { Fault } from './fault';
import { HAIR, movedTo, type Place } from './measure';
import type { Gait, Mover } from './mover';
import { obstaclesOf, type Bystander, type Obstacles } from './obstacles';
import { covers, distanceTo, type Prism } from './prism';
import { faultOfStanding, sharesHeight } from './scene';
import { Sweep } from './sweep';
import { trail } from './trail';

/** How far a figure may go on after a fall, so that a client need not name the exact spot where it lands. */
export const LANDING_ROOM = 0.5;

/** Where along a leg, from 0 to 1, the base overlaps a piece. */
interface Crossing {
  readonly prism: Prism;
  readonly enter: number;
  readonly leave: number;
  next: Crossing | null;
}

type Stop = 'OFF_TABLE' | 'EDGE' | 'FALL' | 'TERRAIN' | 'FIGURE';

const NONE: readonly never[] = [];

/** The leg that is being travelled, its bounds, and the stretch of it that is all at one height. */
const leg = new Sweep();
const box = new Box();
const stretch = { start: 0.5, stop: 0.5 };

/**
 * A mover's base, which is slid along one straight leg after another. It goes up a piece where it first touches it, and
 * comes down where the last of the base leaves it. Most legs are only tried, so it makes nothing that it is not asked for.
 */
export class Slide implements Place {
  /** Where it is. After a leg that was stopped, where that happened. */
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** Of the last leg: its length as seen from above, that with what the gait charges for height, and its longest drop. */
  length = 0.5;
  cost = 0.5;
  drop = 0.5;
  /** Where a fall on it ended the move. */
  fall: Place | null = null;
  /** The pieces that it went up. */
  climbed: readonly Prism[] = NONE;
  /** What stopped it. */
  stop: Stop | null = null;
  wall: Prism | null = null;
  figure: Bystander | null = null;

  readonly obstacles: Obstacles;
  readonly radius: number = 0.5;
  readonly height: number = 0.5;
  private readonly east: number = 0.5;
  private readonly south: number = 0.5;
  /** Gaits come in too many shapes for V8 to read quickly. */
  private readonly gait: Required<Gait>;
  private crossings: Crossing | null = null;

  constructor(readonly mover: Mover) {
    const { scene, body, gait } = mover;
    this.obstacles = obstaclesOf(mover);
    this.radius = body.radius;
    this.height = body.height;
    this.east = scene.table.width - (body.radius - HAIR);
    this.south = scene.table.height - (body.radius - HAIR);
    const { climb, drop, fall = Infinity, overFigures = false } = gait;
    this.gait = { climb, drop, fall, overFigures };
  }

  from({ x, y, z }: Place): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  /** Whether it gets there. */
  to(x: number, y: number): boolean {
    leg.bx = x;
    leg.by = y;
    return this.travel();
  }

  /** Whether the base would be on the table anywhere within so many inches of a point. */
  isOnTable(x: number, y: number, inches: number): boolean {
    const least = this.radius - HAIR + inches;
    return x >= least && y >= least && x + inches <= this.east && y + inches <= this.south;
  }

  place(): Place {
    return { x: this.x, y: this.y, z: this.z };
  }

  /** Why the last leg was stopped, or why none may follow its fall. */
  fault(): Fault {
    const { stop, wall, figure } = this;
    if (stop === 'OFF_TABLE') return { fault: stop, at: { x: this.x, y: this.y } };
    const at = this.place();
    if (stop === 'TERRAIN' && wall) return { fault: stop, at, prism: wall };
    if (stop !== 'FIGURE' || !figure)
      return stop === 'EDGE' ? { fault: stop, at } : { fault: 'FALL', at: this.fall ?? at };
    const { body } = figure;
    return figure.clearanceAt(at.z) > this.radius + body.radius
      ? { fault: 'TOO_CLOSE', at, body, berth: figure.berth }
      : { fault: stop, at, body };
  }

  /** Whether the figure can stand where the last leg ended. That leg has shown what is near. */
  canStand(): boolean {
    const { mover, x, y, z } = this;
    if (this.length === 0 || this.gait.overFigures)
      return !faultOfStanding(mover.scene, movedTo(mover.body, this.place()));
    let isBorne = z === 0;
    for (let crossing = this.crossings; crossing; crossing = crossing.next) {
      const { prism } = crossing;
      if (crossing.leave < 1) continue;
      if (
        sharesHeight(z, this.height, prism.base, prism.top) &&
        distanceTo(prism, { x, y }) < this.radius - HAIR
      )
        return false;
      isBorne ||= prism.top === z && covers(prism, x, y);
    }
    return isBorne;
  }

  private travel(): boolean {
    const { x: ax, y: ay, radius } = this;
    const { bx, by } = leg;
    trail.add(ax, ay, bx, by, 0);
    this.x = bx;
    this.y = by;
    if (!this.isOnTable(bx, by, 0)) {
      this.stop = 'OFF_TABLE';
      return false;
    }
    const length = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
    this.cost = this.length = leg.length = length;
    this.drop = 0;
    this.stop = this.fall = null;
    this.climbed = NONE;
    if (length === 0) return true;
    leg.ax = ax;
    leg.ay = ay;
    leg.radius = radius;
    const reach = radius + HAIR;
    // The least and the most of two numbers, without a branch that is hard to foresee.
    const halfX = Math.abs(bx - ax) / 2 + reach;
    const halfY = Math.abs(by - ay) / 2 + reach;
    box.west = (ax + bx) / 2 - halfX;
    box.east = (ax + bx) / 2 + halfX;
    box.north = (ay + by) / 2 - halfY;
    box.south = (ay + by) / 2 + halfY;
    const crossings = (this.crossings = this.piecesCrossed());
    const figures = this.figuresNear();
    if (crossings || this.z > 0) return this.overTerrain(crossings, figures);
    if (!figures) return true;
    stretch.start = 0;
    stretch.stop = 1;
    return this.passes(figures);
  }

  private piecesCrossed(): Crossing | null {
    const { prisms } = this.obstacles;
    const ceiling = this.gait.climb === null ? this.z + this.height : Infinity;
    let first: Crossing | null = null;
    let last: Crossing | null = null;
    for (let prism = prisms.first(box); prism; prism = prisms.next()) {
      if (prism.base >= ceiling || !leg.overlaps(prism)) continue;
      const crossing = { prism, enter: leg.enter, leave: leg.leave, next: null };
      if (last) last.next = crossing;
      else first = crossing;
      last = crossing;
    }
    return first;
  }

  private figuresNear(): Bystander | null {
    const { figures } = this.obstacles;
    const { ax, ay, length } = leg;
    const dx = leg.bx - ax;
    const dy = leg.by - ay;
    let first: Bystander | null = null;
    let last: Bystander | null = null;
    for (let figure = figures.first(box); figure; figure = figures.next()) {
      if (Math.abs((figure.x - ax) * dy - (figure.y - ay) * dx) > figure.room * length) continue;
      figure.next = null;
      if (last) last.next = figure;
      else first = figure;
      last = figure;
    }
    return first;
  }

  /** Whether the stretch neither runs into a figure nor comes too close to one. */
  private passes(figures: Bystander): boolean {
    const { z } = this;
    const { ax, ay } = leg;
    const { start, stop } = stretch;
    const dx = leg.bx - ax;
    const dy = leg.by - ay;
    const squared = dx * dx + dy * dy;
    let first: Bystander | null = null;
    let soonest = stop;
    for (let figure: Bystander | null = figures; figure; figure = figure.next) {
      const aside = (figure.x - ax) * dy - (figure.y - ay) * dx;
      const radius = figure.clearanceAt(z) - HAIR;
      const room = radius * radius * squared - aside * aside;
      if (radius < 0 || room <= 0) continue;
      const ahead = (figure.x - ax) * dx + (figure.y - ay) * dy;
      const half = Math.sqrt(room);
      const enter = (ahead - half) / squared;
      if (enter >= soonest || (ahead + half) / squared <= start) continue;
      soonest = Math.max(start, enter);
      first = figure;
    }
    if (!first) return true;
    this.figure = first;
    stretch.start = soonest;
    return this.halt('FIGURE');
  }

  /** Stops the leg where the stretch begins. */
  private halt(stop: Stop): false {
    this.stop = stop;
    this.x = leg.ax + (leg.bx - leg.ax) * stretch.start;
    this.y = leg.ay + (leg.by - leg.ay) * stretch.start;
    return false;
  }

  /** Takes the leg in stretches that are each at one height. */
  private overTerrain(crossings: Crossing | null, figures: Bystander | null): boolean {
    const { gait, height, length } = this;
    let afterFall = 0;
    for (let enter = 0; enter < 1;) {
      const { z } = this;
      // Pieces that are flush with each other are met together.
      const flush = enter + HAIR / length;
      let leave = 1;
      let level = 0;
      let wall: Prism | null = null;
      for (let crossing = crossings; crossing; crossing = crossing.next) {
        if (crossing.leave <= enter) continue;
        const isUnder = crossing.enter <= flush;
        leave = Math.min(leave, isUnder ? crossing.leave : crossing.enter);
        if (!isUnder) continue;
        const { prism } = crossing;
        if (prism.top <= z) level = Math.max(level, prism.top);
        else if (!wall && sharesHeight(z, height, prism.base, prism.top)) wall = prism;
      }
      stretch.start = enter;
      stretch.stop = leave;
      if (wall) {
        this.wall = wall;
        if (gait.climb === null || !this.climb(wall)) return this.halt('TERRAIN');
        this.cost += (this.z - z) * gait.climb;
      } else if (level < z) {
        if (gait.drop === null) return this.halt('EDGE');
        this.z = level;
        this.cost += (z - level) * gait.drop;
        this.drop = Math.max(this.drop, z - level);
        if (!this.fall && z - level >= gait.fall - HAIR) {
          this.fall = {
            x: leg.ax + (leg.bx - leg.ax) * enter,
            y: leg.ay + (leg.by - leg.ay) * enter,
            z: level,
          };
          afterFall = length * (1 - enter);
        }
      }
      if (figures && !this.passes(figures)) return false;
      enter = leave;
    }
    if (afterFall > LANDING_ROOM) this.stop = 'FALL';
    return !this.stop;
  }

  /** Goes up a wall where the stretch begins, and all that stands on it, unless a ceiling is in the way. */
  private climb(wall: Prism): boolean {
    const { z, height, crossings } = this;
    const { start } = stretch;
    const flush = start + HAIR / this.length;
    let { top } = wall;
    for (let crossing = crossings; crossing;) {
      const { prism, enter, leave } = crossing;
      const isNext = leave > start && enter <= flush && sharesHeight(top, height, prism.base, prism.top);
      if (isNext) top = prism.top;
      crossing = isNext ? crossings : crossing.next;
    }
    for (let crossing = crossings; crossing; crossing = crossing.next) {
      const { prism, enter, leave } = crossing;
      if (leave <= start) continue;
      const isOverhead = enter === 0 || enter < start - HAIR;
      if (isOverhead && sharesHeight(z, top - z + height, prism.base, prism.top)) return false;
      if (enter <= flush) this.climbed = this.climbed.length === 0 ? [prism] : [...this.climbed, prism];
    }
    this.z = top;
    return true;
  }
}

let latest: Slide | undefined;

/** A `berth` may read the game's state, so the same function need not give the same ranges. */
function serves({ mover: old, obstacles }: Slide, { scene, body, gait, berth }: Mover): boolean {
  if (old.scene !== scene || old.body !== body || old.gait !== gait || old.berth !== berth) return false;
  return !berth || obstacles.figures.things.every((other) => other.berth === berth(other.body));
}

/** One serves for as long as the movers differ in nothing but their budgets. */
export const slideOf: (mover: Mover) => Slide = onceInARow((mover: Mover) =>
  latest && serves(latest, mover) ? latest : (latest = new Slide(mover)),
);
