import { EntitySchema } from 'typeorm';

// The tables of every move. The log's reader and writer reach them by SQL of their own, and have their own row types.

export const Games: EntitySchema = new EntitySchema({
  name: 'games',
  columns: {
    id: { type: 'uuid', primary: true },
    seq: { type: 'bigint', insert: false, update: false },
    owner: { type: 'text', nullable: true },
    origin: { type: 'text' },
    private: { type: 'boolean' },
    seed: { type: 'text', nullable: true },
    challengeId: { type: 'uuid', name: 'challenge_id', nullable: true },
    tournamentId: { type: 'uuid', name: 'tournament_id', nullable: true },
    rated: { type: 'boolean' },
    agreed: { type: 'text', array: true },
    ruleset: { type: 'text' },
    tags: { type: 'text', array: true },
    seats: { type: 'text', array: true },
    players: { type: 'text', array: true },
    playerKeys: { type: 'text', name: 'player_keys', array: true },
    accounts: { type: 'text', array: true },
    version: { type: 'integer' },
    outcome: { type: 'text', nullable: true },
    winners: { type: 'text', array: true, nullable: true },
    outSeats: { type: 'text', name: 'out_seats', array: true, nullable: true },
    finishedAt: { type: 'timestamptz', name: 'finished_at', nullable: true },
    awaitedAccount: { type: 'text', name: 'awaited_account', nullable: true },
    alsoAwaited: { type: 'text', name: 'also_awaited', array: true, nullable: true },
    absentAccounts: { type: 'text', name: 'absent_accounts', array: true, nullable: true },
    job: { type: 'text', nullable: true },
    dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
    botDeadline: { type: 'timestamptz', name: 'bot_deadline', nullable: true },
    unreadableVersion: { type: 'integer', name: 'unreadable_version', nullable: true },
    updatedAt: { type: 'timestamptz', name: 'updated_at' },
    updatedMinute: { type: 'timestamptz', name: 'updated_minute', insert: false, update: false },
  },
});

export const GameLog: EntitySchema = new EntitySchema({
  name: 'game_log',
  columns: {
    gameId: { type: 'uuid', name: 'game_id', primary: true },
    version: { type: 'integer', primary: true },
    at: { type: 'timestamptz' },
    author: { type: 'text' },
    seat: { type: 'text', nullable: true },
    action: { type: 'json', nullable: true },
    events: { type: 'json' },
    revision: { type: 'integer' },
    opening: { type: 'json', nullable: true },
    chargedMs: { type: 'bigint', name: 'charged_ms', nullable: true },
    idempotencyKey: { type: 'text', name: 'idempotency_key', nullable: true },
    fingerprint: { type: 'text', nullable: true },
  },
});

export const GameSnapshots: EntitySchema = new EntitySchema({
  name: 'game_snapshots',
  columns: {
    gameId: { type: 'uuid', name: 'game_id', primary: true },
    format: { type: 'integer', primary: true },
    version: { type: 'integer', primary: true },
    snapshot: { type: 'json' },
  },
});
