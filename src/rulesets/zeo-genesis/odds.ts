import { chance, type Odds } from '../../kernel/odds';
import { figureOf } from '../../kernel/state';
import type { Strike } from './frames';
import { isStructure, topFrame, type Figure, type State } from './state';
import { chancesAfter, chancesOf, type Chances, type RerollChoice } from './strike-chances';

/** What some simultaneous strikes may do to one model, if no Bodyguard steps in. */
export interface Harm {
  readonly model: Figure;
  readonly hit: number;
  readonly damaged: number;
  readonly removed: number;
  /** The Defenses that it loses on average, its removal counting as one. */
  readonly expected: number;
}

type Rated = readonly (readonly [Strike, Chances])[];

function harmTo(state: State, model: Figure, strikes: readonly Chances[]): Harm {
  const fatal = isStructure(state, model) ? 1 : model.defenses + 1;
  let losses = [1];
  for (const { one, two } of strikes) {
    const before = [0, 0, ...losses];
    losses = [...losses, 0, 0].map(
      (none, count) => none * (1 - one - two) + (before[count + 1] ?? 0) * one + (before[count] ?? 0) * two,
    );
  }
  const mean = (measure: (count: number) => number): number =>
    losses.reduce((sum, p, count) => sum + p * measure(count), 0);
  return {
    model,
    hit: anyOf(strikes.map(({ hit }) => hit)),
    damaged: mean((count) => Math.min(count, 1)),
    removed: mean((count) => (count >= fatal ? 1 : 0)),
    expected: mean((count) => Math.min(count, fatal)),
  };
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

function oddsOfRated(state: State, attacker: Figure, rated: Rated): Odds {
  const harms = harmsOfRated(state, rated);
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
      ([{ figure, target }]) => figure === attacker.id && enemies.some(({ model }) => model.id === target),
    ) ?? [];
  const expectedDamage = enemies.reduce((sum, { expected }) => sum + expected, 0);
  return { needed: main?.needed ?? null, modifiers: main?.modifiers ?? [], outcomes, expectedDamage };
}

/** The odds of some simultaneous strikes, as one attacker sees them. */
export function oddsOfStrikes(state: State, attacker: Figure, strikes: readonly Strike[]): Odds {
  return oddsOfRated(state, attacker, rate(state, strikes));
}

/** The odds of the one strike that waits for a Zeo Hunter's choice. */
export function oddsOfReroll(state: State, choice: RerollChoice): Odds {
  const { strike, hits, combatFace } = topFrame(state, 'REROLL');
  const chances = chancesAfter(state, strike, hits, combatFace, choice);
  return oddsOfRated(state, figureOf(state, strike.figure), [[strike, chances]]);
}
