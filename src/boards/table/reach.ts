import type { Reach, ReachCell } from '../../kernel/view';
import type { Mover } from './mover';
import { flatDistance, hundredths, type Place, type Vector } from './measure';
import { ROUTE_EFFORT, wayWithin } from './move';
import { surfacesAt } from './scene';

/** For the whole drawing. Once it is spent, only the places in a straight line are added. */
const REACH_EFFORT = 8 * ROUTE_EFFORT;
const LEAST_EFFORT = 200;
/** An outline is placed between two grid points by halving the inch this many times. */
const HALVINGS = 4;

type Test = (point: Vector) => boolean;

/** Where the boundary crosses the inch between a grid point inside it and one outside. */
function boundary(inside: Vector, outside: Vector, isInside: Test): Vector {
  let [near, far] = [inside, outside];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = { x: hundredths((near.x + far.x) / 2), y: hundredths((near.y + far.y) / 2) };
    if (isInside(middle)) near = middle;
    else far = middle;
  }
  return near;
}

/** Walks round each group of grid points, and each hole in one, with the group on its right hand. */
function outlinesOf(cells: readonly Vector[], isInside: Test): Vector[][] {
  const key = (x: number, y: number): string => `${x},${y}`;
  const held = new Set(cells.map(({ x, y }) => key(x, y)));
  const walked = new Set<string>();
  return cells.flatMap(({ x, y }) => {
    if (held.has(key(x, y - 1))) return [];
    const outline: Vector[] = [];
    // `dx, dy` points from a grid point in the group to its neighbour outside.
    for (let [dx, dy] = [0, -1]; !walked.has(key(x + dx / 2, y + dy / 2));) {
      walked.add(key(x + dx / 2, y + dy / 2));
      outline.push(boundary({ x, y }, { x: x + dx, y: y + dy }, isInside));
      const [aheadX, aheadY] = [0 - dy, dx];
      if (!held.has(key(x + aheadX, y + aheadY))) [dx, dy] = [aheadX, aheadY];
      else if (!held.has(key(x + aheadX + dx, y + aheadY + dy))) [x, y] = [x + aheadX, y + aheadY];
      else [x, y, dx, dy] = [x + aheadX + dx, y + aheadY + dy, 0 - aheadX, 0 - aheadY];
    }
    return outline.length > 0 ? [outline] : [];
  });
}

/** Where the centre of a base can end a move. `price` turns inches into the game's own points, and `allows` adds its rules. */
export function reachOf(
  whole: Mover,
  price: (inches: number) => number = (inches) => inches,
  allows: (end: Place) => boolean = () => true,
): Reach {
  const { body, budget } = whole;
  const bodies = whole.scene.bodies.filter(
    (other) =>
      flatDistance(body, other) <= budget + body.radius + other.radius + (whole.berth?.(other) ?? 0) + 1,
  );
  const mover = { ...whole, scene: { ...whole.scene, bodies } };
  const { width, height } = mover.scene.table;
  let left = REACH_EFFORT;
  const cellsAt = (point: Vector): ReachCell[] =>
    surfacesAt(mover.scene, point).flatMap((z) => {
      const given = Math.max(LEAST_EFFORT, Math.min(left, ROUTE_EFFORT));
      const effort = { left: given };
      const way = wayWithin(mover, { ...point, z }, effort);
      left -= given - effort.left;
      return way && allows(way.place) ? [{ ...way.place, cost: price(hundredths(way.cost)) }] : [];
    });
  const cells: ReachCell[] = [];
  for (let y = Math.max(0, Math.ceil(body.y - budget)); y <= Math.min(height, body.y + budget); y++) {
    for (let x = Math.max(0, Math.ceil(body.x - budget)); x <= Math.min(width, body.x + budget); x++)
      cells.push(...cellsAt({ x, y }));
  }
  const outlines = outlinesOf(cells, (point) => cellsAt(point).length > 0);
  return { cells, areas: outlines.map((outline) => ({ outline })) };
}
