import type { Position } from '../api';
import type { Box } from '../picture/read-picture';

// Finds room for the odds beside each target. All is in the picture's pixels.

export const BADGE = { width: 42, height: 19 };
/** A covered name is only left out, but a covered token or badge cannot be read. */
const NAME_WEIGHT = 0.05;

export interface Disc extends Position {
  readonly radius: number;
}

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

function boxAround({ x, y, radius }: Disc): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

/** Above, below, to the right and to the left. */
function placesAround({ x, y, radius }: Disc): [Box, ...Box[]] {
  const { width, height } = BADGE;
  return [
    { ...BADGE, x: x - width / 2, y: y - radius - height },
    { ...BADGE, x: x - width / 2, y: y + radius },
    { ...BADGE, x: x + radius, y: y - height / 2 },
    { ...BADGE, x: x - radius - width, y: y - height / 2 },
  ];
}

/** Gives a function that places one badge after another, each where it hides least. */
export function badgePlacer(board: Box, tokens: readonly Disc[], names: readonly Box[]): (at: Disc) => Box {
  const taken = tokens.map(boxAround);
  const covered = (box: Box, others: readonly Box[]): number =>
    others.reduce((sum, other) => sum + overlap(box, other), 0);
  const cost = (box: Box): number =>
    Math.round(covered(box, taken) + NAME_WEIGHT * covered(box, names) - overlap(box, board));
  return (at) => {
    const best = placesAround(at).reduce((a, b) => (cost(b) < cost(a) ? b : a));
    taken.push(best);
    return best;
  };
}
