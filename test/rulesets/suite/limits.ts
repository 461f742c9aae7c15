import { Random } from '../../../src/kernel/dice';
import { deepFreeze } from '../../support/scripted-game';
import { assertNone, sample, type Trial } from './trial';

/** For each limit: how many searches there are, how many actions each looks ahead, and how many it tries at a time. */
const SEARCHES = 8;
const DEPTH = 24;
const WIDTH = 8;
/** Random play is measured at every so many steps, to find where the searches should start. */
const STRIDE = 7;
const SLACK = 1e-9;

/** Some options of each type, so that a type with many does not crowd the others out. */
function candidates(legal, random) {
  const types = sample([...new Set(legal.map(({ type }) => type))], WIDTH, random);
  const each = Math.ceil(WIDTH / types.length);
  return types.flatMap((type) =>
    sample(
      legal.filter((action) => action.type === type),
      each,
      random,
    ),
  );
}

/**
 * Plays on from some steps, each time by the action that uses most of the limit. A limit is mostly broken within one
 * seat's go, so where nothing raises it the search prefers to keep that go.
 */
function climb(trial: Trial, limit, start, random) {
  const { referee, ruleset } = trial;
  let steps = start;
  let best = { used: 0, steps };
  for (let depth = 0; depth < DEPTH && !steps.at(-1).after.result; depth++) {
    const state = steps.at(-1).after;
    const passive = ruleset.passive(state).type;
    const tried = candidates(referee.legalActions(state), random).map((action) => {
      const longer = [...steps, trial.play(state, action, random)];
      const used = limit(longer);
      return {
        used,
        steps: longer,
        appeal: used - (action.type === passive ? 1e-3 : 0) + random.next() * 1e-6,
      };
    });
    const next = tried.reduce((a, b) => (b.appeal > a.appeal ? b : a));
    steps = next.steps;
    deepFreeze(steps.at(-1).after);
    if (!(next.used <= best.used)) best = next;
    if (!(best.used <= 1 + SLACK)) break;
  }
  return best;
}

/** The most of a limit that play can be made to use, and the steps that do it. */
export function mostUsed(trial: Trial, limit) {
  const random = new Random('limits');
  const played = trial.games.flatMap(({ steps }) =>
    steps.flatMap((_, index) =>
      index % STRIDE === 0 || index === steps.length - 1 ? [steps.slice(0, index + 1)] : [],
    ),
  );
  const ranked = played.map((steps) => ({ used: limit(steps), steps })).sort((a, b) => b.used - a.used);
  // A limit that keeps its high-water mark ties from there on, so the first to reach each value stands for it.
  const peaks = ranked.filter(({ used }, index) => used !== ranked[index - 1]?.used).slice(0, SEARCHES / 2);
  const starts = [...peaks, ...sample(ranked, SEARCHES - peaks.length, random)];
  const found = starts.map(({ steps }) => climb(trial, limit, steps, random));
  return [...ranked, ...found].reduce((a, b) => (b.used <= a.used || Number.isNaN(a.used) ? a : b));
}

export const LIMIT_CHECKS = {
  'a search for the most of each limit cannot break it'(trial: Trial) {
    const faults = Object.entries(trial.hooks.limits ?? {}).flatMap(([name, limit]) => {
      const { used, steps } = mostUsed(trial, limit);
      if (used === 0) return [`"${name}" was never put to the test: no play used any of it.`];
      const last = steps.slice(-DEPTH).map(({ action }) => `\n  ${JSON.stringify(action)}`);
      return used <= 1 + SLACK
        ? []
        : [`"${name}" is broken, at ${used} of 1, by play that ends:${last.join('')}`];
    });
    assertNone(faults);
  },
};
