import type { Position } from '../../kernel/schema';

/** The six hexsides, clockwise from north. Hexes are flat-topped, and the odd columns sit half a hex lower. */
export const HEX_FACINGS = [0, 60, 120, 180, 240, 300] as const;

/** One step through each hexside, in columns and in slanted rows. */
export const STEP_COLUMNS: readonly number[] = [0, 1, 1, 0, -1, -1];
export const STEP_SLANTS: readonly number[] = [-1, -1, 0, 1, 1, 0];

/** The row counted along the south-east diagonal, in which a step is the same from every hex. */
export function slantOf({ x, y }: Position): number {
  return y - (x >> 1);
}

/** The fewest steps from one hex to another. */
export function hexDistance(a: Position, b: Position): number {
  const columns = b.x - a.x;
  const slants = slantOf(b) - slantOf(a);
  return Math.max(Math.abs(columns), Math.abs(slants), Math.abs(columns + slants));
}

/** The hex some steps straight ahead. It may be off the board. */
export function hexAhead(from: Position, facing: number, steps = 1): Position {
  const x = from.x + steps * (STEP_COLUMNS[facing / 60] ?? 0);
  return { x, y: slantOf(from) + steps * (STEP_SLANTS[facing / 60] ?? 0) + (x >> 1) };
}

/** Clockwise from north, whether or not they are on the board. */
export function hexesAround({ x, y }: Position): Position[] {
  const below = y + (x & 1);
  return [
    { x, y: y - 1 },
    { x: x + 1, y: below - 1 },
    { x: x + 1, y: below },
    { x, y: y + 1 },
    { x: x - 1, y: below },
    { x: x - 1, y: below - 1 },
  ];
}

/** Twice the scalar product of a step through one hexside and the way from one hex to another. */
function progress(from: Position, side: number, to: Position): number {
  const columns = to.x - from.x;
  const slants = slantOf(to) - slantOf(from);
  return (
    (STEP_COLUMNS[side] ?? 0) * (2 * columns + slants) + (STEP_SLANTS[side] ?? 0) * (columns + 2 * slants)
  );
}

/** The facing that points most nearly at a hex. Of two that do equally, the lower. */
export function facingTowards(from: Position, to: Position): number {
  const columns = to.x - from.x;
  const slants = slantOf(to) - slantOf(from);
  // The progress through the first three hexsides. Through the opposite ones it is the negative.
  const north = -columns - 2 * slants;
  const northEast = columns - slants;
  const southEast = 2 * columns + slants;
  const most = Math.max(Math.abs(north), Math.abs(northEast), Math.abs(southEast));
  if (north === most) return 0;
  if (northEast === most) return 60;
  if (southEast === most) return 120;
  if (north === -most) return 180;
  return northEast === -most ? 240 : 300;
}

/** Whether a hex's centre is within 30° of a facing. One on the border lies in both cones, and the apex in none. */
export function isInCone(from: Position, facing: number, to: Position): boolean {
  const side = facing / 60;
  const ahead = progress(from, side, to);
  return (
    ahead > 0 && ahead >= progress(from, (side + 1) % 6, to) && ahead >= progress(from, (side + 5) % 6, to)
  );
}

export function hexsideName(facing: number): string {
  return (
    ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'][facing / 60] ?? `${facing}°`
  );
}
