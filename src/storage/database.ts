import { AbstractLogger, DataSource, type EntityManager } from 'typeorm';
import { MIGRATIONS } from '../../migrations';
import { known } from '../kernel/schema';
import { sha256 } from '../match/digest';
import { LANES, type Backend, type Connection, type Lane, type Result } from './connections';
import { ENTITIES } from './entities';
import { DatabaseUnavailable, explain } from './errors';

/** What the lanes of one database have in common. */
interface Shared {
  readonly backend: Backend;
  readonly lanes: Map<Lane, Database>;
  readonly preparedNames: Map<string, string>;
  statements: number;
  diskFullAt: number;
}

/** One lane of connections to the database. Whatever the database cannot do just now is a `DatabaseUnavailable`. */
export class Database {
  /** Whether other instances may write to it too. */
  readonly shared: boolean;
  private readonly source: DataSource;

  /** Gives the lane for reads. */
  static async open(backend: Backend): Promise<Database> {
    const all: Shared = { backend, lanes: new Map(), preparedNames: new Map(), statements: 0, diskFullAt: 0 };
    for (const lane of LANES) {
      const database = new Database(all, lane);
      await initialize(database.source);
      all.lanes.set(lane, database);
    }
    return known(all.lanes.get('reads'), 'lane');
  }

  private constructor(
    private readonly all: Shared,
    private readonly name: Lane,
  ) {
    this.shared = all.backend.shared;
    const driver = driverOf(all.backend, name, (connection, sql, values) =>
      this.send(connection, sql, values),
    );
    this.source = new DataSource({ ...SCHEMA, driver });
  }

  /** The same database, by other connections. */
  lane(name: Lane): Database {
    return known(this.all.lanes.get(name), 'lane');
  }

  /** How many have been sent, in all lanes. */
  get statements(): number {
    return this.all.statements;
  }

  /** When a statement of any lane last found the disk full, or 0. */
  get diskFullAt(): number {
    return this.all.diskFullAt;
  }

  /** For a statement that starts with SELECT, INSERT or WITH. Inside a transaction, pass its manager. */
  rows<Row>(sql: string, parameters: readonly unknown[] = [], manager?: EntityManager): Promise<Row[]> {
    return (manager ?? this.source.manager).query<Row[]>(sql, [...parameters]).catch(this.rethrow);
  }

  /** For the few statements of every move and new game. They cost more to plan than to run, and TypeORM cannot prepare one. */
  async preparedRows<Row extends object>(
    sql: string,
    values: unknown[],
    manager?: EntityManager,
  ): Promise<Row[]> {
    const { backend, preparedNames } = this.all;
    if (!preparedNames.has(sql)) preparedNames.set(sql, sha256(sql).slice(0, 16));
    if (manager) return this.rows(sql, values, manager);
    const connection = await backend.connect(this.name).catch(this.rethrow);
    try {
      return (await this.send<Row>(connection, sql, values).catch(this.rethrow)).rows;
    } finally {
      connection.release();
    }
  }

  run<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return work(this.source.manager).catch(this.rethrow);
  }

  /** The work must use only the manager that it is given: the embedded database has one connection. */
  transaction<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.source.transaction(work).catch(this.rethrow);
  }

  /** Closes every lane. */
  close(): Promise<void> {
    return this.all.backend.close();
  }

  private send<Row extends object>(
    connection: Connection,
    sql: string,
    values?: unknown[],
  ): Promise<Result<Row>> {
    this.all.statements++;
    return connection.query<Row>(sql, values, this.all.preparedNames.get(sql));
  }

  private readonly rethrow = (cause: unknown): never => {
    const error = explain(cause);
    if (error instanceof DatabaseUnavailable && error.trouble === 'DISK_FULL')
      this.all.diskFullAt = Date.now();
    throw error;
  };
}

/** If one of its first statements fails, TypeORM keeps the connection, and closing the pool would wait for it for ever. */
export function initialize(source: DataSource): Promise<DataSource> {
  return source.initialize().catch(async (error: unknown) => {
    await source.driver.disconnect().catch(() => undefined);
    throw error;
  });
}

class SilentLogger extends AbstractLogger {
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
  logger: new SilentLogger(),
} as const;

/** What TypeORM needs of the `pg` module, over one lane. The backend itself deals with broken connections. */
export function driverOf(
  backend: Backend,
  lane: Lane,
  send = (connection: Connection, sql: string, values?: unknown[]): Promise<unknown> =>
    connection.query(sql, values),
): object {
  const ignore = (): void => undefined;
  const pool = {
    on: ignore,
    end: (done: () => void) => done(),
    connect(use: (error: unknown, connection?: object, release?: () => void) => void): void {
      backend.connect(lane).then((connection) => {
        const query = (sql: string, values?: unknown[]): Promise<unknown> => send(connection, sql, values);
        use(null, { query, on: ignore, removeListener: ignore }, () => connection.release());
      }, use);
    },
  };
  return {
    Pool: function Pool(): object {
      return pool;
    },
  };
}
