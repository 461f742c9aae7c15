import type { Position } from '../../kernel/schema';

export const FACINGS: readonly number[] = [0, 90, 180, 270];

/** The steps to a square's eight neighbours, in reading order. */
export const EIGHT_WAYS: readonly Position[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export function turned(facing: number, degrees: number): number {
  return (facing + degrees + 360) % 360;
}

function stepX(facing: number): number {
  return facing === 90 ? 1 : facing === 270 ? -1 : 0;
}

function stepY(facing: number): number {
  return facing === 180 ? 1 : facing === 0 ? -1 : 0;
}

/** The square one row ahead: straight ahead for 0, to the left for −1, to the right for 1. */
export function squareAhead(from: Position, facing: number, aside = 0): Position {
  const dx = stepX(facing);
  const dy = stepY(facing);
  return { x: from.x + dx - dy * aside, y: from.y + dy + dx * aside };
}

/** How many rows ahead a square lies. Negative behind. */
export function rowsAhead(from: Position, facing: number, to: Position): number {
  return (to.x - from.x) * stepX(facing) + (to.y - from.y) * stepY(facing);
}

/** The facings that point along a line: one if it is straight, two if it is diagonal. */
export function facingsAlong(from: Position, to: Position): number[] {
  const across = to.x > from.x ? 90 : 270;
  const along = to.y > from.y ? 180 : 0;
  if (to.x === from.x) return to.y === from.y ? [] : [along];
  return to.y === from.y ? [across] : [Math.min(across, along), Math.max(across, along)];
}

/** The larger of the two coordinate differences. */
export function rangeBetween(a: Position, b: Position): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** The half plane ahead. Null faces all round. */
export function isInFront(from: Position, facing: number | null, to: Position): boolean {
  return facing === null || rowsAhead(from, facing, to) >= 1;
}

/** The square ahead and the two ahead diagonally. */
export function isInFrontThree(from: Position, facing: number, to: Position): boolean {
  return rangeBetween(from, to) === 1 && rowsAhead(from, facing, to) === 1;
}

/** The facing, reached by the least turn, that has a neighbouring square in its front three. */
export function leastTurnTowards(from: Position, facing: number, to: Position): number {
  const facings = [0, 90, -90].map((degrees) => turned(facing, degrees));
  return facings.find((candidate) => isInFrontThree(from, candidate, to)) ?? turned(facing, 180);
}

export function compassPoint(facing: number): string {
  return ['north', 'east', 'south', 'west'][facing / 90] ?? `${facing}°`;
}
