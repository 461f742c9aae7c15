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
  /** The distance from the centre to the furthest corner, with a hair to spare. */
  readonly spread: number;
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
export function beyond(edge: Edge, { x, y }: Vector): number {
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
    spread: Math.max(...footprint.map((corner) => flatDistance(centre, corner))) + HAIR,
    west: Math.min(...xs),
    east: Math.max(...xs),
    north: Math.min(...ys),
    south: Math.max(...ys),
  };
}

/** A quick test that the endless line through two points keeps more than `margin` from a third. */
export function isAside(point: Vector, margin: number, a: Vector, b: Vector): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const aside = (point.x - a.x) * dy - (point.y - a.y) * dx;
  return aside * aside > margin * margin * (dx * dx + dy * dy);
}

/** A quick test that a segment keeps more than `margin` from a footprint. It may miss some that do. */
export function isFarFrom(prism: Prism, a: Vector, b: Vector, margin: number): boolean {
  return (
    (a.x < b.x ? b.x : a.x) < prism.west - margin ||
    (a.x < b.x ? a.x : b.x) > prism.east + margin ||
    (a.y < b.y ? b.y : a.y) < prism.north - margin ||
    (a.y < b.y ? a.y : b.y) > prism.south + margin ||
    isAside(prism.centre, prism.spread + margin, a, b)
  );
}

/** Whether a point is in a footprint or on its outline. */
export function covers(prism: Prism, point: Vector): boolean {
  return !isFarFrom(prism, point, point, HAIR) && prism.edges.every((edge) => beyond(edge, point) <= HAIR);
}

/** How far along an edge it comes nearest to a point. */
function footOn(edge: Edge, { x, y }: Vector): number {
  return Math.min(edge.length, Math.max(0, (x - edge.x) * edge.dx + (y - edge.y) * edge.dy));
}

/** For each edge, the spot so many inches outside it, or inside if negative, that is nearest to a point. Nearest first. */
export function besideEdges(prism: Prism, point: Vector, inches: number): Vector[] {
  const spots = prism.edges.map((edge) => {
    const { x, y, dx, dy } = edge;
    const along = footOn(edge, point);
    return { x: hundredths(x + dx * along + dy * inches), y: hundredths(y + dy * along - dx * inches) };
  });
  return spots.sort((a, b) => flatDistance(point, a) - flatDistance(point, b));
}

/** The point of a footprint's outline that is nearest to another. */
export function nearestOnOutline(prism: Prism, point: Vector): Vector {
  let nearest = prism.centre;
  let least = Infinity;
  for (const edge of prism.edges) {
    const along = footOn(edge, point);
    const foot = { x: edge.x + edge.dx * along, y: edge.y + edge.dy * along };
    const distance = flatDistance(foot, point);
    if (distance >= least) continue;
    nearest = foot;
    least = distance;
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

/** The part of a segment, from 0 to 1, along which a base overlaps a footprint. Touching is not overlapping. */
export function spanOver(prism: Prism, radius: number, a: Vector, b: Vector): Span | null {
  if (isFarFrom(prism, a, b, radius)) return null;
  for (const edge of prism.edges) if (beyond(edge, a) >= radius && beyond(edge, b) >= radius) return null;
  const span = spanNear(prism, radius - HAIR, a, b);
  if (!span || span.enter >= 1 || span.leave <= 0) return null;
  return { enter: Math.max(0, span.enter), leave: Math.min(1, span.leave) };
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
