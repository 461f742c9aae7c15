import { Box } from './bands';
import { isFencedOff } from './fences';
import { LANDING_ROOM, slideOf } from './leg';
import { keepsLevel, type Mover } from './mover';
import { flatDistance, lengthOf, type Vector } from './measure';
import { distanceTo, isFarFromPoint, type Prism } from './prism';

/** Far above the tolerance of a leg. */
const SURE = 0.001;
/** A quarter of a ring is halved at most this often. */
const HALVINGS = 5;
const QUARTERS = [
  [
    { x: 0, y: -1 },
    { x: 1, y: 0 },
  ],
  [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ],
  [
    { x: 0, y: 1 },
    { x: -1, y: 0 },
  ],
  [
    { x: -1, y: 0 },
    { x: 0, y: -1 },
  ],
] as const;

const box = new Box();

/** Whether other figures leave the mover no room anywhere on a circle, at any height that it could have there. */
function isRingTaken(mover: Mover, { x, y }: Vector, radius: number): boolean {
  const reach = radius + mover.body.radius + SURE;
  const levels = [0];
  for (const prism of mover.scene.prisms) if (!isFarFromPoint(prism, x, y, reach)) levels.push(prism.top);
  const { figures } = slideOf(mover).obstacles;
  /** How far the point in some direction lies inside the room that a figure needs. */
  const depthAt = (direction: Vector): number => {
    const [east, south] = [x + direction.x * radius, y + direction.y * radius];
    let depth = 0;
    for (
      let other = figures.first(box.about(east, south, mover.body.radius));
      other;
      other = figures.next()
    ) {
      let clearance = Infinity;
      for (const z of levels) clearance = Math.min(clearance, other.clearanceAt(z));
      depth = Math.max(depth, clearance - lengthOf(other.x - east, other.y - south));
    }
    return depth - SURE;
  };
  const isTaken = (first: Vector, last: Vector, halvings: number): boolean => {
    const length = lengthOf(first.x + last.x, first.y + last.y);
    const middle = { x: (first.x + last.x) / length, y: (first.y + last.y) / length };
    const depth = depthAt(middle);
    if (depth > radius * flatDistance(first, middle)) return true;
    return (
      depth > 0 && halvings > 0 && isTaken(first, middle, halvings - 1) && isTaken(middle, last, halvings - 1)
    );
  };
  return QUARTERS.every(([first, last]) => isTaken(first, last, HALVINGS));
}

/** The roof that a mover stands on, if no other piece is within a step of it and to leave it is to fall. */
function loneRoofOf({ scene, body, gait }: Mover): Prism | undefined {
  if (body.z < (gait.fall ?? Infinity)) return undefined;
  const roof = scene.prisms.find((prism) => prism.top === body.z && distanceTo(prism, body) < body.radius);
  const gap = 2 * body.radius + SURE;
  const isApart = ({ west, east, north, south }: Prism): boolean =>
    !roof || Math.max(west - roof.east, roof.west - east, north - roof.south, roof.north - south) > gap;
  return scene.prisms.every((prism) => prism === roof || isApart(prism)) ? roof : undefined;
}

/**
 * A quick test that no way leads from further off to within so many inches of a point. It may miss some cases. A search
 * for a way that is not there takes the longest, since it ends only when its effort is spent.
 */
export function isHopeless(mover: Mover, point: Vector, short: number): boolean {
  const roof = loneRoofOf(mover);
  if (roof && distanceTo(roof, point) > mover.body.radius + LANDING_ROOM + short + SURE) return true;
  if (keepsLevel(mover.gait) && isFencedOff(mover.scene, mover.body, point, short)) return true;
  return isRingTaken(mover, point, short);
}
