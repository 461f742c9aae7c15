import { EntitySchema } from 'typeorm';

/** One event in one account's feed. */
export interface AccountEventRow {
  seq: string;
  account: string;
  /** Its place in the feed, counted from 1 with no gaps. Null until `numberEvents` has seen it committed. */
  position: string | null;
  payload: string;
  createdAt: Date;
}

export const AccountEvents: EntitySchema<AccountEventRow> = new EntitySchema({
  name: 'account_events',
  columns: {
    seq: { type: 'bigint', primary: true, insert: false, update: false },
    account: { type: 'text' },
    position: { type: 'bigint', nullable: true },
    payload: { type: 'text' },
    createdAt: { type: 'timestamptz', name: 'created_at', insert: false },
  },
});

export interface AccountFeedRow {
  account: string;
  lastPosition: string;
}

export const AccountFeeds: EntitySchema<AccountFeedRow> = new EntitySchema({
  name: 'account_feeds',
  columns: {
    account: { type: 'text', primary: true },
    lastPosition: { type: 'bigint', name: 'last_position' },
  },
});
