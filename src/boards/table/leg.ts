import type { Fault } from './fault';
import { HAIR, lengthOf, type Body, type Place, type Vector } from './measure';
import { clearanceFrom, type Mover } from './mover';
import { obstaclesOf, type Obstacles } from './obstacles';
import { spanInCircle, spanOver, type Prism, type Span } from './prism';
import { isOnTable, sharesHeight } from './scene';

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

interface Crossing extends Span {
  readonly prism: Prism;
}

/** A part of a leg that is all at one height. */
interface Stretch extends Span {
  readonly z: number;
}

const ALL_ON_THE_GROUND: Stretch = { enter: 0, leave: 1, z: 0 };
const NONE: readonly never[] = [];

function along(a: Vector, b: Vector, t: number, z: number): Place {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t, z };
}

function crossingsOf(prisms: readonly Prism[], radius: number, a: Vector, b: Vector): readonly Crossing[] {
  const west = Math.min(a.x, b.x) - radius - HAIR;
  const east = Math.max(a.x, b.x) + radius + HAIR;
  const north = Math.min(a.y, b.y) - radius - HAIR;
  const south = Math.max(a.y, b.y) + radius + HAIR;
  let crossings: Crossing[] | undefined;
  for (const prism of prisms) {
    if (prism.west > east || prism.east < west || prism.north > south || prism.south < north) continue;
    const span = spanOver(prism, radius, a, b);
    if (!span) continue;
    const crossing = { prism, enter: span.enter, leave: span.leave };
    if (crossings) crossings.push(crossing);
    else crossings = [crossing];
  }
  return crossings ?? NONE;
}

/** The first figure that a stretch runs into, or comes too close to. */
function figureInTheWay(
  mover: Mover,
  { figures }: Obstacles,
  a: Vector,
  b: Vector,
  { enter, leave, z }: Stretch,
): Fault | null {
  const { body } = mover;
  const { x, y } = a;
  const dx = b.x - x;
  const dy = b.y - y;
  const squared = dx * dx + dy * dy;
  let first: Body | null = null;
  let soonest = leave;
  for (const figure of figures) {
    const aside = (figure.x - x) * dy - (figure.y - y) * dx;
    const room = z === 0 ? figure.clearance - HAIR / 2 : figure.room;
    const squaredRoom = room * room * squared;
    if (aside * aside > squaredRoom) continue;
    const ahead = (figure.x - x) * dx + (figure.y - y) * dy;
    const pastEnd = ahead < 0 ? ahead : Math.max(0, ahead - squared);
    if (aside * aside + pastEnd * pastEnd > squaredRoom) continue;
    const other = figure.body;
    const clearance = z === 0 ? figure.clearance : clearanceFrom(mover, other, z);
    const span = clearance > 0 && spanInCircle(other, clearance - HAIR, a, b);
    if (!span || span.leave <= enter || span.enter >= soonest) continue;
    soonest = Math.max(enter, span.enter);
    first = other;
  }
  if (!first) return null;
  const at = along(a, b, soonest, z);
  return clearanceFrom(mover, first, z) > body.radius + first.radius
    ? { fault: 'TOO_CLOSE', at, body: first, berth: mover.berth?.(first) ?? 0 }
    : { fault: 'FIGURE', at, body: first };
}

/** Whether the base overlaps a piece on the stretch that begins at `t`. Pieces flush with each other are met together. */
function isUnder({ enter, leave }: Crossing, t: number, length: number): boolean {
  return leave > t && enter <= t + HAIR / length;
}

function wallAt(
  crossings: readonly Crossing[],
  t: number,
  length: number,
  z: number,
  height: number,
): Prism | null {
  for (const crossing of crossings) {
    const { prism } = crossing;
    if (sharesHeight(z, height, prism.base, prism.top) && isUnder(crossing, t, length)) return prism;
  }
  return null;
}

