import type { EntityManager } from 'typeorm';

/** An event on its way to some accounts' feeds and webhooks. */
export interface Notice {
  readonly type: string;
  readonly accounts: readonly string[];
  /** Accounts whose webhooks get it, but not their feeds. */
  readonly observers: readonly string[];
  /** What a webhook's `tag` is matched against. */
  readonly tags: readonly string[];
  readonly gameId?: string;
  readonly version?: number;
  readonly at: string;
  readonly payload: string;
}

/**
 * The parts of a WITH that store `lists`, a query whose column `notices` holds JSON lists of them. They only insert, so
 * no writer waits for another. The lock passes over a webhook that is being deleted, whose foreign key would otherwise
 * fail the statement.
 */
export function storingNotices(lists: string): string {
  return `
    notice AS MATERIALIZED (
      SELECT n.* FROM (${lists}) l CROSS JOIN jsonb_to_recordset(l.notices) AS n(
        type text, accounts text[], observers text[], tags text[], "gameId" uuid, version int, at timestamptz, payload text)
    ),
    feeds AS (
      INSERT INTO account_events (account, payload) SELECT unnest(accounts), payload FROM notice
    ),
    outbox AS (
      INSERT INTO webhook_deliveries (game_id, version, webhook_id, type, payload, due_at)
      SELECT n."gameId", n.version, h.id, n.type, n.payload, n.at
      FROM notice n CROSS JOIN unnest(n.accounts || n.observers) AS audience(account)
      JOIN webhooks h ON h.account = audience.account AND h.disabled_at IS NULL AND n.type = ANY(h.events)
      WHERE h.tag IS NULL OR h.tag = ANY(n.tags)
      FOR KEY SHARE OF h
    )`;
}

const STORE = `WITH ${storingNotices('SELECT $1::text::jsonb AS notices')} SELECT`;

export async function storeNotices(manager: EntityManager, notices: readonly Notice[]): Promise<void> {
  if (notices.length > 0) await manager.query(STORE, [JSON.stringify(notices)]);
}
