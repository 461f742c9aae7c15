import { EntitySchema } from 'typeorm';
import type { Scenario } from '../kernel/ruleset';

/** It is never deleted, so that its name is not given out again. */
export interface AccountRow {
  name: string;
  /** Made through the API, and so held to quotas. */
  signedUp: boolean;
  createdAt: Date;
  closedAt: Date | null;
}

export const Accounts: EntitySchema<AccountRow> = new EntitySchema({
  name: 'accounts',
  columns: {
    name: { type: 'text', primary: true },
    signedUp: { type: 'boolean', name: 'signed_up' },
    createdAt: { type: 'timestamptz', name: 'created_at' },
    closedAt: { type: 'timestamptz', name: 'closed_at', nullable: true },
  },
});

/** With the request's idempotency key, of which only a hash is kept, the salt gives its API key again. */
export interface KeyRetryRow {
  hash: string;
  account: string;
  fingerprint: string;
  salt: string;
  expiresAt: Date;
}

export const KeyRetries: EntitySchema<KeyRetryRow> = new EntitySchema({
  name: 'key_retries',
  columns: {
    hash: { type: 'text', primary: true },
    account: { type: 'text' },
    fingerprint: { type: 'text' },
    salt: { type: 'text' },
    expiresAt: { type: 'timestamptz', name: 'expires_at' },
  },
});

export interface SavedScenarioRow {
  account: string;
  name: string;
  ruleset: string;
  /** The document's own `name`. */
  title: string;
  public: boolean;
  scenario: Scenario;
  updatedAt: Date;
}

export const SavedScenarios: EntitySchema<SavedScenarioRow> = new EntitySchema({
  name: 'saved_scenarios',
  columns: {
    account: { type: 'text', primary: true },
    name: { type: 'text', primary: true },
    ruleset: { type: 'text' },
    title: { type: 'text' },
    public: { type: 'boolean' },
    scenario: { type: 'json' },
    updatedAt: { type: 'timestamptz', name: 'updated_at' },
  },
});

export const ACCOUNT_ENTITIES: EntitySchema[] = [Accounts, KeyRetries, SavedScenarios];
