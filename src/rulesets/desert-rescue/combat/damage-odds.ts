import {
  distributionOfSum,
  distributionOfTotal,
  expected,
  keptIn,
  memoized,
  regrouped,
  type Distribution,
  type Modifier,
} from '../../../sdk';
import { damageOfDie, TRENCH, woundsLeft, type Harm } from './damage';
import type { Figure } from '../state';

function repeated(spread: Distribution, times: number): Distribution {
  return distributionOfSum(new Array<Distribution>(times).fill(spread));
}

/** The scenario's limits on dice, divisors and rolls, and the twelve chances that 2d give, keep this small. */
const spreads = new Map<number, Map<number, Distribution>>();

function spreadOf({ dice, divisor, trench }: Harm, hit: number, rolls: number): Distribution {
  const kind = 1000 * rolls + 100 * dice + 2 * divisor + Number(trench);
  const ofKind = keptIn(spreads, kind, () => new Map<number, Distribution>());
  return keptIn(ofKind, hit, () => {
    const die = regrouped(distributionOfTotal(1, 6), (face) => damageOfDie(face, trench));
    const ofHit = regrouped(repeated(die, dice), (sum) => Math.ceil(sum / divisor));
    const ofRoll = ofHit.map((p, damage) => hit * p + (damage === 0 ? 1 - hit : 0));
    return repeated(ofRoll, rolls);
  });
}

/** The exact chance of removing a victim, and the wounds that it can expect. */
export interface Prospect {
  readonly removed: number;
  readonly wounds: number;
}

const prospects = memoized((_spread: Distribution) => new Map<number, Prospect>());

/** From some rolls that each may hit. */
export function prospectOf(harm: Harm, hit: number, rolls: number): Prospect {
  const spread = spreadOf(harm, hit, rolls);
  return keptIn(prospects(spread), woundsLeft(harm.victim), () => prospectFrom(spread, harm.victim));
}

/** From some rolls that each may do one of several harms, or none. */
export function prospectOfAny(
  victim: Figure,
  harms: readonly { harm: Harm; probability: number }[],
  rolls: number,
): Prospect {
  const ofRoll = [1];
  for (const { harm, probability } of harms) {
    ofRoll[0] = (ofRoll[0] ?? 0) - probability;
    spreadOf(harm, 1, 1).forEach((p, damage) => (ofRoll[damage] = (ofRoll[damage] ?? 0) + probability * p));
  }
  return prospectFrom(repeated(ofRoll, rolls), victim);
}

/** Those of the roll to hit, and then the trench wall's if it shelters any victim. */
export function withTrench(modifiers: readonly Modifier[], harms: readonly Harm[]): readonly Modifier[] {
  return harms.some(({ trench }) => trench) ? [...modifiers, TRENCH] : modifiers;
}

function prospectFrom(spread: Distribution, victim: Figure): Prospect {
  const left = woundsLeft(victim);
  const removed = expected(spread, (damage) => damage >= left);
  return { removed, wounds: expected(spread, (damage) => Math.min(damage, left)) };
}
