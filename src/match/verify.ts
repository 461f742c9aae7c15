import { z } from 'zod';
import { TableDice } from '../kernel/dice';
import { gameEnded, isEnd, isRoll, KERNEL_EVENTS, type DiceRolled, type GameEvent } from '../kernel/events';
import { audienceSchema, withoutAudience } from '../kernel/hiding';
import { check, describeIssues, excerpt, isRecord, toIssue } from '../kernel/problems';
import type { Registry } from '../kernel/registry';
import { known, named, type Frozen } from '../kernel/schema';
import { storedResultSchema, wholeResult } from '../kernel/state';
import { beginMatch, resolve, stamp, type Command, type Step } from './commands';
import { CommittedDice } from './committed-dice';
import { canonicalJson, sha256 } from './digest';
import { MATCH_EVENTS, isMatchEvent, matchEventOf, rewoundTo, type Entry } from './entry';
import { Failure } from './failure';
import { parseAction } from './judging';
import { requireWithinLimits } from './limits';
import { fold, setupOf, type Match } from './match';
import { MOST_TARGETS } from './offers';
import { openingState } from './opening';
import { requirePlayable } from './position';
import { formatOf, type GameRecord, type RecordEntry } from './record';
import { asEarlier, type Earlier } from './rewind';
import { setupSchema, type Setup } from './setup';
import { clockStartOf, deadlineOf } from './turns';
import { openUploaded, type Note } from './uploaded-opening';

const findingSchema = named(
  'Finding',
  'Something about one version of a record.',
  z.object({ version: z.int().describe('The version.'), detail: z.string().describe('What was found.') }),
);

export const verificationSchema = named(
  'Verification',
  'The outcome of replaying a record.',
  z.object({
    valid: z.boolean().describe('Whether it is consistent with itself and with the rules.'),
    complete: z.boolean().describe('False if something could not be checked.'),
    recordHash: z
      .string()
      .nullable()
      .describe("The digest of a finished record's log. Compare it with the game's own."),
    problems: z.array(findingSchema).describe('Where it departs, starting with the first such version.'),
    unchecked: z.array(findingSchema).describe('What could not be checked, and from which version.'),
  }),
);
export type Verification = Frozen<z.infer<typeof verificationSchema>>;

export interface Replay {
  readonly verification: Verification;
  /** As far as the record could be followed. */
  readonly match: Match | null;
}

const STILL_HIDDEN: Replay = {
  verification: {
    valid: true,
    complete: false,
    recordHash: null,
    problems: [],
    unchecked: [
      { version: 0, detail: 'The game hides information and is not over, so nothing could be judged.' },
    ],
  },
  match: null,
};

/** Judges every action of a record again, and derives every die. It stops at the first departure. */
export function replayRecord(registry: Registry, record: GameRecord): Replay {
  if (record.log[0]?.concealed && record.result === null) return STILL_HIDDEN;
  const unchecked = new Map<string, number>();
  const problems: { version: number; detail: string }[] = [];
  let match: Match | null = null;
  let version = 0;
  const note: Note = (detail) => void unchecked.set(detail, unchecked.get(detail) ?? version);
  try {
    const blank = checkSetup(registry, record, note);
    const takenAsGiven = unchecked.size > 0;
    const targets = targetsIn(record);
    const past = new Map<number | null, Earlier>();
    for (const entry of record.log) {
      if (entry.concealed) {
        insist(record.result === null && match !== null, 'A finished game conceals nothing.');
        note('A choice is still secret, so the entries from here on could not be judged.');
        break;
      }
      match = replayEntry(record, match ?? blank, entry, past, note);
      if (targets.has(version)) past.set(version, asEarlier(match));
      insist(
        (entry.hash ?? match.hash) === match.hash,
        'The entry is not the one that its hash was made from.',
      );
      version++;
    }
    version = record.log.length - 1;
    const end = known(match, 'entry');
    checkEnding(record, end);
    // Play may go on from here, and an opening or entries that were not judged could have led anywhere.
    const unjudged = record.log.some(({ revision }) => revision !== end.referee.ruleset.revision);
    if (end.awaited && (takenAsGiven || unjudged))
      requirePlayable(end.referee, end.state, blank.state, 'The last position');
    if (record.result === null && unchecked.size === 0)
      unchecked.set('The game is not over, so there is no recordHash to hold the log to.', version);
  } catch (error) {
    // The record is a stranger's data, so whatever it makes the rules throw is a fault of the record.
    const cause = error instanceof Error ? error.message : 'It cannot be replayed.';
    problems.push({ version, detail: error instanceof Failure ? refusal(error) : cause });
  }
  const verification = {
    valid: problems.length === 0,
    complete: problems.length === 0 && unchecked.size === 0,
    recordHash: match?.state.result && match.version === record.log.length - 1 ? match.hash : null,
    problems,
    unchecked: [...unchecked].map(([detail, since]) => ({ version: since, detail })),
  };
  return { verification, match };
}

