import { RULESETS } from '../../src/rulesets/registry';
import { eventually } from '../support/api';
import { runCli } from '../support/processes';
import { withPostgres } from '../support/stores';
import { Caller } from './caller';
import { Proxy } from './proxy';
import { Receiver } from './receiver';
import { Instance, Postgres, Redis } from './servers';
import { KINDS, Table } from './table';
import { PATIENCE_S, Yard } from './yard';

/**
 * Two instances on one Postgres and one Redis, and a table for each kind of game of each ruleset. Clients reach each
 * instance through a proxy. The first reaches Postgres through one too, and the second directly.
 */
export class Tournament {
  private yard = new Yard();
  postgres = new Postgres(this.yard);
  redis = new Redis(this.yard);
  receiver = new Receiver();
  toPostgres = new Proxy(() => this.postgres.port);
  fronts = [0, 1].map((index) => new Proxy(() => this.instances[index].port));
  instances = [];
  tables = [];
  caller;
  apiKey;
  private playing;
  private failure;

  get games() {
    return this.tables.flatMap(({ games }) => games);
  }

  async startServers() {
    const parts = [this.postgres, this.redis, this.toPostgres, ...this.fronts];
    await Promise.all(parts.map((part) => part.start()));
    this.instances = [this.toPostgres, this.postgres].map(
      ({ port }) =>
        new Instance(this.yard, { DATABASE_URL: this.postgres.url(port), REDIS_URL: this.redis.url() }),
    );
    this.caller = new Caller(this.fronts.map(({ port }) => port));
  }

  /** A table of the same name, not yet committed, holds the first migration up until the other instance is at the door. */
  startInstancesTogether() {
    return withPostgres(this.postgres.url(), async (client) => {
      await client.query('BEGIN; CREATE TABLE games ()');
      const started = Promise.all(this.instances.map((instance) => instance.start()));
      started.catch((error) => (this.failure ??= error));
      await this.until(async () => (await this.postgres.waitingForLocks()) === 2);
      await client.query('ROLLBACK');
      await started;
    });
  }

  async startPlay() {
    const made = await runCli(['keys', 'create', 'organiser'], { DATABASE_URL: this.postgres.url() });
    const token = (this.apiKey = made.stdout.trim());
    const body = { url: await this.receiver.start(), events: ['game.finished', 'turn.started'] };
    this.receiver.secret = (await this.caller.must(0, '/v1/webhooks', { body, token })).secret;
    let seed = 0;
    this.tables = RULESETS.flatMap((ruleset) =>
      Object.keys(KINDS).map((kind) => new Table(this.caller, token, ruleset, kind, ++seed)),
    );
    this.playing = this.tables.length;
    for (const table of this.tables) {
      table.run().then(
        () => this.playing--,
        (error) => (this.failure ??= error),
      );
    }
  }

  /** Once one wait has failed, so does every later one, at once. */
  async until(probe) {
    const check = () => {
      if (this.failure) throw this.failure;
      return probe();
    };
    check.toString = () => `${probe}`;
    return eventually(check, PATIENCE_S).catch((error) => Promise.reject((this.failure ??= error)));
  }

  /** Counts the tries at an instance that end from now on, of those that `matches`. */
  counter(matches) {
    const from = this.caller.tries.length;
    return (instance) =>
      this.caller.tries.slice(from).filter((each) => each.instance === instance && matches(each)).length;
  }

  /** Until every table has moved on, and each of these instances has acknowledged moves. */
  async playOn(instances = [0, 1]) {
    const before = this.tables.map(({ progress }) => progress);
    const moves = this.counter(({ path, status }) => path.endsWith('/actions') && status === 200);
    await this.until(() => instances.every((instance) => moves(instance) >= 10));
    await this.until(() => this.tables.every(({ progress }, index) => progress > before[index]));
  }

  async finishPlay() {
    for (const table of this.tables) table.lastGame = true;
    await this.until(() => this.playing === 0);
  }

  async close() {
    this.caller?.close();
    this.receiver.close();
    await Promise.all([this.yard, this.toPostgres, ...this.fronts].map((part) => part.close()));
  }
}
