import assert from 'node:assert/strict';
import { Random } from '../../../src/kernel/dice';
import { KERNEL_EVENTS } from '../../../src/kernel/events';
import { namerOf } from '../../../src/kernel/state';
import { assertSame, isSame, throughJson, type Trial } from './trial';

/** JSON would drop or change these, so a state that holds one does not come back the same. */
function assertPlain(value) {
  if (typeof value === 'object' && value !== null) {
    assert(
      ['Object', 'Array'].includes(value.constructor.name),
      `A state holds a ${value.constructor.name}.`,
    );
    Object.values(value).forEach(assertPlain);
  } else if (
    typeof value === 'number' ? !Number.isFinite(value) || Object.is(value, -0) : typeof value === 'function'
  ) {
    assert.fail(`A state holds ${Object.is(value, -0) ? '-0' : value}.`);
  }
}

export const STATE_CHECKS = {
  'folding the log gives the same state at every version'({ referee, ruleset, games }: Trial) {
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

  'a state that has been through JSON plays on alike'(trial: Trial) {
    for (const { before, legal, action } of trial.some(60)) {
      assertPlain(before);
      const copy = throughJson(before);
      assertSame(trial.referee.legalActions(copy), legal);
      assertSame(trial.play(copy, action), trial.play(before, action));
    }
  },

  "a state restored from a seat's view plays on alike"(trial: Trial) {
    const { referee, ruleset } = trial;
    for (const { before, legal, action } of trial.some(100)) {
      const { seat } = referee.awaited(before);
      const seen = ruleset.viewSchema.parse(throughJson(ruleset.view(before, seat)));
      const restored = ruleset.restore(seen, new Random(0));
      assertSame(ruleset.view(restored, seat), seen);
      assertSame(referee.legalActions(restored), legal);
      if (!referee.hasSecret(before))
        assertSame(trial.play(restored, action).events, trial.play(before, action).events);
    }
  },

  'views and events are just what their schemas say'(trial: Trial) {
    const { referee, ruleset, games, steps } = trial;
    const rules = new Map([...KERNEL_EVENTS, ...ruleset.events].map((rule) => [rule.type, rule]));
    for (const state of [...trial.some(60).map(({ before }) => before), ...games.map(({ end }) => end)]) {
      const seen = throughJson(ruleset.view(state, null));
      assertSame(ruleset.viewSchema.parse(seen), seen);
      assert.equal(seen.ruleset, ruleset.id);
    }
    for (const { after, events } of steps) {
      for (const event of events) {
        const { type, text, ...fields } = throughJson(
          referee.publishEvent(event, false, namerOf(after, ruleset)),
        );
        delete fields.ruleset;
        const parsed = Object.entries(rules.get(type).fields).map(([name, schema]) => [
          name,
          schema.parse(fields[name]),
        ]);
        assertSame(Object.fromEntries(parsed), fields);
        assert(text && !/undefined|NaN|\n|\[object/.test(text), `Bad text for ${type}: ${text}`);
        assert(type !== 'diceRolled' || ruleset.rolls[fields.purpose], `No purpose ${fields.purpose}`);
      }
    }
  },

  "a secret changes nobody else's view"(trial: Trial) {
    const { referee, ruleset, steps } = trial;
    const secretSteps = steps.filter(({ action }) => referee.concealAction(action) !== action);
    assert.equal(
      secretSteps.length > 0,
      ruleset.actions.some(({ secret }) => secret),
    );
    for (const { before, legal, action } of secretSteps) {
      const { seat } = referee.awaited(before);
      const alike = legal.filter((other) =>
        isSame(referee.concealAction(other), referee.concealAction(action)),
      );
      const appearances = alike.map((choice) => {
        const { after, events } = trial.play(before, choice);
        const others = [null, ...ruleset.seats(after).filter((other) => other !== seat)];
        return JSON.stringify([
          others.map((other) => ruleset.view(after, other)),
          events.map((event) => referee.publishEvent(event, false, namerOf(after, ruleset))),
          referee
            .legalActions(after)
            .map((option) => [option, referee.odds(after, option), referee.hint(after, option)]),
          [ruleset.prompt(after), ruleset.passive(after), referee.hasSecret(after)],
        ]);
      });
      assert(alike.length > 1, `A ${action.type} has only one secret to choose from.`);
      assert(new Set(appearances).size === 1, `The secret of a ${action.type} shows.`);
    }
  },
};
