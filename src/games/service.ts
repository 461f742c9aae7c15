import type { Logger } from 'pino';
import type { Database } from '../storage/database';
import { LogReader } from '../storage/log-reader';
import { LogWriter, type Append } from '../storage/log-writer';
import { Redis } from '../storage/redis';
import { VisibilityCache } from '../storage/visibility-cache';
import type { KeyRing } from './api-keys';
import type { Budget } from './budget';
import type { Credential } from './credentials';
import { gameShifts } from './game-jobs';
import { HotGames, type HeldGame } from './hot-games';
import { Metrics } from './metrics';
import { openStore, type Store } from './store';
import { Scheduler } from './scheduler';
import { Scribe } from './scribe';
import type { Settings } from './settings';
import { accountTopic, Watch } from './watch';
import { deliveryShift } from './webhook-deliveries';
import { Workshop } from './workshop';

/** One request: who makes it, and of which service. */
export interface Call {
  readonly service: Service;
  readonly credential: Credential;
  /** Aborts when the client has gone. */
  readonly signal: AbortSignal;
  /** A GraphQL request has one. A REST request does one thing, which its own limits bound. */
  readonly budget?: Budget;
}

/** The parts of one running instance. What it does is in the functions that take a `Call`. */
export class Service {
  readonly metrics: Metrics = new Metrics();
  /** Bots have threads of their own, so that no stranger's simulation holds a game up. */
  readonly thinkers: Workshop = new Workshop();
  readonly workshop: Workshop = new Workshop();
  /** For the rules of heavy games. With two at least, one long list leaves room for another game's move. */
  readonly referees: Workshop = new Workshop(Math.max(2, this.workshop.threads));
  readonly database: Database;
  readonly redis: Redis | null;
  readonly keys: KeyRing;
  readonly reader: LogReader;
  readonly writer: LogWriter;
  readonly games: HotGames;
  readonly scribe: Scribe;
  readonly watch: Watch;
  readonly visibility: VisibilityCache;
  private readonly scheduler: Scheduler;

  static async open(settings: Settings, log: Logger): Promise<Service> {
    return new Service(settings, log, await openStore(settings));
  }

  private constructor(
    readonly settings: Settings,
    readonly log: Logger,
    private readonly store: Store,
  ) {
    const { database, keys } = store;
    const { metrics } = this;
    const reportRedis = (up: boolean, cause?: string): void => {
      if (up) log.info('Redis is connected.');
      else log.warn({ cause }, 'Redis is away. Every answer stays the same without it.');
    };
    this.database = database;
    this.keys = keys;
    this.redis =
      settings.redisUrl === null ? null : new Redis(settings.redisUrl, settings.redisPrefix, reportRedis);
    this.reader = new LogReader(database);
    this.writer = new LogWriter(database, (size) => metrics.batches.observe(size));
    this.games = new HotGames(this.reader, this.writer, database.shared);
    this.scribe = new Scribe(this, (game, append) => this.committed(game, append));
    this.watch = new Watch(this.reader, keys, database.shared ? this.redis : null);
    this.visibility = new VisibilityCache(this.redis, (tier) => metrics.visibility.inc({ tier }));
    this.scheduler = new Scheduler(database, log);

    metrics.gauge('hot_games', 'Games held in memory.', () => this.games.size);
    metrics.gauge('waiting_requests', 'Long polls and streams that are open.', () => this.watch.size);
    metrics.gauge('redis_up', '1 while Redis answers.', () => Number(this.redis?.isUp ?? false));
    metrics.total(
      'heavy_jobs',
      'Jobs of heavy games that went to a worker thread.',
      () => this.referees.jobs,
    );
    metrics.total('sql_statements', 'Statements sent to the database.', () => database.statements);
  }

  startJobs(): void {
    this.scheduler.start([...gameShifts(this), deliveryShift(this)]);
  }

  /** Tells whoever waits for an entry, once it is committed. */
  committed({ match }: HeldGame, { gameId, by, awaitedAccount, dueAt, notice }: Append): void {
    this.metrics.entries.inc({ ruleset: match.setup.ruleset, by });
    this.watch.announce(gameId);
    if (awaitedAccount !== undefined) this.watch.announce(accountTopic(awaitedAccount));
    if (dueAt !== undefined) this.scheduler.wakeBy(Date.parse(dueAt));
    // Most owners have no webhook, so the outbox is looked at for many moves at once.
    if (notice) this.scheduler.wakeBy(Date.now() + 25);
  }

  /** Finishes the writes and the jobs that it has accepted. */
  async close(): Promise<void> {
    this.watch.close();
    await this.scheduler.stop();
    await this.scribe.drain();
    await Promise.all([this.thinkers.close(), this.workshop.close(), this.referees.close()]);
    this.redis?.close();
    await this.store.close();
  }
}
