import { Challenges, Creations, Deliveries, KeyRetries } from './entities';
import type { Database } from './database';
import { pruneEvents } from './event-feeds';

const EVERY_MS = 60 * 60_000;
/** Small enough that no statement keeps the embedded database from a move for long. */
const BATCH = 1000;

const EXPIRED = [
  { table: Deliveries, where: "created_at < now() - interval '30 days' AND status <> 'PENDING'" },
  { table: Creations, where: "created_at < now() - interval '7 days'" },
  { table: Challenges, where: "closed_at < now() - interval '30 days'" },
  { table: KeyRetries, where: 'expires_at < now()' },
];

/** Deletes finished webhook deliveries, closed challenges, events and idempotency keys, once they are old. Games are kept. */
export class Pruner {
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly onError: (error: unknown) => void,
  ) {}

  start(): void {
    this.timer = setTimeout(() => this.start(), EVERY_MS).unref();
    this.running = this.running.then(() => this.prune()).catch(this.onError);
  }

  stop(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.running;
  }

  private async prune(): Promise<void> {
    for (const { table, where } of EXPIRED) {
      const batch = `ctid = ANY(ARRAY(SELECT ctid FROM ${table.options.name} WHERE ${where} LIMIT ${BATCH}))`;
      while (this.timer) {
        const { affected } = await this.database.run((manager) =>
          manager.createQueryBuilder().delete().from(table.options.name).where(batch).execute(),
        );
        if (affected !== BATCH) break;
      }
    }
    while (this.timer && (await pruneEvents(this.database)) > 0);
  }
}
