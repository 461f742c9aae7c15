import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { isRecord } from '../kernel/problems';
import { LANES, Slots, type Backend, type Connection, type Lane, type Result } from './connections';
import { damaged, findOrCreate, missingOf, noteTableFiles, syncPath } from './data-folder';
import { Database, driverOf } from './database';
import { migrate } from './migrate';
import { isCrash, PreparedStatements } from './prepared-statements';

const UPKEEP_MS = 5 * 60_000;
/** Two files of the write-ahead log. */
const ROOM_TO_START = 32 * 2 ** 20;
const RESTART_EVERY_MS = 5000;

/** By default PGlite never waits for the disk. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
  '-c',
  'wal_sync_method=fsync',
  // A plan that was made while a table was tiny must not scan it once it has grown.
  '-c',
  'enable_seqscan=off',
  // Each start has to clear them, and the system caches the files as well.
  '-c',
  'shared_buffers=32MB',
];

const TABLE_FILES = `SELECT pg_relation_filepath(oid) AS path FROM pg_class
  WHERE relpersistence = 'p' AND pg_relation_filepath(oid) IS NOT NULL`;

/** Opens, or first creates, Postgres inside this process. The caller must hold the folder's lock. */
export async function openEmbedded(folder: string): Promise<Database> {
  const data = await findOrCreate(folder, async (path) => (await PGlite.create(path)).close());
  const pglite = await start(data).catch((cause: unknown) => {
    const error = hasRoom(data)
      ? damaged(data, 'Postgres cannot start on it')
      : new Error(`the disk that holds ${data} is full. Free some space, and start again.`);
    throw Object.assign(error, { cause });
  });
  const tableFiles = async (): Promise<string[]> =>
    (await pglite.query<{ path: string }>(TABLE_FILES)).rows.map(({ path }) => path);
  const backend = new Embedded(data, new PreparedStatements(pglite));
  try {
    // The folder may have had no list of them yet.
    const missing = missingOf(data, await tableFiles());
    if (missing) throw damaged(data, missing);
    // A migration may drop a table, and a crash just after it must not look like damage.
    noteTableFiles(data, []);
    await migrate({ driver: driverOf(backend, 'commands') });
    noteTableFiles(data, await tableFiles());
    return await Database.open(backend);
  } catch (error) {
    await backend.close();
    throw error;
  }
}

function start(data: string): Promise<PGlite> {
  return PGlite.create({ fs: new SyncingFS(data), startParams: START_PARAMS });
}

function hasRoom(data: string): boolean {
  const { bavail, bsize } = fs.statfsSync(data);
  return bavail * bsize >= ROOM_TO_START;
}

/** PGlite's file system lacks fsync, which it then skips in silence. */
class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      const files: unknown = NODEFS;
      if (!isRecord(files) || !isRecord(files.stream_ops))
        throw new Error('This PGlite cannot be made to sync.');
      files.stream_ops.fsync = ({ nfd, path }: { nfd?: number; path: string }): number => {
        if (nfd === undefined) syncPath(join(this.rootDir, path.replace(/^\/pglite\/data/, '')));
        else fs.fsyncSync(nfd);
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/** PGlite has one session, which the lanes take in their order. */
class Embedded implements Backend {
  readonly shared = false;
  private readonly session = new Slots(1);
  private readonly upkeep = setInterval(() => void this.keepUp().catch(() => undefined), UPKEEP_MS).unref();

  /** What Postgres died of. Nothing more may be sent to it. */
  private crash: Error | null = null;
  private restartedAt = 0;
  /** The end of the last statement. PGlite would mix up the answers of two that overlap. */
  private idle: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly data: string,
    private statements: PreparedStatements,
  ) {}

  async connect(lane: Lane): Promise<Connection> {
    const { session } = this;
    await session.take({ rank: LANES.indexOf(lane) });
    // Only here, between transactions. If it fails, statements go on failing with the crash.
    if (this.crash) await this.restart().catch(() => undefined);
    return {
      query: (sql, values) => this.query(sql, values),
      // PGlite never yields to the event loop, so a queue of reads would keep a command from even being heard.
      release: () => (session.nextRank > 0 ? void setImmediate(() => session.give()) : session.give()),
    };
  }

  async close(): Promise<void> {
    clearInterval(this.upkeep);
    await this.session.take({ rank: LANES.length });
    this.restartedAt = Infinity;
    try {
      if (!this.crash) await this.statements.pglite.close();
    } finally {
      this.session.give();
    }
  }

  private query<Row>(sql: string, values?: unknown[]): Promise<Result<Row>> {
    const result = this.idle.then(() => this.queryNow<Row>(sql, values));
    this.idle = result.catch(() => undefined);
    return result;
  }

  private async queryNow<Row>(sql: string, values?: unknown[]): Promise<Result<Row>> {
    if (this.crash) throw this.crash;
    try {
      const { rows, affectedRows = 0, command } = await this.statements.query<Row>(sql, values);
      return { rows, rowCount: affectedRows, command };
    } catch (error) {
      if (isCrash(error)) this.crash = error;
      throw error;
    }
  }

  /** Postgres recovers from its log, as after any crash. */
  private async restart(): Promise<void> {
    if (Date.now() - this.restartedAt < RESTART_EVERY_MS || !hasRoom(this.data)) return;
    this.restartedAt = Date.now();
    this.statements = new PreparedStatements(await start(this.data));
    this.crash = null;
  }

  /** With no background processes, nothing else would vacuum the tables or recycle the write-ahead log. */
  private async keepUp(): Promise<void> {
    const connection = await this.connect('background');
    try {
      await connection.query('VACUUM (ANALYZE)');
      await connection.query('CHECKPOINT');
    } finally {
      connection.release();
    }
  }
}
