import type { Bounds } from './bands';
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
export interface Prism extends Bounds {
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
  /** Whether the footprint is the rectangle of its bounds, as most are. */
  readonly fillsBounds: boolean;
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
export function beyond(edge: Edge, x: number, y: number): number {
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
    edges: edges.some((edge) => beyond(edge, centre.x, centre.y) > 0)
      ? edgesOf(footprint.toReversed())
      : edges,
    centre,
    spread: Math.max(...footprint.map((corner) => flatDistance(centre, corner))) + HAIR,
    fillsBounds: edges.length === 4 && edges.every(({ dx, dy }) => dx === 0 || dy === 0),
    west: Math.min(...xs),
    east: Math.max(...xs),
    north: Math.min(...ys),
    south: Math.max(...ys),
  };
}

/** A quick test that the endless line through two points keeps more than `margin` from a third. */
function isAside(point: Vector, margin: number, a: Vector, b: Vector): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const aside = (point.x - a.x) * dy - (point.y - a.y) * dx;
  return aside * aside > margin * margin * (dx * dx + dy * dy);
}

function isBeyondBounds(
  prism: Prism,
  ax: number,
  ay: number,
  bx: number,
  by: number,
  margin: number,
): boolean {
  return (
    (ax < bx ? bx : ax) < prism.west - margin ||
    (ax < bx ? ax : bx) > prism.east + margin ||
    (ay < by ? by : ay) < prism.north - margin ||
    (ay < by ? ay : by) > prism.south + margin
  );
}

/** A quick test that a segment keeps more than `margin` from a footprint. It may miss some that do. */
export function isFarFrom(prism: Prism, a: Vector, b: Vector, margin: number): boolean {
  return (
    isBeyondBounds(prism, a.x, a.y, b.x, b.y, margin) || isAside(prism.centre, prism.spread + margin, a, b)
  );
}

/** The same for a point. */
export function isFarFromPoint(prism: Prism, x: number, y: number, margin: number): boolean {
  return (
    x < prism.west - margin || x > prism.east + margin || y < prism.north - margin || y > prism.south + margin
  );
}

/** Whether a point is in a footprint or on its outline. */
export function covers(prism: Prism, x: number, y: number): boolean {
  if (isFarFromPoint(prism, x, y, HAIR)) return false;
  if (prism.fillsBounds) return true;
  for (const edge of prism.edges) if (beyond(edge, x, y) > HAIR) return false;
  return true;
}

/** How far along an edge it comes nearest to a point. */
function footOn(edge: Edge, x: number, y: number): number {
  return Math.min(edge.length, Math.max(0, (x - edge.x) * edge.dx + (y - edge.y) * edge.dy));
}

/** For each edge, the spot so many inches outside it, or inside if negative, that is nearest to a point. Nearest first. */
export function besideEdges(prism: Prism, point: Vector, inches: number): Vector[] {
  const spots = prism.edges.map((edge) => {
    const { x, y, dx, dy } = edge;
    const along = footOn(edge, point.x, point.y);
    return { x: hundredths(x + dx * along + dy * inches), y: hundredths(y + dy * along - dx * inches) };
  });
  return spots.sort((a, b) => flatDistance(point, a) - flatDistance(point, b));
}

/** The distance from a point to a footprint, as seen from above: 0 inside it. */
export function distanceTo(prism: Prism, { x, y }: Vector): number {
  if (covers(prism, x, y)) return 0;
  let least = Infinity;
  for (const edge of prism.edges) {
    const along = footOn(edge, x, y);
    const dx = x - (edge.x + edge.dx * along);
    const dy = y - (edge.y + edge.dy * along);
    if (dx * dx + dy * dy < least) least = dx * dx + dy * dy;
  }
  return Math.sqrt(least);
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

/** The ends of a ray are left out, so that it can start or finish on a surface. */
const RAY: Span = { enter: 1e-4, leave: 1 - 1e-4 };

/** The part of a ray that lies between two heights. It is empty where `enter` is after `leave`. */
function rayBetweenLevels(base: number, top: number, from: number, to: number): Span {
  const overFirst = from - top - HAIR;
  const overLast = to - top - HAIR;
  const underFirst = base - HAIR - from;
  const underLast = base - HAIR - to;
  let { enter, leave } = RAY;
  if (overFirst > 0) enter = overLast > 0 ? 1 : Math.max(enter, overFirst / (overFirst - overLast));
  else if (underFirst > 0) enter = underLast > 0 ? 1 : Math.max(enter, underFirst / (underFirst - underLast));
  if (overFirst <= 0 && overLast > 0) leave = Math.min(leave, overFirst / (overFirst - overLast));
  else if (underFirst <= 0 && underLast > 0) leave = Math.min(leave, underFirst / (underFirst - underLast));
  return { enter, leave };
}

/** How far along a ray, from 0 to 1, a prism stops it. A graze stops it too, or sight would leak where pieces meet. */
export function rayMeetsPrism(prism: Prism, a: Place, b: Place): number | null {
  const { x: ax, y: ay } = a;
  const { x: bx, y: by } = b;
  if (isBeyondBounds(prism, ax, ay, bx, by, HAIR)) return null;
  let { enter, leave } = rayBetweenLevels(prism.base, prism.top, a.z, b.z);
  for (const edge of prism.edges) {
    const first = beyond(edge, ax, ay) - HAIR;
    const last = beyond(edge, bx, by) - HAIR;
    if (first <= 0 && last <= 0) continue;
    if (enter > leave || (first > 0 && last > 0)) return null;
    const t = first / (first - last);
    if (first > 0 && t > enter) enter = t;
    if (last > 0 && t < leave) leave = t;
  }
  return enter > leave || isAside(prism.centre, prism.spread + HAIR, a, b) ? null : enter;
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
  if (!across) return null;
  const between = rayBetweenLevels(foot.z, foot.z + height, a.z, b.z);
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
