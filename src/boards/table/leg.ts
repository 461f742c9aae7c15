import type { Fault } from './fault';
import { flatDistance, HAIR, rangeBetween, type Body, type Place, type Vector } from './measure';
import { isAside, spanInCircle, spanOver, type Prism, type Span } from './prism';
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

/** One straight part of a path, as it was travelled. */
export interface Leg {
  readonly end: Place;
  readonly cost: number;
  /** The longest single drop. */
  readonly drop: number;
  /** Where a fall ended the move, and how many inches the leg ran on from there. */
  readonly fall: { readonly at: Place; readonly after: number } | null;
  /** The pieces that it went up. */
  readonly climbed: readonly Prism[];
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

const NONE: readonly never[] = [];

function along(a: Vector, b: Vector, t: number, z: number): Place {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t, z };
}

function crossingsOf({ scene, body }: Mover, a: Vector, b: Vector): Crossing[] {
  const crossings: Crossing[] = [];
  for (const prism of scene.prisms) {
    const span = spanOver(prism, body.radius, a, b);
    if (span) crossings.push({ prism, enter: span.enter, leave: span.leave });
  }
  return crossings;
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
function figureInTheWay(mover: Mover, a: Vector, b: Vector, { enter, leave, z }: Stretch): Fault | null {
  const { scene, body } = mover;
  let first: Fault | null = null;
  let soonest = leave;
  for (const other of scene.bodies) {
    const berth = mover.berth?.(other) ?? 0;
    const bases = body.radius + other.radius;
    if (isAside(other, bases + berth, a, b) || other.id === body.id) continue;
    const clearance = clearanceFrom(mover, other, z);
    const span = clearance > 0 && spanInCircle(other, clearance - HAIR, a, b);
    if (!span || span.leave <= enter || span.enter >= soonest) continue;
    soonest = Math.max(enter, span.enter);
    const at = along(a, b, soonest, z);
    first =
      clearance > bases
        ? { fault: 'TOO_CLOSE', at, body: other, berth }
        : { fault: 'FIGURE', at, body: other };
  }
  return first;
}

/** The height at which a figure goes on from `at`, where its base comes to overlap just these pieces. */
function levelAmong({ body, gait }: Mover, at: Place, under: readonly Crossing[], t: number): number | Fault {
  const wallAt = (z: number): Crossing | undefined =>
    under.find(({ prism }) => sharesHeight(z, body.height, prism.base, prism.top));
  const wall = wallAt(at.z);
  if (!wall) {
    const floor = under.reduce((z, { prism }) => (prism.top <= at.z ? Math.max(z, prism.top) : z), 0);
    return floor < at.z && gait.drop === null ? { fault: 'EDGE', at } : floor;
  }
  let z = at.z;
  for (let next: Crossing | undefined = wall; next; next = wallAt(z)) z = next.prism.top;
  const ceiling = under.some(
    ({ prism, enter }) =>
      (enter === 0 || enter < t - HAIR) && sharesHeight(at.z, z - at.z + body.height, prism.base, prism.top),
  );
  return gait.climb === null || ceiling ? { fault: 'TERRAIN', at, prism: wall.prism } : z;
}

/**
 * Slides a base along a straight line. It goes up a piece where it first touches it, and comes down where the last of
 * the base leaves it.
 */
export function travel(mover: Mover, from: Place, to: Vector): Leg | Fault {
  const { scene, body, gait } = mover;
  if (!isOnTable(scene.table, to, body.radius)) return { fault: 'OFF_TABLE', at: { x: to.x, y: to.y } };
  const length = flatDistance(from, to);
  let z = from.z;
  let cost = length;
  let drop = 0;
  let fall: Leg['fall'] = null;
  let climbed: readonly Prism[] = NONE;
  const crossings = length > 0 ? crossingsOf(mover, from, to) : NONE;
  for (let enter = 0; enter < 1 && length > 0;) {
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
    const figure = figureInTheWay(mover, from, to, { enter, leave, z });
    if (figure) return figure;
    enter = leave;
  }
  if (fall && fall.after > LANDING_ROOM) return { fault: 'FALL', at: fall.at };
  return { end: { x: to.x, y: to.y, z }, cost, drop, fall, climbed };
}
