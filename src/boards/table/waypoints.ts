import { costOfHeight } from './arc';
import { Leg, travel } from './leg';
import type { Mover } from './mover';
import { HAIR, hundredths, lengthOf, type Place } from './measure';
import type { Way } from './search';

const STEPS = [0, 0.01, -0.01, 0.02, -0.02];
/** From a rounded corner to the points near it that a client could name, nearest first. */
const OFFSETS = STEPS.flatMap((x) => STEPS.map((y) => ({ x, y })))
  .sort((a, b) => lengthOf(a.x, a.y) - lengthOf(b.x, b.y))
  .map(({ x, y }, rank) => ({ x, y, bit: 1 << rank }));

/**
 * A way as a legal `path`, to 0.01". Null if it passes a gap too tight for rounded ones. With
 * `mayEnd`, its end is rounded too.
 */
export function waypointsOf(mover: Mover, way: Way, mayEnd?: (place: Place) => boolean): Place[] | null {
  if (!mayEnd && way.corners.length === 0) return [way.place];
  const corners = [...way.corners, way.place];
  const { x: startX, y: startY, z: startZ } = mover.body;
  const start = { x: startX, y: startY, z: startZ };
  const heightTo = (corner: Place, from: Place = start): number => {
    const leg = travel(mover, from, corner);
    return leg instanceof Leg ? costOfHeight(from, leg) : 0;
  };
  // For each corner, a bit for each point that led nowhere, and is not tried again.
  const dead = corners.map(() => 0);
  /** The waypoints from here on, last first. */
  const onFrom = (from: Place, index: number): Place[] | null => {
    const corner = index < corners.length && corners[index];
    if (!corner) return mayEnd?.(from) === false ? null : [];
    const last = corner === way.place;
    for (const { x, y, bit } of last && !mayEnd ? OFFSETS.slice(0, 1) : OFFSETS) {
      if ((dead[index] ?? 0) & bit) continue;
      const leg = travel(mover, from, { x: hundredths(corner.x + x), y: hundredths(corner.y + y) });
      if (!(leg instanceof Leg) || leg.end.z !== corner.z || (leg.fall && !last)) continue;
      const height = costOfHeight(from, leg);
      if (height > HAIR && height > heightTo(corner, corners[index - 1]) + HAIR) continue;
      const rest = onFrom(leg.end, index + 1);
      if (rest && (leg.cost !== 0 || index === 0)) rest.push(leg.end);
      if (rest) return rest;
      dead[index] = (dead[index] ?? 0) | bit;
    }
    return null;
  };
  return onFrom(start, 0)?.reverse() ?? null;
}
