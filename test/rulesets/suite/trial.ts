import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { Random, type Dice } from '../../../src/kernel/dice';
import { toIssue } from '../../../src/kernel/problems';
import { Referee } from '../../../src/kernel/referee';
import { cloneState } from '../../../src/kernel/state';
import { checkScenario } from '../../../src/scenario/check';
import { playAtRandom } from '../../support/random-play';
import { deepFreeze } from '../../support/scripted-game';

/** What a game tells the suite about itself. All of it is optional. */
export interface Hooks {
  /** More scenario documents, to reach the actions that random play of the built-in ones misses. */
  scenarios?: object[];
  /** For each limit of the rules, `used / allowed` in a game's steps so far. Above 1, the limit is broken. */
  limits?: Record<string, (steps) => number>;
  /** False if an option, in `{ before, action, hint, events, after }`, did not do what its hint says. */
  hintHolds?: (outcome) => boolean;
  /**
   * Whether each outcome of the odds came about in `{ before, action, events, after }`, and the damage done, as
   * `expectedDamage`. Null for an action whose dice come later, as its odds must then say in `assumes`.
   */
  measure?: (outcome) => Record<string, boolean | number> | null;
}

/** How many of its moves each game takes by the ruleset's own rating. */
const PURPOSEFUL_SHARES = [0, 0.5, 0.85];

/** A ruleset under test, with the random games that all the checks share. */
export class Trial {
  referee: Referee;
  scenarios;
  games;
  steps;

  constructor(
    readonly ruleset,
    readonly hooks: Hooks = {},
  ) {
    this.referee = new Referee(ruleset);
    const documents = [...Object.values(ruleset.scenarios), ...(hooks.scenarios ?? [])];
    this.scenarios = documents.map((document) => checked(ruleset, document));
    this.games = this.scenarios.flatMap((scenario) =>
      PURPOSEFUL_SHARES.map((share, seed) => playAtRandom(scenario, seed, share, this.referee)),
    );
    this.steps = this.games.flatMap((game) => game.steps);
  }

  /** An even spread of the steps, with one of every action type among them. */
  some(count) {
    const stride = Math.ceil(this.steps.length / count);
    const byType = new Map(this.steps.map((step) => [step.action.type, step]));
    return [...this.steps.filter((_, index) => index % stride === 0), ...byType.values()];
  }

  /** Up to `count` listed options of each action type, each with the step that lists it, from all the games. */
  optionsOfEachType(count, seed) {
    const random = new Random(seed);
    return this.ruleset.actions.flatMap(({ type }) => {
      const listing = this.steps.filter(({ legal }) => legal.some((action) => action.type === type));
      return sample(listing, count, random).map((step) => ({
        step,
        action: random.pick(step.legal.filter((action) => action.type === type)),
      }));
    });
  }

  /** Plays one action on a copy of a state. */
  play(before, action, dice: Dice = new Random(1)) {
    const after = cloneState(before);
    return { before, action, events: this.referee.apply(after, action, dice), after };
  }

  /** Plays an action out: `answer` is given to it, if any, and every reaction is declined. */
  playOut(before, action, dice: Dice, answer?) {
    const { referee } = this;
    const { after, events } = this.play(before, action, dice);
    if (answer) events.push(...referee.apply(after, answer, dice));
    const mayDecline = this.ruleset.actions.some(({ type }) => type === DECLINE.type);
    while (mayDecline && !after.result && !referee.judge(after, DECLINE)) {
      events.push(...referee.apply(after, DECLINE, dice));
    }
    return { before, action, events, after };
  }
}

export const DECLINE = { type: 'decline' };

export function checked(ruleset, document) {
  const { value, problems } = checkScenario(ruleset, document);
  assert(!problems, `Bad scenario: ${JSON.stringify(problems?.map(toIssue))}`);
  return deepFreeze(value);
}

/** Up to `count` of the items, none of them twice. */
export function sample(items, count, random) {
  const left = [...items];
  return Array.from(
    { length: Math.min(count, left.length) },
    () => left.splice(random.below(left.length), 1)[0],
  );
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Equal as JSON, in any order of keys. Comparing the text first is much the quicker. */
export function isSame(a, b) {
  return JSON.stringify(a) === JSON.stringify(b) || isDeepStrictEqual(throughJson(a), throughJson(b));
}

export function assertSame(actual, expected) {
  if (!isSame(actual, expected)) assert.deepEqual(throughJson(actual), throughJson(expected));
}

/** Fails with the first few faults, if there are any. */
export function assertNone(faults: Iterable<string>) {
  const all = [...new Set(faults)];
  const more = all.length > 12 ? [`and ${all.length - 12} more`] : [];
  assert(all.length === 0, [...all.slice(0, 12), ...more].join('\n'));
}
