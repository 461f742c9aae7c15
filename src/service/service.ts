import type { Logger } from 'pino';
import type { Registry } from '../kernel/registry';
import { loadRulesets, type Sources } from '../plugins/load';
import { isBuiltIn } from '../rulesets/registry';
import { openLobby, type Lobby } from '../storage/challenges';
import type { Database } from '../storage/database';
import { EventFeeds } from '../storage/event-feeds';
import { LogReader } from '../storage/log-reader';
import { LogWriter, type Append } from '../storage/log-writer';
import { Pruner } from '../storage/pruner';
import { Redis } from '../storage/redis';
import { VisibilityCache } from '../storage/visibility-cache';
import type { ApiKeyStore } from './accounts/api-keys';
import { RateLimiter } from './accounts/rate-limiter';
import { announceNotices } from './events/announce';
import { GameCache, type CachedGame } from './log/game-cache';
import { GameQueue } from './log/game-queue';
import { Heartbeat } from './log/heartbeat';
import { restoreClocks } from './log/outages';
import { FanOut } from './fan-out';
import { Metrics } from './metrics';
import { openStore, type Store } from './store';
import { Scheduler, type JobQueue } from './jobs/scheduler';
import { CommandHandler } from './log/command-handler';
import type { Settings } from './settings';
import { accountTopic, Notifier } from './log/notifier';
import { TournamentStore } from './tournaments/store';
import { WorkerPool } from './workers/pool';

/** Through Redis, asks the other instances for a heartbeat. */
const BEAT_HINT = '!beat';

/** A bot that thinks for longer than this at a shutdown is stopped, and takes its turn on the next instance. */
const THINKING_GRACE_MS = 3000;

/** For each client. One holds some records in memory for as long as its reader is slow. */
const MOST_DOWNLOADS = 8;

/** The parts of one running instance. What it does is in the functions that take a `Call`. */
export class Service {
  readonly metrics: Metrics = new Metrics();
  readonly workers: WorkerPool;
  readonly fanOut: FanOut = new FanOut();
  readonly downloads: FanOut = new FanOut(MOST_DOWNLOADS, 'downloads of records');
  readonly database: Database;
  readonly redis: Redis | null;
  readonly keys: ApiKeyStore;
  readonly rateLimiter: RateLimiter;
  readonly logReader: LogReader;
  readonly logWriter: LogWriter;
  readonly games: GameCache;
  /** The same cache, filled over connections that no read can take. */
  readonly commandGames: GameCache;
  readonly queue: GameQueue = new GameQueue();
  readonly heartbeat: Heartbeat;
  readonly commands: CommandHandler;
  readonly notifier: Notifier;
  readonly lobby: Lobby;
  readonly feeds: EventFeeds;
  readonly visibility: VisibilityCache;
  readonly tournaments: TournamentStore;
  readonly scheduler: Scheduler;
  private readonly pruner: Pruner;

  static async open(settings: Settings, log: Logger): Promise<Service> {
    const { registry, sources } = loadRulesets(settings.rulesets);
    return new Service(settings, registry, sources, log, await openStore(settings));
  }

