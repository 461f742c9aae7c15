import type { Fault } from './fault';
import { HAIR, type Place, type Vector } from './measure';
import { clearanceAt, type Mover } from './mover';
import { obstaclesOf, type Bystander, type Obstacles } from './obstacles';
import type { Prism } from './prism';
import { fitsOn, sharesHeight } from './scene';
import { Sweep } from './sweep';

/** Where a fall ended the move, and how many inches the leg ran on from there. */
interface Fall {
  readonly at: Place;
  readonly after: number;
}

/** One straight part of a path, as it was travelled. As a literal, V8 would reshape each once any `drop` was a fraction. */
export class Leg {
  constructor(
    readonly end: Place,
    readonly cost: number,
    /** The longest single drop. */
    readonly drop = 0,
    readonly fall: Fall | null = null,
    /** The pieces that it went up. */
    readonly climbed: readonly Prism[] = NONE,
  ) {}
}

/** How far a figure may go on after a fall, so that a client need not name the exact spot where it lands. */
export const LANDING_ROOM = 0.5;

/** Where along a leg, from 0 to 1, the base overlaps a piece. */
class Crossing {
  readonly enter: number = 0.5;
  readonly leave: number = 0.5;

  constructor(
    readonly prism: Prism,
    { enter, leave }: Sweep,
  ) {
    this.enter = enter;
    this.leave = leave;
  }
}

const NONE: readonly never[] = [];

/** The leg that is being travelled, and the stretch of it that is all at one height. They are kept as a `Sweep` is. */
const leg = new Sweep();
const stretch = { start: 0.5, stop: 0.5, level: 0.5 };

function along(t: number, z: number): Place {
  const { ax, ay, bx, by } = leg;
  return { x: ax + (bx - ax) * t, y: ay + (by - ay) * t, z };
}

function crossingsOf({ prisms }: Obstacles, { body, gait }: Mover, z: number): readonly Crossing[] {
  const { ax, ay, bx, by } = leg;
  const reach = leg.radius + HAIR;
  const ceiling = gait.climb === null ? z + body.height : Infinity;
  const crossings: Crossing[] = [];
  let prism = prisms.first(
    Math.min(ax, bx) - reach,
    Math.max(ax, bx) + reach,
    Math.min(ay, by) - reach,
    Math.max(ay, by) + reach,
  );
  for (; prism; prism = prisms.next()) {
    if (prism.base < ceiling && leg.overlaps(prism)) crossings.push(new Crossing(prism, leg));
  }
  return crossings;
}

/** The first figure that the stretch runs into, or comes too close to. */
function figureInTheWay(mover: Mover, { figures }: Obstacles): Fault | null {
  const { ax, ay } = leg;
  const { start, stop, level: z } = stretch;
  const dx = leg.bx - ax;
  const dy = leg.by - ay;
  const squared = dx * dx + dy * dy;
  let first: Bystander | null = null;
  let soonest = stop;
  let figure = figures.first(
    ax + dx * (dx < 0 ? stop : start),
    ax + dx * (dx < 0 ? start : stop),
    ay + dy * (dy < 0 ? stop : start),
    ay + dy * (dy < 0 ? start : stop),
  );
  for (; figure; figure = figures.next()) {
    const aside = (figure.x - ax) * dy - (figure.y - ay) * dx;
    if (aside * aside > figure.room * figure.room * squared) continue;
    const radius = (z === 0 ? figure.clearance : clearanceAt(mover, figure.body, figure.kept, z)) - HAIR;
    const room = radius * radius * squared - aside * aside;
    if (radius < 0 || room <= 0) continue;
    const ahead = (figure.x - ax) * dx + (figure.y - ay) * dy;
    const half = Math.sqrt(room);
    const enter = (ahead - half) / squared;
    if (enter >= soonest || (ahead + half) / squared <= start) continue;
    soonest = Math.max(start, enter);
    first = figure;
  }
  if (!first) return null;
  const at = along(soonest, z);
  const { body, kept } = first;
  return clearanceAt(mover, body, kept, z) > mover.body.radius + body.radius
    ? { fault: 'TOO_CLOSE', at, body, berth: mover.berth?.(body) ?? 0 }
    : { fault: 'FIGURE', at, body };
}

