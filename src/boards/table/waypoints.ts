import { slideOf } from './leg';
import type { Mover } from './mover';
import { HAIR, hundredths, lengthOf, type Place } from './measure';
import type { Way } from './search';

const STEPS = [0, 0.01, -0.01, 0.02, -0.02];
/** From a rounded corner to the points near it that a client could name, nearest first. */
const OFFSETS = STEPS.flatMap((x) => STEPS.map((y) => ({ x, y })))
  .sort((a, b) => lengthOf(a.x, a.y) - lengthOf(b.x, b.y))
  .map(({ x, y }, rank) => ({ x, y, bit: 1 << rank }));
const NO_OFFSET = OFFSETS.slice(0, 1);

/**
 * A way as a legal `path`, to 0.01". Null if it passes a gap too tight for rounded ones. With
 * `mayEnd`, its end is rounded too.
 */
export function waypointsOf(mover: Mover, way: Way, mayEnd?: (place: Place) => boolean): Place[] | null {
  if (!mayEnd && way.corners.length === 0) return [way.place];
  const { corners, place } = way;
  const { x: startX, y: startY, z: startZ } = mover.body;
  const start = { x: startX, y: startY, z: startZ };
  const slide = slideOf(mover);
  const heightTo = ({ x, y }: Place, from: Place): number =>
    slide.from(from).to(x, y) ? slide.cost - slide.length : 0;
  // For each corner, a bit for each point that led nowhere, and is not tried again.
  const dead: number[] = [];
  /** The waypoints from here on, last first. `before` is the corner that `from` stands for. */
  const onFrom = (from: Place, before: Place, index: number): Place[] | null => {
    if (index > corners.length) return mayEnd?.(from) === false ? null : [];
    const last = index === corners.length;
    const corner = last ? place : (corners[index] ?? place);
    if (index === dead.length) dead.push(0);
    for (const { x, y, bit } of last && !mayEnd ? NO_OFFSET : OFFSETS) {
      if ((dead[index] ?? 0) & bit) continue;
      if (!slide.from(from).to(hundredths(corner.x + x), hundredths(corner.y + y))) continue;
      if (slide.z !== corner.z || (slide.fall && !last)) continue;
      const { cost, length } = slide;
      const end = slide.place();
      if (cost - length > HAIR && cost - length > heightTo(corner, before) + HAIR) continue;
      const rest = onFrom(end, corner, index + 1);
      if (rest && (cost !== 0 || index === 0)) rest.push(end);
      if (rest) return rest;
      dead[index] = (dead[index] ?? 0) | bit;
    }
    return null;
  };
  return onFrom(start, start, 0)?.reverse() ?? null;
}
