import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Client } from 'pg';
import { createClient } from 'redis';
import { dependencies } from '../../package.json';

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

/** A new embedded database takes seconds, so an empty one is made once and copied. */
async function emptyPglite() {
  const template = join(tmpdir(), `turnkeeper-test-pglite-${dependencies['@electric-sql/pglite']}`);
  if (existsSync(join(template, 'PG_VERSION'))) return template;
  const draft = mkdtempSync(`${template}-`);
  await (await PGlite.create(draft)).close();
  try {
    renameSync(draft, template);
  } catch {
    // Another test file got there first.
    rmSync(draft, { recursive: true });
  }
  return template;
}

/** An empty embedded store, whatever this run is against: `env` holds its settings. */
export async function newEmbeddedStore() {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeeper-'));
  cpSync(await emptyPglite(), join(folder, 'postgres'), { recursive: true });
  const drop = async () => rmSync(folder, { recursive: true, force: true });
  return { env: { TURNKEEPER_DATA_DIR: folder, DATABASE_URL: '', REDIS_URL: '' }, drop };
}

/** An empty store of this run's kind: an embedded folder, or a database and a key prefix of its own. */
export async function newStore() {
  if (!onRealServers) return newEmbeddedStore();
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
