/** Slow, plain geometry that shares no code with src/, and the arbitraries that the table's tests draw from. */
import fc from 'fast-check';
import { WALKING } from '../../../src/boards/table/mover';
import { bodyAt } from '../../../src/boards/table/measure';
import { faultOfStanding, sceneOf } from '../../../src/boards/table/scene';
import { rectangle } from '../../../src/boards/table/schema';

export const SIDE = 16;

export function holds(arbitraries, predicate, numRuns = 400) {
  fc.assert(
    fc.property(fc.tuple(...arbitraries), (values) => void predicate(...values)),
    { seed: 6, numRuns, endOnFailure: true },
  );
}

export const piece = (id, footprint, height = 3, base = 0) => ({ id, kind: 'WALL', footprint, base, height });
export const box = (id, x, y, width, depth, height?, base?) =>
  piece(id, rectangle(x, y, width, depth), height, base);
export const figure = (id, x, y, z = 0, size = 1, height = 1) => bodyAt(id, { x, y, z }, size, height);
export const scene = (terrain, bodies = [], side = SIDE) =>
  sceneOf({ width: side, height: side, terrain }, bodies);
export const moverIn = (made, more = {}) => ({
  scene: made,
  body: made.bodies[0],
  budget: 100,
  gait: WALKING,
  ...more,
});

/** Half inches are exact in floating point, and so coarse that touches and tangents come up all the time. */
const halves = (least, most) => fc.noBias(fc.integer({ min: least * 2, max: most * 2 })).map((n) => n / 2);
export const anyPoint = fc.record({ x: halves(0, SIDE), y: halves(0, SIDE) }, { noNullPrototype: true });

// prettier-ignore
const SHAPES = [
  [[0, 0], [2, 0], [2, 2], [0, 2]],
  [[0, 0], [0, 4], [0.5, 4], [0.5, 0]],
  [[0, 0], [4, 0], [4, 0.5], [0, 0.5]],
  [[0, 0], [4, 0], [0, 3]],
  [[2, 0], [4, 1.5], [2, 3], [0, 1.5]],
  [[1, 0], [2, 0], [3, 1], [3, 2], [2, 3], [0, 2]],
];
const anyPiece = fc
  .tuple(fc.constantFrom(...SHAPES), halves(0, SIDE - 4), halves(0, SIDE - 4), halves(0.5, 3))
  .map(([shape, x, y, height]) => ({
    footprint: shape.map(([dx, dy]) => ({ x: x + dx, y: y + dy })),
    height,
  }));
const anyFigure = fc.tuple(anyPoint, fc.constantFrom(1, 2), fc.constantFrom(1, 2));

/** A scene with at least one figure, all standing on the ground. */
export const anyScene = fc
  .tuple(
    fc.array(anyPiece, { minLength: 1, maxLength: 5 }),
    fc.array(anyFigure, { minLength: 3, maxLength: 8 }),
  )
  .map(([pieces, figures]) => {
    const made = scene(pieces.map(({ footprint, height }, index) => piece(`p${index}`, footprint, height)));
    figures.forEach(([{ x, y }, size, height], index) => {
      const body = figure(`f${index}`, x, y, 0, size, height);
      if (!faultOfStanding(made, body)) made.bodies.push(body);
    });
    return made;
  })
  .filter(({ bodies }) => bodies.length > 0);

const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const dot = (a, b, c) => (b.x - a.x) * (c.x - a.x) + (b.y - a.y) * (c.y - a.y);
const sidesOf = (footprint) =>
  footprint.map((corner, index) => [corner, footprint[(index + 1) % footprint.length]]);

/** Whether a point is strictly nearer than `distance` to a segment. With no division or root, it is exact on half inches. */
function isNearSegment(point, a, b, distance) {
  const square = distance * distance;
  if (dot(a, b, point) <= 0) return dot(a, point, point) < square;
  if (dot(b, a, point) <= 0) return dot(b, point, point) < square;
  return cross(a, b, point) ** 2 < square * dot(a, b, b);
}

export function isInside(footprint, point) {
  const turns = sidesOf(footprint).map(([a, b]) => cross(a, b, point));
  return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
}

