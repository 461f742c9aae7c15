import { costOfHeight } from './arc';
import { isFault } from './fault';
import { travel } from './leg';
import type { Mover } from './mover';
import { HAIR, hundredths, lengthOf, type Place, type Vector } from './measure';
import type { Way } from './search';

const STEPS = [0, 0.01, -0.01, 0.02, -0.02];
/** From a rounded corner to the points near it that a client could name, nearest first. */
const OFFSETS: readonly Vector[] = STEPS.flatMap((x) => STEPS.map((y) => ({ x, y }))).sort(
  (a, b) => lengthOf(a.x, a.y) - lengthOf(b.x, b.y),
);

/**
 * A way as a legal `path`, to 0.01". Null if it passes a gap too tight for rounded ones. With
 * `mayEnd`, its end is rounded too.
 */
export function waypointsOf(mover: Mover, way: Way, mayEnd?: (place: Place) => boolean): Place[] | null {
  if (!mayEnd && way.corners.length === 0) return [way.place];
  const corners = [...way.corners, way.place];
  const heightTo = (corner: Place, from: Place = mover.body): number => {
    const leg = travel(mover, from, corner);
    return isFault(leg) ? 0 : costOfHeight(from, leg);
  };
  // A point that led nowhere is not tried again.
  const dead = new Set<number>();
  const onFrom = (from: Place, index: number): Place[] | null => {
    const corner = corners[index];
    if (!corner) return mayEnd?.(from) === false ? null : [];
    const last = corner === way.place;
    for (const [rank, { x, y }] of (last && !mayEnd ? OFFSETS.slice(0, 1) : OFFSETS).entries()) {
      const key = index * OFFSETS.length + rank;
      if (dead.has(key)) continue;
      const leg = travel(mover, from, { x: hundredths(corner.x + x), y: hundredths(corner.y + y) });
      if (isFault(leg) || leg.end.z !== corner.z || (leg.fall && !last)) continue;
      const height = costOfHeight(from, leg);
      if (height > HAIR && height > heightTo(corner, corners[index - 1]) + HAIR) continue;
      const rest = onFrom(leg.end, index + 1);
      if (rest) return leg.cost === 0 && index > 0 ? rest : [leg.end, ...rest];
      dead.add(key);
    }
    return null;
  };
  return onFrom(mover.body, 0);
}
