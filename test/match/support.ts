import { beginMatch, decide, resolve, stamp } from '../../src/match/commands';
import { CommittedDice } from '../../src/match/committed-dice';
import { sha256 } from '../../src/match/digest';
import { publishGame, STRANGER } from '../../src/match/publish';
import { exportRecord } from '../../src/match/record';
import { BUILT_IN } from '../../src/rulesets/registry';
import { Random } from '../../src/kernel/dice';
import { pickAction } from '../support/random-play';
import { scenarioOf } from '../support/scripted-game';

export const START = Date.parse('2030-01-01T00:00:00Z');
export const SEED = 'a seed';

/** A match on the pure layer alone. Every time is given, in ms from its creation. */
export class Played {
  match;
  entries = [];

  constructor(document, more = {}, registry = BUILT_IN) {
    const scenario = scenarioOf(document, undefined, registry);
    const referee = registry.refereeOf(scenario.ruleset);
    const { ruleset } = referee;
    const state = more.start ? referee.restore(more.start.state, new Random(0)) : ruleset.setUp(scenario);
    const seats = ruleset.seats(state);
    const setup = {
      gameId: '00000000-0000-4000-8000-000000000000',
      ruleset: ruleset.id,
      scenario,
      start: null,
      continues: null,
      seats: seats.map((seat) => ({ seat, player: null, account: null, bot: null })),
      tags: [],
      clock: null,
      startPaused: false,
      diceMode: 'SERVER',
      commitment: more.diceMode === 'SEEDED' ? null : sha256(SEED),
      ...more,
    };
    this.take(beginMatch(referee, setup, state, START, new CommittedDice(SEED, 0)));
  }

  at(ms, command, dice = new CommittedDice(SEED, this.match.version + 1)) {
    return this.take(decide(this.match, command, START + ms, dice));
  }

  /** A command that arrived at `ms`, and whose entry was ready only at `readyMs`. */
  queued(ms, readyMs, command) {
    const resolution = resolve(
      this.match,
      command,
      START + ms,
      new CommittedDice(SEED, this.match.version + 1),
    );
    return this.take(stamp(this.match, resolution, START + ms, START + readyMs));
  }

  act(ms, action, dice?) {
    return this.at(
      ms,
      { type: 'act', seat: this.match.awaited.seat, action, expectedVersion: this.match.version },
      dice,
    );
  }

  /** A move a second, most of them well rated so that dice are rolled, until `enough` or the end. */
  playOn(enough) {
    const random = new Random(1);
    while (this.match.awaited && !enough(this)) {
      const { referee, state, at } = this.match;
      const legal = referee.legalActions(state);
      const ratings = random.next() < 0.8 && referee.ruleset.rate(state, legal);
      const action = ratings ? legal[ratings.indexOf(Math.max(...ratings))] : pickAction(legal, random);
      this.act(at - START + 1000, action);
    }
    return this;
  }

  /** Plays until three actions have rolled dice and one more has followed, and then the awaited seat resigns. */
  playOut() {
    this.playOn(({ entries }) => entries.slice(1, -1).filter(rollIn).length >= 3);
    const { awaited, at } = this.match;
    return awaited ? this.at(at - START + 1000, { type: 'resign', seat: awaited.seat }) : this;
  }

  get game() {
    return publishGame(this.match, { id: '', seed: SEED }, STRANGER);
  }

  /** As it would come out of a file. */
  export(reader = STRANGER) {
    return JSON.parse(JSON.stringify(exportRecord(this.match, this.entries, SEED, reader)));
  }

  private take({ match, entry }) {
    this.match = match;
    this.entries.push(entry);
    return this;
  }
}

export const rollIn = ({ events }) => events.find(({ type }) => type === 'diceRolled');

/** Changes the first die that an action rolled, and gives its version. */
export function changeDie({ log }) {
  const entry = log.slice(1).find(rollIn);
  const { faces, sides } = rollIn(entry);
  faces[0] = (faces[0] % sides) + 1;
  return entry.version;
}
