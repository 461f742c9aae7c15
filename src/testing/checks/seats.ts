import assert from 'node:assert/strict';
import { TableDice } from '../../kernel/dice';
import { isRoll, type GameEvent } from '../../kernel/events';
import { isList } from '../../kernel/problems';
import type { Ruleset, Scenario } from '../../kernel/ruleset';
import type { State } from '../../kernel/state';
import { assertSame } from '../assertions';
import type { PlayedGame } from '../play';
import { checkedScenario } from '../scenarios';
import type { Check, Trial } from '../trial';

type Names = ReadonlyMap<string, string>;

/** A copy with every text and key that `names` has replaced. */
function renamed<T>(value: T, names: Names): T;
function renamed(value: unknown, names: Names): unknown {
  if (typeof value === 'string') return names.get(value) ?? value;
  if (typeof value !== 'object' || value === null) return value;
  if (isList(value)) return value.map((item) => renamed(item, names));
  return Object.fromEntries(Object.entries(value).map((entry) => renamed(entry, names)));
}

/** New names that sort the other way round, and the old names swapped. None, if the ruleset names its own seats. */
function renamingsOf(ruleset: Ruleset, scenario: Scenario): Names[] {
  const seatsOf = (document: Scenario): readonly string[] => ruleset.seats(ruleset.setUp(document));
  const seats = seatsOf(scenario);
  const fresh = new Map(seats.toSorted().map((seat, index) => [seat, `seat-${9 - index}`]));
  const swapped = new Map(seats.map((seat, index) => [seat, seats.at(index - 1) ?? seat]));
  const { data } = ruleset.scenarioSchema.safeParse(renamed(scenario, fresh));
  return data && seatsOf(data).join() !== seats.join() ? [fresh, swapped] : [];
}

/** Plays a game again under other names, with the same dice, and holds it to the first. */
function replayRenamed(trial: Trial, game: PlayedGame, names: Names): State {
  const { referee, ruleset } = trial;
  const diceOf = (events: readonly GameEvent[]): TableDice => new TableDice(events.filter(isRoll));
  const scenario = checkedScenario(ruleset, renamed(game.scenario, names));
  const { state, events } = referee.start(scenario, diceOf(game.opening));
  assertSame(events, renamed(game.opening, names));
  for (const [index, step] of game.steps.entries()) {
    assertSame(referee.awaiting(state), renamed(referee.awaiting(step.before), names));
    const seat = renamed(step.seat, names);
    if (index % 12 === 0) {
      const legal = referee.legalActions(state, seat);
      const before = trial.listedAt(step);
      assertSame(legal, renamed(before, names));
      assertSame(ruleset.rate(state, legal, seat), ruleset.rate(step.before, before, step.seat));
    }
    const action = renamed(step.action, names);
    assert.equal(referee.judge(state, action, seat)?.explain(), undefined);
    assertSame(referee.apply(state, action, diceOf(step.events), seat), renamed(step.events, names));
  }
  return state;
}

export const SEAT_CHECKS: Record<string, Check> = {
  "a seat's name changes nothing"(trial) {
    const { ruleset, scenarios, games } = trial;
    for (const game of new Map(games.map((each) => [each.scenario, each])).values()) {
      for (const names of renamingsOf(ruleset, game.scenario)) {
        const end = replayRenamed(trial, game, names);
        for (const next of ruleset.carryOver && end.result ? scenarios : []) {
          const [carried, other] = [game.end, end].map((state) => ruleset.carryOver?.(next, state));
          // Problems are a list, and their words may name a seat.
          if (Array.isArray(carried))
            assert(Array.isArray(other), `${next.name} follows only a renamed game.`);
          else assertSame(other, carried);
        }
      }
    }
  },
};
