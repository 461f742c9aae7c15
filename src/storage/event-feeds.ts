import { LessThanOrEqual, MoreThan, Raw, type EntityManager } from 'typeorm';
import type { Database } from './database';
import { AccountEvents } from './entities';
import { batched } from './sql';

// A move only inserts its events, and so waits for nobody. But transactions commit out of order, so a cursor made of
// `seq` could pass an event that is yet to appear. Instead the first to read an event gives it the next position in its
// account's feed, under that feed's lock.

export const EVENTS_KEPT_DAYS = 7;
const CUTOFF = `now() - interval '${EVENTS_KEPT_DAYS} days'`;
const BATCH = 1000;

export interface StoredAccountEvent {
  readonly position: number;
  readonly payload: string;
}

interface Head {
  readonly last: number;
  readonly hasUnnumbered: boolean;
}

const HEADS = `
  SELECT coalesce(f.last_position, 0)::float8 AS last,
    EXISTS (SELECT FROM account_events WHERE account = w.account AND position IS NULL) AS "hasUnnumbered"
  FROM unnest($1::text[]) WITH ORDINALITY AS w(account, n) LEFT JOIN account_feeds f USING (account) ORDER BY n`;

const LOCK = `
  INSERT INTO account_feeds AS f VALUES ($1, 0) ON CONFLICT (account) DO UPDATE SET last_position = f.last_position`;

const NUMBER = `
  WITH next AS (
    SELECT seq, row_number() OVER (ORDER BY seq) AS n
    FROM (SELECT seq FROM account_events WHERE account = $1 AND position IS NULL ORDER BY seq LIMIT ${BATCH}) e
  ), numbered AS (
    UPDATE account_events e SET position = f.last_position + n FROM next, account_feeds f
    WHERE e.seq = next.seq AND f.account = $1
  ), feed AS (
    UPDATE account_feeds SET last_position = last_position + (SELECT count(*) FROM next) WHERE account = $1
  )
  SELECT count(*)::int AS count FROM next`;

const OLD_BEGINNING = `
  SELECT max(position)::text AS end FROM (
    SELECT position, created_at FROM account_events WHERE account = $1 AND position > 0 ORDER BY position LIMIT ${BATCH}
  ) e WHERE created_at < ${CUTOFF}`;

/** Two statements, since the second must see all that the lock's last holder did. Gives whether more may be waiting. */
async function numberEvents(manager: EntityManager, account: string): Promise<boolean> {
  await manager.query(LOCK, [account]);
  const [numbered] = await manager.query<{ count: number }[]>(NUMBER, [account]);
  return numbered?.count === BATCH;
}

/** Reads accounts' feeds. The streams that look for news together share one statement. */
export class EventFeeds {
  private readonly head: (account: string) => Promise<Head>;

  constructor(private readonly database: Database) {
    this.head = batched((accounts) => database.rows<Head>(HEADS, [accounts]));
  }

  /** The position of an account's last event, once all that have committed have theirs. */
  async end(account: string): Promise<number> {
    const { last, hasUnnumbered } = await this.head(account);
    if (!hasUnnumbered) return last;
    while (await this.database.transaction((manager) => numberEvents(manager, account)));
    return (await this.head(account)).last;
  }

  /** Oldest first. If the first is not the very next, those between have been pruned. */
  async page(account: string, after: number, take: number): Promise<StoredAccountEvent[]> {
    const rows = await this.database.run((manager) =>
      manager.find(AccountEvents, {
        where: { account, position: MoreThan(String(after)) },
        order: { position: 'ASC' },
        take,
      }),
    );
    return rows.map(({ position, payload }) => ({ position: Number(position), payload }));
  }
}

/** Deletes some old events, and gives how many. A feed loses only its beginning, so what is left has no gap. */
export async function pruneEvents(database: Database): Promise<number> {
  const oldest = await database.run((manager) =>
    manager.find(AccountEvents, {
      select: { seq: true, account: true },
      where: { createdAt: Raw((column) => `${column} < ${CUTOFF}`) },
      order: { createdAt: 'ASC' },
      take: BATCH,
    }),
  );
  let deleted = 0;
  for (const account of new Set(oldest.map((event) => event.account))) {
    deleted += await database.transaction(async (manager) => {
      await numberEvents(manager, account);
      const [beginning] = await manager.query<{ end: string | null }[]>(OLD_BEGINNING, [account]);
      const position = LessThanOrEqual(beginning?.end ?? '0');
      return (await manager.delete(AccountEvents, { account, position })).affected ?? 0;
    });
  }
  return deleted;
}
