import assert from 'node:assert/strict';
import { Random } from '../../../src/kernel/dice';
import { cloneState } from '../../../src/kernel/state';
import { assertNone, assertSame, type Trial } from './trial';

export const GAME_CHECKS = {
  'games end, with a winner only for a win and a score for each seat'({ referee, ruleset, games }: Trial) {
    for (const { end } of games) {
      const { outcome, winners, scores } = end.result;
      const seats = ruleset.seats(end);
      assert((outcome === 'WIN') === winners.length > 0, `A ${outcome} for ${winners.length} seats.`);
      assertSame(
        scores.map(({ seat }) => seat),
        seats,
      );
      assertSame(referee.legalActions(end), []);
    }
  },

  'games end under passive play alone'({ referee, ruleset, scenarios }: Trial) {
    for (const scenario of scenarios) {
      const random = new Random(0);
      const { state } = referee.start(scenario, random);
      for (let step = 0; step < 20_000 && !state.result; step++)
        referee.apply(state, ruleset.passive(state), random);
      assert(state.result, `${scenario.name} does not end.`);
    }
  },

  'every action type and every decision occurs'({ referee, ruleset, steps }: Trial) {
    const types = new Set(steps.map(({ action }) => action.type));
    assertNone(ruleset.actions.filter(({ type }) => !types.has(type)).map(({ type }) => `No ${type}.`));
    const decisions = new Set(steps.map(({ before }) => referee.awaited(before).decision));
    assertSame([...decisions].sort(), Object.keys(ruleset.decisions).sort());
  },

  'the passive action is always accepted'({ referee, ruleset, steps }: Trial) {
    assertNone(
      steps.flatMap(({ before }) => referee.judge(before, ruleset.passive(before))?.explain() ?? []),
    );
  },

  'a game can be ended from outside at any point, with no secret left'(trial: Trial) {
    const { referee, ruleset } = trial;
    for (const { before } of trial.some(40)) {
      const state = cloneState(before);
      referee.end(state, { outcome: 'ABORT', winner: null, reason: 'ADJUDICATION' });
      assert(!ruleset.hasSecret?.(state), 'A secret is left.');
      ruleset.viewSchema.parse(ruleset.view(state, null));
    }
  },

  'the bots get an evaluation from 0 to 1, a rating for each action, and a reach for each figure'(
    trial: Trial,
  ) {
    const { ruleset } = trial;
    for (const [index, { before, legal, action }] of trial.some(30).entries()) {
      for (const seat of ruleset.seats(before)) {
        const worth = ruleset.evaluate(before, seat);
        assert(worth >= 0 && worth <= 1, `An evaluation of ${worth}.`);
      }
      assert.equal(ruleset.rate(before, legal).filter(Number.isFinite).length, legal.length);
      const { width, height } = ruleset.view(before, null).board;
      // A reach is dear on a table, so it is asked of the figure that acts, and of each of the others in turn.
      const asked = before.figures.filter(
        ({ id }, place, all) => id === action.figure || place === index % all.length,
      );
      const cells = asked.flatMap((figure) => ruleset.reach(before, figure).cells);
      assertSame(
        cells.filter(({ x, y }) => x < 0 || y < 0 || x > width || y > height),
        [],
      );
    }
  },
};
