import type { Action } from '../../kernel/actions';
import { Random } from '../../kernel/dice';
import { isRoll } from '../../kernel/events';
import { deepFreeze } from '../assertions';
import { Fault, sample, type PlayedGame, type Step } from '../play';
import { LastMoveTrial, type Check, type Limit, type Trial } from '../trial';

/** For each limit: how many searches there are, how many actions each looks ahead, and how many it tries at a time. */
const SEARCHES = 8;
const DEPTH = 24;
const WIDTH = 8;
/** Random play is measured at every so many steps, to find where the searches should start. */
const STRIDE = 7;
const SLACK = 1e-9;

interface Use {
  readonly used: number;
  readonly game: PlayedGame;
  readonly steps: readonly Step[];
}

/** Some options of each type, so that a type with many does not crowd the others out. */
function candidates(legal: readonly Action[], random: Random): Action[] {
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
function climb(trial: Trial, limit: Limit, start: Use, random: Random): Use {
  const { referee } = trial;
  let { steps } = start;
  let best = { ...start, used: 0 };
  for (let depth = 0; depth < DEPTH; depth++) {
    const before = deepFreeze(steps.at(-1)?.after);
    if (!before || before.result) break;
    const seat = trial.player.pickSeat(before, random);
    const passive = referee.passive(before, seat).type;
    const legal = referee.legalActions(before, seat);
    const tried = candidates(legal, random).map((action) => {
      const outcome = trial.play({ before, seat }, action, random);
      const longer = [...steps, { ...outcome, legal, rolls: outcome.events.filter(isRoll) }];
      const used = limit(longer);
      const appeal = used - (action.type === passive ? 1e-3 : 0) + random.next() * 1e-6;
      return { ...start, used, steps: longer, appeal };
    });
    const next = tried.reduce((a, b) => (b.appeal > a.appeal ? b : a));
    steps = next.steps;
    if (!(next.used <= best.used)) best = next;
    if (!(best.used <= 1 + SLACK)) break;
  }
  return best;
}

/** The most of a limit that play can be made to use, and the steps that do it. */
function mostUsed(trial: Trial, limit: Limit): Use {
  const random = new Random('limits');
  const played = trial.games.flatMap((game) =>
    game.steps.flatMap((_, index) => {
      if (index % STRIDE !== 0 && index !== game.steps.length - 1) return [];
      const steps = game.steps.slice(0, index + 1);
      return { used: limit(steps), game, steps };
    }),
  );
  const ranked = played.sort((a, b) => b.used - a.used);
  // A limit that keeps its high-water mark ties from there on, so the first to reach each value stands for it.
  const peaks = ranked.filter(({ used }, index) => used !== ranked[index - 1]?.used).slice(0, SEARCHES / 2);
  const starts = [...peaks, ...sample(ranked, SEARCHES - peaks.length, random)];
  const found =
    trial instanceof LastMoveTrial ? [] : starts.map((start) => climb(trial, limit, start, random));
  return [...ranked, ...found].reduce((a, b) => (b.used <= a.used || Number.isNaN(a.used) ? a : b));
}

export const LIMIT_CHECKS: Record<string, Check> = {
  'a search for the most of each limit cannot break it'(trial) {
    for (const [name, limit] of Object.entries(trial.hooks.limits ?? {})) {
      const { used, game, steps } = mostUsed(trial, limit);
      trial.assertCovered(used !== 0, `"${name}" was never put to the test: no play used any of it.`);
      if (used <= 1 + SLACK) continue;
      const last = JSON.stringify(steps.at(-1)?.action);
      throw new Fault(`"${name}" is broken, at ${used} of 1, by ${last}.`, { ...game, steps });
    }
  },
};
