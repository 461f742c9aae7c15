import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AddBotDeadlines1798500300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE games ADD COLUMN bot_deadline timestamptz');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query("UPDATE games SET job = 'BOT' WHERE job IN ('QUICK_BOT', 'HEAVY_BOT')");
    await runner.query('ALTER TABLE games DROP COLUMN bot_deadline');
  }
}
