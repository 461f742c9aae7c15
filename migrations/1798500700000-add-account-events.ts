import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = [
  `CREATE TABLE account_events (
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account text NOT NULL,
    position bigint,
    payload text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
  )`,
  'CREATE INDEX account_events_unnumbered ON account_events (account, seq) WHERE position IS NULL',
  'CREATE UNIQUE INDEX account_events_by_position ON account_events (account, position) WHERE position IS NOT NULL',
  'CREATE INDEX account_events_by_age ON account_events (created_at)',
  'CREATE TABLE account_feeds (account text PRIMARY KEY, last_position bigint NOT NULL)',

  // A message may now be about no game, and one entry may cause several.
  'ALTER TABLE webhook_deliveries DROP CONSTRAINT webhook_deliveries_pkey, ADD PRIMARY KEY (seq)',
  'ALTER TABLE webhook_deliveries ALTER game_id DROP NOT NULL, ALTER version DROP NOT NULL',
];

export class AddAccountEvents1798500700000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DELETE FROM webhook_deliveries WHERE seq NOT IN (
      SELECT max(seq) FROM webhook_deliveries WHERE version IS NOT NULL GROUP BY game_id, version, webhook_id)`);
    await runner.query(`ALTER TABLE webhook_deliveries DROP CONSTRAINT webhook_deliveries_pkey,
      ADD PRIMARY KEY (game_id, version, webhook_id)`);
    await runner.query('DROP TABLE account_feeds, account_events');
  }
}
