import { distributionOfTotal, expected, sumOf } from '../../../sdk';
import { marksOf } from './damage';
import { capacityOf, isIneffective, type Figure, type State } from '../state';
import { HIT_LOCATIONS, LOCATIONS, type Damage } from '../tables';

export interface Harm {
  /** The chance that the figure is removed. */
  readonly removed: number;
  /** The points that it can expect on Overall. */
  readonly expected: number;
}

export const NO_HARM: Harm = { removed: 0, expected: 0 };

const LOCATION_CHANCES = LOCATIONS.map((location) => ({
  location,
  probability: expected(distributionOfTotal(2, 6), (roll) => HIT_LOCATIONS[roll] === location),
}));

/** A number where it can be, which is the quicker. */
type Key = number | string;

/** The same few wound patterns come up again and again. Emptied when full, which bounds it. */
const remembered = new Map<Key, Harm>();
const MOST_REMEMBERED = 400_000;

/** All that the harm depends on is the room that is left. Left and right are hit equally often, so they share a key. */
function keyOf(damage: Readonly<Damage>, capacity: Readonly<Damage>, hits: number, dealt: number): Key {
  const room = (part: keyof Damage): number => capacity[part] - damage[part];
  const [leftArm, rightArm, leftLeg, rightLeg] = [
    room('leftArm'),
    room('rightArm'),
    room('leftLeg'),
    room('rightLeg'),
  ];
  const arms = [Math.min(leftArm, rightArm), Math.max(leftArm, rightArm)];
  const legs = [Math.min(leftLeg, rightLeg), Math.max(leftLeg, rightLeg)];
  const digits = [room('head'), room('torso'), room('overall'), hits, dealt, ...arms, ...legs];
  return digits.every((digit) => digit >= 0 && digit < 32)
    ? digits.reduce((key, digit) => key * 32 + digit)
    : digits.join();
}

/** The exact harm of some hits of equal damage, each with its own location. */
export function harmOfHits(state: State, target: Figure, hits: number, dealt: number): Harm {
  return harmFrom(target.damage, capacityOf(state, target), hits, dealt);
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
  const mean = (of: keyof Harm): number => sumOf(cases, ([probability, harm]) => probability * harm[of]);
  return { removed: mean('removed'), expected: mean('expected') };
}
