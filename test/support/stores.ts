import { randomBytes } from 'node:crypto';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statfsSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Client } from 'pg';
import { createClient } from 'redis';
import { dependencies } from '../../package.json';
import { sha256 } from '../../src/match/digest';
import { openEmbedded } from '../../src/storage/embedded';

const { DATABASE_URL, REDIS_URL } = process.env;

/** Whether this run is against real servers. One that is set but missing fails the tests. */
export const onRealServers = Boolean(DATABASE_URL);

export async function withPostgres(url, use) {
  const client = new Client({ connectionString: url });
  await client.connect();
  return use(client).finally(() => client.end());
}

export async function withRedis(use) {
  const client = await createClient({ url: REDIS_URL, socket: { reconnectStrategy: false } }).connect();
  return use(client).finally(() => client.destroy());
}

const MIGRATIONS = join(__dirname, '../../migrations');

/** Creating and migrating an embedded database takes seconds, so it is done once for each schema, and then copied. */
async function template(migrated) {
  const schema = migrated
    ? readdirSync(MIGRATIONS).map((name) => readFileSync(join(MIGRATIONS, name), 'utf8'))
    : [];
  const digest = sha256([dependencies['@electric-sql/pglite'], ...schema].join()).slice(0, 16);
  const folder = join(tmpdir(), `turnkeeper-test-template-${digest}`);
  if (existsSync(join(folder, 'postgres/PG_VERSION'))) return folder;
  const draft = mkdtempSync(`${folder}-`);
  const data = join(draft, 'postgres');
  if (migrated) {
    cpSync(await template(false), draft, { recursive: true });
    await (await openEmbedded(draft)).close();
  } else {
    await (await PGlite.create(data)).close();
    // Two thirds of the files are Postgres's own two templates, which nothing here opens.
    for (const unused of ['base/1', 'base/4']) rmSync(join(data, unused), { recursive: true });
    // Much of a start goes on setting up these buffers.
    appendFileSync(join(data, 'postgresql.auto.conf'), 'shared_buffers = 8MB\n');
  }
  try {
    renameSync(draft, folder);
  } catch {
    // Another test file got there first.
    rmSync(draft, { recursive: true });
  }
  return folder;
}

/** A database is hundreds of files, which are made, synced and removed far sooner in memory. */
const MEMORY = '/dev/shm';
const isRoomy = ({ bavail, bsize }) => bavail * bsize > 2 ** 31;
const FOLDERS = existsSync(MEMORY) && isRoomy(statfsSync(MEMORY)) ? MEMORY : tmpdir();
export const newDataFolder = () => mkdtempSync(join(FOLDERS, 'turnkeeper-'));

/** An empty embedded store, whatever this run is against: `env` holds its settings. */
export async function newEmbeddedStore({ migrated = true } = {}) {
  const folder = newDataFolder();
  cpSync(await template(migrated), folder, { recursive: true });
  const drop = async () => rmSync(folder, { recursive: true, force: true });
  return { env: { TURNKEEPER_DATA_DIR: folder, DATABASE_URL: '', REDIS_URL: '' }, drop };
}

/** An empty store of this run's kind: an embedded folder, or a database and a key prefix of its own. */
export async function newStore({ migrated = true } = {}) {
  if (!onRealServers) return newEmbeddedStore({ migrated });
  const name = `turnkeeper_test_${randomBytes(6).toString('hex')}`;
  if (REDIS_URL) await withRedis((redis) => redis.ping());
  await withPostgres(DATABASE_URL, (client) => client.query(`CREATE DATABASE ${name}`));
  const url = Object.assign(new URL(DATABASE_URL), { pathname: `/${name}` }).href;
  const drop = async () => {
    await withPostgres(DATABASE_URL, (client) => client.query(`DROP DATABASE ${name} WITH (FORCE)`));
    if (!REDIS_URL) return;
    await withRedis(async (redis) => {
      for await (const keys of redis.scanIterator({ MATCH: `${name}:*`, COUNT: 1000 }))
        if (keys.length > 0) await redis.del(keys);
    });
  };
  return {
    env: { DATABASE_URL: url, REDIS_URL: REDIS_URL ?? '', TURNKEEPER_REDIS_PREFIX: `${name}:` },
    drop,
  };
}
