import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = [
  `ALTER TABLE games ALTER COLUMN winner TYPE text[]
    USING CASE WHEN winner IS NOT NULL THEN ARRAY[winner] WHEN outcome IS NOT NULL THEN '{}' END`,
  'ALTER TABLE games RENAME COLUMN winner TO winners',
  'ALTER TABLE games ADD COLUMN finished_at timestamptz, ADD COLUMN out_seats text[], ADD COLUMN also_awaited text[]',
  // Only adjudications follow a game's end, and they do not move it.
  `UPDATE games g SET finished_at = (
    SELECT min(at) FROM game_log WHERE game_id = g.id AND events -> -1 ->> 'type' = 'gameEnded'
  ) WHERE outcome IS NOT NULL`,
  // Beside `awaited_account`, so that a game which awaits one seat never writes to this dearer kind of index.
  'CREATE INDEX games_by_also_awaited ON games USING gin (also_awaited) WHERE also_awaited IS NOT NULL',
];

export class SeatManyPlayers1798500500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE games DROP COLUMN finished_at, DROP COLUMN out_seats, DROP COLUMN also_awaited',
    );
    await runner.query('ALTER TABLE games RENAME COLUMN winners TO winner');
    await runner.query('ALTER TABLE games ALTER COLUMN winner TYPE text USING winner[1]');
  }
}
