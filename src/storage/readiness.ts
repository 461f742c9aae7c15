import type { Database } from './database';
import { DatabaseUnavailable } from './errors';
import { batched } from './sql';

/** How long what was last seen of the disk is believed. Anybody may ask, so asking must not make us write more often. */
const DISK_NEWS_MS = 5000;

/** A new table needs new room on the disk, where a changed row may not. A role that may not make one skips this. */
const TAKE_ROOM = `DO $$ BEGIN CREATE TEMPORARY TABLE readiness ON COMMIT DROP AS SELECT 1;
  EXCEPTION WHEN insufficient_privilege THEN NULL; END $$`;

/** It waits for any lock that would stop a move, such as a migration's, and blocks no move itself. */
const LOCK_AS_A_MOVE = 'DO $$ BEGIN LOCK game_log, games IN ROW EXCLUSIVE MODE; END $$';

/** There may be room for a small write, and none for moves. */
function requireRoom(database: Database): void {
  if (Date.now() - database.diskFullAt < DISK_NEWS_MS) throw new DatabaseUnavailable('DISK_FULL');
}

/** For the heartbeat, whose own row may be writable while the log is not. */
export async function requireWritableLog(database: Database): Promise<void> {
  requireRoom(database);
  await database.preparedRows(LOCK_AS_A_MOVE, []);
}

/** Gives a check that fails with the reason, unless the database could store a move now. */
export function readinessCheck(database: Database): () => Promise<void> {
  const probes = database.lane('probes');
  let roomFoundAt = 0;
  const check = batched<true, undefined>(async (askers) => {
    const [mode] = await probes.rows<{ readOnly: boolean }>(
      `SELECT current_setting('transaction_read_only')::boolean AS "readOnly"`,
    );
    if (mode?.readOnly) throw new DatabaseUnavailable('READ_ONLY');
    requireRoom(database);
    if (Date.now() - roomFoundAt >= DISK_NEWS_MS) {
      await probes.rows(TAKE_ROOM);
      roomFoundAt = Date.now();
    }
    return askers.map(() => undefined);
  });
  return () => check(true);
}
