const { spawn } = require('node:child_process');
const { randomBytes } = require('node:crypto');
const { once } = require('node:events');
const { createServer } = require('node:net');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { Client } = require('pg');
const { createClient } = require('redis');

const POSTGRES = process.env.DATABASE_URL || 'postgres://postgres@127.0.0.1:5432/postgres';
const REDIS_URL = process.env.REDIS_URL || 'redis://127.0.0.1:6379';
const CLI = join(__dirname, '../dist/src/cli/main.js');

async function sql(url, statement, parameters) {
  const client = new Client({ connectionString: url });
  await client.connect();
  return (await client.query(statement, parameters).finally(() => client.end())).rows;
}

async function metric(url, name) {
  return Number(new RegExp(`^${name} (.*)$`, 'm').exec(await (await fetch(`${url}/metrics`)).text())[1]);
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** The URL of a server that is starting, once it answers. */
async function answering(child, port) {
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/healthz`).catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`${child.spawnargs.join(' ')} did not start.`);
    await sleep(100);
  }
  return url;
}

/** A database, a Redis prefix and server processes of the benchmark's own, all gone after `close`. */
class Site {
  name = `turnkeeper_bench_${randomBytes(4).toString('hex')}`;
  databaseUrl = Object.assign(new URL(POSTGRES), { pathname: `/${this.name}` }).href;
  redis = { url: REDIS_URL, prefix: `${this.name}:` };
  #stops = [];

  static async with(use) {
    const site = new Site();
    const [{ durable }] = await sql(
      POSTGRES,
      `SELECT current_setting('fsync') = 'on' AND current_setting('synchronous_commit') = 'on' AS durable`,
    );
    if (!durable) throw new Error('Postgres must have fsync and synchronous_commit on.');
    await sql(POSTGRES, `CREATE DATABASE ${site.name}`);
    return use(site).finally(() => site.#close());
  }

  sql(statement, parameters) {
    return sql(this.databaseUrl, statement, parameters);
  }

  /** With its usual settings, its log of every request included. */
  turnkeeper() {
    return this.serve([CLI, 'serve'], { REDIS_URL, TURNKEEPER_REDIS_PREFIX: this.redis.prefix });
  }

  async serve(args, env = {}) {
    const PORT = await freePort();
    const flags = process.env.BENCH_NODE_FLAGS?.match(/\S+/g) ?? [];
    const child = spawn(process.execPath, [...flags, ...args], {
      env: { ...process.env, NODE_ENV: 'production', DATABASE_URL: this.databaseUrl, PORT, ...env },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const exited = once(child, 'exit');
    const stop = () => child.kill() && exited;
    this.#stops.push(stop);
    return { url: await answering(child, PORT), pid: child.pid, stop };
  }

  async #close() {
    await Promise.all(this.#stops.map((stop) => stop()));
    await sql(POSTGRES, `DROP DATABASE ${this.name} WITH (FORCE)`);
    const redis = await createClient({ url: REDIS_URL, socket: { reconnectStrategy: false } }).connect();
    for await (const keys of redis.scanIterator({ MATCH: `${this.redis.prefix}*`, COUNT: 1000 })) {
      if (keys.length > 0) await redis.del(keys);
    }
    redis.destroy();
  }
}

module.exports = { answering, CLI, freePort, metric, Site };
