import assert from 'node:assert/strict';
import { TableDice } from '../../../src/kernel/dice';
import { isRoll } from '../../../src/kernel/events';
import { assertSame, checked, type Trial } from './trial';

/** A copy with every text and key that `names` has replaced. */
function renamed(value, names: Map<string, string>) {
  if (typeof value === 'string') return names.get(value) ?? value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => renamed(item, names));
  return Object.fromEntries(Object.entries(value).map((entry) => renamed(entry, names)));
}

/** New names that sort the other way round, and the old names swapped. None, if the ruleset names its own seats. */
function renamingsOf(ruleset, scenario) {
  const seatsOf = (document) => ruleset.seats(ruleset.setUp(document));
  const seats = seatsOf(scenario);
  const fresh = new Map<string, string>(seats.toSorted().map((seat, index) => [seat, `seat-${9 - index}`]));
  const swapped = new Map<string, string>(seats.map((seat, index) => [seat, seats.at(index - 1)]));
  const { success, data } = ruleset.scenarioSchema.safeParse(renamed(scenario, fresh));
  return success && seatsOf(data).join() !== seats.join() ? [fresh, swapped] : [];
}

/** Plays a game again under other names, with the same dice, and holds it to the first. */
function replayRenamed({ referee, ruleset }: Trial, game, names) {
  const diceOf = (events) => new TableDice(events.filter(isRoll));
  const { state, events } = referee.start(
    checked(ruleset, renamed(game.scenario, names)),
    diceOf(game.opening),
  );
  assertSame(events, renamed(game.opening, names));
  for (const [index, step] of game.steps.entries()) {
    assertSame(referee.awaited(state), renamed(referee.awaited(step.before), names));
    if (index % 12 === 0) {
      const legal = referee.legalActions(state);
      assertSame(legal, renamed(step.legal, names));
      assertSame(ruleset.rate(state, legal), ruleset.rate(step.before, step.legal));
    }
    const action = renamed(step.action, names);
    assert.equal(referee.judge(state, action)?.explain(), undefined);
    assertSame(referee.apply(state, action, diceOf(step.events)), renamed(step.events, names));
  }
  return state;
}

export const SEAT_CHECKS = {
  "a seat's name changes nothing"(trial: Trial) {
    const { ruleset, scenarios, games } = trial;
    for (const scenario of scenarios) {
      const game = games.findLast((each) => each.scenario === scenario);
      for (const names of renamingsOf(ruleset, scenario)) {
        const end = replayRenamed(trial, game, names);
        for (const next of ruleset.carryOver ? scenarios : []) {
          const carried = ruleset.carryOver(next, game.end);
          // Problems are a list, and their words may name a seat.
          if (Array.isArray(carried))
            assert(Array.isArray(ruleset.carryOver(next, end)), `${next.name} follows only a renamed game.`);
          else assertSame(ruleset.carryOver(next, end), carried);
        }
      }
    }
  },
};
