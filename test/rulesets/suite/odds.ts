import assert from 'node:assert/strict';
import { Random } from '../../../src/kernel/dice';
import { isRoll, totalsOf } from '../../../src/kernel/events';
import { chanceOf } from '../../../src/kernel/odds';
import { findFigure } from '../../../src/kernel/state';
import { meansOverAllDice } from '../../support/enumerate-dice';
import { assertNone, DECLINE, isSame, type Trial } from './trial';

const MOST_FALLS = 800;
const SAMPLES = 800;
/** The most that the chance can be of failing one true figure of sampled odds. */
const FALSE_ALARM = 1e-7;

/** Chernoff's bound: whether `SAMPLES` values from 0 to 1, with a true mean of `stated`, can well have this mean. */
function isPlausible(seen, stated) {
  const term = (a, b) => (a <= 0 ? 0 : a * Math.log(a / Math.max(0, b)));
  return SAMPLES * (term(seen, stated) + term(1 - seen, 1 - stated)) <= Math.log(2 / FALSE_ALARM);
}

/** For each figure that `measure(dice)` gives, its mean, and a test of what the odds state for it. */
function meansOf(measure, random) {
  const exact = meansOverAllDice(measure, MOST_FALLS);
  if (exact)
    return Object.entries<number>(exact).map(([name, mean]) => ({
      name,
      mean,
      fits: (stated) => Math.abs(stated - mean) < 1e-9,
    }));
  const samples = Array.from({ length: SAMPLES }, () => measure(random));
  return [...new Set(samples.flatMap(Object.keys))].map((name) => {
    const values = samples.map((each) => Number(each[name] ?? 0));
    const mean = values.reduce((sum, value) => sum + value) / SAMPLES;
    // Damage has no known top, so it is scaled by the most that was seen.
    const most = Math.max(1, ...values);
    return { name, mean, fits: (stated) => isPlausible(mean / most, stated / most) };
  });
}

/** The odds that an option's dice can be held to, each with the answer that the other seat must give for it. */
function claimsOf({ referee, steps }: Trial, step, odds) {
  const { byResponse = [] } = odds;
  if (byResponse.length === 0 || byResponse.some(({ action }) => action.type === DECLINE.type))
    return [{ odds }];
  if (!referee.hasSecret(step.before))
    return byResponse.map(({ action, odds }) => ({ answer: action, odds }));
  // The other seat has chosen already, in secret.
  const chosen = steps[steps.indexOf(step) - 1].action;
  return [{ odds: byResponse.find(({ action }) => isSame(action, chosen)).odds }];
}

function optionsWithOdds(trial: Trial, count) {
  return trial
    .optionsOfEachType(count, 'odds')
    .map((option) => ({ ...option, odds: trial.referee.odds(option.step.before, option.action) }))
    .filter(({ odds }) => odds);
}

export const ODDS_CHECKS = {
  'odds match the dice'(trial: Trial) {
    const { measure } = trial.hooks;
    const random = new Random('dice');
    const options = optionsWithOdds(trial, 8);
    assert(measure || options.length === 0, 'The game gives odds, so it must say how to `measure` them.');
    const faults = [];
    for (const { step, action, odds: headline } of options) {
      const { odds, answer } = random.pick(claimsOf(trial, step, headline));
      const measured = (dice) => measure(trial.playOut(step.before, action, dice, answer));
      const fault = (words) => faults.push(`${JSON.stringify(action)}: ${words}.`);
      if (!measured(random)) {
        if (!odds.assumes) fault('its odds can be neither measured nor assumed');
        continue;
      }
      const stated = new Map(odds.outcomes.map(({ name, probability }) => [name, probability]));
      stated.set('expectedDamage', odds.expectedDamage);
      for (const { name, mean, fits } of meansOf(measured, random)) {
        if (!fits(stated.get(name) ?? 0))
          fault(`${name} is given as ${stated.get(name) ?? 0}, and is ${mean}`);
        stated.delete(name);
      }
      for (const name of stated.keys()) fault(`${name} is not measured`);
    }
    assertNone(faults);
  },

  'the risk to the figure that acts is SELF_HIT and SELF_REMOVED'(trial: Trial) {
    const random = new Random('risk');
    const faults = [];
    for (const { step, action, odds: headline } of optionsWithOdds(trial, 30)) {
      for (const { odds, answer } of claimsOf(trial, step, headline)) {
        for (const { name } of odds.outcomes) {
          if (/^(ATTACKER|ACTOR|OWN|SELF)_/.test(name) && !/^SELF_(HIT|REMOVED)$/.test(name))
            faults.push(`A ${action.type} has the outcome ${name}.`);
        }
        if (chanceOf(odds, 'SELF_REMOVED') > chanceOf(odds, 'SELF_HIT') + 1e-9)
          faults.push(`A ${action.type} has more SELF_REMOVED than SELF_HIT.`);
        const { after } = trial.playOut(step.before, action, random, answer);
        if (findFigure(after, action.figure)?.status === 'REMOVED' && chanceOf(odds, 'SELF_REMOVED') === 0)
          faults.push(`A ${action.type} removed its own figure, with no SELF_REMOVED in its odds.`);
      }
    }
    assertNone(faults);
  },

  // Odds do not say what dice there are, so this is how a client knows when not to show the number.
  'odds that need more than the dice can show give no chance to hit'(trial: Trial) {
    const random = new Random('needed');
    const faults = [];
    for (const { step, action, odds } of optionsWithOdds(trial, 30)) {
      const { events } = trial.playOut(step.before, action, random);
      const roll = events.find((event) => isRoll(event) && event.needed === odds.needed);
      if (roll && odds.needed > totalsOf(roll, trial.ruleset).highest && chanceOf(odds, 'HIT') > 0)
        faults.push(`A ${action.type} needs ${odds.needed}, and yet can hit.`);
    }
    assertNone(faults);
  },
};
