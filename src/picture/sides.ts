import type { StateView } from '../kernel/view';
import { FAINT } from './palette';

export interface Livery {
  readonly colour: string;
  /** A path about the origin, within a radius of 10. */
  readonly shape: string;
}
export type Liveries = (side: string) => Livery;

const CIRCLE = 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z';
const SHAPES = [
  CIRCLE,
  'M-6-7.8H6Q7.8-7.8 7.8-6V6Q7.8 7.8 6 7.8H-6Q-7.8 7.8-7.8 6V-6Q-7.8-7.8-6-7.8z',
  'M0-10L10 0L0 10L-10 0z',
  'M-8-7H8V2L0 10L-8 2z',
  'M-5-8.7H5L10 0L5 8.7H-5L-10 0z',
];
const COLOURS = new Map([
  ['blue', '#1565b0'],
  ['red', '#c8431b'],
  ['green', '#1d7a55'],
  ['purple', '#7b46a8'],
  ['yellow', '#8a6500'],
  ['pink', '#b12f6d'],
]);

/** Each side's shape and colour, in the order of the state's figures. A side that is named for a colour wears it. */
export function liveriesOf({ figures, board }: StateView): Liveries {
  const sides = [...new Set([...figures, ...board.markers].flatMap(({ side }) => side ?? []))];
  const spare = [...COLOURS].filter(([name]) => !sides.includes(name)).map(([, colour]) => colour);
  const unnamed = sides.filter((side) => !COLOURS.has(side));
  return (side) => ({
    colour: COLOURS.get(side) ?? spare[unnamed.indexOf(side) % spare.length] ?? FAINT,
    shape: SHAPES[sides.indexOf(side) % SHAPES.length] ?? CIRCLE,
  });
}