/** Whether the base overlaps a piece where the stretch begins. Pieces flush with each other are met together. */
function isUnder({ enter, leave }: Crossing): boolean {
  return leave > stretch.start && enter <= stretch.start + HAIR / leg.length;
}

function wallAt(crossings: readonly Crossing[], z: number, height: number): Prism | null {
  for (const crossing of crossings) {
    const { prism } = crossing;
    if (sharesHeight(z, height, prism.base, prism.top) && isUnder(crossing)) return prism;
  }
  return null;
}

/** The height that a figure at `z` gets to by climbing a wall and all that stands on it. Null if a ceiling stops it. */
function topOf(wall: Prism, crossings: readonly Crossing[], z: number, height: number): number | null {
  let top = z;
  for (let next: Prism | null = wall; next; next = wallAt(crossings, top, height)) top = next.top;
  for (const { prism, enter, leave } of crossings) {
    const isOverhead = leave > stretch.start && (enter === 0 || enter < stretch.start - HAIR);
    if (isOverhead && sharesHeight(z, top - z + height, prism.base, prism.top)) return null;
  }
  return top;
}

/**
 * Slides a base along a straight line. It goes up a piece where it first touches it, and comes down where the last of
 * the base leaves it.
 */
export function travel(mover: Mover, from: Place, to: Vector): Leg | Fault {
  const { x, y } = to;
  const { z } = from;
  if (!fitsOn(mover.scene.table, x, y, mover.body.radius)) return { fault: 'OFF_TABLE', at: { x, y } };
  const obstacles = obstaclesOf(mover);
  const { length } = leg.along(from, to, mover.body.radius);
  if (length > 0) {
    const crossings = crossingsOf(obstacles, mover, z);
    if (z > 0 || crossings.length > 0) return overTerrain(mover, obstacles, z, crossings);
    stretch.start = stretch.level = 0;
    stretch.stop = 1;
    const figure = figureInTheWay(mover, obstacles);
    if (figure) return figure;
  }
  return new Leg({ x, y, z }, length);
}

/** Takes the leg in stretches that are each at one height. */
function overTerrain(
  mover: Mover,
  obstacles: Obstacles,
  z: number,
  crossings: readonly Crossing[],
): Leg | Fault {
  const { gait, body } = mover;
  const { length } = leg;
  let cost = length;
  let drop = 0;
  let fall: Fall | null = null;
  let climbed: readonly Prism[] = NONE;
  for (let enter = 0; enter < 1;) {
    let leave = 1;
    let level = 0;
    stretch.start = enter;
    for (const crossing of crossings) {
      if (crossing.leave <= enter) continue;
      const met = isUnder(crossing);
      leave = Math.min(leave, met ? crossing.leave : crossing.enter);
      if (met && crossing.prism.top <= z) level = Math.max(level, crossing.prism.top);
    }
    const wall = wallAt(crossings, z, body.height);
    if (wall) {
      const top = gait.climb === null ? null : topOf(wall, crossings, z, body.height);
      if (top === null) return { fault: 'TERRAIN', at: along(enter, z), prism: wall };
      level = top;
      for (const crossing of crossings)
        if (isUnder(crossing))
          climbed = climbed.length === 0 ? [crossing.prism] : [...climbed, crossing.prism];
    } else if (level < z && gait.drop === null) return { fault: 'EDGE', at: along(enter, z) };
    cost += level > z ? (level - z) * (gait.climb ?? 0) : (z - level) * (gait.drop ?? 0);
    drop = Math.max(drop, z - level);
    if (z - level >= (gait.fall ?? Infinity) - HAIR)
      fall ??= { at: along(enter, level), after: length * (1 - enter) };
    stretch.level = z = level;
    stretch.stop = leave;
    const figure = figureInTheWay(mover, obstacles);
    if (figure) return figure;
    enter = leave;
  }
  if (fall && fall.after > LANDING_ROOM) return { fault: 'FALL', at: fall.at };
  return new Leg({ x: leg.bx, y: leg.by, z }, cost, drop, fall, climbed);
}
