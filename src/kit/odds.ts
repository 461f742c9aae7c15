import { chance, chanceOfAtLeast, type Modifier, type Odds } from '../kernel/odds';

/** An attack that one roll decides. */
export interface SingleRoll {
  /** What the dice must add up to, with the modifiers counted in. */
  readonly needed: number;
  readonly modifiers?: readonly Modifier[];
  /** Without these, one six-sided die. */
  readonly dice?: number;
  readonly sides?: number;
  /** What a hit does. Without it, 1. */
  readonly damage?: number;
  /** Whether a hit takes the target out of play. */
  readonly removes: boolean;
}

export function oddsToHit({
  needed,
  modifiers = [],
  dice = 1,
  sides = 6,
  damage = 1,
  removes,
}: SingleRoll): Odds {
  const hit = chanceOfAtLeast(needed, dice, sides);
  const outcomes = [chance('HIT', hit), chance('TARGET_REMOVED', removes ? hit : 0)];
  return { needed, modifiers, outcomes, expectedDamage: hit * damage };
}