/** The height that a figure at `z` gets to by climbing a wall and all that stands on it. Null if a ceiling stops it. */
function topOf(
  wall: Prism,
  crossings: readonly Crossing[],
  t: number,
  length: number,
  z: number,
  height: number,
): number | null {
  let top = z;
  for (let next: Prism | null = wall; next; next = wallAt(crossings, t, length, top, height)) top = next.top;
  for (const { prism, enter, leave } of crossings) {
    const isOverhead = leave > t && (enter === 0 || enter < t - HAIR);
    if (isOverhead && sharesHeight(z, top - z + height, prism.base, prism.top)) return null;
  }
  return top;
}

/**
 * Slides a base along a straight line. It goes up a piece where it first touches it, and comes down where the last of
 * the base leaves it. A caller with many legs in one small area can say which `obstacles` are there.
 */
export function travel(mover: Mover, from: Place, to: Vector, obstacles = obstaclesOf(mover)): Leg | Fault {
  // Points come in many shapes, and the loops below are several times quicker on one.
  const a = { x: from.x, y: from.y };
  const b = { x: to.x, y: to.y };
  if (!isOnTable(mover.scene.table, b, mover.body.radius)) return { fault: 'OFF_TABLE', at: b };
  const { z } = from;
  const length = lengthOf(b.x - a.x, b.y - a.y);
  if (length > 0) {
    const crossings = crossingsOf(obstacles.prisms, mover.body.radius, a, b);
    if (z > 0 || crossings.length > 0) return overTerrain(mover, obstacles, a, b, z, crossings);
    const figure = figureInTheWay(mover, obstacles, a, b, ALL_ON_THE_GROUND);
    if (figure) return figure;
  }
  return new Leg({ x: b.x, y: b.y, z }, length);
}

/** Takes a leg in stretches that are each at one height. */
function overTerrain(
  mover: Mover,
  obstacles: Obstacles,
  from: Vector,
  to: Vector,
  z: number,
  crossings: readonly Crossing[],
): Leg | Fault {
  const { gait, body } = mover;
  const length = lengthOf(to.x - from.x, to.y - from.y);
  let cost = length;
  let drop = 0;
  let fall: Fall | null = null;
  let climbed: readonly Prism[] = NONE;
  for (let enter = 0; enter < 1;) {
    let leave = 1;
    let level = 0;
    for (const crossing of crossings) {
      if (crossing.leave <= enter) continue;
      const met = isUnder(crossing, enter, length);
      leave = Math.min(leave, met ? crossing.leave : crossing.enter);
      if (met && crossing.prism.top <= z) level = Math.max(level, crossing.prism.top);
    }
    const wall = wallAt(crossings, enter, length, z, body.height);
    if (wall) {
      const top = gait.climb === null ? null : topOf(wall, crossings, enter, length, z, body.height);
      if (top === null) return { fault: 'TERRAIN', at: along(from, to, enter, z), prism: wall };
      level = top;
      for (const crossing of crossings)
        if (isUnder(crossing, enter, length))
          climbed = climbed.length === 0 ? [crossing.prism] : [...climbed, crossing.prism];
    } else if (level < z && gait.drop === null) return { fault: 'EDGE', at: along(from, to, enter, z) };
    cost += level > z ? (level - z) * (gait.climb ?? 0) : (z - level) * (gait.drop ?? 0);
    drop = Math.max(drop, z - level);
    if (z - level >= (gait.fall ?? Infinity) - HAIR)
      fall ??= { at: along(from, to, enter, level), after: length * (1 - enter) };
    z = level;
    const figure = figureInTheWay(mover, obstacles, from, to, { enter, leave, z });
    if (figure) return figure;
    enter = leave;
  }
  if (fall && fall.after > LANDING_ROOM) return { fault: 'FALL', at: fall.at };
  return new Leg({ x: to.x, y: to.y, z }, cost, drop, fall, climbed);
}