/** The versions that a record's offers and rewinds name. Only these are kept as it is replayed. */
function targetsIn({ log }: GameRecord): Set<number | null | undefined> {
  const named = log.flatMap(({ events }) =>
    events.filter(isMatchEvent).flatMap((event) => {
      if (event.type === 'gameRewound') return event.toVersion;
      // The events are not yet known to be well formed.
      return event.type === 'offerMade' && isRecord(event.offer) ? (event.offer.toVersion ?? []) : [];
    }),
  );
  return new Set([...new Set(named)].slice(0, MOST_TARGETS));
}

function refusal({ particulars: { needed }, message }: Failure): string {
  return needed
    ? `The rules roll ${needed.count}D${needed.sides} for ${needed.purpose} here, which the record lacks.`
    : `The rules refuse it. ${message}`;
}

function insist(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

/** Gives the match before entry 0. */
function checkSetup(registry: Registry, { format, log, ruleset: id, dice }: GameRecord, note: Note): Match {
  const parsed = check(setupSchema, setupOf(known(log[0], 'entry 0')));
  if (parsed.problems)
    throw new Error(`The set-up is malformed: ${describeIssues(parsed.problems.map(toIssue))}`);
  const setup = parsed.value;
  const referee = registry.refereeOf(id);
  const { ruleset } = referee;
  insist(setup.ruleset === id, 'The record and its set-up name different rulesets.');
  insist(
    dice.mode === setup.diceMode && dice.commitment === setup.commitment,
    'The dice are not those of the set-up.',
  );
  insist(
    (dice.commitment === null) === (dice.mode === 'SEEDED'),
    'All dice but SEEDED ones have a commitment.',
  );
  if (dice.seed !== null && dice.commitment !== null) {
    insist(sha256(dice.seed) === dice.commitment, 'The seed is not the one that was committed to.');
  }
  insist(
    format === formatOf(log) &&
      log.every((entry, version) => version === 0 || !entry.opening || rewoundTo(entry) !== null),
    'Entry 0 of a record of format 2 has an opening, and no other entry has but a rewind.',
  );
  const blank = openUploaded(referee, setup, log[0]?.opening, note);
  const seats = setup.seats.map(({ seat }) => seat);
  insist(
    canonicalJson(seats) === canonicalJson(ruleset.seats(blank.state)),
    "The seats are not the scenario's.",
  );
  return blank;
}

type Past = ReadonlyMap<number | null, Earlier>;

function replayEntry(record: GameRecord, before: Match, entry: RecordEntry, past: Past, note: Note): Match {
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

const eventSchemas = new WeakMap<object, ReadonlyMap<string, z.ZodType>>();

function checkEvents({ referee: { ruleset } }: Match, events: readonly GameEvent[]): void {
  const storedEnd = { type: gameEnded.type, fields: { result: storedResultSchema } };
  const rules = [...KERNEL_EVENTS, storedEnd, ...MATCH_EVENTS, ...ruleset.events];
  const schemas =
    eventSchemas.get(ruleset) ??
    new Map(
      rules.map(({ type, fields }) => [
        type,
        z.strictObject({ type: z.string(), audience: audienceSchema.optional(), ...fields }),
      ]),
    );
  eventSchemas.set(ruleset, schemas);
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

function checkEnding(record: GameRecord, { state, hash }: Match): void {
  insist(
    canonicalJson(record.result && wholeResult(record.result)) === canonicalJson(state.result),
    'The result is not the one that the log comes to.',
  );
  insist(record.recordHash === (state.result ? hash : null), 'The recordHash is not that of the log.');
}
