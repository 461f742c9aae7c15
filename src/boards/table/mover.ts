import { rangeBetween, type Body } from './measure';
import { sharesHeight, type Scene } from './scene';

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

/** The range that a mover must keep from another figure, where it stands now. */
export function keptFrom({ body, berth }: Mover, other: Body): number {
  const wanted = berth?.(other) ?? 0;
  // A range is rounded, so the true one may be up to 0.005" less.
  return wanted > 0 ? Math.min(wanted, rangeBetween(body, other) - 0.005) : 0;
}

/** How far apart, as seen from above, the centres of a mover at height `z` and another figure must stay. 0 if it passes over or under. */
export function clearanceAt({ body, gait }: Mover, other: Body, kept: number, z: number): number {
  const bases = body.radius + other.radius;
  const rise = Math.abs(other.z - z);
  if (kept > rise) return bases + Math.sqrt(kept * kept - rise * rise);
  return !gait.overFigures && sharesHeight(z, body.height, other.z, other.z + other.height) ? bases : 0;
}

export function clearanceFrom(mover: Mover, other: Body, z: number): number {
  return clearanceAt(mover, other, keptFrom(mover, other), z);
}
