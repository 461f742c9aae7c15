import type { Fault } from './fault';
import { HAIR, lengthOf, rangeBetween, type Body, type Place, type Vector } from './measure';
import { obstaclesOf, type Obstacles } from './obstacles';
import { spanInCircle, spanOver, type Prism, type Span } from './prism';
import { isOnTable, sharesHeight, type Scene } from './scene';

/** How a figure deals with height. */
export interface Gait {
  /** What each inch upwards costs, in inches. Null if terrain stops it. */
  readonly climb: number | null;
  /** What each inch downwards costs. Null if it keeps to the level that it is on. */
  readonly drop: number | null;
  /** A drop of this many inches or more ends the move. */
  readonly fall?: number;
  /** Whether it passes over other figures. It still cannot stop on one. */
  readonly overFigures?: boolean;
}

export const WALKING: Gait = { climb: null, drop: null };
export const CLAMBERING: Gait = { climb: 1, drop: 0 };
export const FLYING: Gait = { climb: 0, drop: 0, overFigures: true };

export function keepsLevel({ climb, drop }: Gait): boolean {
  return climb === null && drop === null;
}

/** A figure about to move. */
export interface Mover {
  /** It may hold the figure itself. */
  readonly scene: Scene;
  readonly body: Body;
  /** The most that the move may cost, in inches. */
  readonly budget: number;
  readonly gait: Gait;
  /** The range to keep from another figure. One that starts nearer than that may come no nearer still. */
  readonly berth?: (other: Body) => number;
}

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
    if (span) (crossings ??= []).push({ prism, enter: span.enter, leave: span.leave });
  }
  return crossings ?? NONE;
}

/** How far apart, as seen from above, the centres of a mover at height `z` and another figure must stay. 0 if it passes over or under. */
export function clearanceFrom({ body, gait, berth }: Mover, other: Body, z: number): number {
  const bases = body.radius + other.radius;
  const wanted = berth?.(other) ?? 0;
  // A range is rounded, so the true one may be up to 0.005" less.
  const kept = wanted > 0 ? Math.min(wanted, rangeBetween(body, other) - 0.005) : 0;
  const rise = Math.abs(other.z - z);
  if (kept > rise) return bases + Math.sqrt(kept * kept - rise * rise);
  return !gait.overFigures && sharesHeight(z, body.height, other.z, other.z + other.height) ? bases : 0;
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
    if (aside * aside > figure.room * figure.room * squared) continue;
    const other = figure.body;
    const clearance = clearanceFrom(mover, other, z);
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

function wallAt(under: readonly Crossing[], z: number, height: number): Prism | null {
  for (const { prism } of under) if (sharesHeight(z, height, prism.base, prism.top)) return prism;
  return null;
}

/** The height at which a figure goes on from `at`, where its base comes to overlap just these pieces. */
function levelAmong({ body, gait }: Mover, at: Place, under: readonly Crossing[], t: number): number | Fault {
  const wall = wallAt(under, at.z, body.height);
  if (!wall) {
    let floor = 0;
    for (const { prism } of under) if (prism.top <= at.z) floor = Math.max(floor, prism.top);
    return floor < at.z && gait.drop === null ? { fault: 'EDGE', at } : floor;
  }
  if (gait.climb === null) return { fault: 'TERRAIN', at, prism: wall };
  let z = at.z;
  for (let next: Prism | null = wall; next; next = wallAt(under, z, body.height)) z = next.top;
  for (const { prism, enter } of under) {
    const isOverhead = enter === 0 || enter < t - HAIR;
    if (isOverhead && sharesHeight(at.z, z - at.z + body.height, prism.base, prism.top))
      return { fault: 'TERRAIN', at, prism: wall };
  }
  return z;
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
  const { gait } = mover;
  const length = lengthOf(to.x - from.x, to.y - from.y);
  let cost = length;
  let drop = 0;
  let fall: Fall | null = null;
  let climbed: readonly Prism[] = NONE;
  for (let enter = 0; enter < 1;) {
    let leave = 1;
    const under: Crossing[] = [];
    for (const crossing of crossings) {
      if (crossing.leave <= enter) continue;
      // Pieces that are flush with each other are met together.
      const met = crossing.enter <= enter + HAIR / length;
      if (met) under.push(crossing);
      leave = Math.min(leave, met ? crossing.leave : crossing.enter);
    }
    const level = levelAmong(mover, along(from, to, enter, z), under, enter);
    if (typeof level !== 'number') return level;
    if (level > z) climbed = [...climbed, ...under.map(({ prism }) => prism)];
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
