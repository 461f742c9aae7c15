import { expected, figureOf, keptIn } from '../../../sdk';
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
  let [oneFewer, twoFewer] = [0, 0];
  for (const asMany of [...losses, 0, 0]) {
    after.push(asMany * (1 - one - two) + oneFewer * one + twoFewer * two);
    twoFewer = oneFewer;
    oneFewer = asMany;
  }
  return after;
}

/** The losses that remove a model. */
function fatalTo(state: State, model: Figure): number {
  return isStructure(state, model) ? 1 : model.defenses + 1;
}

export function anyOf<Item>(independent: readonly Item[], chanceOf: (item: Item) => number): number {
  return independent.reduce((some, next) => some + (1 - some) * chanceOf(next), 0);
}

function harmTo(state: State, model: Figure, strikes: readonly Chances[]): Harm {
  const fatal = fatalTo(state, model);
  const losses = strikes.reduce(withStrike, [1]);
  return {
    model,
    hit: anyOf(strikes, ({ hit }) => hit),
    damaged: expected(losses, (count) => Math.min(count, 1)),
    removed: expected(losses, (count) => (count >= fatal ? 1 : 0)),
    expected: expected(losses, (count) => Math.min(count, fatal)),
  };
}

export function assess(state: State, strike: Strike, chances = chancesOf(state, strike)): Assessed {
  const harm = harmTo(state, figureOf(state, strike.target), [chances]);
  const hunter = rerollOf(state, strike) === 'ZEO_HUNTER' ? figureOf(state, strike.figure) : null;
  return { strike, chances, harm, hunter };
}

export function assessAll(state: State, strikes: readonly Strike[]): Assessed[] {
  return strikes.map((strike) => assess(state, strike));
}

export function harmsOf(state: State, assessed: readonly Assessed[]): Harm[] {
  // One attacker strikes no model twice.
  if (assessed.every(({ strike }) => strike.figure === assessed[0]?.strike.figure))
    return assessed.map(({ harm }) => harm);
  const harms = new Map<string, Harm>();
  const byTarget = new Map<string, Chances[]>();
  for (const { strike, chances, harm } of assessed) {
    const strikes = keptIn(byTarget, strike.target, () => []);
    harms.set(strike.target, strikes.push(chances) === 1 ? harm : harmTo(state, harm.model, strikes));
  }
  return [...harms.values()];
}

/**
 * The harm to a Bodyguard and the friends beside it, taken together, when it takes every loss that it can. None of them
 * is struck twice. They suffer only once it has fallen, so somebody is removed exactly when it is.
 */
function harmBehind(state: State, guard: Figure, assessed: readonly Assessed[]): Harm {
  let before = [1];
  let passedOn = 0;
  for (const { strike, chances, harm } of assessed) {
    const fatal = strike.target === guard.id ? 0 : fatalTo(state, harm.model);
    passedOn += expected(before, (taken) => {
      const room = Math.max(0, fatalTo(state, guard) - taken);
      return expected(withStrike([1], chances), (count) => Math.min(fatal, Math.max(0, count - room)));
    });
    before = withStrike(before, chances);
  }
  const harm = harmTo(
    state,
    guard,
    assessed.map(({ chances }) => chances),
  );
  return { ...harm, expected: harm.expected + passedOn };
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
  return [harmBehind(state, guard, shielded), ...harmsOf(state, exposed)];
}
