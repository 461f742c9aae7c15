import { chance, type Odds } from '../../kernel/odds';
import { figureOf } from '../../kernel/state';
import { bodyguardsOf } from './damage';
import type { Strike } from './frames';
import { isStructure, topFrame, type Figure, type State } from './state';
import { chancesAfter, chancesOf, type Chances, type RerollChoice } from './strike-chances';

/** What some simultaneous strikes may do to one model. */
export interface Harm {
  readonly model: Figure;
  readonly hit: number;
  readonly damaged: number;
  readonly removed: number;
  /** The Defenses that it loses on average, its removal counting as one. */
  readonly expected: number;
}

type Rated = readonly (readonly [Strike, Chances])[];

/** The chance of each number of losses, after one more strike. */
function withStrike(losses: readonly number[], { one, two }: Chances): number[] {
  return [...losses, 0, 0].map(
    (none, count) => none * (1 - one - two) + (losses[count - 1] ?? 0) * one + (losses[count - 2] ?? 0) * two,
  );
}

function meanOver(losses: readonly number[], measure: (count: number) => number): number {
  return losses.reduce((sum, probability, count) => sum + probability * measure(count), 0);
}

/** The losses that remove a model. */
function fatalTo(state: State, model: Figure): number {
  return isStructure(state, model) ? 1 : model.defenses + 1;
}

function harmTo(state: State, model: Figure, strikes: readonly Chances[]): Harm {
  const fatal = fatalTo(state, model);
  const losses = strikes.reduce(withStrike, [1]);
  return {
    model,
    hit: anyOf(strikes.map(({ hit }) => hit)),
    damaged: meanOver(losses, (count) => Math.min(count, 1)),
    removed: meanOver(losses, (count) => (count >= fatal ? 1 : 0)),
    expected: meanOver(losses, (count) => Math.min(count, fatal)),
  };
}

/**
 * The harm to a Bodyguard and the friends beside it, taken together, when it takes every loss that it can. None of them
 * is struck twice. They suffer only once it has fallen, so somebody is removed exactly when it is.
 */
function harmBehind(state: State, guard: Figure, rated: Rated): Harm {
  let before = [1];
  let passedOn = 0;
  for (const [{ target }, chances] of rated) {
    const fatal = target === guard.id ? 0 : fatalTo(state, figureOf(state, target));
    passedOn += meanOver(before, (taken) => {
      const room = Math.max(0, fatalTo(state, guard) - taken);
      return meanOver(withStrike([1], chances), (count) => Math.min(fatal, Math.max(0, count - room)));
    });
    before = withStrike(before, chances);
  }
  const harm = harmTo(
    state,
    guard,
    rated.map(([, chances]) => chances),
  );
  return { ...harm, expected: harm.expected + passedOn };
}

function anyOf(independent: readonly number[]): number {
  return independent.reduce((some, next) => some + (1 - some) * next, 0);
}

function harmsOfRated(state: State, rated: Rated): Harm[] {
  return [...new Set(rated.map(([{ target }]) => target))].map((id) =>
    harmTo(
      state,
      figureOf(state, id),
      rated.flatMap(([{ target }, chances]) => (target === id ? [chances] : [])),
    ),
  );
}

function rate(state: State, strikes: readonly Strike[]): Rated {
  return strikes.map((strike) => [strike, chancesOf(state, strike)]);
}

export function harmsOf(state: State, strikes: readonly Strike[]): Harm[] {
  return harmsOfRated(state, rate(state, strikes));
}

function harmsDespite(state: State, guard: Figure, rated: Rated): Harm[] {
  const shielded = rated.filter(
    ([{ target }]) => target === guard.id || bodyguardsOf(state, target).some(({ id }) => id === guard.id),
  );
  const exposed = rated.filter((strike) => !shielded.includes(strike));
  return [harmBehind(state, guard, shielded), ...harmsOfRated(state, exposed)];
}

function oddsOfRated(state: State, attacker: Figure, rated: Rated, guard?: Figure): Odds {
  const harms = guard ? harmsDespite(state, guard, rated) : harmsOfRated(state, rated);
  const enemies = harms.filter(({ model }) => model.side !== attacker.side);
  const outcomes = [
    chance('HIT', anyOf(enemies.map(({ hit }) => hit))),
    chance('DEFENSE_LOST', anyOf(enemies.map(({ damaged }) => damaged))),
    chance('TARGET_REMOVED', anyOf(enemies.map(({ removed }) => removed))),
  ];
  const own = {
    FRIEND: harms.filter(({ model }) => model.side === attacker.side && model.id !== attacker.id),
    ATTACKER: harms.filter(({ model }) => model.id === attacker.id),
  };
  for (const [who, theirs] of Object.entries(own)) {
    if (theirs.length === 0) continue;
    outcomes.push(
      chance(`${who}_HIT`, anyOf(theirs.map(({ hit }) => hit))),
      chance(`${who}_REMOVED`, anyOf(theirs.map(({ removed }) => removed))),
    );
  }
  const [main] =
    rated.find(
      ([{ figure, target }]) => figure === attacker.id && figureOf(state, target).side !== attacker.side,
    ) ?? [];
  const expectedDamage = enemies.reduce((sum, { expected }) => sum + expected, 0);
  return { needed: main?.needed ?? null, modifiers: main?.modifiers ?? [], outcomes, expectedDamage };
}

/** The odds of some simultaneous strikes, as one attacker sees them. `guard` is an enemy Bodyguard that steps in. */
export function oddsOfStrikes(
  state: State,
  attacker: Figure,
  strikes: readonly Strike[],
  guard?: Figure,
): Odds {
  return oddsOfRated(state, attacker, rate(state, strikes), guard);
}

/** The odds of the one strike that waits for a Zeo Hunter's choice. */
export function oddsOfReroll(state: State, choice: RerollChoice): Odds {
  const { strike, hits, combatFace } = topFrame(state, 'REROLL');
  const chances = chancesAfter(state, strike, hits, combatFace, choice);
  return oddsOfRated(state, figureOf(state, strike.figure), [[strike, chances]]);
}
