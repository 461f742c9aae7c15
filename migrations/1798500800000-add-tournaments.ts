import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = [
  `CREATE TABLE tournaments (
    id uuid PRIMARY KEY,
    seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    owner text,
    judges text[] NOT NULL,
    private boolean NOT NULL,
    members text[] NOT NULL,
    status text NOT NULL,
    version integer NOT NULL
  )`,
  'CREATE INDEX tournaments_by_owner ON tournaments (owner, seq)',

  `CREATE TABLE tournament_log (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    version integer NOT NULL,
    at timestamptz NOT NULL,
    author text,
    text text NOT NULL,
    change text NOT NULL,
    PRIMARY KEY (tournament_id, version)
  )`,

  // With no foreign key, so that a game's last move never waits for its tournament's row.
  `CREATE TABLE tournament_jobs (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    tournament_id uuid NOT NULL,
    kind text NOT NULL,
    game_id uuid,
    game_version integer,
    ruling text,
    due_at timestamptz NOT NULL DEFAULT now()
  )`,
  'CREATE INDEX tournament_jobs_by_tournament ON tournament_jobs (tournament_id)',
  'CREATE INDEX tournament_jobs_by_time ON tournament_jobs (due_at)',

  // However a game ends, or is corrected, the news for its tournament commits with that entry.
  `CREATE FUNCTION queue_tournament_result() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO tournament_jobs (tournament_id, kind, game_id, game_version)
    VALUES (NEW.tournament_id, 'RESULT', NEW.id, NEW.version);
    RETURN NULL;
  END $$`,
  `CREATE TRIGGER queue_tournament_result AFTER UPDATE OF outcome ON games FOR EACH ROW
    WHEN (NEW.tournament_id IS NOT NULL AND (NEW.outcome IS NOT NULL OR OLD.outcome IS NOT NULL))
    EXECUTE FUNCTION queue_tournament_result()`,
];

export class AddTournaments1798500800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION queue_tournament_result CASCADE');
    await runner.query('DROP TABLE tournament_jobs, tournament_log, tournaments');
  }
}
