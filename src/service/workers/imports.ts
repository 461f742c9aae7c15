import type { Registry } from '../../kernel/registry';
import { known } from '../../kernel/schema';
import { rewoundTo, type Entry } from '../../match/entry';
import { Failure, failureOf, parseOrFail } from '../../match/failure';
import { fixedPartOf, snapshotOf, type FixedPart, type Snapshot } from '../../match/match';
import { recordSchema } from '../../match/record';
import { replayRecord } from '../../match/verify';
import { readDocument } from '../json/documents';

/** What the event loop needs of a valid record, which is little of a long one. */
export interface Import {
  readonly fixed: FixedPart;
  readonly seed: string | null;
  /** As far as the record could be followed. */
  readonly end: Snapshot;
  readonly last: Entry;
  /** For a finished game, the entries before the last, as `insertHistory` takes them. */
  readonly history: readonly string[];
}

const HISTORY_PAGE = 1000;

/** `gameId` is what a finished game is to be stored under. */
export function readImport(
  registry: Registry,
  { document, gameId }: { document: unknown; gameId: string },
): Import {
  const record = parseOrFail(recordSchema, readDocument(document));
  // Postgres stores neither a NUL nor half a surrogate pair, which are all that JSON.stringify writes in this way.
  if (/\\u(0000|d[89a-f])/.test(JSON.stringify(record).replaceAll('\\\\', '/'))) {
    throw new Failure('BAD_REQUEST', 'The record holds characters that cannot be stored.');
  }
  const { verification, match } = replayRecord(registry, record);
  // A secret that was taken back stops the replay far short of where the game now stands.
  const isCutShort = !match || record.log.slice(match.version + 1).some((entry) => rewoundTo(entry) !== null);
  if (isCutShort && verification.valid)
    throw new Failure(
      'SECRET_PENDING',
      'The record lacks what its game still hides. Export it again once it is over.',
    );
  const { revision = Infinity } = match?.referee.ruleset ?? {};
  if (record.log.some((entry) => entry.revision > revision)) {
    throw new Failure(
      'BAD_REQUEST',
      `The record needs a later revision of the rules than this server's, ${revision}.`,
    );
  }
  if (!match || !verification.valid) {
    const problems = verification.problems.map(({ version, detail }) => ({
      path: ['log', version],
      message: detail,
    }));
    throw failureOf('BAD_REQUEST', problems);
  }
  const entries = record.log.map(({ concealed, hash, ...entry }) => entry);
  const last = known(entries.pop(), 'entry');
  const history: string[] = [];
  for (let first = 0; !match.awaited && first < entries.length; first += HISTORY_PAGE)
    history.push(
      JSON.stringify(entries.slice(first, first + HISTORY_PAGE).map((entry) => ({ ...entry, gameId }))),
    );
  return { fixed: fixedPartOf(match), seed: record.dice.seed, end: snapshotOf(match), last, history };
}
