import type { Logger } from 'pino';
import type { Registry } from '../kernel/registry';
import type { Lobby } from '../storage/challenges';
import type { Database } from '../storage/database';
import type { EventFeeds } from '../storage/event-feeds';
import type { LogReader } from '../storage/log-reader';
import type { LogWriter } from '../storage/log-writer';
import type { VisibilityCache } from '../storage/visibility-cache';
import type { ApiKeyStore } from './accounts/api-keys';
import type { Credential } from './accounts/credentials';
import type { RateLimiter } from './accounts/rate-limiter';
import type { Budget } from './budget';
import type { Outbox } from './events/outbox';
import type { FanOut } from './fan-out';
import type { CommandHandler } from './log/command-handler';
import type { GameCache } from './log/game-cache';
import type { GameQueue } from './log/game-queue';
import type { Notifier } from './log/notifier';
import type { Metrics } from './metrics';
import type { Settings } from './settings';
import type { TournamentStore } from './tournaments/store';
import type { WorkerPool } from './workers/pool';

interface AllParts {
  readonly settings: Settings;
  readonly registry: Registry;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly database: Database;
  readonly keys: ApiKeyStore;
  readonly rateLimiter: RateLimiter;
  readonly logReader: LogReader;
  readonly logWriter: LogWriter;
  readonly games: GameCache;
  readonly commands: CommandHandler;
  readonly notifier: Notifier;
  readonly outbox: Outbox;
  readonly lobby: Lobby;
  readonly feeds: EventFeeds;
  readonly queue: GameQueue;
  readonly fanOut: FanOut;
  readonly downloads: FanOut;
  readonly visibility: VisibilityCache;
  readonly workers: WorkerPool;
  readonly tournaments: TournamentStore;
}

export type PartName = keyof AllParts;

/** The parts of the service that a function uses, by name. It can reach no others. */
export type Parts<Name extends PartName> = Pick<AllParts, Name>;

/** One request: who makes it, and the parts that serve it. Only a transport, which may run anything, takes them all. */
export interface Call<Name extends PartName = PartName> {
  readonly service: Parts<Name>;
  readonly credential: Credential;
  /** The client's IP address. */
  readonly address: string;
  /** Whether the server is open to this request, which it never is to one that a proxy forwarded. */
  readonly open?: boolean;
  /** Whether it comes straight from a program on this machine. */
  readonly local?: boolean;
  /** Aborts when the client has gone. */
  readonly signal: AbortSignal;
  /** A GraphQL request has one. A REST request does one thing, which its own limits bound. */
  readonly budget?: Budget;
}
