import type { Database } from './database';
import type { Job } from './log-writer';
import { isoTime } from './sql';

// A job is claimed by putting its due time off to the end of a lease, which commits at once. If its instance dies, it
// simply falls due again. Finishing it, by an append or a recorded attempt, writes the next due time over the lease.

export type Work = Job | 'WEBHOOK';

export interface Lease {
  readonly now: number;
  readonly forMs: number;
  readonly count: number;
}

export interface DueDelivery {
  readonly id: string;
  readonly gameId: string;
  readonly version: number;
  readonly webhookId: string;
  readonly payload: string;
  readonly url: string;
  readonly secret: string;
  readonly attemptsMade: number;
}

export interface Attempt {
  readonly at: string;
  readonly status: number | null;
  readonly error: string | null;
}

export interface Delivery {
  readonly id: string;
  readonly seq: string;
  readonly type: string;
  readonly gameId: string;
  readonly version: number;
  readonly status: 'PENDING' | 'DELIVERED' | 'FAILED';
  readonly attempts: readonly Attempt[];
  readonly nextAttemptAt: string | null;
}

function leaseParameters({ now, forMs, count }: Lease): unknown[] {
  return [new Date(now), new Date(now + forMs), count];
}

/** When each kind of work next falls due, in ms. */
export async function nextDue(database: Database): Promise<Partial<Record<Work, number | null>>> {
  const earliest = (rows: string): string =>
    `(SELECT extract(epoch FROM min(due_at))::float8 * 1000 FROM ${rows})`;
  const [row = {}] = await database.rows<Record<Work, number | null>>(
    `SELECT ${earliest("games WHERE job = 'BOT'")} AS "BOT", ${earliest("games WHERE job = 'FLAG'")} AS "FLAG",
       ${earliest('webhook_deliveries')} AS "WEBHOOK"`,
  );
  return row;
}

export function claimGames(
  database: Database,
  job: Job,
  lease: Lease,
): Promise<{ id: string; version: number }[]> {
  return database.rows(
    `WITH due AS MATERIALIZED (
       SELECT id FROM games WHERE job = $4 AND due_at <= $1 ORDER BY due_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
     ), claimed AS (UPDATE games SET due_at = $2 WHERE id IN (SELECT id FROM due) RETURNING id, version)
     SELECT * FROM claimed`,
    [...leaseParameters(lease), job],
  );
}

export function claimDeliveries(database: Database, lease: Lease): Promise<DueDelivery[]> {
  return database.rows(
    `WITH due AS MATERIALIZED (
       SELECT game_id, version, webhook_id FROM webhook_deliveries WHERE due_at <= $1
       ORDER BY due_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
     ), claimed AS (
       UPDATE webhook_deliveries SET due_at = $2 WHERE (game_id, version, webhook_id) IN (SELECT * FROM due) RETURNING *
     )
     SELECT c.id, c.game_id AS "gameId", c.version, c.webhook_id AS "webhookId", c.payload, h.url, h.secret,
       jsonb_array_length(c.attempts) AS "attemptsMade"
     FROM claimed c JOIN webhooks h ON h.id = c.webhook_id`,
    leaseParameters(lease),
  );
}

export async function recordAttempt(
  database: Database,
  { gameId, version, webhookId }: DueDelivery,
  attempt: Attempt,
  next: { status: Delivery['status']; dueAt: Date | null },
): Promise<void> {
  await database.rows(
    `UPDATE webhook_deliveries SET attempts = attempts || $4::text::jsonb, status = $5, due_at = $6
     WHERE game_id = $1 AND version = $2 AND webhook_id = $3 AND status = 'PENDING'`,
    [gameId, version, webhookId, JSON.stringify([attempt]), next.status, next.dueAt],
  );
}

/** Newest first. */
export function listDeliveries(
  database: Database,
  webhookId: string,
  beforeSeq: string | null,
  limit: number,
): Promise<Delivery[]> {
  return database.rows(
    `SELECT id, seq::text, type, game_id AS "gameId", version, status, attempts, ${isoTime('due_at')} AS "nextAttemptAt"
     FROM webhook_deliveries d WHERE webhook_id = $1 AND ($2::text IS NULL OR d.seq < $2::text::bigint)
     ORDER BY d.seq DESC LIMIT $3`,
    [webhookId, beforeSeq, limit],
  );
}
