import assert from 'node:assert/strict';
import { namerOf } from '../../kernel/state';
import { isSame } from '../assertions';
import type { Check } from '../trial';

export const SECRET_CHECKS: Record<string, Check> = {
  "a secret changes nobody else's view"(trial) {
    const { referee, ruleset, steps } = trial;
    const secretSteps = steps.filter(({ action }) => referee.teller.concealAction(action) !== action);
    trial.assertCovered(
      secretSteps.length > 0 === ruleset.actions.some(({ secret }) => secret),
      'No secret choice was made.',
    );
    for (const step of secretSteps) {
      const { seat, action } = step;
      // Where seats choose at once, the last choice reveals them all.
      if (ruleset.hasSecret && !referee.hasSecret(step.after) && referee.hasSecret(step.before)) continue;
      const alike = trial
        .listedAt(step)
        .filter((other) => isSame(referee.teller.concealAction(other), referee.teller.concealAction(action)));
      const appearances = alike.map((choice) => {
        const { after, events } = trial.play(step, choice);
        const others = [null, ...ruleset.seats(after).filter((other) => other !== seat)];
        const awaited = referee.awaiting(after).filter((each) => each.seat !== seat);
        return JSON.stringify([
          others.map((other) => referee.view(after, other)),
          events.map((event) => referee.teller.publishEvent(event, false, namerOf(after, ruleset))),
          awaited.map(({ seat: next }) => [
            referee
              .legalActions(after, next)
              .map((option) => [
                option,
                referee.odds(after, option, next),
                referee.hint(after, option, next),
              ]),
            ruleset.prompt(after, next),
            referee.passive(after, next),
          ]),
          referee.hasSecret(after),
        ]);
      });
      trial.assertCovered(alike.length > 1, `A ${action.type} has only one secret to choose from.`);
      assert(new Set(appearances).size <= 1, `The secret of a ${action.type} leaks to other seats.`);
    }
  },
};
