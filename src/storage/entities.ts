import type { EntitySchema } from 'typeorm';
import type { Scenario } from '../kernel/ruleset';
import type { Seat, TimeControl } from '../match/setup';
import {
  array,
  bigint,
  boolean,
  column,
  double,
  generated,
  integer,
  nullable,
  primary,
  table,
  text,
  timestamp,
  uuid,
  type RowOf,
} from './columns';

// The migrations make the tables, with their indexes and constraints. A test holds these entities to them.

/** On every move, the log's reader and writer reach this table and the next two by SQL of their own. */
export const Games = table('games', {
  id: primary(uuid),
  seq: generated(bigint),
  owner: nullable(text),
  origin: text,
  private: boolean,
  seed: nullable(text),
  challengeId: nullable(uuid),
  tournamentId: nullable(uuid),
  rated: boolean,
  agreed: array(text),
  ruleset: text,
  tags: array(text),
  seats: array(text),
  players: array(text),
  playerKeys: array(text),
  accounts: array(text),
  version: integer,
  outcome: nullable(text),
  winners: nullable(array(text)),
  outSeats: nullable(array(text)),
  finishedAt: nullable(timestamp),
  awaitedAccount: nullable(text),
  alsoAwaited: nullable(array(text)),
  absentAccounts: nullable(array(text)),
  job: nullable(text),
  dueAt: nullable(timestamp),
  botDeadline: nullable(timestamp),
  unreadableVersion: nullable(integer),
  updatedAt: timestamp,
  updatedMinute: generated(timestamp),
});
export type GameRow = RowOf<typeof Games>;

const GameLog = table('game_log', {
  gameId: primary(uuid),
  version: primary(integer),
  at: timestamp,
  author: text,
  seat: nullable(text),
  action: nullable(column('json')),
  events: column('json'),
  revision: integer,
  opening: nullable(column('json')),
  chargedMs: nullable(bigint),
  idempotencyKey: nullable(text),
  fingerprint: nullable(text),
});

const GameSnapshots = table('game_snapshots', {
  gameId: primary(uuid),
  format: primary(integer),
  version: primary(integer),
  snapshot: column('json'),
});

export const GameTokens = table('game_tokens', {
  gameId: primary(uuid),
  hash: primary(text),
  /** Null for the owner's. */
  seat: nullable(text),
});
export type TokenRow = RowOf<typeof GameTokens>;

/** A request to create something, kept so that its repeat gives the same. */
export const Creations = table('creations', {
  account: primary(text),
  idempotencyKey: primary(text),
  fingerprint: text,
  /** Of what it created. */
  ids: { ...array(text), name: 'game_ids' },
  createdAt: generated(timestamp),
});
export type CreationRow = RowOf<typeof Creations>;

/** Each instance's last sign that it could commit. */
export const Heartbeats = table('heartbeats', {
  instance: primary(uuid),
  beatAt: timestamp,
  /** False once it has shut down. */
  running: boolean,
  /** By game: when the oldest command that it had not finished arrived, in ms. */
  arrivals: column<Record<string, number>>('json'),
  /** The ids of the plug-ins that it has loaded. */
  rulesets: array(text),
});
export type HeartbeatRow = RowOf<typeof Heartbeats>;

/** The times in which no instance could commit. */
export const Outages = table('outages', {
  startedAt: primary(timestamp),
  endedAt: timestamp,
  /** Empty for every game. Otherwise instances ran, but none that had this ruleset. */
  ruleset: primary(text),
});
export type OutageRow = RowOf<typeof Outages>;

/** An account is never deleted, so that its name is not given out again. */
export const Accounts = table('accounts', {
  name: primary(text),
  /** Made through the API, and so held to quotas. */
  signedUp: boolean,
  createdAt: timestamp,
  closedAt: nullable(timestamp),
});
export type AccountRow = RowOf<typeof Accounts>;

export const SCOPES = ['READ', 'PLAY', 'ORGANISE', 'ADMIN'] as const;
export type Scope = (typeof SCOPES)[number];

export const ApiKeys = table('api_keys', {
  id: primary(text),
  account: text,
  scopes: array(column<Scope>('text')),
  hash: text,
  createdAt: timestamp,
  revokedAt: nullable(timestamp),
});
export type ApiKeyRow = RowOf<typeof ApiKeys>;

/** With the request's idempotency key, of which only a hash is kept, the salt gives its API key again. */
export const KeyRetries = table('key_retries', {
  hash: primary(text),
  account: text,
  fingerprint: text,
  salt: text,
  expiresAt: timestamp,
});

export const SavedScenarios = table('saved_scenarios', {
  account: primary(text),
  name: primary(text),
  ruleset: text,
  /** The document's own `name`. */
  title: text,
  public: boolean,
  scenario: column<Scenario>('json'),
  updatedAt: timestamp,
});
export type SavedScenarioRow = RowOf<typeof SavedScenarios>;

export const AccountEvents = table('account_events', {
  seq: primary(generated(bigint)),
  account: text,
  /** Its place in the account's feed, counted from 1 with no gaps. Null until `numberEvents` has seen it committed. */
  position: nullable(bigint),
  payload: text,
  createdAt: generated(timestamp),
});

const AccountFeeds = table('account_feeds', { account: primary(text), lastPosition: bigint });

export interface OldSecret {
  secret: string;
  expiresAt: string;
}

export const Webhooks = table('webhooks', {
  id: primary(uuid),
  account: text,
  url: text,
  /** Kept in the clear, since every delivery is signed with it. */
  secret: text,
  events: array(text),
  tag: nullable(text),
  /** Those that it replaced, oldest first. They sign too, until they expire. */
  oldSecrets: column<OldSecret[]>('jsonb'),
  disabledAt: nullable(timestamp),
  throttledUntil: nullable(timestamp),
  createdAt: timestamp,
});
export type WebhookRow = RowOf<typeof Webhooks>;

