import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isLockName } from './folder-lock';

// PGlite takes any folder without PG_VERSION for a new one, and Postgres writes to a damaged one before it notices.
// So the folder is looked over first, by reading alone.

/** What a new disk, a file manager or git leaves in a folder that is otherwise empty. */
const LITTER = ['lost+found', '.DS_Store', '.gitkeep', '.gitignore'];

/** The folder of the one database that PGlite uses. */
const BASE = 'base/5';
const NEVER_EMPTY = `PG_VERSION postgresql.conf global/pg_control global/pg_filenode.map ${BASE}/PG_VERSION
  ${BASE}/pg_filenode.map pg_wal pg_xact pg_multixact/offsets`.split(/\s+/);
const MAY_BE_EMPTY =
  `pg_commit_ts pg_logical/mappings pg_logical/snapshots pg_multixact/members pg_notify pg_replslot
  pg_snapshots pg_subtrans pg_tblspc pg_twophase`.split(/\s+/);
/** Our list of the files of tables and indexes, which only a running Postgres can name. */
const TABLE_FILES = 'turnkeeper-files.txt';

const POSTGRES_NAME = /^(PG_VERSION|base|global|pg_[\w.]+|post(gresql|master)\.[\w.]+)$/;
const FIRST_USER_FILE = 16384;
const WAL_SEGMENT_BYTES = 2n ** 24n;

export function damaged(data: string, how: string): Error {
  return new Error(
    `the database in ${data} is damaged: ${how}. Put back what is missing, or restore a backup. ` +
      'To start with no games, move the folder away.',
  );
}

/** Gives the path of the database in a folder. Only in an empty folder is `create` called, to make one at a path. */
export async function findOrCreate(folder: string, create: (path: string) => Promise<void>): Promise<string> {
  const data = join(folder, 'postgres');
  const draft = `${data}.new`;
  if (namesIn(data).length > 0) {
    const fault = faultIn(data);
    if (fault) throw damaged(data, fault);
    return data;
  }
  const ours = [basename(data), ...(isAbandonedDraft(draft) ? [basename(draft)] : []), ...LITTER];
  const [foreign] = namesIn(folder).filter((name) => !ours.includes(name) && !isLockName(name));
  if (foreign !== undefined) {
    throw new Error(
      `${folder} has no database in "postgres", and is not empty: it holds ${JSON.stringify(foreign)}. ` +
        'Put the database back, or name an empty folder.',
    );
  }
  // Under another name until it is whole, so that a crash cannot leave half a database.
  fs.rmSync(draft, { recursive: true, force: true });
  await create(draft);
  for (const name of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' }))
    syncPath(join(draft, name));
  if (fs.existsSync(data)) fs.rmdirSync(data);
  fs.renameSync(draft, data);
  syncPath(folder);
  return data;
}

/** Names the first of these files that is not there. */
export function missingOf(data: string, paths: readonly string[]): string | undefined {
  const path = paths.find((each) => !fs.existsSync(join(data, each)));
  return path && `${path} is missing`;
}

/** For the next start to look for. The list is replaced whole, or not at all. */
export function noteTableFiles(data: string, paths: readonly string[]): void {
  const list = join(data, TABLE_FILES);
  fs.writeFileSync(`${list}.new`, paths.join('\n'), { flush: true });
  fs.renameSync(`${list}.new`, list);
  syncPath(dirname(list));
}

export function syncPath(path: string): void {
  // Windows cannot sync a folder, and syncs only files that are open for writing.
  if (process.platform === 'win32' && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
}

/** What a first start leaves if it is killed: Postgres's own files, and no table of ours. */
function isAbandonedDraft(draft: string): boolean {
  return (
    namesIn(draft).every((name) => POSTGRES_NAME.test(name)) &&
    !namesIn(join(draft, BASE)).some((name) => Number(name) >= FIRST_USER_FILE)
  );
}

function faultIn(data: string): string | undefined {
  const list = join(data, TABLE_FILES);
  const tableFiles = fs.existsSync(list) ? fs.readFileSync(list, 'utf8').split('\n') : [];
  const missing = missingOf(data, [...NEVER_EMPTY, ...MAY_BE_EMPTY, ...tableFiles]);
  if (missing) return missing;
  const empty = NEVER_EMPTY.find((path) => {
    const stats = fs.statSync(join(data, path));
    return (stats.isDirectory() ? namesIn(join(data, path)).length : stats.size) === 0;
  });
  return empty ? `${empty} is empty` : faultInLog(data);
}

/** A start reads the write-ahead log from the last checkpoint, whose place is at byte 32 of the control file. */
function faultInLog(data: string): string | undefined {
  const control = fs.readFileSync(join(data, 'global/pg_control'));
  if (control.length !== 8192) return 'global/pg_control is cut short';
  const segment = control.readBigUInt64LE(32) / WAL_SEGMENT_BYTES;
  const name = [1n, segment / 256n, segment % 256n].map((part) => part.toString(16).padStart(8, '0'));
  const path = `pg_wal/${name.join('').toUpperCase()}`;
  const stats = fs.statSync(join(data, path), { bigint: true, throwIfNoEntry: false });
  if (stats?.size === WAL_SEGMENT_BYTES) return undefined;
  return `${path}, which global/pg_control names, is ${stats ? 'cut short' : 'missing'}`;
}
