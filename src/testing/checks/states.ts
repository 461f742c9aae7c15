import assert from 'node:assert/strict';
import { z } from 'zod';
import { Random } from '../../kernel/dice';
import { isRoll, KERNEL_EVENTS } from '../../kernel/events';
import { withoutAudience } from '../../kernel/hiding';
import { check, describeIssues, toIssue } from '../../kernel/problems';
import { known } from '../../kernel/schema';
import { namerOf } from '../../kernel/state';
import { assertSame, isSame, throughJson } from '../assertions';
import { withoutClockOrChance } from '../guard';
import type { Check } from '../trial';

/** JSON would drop or change these, so a state that holds one does not come back the same. */
function assertPlain(value: unknown): void {
  if (typeof value === 'object' && value !== null) {
    const { name } = value.constructor;
    assert(['Object', 'Array'].includes(name), `A state holds a ${name}.`);
    Object.values(value).forEach(assertPlain);
  } else if (typeof value === 'number') {
    assert(Number.isFinite(value) && !Object.is(value, -0), `A state holds ${value === 0 ? '-0' : value}.`);
  } else assert(typeof value !== 'function', 'A state holds a function.');
}

function assertFits(schema: z.ZodType, value: unknown, what: string): void {
  const parsed = check(schema, value);
  if (parsed.problems)
    assert.fail(`${what} does not fit its schema: ${describeIssues(parsed.problems.map(toIssue))}`);
  assertSame(parsed.value, value);
}

export const STATE_CHECKS: Record<string, Check> = {
  'the rules use no clock and no chance but the dice, and play alike every time'(trial) {
    const { referee, scenarios } = trial;
    const steps = trial.some(10);
    withoutClockOrChance(() => {
      for (const scenario of scenarios) referee.start(scenario, new Random(0));
      for (const step of steps) {
        const { before, seat, action } = step;
        const [first, second] = [0, 1].map(() => [
          trial.play(step, action).events,
          referee.odds(before, action, seat),
          referee.hint(before, action, seat),
          referee.view(before, seat),
        ]);
        assert(isSame(first, second), `A ${action.type} goes otherwise a second time, with the same dice.`);
      }
    });
  },

  'only events change the state, so folding the log gives it at every version'({ referee, ruleset, games }) {
    for (const game of games) {
      const state = ruleset.setUp(throughJson(game.scenario));
      let pending = game.opening;
      for (const { before, events } of game.steps) {
        for (const event of throughJson(pending)) referee.evolve(state, event);
        assertSame({ ...state, setup: null }, { ...before, setup: null });
        pending = events;
      }
      for (const event of pending) referee.evolve(state, event);
      assertSame(state, game.end);
    }
  },

  'a state that has been through JSON plays on alike'(trial) {
    for (const step of trial.some(60)) {
      const { before, seat, action } = step;
      assertPlain(before);
      const copy = throughJson(before);
      assertSame(trial.referee.legalActions(copy, seat), trial.listedAt(step));
      assertSame(trial.play({ before: copy, seat }, action), trial.play(step, action));
    }
  },

  "a state restored from a seat's view plays on alike"(trial) {
    const { referee, ruleset } = trial;
    for (const step of trial.some(100)) {
      const { before, seat, action } = step;
      const seen = ruleset.viewSchema.parse(throughJson(referee.view(before, seat)));
      const restored = referee.restore(seen, new Random(0));
      assertSame(ruleset.view(restored, seat), seen);
      assertSame(referee.legalActions(restored, seat), trial.listedAt(step));
      if (!referee.hasSecret(before) && !referee.isHiding(before))
        assertSame(trial.play({ before: restored, seat }, action).events, trial.play(step, action).events);
    }
  },

  'views and events are just what their schemas say'(trial) {
    const { referee, ruleset, games, steps } = trial;
    const schemas = new Map(
      [...KERNEL_EVENTS, ...ruleset.events].map(({ type, fields }) => [type, z.strictObject(fields)]),
    );
    for (const state of [...trial.some(60).map(({ before }) => before), ...games.map(({ end }) => end)]) {
      const seen = throughJson(referee.view(state, null));
      assertFits(ruleset.viewSchema, seen, 'The view');
      assert.equal(seen.ruleset, ruleset.id);
    }
    for (const { after, events } of steps) {
      const name = namerOf(after, ruleset);
      for (const event of events.flatMap((each) =>
        [withoutAudience(each), each.audience?.publicForm ?? []].flat(),
      )) {
        const {
          type,
          text,
          ruleset: id,
          ...fields
        } = throughJson(referee.teller.publishEvent(event, false, name));
        assertFits(known(schemas.get(type), `event "${type}"`), fields, `The event ${type}`);
        assert(text && !/undefined|NaN|\n|\[object/.test(text), `Bad text for ${type}: ${text}`);
        if (isRoll(event)) assert(ruleset.rolls[event.purpose], `"${event.purpose}" is not in \`rolls\`.`);
      }
    }
  },
};
