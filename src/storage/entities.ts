import { EntitySchema } from 'typeorm';

// The tables that are read and written a row at a time. The log and the lists have SQL of their own.

export interface ApiKeyRow {
  id: string;
  account: string;
  hash: string;
  createdAt: Date;
  revokedAt: Date | null;
}

export const ApiKeys: EntitySchema<ApiKeyRow> = new EntitySchema({
  name: 'api_keys',
  columns: {
    id: { type: 'text', primary: true },
    account: { type: 'text' },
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

/** A request to create games, kept so that its repeat gives the same ones. */
export interface CreationRow {
  account: string;
  idempotencyKey: string;
  fingerprint: string;
  gameIds: string[];
}

export const Creations: EntitySchema<CreationRow> = new EntitySchema({
  name: 'creations',
  columns: {
    account: { type: 'text', primary: true },
    idempotencyKey: { type: 'text', name: 'idempotency_key', primary: true },
    fingerprint: { type: 'text' },
    gameIds: { type: 'text', name: 'game_ids', array: true },
  },
});

export interface WebhookRow {
  id: string;
  account: string;
  url: string;
  /** Kept in the clear, since every delivery is signed with it. */
  secret: string;
  events: string[];
  tag: string | null;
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
    createdAt: { type: 'timestamptz', name: 'created_at' },
  },
});

export const ENTITIES: EntitySchema[] = [ApiKeys, GameTokens, Creations, Webhooks];
