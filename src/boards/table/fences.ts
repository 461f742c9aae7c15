import { onceEach } from '../../kernel/once-each';
import type { Bounds } from './bands';
import { lengthOf, type Body, type Vector } from './measure';
import { covers, type Prism } from './prism';
import { prismsOf, sharesHeight, type Scene } from './scene';
import type { Table } from './schema';

/** Two pieces that touch, by their numbers. The line from one centre by `corner` to the other never leaves them. */
interface Join {
  readonly one: number;
  readonly other: number;
  readonly from: Vector;
  readonly corner: Vector;
  readonly to: Vector;
}

const joinsOf = onceEach((table: Table): readonly Join[] => {
  const prisms = prismsOf(table);
  const cornerIn = (a: Prism, b: Prism): Vector | undefined => a.edges.find(({ x, y }) => covers(b, x, y));
  return prisms.flatMap((a, one) =>
    prisms.slice(0, one).flatMap((b, other) => {
      const corner = cornerIn(a, b) ?? cornerIn(b, a);
      return corner ? { one, other, from: a.centre, corner: { x: corner.x, y: corner.y }, to: b.centre } : [];
    }),
  );
});

const boundsOf = onceEach((joins: readonly Join[]): Bounds => {
  const points = joins.flatMap(({ from, corner, to }) => [from, corner, to]);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { west: Math.min(...xs), east: Math.max(...xs), north: Math.min(...ys), south: Math.max(...ys) };
});

function isOutside({ west, east, north, south }: Bounds, x: number, y: number): boolean {
  return x < west || x > east || y < north || y > south;
}

/** 1 if a segment crosses the line due east from a point, and otherwise 0. */
function passesEast(a: Vector, b: Vector, x: number, y: number): number {
  return Number(a.y > y !== b.y > y && a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x) > x);
}

function distanceFrom(a: Vector, b: Vector, x: number, y: number): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const t = Math.min(1, Math.max(0, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  return lengthOf(a.x + dx * t - x, a.y + dy * t - y);
}

/**
 * Whether a ring of touching walls parts a figure that keeps to its level from everywhere within so many inches of a point.
 * A ring has just one of two points inside it if the lines due east from them cross it an odd number of times in all.
 */
export function isFencedOff(scene: Scene, body: Body, { x, y }: Vector, inches: number): boolean {
  const joins = joinsOf(scene.table);
  if (joins.length < 3) return false;
  const bounds = boundsOf(joins);
  if (isOutside(bounds, x, y) && isOutside(bounds, body.x, body.y)) return false;
  const isWall = prismsOf(scene.table).map(
    (prism) => sharesHeight(body.z, body.height, prism.base, prism.top) && scene.prisms.includes(prism),
  );
  // Each piece has a group, and the number of crossings, odd or even, on the way to it from the group's first.
  const groups = isWall.map((_, index) => 2 * index);
  const gap = Math.max(0, inches - body.radius) + 0.001;
  for (const { one, other, from, corner, to } of joins) {
    if (!isWall[one] || !isWall[other]) continue;
    if (distanceFrom(from, corner, x, y) < gap || distanceFrom(corner, to, x, y) < gap) continue;
    const odd =
      passesEast(from, corner, x, y) ^
      passesEast(corner, to, x, y) ^
      passesEast(from, corner, body.x, body.y) ^
      passesEast(corner, to, body.x, body.y);
    const moved = groups[other] ?? 0;
    const change = (groups[one] ?? 0) ^ moved ^ odd;
    if (change === 1) return true;
    for (let index = 0; change > 0 && index < groups.length; index++) {
      const group = groups[index] ?? 0;
      if (group >> 1 === moved >> 1) groups[index] = group ^ change;
    }
  }
  return false;
}
