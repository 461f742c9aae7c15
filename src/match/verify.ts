import { z } from 'zod';
import { check, describeIssues, isRecord, toIssue } from '../kernel/problems';
import type { Registry } from '../kernel/registry';
import { known, named, type Frozen } from '../kernel/schema';
import { wholeResult } from '../kernel/state';
import { canonicalJson, sha256 } from './digest';
import { isMatchEvent, rewoundTo } from './entry';
import { Failure } from './failure';
import { setupOf, type Match } from './match';
import { MOST_TARGETS } from './offers';
import { requirePlayable } from './position';
import { formatOf, type GameRecord } from './record';
import { insist, replayEntry } from './replay-entry';
import { asEarlier, type Earlier } from './rewind';
import { setupSchema } from './setup';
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

function checkEnding(record: GameRecord, { state, hash }: Match): void {
  insist(
    canonicalJson(record.result && wholeResult(record.result)) === canonicalJson(state.result),
    'The result is not the one that the log comes to.',
  );
  insist(record.recordHash === (state.result ? hash : null), 'The recordHash is not that of the log.');
}
