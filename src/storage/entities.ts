import { EntitySchema } from 'typeorm';
import { ACCOUNT_ENTITIES } from './account-entities';
import { Challenges } from './challenge-entities';
import { AccountEvents, AccountFeeds } from './event-entities';
import { GameLog, Games, GameSnapshots } from './log-entities';
import { RATING_ENTITIES } from './rating-entities';
import { TournamentJobs, TournamentLog, Tournaments } from './tournament-entities';

// The migrations make the tables, with their indexes and constraints. A test holds these entities to them.

export const SCOPES = ['READ', 'PLAY', 'ORGANISE', 'ADMIN'] as const;
export type Scope = (typeof SCOPES)[number];

export interface ApiKeyRow {
  id: string;
  account: string;
  scopes: Scope[];
  hash: string;
  createdAt: Date;
  revokedAt: Date | null;
}

export const ApiKeys: EntitySchema<ApiKeyRow> = new EntitySchema({
  name: 'api_keys',
  columns: {
    id: { type: 'text', primary: true },
    account: { type: 'text' },
    scopes: { type: 'text', array: true, default: '{READ,PLAY,ORGANISE}' },
    hash: { type: 'text' },
    createdAt: { type: 'timestamptz', name: 'created_at' },
    revokedAt: { type: 'timestamptz', name: 'revoked_at', nullable: true },
  },
});

export interface TokenRow {
  gameId: string;
  hash: string;
  /** Null for the owner's. */
  seat: string | null;
}

export const GameTokens: EntitySchema<TokenRow> = new EntitySchema({
  name: 'game_tokens',
  columns: {
    gameId: { type: 'uuid', name: 'game_id', primary: true },
    hash: { type: 'text', primary: true },
    seat: { type: 'text', nullable: true },
  },
});

/** A request to create something, kept so that its repeat gives the same. */
export interface CreationRow {
  account: string;
  idempotencyKey: string;
  fingerprint: string;
  /** Of what it created. */
  ids: string[];
  /** The database sets it. */
  createdAt?: Date;
}

export const Creations: EntitySchema<CreationRow> = new EntitySchema({
  name: 'creations',
  columns: {
    account: { type: 'text', primary: true },
    idempotencyKey: { type: 'text', name: 'idempotency_key', primary: true },
    fingerprint: { type: 'text' },
    ids: { type: 'text', name: 'game_ids', array: true },
    createdAt: { type: 'timestamptz', name: 'created_at', insert: false },
  },
});

/** One instance's last sign that it could commit. */
export interface HeartbeatRow {
  instance: string;
  beatAt: Date;
  /** False once it has shut down. */
  running: boolean;
  /** By game: when the oldest command that it had not finished arrived, in ms. */
  arrivals: Record<string, number>;
  /** The ids of the plug-ins that it has loaded. */
  rulesets: string[];
}

export const Heartbeats: EntitySchema<HeartbeatRow> = new EntitySchema({
  name: 'heartbeats',
  columns: {
    instance: { type: 'uuid', primary: true },
    beatAt: { type: 'timestamptz', name: 'beat_at' },
    running: { type: 'boolean' },
    arrivals: { type: 'json' },
    rulesets: { type: 'text', array: true, default: '{}' },
  },
});

/** A time in which no instance could commit. */
export interface OutageRow {
  startedAt: Date;
  endedAt: Date;
  /** Empty for every game. Otherwise instances ran, but none that had this ruleset. */
  ruleset: string;
}

export const Outages: EntitySchema<OutageRow> = new EntitySchema({
  name: 'outages',
  columns: {
    startedAt: { type: 'timestamptz', name: 'started_at', primary: true },
    endedAt: { type: 'timestamptz', name: 'ended_at' },
    ruleset: { type: 'text', primary: true, default: '' },
  },
});

export interface OldSecret {
  secret: string;
  expiresAt: string;
}

export interface WebhookRow {
  id: string;
  account: string;
  url: string;
  /** Kept in the clear, since every delivery is signed with it. */
  secret: string;
  /** Those that it replaced, oldest first. They sign too, until they expire. */
  oldSecrets: OldSecret[];
  events: string[];
  tag: string | null;
  disabledAt: Date | null;
  throttledUntil: Date | null;
  createdAt: Date;
}

export const Webhooks: EntitySchema<WebhookRow> = new EntitySchema({
  name: 'webhooks',
  columns: {
    id: { type: 'uuid', primary: true },
    account: { type: 'text' },
    url: { type: 'text' },
    secret: { type: 'text' },
    events: { type: 'text', array: true },
    tag: { type: 'text', nullable: true },
    oldSecrets: { type: 'jsonb', name: 'old_secrets' },
    disabledAt: { type: 'timestamptz', name: 'disabled_at', nullable: true },
    throttledUntil: { type: 'timestamptz', name: 'throttled_until', nullable: true },
    createdAt: { type: 'timestamptz', name: 'created_at' },
  },
});

export interface DeliveryAttempt {
  at: string;
  status: number | null;
  error: string | null;
}

/** One message to one webhook. It is inserted with whatever causes it. */
export interface DeliveryRow {
  gameId: string | null;
  version: number | null;
  webhookId: string;
  id: string;
  seq: string;
  type: string;
  payload: string;
  status: 'PENDING' | 'DELIVERED' | 'FAILED';
  attempts: DeliveryAttempt[];
  /** While it is pending. */
  dueAt: Date | null;
  createdAt: Date;
}

export const Deliveries: EntitySchema<DeliveryRow> = new EntitySchema({
  name: 'webhook_deliveries',
  columns: {
    gameId: { type: 'uuid', name: 'game_id', nullable: true },
    version: { type: 'integer', nullable: true },
    webhookId: { type: 'uuid', name: 'webhook_id' },
    id: { type: 'uuid' },
    seq: { type: 'bigint', primary: true, insert: false, update: false },
    type: { type: 'text' },
    payload: { type: 'text' },
    status: { type: 'text' },
    attempts: { type: 'jsonb' },
    dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
    createdAt: { type: 'timestamptz', name: 'created_at', insert: false },
  },
});

export const ENTITIES: EntitySchema[] = [
  ...ACCOUNT_ENTITIES,
  Challenges,
  ...RATING_ENTITIES,
  ApiKeys,
  GameTokens,
  Creations,
  Heartbeats,
  Outages,
  Webhooks,
  Deliveries,
  AccountEvents,
  AccountFeeds,
  Games,
  GameLog,
  GameSnapshots,
  Tournaments,
  TournamentLog,
  TournamentJobs,
];