export interface DeliveryAttempt {
  at: string;
  status: number | null;
  error: string | null;
}

/** One message to one webhook. It is inserted with whatever causes it. */
export const Deliveries = table('webhook_deliveries', {
  gameId: nullable(uuid),
  version: nullable(integer),
  webhookId: uuid,
  id: uuid,
  seq: primary(generated(bigint)),
  type: text,
  payload: text,
  status: column<'PENDING' | 'DELIVERED' | 'FAILED'>('text'),
  attempts: column<DeliveryAttempt[]>('jsonb'),
  /** While it is pending. */
  dueAt: nullable(timestamp),
  createdAt: generated(timestamp),
});
export type DeliveryRow = RowOf<typeof Deliveries>;

export const CHALLENGE_STATUSES = ['OPEN', 'ACCEPTED', 'DECLINED', 'CANCELLED', 'EXPIRED'] as const;
export type ChallengeStatus = (typeof CHALLENGE_STATUSES)[number];

/** What a challenge offers that no query filters on. */
export interface Terms {
  /** Null for a document, or a private scenario. */
  readonly scenarioId: string | null;
  readonly scenarioName: string;
  readonly options: Readonly<Record<string, unknown>> | null;
  readonly clock: TimeControl | null;
  /** Every seat. Those with neither an account nor a bot are drawn by lot. */
  readonly seats: readonly Seat[];
  /** It takes the seats that are left. */
  readonly bot: Seat['bot'];
}

export const Challenges = table('challenges', {
  id: primary(uuid),
  seq: generated(bigint),
  challenger: text,
  status: column<ChallengeStatus>('text'),
  ruleset: text,
  /** Its own copy, which is read only when it is asked for. */
  scenario: { ...column<Scenario>('json'), select: false },
  terms: column<Terms>('json'),
  invited: array(text),
  /** The challenger is the first. */
  accepted: array(text),
  /** How many seats are left for accounts that were not invited. */
  openSeats: integer,
  rated: boolean,
  private: boolean,
  rematchOf: nullable(uuid),
  gameId: nullable(uuid),
  createdAt: timestamp,
  expiresAt: timestamp,
  closedAt: nullable(timestamp),
});
/** A new one has no `seq` yet, and one that has been read has no `scenario`. */
export type ChallengeRow = Omit<RowOf<typeof Challenges>, 'seq' | 'scenario'> & {
  seq?: string;
  scenario?: Scenario;
};

/** The rated games that are to be counted, or counted again. One game may have several rows. */
export const RatingJobs = table('rating_jobs', {
  seq: primary(generated(bigint)),
  gameId: uuid,
  finishedAt: timestamp,
});

const RATING = {
  ruleset: primary(text),
  /** A built-in bot's name is in capitals, which no account's is. */
  player: primary(text),
  rating: double,
  deviation: double,
  volatility: double,
  wins: integer,
  draws: integer,
  losses: integer,
};

/** Each player's rating as it stands. */
export const Ratings = table('ratings', RATING);
export type RatingRow = RowOf<typeof Ratings>;

/** Each player's rating after each of its games. */
export const RatingHistory = table('rating_history', {
  ...RATING,
  finishedAt: primary(timestamp),
  gameId: primary(uuid),
});
export type RatingHistoryRow = RowOf<typeof RatingHistory>;

export type TournamentStatus = 'OPEN' | 'RUNNING' | 'FINISHED';

/** What lists and games need of a tournament. All of it is derived from its log. */
export const Tournaments = table('tournaments', {
  id: primary(uuid),
  seq: generated(bigint),
  owner: nullable(text),
  judges: array(text),
  private: boolean,
  /** The accounts of its judges and its entrants. */
  members: array(text),
  status: column<TournamentStatus>('text'),
  /** That of its last change. Whoever raises it may append to the log. */
  version: integer,
});
export type TournamentRow = RowOf<typeof Tournaments>;

export const TournamentLog = table('tournament_log', {
  tournamentId: primary(uuid),
  version: primary(integer),
  at: timestamp,
  /** An account. Null for the server, and for a caller without a key. */
  author: nullable(text),
  text,
  /** JSON. */
  change: text,
});
export type TournamentLogRow = RowOf<typeof TournamentLog>;

/** Work that commits with its cause, and is deleted once it is done. */
export const TournamentJobs = table('tournament_jobs', {
  id: primary(uuid),
  tournamentId: uuid,
  /**
   * RESULT and RULING are news of a game, for the tournament's log; a trigger on `games` inserts the first. PAUSE stops or
   * starts the last round's games. FOLLOW_UP forfeits the games of those who withdrew, and starts the next round.
   */
  kind: column<'RESULT' | 'RULING' | 'PAUSE' | 'FOLLOW_UP'>('text'),
  gameId: nullable(uuid),
  gameVersion: nullable(integer),
  /** JSON. */
  ruling: nullable(text),
  dueAt: timestamp,
});
export type TournamentJobRow = RowOf<typeof TournamentJobs>;

export const ENTITIES: EntitySchema[] = [
  Games,
  GameLog,
  GameSnapshots,
  GameTokens,
  Creations,
  Heartbeats,
  Outages,
  Accounts,
  ApiKeys,
  KeyRetries,
  SavedScenarios,
  AccountEvents,
  AccountFeeds,
  Webhooks,
  Deliveries,
  Challenges,
  RatingJobs,
  Ratings,
  RatingHistory,
  Tournaments,
  TournamentLog,
  TournamentJobs,
];
