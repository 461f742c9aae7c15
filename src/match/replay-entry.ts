import { z } from 'zod';
import { TableDice } from '../kernel/dice';
import { gameEnded, isEnd, isRoll, KERNEL_EVENTS, type DiceRolled, type GameEvent } from '../kernel/events';
import { audienceSchema, withoutAudience } from '../kernel/hiding';
import { onceEach } from '../kernel/once-each';
import { check, describeIssues, excerpt, toIssue } from '../kernel/problems';
import type { Ruleset } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import { storedResultSchema, wholeResult } from '../kernel/state';
import { beginMatch, resolve, stamp, type Command, type Step } from './commands';
import { CommittedDice } from './committed-dice';
import { canonicalJson } from './digest';
import { MATCH_EVENTS, matchEventOf, rewoundTo, type Entry } from './entry';
import { parseAction } from './judging';
import { requireWithinLimits } from './limits';
import { fold, type Match } from './match';
import { openingState } from './opening';
import type { GameRecord, RecordEntry } from './record';
import type { Earlier } from './rewind';
import type { Setup } from './setup';
import { clockStartOf, deadlineOf } from './turns';
import type { Note } from './uploaded-opening';

export function insist(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

type Past = ReadonlyMap<number | null, Earlier>;

/** Judges one entry of a record again, and gives the match after it. It throws where the entry departs. */
export function replayEntry(
  record: GameRecord,
  before: Match,
  entry: RecordEntry,
  past: Past,
  note: Note,
): Match {
  const { setup, state } = before;
  const { ruleset } = before.referee;
  const at = Date.parse(entry.at);
  insist(entry.version === before.version + 1, `The entry here calls itself version ${entry.version}.`);
  insist(
    at >= before.at && /^\d{4}-/.test(entry.at) && new Date(at).toISOString() === entry.at,
    'Its time is malformed, or before that of the entry before.',
  );
  const arrivedAt = entry.chargedMs === undefined ? at : clockStartOf(before, entry.seat) + entry.chargedMs;
  insist(
    entry.chargedMs === undefined || (arrivedAt < at && deadlineOf(before) !== null),
    'It charges time for which no clock ran.',
  );
  checkEvents(before, entry.events);
  checkRestored(before, entry, past);
  const rolls = entry.events.filter(isRoll);
  if (rolls.length > 0) {
    if (isRolledAtTheTable(setup, entry))
      note('The players rolled their own dice, which are taken on trust.');
    else if (record.dice.seed === null) note('The seed is not revealed, so the dice could not be derived.');
    else checkDice(rolls, new CommittedDice(record.dice.seed, entry.version));
  }
  if (entry.revision !== ruleset.revision) {
    note(
      `Revision ${entry.revision} of the rules judged these actions, and only revision ${ruleset.revision} is at hand to judge them again.`,
    );
    const after = fold(before, [entry]);
    requireWithinLimits(ruleset, { ...after.state, setup: null, result: null });
    return after;
  }
  const dice = new TableDice(rolls);
  if (entry.version === 0) {
    checkSame(entry, beginMatch(before.referee, setup, state, at, dice));
    // Its hash is over the opening as it was stored, in whatever format.
    return fold(before, [entry]);
  }
  const replayed = stamp(
    before,
    resolve(before, commandOf(before, entry, past), arrivedAt, dice),
    arrivedAt,
    at,
  );
  checkSame(entry, replayed);
  return entry.opening ? fold(before, [entry]) : replayed.match;
}

/** Whichever revision made it, a rewind restores just what the log had come to. */
function checkRestored({ referee, setup }: Match, entry: Entry, past: Past): void {
  const version = rewoundTo(entry);
  if (version === null) return;
  const earlier = past.get(version);
  insist(earlier !== undefined, `It goes back to version ${version}, which is not an earlier one.`);
  const restored = entry.opening && openingState(referee.ruleset, setup, entry.opening);
  insist(
    restored !== undefined && canonicalJson(restored) === canonicalJson(earlier.state),
    `The state that it restores is not that of version ${version}.`,
  );
}

const eventSchemasOf = onceEach((ruleset: Ruleset): ReadonlyMap<string, z.ZodType> => {
  const storedEnd = { type: gameEnded.type, fields: { result: storedResultSchema } };
  return new Map(
    [...KERNEL_EVENTS, storedEnd, ...MATCH_EVENTS, ...ruleset.events].map(({ type, fields }) => [
      type,
      z.strictObject({ type: z.string(), audience: audienceSchema.optional(), ...fields }),
    ]),
  );
});

function checkEvents({ referee: { ruleset } }: Match, events: readonly GameEvent[]): void {
  const schemas = eventSchemasOf(ruleset);
  for (const event of events) {
    const { problems } = check(known(schemas.get(event.type), `event "${excerpt(event.type)}"`), event);
    insist(
      !problems,
      `Its ${event.type} event is malformed: ${describeIssues(problems?.map(toIssue) ?? [])}`,
    );
  }
}

function isRolledAtTheTable({ diceMode, seats }: Setup, entry: Entry): boolean {
  return (
    diceMode === 'TABLE' &&
    entry.by !== 'CLOCK' &&
    matchEventOf(entry)?.type !== 'seatResigned' &&
    !seats.some(({ seat, bot }) => seat === entry.seat && bot)
  );
}

function checkDice(rolls: readonly DiceRolled[], dice: CommittedDice): void {
  for (const { purpose, sides, faces } of rolls) {
    insist(sides >= 2 && sides <= 1000, `There is no die with ${sides} sides.`);
    const derived = dice.roll(purpose, faces.length, sides).join(', ');
    const shown = faces.join(', ');
    insist(
      shown === derived,
      `The ${excerpt(purpose)} roll shows ${excerpt(shown)}, but the seed gives ${excerpt(derived)}.`,
    );
  }
}

function commandOf({ referee, version }: Match, entry: Entry, past: Past): Command {
  const event = matchEventOf(entry);
  switch (event?.type) {
    case 'timedOut':
    case 'seatAbsent':
      return { type: 'timeOut' };
    case 'timeGivenBack':
      return { type: 'giveTimeBack', ms: event.outageMs };
    case 'seatCheckedIn':
      return { type: 'ready', seat: event.seat };
    case 'seatResigned':
      return { type: 'resign', seat: event.seat };
    case 'gamePaused':
      return { type: 'pause' };
    case 'gameResumed':
      return { type: 'resume' };
    case 'timeAdded':
      insist(event.addedMs > 0, 'Time can only be added.');
      return { type: 'addTime', seat: event.seat, ms: event.addedMs };
    case 'seatTokenReplaced':
      return { type: 'replaceSeatToken', seat: event.seat };
    case 'offerMade': {
      const { kind, toVersion } = event.offer;
      return {
        type: 'makeOffer',
        seat: event.seat,
        kind,
        toVersion: toVersion ?? undefined,
        earlier: past.get(toVersion),
      };
    }
    case 'offerAccepted':
      return { type: 'acceptOffer', seat: event.seat, earlier: past.get(event.offer.toVersion) };
    case 'offerDeclined':
      return { type: 'declineOffer', seat: event.seat };
    case 'gameRewound':
      return {
        type: 'rewind',
        toVersion: event.toVersion,
        note: event.note,
        earlier: past.get(event.toVersion),
      };
    case 'gameAdjudicated': {
      const { result } = known(entry.events.find(isEnd), 'result to the adjudication');
      return {
        type: 'adjudicate',
        note: event.note,
        outcome: result.outcome,
        winners: wholeResult(result).winners,
        scores: result.scores,
      };
    }
    default:
      return {
        type: 'act',
        seat: known(entry.seat, 'seat for the action'),
        action: parseAction(referee, entry.action && withoutAudience(entry.action)),
        expectedVersion: version,
      };
  }
}

function checkSame(recorded: Entry, { entry: replayed }: Step): void {
  const show = (value: unknown): string =>
    value === undefined ? 'nothing' : canonicalJson(value).slice(0, 300);
  for (let index = 0; index < Math.max(recorded.events.length, replayed.events.length); index++) {
    const [found, due] = [recorded.events[index], replayed.events[index]];
    if (canonicalJson(found) !== canonicalJson(due)) {
      throw new Error(`The record has ${show(found)} where the rules give ${show(due)}.`);
    }
  }
  const author = ({ by, seat, action }: Entry): object => ({ by, seat, action });
  insist(
    canonicalJson(author(recorded)) === canonicalJson(author(replayed)),
    `The record has ${show(author(recorded))} where the rules give ${show(author(replayed))}.`,
  );
}
