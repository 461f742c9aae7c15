import type { MigrationInterface, QueryRunner } from 'typeorm';

export class NoteUnreadableGames1798500900000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE games ADD COLUMN unreadable_version integer');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE games DROP COLUMN unreadable_version');
  }
}
