import type { MigrationInterface, QueryRunner } from 'typeorm';
import { playerKey } from '../src/match/players';

const UNQUOTED = `regexp_replace(c.idempotency_key, '"(.+)"$', '\\1')`;

const STATEMENTS = [
  'ALTER TABLE game_log ADD COLUMN charged_ms bigint',

  `CREATE TABLE heartbeats (
    instance uuid PRIMARY KEY,
    beat_at timestamptz NOT NULL,
    running boolean NOT NULL,
    arrivals json NOT NULL,
    rulesets text[] NOT NULL DEFAULT '{}'
  )`,
  // A time in which no instance has a game's ruleset is an outage for that ruleset alone.
  `CREATE TABLE outages (
    started_at timestamptz,
    ended_at timestamptz NOT NULL,
    ruleset text NOT NULL DEFAULT '',
    PRIMARY KEY (started_at, ruleset)
  )`,
  // Release 0.1.0 stored no heartbeat. Its last commit is the last sign that it was running.
  `INSERT INTO heartbeats SELECT gen_random_uuid(), max(updated_at), false, '{}' FROM games HAVING count(*) > 0`,

  'ALTER TABLE games ADD COLUMN absent_accounts text[]',
  'CREATE INDEX games_by_absent_account ON games USING gin (absent_accounts) WHERE absent_accounts IS NOT NULL',

  // An idempotency key in quotes is now the key without them. The log is never rewritten: its keys are looked up both ways.
  `UPDATE creations c SET idempotency_key = ${UNQUOTED} WHERE idempotency_key ~ '^".+"$'
    AND NOT EXISTS (SELECT FROM creations WHERE account = c.account AND idempotency_key = ${UNQUOTED})`,

  "ALTER TABLE games ADD COLUMN player_keys text[] NOT NULL DEFAULT '{}'",
  'DROP INDEX games_by_player',
];

/** Postgres folds case by its locale, so the keys are made here. */
async function keyPlayers(runner: QueryRunner): Promise<void> {
  const rows = await runner.manager.query<{ name: string }[]>(
    'SELECT DISTINCT unnest(players) AS name FROM games',
  );
  const names = Object.fromEntries(rows.map(({ name }) => [name, [name.trim(), playerKey(name)]]));
  const each = (index: number): string =>
    `ARRAY(SELECT names -> name ->> ${index} FROM unnest(players) WITH ORDINALITY AS seated(name, n) ORDER BY n)`;
  await runner.query(
    `UPDATE games SET players = ${each(0)}, player_keys = ${each(1)} FROM (SELECT $1::text::jsonb AS names) given`,
    [JSON.stringify(names)],
  );
  await runner.query('CREATE INDEX games_by_player ON games USING gin (player_keys)');
}

export class KeepFairTime1798500200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
    await keyPlayers(runner);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE heartbeats, outages');
    await runner.query('ALTER TABLE games DROP COLUMN absent_accounts, DROP COLUMN player_keys');
    await runner.query('CREATE INDEX games_by_player ON games USING gin (players)');
    await runner.query('ALTER TABLE game_log DROP COLUMN charged_ms');
  }
}
