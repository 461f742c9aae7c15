import type { Database } from './database';

// To claim a job, an instance moves its due time a few seconds ahead: that is its lease. If the instance dies, the job
// falls due again. Finishing it writes the next due time over the lease.

/** A timeout, and a bot's turn by what it costs. Each kind is claimed apart, so a cheap job never waits for dear ones. */
const GAME_JOB_KINDS = ['FLAG', 'QUICK_BOT', 'BOT', 'HEAVY_BOT'] as const;
export type GameJobKind = (typeof GAME_JOB_KINDS)[number];
export type JobKind = GameJobKind | 'WEBHOOK' | 'CHALLENGE' | 'RATING' | 'TOURNAMENT';

export interface GameJob {
  readonly id: string;
  readonly version: number;
  /** Whose turn it uses: the owner, or else the first seated account. Games with neither share ''. */
  readonly client: string;
}

export interface Lease {
  readonly now: number;
  readonly forMs: number;
  readonly count: number;
}

/** In every claim, $1 is now, $2 the end of the lease, and $3 how many to claim. */
export function leaseParameters({ now, forMs, count }: Lease): unknown[] {
  return [new Date(now), new Date(now + forMs), count];
}

const earliest = (rows: string, kind: JobKind, column = 'due_at'): string =>
  `(SELECT extract(epoch FROM min(${column}))::float8 * 1000 FROM ${rows}) AS "${kind}"`;

const NEXT_DUE = `SELECT ${earliest('webhook_deliveries', 'WEBHOOK')},
  ${earliest("challenges WHERE status = 'OPEN'", 'CHALLENGE', 'expires_at')},
  ${earliest('rating_jobs', 'RATING', 'finished_at')},
  ${earliest('tournament_jobs', 'TOURNAMENT')},
  ${GAME_JOB_KINDS.map((kind) => earliest(`games WHERE job = '${kind}' AND ruleset = ANY($1)`, kind)).join()}`;

/** When each kind of job next falls due, in ms. */
export async function nextDue(
  database: Database,
  rulesets: readonly string[],
): Promise<Partial<Record<JobKind, number | null>>> {
  const [row = {}] = await database.preparedRows<Record<JobKind, number | null>>(NEXT_DUE, [rulesets]);
  return row;
}

/** A job that has waited this long counts as having that deadline, so that bots on short clocks starve nobody. */
const PATIENCE = "interval '5 seconds'";

const CLAIM_GAMES = `
  WITH waiting AS (
    SELECT id, due_at, coalesce(owner, accounts[1], '') AS client,
      CASE WHEN due_at + ${PATIENCE} > $1 THEN bot_deadline ELSE least(bot_deadline, due_at + ${PATIENCE}) END AS deadline
    FROM games WHERE job = $4 AND due_at <= $1 AND ruleset = ANY($6)
  ), queued AS (
    SELECT *, row_number() OVER (PARTITION BY client ORDER BY deadline, due_at) AS turn FROM waiting
  ), chosen AS MATERIALIZED (
    SELECT q.* FROM queued q JOIN games g USING (id) WHERE q.turn <= $3 AND g.job = $4 AND g.due_at <= $1
    ORDER BY q.deadline IS NULL, q.turn, array_position($5::text[], q.client) NULLS FIRST, q.deadline, q.due_at
    LIMIT $3 FOR NO KEY UPDATE OF g SKIP LOCKED
  ), claimed AS (UPDATE games SET due_at = $2 WHERE id = ANY(ARRAY(SELECT id FROM chosen)) RETURNING id, version)
  SELECT id, version, client FROM claimed JOIN chosen USING (id) ORDER BY deadline, due_at`;

/**
 * Jobs with a deadline come before the rest. Within each class clients take turns, and a client's soonest deadline goes
 * first. `served` is the clients that had a turn lately, the longest ago first.
 */
export function claimGames(
  database: Database,
  kind: GameJobKind,
  lease: Lease,
  served: readonly string[],
  rulesets: readonly string[],
): Promise<GameJob[]> {
  return database.preparedRows(CLAIM_GAMES, [...leaseParameters(lease), kind, served, rulesets]);
}

/** It does nothing once the game has moved on. */
export async function renewLease(database: Database, { id, version }: GameJob, until: number): Promise<void> {
  await database.rows(
    'WITH renewed AS (UPDATE games SET due_at = $3 WHERE id = $1 AND version = $2) SELECT',
    [id, version, new Date(until)],
  );
}
