import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { createClient } from 'redis';
import { ServerProcess } from '../support/processes';
import { withPostgres } from '../support/stores';
import { quietPort } from './yard';

const DEBIAN = '/usr/lib/postgresql';

function postgresPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folder = [
    ...process.env.PATH.split(delimiter),
    spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' }).stdout?.trim(),
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ].find((each) => each && ['initdb', 'postgres'].every((name) => existsSync(join(each, name))));
  if (folder) return folder;
  throw new Error(`The fault suite needs initdb and postgres: on PATH, by pg_config, or in ${DEBIAN}.`);
}

/** Postgres refuses to run as root. */
function postgresUser() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

function untilItSays(child, words) {
  return new Promise((resolve, reject) => {
    let said = '';
    for (const output of [child.stdout, child.stderr]) {
      createInterface(output).on('line', (line) => {
        said = `${said}\n${line}`.slice(-2000);
        if (line.includes(words)) resolve(null);
      });
    }
    const fail = (cause) => reject(new Error(`${child.spawnfile} did not start: ${cause}`));
    once(child, 'close').then(() => fail(said), fail);
  });
}

class Daemon {
  child;
  port;

  constructor(protected yard) {}

  freeze() {
    this.yard.freeze(this.child);
  }

  thaw() {
    this.yard.thaw(this.child);
  }

  /** By default without warning. */
  stop(signal?) {
    return this.yard.stop(this.child, signal);
  }
}

/** To it, SIGINT is a fast shutdown, and SIGQUIT an immediate one, after which it must recover from its log. */
export class Postgres extends Daemon {
  async start() {
    const data = join(this.yard.folder, 'postgres');
    const user = postgresUser();
    const run = (program, args) => {
      const options = { ...user, cwd: this.yard.folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
      return this.yard.adopt(
        spawn(join(postgresPrograms(), program), ['-D', data, ...args], options),
        'SIGQUIT',
      );
    };
    if (!this.port) {
      mkdirSync(data, { mode: 0o700 });
      if (user.uid) chownSync(data, user.uid, user.gid);
      const initdb = run('initdb', ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync']);
      await Promise.all([untilItSays(initdb, 'Success.'), once(initdb, 'exit')]);
      this.port = await quietPort();
    }
    this.child = run('postgres', ['-h', '127.0.0.1', '-p', `${this.port}`, '-k', '']);
    await untilItSays(this.child, 'ready to accept connections');
    return this;
  }

  url(port = this.port) {
    return `postgres://postgres@127.0.0.1:${port}/postgres`;
  }

  sql(statement, parameters = []) {
    return withPostgres(this.url(), async (client) => (await client.query(statement, parameters)).rows);
  }

  async waitingForLocks() {
    return (await this.sql("SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'")).length;
  }
}

/** With its own defaults, but for where it listens and whom it lets in. */
export class PgBouncer extends Daemon {
  async start(postgres, mode) {
    this.port = await quietPort();
    const file = join(this.yard.folder, `pgbouncer-${this.port}.ini`);
    const lines = [
      '[databases]',
      `* = host=127.0.0.1 port=${postgres.port} user=postgres`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${this.port}`,
      'unix_socket_dir =',
      'auth_type = any',
      `pool_mode = ${mode}`,
    ];
    writeFileSync(file, lines.join('\n'));
    const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
    this.child = this.yard.adopt(
      spawn('pgbouncer', [file], { ...postgresUser(), cwd: this.yard.folder, env }),
    );
    await untilItSays(this.child, 'process up');
    return this;
  }
}

export class Redis extends Daemon {
  async start() {
    this.port ??= await quietPort();
    const args = ['--port', `${this.port}`, '--bind', '127.0.0.1', '--save', ''];
    this.child = this.yard.adopt(spawn('redis-server', args, { cwd: this.yard.folder }));
    await untilItSays(this.child, 'Ready to accept');
    return this;
  }

  url(port = this.port) {
    return `redis://127.0.0.1:${port}`;
  }

  async command(...words) {
    const client = await createClient({ url: this.url(), socket: { reconnectStrategy: false } }).connect();
    return client.sendCommand(words).finally(() => client.destroy());
  }

  async listeners() {
    return (await this.command('PUBSUB', 'NUMSUB', 'turnkeeper:hints'))[1];
  }
}

/** An instance of the service, on a new port each time. `troubles` are the errors that it logs, and any exit of its own. */
export class Instance extends ServerProcess {
  troubles = [];

  constructor(
    private yard,
    env,
  ) {
    super({ HOST: '127.0.0.1', TURNKEEPER_AUTH: 'open', TURNKEEPER_REDIS_PREFIX: 'turnkeeper:', ...env });
  }

  /** Null while it is down. */
  get port() {
    return this.url && !this.child.killed && this.child.exitCode === null ? new URL(this.url).port : null;
  }

  start() {
    this.url = '';
    const started = super.start();
    const child = this.yard.adopt(this.child);
    createInterface(child.stdout).on(
      'line',
      (line) => /^\{"level":[56]0/.test(line) && this.troubles.push(line),
    );
    child.on('exit', (code) => child.killed || this.troubles.push(`It exited by itself, with ${code}.`));
    return started;
  }

  async redisState() {
    return (await this.get('/readyz')).body.redis;
  }
}
