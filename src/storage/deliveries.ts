import { In, IsNull, LessThan, Or } from 'typeorm';
import type { Database } from './database';
import { Deliveries, Webhooks, type DeliveryAttempt, type DeliveryRow, type WebhookRow } from './entities';
import { leaseParameters, type Lease } from './jobs';

/** How many attempts one instance has under way at once. A silent receiver can hold up no more than its own. */
export const SLOTS = { webhook: 8, account: 32, all: 512 };

export interface DueDelivery
  extends
    Pick<DeliveryRow, 'seq' | 'id' | 'webhookId' | 'payload'>,
    Pick<WebhookRow, 'account' | 'url' | 'secret' | 'oldSecrets' | 'disabledAt'> {
  readonly attemptsMade: number;
}

const firstPending = (where: string): string => `(SELECT webhook_id, due_at FROM webhook_deliveries
  WHERE due_at IS NOT NULL AND ${where} ORDER BY webhook_id, due_at LIMIT 1)`;

// `queues` steps through the index from one webhook to the next, so a long backlog does not make a claim dearer.
const CLAIM = `
  WITH RECURSIVE queues AS (
    ${firstPending('true')}
    UNION ALL SELECT n.* FROM queues q, LATERAL ${firstPending('webhook_id > q.webhook_id')} n
  ), by_webhook AS (
    SELECT d.*, h.account,
      cardinality(array_positions($4::uuid[], h.id)) + row_number() OVER (PARTITION BY h.id ORDER BY d.due_at) AS slot
    FROM queues q JOIN webhooks h ON h.id = q.webhook_id, LATERAL (
      SELECT seq, due_at FROM webhook_deliveries
      WHERE webhook_id = h.id AND due_at <= $1 ORDER BY due_at LIMIT ${SLOTS.webhook}
    ) d
    WHERE q.due_at <= $1 AND (h.throttled_until IS NULL OR h.throttled_until <= $1)
  ), by_account AS (
    SELECT *,
      cardinality(array_positions($5::text[], account)) + row_number() OVER (PARTITION BY account ORDER BY slot, due_at) AS turn
    FROM by_webhook WHERE slot <= ${SLOTS.webhook}
  ), chosen AS MATERIALIZED (
    SELECT seq FROM by_account q JOIN webhook_deliveries d USING (seq)
    WHERE q.turn <= ${SLOTS.account} AND d.due_at <= $1
    ORDER BY q.turn, q.due_at LIMIT $3 FOR NO KEY UPDATE OF d SKIP LOCKED
  ), claimed AS (
    UPDATE webhook_deliveries SET due_at = $2 WHERE seq IN (SELECT * FROM chosen) RETURNING *
  )
  SELECT c.seq::text, c.id, c.webhook_id AS "webhookId", c.payload,
    jsonb_array_length(c.attempts) AS "attemptsMade",
    h.account, h.url, h.secret, h.old_secrets AS "oldSecrets", h.disabled_at AS "disabledAt"
  FROM claimed c JOIN webhooks h ON h.id = c.webhook_id`;

/** Accounts take turns, and so do the webhooks of one account. Whoever has the fewest `underWay` goes first. */
export function claimDeliveries(
  database: Database,
  lease: Lease,
  underWay: readonly DueDelivery[],
): Promise<DueDelivery[]> {
  return database.rows(CLAIM, [
    ...leaseParameters(lease),
    underWay.map(({ webhookId }) => webhookId),
    underWay.map(({ account }) => account),
  ]);
}

export async function recordAttempt(
  database: Database,
  { seq }: Pick<DeliveryRow, 'seq'>,
  attempt: DeliveryAttempt,
  next: Pick<DeliveryRow, 'status' | 'dueAt'>,
): Promise<void> {
  // It may have been given up meanwhile, with the rest of its webhook's. Only a success changes that.
  const status = next.status === 'DELIVERED' ? In(['PENDING', 'FAILED']) : 'PENDING';
  await database.run((manager) =>
    manager
      .createQueryBuilder()
      .update(Deliveries)
      .set({ ...next, attempts: () => 'attempts || CAST(CAST(:attempt AS text) AS jsonb)' })
      .where({ seq, status })
      .setParameter('attempt', JSON.stringify([attempt]))
      .execute(),
  );
}

/** No message goes to the webhook before then. It never shortens an earlier wait. */
export async function throttleWebhook(database: Database, id: string, until: Date): Promise<void> {
  const where = { id, throttledUntil: Or(IsNull(), LessThan(until)) };
  await database.run((manager) => manager.update(Webhooks, where, { throttledUntil: until }));
}

/** It gets no new messages, and those that wait are given up. */
export async function disableWebhook(database: Database, id: string, disabledAt: Date): Promise<void> {
  await database.transaction(async (manager) => {
    await manager.update(Webhooks, { id }, { disabledAt });
    await manager.update(Deliveries, { webhookId: id, status: 'PENDING' }, { status: 'FAILED', dueAt: null });
  });
}
