import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A time in which no instance has a game's ruleset is an outage for that ruleset alone. */
export class TrackLoadedRulesets1798500550000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`ALTER TABLE heartbeats ADD COLUMN rulesets text[] NOT NULL DEFAULT '{}'`);
    await runner.query(`ALTER TABLE outages ADD COLUMN ruleset text NOT NULL DEFAULT '',
      DROP CONSTRAINT outages_pkey, ADD PRIMARY KEY (started_at, ruleset)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DELETE FROM outages WHERE ruleset <> ''`);
    await runner.query('ALTER TABLE outages DROP COLUMN ruleset, ADD PRIMARY KEY (started_at)');
    await runner.query('ALTER TABLE heartbeats DROP COLUMN rulesets');
  }
}
