import { join } from 'node:path';

/** The example plug-in, whose seats decide at once. */
export const MAGPIES = join(__dirname, '../../examples/rulesets/magpies');

const NESTS = { red: { x: 3, y: 0 }, blue: { x: 6, y: 5 }, green: { x: 0, y: 5 } };

export const fly = (figure, to) => ({ type: 'fly', figure, to });

/** Legal for as long as the magpie has not left its nest. */
export const stay = (seat) => fly(seat, NESTS[seat]);
