import { Socket } from 'node:net';
import { Client, DatabaseError, Pool, type ClientBase } from 'pg';
import { AbstractLogger, DataSource, QueryFailedError, type EntityManager } from 'typeorm';
import { MIGRATIONS } from '../../migrations';
import { sha256 } from '../records/digest';
import { Failure } from '../records/failure';
import { ENTITIES } from './entities';

/** A connection that is silent for this long is cut, so a frozen server costs a request no more. */
const SILENCE_MS = 5000;
const CONNECT_MS = 2000;
const MIGRATION_LOCK = 0x7475726e;
/** A prepared statement keeps its plan. One made while a table was tiny must not scan it once it has grown. */
const PLANNING = 'SET enable_seqscan = off; SET jit = off';

/** Postgres, served or embedded. A lost connection comes out of every method as an UNAVAILABLE failure. */
export class Database {
  /** Whether other instances may write to it too. */
  readonly shared: boolean;
  private readonly preparedNames = new Map<string, string>();

  constructor(
    private readonly source: DataSource,
    private readonly counter: StatementCounter,
    /** TypeORM's own. The embedded database has none. */
    private readonly pool: Pool | null,
  ) {
    this.shared = pool !== null;
  }

  get statements(): number {
    return this.counter.count;
  }

  /** For a statement that starts with SELECT, INSERT or WITH. Inside a transaction, pass its manager. */
  rows<Row>(sql: string, parameters: readonly unknown[] = [], manager?: EntityManager): Promise<Row[]> {
    return (manager ?? this.source.manager).query<Row[]>(sql, [...parameters]).catch(rethrow);
  }

  /** For the few statements of every move. They cost more to plan than to run, and TypeORM cannot prepare one. */
  async preparedRows<Row extends object>(text: string, values: readonly unknown[]): Promise<Row[]> {
    if (!this.pool) return this.rows(text, values);
    const name = this.preparedNames.get(text) ?? sha256(text).slice(0, 16);
    this.preparedNames.set(text, name);
    this.counter.logQuery();
    return (await this.pool.query<Row>({ name, text, values: [...values] }).catch(rethrow)).rows;
  }

  run<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return work(this.source.manager).catch(rethrow);
  }

  /** The work must use only the manager that it is given: the embedded database has one connection. */
  transaction<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.source.transaction(work).catch(rethrow);
  }

  close(): Promise<void> {
    return this.source.destroy();
  }
}

/** Whether Postgres refused a statement for what was in it. It then surely did not commit. */
export function isDataError(error: unknown): boolean {
  const cause: unknown =
    error instanceof QueryFailedError ? error.driverError : error instanceof DatabaseError && error;
  return cause instanceof Error && 'code' in cause && /^(2[123]|42|54)/.test(String(cause.code));
}

function rethrow(error: unknown): never {
  if (error instanceof Failure || error instanceof TypeError || isDataError(error)) throw error;
  const failure = new Failure('UNAVAILABLE', 'The database cannot be reached just now.', { retryAfter: 1 });
  failure.cause = error;
  throw failure;
}

export class StatementCounter extends AbstractLogger {
  count = 0;

  override logQuery(): void {
    this.count++;
  }

  override logMigration(): void {
    // A failed migration is reported by its error.
  }

  protected writeLog(): void {
    // Statements hold seeds and secret choices, so none is ever logged.
  }
}

export const SCHEMA = {
  type: 'postgres',
  entities: ENTITIES,
  migrations: MIGRATIONS,
  installExtensions: false,
} as const;

export async function connectToPostgres(url: string): Promise<Database> {
  await migrate(url);
  const logger = new StatementCounter();
  const stream = (): Socket => {
    const socket = new Socket();
    return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('Postgres has gone silent.')));
  };
  const source = new DataSource({
    ...SCHEMA,
    url,
    logger,
    applicationName: 'turnkeeper',
    connectTimeoutMS: CONNECT_MS,
    extra: {
      stream,
      onConnect: (client: ClientBase) => client.query(PLANNING),
      // An idle connection leaves the pool before its silence would be taken for a fault.
      idleTimeoutMillis: SILENCE_MS - 1000,
      // Postgres may never hear that a connection was cut, and would keep its locks and its place for hours.
      statement_timeout: SILENCE_MS,
      idle_in_transaction_session_timeout: SILENCE_MS,
    },
  });
  const { driver } = await source.initialize();
  const pool = 'master' in driver ? driver.master : null;
  if (!(pool instanceof Pool)) throw new Error('This TypeORM does not show its pool.');
  retireOpenTransactions(pool);
  return new Database(source, logger, pool);
}

/** TypeORM gives a connection back even if its ROLLBACK failed. A move made on it would be acknowledged, and never commit. */
function retireOpenTransactions(pool: Pool): void {
  pool.on('release', (_error, client) => {
    if (client.getTransactionStatus() !== 'I' && client instanceof Client) void client.end();
  });
}

/** On connections of its own, which may wait as long as a migration takes. */
async function migrate(url: string): Promise<void> {
  const logger = new StatementCounter();
  const source = await new DataSource({
    ...SCHEMA,
    url,
    logger,
    connectTimeoutMS: 5 * CONNECT_MS,
  }).initialize();
  try {
    // Instances that start together take turns. The lock goes with the connection.
    await source.createQueryRunner().query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await source.runMigrations({ transaction: 'all' });
  } finally {
    await source.destroy();
  }
}