  private constructor(
    readonly settings: Settings,
    readonly registry: Registry,
    sources: Sources,
    readonly log: Logger,
    private readonly store: Store,
  ) {
    const { database, keys } = store;
    const { metrics } = this;
    const reportRedis = (up: boolean, cause?: string): void => {
      if (up) log.info('Redis is connected.');
      else log.warn({ cause }, 'Redis is away. Every answer stays the same without it.');
    };
    this.workers = new WorkerPool(sources);
    this.database = database;
    this.keys = keys;
    this.redis =
      settings.redisUrl === null ? null : new Redis(settings.redisUrl, settings.redisPrefix, reportRedis);
    this.rateLimiter = new RateLimiter(this.redis);
    this.logReader = new LogReader(database, registry);
    const commandLane = database.lane('commands');
    const commandReader = new LogReader(commandLane, registry);
    this.logWriter = new LogWriter(commandLane, (size) => metrics.batches.observe(size));
    this.games = new GameCache(registry, this.logReader, this.logWriter, database.shared);
    this.commandGames = this.games.through(commandReader);
    const peers = database.shared ? this.redis : null;
    this.heartbeat = new Heartbeat(
      commandLane,
      this.queue,
      {
        onOutage: (ms) => this.recovered(ms),
        askPeers: () => peers?.hint([BEAT_HINT]),
      },
      registry.ids.filter((id) => !isBuiltIn(id)),
    );
    this.commands = new CommandHandler(
      {
        database: commandLane,
        games: this.commandGames,
        heartbeat: this.heartbeat,
        logReader: commandReader,
        logWriter: this.logWriter,
        queue: this.queue,
        workers: this.workers,
      },
      (game, append) => this.committed(game, append),
    );
    this.notifier = new Notifier(this.logReader, keys, peers);
    peers?.onHints((hints) =>
      hints.forEach((hint) => (hint === BEAT_HINT ? this.heartbeat.beatNow() : this.notifier.wake(hint))),
    );
    this.visibility = new VisibilityCache(this.redis, (tier) => metrics.visibility.inc({ tier }));
    this.scheduler = new Scheduler(database.lane('jobs'), log, registry.ids);
    this.feeds = new EventFeeds(database);
    this.lobby = openLobby(database);
    this.tournaments = new TournamentStore(this);
    this.pruner = new Pruner(database.lane('background'), (err) =>
      log.warn({ err }, 'Old rows were not pruned.'),
    );

    metrics.gauge('hot_games', 'Games held in memory.', () => this.games.size);
    metrics.gauge('waiting_requests', 'Long polls and streams that are open.', () => this.notifier.size);
    metrics.gauge('redis_up', '1 while Redis answers.', () => Number(this.redis?.isUp ?? false));
    metrics.total(
      'heavy_jobs',
      'Jobs of heavy games that went to a worker thread.',
      () => this.workers.dispatched.onGames,
    );
    metrics.total('sql_statements', 'Statements sent to the database.', () => database.statements);
  }

  startJobs(queues: readonly JobQueue[]): void {
    this.heartbeat.start();
    this.pruner.start();
    this.scheduler.start(queues);
  }

  /** Tells whoever waits for an entry, once it is committed. */
  private committed(
    { registration, match }: CachedGame,
    { gameId, by, awaitedAccount, alsoAwaited = [], dueAt, notices, toRate }: Append,
  ): void {
    this.metrics.entries.inc({ ruleset: match.setup.ruleset, by });
    this.notifier.announce(gameId);
    if (awaitedAccount !== undefined) this.notifier.announce(accountTopic(awaitedAccount));
    for (const account of alsoAwaited) this.notifier.announce(accountTopic(account));
    if (dueAt !== undefined) this.scheduler.wakeBy(Date.parse(dueAt));
    if (toRate || (registration.tournamentId && !match.awaited)) this.scheduler.wakeBy(Date.now());
    if (notices) announceNotices(this, notices);
  }

  private recovered(outageMs: number): void {
    this.log.info({ outageMs }, 'No move could be committed for a while. Running clocks get that time back.');
    // Each game's next command does the same, so a failure here loses nothing.
    restoreClocks(this.database, this.commands).catch(() => undefined);
  }

  /** Ends every wait. From here on nobody loses on time through this instance. */
  stopServing(): void {
    this.notifier.close();
    this.heartbeat.stop();
  }

  /** Finishes the writes and the jobs that it has accepted. */
  async close(): Promise<void> {
    this.stopServing();
    const impatience = setTimeout(() => void this.workers.close(), THINKING_GRACE_MS);
    await Promise.all([this.scheduler.stop(), this.pruner.stop()]);
    clearTimeout(impatience);
    await this.queue.drain();
    await this.heartbeat.close();
    await this.workers.close();
    this.redis?.close();
    await this.store.close();
  }
}
