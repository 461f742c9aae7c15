import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = [
  // All but owner, origin, private and seed is derived from the log, for lists and jobs to filter on.
  // Room in each page, and no index on what every move changes, let a move update its row in place.
  `CREATE TABLE games (
    id uuid PRIMARY KEY,
    seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    owner text,
    origin text NOT NULL,
    private boolean NOT NULL,
    seed text,
    ruleset text NOT NULL,
    tags text[] NOT NULL,
    seats text[] NOT NULL,
    players text[] NOT NULL,
    accounts text[] NOT NULL,
    version integer NOT NULL DEFAULT -1,
    outcome text,
    winner text,
    awaited_account text,
    job text,
    due_at timestamptz,
    updated_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    updated_minute timestamptz NOT NULL
      GENERATED ALWAYS AS (date_bin('1 minute', updated_at, timestamptz '2000-01-01 00:00:00+00')) STORED
  ) WITH (fillfactor = 70)`,
  'CREATE INDEX games_by_owner ON games (owner, seq)',
  'CREATE INDEX games_by_change ON games (updated_minute)',
  'CREATE INDEX games_by_tag ON games USING gin (tags)',
  'CREATE INDEX games_by_player ON games USING gin (players)',
  'CREATE INDEX games_by_awaited_account ON games (awaited_account) WHERE awaited_account IS NOT NULL',
  'CREATE INDEX games_by_job ON games (job, due_at) WHERE job IS NOT NULL',

  // The primary key is the concurrency control: of two rival moves, one row gets in.
  `CREATE TABLE game_log (
    game_id uuid NOT NULL REFERENCES games,
    version integer NOT NULL,
    at timestamptz NOT NULL,
    author text NOT NULL,
    seat text,
    action json,
    events json NOT NULL,
    revision integer NOT NULL,
    idempotency_key text,
    fingerprint text,
    PRIMARY KEY (game_id, version)
  )`,
  `CREATE UNIQUE INDEX game_log_by_idempotency_key ON game_log (game_id, idempotency_key)
    WHERE idempotency_key IS NOT NULL`,
  `CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'restrict_violation'; END $$`,
  `CREATE TRIGGER game_log_is_append_only BEFORE UPDATE OR DELETE ON game_log
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()`,

  `CREATE TABLE game_snapshots (
    game_id uuid NOT NULL REFERENCES games,
    version integer NOT NULL,
    format integer NOT NULL,
    snapshot json NOT NULL,
    PRIMARY KEY (game_id, format, version)
  )`,

  `CREATE TABLE game_tokens (
    game_id uuid NOT NULL REFERENCES games,
    hash text NOT NULL,
    seat text,
    PRIMARY KEY (game_id, hash)
  )`,

  `CREATE TABLE api_keys (
    id text PRIMARY KEY,
    account text NOT NULL,
    hash text NOT NULL UNIQUE,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
  )`,
  'CREATE INDEX api_keys_by_account ON api_keys (account)',

  `CREATE TABLE creations (
    account text NOT NULL,
    idempotency_key text NOT NULL,
    fingerprint text NOT NULL,
    game_ids text[] NOT NULL,
    PRIMARY KEY (account, idempotency_key)
  )`,

  `CREATE TABLE webhooks (
    id uuid PRIMARY KEY,
    account text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    events text[] NOT NULL,
    tag text,
    created_at timestamptz NOT NULL
  )`,
  'CREATE INDEX webhooks_by_account ON webhooks (account)',

  `CREATE TABLE webhook_deliveries (
    game_id uuid NOT NULL,
    version integer NOT NULL,
    webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    seq bigint GENERATED ALWAYS AS IDENTITY,
    type text NOT NULL,
    payload text NOT NULL,
    status text NOT NULL DEFAULT 'PENDING',
    attempts jsonb NOT NULL DEFAULT '[]',
    due_at timestamptz,
    PRIMARY KEY (game_id, version, webhook_id)
  )`,
  'CREATE INDEX webhook_deliveries_by_webhook ON webhook_deliveries (webhook_id, seq)',
  'CREATE INDEX webhook_deliveries_by_due ON webhook_deliveries (due_at) WHERE due_at IS NOT NULL',
];

export class CreateTables1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE webhook_deliveries, webhooks, creations, api_keys, game_tokens, game_snapshots, game_log, games',
    );
    await runner.query('DROP FUNCTION refuse_change');
  }
}
