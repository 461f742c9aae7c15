import assert from 'node:assert/strict';
import { Random } from '../../kernel/dice';
import { cloneState } from '../../kernel/state';
import { assertNone, assertSame } from '../assertions';
import type { Check } from '../trial';
import { hidesSomething } from './hiding';

export const endsUnderPassivePlay: Check = ({ referee, player, scenarios }) => {
  for (const scenario of scenarios) {
    const dice = new Random(0);
    player.playOn(player.start(scenario, dice), (state) => {
      const seat = player.pickSeat(state, dice);
      const action = referee.passive(state, seat);
      return { seat, legal: [action], action, dice };
    });
  }
};

/** Those that no single move can fail. */
export const WHOLE_SUITE_CHECKS: Record<string, Check> = {
  'games end under passive play alone': endsUnderPassivePlay,

  'a game with `hiding` hides something': hidesSomething,

  'every action type and every decision occurs'({ referee, ruleset, steps }) {
    const types = new Set(steps.map(({ action }) => action.type));
    const decisions = new Set(steps.map(({ before, seat }) => referee.awaited(before, seat)?.decision));
    assertNone(
      [
        ...ruleset.actions.map(({ type }) => type).filter((type) => !types.has(type)),
        ...Object.keys(ruleset.decisions).filter((decision) => !decisions.has(decision)),
      ].map(
        (name) => `No game had a ${name}. If it is just rare, add a scenario for it to \`hooks.scenarios\`.`,
      ),
    );
  },
};

export const GAME_CHECKS: Record<string, Check> = {
  'games end, with winners only for a win and a score for each seat'({ referee, ruleset, games }) {
    for (const { end } of games) {
      if (!end.result) continue;
      const { outcome, winner, winners, scores } = end.result;
      const seats = ruleset.seats(end);
      assert(
        (outcome === 'WIN') === winners.length > 0 && winners.every((seat) => seats.includes(seat)),
        `A ${outcome} for ${winners.join(', ') || 'nobody'}.`,
      );
      assert.equal(winner, winners.length === 1 ? winners[0] : null);
      assertSame(
        scores.map(({ seat }) => seat),
        seats,
      );
      assertSame(referee.legalActions(end), []);
    }
  },

  'the passive action is always accepted'({ referee, steps }) {
    assertNone(
      steps.flatMap(
        ({ before, seat }) => referee.judge(before, referee.passive(before, seat), seat)?.explain() ?? [],
      ),
    );
  },

  'a game can be ended from outside at any point, with no secret left'(trial) {
    const { referee, ruleset } = trial;
    for (const { before } of trial.some(40)) {
      const state = cloneState(before);
      referee.end(state, { outcome: 'ABORT', winner: null, reason: 'ADJUDICATION' });
      assert(!ruleset.hasSecret?.(state), 'A secret is left.');
      ruleset.viewSchema.parse(ruleset.view(state, null));
    }
  },

  'the bots get an evaluation from 0 to 1, a rating for each action, and a reach for each figure'(trial) {
    const { referee, ruleset } = trial;
    for (const [index, { before, seat, legal, action }] of trial.some(30).entries()) {
      for (const each of ruleset.seats(before)) {
        const worth = ruleset.evaluate(before, each);
        assert(worth >= 0 && worth <= 1, `An evaluation of ${worth}.`);
      }
      const seen = referee.knownTo(before, seat);
      const ratings = ruleset.rate(seen, legal, seat).filter(Number.isFinite);
      assert.equal(ratings.length, legal.length, 'An action has no rating, or one that is not finite.');
      const { width, height } = ruleset.view(before, null).board;
      // A reach is dear on a table, so it is asked of the figure that acts, and of each of the others in turn.
      const asked = seen.figures.filter(
        ({ id }, place, all) => id === action.figure || place === index % all.length,
      );
      const cells = asked.flatMap((figure) => ruleset.reach(seen, figure).cells);
      assertSame(
        cells.filter(({ x, y }) => x < 0 || y < 0 || x > width || y > height),
        [],
      );
    }
  },
};
