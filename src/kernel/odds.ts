import { z } from 'zod';
import { named } from './schema';

export const modifierSchema = named(
  'Modifier',
  'What one rule adds to a roll. A positive value helps the roller.',
  z.object({ rule: z.string().describe("The rule's id."), value: z.int().describe('What it adds.') }),
);

export interface Modifier<Rule extends string = string> {
  readonly rule: Rule;
  readonly value: number;
}

export interface Chance {
  /** `HIT`, `TARGET_REMOVED`, `FRIEND_HIT` or one of the ruleset's own. */
  readonly name: string;
  readonly probability: number;
}

/** Exact, never sampled. Outcomes may overlap, and each probability is unconditional. */
export interface Odds {
  /** What the dice themselves must show, with the modifiers counted in. Null where no one number decides. */
  readonly needed: number | null;
  readonly modifiers: readonly Modifier[];
  /** No two have the same name. */
  readonly outcomes: readonly Chance[];
  readonly expectedDamage: number;
  /** What the fields above take for granted, in words, where more than the dice decides. */
  readonly assumes?: string;
  /** The odds under each choice open to the other seat. */
  readonly byResponse?: readonly { readonly action: { readonly type: string }; readonly odds: Odds }[];
}

export interface OddsWanted {
  /** Nobody will read `byResponse`, so it may be cut short. The other fields must stay the same. */
  readonly omitResponses?: boolean;
}

export function sumOfModifiers(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const { value } of modifiers) sum += value;
  return sum;
}

export function chanceOf(odds: Odds, outcome: string): number {
  return odds.outcomes.find(({ name }) => name === outcome)?.probability ?? 0;
}

/** Sums of floating-point chances can stray a hair outside 0 to 1. */
export function chance(name: string, probability: number): Chance {
  return { name, probability: Math.min(1, Math.max(0, probability)) };
}

const distributions = new Map<number, readonly number[]>();

/** The chance of each total of `count` dice, indexed by that total. */
export function distributionOfTotal(count: number, sides: number): readonly number[] {
  if (count === 0) return [1];
  const key = count * 1000 + sides;
  const cached = distributions.get(key);
  if (cached) return cached;
  const chances = new Array<number>(count * sides + 1).fill(0);
  distributionOfTotal(count - 1, sides).forEach((probability, sum) => {
    for (let face = 1; face <= sides; face++) {
      chances[sum + face] = (chances[sum + face] ?? 0) + probability / sides;
    }
  });
  distributions.set(key, chances);
  return chances;
}

/** The chance that `count` dice add up to `needed` or more. */
export function chanceOfAtLeast(needed: number, count: number, sides: number): number {
  if (needed <= count) return 1;
  const chances = distributionOfTotal(count, sides);
  let sum = 0;
  for (let value = needed; value < chances.length; value++) sum += chances[value] ?? 0;
  return sum;
}

/** Where the other seat may react: the odds if it declines, with those of each reaction beside them. */
export function oddsIfDeclined(declined: Odds, reactions: NonNullable<Odds['byResponse']>): Odds {
  if (reactions.length === 0) return declined;
  const assumes = ['The other side declines to react.', declined.assumes].filter(Boolean).join(' ');
  return {
    ...declined,
    assumes,
    byResponse: [{ action: { type: 'decline' }, odds: declined }, ...reactions],
  };
}

/** Where the other seat must choose, and cannot decline: the odds of each choice, under their mean. */
export function meanOdds(assumes: string, byResponse: NonNullable<Odds['byResponse']>): Odds {
  const cases = byResponse.map(({ odds }) => ({ probability: 1, odds }));
  return { ...mixedOdds(cases, cases.length), assumes, byResponse };
}

/** The odds over some exclusive cases, each of which comes about with its `probability` in `outOf`. */
export function mixedOdds(cases: readonly { probability: number; odds: Odds }[], outOf = 1): Odds {
  const sums: { name: string; sum: number }[] = [];
  let damage = 0;
  for (const { probability, odds } of cases) {
    damage += probability * odds.expectedDamage;
    for (const { name, probability: given } of odds.outcomes) {
      const earlier = sums.find((each) => each.name === name);
      if (earlier) earlier.sum += probability * given;
      else sums.push({ name, sum: probability * given });
    }
  }
  const [first] = cases;
  const shared = cases.every(({ odds }) => odds.needed === first?.odds.needed) ? first?.odds : undefined;
  return {
    needed: shared?.needed ?? null,
    modifiers: shared?.modifiers ?? [],
    outcomes: sums.map(({ name, sum }) => chance(name, sum / outOf)),
    expectedDamage: damage / outOf,
  };
}
