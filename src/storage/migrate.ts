import { DataSource, MigrationExecutor } from 'typeorm';
import { initialize, SCHEMA } from './database';

const MIGRATION_LOCK = 0x7475726e;

/** Applies the pending migrations, all or none, on a connection that may wait for as long as they take. */
export async function migrate(
  to: { url: string; connectTimeoutMS: number } | { driver: object },
): Promise<void> {
  const source = await initialize(new DataSource({ ...SCHEMA, ...to }));
  try {
    await source.transaction(async (manager) => {
      // An instance that vanishes here must not keep the lock from all later starts.
      if ('url' in to) await manager.query("SET LOCAL idle_in_transaction_session_timeout = '60s'");
      // Instances that start together take turns. The lock is the transaction's, as a pooler may not keep the session.
      await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      await new MigrationExecutor(source, manager.queryRunner).executePendingMigrations();
    });
  } finally {
    await source.destroy();
  }
}
