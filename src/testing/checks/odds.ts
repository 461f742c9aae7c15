import type { Action } from '../../kernel/actions';
import { Random, type Dice } from '../../kernel/dice';
import { isRoll, totalsOf } from '../../kernel/events';
import { chanceOf, type Odds } from '../../kernel/odds';
import { known } from '../../kernel/schema';
import { cloneState, findFigure, type State } from '../../kernel/state';
import { assertNone, isSame } from '../assertions';
import { meansOverAllDice } from '../enumerate-dice';
import type { Outcome, Step } from '../play';
import { DECLINE, type Check, type Listed, type Measured, type Trial } from '../trial';
import { meaningsOf, usualMeasure } from '../usual-measure';

const MOST_FALLS = 800;
const SAMPLES = 800;
/** The most that the chance can be of failing one true figure of sampled odds. */
const FALSE_ALARM = 1e-7;
const LEFT_OPEN =
  'it rolls no dice until it is answered. Say in the `assumes` of its odds which answer they are for, or give the ' +
  'type `decline` to the answer that does nothing';

interface Mean {
  readonly mean: number;
  readonly fits: (stated: number) => boolean;
}

/** Odds that dice can be held to, with the answer that the other seat must give for them. */
interface Claim {
  readonly odds: Odds;
  readonly answer?: Action;
}

/** Chernoff's bound: whether `SAMPLES` values from 0 to 1, with a true mean of `stated`, can well have this mean. */
function isPlausible(seen: number, stated: number): boolean {
  const term = (a: number, b: number): number => (a <= 0 ? 0 : a * Math.log(a / Math.max(0, b)));
  return SAMPLES * (term(seen, stated) + term(1 - seen, 1 - stated)) <= Math.log(2 / FALSE_ALARM);
}

function exactly(mean: number): Mean {
  return { mean, fits: (stated) => Math.abs(stated - mean) < 1e-9 };
}

/** For each figure that `measure` gives, its mean, and a test of what the odds state for it. */
function meansOf(measure: (dice: Dice) => Measured | null, random: Random): Map<string, Mean> {
  const exact = meansOverAllDice(measure, MOST_FALLS);
  if (exact) return new Map(Object.entries(exact).map(([name, mean]) => [name, exactly(mean)]));
  const samples = Array.from({ length: SAMPLES }, () => measure(random) ?? {});
  return new Map(
    [...new Set(samples.flatMap(Object.keys))].map((name) => {
      const values = samples.map((each) => Number(each[name] ?? 0));
      const mean = values.reduce((sum, value) => sum + value) / SAMPLES;
      // Damage has no known top, so it is scaled by the most that was seen.
      const most = Math.max(1, ...values);
      return [name, { mean, fits: (stated: number) => isPlausible(mean / most, stated / most) }];
    }),
  );
}

function claimsOf(trial: Trial, step: Step, odds: Odds): Claim[] {
  const { byResponse = [] } = odds;
  if (byResponse.length === 0 || byResponse.some(({ action }) => action.type === DECLINE.type))
    return [{ odds }];
  if (!trial.referee.hasSecret(step.before))
    return byResponse.map((response) => ({ answer: response.action, odds: response.odds }));
  // The other seat has chosen already, in secret.
  const chosen = trial.previous(step)?.action;
  const response = byResponse.find(({ action }) => isSame(action, chosen));
  return [{ odds: known(response, 'response for the secret choice that was made').odds }];
}

function optionsWithOdds(trial: Trial, count: number): (Listed & { odds: Odds })[] {
  return trial.optionsOfEachType(count, 'odds').flatMap(({ step, action }) => {
    const odds = trial.referee.odds(step.before, action, step.seat);
    return odds ? { step, action, odds } : [];
  });
}

/** Whether an action has stopped, before any roll, for another kind of decision. */
function isLeftOpen({ referee }: Trial, { before, seat, events, after }: Outcome): boolean {
  const next = referee.awaited(after);
  return next !== null && next.decision !== referee.awaited(before, seat)?.decision && !events.some(isRoll);
}

