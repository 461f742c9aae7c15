import { distributionOfTotal } from '../../kernel/odds';
import { marksOf } from './damage';
import { capacityOf, isIneffective, type Figure } from './state';
import { HIT_LOCATIONS, LOCATIONS, type Damage } from './tables';

export interface Harm {
  /** The chance that the figure is removed. */
  readonly removed: number;
  /** The points that it can expect on Overall. */
  readonly expected: number;
}

export const NO_HARM: Harm = { removed: 0, expected: 0 };

const LOCATION_CHANCES = LOCATIONS.map((location) => ({
  location,
  probability: distributionOfTotal(2, 6).reduce(
    (sum, p, roll) => (HIT_LOCATIONS[roll] === location ? sum + p : sum),
    0,
  ),
}));

/** The same few wound patterns come up again and again. Emptied when full, which bounds it. */
const remembered = new Map<number, Harm>();
const MOST_REMEMBERED = 400_000;

/** Left and right are hit equally often, and no location holds 8 points, so all such cases share a key. */
function keyOf(damage: Readonly<Damage>, capacity: Readonly<Damage>, hits: number, dealt: number): number {
  const limbs = (left: number, right: number): number => 8 * Math.min(left, right) + Math.max(left, right);
  const arms = limbs(damage.leftArm, damage.rightArm);
  const legs = limbs(damage.leftLeg, damage.rightLeg);
  const wounds = ((damage.head * 8 + damage.torso) * 64 + arms) * 64 + legs;
  return ((wounds * 16 + capacity.overall) * 16 + hits) * 8 + Math.min(dealt, 7);
}

/** The exact harm of some hits of equal damage, each with its own location. */
export function harmOfHits(target: Figure, hits: number, dealt: number): Harm {
  return harmFrom(target.damage, capacityOf(target), hits, dealt);
}

function harmFrom(damage: Readonly<Damage>, capacity: Readonly<Damage>, hits: number, dealt: number): Harm {
  if (isIneffective(damage, capacity)) return { removed: 1, expected: 0 };
  if (hits === 0) return NO_HARM;
  const key = keyOf(damage, capacity, hits, dealt);
  const cached = remembered.get(key);
  if (cached) return cached;
  const harm = mixHarm(
    LOCATION_CHANCES.map(({ location, probability }) => {
      const { points, overall } = marksOf(damage, capacity, location, dealt);
      const after = { ...damage, [location]: damage[location] + points, overall: damage.overall + overall };
      const { removed, expected } = harmFrom(after, capacity, hits - 1, dealt);
      return [probability, { removed, expected: expected + overall }];
    }),
  );
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, harm);
  return harm;
}

/** The harm of whichever of some exclusive cases comes about, each given with its chance. */
export function mixHarm(cases: readonly (readonly [number, Harm])[]): Harm {
  let removed = 0;
  let expected = 0;
  for (const [probability, harm] of cases) {
    removed += probability * harm.removed;
    expected += probability * harm.expected;
  }
  return { removed, expected };
}
