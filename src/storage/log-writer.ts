import type { EntityManager } from 'typeorm';
import type { Entry } from '../match/entry';
import type { Snapshot } from '../match/match';
import type { Registration } from '../match/publish';
import type { Database } from './database';
import type { TokenRow } from './entities';
import { isDataError } from './errors';
import type { GameJobKind } from './jobs';
import { storingNotices, type Notice } from './notices';
import { jsonRows, quotedKey } from './sql';

/** An entry with all that is derived from it, which commits with it or not at all. Undefined is stored as null. */
export interface Append extends Entry {
  readonly gameId: string;
  readonly key?: string;
  readonly fingerprint?: string;
  readonly outcome?: string;
  readonly winners?: readonly string[];
  readonly outSeats?: readonly string[];
  readonly finishedAt?: string;
  readonly awaitedAccount?: string;
  /** The other awaited accounts, where seats decide at once. */
  readonly alsoAwaited?: readonly string[];
  /** Those that have yet to check in. */
  readonly absentAccounts?: readonly string[];
  readonly job?: GameJobKind;
  readonly dueAt?: string;
  readonly botDeadline?: string;
  /** Whether it gives a rated game a result. */
  readonly toRate?: true;
  readonly snapshot?: Snapshot;
  readonly notices?: readonly Notice[];
}

/** What lists filter on that never changes. `players` and their keys run beside `seats`, with '' for a seat that has none. */
export interface NewGame extends Registration {
  readonly ruleset: string;
  readonly tags: readonly string[];
  readonly seats: readonly string[];
  readonly players: readonly string[];
  readonly playerKeys: readonly string[];
  readonly accounts: readonly string[];
}

const BATCH = jsonRows(
  'b',
  `"gameId" uuid, version int, at timestamptz, "by" text, seat text, action json, events json, revision int, key text,
   fingerprint text, outcome text, winners text[], "awaitedAccount" text, job text, "dueAt" timestamptz, snapshot json,
   "botDeadline" timestamptz, notices jsonb, "toRate" boolean, opening json, "chargedMs" bigint, "absentAccounts" text[],
   "outSeats" text[], "finishedAt" timestamptz, "alsoAwaited" text[]`,
);

const INSERT_ENTRIES = `
  INSERT INTO game_log (game_id, version, at, author, seat, action, events, revision, charged_ms, opening, idempotency_key, fingerprint)
  SELECT "gameId", version, at, "by", seat, action, events, revision, "chargedMs", opening, key, fingerprint`;

const APPEND = `
  WITH batch AS MATERIALIZED (SELECT * FROM ${BATCH}),
  appended AS (
    ${INSERT_ENTRIES} FROM batch b WHERE key IS NULL
      OR (SELECT version FROM game_log WHERE game_id = b."gameId" AND idempotency_key = ${quotedKey('b.key')}) IS NULL
    ON CONFLICT DO NOTHING RETURNING game_id
  ),
  won AS (SELECT * FROM batch WHERE "gameId" IN (SELECT game_id FROM appended)),
  summarised AS (
    UPDATE games g SET version = w.version, outcome = w.outcome, winners = w.winners, awaited_account = w."awaitedAccount",
      absent_accounts = w."absentAccounts", job = w.job, due_at = w."dueAt", bot_deadline = w."botDeadline",
      out_seats = w."outSeats", finished_at = w."finishedAt", also_awaited = w."alsoAwaited", updated_at = clock_timestamp()
    FROM won w WHERE g.id = w."gameId" AND g.id = ANY($2::uuid[])
  )`;

const WITH_SNAPSHOTS = `,
  snapshots AS (
    INSERT INTO game_snapshots (game_id, version, format, snapshot)
    SELECT "gameId", version, (snapshot ->> 'format')::int, snapshot FROM won WHERE snapshot IS NOT NULL
    ON CONFLICT DO NOTHING
  )`;

const WITH_RATING_JOBS = `,
  rated AS (
    INSERT INTO rating_jobs (game_id, finished_at) SELECT "gameId", "finishedAt" FROM won WHERE "toRate"
  )`;

const WITH_NOTICES = `, ${storingNotices('SELECT notices FROM won')}`;

const INSERT_GAMES = `
  WITH tokens AS (
    INSERT INTO game_tokens (game_id, hash, seat)
    SELECT * FROM json_to_recordset($2::text::json) AS t("gameId" uuid, hash text, seat text)
  )
  INSERT INTO games (id, owner, origin, private, seed, ruleset, tags, seats, players, player_keys, accounts,
    challenge_id, tournament_id, rated, agreed)
  SELECT * FROM ${jsonRows(
    'g',
    `id uuid, owner text, origin text, private boolean, seed text, ruleset text, tags text[], seats text[],
     players text[], "playerKeys" text[], accounts text[], "challengeId" uuid, "tournamentId" uuid, rated boolean,
     agreed text[]`,
  )}`;

