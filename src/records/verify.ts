import { z } from 'zod';
import { TableDice } from '../kernel/dice';
import { isEnd, isRoll, KERNEL_EVENTS, type DiceRolled, type GameEvent } from '../kernel/events';
import { check, describeIssues, excerpt, toIssue } from '../kernel/problems';
import { checkScenario } from '../kernel/scenario';
import { known, named, type Frozen } from '../kernel/schema';
import type { State } from '../kernel/state';
import { REFEREES } from '../rulesets/registry';
import { beginMatch, decide, type Command, type Step } from './commands';
import { CommittedDice } from './committed-dice';
import { canonicalJson, sha256 } from './digest';
import { MATCH_EVENTS, matchEventOf, type Entry } from './entry';
import { Failure } from './failure';
import { parseAction } from './judging';
import { blankMatch, fold, setupOf, type Match } from './match';
import { brokenInvariant, tryOut } from './position';
import type { GameRecord, RecordEntry } from './record';
import { setupSchema, type Setup } from './setup';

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

/** Judges every action of a record again, and derives every die. It stops at the first departure. */
export function replayRecord(record: GameRecord): Replay {
  const unchecked = new Map<string, number>();
  const problems: { version: number; detail: string }[] = [];
  let match: Match | null = null;
  let version = 0;
  try {
    const setup = checkSetup(record);
    for (const entry of record.log) {
      const note = (detail: string): unknown => unchecked.set(detail, unchecked.get(detail) ?? version);
      if (entry.concealed) {
        insist(record.result === null && match !== null, 'A finished game conceals nothing.');
        note('A choice is still secret, so the entries from here on could not be judged.');
        break;
      }
      match = replayEntry(record, setup, match, entry, note);
      insist(
        (entry.hash ?? match.hash) === match.hash,
        'The entry is not the one that its hash was made from.',
      );
      version++;
    }
    version = record.log.length - 1;
    checkEnding(record, known(match, 'entry'));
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

function refusal({ particulars: { needed }, message }: Failure): string {
  return needed
    ? `The rules roll ${needed.count}D${needed.sides} for ${needed.purpose} here, which the record lacks.`
    : `The rules refuse it. ${message}`;
}

function insist(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

function checkSetup({ log, ruleset: id, dice }: GameRecord): Setup {
  const parsed = check(setupSchema, setupOf(known(log[0], 'entry 0')));
  if (parsed.problems)
    throw new Error(`The set-up is malformed: ${describeIssues(parsed.problems.map(toIssue))}`);
  const setup = parsed.value;
  const { ruleset } = known(REFEREES.get(id), `ruleset "${excerpt(id)}"`);
  insist(setup.ruleset === id, 'The record and its set-up name different rulesets.');
  const { problems } = checkScenario(ruleset, setup.scenario);
  insist(!problems, `The scenario is invalid: ${describeIssues(problems?.map(toIssue) ?? [])}`);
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
  const { state } = blankMatch(setup);
  const seats = setup.seats.map(({ seat }) => seat);
  insist(canonicalJson(seats) === canonicalJson(ruleset.seats(state)), "The seats are not the scenario's.");
  if (setup.start) checkStart(setup, state, JSON.stringify(setup.start.state).length);
  return setup;
}

function checkStart(setup: Setup, state: State, characters: number): void {
  const { referee, state: opening } = blankMatch({ ...setup, start: null });
  const { ruleset } = referee;
  try {
    const broken = brokenInvariant(ruleset, state, opening);
    insist(broken === null, `It does not hold that ${broken ?? ''}.`);
    insist(!ruleset.hasSecret?.(state), 'It holds a secret.');
    insist(
      characters <= 2 * JSON.stringify(ruleset.view(state, null)).length,
      'It holds much that is no part of it.',
    );
    tryOut(referee, state);
  } catch (cause) {
    const detail = cause instanceof Error ? cause.message : '';
    throw new Error(`The starting position is not one of this scenario. ${detail}`, { cause });
  }
}

function replayEntry(
  record: GameRecord,
  setup: Setup,
  match: Match | null,
  entry: RecordEntry,
  note: (detail: string) => unknown,
): Match {
  const before = match ?? blankMatch(setup);
  const { ruleset } = before.referee;
  const at = Date.parse(entry.at);
  insist(entry.version === before.version + 1, `The entry here calls itself version ${entry.version}.`);
  insist(
    at >= before.at && /^\d{4}-/.test(entry.at) && new Date(at).toISOString() === entry.at,
    'Its time is malformed, or before that of the entry before.',
  );
  checkEvents(before, entry.events);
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
    return fold(before, [entry]);
  }
  const dice = new TableDice(rolls);
  const replayed = match ? decide(match, commandOf(match, entry), at, dice) : beginMatch(setup, at, dice);
  checkSame(entry, replayed);
  return replayed.match;
}

const eventSchemas = new WeakMap<object, ReadonlyMap<string, z.ZodType>>();

function checkEvents({ referee: { ruleset } }: Match, events: readonly GameEvent[]): void {
  const rules = [...KERNEL_EVENTS, ...MATCH_EVENTS, ...ruleset.events];
  const schemas =
    eventSchemas.get(ruleset) ??
    new Map(rules.map(({ type, fields }) => [type, z.strictObject({ type: z.string(), ...fields })]));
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
    diceMode === 'TABLE' && entry.by !== 'CLOCK' && !seats.some(({ seat, bot }) => seat === entry.seat && bot)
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

function commandOf({ referee }: Match, entry: Entry): Command {
  const event = matchEventOf(entry);
  switch (event?.type) {
    case 'timedOut':
      return { type: 'timeOut' };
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
    case 'gameAdjudicated': {
      const { outcome, winner } = known(entry.events.find(isEnd), 'result to the adjudication').result;
      return { type: 'adjudicate', note: event.note, outcome, winner };
    }
    default:
      return {
        type: 'act',
        seat: known(entry.seat, 'seat for the action'),
        action: parseAction(referee, entry.action),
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
    canonicalJson(record.result) === canonicalJson(state.result),
    'The result is not the one that the log comes to.',
  );
  insist(record.recordHash === (state.result ? hash : null), 'The recordHash is not that of the log.');
}
