import type { Position } from '../../kernel/schema';

export type IsObstacle = (x: number, y: number) => boolean;

/**
 * The line test. The segment between two centres is stopped by an obstacle whose interior it crosses, and by two that
 * meet at a grid corner which it passes exactly. The end squares never stop it.
 *
 * Given `blockers`, it walks the whole line and collects every square that stops it, nearest first.
 */
export function isLineClear(
  from: Position,
  to: Position,
  isObstacle: IsObstacle,
  blockers?: Position[],
): boolean {
  const columns = Math.abs(to.x - from.x);
  const rows = Math.abs(to.y - from.y);
  const stepX = Math.sign(to.x - from.x);
  const stepY = Math.sign(to.y - from.y);
  let { x, y } = from;
  let clear = true;
  // Below 0 the line meets the next column's edge first, above 0 the next row's, and at 0 both, at their corner.
  let lead = rows - columns;
  while (x !== to.x || y !== to.y) {
    if (lead === 0 && isObstacle(x + stepX, y) && isObstacle(x, y + stepY)) {
      if (!blockers) return false;
      blockers.push({ x: x + stepX, y }, { x, y: y + stepY });
      clear = false;
    }
    const before = lead;
    if (before <= 0) {
      x += stepX;
      lead += 2 * rows;
    }
    if (before >= 0) {
      y += stepY;
      lead -= 2 * columns;
    }
    if ((x !== to.x || y !== to.y) && isObstacle(x, y)) {
      if (!blockers) return false;
      blockers.push({ x, y });
      clear = false;
    }
  }
  return clear;
}

/** Whether the segment between two centres crosses a third square, or touches its corner. */
export function isBetween(from: Position, to: Position, square: Position): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const x = square.x - from.x;
  const y = square.y - from.y;
  if (x * (x - dx) > 0 || y * (y - dy) > 0 || (x === 0 && y === 0) || (x === dx && y === dy)) return false;
  return 2 * Math.abs(x * dy - y * dx) <= Math.abs(dx) + Math.abs(dy);
}
