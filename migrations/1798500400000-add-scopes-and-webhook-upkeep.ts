import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = [
  "ALTER TABLE api_keys ADD scopes text[] NOT NULL DEFAULT '{READ,PLAY,ORGANISE}'",

  'ALTER TABLE creations ADD created_at timestamptz NOT NULL DEFAULT now()',
  'CREATE INDEX creations_by_age ON creations (created_at)',

  `ALTER TABLE webhooks ADD old_secrets jsonb NOT NULL DEFAULT '[]',
    ADD disabled_at timestamptz, ADD throttled_until timestamptz`,

  'ALTER TABLE webhook_deliveries ADD created_at timestamptz NOT NULL DEFAULT now()',
  'CREATE INDEX webhook_deliveries_by_age ON webhook_deliveries (created_at)',
  'CREATE INDEX webhook_deliveries_by_queue ON webhook_deliveries (webhook_id, due_at) WHERE due_at IS NOT NULL',
];

export class AddScopesAndWebhookUpkeep1798500400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX webhook_deliveries_by_queue');
    await runner.query('ALTER TABLE webhook_deliveries DROP created_at');
    await runner.query('ALTER TABLE webhooks DROP old_secrets, DROP disabled_at, DROP throttled_until');
    await runner.query('ALTER TABLE creations DROP created_at');
    await runner.query('ALTER TABLE api_keys DROP scopes');
  }
}