export function isNearFootprint(footprint, a, b, distance) {
  return (
    isInside(footprint, a) ||
    sidesOf(footprint).some(
      ([c, d]) =>
        (cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0) ||
        isNearSegment(c, a, b, distance) ||
        isNearSegment(a, c, d, distance) ||
        isNearSegment(b, c, d, distance),
    )
  );
}

/** Whether a base of some radius can slide along the ground from `a` to `b`. */
export function canSlide({ table, bodies }, { id, radius }, a, b) {
  return (
    Math.min(b.x, b.y, table.width - b.x, table.height - b.y) >= radius &&
    !table.terrain.some(({ footprint }) => isNearFootprint(footprint, a, b, radius)) &&
    !bodies.some((other) => other.id !== id && isNearSegment(other, a, b, radius + other.radius))
  );
}

export const lengthOf = (start, path) =>
  path.reduce(
    (sum, { x, y }, leg) => sum + Math.hypot(x - (path[leg - 1] ?? start).x, y - (path[leg - 1] ?? start).y),
    0,
  );

/**
 * The length of the shortest way along the ground to each of some points, by Dijkstra's search over the corners of a
 * 72-sided polygon round every corner and base. That is at most 0.07% over on a curve.
 */
export function polygonDistances(made, body, points) {
  const half = Math.PI / 72;
  const circles = [
    ...made.table.terrain.flatMap(({ footprint }) => footprint.map((corner) => ({ ...corner, radius: 0 }))),
    ...made.bodies.filter(({ id }) => id !== body.id),
  ];
  const corners = circles.flatMap(({ x, y, radius }) =>
    Array.from({ length: 72 }, (_, side) => {
      const out = { x: Math.cos((2 * side + 1) * half), y: Math.sin((2 * side + 1) * half) };
      const far = (radius + body.radius) / Math.cos(half);
      return { x: x + out.x * far, y: y + out.y * far, out, length: Infinity };
    }),
  );
  const thin = { ...body, radius: body.radius - 1e-9 };
  const ends = points.map(({ x, y }) => ({ x, y, length: Infinity }));
  const open = new Set([...corners.filter((corner) => canSlide(made, thin, corner, corner)), ...ends]);
  for (let from = { x: body.x, y: body.y, length: 0 }; from.length < Infinity;) {
    open.delete(from);
    let next = { length: Infinity };
    for (const to of open) {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const length = Math.sqrt(dx * dx + dy * dy);
      const grazes = ({ out }) => !out || Math.abs(dx * out.x + dy * out.y) <= 2 * half * length;
      if (from.length + length < to.length && grazes(from) && grazes(to) && canSlide(made, thin, from, to))
        to.length = from.length + length;
      if (to.length < next.length) next = to;
    }
    from = next;
  }
  return ends;
}

export function samplesAlong(a, b, count) {
  return Array.from({ length: count + 1 }, (_, step) => {
    const on = (axis) => a[axis] + ((b[axis] - a[axis]) * step) / count;
    return { x: on('x'), y: on('y'), z: on('z') };
  });
}

/** How many of the six rays are clear, found by stepping along each, with everything grown by `margin`. */
export function clearRays({ table, bodies }, viewer, target, margin) {
  const eye = { x: viewer.x, y: viewer.y, z: viewer.z + viewer.height };
  const across = Math.atan2(target.y - viewer.y, target.x - viewer.x) + Math.PI / 2;
  const others = bodies.filter(({ id }) => id !== viewer.id && id !== target.id);
  const isSolid = (point) =>
    table.terrain.some(
      ({ footprint, base, height }) =>
        point.z >= base - margin &&
        point.z <= base + height + margin &&
        (margin > 0 ? isNearFootprint(footprint, point, point, margin) : isInside(footprint, point)),
    ) ||
    others.some(
      ({ x, y, z, radius, height }) =>
        Math.hypot(point.x - x, point.y - y) <= radius + margin && point.z <= z + height + margin,
    );
  const points = [-1, 0, 1].flatMap((side) =>
    [0.5, 1].map((share) => ({
      x: target.x + side * target.radius * Math.cos(across),
      y: target.y + side * target.radius * Math.sin(across),
      z: target.z + share * target.height,
    })),
  );
  return points.filter((point) => !samplesAlong(eye, point, 300).slice(1, -1).some(isSolid)).length;
}