const LARGEST_BATCH = 256;
/** Fewer entries are better off waiting for the statement that is under way than paying for one of their own. */
const WORTH_A_SECOND_STATEMENT = 8;

interface Queued {
  readonly append: Append;
  readonly settle: (won: boolean) => void;
  readonly fail: (error: unknown) => void;
}

/** Appends to logs by group commit: the entries that come while one statement runs share the next, and its fsync. */
export class LogWriter {
  private readonly queue: Queued[] = [];
  private readonly mostUnderWay: number;
  private underWay = 0;
  private scheduled = false;

  constructor(
    private readonly database: Database,
    private readonly onBatch: (size: number) => void,
  ) {
    // With two, the next batch is judged while the last is on its way to the disk.
    this.mostUnderWay = database.shared ? 2 : 1;
  }

  /** True once it is committed, false if its version or its key was taken. At most one for each game at a time. */
  append(append: Append): Promise<boolean> {
    return new Promise((settle, fail) => {
      this.queue.push({ append, settle, fail });
      this.schedule();
    });
  }

  /** The ids of the games whose entries got in. Sorted by id, two instances' batches cannot deadlock. */
  async appendNow(appends: readonly Append[], manager?: EntityManager): Promise<Set<string>> {
    const sorted = appends.toSorted((a, b) => (a.gameId < b.gameId ? -1 : 1));
    const snapshots = sorted.some(({ snapshot }) => snapshot) ? WITH_SNAPSHOTS : '';
    const notices = sorted.some((append) => append.notices) ? WITH_NOTICES : '';
    const ratings = sorted.some(({ toRate }) => toRate) ? WITH_RATING_JOBS : '';
    const sql = `${APPEND}${snapshots}${notices}${ratings} SELECT game_id AS id FROM appended`;
    const parameters = [JSON.stringify(sorted), sorted.map(({ gameId }) => gameId)];
    const rows = await this.database.preparedRows<{ id: string }>(sql, parameters, manager);
    return new Set(rows.map(({ id }) => id));
  }

  async insertGames(
    games: readonly NewGame[],
    tokens: readonly TokenRow[],
    manager: EntityManager,
  ): Promise<void> {
    await this.database.preparedRows(INSERT_GAMES, [JSON.stringify(games), JSON.stringify(tokens)], manager);
  }

  /** Entries of an import that come before its last: a JSON list of them, each with its `gameId`. */
  async insertHistory(rows: string, manager: EntityManager): Promise<void> {
    await this.database.rows(`${INSERT_ENTRIES} FROM ${BATCH}`, [rows], manager);
  }

  async saveSnapshot(gameId: string, snapshot: Snapshot): Promise<void> {
    await this.database.rows(
      `WITH outdated AS (DELETE FROM game_snapshots WHERE game_id = $1 AND format < $3)
       INSERT INTO game_snapshots (game_id, version, format, snapshot) VALUES ($1, $2, $3, $4::text::json)
       ON CONFLICT DO NOTHING`,
      [gameId, snapshot.progress.version, snapshot.format, JSON.stringify(snapshot)],
    );
  }

  async noteUnreadable(gameId: string): Promise<void> {
    const sql = 'WITH noted AS (UPDATE games SET unreadable_version = version WHERE id = $1) SELECT';
    await this.database.rows(sql, [gameId]);
  }

  /** After the requests that are ready now have been judged, so that they make one batch. */
  private schedule(): void {
    const fewest = this.underWay === 0 ? 1 : WORTH_A_SECOND_STATEMENT;
    if (this.scheduled || this.underWay === this.mostUnderWay || this.queue.length < fewest) return;
    this.scheduled = true;
    // A server can work while we do, so its batch leaves at once. The embedded database would keep the event loop waiting.
    const defer: (run: () => void) => unknown = this.database.shared
      ? (run) => process.nextTick(run)
      : setImmediate;
    defer(() => {
      this.scheduled = false;
      this.underWay++;
      void this.flush(this.queue.splice(0, LARGEST_BATCH)).finally(() => {
        this.underWay--;
        this.schedule();
      });
      this.schedule();
    });
  }

  private async flush(batch: readonly Queued[]): Promise<void> {
    try {
      const won = await this.appendNow(batch.map(({ append }) => append));
      this.onBatch(batch.length);
      for (const { append, settle } of batch) settle(won.has(append.gameId));
    } catch (error) {
      // One bad row must not take the other games' moves with it.
      if (isDataError(error) && batch.length > 1) for (const one of batch) await this.flush([one]);
      else
        for (const { fail } of [...batch, ...(isDataError(error) ? [] : this.queue.splice(0))]) fail(error);
    }
  }
}
