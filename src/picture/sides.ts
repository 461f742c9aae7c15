import type { StateView } from '../kernel/view';
import { FAINT } from './palette';

export interface Livery {
  readonly colour: string;
  /** A path about the origin, within a radius of 10. */
  readonly shape: string;
}
export type Liveries = (side: string | undefined) => Livery;

const CIRCLE = 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z';
/** Five shapes and six colours, so that thirty sides all differ. */
const SHAPES = [
  CIRCLE,
  'M-6-7.8H6Q7.8-7.8 7.8-6V6Q7.8 7.8 6 7.8H-6Q-7.8 7.8-7.8 6V-6Q-7.8-7.8-6-7.8z',
  'M0-10L10 0L0 10L-10 0z',
  'M-8-7H8V2L0 10L-8 2z',
  'M-5-8.7H5L10 0L5 8.7H-5L-10 0z',
];
const COLOURS = ['#1565b0', '#c8431b', '#1d7a55', '#7b46a8', '#8a6500', '#b12f6d'];

/** Each side's colour and shape, by the order in which the state lists them. A figure is never unlisted, so they last. */
export function liveriesOf({ figures, board }: StateView): Liveries {
  const sides = [...new Set([...figures, ...board.markers].flatMap(({ side }) => side ?? []))];
  return (side) => {
    const index = side === undefined ? -1 : sides.indexOf(side);
    return {
      colour: COLOURS[index % COLOURS.length] ?? FAINT,
      shape: SHAPES[index % SHAPES.length] ?? CIRCLE,
    };
  };
}
