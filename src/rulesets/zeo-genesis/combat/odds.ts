import { chance, figureOf, type Odds } from '../../../sdk';
import { anyOf, harmsDespite, harmsOf, assess, assessAll, type Harm, type Assessed } from './harms';
import { layoutOf, type Layout } from './layout';
import { topFrame, type Figure, type State } from '../state';
import { chancesAfter, type RerollChoice } from './strike-chances';

/** Some simultaneous strikes, and the position in which they are made. */
export interface Exchange {
  readonly state: State;
  readonly layout: Layout;
  readonly strikes: readonly Assessed[];
}

export function assuming(odds: Odds, sentences: readonly string[]): Odds {
  if (sentences.length === 0) return odds;
  return { ...odds, assumes: (odds.assumes ? [odds.assumes, ...sentences] : sentences).join(' ') };
}

function hunterChoices(assessed: readonly Assessed[]): string[] {
  const names: string[] = [];
  for (const { hunter } of assessed) if (hunter && !names.includes(hunter.name)) names.push(hunter.name);
  return names.map((name) => `${name} picks the reroll that takes more Defenses on average.`);
}

function guardChoices({ strikes, layout }: Exchange, guard?: Figure): string[] {
  const passedOver = strikes.some(({ strike }) =>
    layout.bodyguards(strike.target).some(({ id }) => id !== guard?.id),
  );
  return passedOver ? [guard ? 'No other Bodyguard takes a loss.' : 'No Bodyguard takes a loss.'] : [];
}

const hit = (harm: Harm): number => harm.hit;
const damaged = (harm: Harm): number => harm.damaged;
const removed = (harm: Harm): number => harm.removed;

function chanceOfAny(
  name: string,
  harms: readonly Harm[],
  measure: (harm: Harm) => number,
): Odds['outcomes'][number] {
  return chance(name, anyOf(harms, measure));
}

function bareOddsOf({ state, layout, strikes: assessed }: Exchange, self: Figure, guard?: Figure): Odds {
  const harms = guard ? harmsDespite(state, layout, guard, assessed) : harmsOf(state, assessed);
  const enemies = harms.filter(({ model }) => model.side !== self.side);
  const outcomes = [
    chanceOfAny('HIT', enemies, hit),
    chanceOfAny('DEFENSE_LOST', enemies, damaged),
    chanceOfAny('TARGET_REMOVED', enemies, removed),
  ];
  const reacting = self.id !== state.activation?.figure;
  const own = {
    FRIEND: harms.filter(({ model }) => model.side === self.side && model.id !== self.id),
    SELF: harms.filter(({ model }) => model.id === self.id),
  };
  for (const [who, theirs] of Object.entries(own)) {
    if (theirs.length === 0 && !(who === 'SELF' && reacting)) continue;
    outcomes.push(chanceOfAny(`${who}_HIT`, theirs, hit), chanceOfAny(`${who}_REMOVED`, theirs, removed));
  }
  // Hunker Down and Brace change neither chance above: they only save Defenses.
  if (own.SELF.length > 0) outcomes.push(chanceOfAny('SELF_DEFENSE_LOST', own.SELF, damaged));
  const main = (
    assessed.find(({ strike, harm }) => strike.figure === self.id && harm.model.side !== self.side) ??
    assessed.find(({ strike }) => reacting && strike.target === self.id)
  )?.strike;
  const expectedDamage = enemies.reduce((sum, { expected }) => sum + expected, 0);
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
