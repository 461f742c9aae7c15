import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import type { Database } from './database';
import { isBusy } from './errors';

const LOCK_WAIT_MS = 20;
const LONGEST_PAUSE_MS = 400;
const PATIENCE_MS = 10_000;

/** A transaction that never waits for a lock while it holds a connection: it gives that back, and tries again. */
export async function withoutBlocking<T>(
  database: Database,
  work: (manager: EntityManager) => Promise<T>,
): Promise<T> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (let pauseMs = LOCK_WAIT_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    try {
      return await database.lane('creations').transaction(async (manager) => {
        if (database.shared) await manager.query(`SET LOCAL lock_timeout = ${LOCK_WAIT_MS}`);
        return work(manager);
      });
    } catch (error) {
      if (!isBusy(error) || Date.now() >= giveUpAt) throw error;
    }
    await sleep(pauseMs);
  }
}