/** How a claim departs from what the dice do, when the action is played from `before`. */
function departures(
  trial: Trial,
  from: { before: State; seat: string },
  action: Action,
  { odds, answer }: Claim,
  random: Random,
): string[] {
  const { hooks } = trial;
  const measured = (dice: Dice): Measured | null => {
    const outcome = trial.playOut(from, action, dice, answer);
    return hooks.measure ? hooks.measure(outcome) : usualMeasure(outcome, odds);
  };
  if (!measured(random)) return odds.assumes ? [] : ['its odds can be neither measured nor assumed'];
  const stated = new Map(odds.outcomes.map(({ name, probability }) => [name, probability]));
  stated.set('expectedDamage', odds.expectedDamage);
  const means = meansOf(measured, random);
  return [...new Set([...stated.keys(), ...(hooks.measure ? means.keys() : [])])].flatMap((name) => {
    const value = stated.get(name) ?? 0;
    const meanings = hooks.measure
      ? [means.get(name)].filter((each) => each !== undefined)
      : meaningsOf(name, means).map((key) => means.get(key) ?? exactly(0));
    if (meanings.some(({ fits }) => fits(value))) return [];
    if (!meanings[0]) return `${name} is not measured`;
    if (!hooks.measure && isLeftOpen(trial, trial.playOut(from, action, random, answer))) return LEFT_OPEN;
    const doubt = hooks.measure ? '' : ' (if it means something else, say what in `hooks.measure`)';
    return `${name} is given as ${value}, and is ${meanings[0].mean}${doubt}`;
  });
}

export const ODDS_CHECKS: Record<string, Check> = {
  'odds match the dice'(trial) {
    const { referee } = trial;
    const random = new Random('dice');
    const options = optionsWithOdds(trial, 8);
    trial.assertCovered(
      trial.hooks.measure !== undefined || options.length === 0,
      'The game gives odds, so it must say how to `measure` them.',
    );
    assertNone(
      options.flatMap(({ step, action, odds }) => {
        const claim = random.pick(claimsOf(trial, step, odds));
        let faults = departures(trial, step, action, claim, random);
        // Odds cannot count on what is hidden, so it is enough that they hold in the game as their seat knows it.
        if (faults.length > 0 && referee.isHiding(step.before)) {
          const before = cloneState(referee.knownTo(step.before, step.seat));
          faults = departures(trial, { ...step, before }, action, claim, random);
        }
        return faults.map((words) => `${JSON.stringify(action)}: ${words}.`);
      }),
    );
  },

  'the risk to the figure that acts is SELF_HIT and SELF_REMOVED'(trial) {
    const random = new Random('risk');
    const faults = [];
    for (const { step, action, odds: headline } of optionsWithOdds(trial, 30)) {
      for (const { odds, answer } of claimsOf(trial, step, headline)) {
        // A lesser harm may have a name of its own, but only beside SELF_HIT, which is what clients look for.
        const hasSelfHit = odds.outcomes.some(({ name }) => name === 'SELF_HIT');
        for (const { name } of odds.outcomes) {
          if (/^(ATTACKER|ACTOR|OWN)_/.test(name) || (/^SELF_(?!REMOVED$)/.test(name) && !hasSelfHit))
            faults.push(`A ${action.type} has the outcome ${name}.`);
        }
        if (chanceOf(odds, 'SELF_REMOVED') > chanceOf(odds, 'SELF_HIT') + 1e-9)
          faults.push(`A ${action.type} has more SELF_REMOVED than SELF_HIT.`);
        const { after } = trial.playOut(step, action, random, answer);
        const isRemoved = findFigure(after, action.figure ?? '')?.status === 'REMOVED';
        if (isRemoved && chanceOf(odds, 'SELF_REMOVED') === 0 && !trial.referee.isHiding(step.before))
          faults.push(`A ${action.type} removed its own figure, with no SELF_REMOVED in its odds.`);
      }
    }
    assertNone(faults);
  },

  // Odds do not say what dice there are, so this is how a client knows when not to show the number.
  'odds that need more than the dice can show give no chance to hit'(trial) {
    const random = new Random('needed');
    const faults = [];
    for (const { step, action, odds } of optionsWithOdds(trial, 30)) {
      const { needed } = odds;
      const { events } = trial.playOut(step, action, random);
      const roll = events.filter(isRoll).find((event) => event.needed === needed);
      if (
        roll &&
        needed !== null &&
        needed > totalsOf(roll, trial.ruleset).highest &&
        chanceOf(odds, 'HIT') > 0
      )
        faults.push(`A ${action.type} needs ${needed}, and yet can hit.`);
    }
    assertNone(faults);
  },
};
