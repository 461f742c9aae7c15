import { flatDistance, HAIR, hundredths, lengthOf, type Place, type Vector } from './measure';
import type { Terrain } from './schema';

/** A side of a footprint, from its first corner. */
export interface Edge extends Vector {
  /** The unit vector along it. Outwards is `(dy, -dx)`. */
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
}

/** A piece of terrain, made ready for measuring. */
export interface Prism {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly base: number;
  readonly top: number;
  /** Clockwise, as seen from above. */
  readonly edges: readonly Edge[];
  readonly centre: Vector;
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
}

/** A stretch of a line, where 0 is its first point and 1 its second. */
export interface Span {
  readonly enter: number;
  readonly leave: number;
}

function edgesOf(corners: readonly Vector[]): Edge[] {
  return corners.map((a, index) => {
    const b = corners[(index + 1) % corners.length] ?? a;
    const length = flatDistance(a, b);
    return { x: a.x, y: a.y, dx: (b.x - a.x) / length, dy: (b.y - a.y) / length, length };
  });
}

/** How far a point lies outside the line of an edge. */
function beyond(edge: Edge, { x, y }: Vector): number {
  return (x - edge.x) * edge.dy - (y - edge.y) * edge.dx;
}

export function prismOf({ id, kind, name = id, footprint, base, height }: Terrain): Prism {
  const [xs, ys] = [footprint.map(({ x }) => x), footprint.map(({ y }) => y)];
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
  const centre = { x: mean(xs), y: mean(ys) };
  const edges = edgesOf(footprint);
  return {
    id,
    kind,
    name,
    base,
    top: hundredths(base + height),
    edges: edges.some((edge) => beyond(edge, centre) > 0) ? edgesOf(footprint.toReversed()) : edges,
    centre,
    west: Math.min(...xs),
    east: Math.max(...xs),
    north: Math.min(...ys),
    south: Math.max(...ys),
  };
}

/** A quick test, by bounding boxes, that a segment keeps more than `margin` from a footprint. */
export function isFarFrom(prism: Prism, a: Vector, b: Vector, margin: number): boolean {
  return (
    Math.max(a.x, b.x) < prism.west - margin ||
    Math.min(a.x, b.x) > prism.east + margin ||
    Math.max(a.y, b.y) < prism.north - margin ||
    Math.min(a.y, b.y) > prism.south + margin
  );
}

/** Whether a point is in a footprint or on its outline. */
export function covers(prism: Prism, point: Vector): boolean {
  return !isFarFrom(prism, point, point, HAIR) && prism.edges.every((edge) => beyond(edge, point) <= HAIR);
}

/** The point of a footprint's outline that is nearest to another. */
export function nearestOnOutline(prism: Prism, point: Vector): Vector {
  let nearest = prism.centre;
  let least = Infinity;
  for (const { x, y, dx, dy, length } of prism.edges) {
    const along = Math.min(length, Math.max(0, (point.x - x) * dx + (point.y - y) * dy));
    const foot = { x: x + dx * along, y: y + dy * along };
    const distance = flatDistance(foot, point);
    if (distance < least) [nearest, least] = [foot, distance];
  }
  return nearest;
}

/** The distance from a point to a footprint, as seen from above: 0 inside it. */
export function distanceTo(prism: Prism, point: Vector): number {
  return covers(prism, point) ? 0 : flatDistance(point, nearestOnOutline(prism, point));
}

/** Where the endless line through two distinct points runs inside a circle. */
export function spanInCircle(centre: Vector, radius: number, a: Vector, b: Vector): Span | null {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  const aside = (centre.x - a.x) * dy - (centre.y - a.y) * dx;
  const room = radius * radius * squared - aside * aside;
  if (room <= 0) return null;
  const along = (centre.x - a.x) * dx + (centre.y - a.y) * dy;
  const half = Math.sqrt(room);
  return { enter: (along - half) / squared, leave: (along + half) / squared };
}

/**
 * Where the endless line through two distinct points runs within `radius` of a footprint. That region is convex, and
 * bounded by a circle about each corner and a copy of each edge pushed outwards.
 */
export function spanNear(prism: Prism, radius: number, a: Vector, b: Vector): Span | null {
  let enter = Infinity;
  let leave = -Infinity;
  for (const edge of prism.edges) {
    const corner = spanInCircle(edge, radius, a, b);
    if (corner) {
      enter = Math.min(enter, corner.enter);
      leave = Math.max(leave, corner.leave);
    }
    const closing = beyond(edge, a) - beyond(edge, b);
    if (closing === 0) continue;
    const t = (beyond(edge, a) - radius) / closing;
    const along = (a.x + (b.x - a.x) * t - edge.x) * edge.dx + (a.y + (b.y - a.y) * t - edge.y) * edge.dy;
    if (along < 0 || along > edge.length) continue;
    enter = Math.min(enter, t);
    leave = Math.max(leave, t);
  }
  return enter < leave ? { enter, leave } : null;
}

/** The ends of a ray are left out, so that it can start or finish on a surface. */
const RAY: Span = { enter: 1e-4, leave: 1 - 1e-4 };

/** The part of a span where a measure that runs evenly from `first` to `last` is not above zero. */
function clip(span: Span | null, first: number, last: number): Span | null {
  if (!span || (first > 0 && last > 0)) return null;
  if (first <= 0 && last <= 0) return span;
  const t = first / (first - last);
  const enter = first > 0 ? Math.max(span.enter, t) : span.enter;
  const leave = first > 0 ? span.leave : Math.min(span.leave, t);
  return enter <= leave ? { enter, leave } : null;
}

function rayBetweenLevels(base: number, top: number, a: Place, b: Place): Span | null {
  return clip(clip(RAY, a.z - top - HAIR, b.z - top - HAIR), base - HAIR - a.z, base - HAIR - b.z);
}

/** How far along a ray, from 0 to 1, a prism stops it. A graze stops it too, or sight would leak where pieces meet. */
export function rayMeetsPrism(prism: Prism, a: Place, b: Place): number | null {
  if (isFarFrom(prism, a, b, HAIR)) return null;
  let span = rayBetweenLevels(prism.base, prism.top, a, b);
  for (const edge of prism.edges) {
    if (!span) return null;
    span = clip(span, beyond(edge, a) - HAIR, beyond(edge, b) - HAIR);
  }
  return span?.enter ?? null;
}

/** The same for an upright cylinder that stands on `foot`. */
export function rayMeetsCylinder(
  foot: Place,
  radius: number,
  height: number,
  a: Place,
  b: Place,
): number | null {
  const upright = a.x === b.x && a.y === b.y;
  if (upright && flatDistance(foot, a) > radius + HAIR) return null;
  const across = upright ? RAY : spanInCircle(foot, radius + HAIR, a, b);
  const between = across && rayBetweenLevels(foot.z, foot.z + height, a, b);
  if (!between) return null;
  const enter = Math.max(across.enter, between.enter);
  return enter <= Math.min(across.leave, between.leave) ? enter : null;
}

/** How far along a ray, from 0 to 1, it comes nearest to the centre of a ball, if it touches the ball at all. */
export function rayMeetsBall(centre: Place, radius: number, a: Place, b: Place): number | null {
  const [dx, dy, dz] = [b.x - a.x, b.y - a.y, b.z - a.z];
  const [x, y, z] = [centre.x - a.x, centre.y - a.y, centre.z - a.z];
  const t = Math.min(1, Math.max(0, (x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz || 1)));
  return lengthOf(x - dx * t, y - dy * t, z - dz * t) <= radius + HAIR ? t : null;
}
