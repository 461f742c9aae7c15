import { chance, figureOf, memoized, type Odds } from '../../../sdk';
import { either, harmsDespite, harmsOf, assess, assessAll, type Harm, type Assessed } from './harms';
import { layoutOf, type Layout } from './layout';
import { topFrame, type Figure, type State } from '../state';
import { chancesAfter, type RerollChoice } from './strike-chances';

/** Some simultaneous strikes, and the position in which they are made. */
export interface Exchange {
  readonly state: State;
  readonly layout: Layout;
  readonly strikes: readonly Assessed[];
}

/** For odds with no `byResponse`. It names the fields, since a spread is slow over a long list. */
export function assuming(odds: Odds, sentences: readonly string[]): Odds {
  if (sentences.length === 0) return odds;
  const { needed, modifiers, outcomes, expectedDamage } = odds;
  const assumes = (odds.assumes ? [odds.assumes, ...sentences] : sentences).join(' ');
  return { needed, modifiers, outcomes, expectedDamage, assumes };
}

const choiceOf = memoized(
  ({ name }: Figure) => `${name} picks the reroll that takes more Defenses on average.`,
);

function hunterChoices(assessed: readonly Assessed[]): string[] {
  const hunters: Figure[] = [];
  for (const { hunter } of assessed)
    if (hunter && !hunters.some(({ name }) => name === hunter.name)) hunters.push(hunter);
  return hunters.map(choiceOf);
}

function guardChoices({ strikes, layout }: Exchange, guard?: Figure): string[] {
  for (const { strike } of strikes)
    for (const { id } of layout.bodyguards(strike.target))
      if (id !== guard?.id)
        return [guard ? 'No other Bodyguard takes a loss.' : 'No Bodyguard takes a loss.'];
  return [];
}

/** The chances that any of some models is hit, loses a Defense and is removed, and the Defenses that they lose in all. */
class Toll {
  models = 0;
  hit = 0;
  damaged = 0;
  removed = 0;
  expected = 0;

  add({ hit, damaged, removed, expected }: Harm): void {
    this.models++;
    this.hit = either(this.hit, hit);
    this.damaged = either(this.damaged, damaged);
    this.removed = either(this.removed, removed);
    this.expected += expected;
  }
}

function bareOddsOf({ state, layout, strikes: assessed }: Exchange, self: Figure, guard?: Figure): Odds {
  const enemies = new Toll();
  const friends = new Toll();
  const own = new Toll();
  for (const harm of guard ? harmsDespite(state, layout, guard, assessed) : harmsOf(assessed))
    (harm.model.side !== self.side ? enemies : harm.model.id === self.id ? own : friends).add(harm);
  const outcomes = [
    chance('HIT', enemies.hit),
    chance('DEFENSE_LOST', enemies.damaged),
    chance('TARGET_REMOVED', enemies.removed),
  ];
  const reacting = self.id !== state.activation?.figure;
  if (friends.models > 0)
    outcomes.push(chance('FRIEND_HIT', friends.hit), chance('FRIEND_REMOVED', friends.removed));
  if (own.models > 0 || reacting)
    outcomes.push(chance('SELF_HIT', own.hit), chance('SELF_REMOVED', own.removed));
  // Hunker Down and Brace change neither chance above: they only save Defenses.
  if (own.models > 0) outcomes.push(chance('SELF_DEFENSE_LOST', own.damaged));
  const main = (
    assessed.find(({ strike, harm }) => strike.figure === self.id && harm.model.side !== self.side) ??
    assessed.find(({ strike }) => reacting && strike.target === self.id)
  )?.strike;
  const expectedDamage = enemies.expected;
  return { needed: main?.needed ?? null, modifiers: main?.modifiers ?? [], outcomes, expectedDamage };
}

/** As one figure sees it. `guard` is an enemy Bodyguard that steps in. */
export function oddsOfExchange(exchange: Exchange, self: Figure, guard?: Figure): Odds {
  const odds = bareOddsOf(exchange, self, guard);
  return assuming(odds, [...hunterChoices(exchange.strikes), ...guardChoices(exchange, guard)]);
}

/** The odds of the strike that waits for a Zeo Hunter's choice, and of the simultaneous ones still to be rolled. */
export function oddsOfReroll(state: State, choice: RerollChoice): Odds {
  const { strike, hits, combatFace } = topFrame(state, 'REROLL');
  const later = state.stack.flatMap((frame) => (frame.step === 'STRIKE' ? [frame.strike] : [])).reverse();
  const assessed = [
    assess(state, strike, chancesAfter(state, strike, hits, combatFace, choice)),
    ...assessAll(state, later),
  ];
  const exchange = { state, layout: layoutOf(state), strikes: assessed };
  const odds = bareOddsOf(exchange, figureOf(state, strike.figure));
  return assuming(odds, [...hunterChoices(assessed.slice(1)), ...guardChoices(exchange)]);
}
