import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Entry 0 gets the opening state. Earlier games keep a null, so that their logs and hashes stay as they are. */
export class StoreOpenings1798500100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE game_log ADD COLUMN opening json');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE game_log DROP COLUMN opening');
  }
}
