import { expected, figureOf } from '../../../sdk';
import type { Strike } from '../frames';
import type { Layout } from './layout';
import { isStructure, type Figure, type State } from '../state';
import { chancesOf, rerollOf, type Chances } from './strike-chances';

/** What some simultaneous strikes may do to one model. */
export interface Harm {
  readonly model: Figure;
  readonly hit: number;
  readonly damaged: number;
  readonly removed: number;
  /** The Defenses that it loses on average, its removal counting as one. */
  readonly expected: number;
  /** The chance of each number of losses, and the number that removes it. */
  readonly losses: readonly number[];
  readonly fatal: number;
}

/** A strike, with all that can be told of it alone. */
export interface Assessed {
  readonly strike: Strike;
  readonly chances: Chances;
  readonly harm: Harm;
  /** Its attacker, if that has a Zeo Hunter's choice of rerolls. */
  readonly hunter: Figure | null;
}

/** The chance of each number of losses, after one more strike. */
function withStrike(losses: readonly number[], { one, two }: Chances): number[] {
  const after: number[] = [];
  let oneFewer = 0;
  let twoFewer = 0;
  for (let count = 0; count < losses.length + 2; count++) {
    const asMany = losses[count] ?? 0;
    after.push(asMany * (1 - one - two) + oneFewer * one + twoFewer * two);
    twoFewer = oneFewer;
    oneFewer = asMany;
  }
  return after;
}

/** The chance of either of two independent things. */
export function either(one: number, other: number): number {
  return one + (1 - one) * other;
}

function unharmed(state: State, model: Figure): Harm {
  const fatal = isStructure(state, model) ? 1 : model.defenses + 1;
  return { model, hit: 0, damaged: 0, removed: 0, expected: 0, losses: [1], fatal };
}

/** In one pass, and not by `expected`, since the largest lists call it 240,000 times. */
function struck({ model, hit, losses: before, fatal }: Harm, chances: Chances): Harm {
  const losses = withStrike(before, chances);
  let damaged = 0;
  let removed = 0;
  let mean = 0;
  for (let count = 1; count < losses.length; count++) {
    const probability = losses[count] ?? 0;
    damaged += probability;
    if (count >= fatal) removed += probability;
    mean += probability * Math.min(count, fatal);
  }
  return { model, hit: either(hit, chances.hit), damaged, removed, expected: mean, losses, fatal };
}

export function assess(state: State, strike: Strike, given?: Chances): Assessed {
  const attacker = figureOf(state, strike.figure);
  const target = figureOf(state, strike.target);
  const chances = given ?? chancesOf(state, strike, attacker, target);
  const hunter = rerollOf(state, attacker, target) === 'ZEO_HUNTER' ? attacker : null;
  return { strike, chances, harm: struck(unharmed(state, target), chances), hunter };
}

export function assessAll(state: State, strikes: readonly Strike[]): Assessed[] {
  return strikes.map((strike) => assess(state, strike));
}

export function harmsOf(assessed: readonly Assessed[]): Harm[] {
  // One attacker strikes no model twice.
  if (assessed.every(({ strike }) => strike.figure === assessed[0]?.strike.figure))
    return assessed.map(({ harm }) => harm);
  const harms = new Map<string, Harm>();
  for (const { strike, chances, harm } of assessed) {
    const before = harms.get(strike.target);
    harms.set(strike.target, before ? struck(before, chances) : harm);
  }
  return [...harms.values()];
}

/**
 * The harm to a Bodyguard and the friends beside it, taken together, when it takes every loss that it can. None of them
 * is struck twice. They suffer only once it has fallen, so somebody is removed exactly when it is.
 */
function harmBehind(state: State, guard: Figure, assessed: readonly Assessed[]): Harm {
  let taken = unharmed(state, guard);
  let passedOn = 0;
  for (const { strike, chances, harm } of assessed) {
    const fatal = strike.target === guard.id ? 0 : harm.fatal;
    passedOn += expected(taken.losses, (lost) => {
      const room = Math.max(0, taken.fatal - lost);
      return expected(harm.losses, (count) => Math.min(fatal, Math.max(0, count - room)));
    });
    taken = struck(taken, chances);
  }
  return { ...taken, expected: taken.expected + passedOn };
}

export function harmsDespite(
  state: State,
  layout: Layout,
  guard: Figure,
  assessed: readonly Assessed[],
): Harm[] {
  const [shielded, exposed]: [Assessed[], Assessed[]] = [[], []];
  for (const each of assessed) {
    const { target } = each.strike;
    const isBehind = target === guard.id || layout.bodyguards(target).some(({ id }) => id === guard.id);
    (isBehind ? shielded : exposed).push(each);
  }
  return [harmBehind(state, guard, shielded), ...harmsOf(exposed)];
}
