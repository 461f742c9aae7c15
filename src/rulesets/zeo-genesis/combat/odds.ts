import { chance, expected, figureOf, keptIn, type Odds } from '../../../sdk';
import { bodyOf, inContact } from '../battlefield';
import { bodyguardsOf } from './damage';
import type { Strike } from '../frames';
import { hasSkill, isStructure, topFrame, type Figure, type State } from '../state';
import { chancesAfter, chancesOf, rerollOf, type Chances, type RerollChoice } from './strike-chances';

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
    damaged: expected(losses, (count) => Math.min(count, 1)),
    removed: expected(losses, (count) => (count >= fatal ? 1 : 0)),
    expected: expected(losses, (count) => Math.min(count, fatal)),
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
    passedOn += expected(before, (taken) => {
      const room = Math.max(0, fatalTo(state, guard) - taken);
      return expected(withStrike([1], chances), (count) => Math.min(fatal, Math.max(0, count - room)));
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
  const byTarget = new Map<string, Chances[]>();
  for (const [{ target }, chances] of rated) keptIn(byTarget, target, () => []).push(chances);
  return [...byTarget].map(([id, strikes]) => harmTo(state, figureOf(state, id), strikes));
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

export function assuming(odds: Odds, sentences: readonly string[]): Odds {
  const assumes = [...(odds.assumes ? [odds.assumes] : []), ...new Set(sentences)].join(' ');
  return assumes ? { ...odds, assumes } : odds;
}

function hunterChoices(state: State, strikes: readonly Strike[]): string[] {
  return strikes
    .filter((strike) => rerollOf(state, strike) === 'ZEO_HUNTER')
    .map(
      ({ figure }) => `${figureOf(state, figure).name} picks the reroll that takes more Defenses on average.`,
    );
}

function guardChoices(state: State, strikes: readonly Strike[], guard?: Figure): string[] {
  const others = state.figures
    .filter((figure) => figure.position && hasSkill(figure, 'BODYGUARD') && figure.id !== guard?.id)
    .map((figure) => bodyOf(state, figure));
  const isGuarded = ({ target }: Strike): boolean => {
    const model = figureOf(state, target);
    const body = model.position && bodyOf(state, model);
    // Most models touch nobody, which is quick to tell.
    if (!body || !others.some((other) => other.id !== target && inContact(other, body))) return false;
    return bodyguardsOf(state, target).some(({ id }) => id !== guard?.id);
  };
  const passedOver = others.length > 0 && strikes.some(isGuarded);
  return passedOver ? [guard ? 'No other Bodyguard takes a loss.' : 'No Bodyguard takes a loss.'] : [];
}

function oddsOfRated(state: State, self: Figure, rated: Rated, guard?: Figure): Odds {
  const harms = guard ? harmsDespite(state, guard, rated) : harmsOfRated(state, rated);
  const enemies = harms.filter(({ model }) => model.side !== self.side);
  const outcomes = [
    chance('HIT', anyOf(enemies.map(({ hit }) => hit))),
    chance('DEFENSE_LOST', anyOf(enemies.map(({ damaged }) => damaged))),
    chance('TARGET_REMOVED', anyOf(enemies.map(({ removed }) => removed))),
  ];
  const reacting = self.id !== state.activation?.figure;
  const own = {
    FRIEND: harms.filter(({ model }) => model.side === self.side && model.id !== self.id),
    SELF: harms.filter(({ model }) => model.id === self.id),
  };
  for (const [who, theirs] of Object.entries(own)) {
    if (theirs.length === 0 && !(who === 'SELF' && reacting)) continue;
    outcomes.push(
      chance(`${who}_HIT`, anyOf(theirs.map(({ hit }) => hit))),
      chance(`${who}_REMOVED`, anyOf(theirs.map(({ removed }) => removed))),
    );
  }
  // Hunker Down and Brace change neither chance above: they only save Defenses.
  if (own.SELF.length > 0)
    outcomes.push(chance('SELF_DEFENSE_LOST', anyOf(own.SELF.map(({ damaged }) => damaged))));
  const strikes = rated.map(([strike]) => strike);
  const main =
    strikes.find(({ figure, target }) => figure === self.id && figureOf(state, target).side !== self.side) ??
    strikes.find(({ target }) => reacting && target === self.id);
  const expectedDamage = enemies.reduce((sum, { expected }) => sum + expected, 0);
  return { needed: main?.needed ?? null, modifiers: main?.modifiers ?? [], outcomes, expectedDamage };
}

/** The odds of some simultaneous strikes, as one figure sees them. `guard` is an enemy Bodyguard that steps in. */
export function oddsOfStrikes(state: State, self: Figure, strikes: readonly Strike[], guard?: Figure): Odds {
  const odds = oddsOfRated(state, self, rate(state, strikes), guard);
  return assuming(odds, [...hunterChoices(state, strikes), ...guardChoices(state, strikes, guard)]);
}

/** The odds of the strike that waits for a Zeo Hunter's choice, and of the simultaneous ones still to be rolled. */
export function oddsOfReroll(state: State, choice: RerollChoice): Odds {
  const { strike, hits, combatFace } = topFrame(state, 'REROLL');
  const later = state.stack.flatMap((frame) => (frame.step === 'STRIKE' ? [frame.strike] : [])).reverse();
  const rated: Rated = [
    [strike, chancesAfter(state, strike, hits, combatFace, choice)],
    ...rate(state, later),
  ];
  const odds = oddsOfRated(state, figureOf(state, strike.figure), rated);
  return assuming(odds, [...hunterChoices(state, later), ...guardChoices(state, [strike, ...later])]);
}
