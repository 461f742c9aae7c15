import type { Body } from './measure';
import type { Scene } from './scene';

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

/** A figure about to move. What is worked out for it is kept, so make another when anything changes. */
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
