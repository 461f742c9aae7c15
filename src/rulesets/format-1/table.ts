import type { Position } from '../../kernel/schema';
import type { Line } from './common';

const HAIR = 1e-7;

export type Piece = Line & {
  readonly footprint: readonly Position[];
  readonly base: number;
  readonly height: number;
};

export interface Table {
  readonly width: number;
  readonly height: number;
  readonly terrain: readonly Piece[];
}

interface Body extends Required<Position> {
  readonly radius: number;
  readonly height: number;
}

export function tableOf({ width, height, terrain }: Table): Table {
  return { width, height, terrain: terrain.map(({ open, state, ...piece }) => piece) };
}

function topOf({ base, height }: Piece): number {
  return Math.round((base + height) * 100) / 100;
}

/** As seen from above: 0 inside the footprint, or on its outline. */
function distanceTo({ footprint }: Piece, { x, y }: Position): number {
  const edges = footprint.map((a, index) => {
    const b = footprint[(index + 1) % footprint.length] ?? a;
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
    const along = Math.min(length, Math.max(0, (x - a.x) * dx + (y - a.y) * dy));
    return {
      side: (x - a.x) * dy - (y - a.y) * dx,
      distance: Math.hypot(a.x + dx * along - x, a.y + dy * along - y),
    };
  });
  const inside = edges.every(({ side }) => side <= HAIR) || edges.every(({ side }) => side >= -HAIR);
  return inside ? 0 : Math.min(...edges.map(({ distance }) => distance));
}

function surfacesAt(terrain: readonly Piece[], point: Position): number[] {
  if (point.z !== undefined) return [point.z];
  const here = terrain.filter((piece) => distanceTo(piece, point) === 0);
  return [0, ...here.map(topOf)]
    .filter((z) => !here.some((piece) => piece.base <= z && z < topOf(piece)))
    .sort((a, b) => a - b);
}

export function onSurface(terrain: readonly Piece[], point: Position): Position {
  return { x: point.x, y: point.y, z: surfacesAt(terrain, point)[0] ?? 0 };
}

/** Gives what puts figures down in turn, each on the lowest surface that has room for it. */
export function placer(
  terrain: readonly Piece[],
): (point: Position, size: number, height: number) => Position {
  const bodies: Body[] = [];
  return (point, size, height) => {
    const { x, y } = point;
    const radius = size / 2;
    const hasRoom = (z: number): boolean => {
      const meets = (base: number, top: number): boolean => z < top - HAIR && z + height > base + HAIR;
      return (
        !terrain.some(
          (piece) => meets(piece.base, topOf(piece)) && distanceTo(piece, point) < radius - HAIR,
        ) &&
        !bodies.some(
          (other) =>
            meets(other.z, other.z + other.height) &&
            Math.hypot(other.x - x, other.y - y) < radius + other.radius - HAIR,
        )
      );
    };
    const z = surfacesAt(terrain, point).find(hasRoom);
    if (z === undefined) throw new Error(`There is no room for a figure at ${x},${y}.`);
    bodies.push({ x, y, z, radius, height });
    return { x, y, z };
  };
}
