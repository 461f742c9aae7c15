import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { DataSource } from 'typeorm';
import { isRecord } from '../kernel/problems';
import { Database, SCHEMA, StatementCounter } from './database';

const UPKEEP_MS = 5 * 60_000;

/** Opens, or first creates, Postgres inside this process. The caller must hold the folder's lock. */
export async function openEmbedded(folder: string): Promise<Database> {
  const data = join(folder, 'postgres');
  if (!fs.existsSync(data)) await initialise(data);
  const pglite = await PGlite.create({
    fs: new SyncingFS(data),
    // By default PGlite never waits for the disk.
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  });
  const logger = new StatementCounter();
  const driver = {
    Pool: function Pool(): PoolOfOne {
      return new PoolOfOne(pglite);
    },
  };
  const source = await new DataSource({ ...SCHEMA, driver, logger }).initialize();
  await source.runMigrations({ transaction: 'all' });
  return new Database(source, logger, null);
}

/** Under another name until it is whole, so that a crash cannot leave half a database. */
async function initialise(data: string): Promise<void> {
  const draft = `${data}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const name of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' }))
    syncPath(join(draft, name));
  fs.renameSync(draft, data);
  syncPath(dirname(data));
}

function syncPath(path: string): void {
  // Windows cannot sync a folder, and syncs only files that are open for writing.
  if (process.platform === 'win32' && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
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

/** What TypeORM needs of a `pg` pool. PGlite has one session, so `connect` waits for the last release. */
class PoolOfOne extends EventEmitter {
  private free: Promise<void> = Promise.resolve();
  private readonly upkeep = setInterval(() => this.keepUp(), UPKEEP_MS).unref();

  constructor(private readonly pglite: PGlite) {
    super();
  }

  connect(use: (error: null, connection: this, release: () => void) => void): void {
    this.free = this.free.then(() => new Promise((release) => use(null, this, () => release())));
  }

  async query(
    sql: string,
    parameters?: unknown[],
  ): Promise<{ rows: unknown[]; rowCount: number; command?: string }> {
    const { rows, affectedRows = 0, command } = await this.pglite.query(sql, parameters);
    return { rows, rowCount: affectedRows, command };
  }

  end(done: (error?: unknown) => void): void {
    clearInterval(this.upkeep);
    this.free.then(() => this.pglite.close()).then(() => done(), done);
  }

  /** With no background processes, nothing else would vacuum the tables or recycle the write-ahead log. */
  private keepUp(): void {
    this.connect((_error, _connection, release) => {
      this.query('VACUUM (ANALYZE)')
        .then(() => this.query('CHECKPOINT'))
        .then(release, release);
    });
  }
}
