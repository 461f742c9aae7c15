import type { Registry } from '../kernel/registry';
import type { Entry } from '../match/entry';
import { snapshotFormatOf, type Snapshot } from '../match/match';
import type { Registration } from '../match/publish';
import type { Database } from './database';
import { batched, isoText, jsonRows, quotedKey } from './sql';

const FIELDS = `'version', l.version, 'at', ${isoText('l.at')}, 'by', l.author, 'seat', l.seat,
  'action', l.action, 'events', l.events, 'revision', l.revision`;
const ENTRY = `CASE WHEN l.opening IS NOT NULL AND l.charged_ms IS NOT NULL
    THEN json_build_object(${FIELDS}, 'chargedMs', l.charged_ms, 'opening', l.opening)
  WHEN l.opening IS NOT NULL THEN json_build_object(${FIELDS}, 'opening', l.opening)
  WHEN l.charged_ms IS NOT NULL THEN json_build_object(${FIELDS}, 'chargedMs', l.charged_ms)
  ELSE json_build_object(${FIELDS}) END`;

function entriesBetween(game: string, after: string, last: string): string {
  return `(SELECT coalesce(json_agg(${ENTRY} ORDER BY l.version), '[]') FROM game_log l
    WHERE l.game_id = ${game} AND l.version > ${after} AND l.version <= ${last})`;
}

const OPEN = `
  SELECT w.n, json_build_object('id', g.id, 'owner', g.owner, 'origin', g.origin, 'private', g.private, 'seed', g.seed,
      'challengeId', g.challenge_id, 'tournamentId', g.tournament_id,
      'judges', (SELECT judges FROM tournaments WHERE id = g.tournament_id), 'rated', g.rated, 'agreed', g.agreed) AS registration,
    (SELECT coalesce(json_agg(ARRAY[hash, seat]), '[]') FROM game_tokens WHERE game_id = g.id) AS tokens,
    (SELECT ${ENTRY} FROM game_log l WHERE game_id = g.id AND version = 0) AS first,
    s.snapshot, ${entriesBetween('g.id', 'coalesce(s.version, 0)', 'coalesce(w.version, g.version)')} AS entries,
    coalesce(g.unreadable_version = g.version, false) AS "wasUnreadable"
  FROM ${jsonRows('w', 'n int, id uuid, version int')}
  CROSS JOIN LATERAL (SELECT * FROM games WHERE id = w.id LIMIT 1) g
  LEFT JOIN LATERAL (
    SELECT version, snapshot FROM game_snapshots
    WHERE game_id = g.id AND format = ($2::jsonb ->> g.ruleset)::int AND version <= coalesce(w.version, g.version)
    ORDER BY version DESC LIMIT 1
  ) s ON true`;

const PAGE = `
  SELECT w.n, ${entriesBetween('w.id', 'w.after', 'w.after + w.count')} AS entries
  FROM ${jsonRows('w', 'n int, id uuid, after int, count int')}`;

const PAGE_AS_TEXT = `SELECT n, entries::text FROM (${PAGE}) page`;

const HAS_TOKEN = `
  SELECT w.n FROM ${jsonRows('w', 'n int, id uuid, hash text')}
  CROSS JOIN LATERAL (SELECT FROM game_tokens WHERE game_id = w.id AND hash = w.hash LIMIT 1) t`;

/** All that is needed to open a game at one version. */
export interface StoredGame {
  readonly registration: Registration;
  /** By hash: each token's seat, or null for the owner's. */
  readonly tokens: ReadonlyMap<string, string | null>;
  readonly first: Entry;
  readonly snapshot: Snapshot | null;
  /** Whether an instance has failed to open it since its last entry. */
  readonly wasUnreadable: boolean;
  /** Those after the snapshot or, without one, after the first. */
  readonly entries: readonly Entry[];
}

type StoredRow = Omit<StoredGame, 'tokens'> & { readonly tokens: [string, string | null][] };

/** Reads logs. Whatever is asked for together takes one statement, however many games it is about. */
export class LogReader {
  /** At the latest version, unless one is given. */
  readonly open: (wanted: { id: string; version?: number }) => Promise<StoredGame | null>;
  readonly page: (wanted: { id: string; after: number; count: number }) => Promise<readonly Entry[]>;
  readonly hasToken: (wanted: { id: string; hash: string }) => Promise<boolean>;

  constructor(
    private readonly database: Database,
    { rulesets }: Registry,
  ) {
    const formats = JSON.stringify(
      Object.fromEntries(rulesets.map((each) => [each.id, snapshotFormatOf(each)])),
    );
    this.open = batched(async (wanted) => {
      const rows = await this.eachOf<StoredRow>(OPEN, wanted, formats);
      return rows.map((row) => row && { ...row, tokens: new Map(row.tokens) });
    });
    this.page = batched(async (wanted) => {
      const pages = await this.eachOf<{ entries: Entry[] }>(PAGE, wanted);
      return pages.map((page) => page?.entries ?? []);
    });
    this.hasToken = batched(async (wanted) => (await this.eachOf(HAS_TOKEN, wanted)).map(Boolean));
  }

  /** As `page`, but left as JSON, for a worker thread to parse. */
  async texts(wanted: readonly { id: string; after: number; count: number }[]): Promise<string[]> {
    const pages = await this.eachOf<{ entries: string }>(PAGE_AS_TEXT, wanted);
    return pages.map((page) => page?.entries ?? '[]');
  }

  async entryWithKey(id: string, key: string): Promise<{ entry: Entry; fingerprint: string } | undefined> {
    const sql = `SELECT ${ENTRY} AS entry, fingerprint FROM game_log l
      WHERE game_id = $1 AND idempotency_key IN ($2, ${quotedKey('$2')}) ORDER BY version DESC`;
    return (await this.database.rows<{ entry: Entry; fingerprint: string }>(sql, [id, key]))[0];
  }

  /** The latest version of each game that has gone past the one seen. */
  movedOn(games: readonly { id: string; seen: number }[]): Promise<{ id: string; version: number }[]> {
    const sql = `SELECT g.id, g.version FROM ${jsonRows('w', 'id uuid, seen int')}
      JOIN games g ON g.id = w.id AND g.version > w.seen`;
    return this.database.rows(sql, [JSON.stringify(games)]);
  }

  private async eachOf<Row>(
    sql: string,
    wanted: readonly object[],
    ...further: string[]
  ): Promise<(Row | null)[]> {
    const numbered = JSON.stringify(wanted.map((each, n) => ({ n, ...each })));
    const rows = await this.database.preparedRows<Row & { n: number }>(sql, [numbered, ...further]);
    const byNumber = new Map(rows.map((row) => [row.n, row]));
    return wanted.map((_, n) => byNumber.get(n) ?? null);
  }
}
