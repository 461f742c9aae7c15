import type { Position } from '../kernel/schema';
import type { Content } from './svg';

/** One line of the key under the board. */
export interface KeyEntry {
  readonly label: string;
  /** About the origin, 20 wide. */
  readonly swatch: Content;
}

/** Words to be set near a point of the board, if there is room. */
export interface Caption {
  readonly words: string;
  readonly point: Position;
  /** The pixels to keep clear around the point. At 0 the words may lie on it. */
  readonly clearance: number;
  readonly colour: string;
}

/** A part of the picture, in the board's units, with what explains it. */
export interface Layer {
  readonly drawing: Content;
  readonly key: readonly KeyEntry[];
  readonly captions: readonly Caption[];
}
