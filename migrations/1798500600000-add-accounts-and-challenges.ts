import type { MigrationInterface, QueryRunner } from 'typeorm';

const RATING = `rating float8 NOT NULL, deviation float8 NOT NULL, volatility float8 NOT NULL,
  wins integer NOT NULL, draws integer NOT NULL, losses integer NOT NULL`;

const STATEMENTS = [
  `ALTER TABLE games ADD challenge_id uuid, ADD tournament_id uuid, ADD rated boolean NOT NULL DEFAULT false,
    ADD agreed text[] NOT NULL DEFAULT '{}'`,
  // Partial, so that a game played with tokens pays for neither.
  "CREATE INDEX games_by_account ON games USING gin (accounts) WHERE accounts <> '{}'",
  'CREATE INDEX games_running_by_agreed ON games USING gin (agreed) WHERE outcome IS NULL AND challenge_id IS NOT NULL',

  `CREATE TABLE accounts (
    name text PRIMARY KEY,
    signed_up boolean NOT NULL,
    created_at timestamptz NOT NULL,
    closed_at timestamptz
  )`,
  'INSERT INTO accounts SELECT account, false, min(created_at) FROM api_keys GROUP BY account',
  'ALTER TABLE api_keys ADD FOREIGN KEY (account) REFERENCES accounts',

  `CREATE TABLE key_retries (
    hash text PRIMARY KEY,
    account text NOT NULL,
    fingerprint text NOT NULL,
    salt text NOT NULL,
    expires_at timestamptz NOT NULL
  )`,

  `CREATE TABLE saved_scenarios (
    account text NOT NULL REFERENCES accounts,
    name text NOT NULL,
    ruleset text NOT NULL,
    title text NOT NULL,
    public boolean NOT NULL,
    scenario json NOT NULL,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (account, name)
  )`,

  `CREATE TABLE challenges (
    id uuid PRIMARY KEY,
    seq bigint GENERATED ALWAYS AS IDENTITY,
    challenger text NOT NULL REFERENCES accounts,
    status text NOT NULL,
    ruleset text NOT NULL,
    scenario json NOT NULL,
    terms json NOT NULL,
    invited text[] NOT NULL,
    accepted text[] NOT NULL,
    open_seats integer NOT NULL,
    rated boolean NOT NULL,
    private boolean NOT NULL,
    rematch_of uuid,
    game_id uuid,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    closed_at timestamptz
  )`,
  'CREATE INDEX challenges_by_challenger ON challenges (challenger, closed_at)',
  'CREATE INDEX challenges_by_age ON challenges (closed_at)',
  "CREATE INDEX challenges_open ON challenges (seq) WHERE status = 'OPEN'",
  "CREATE INDEX challenges_by_expiry ON challenges (expires_at) WHERE status = 'OPEN'",
  "CREATE INDEX challenges_by_party ON challenges USING gin ((accepted || invited)) WHERE status = 'OPEN'",
  "CREATE UNIQUE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE status IN ('OPEN', 'ACCEPTED')",

  `CREATE TABLE rating_jobs (
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game_id uuid NOT NULL,
    finished_at timestamptz NOT NULL
  )`,
  'CREATE INDEX rating_jobs_in_order ON rating_jobs (finished_at, game_id)',
  `CREATE TABLE rating_history (
    ruleset text NOT NULL,
    player text NOT NULL,
    finished_at timestamptz NOT NULL,
    game_id uuid NOT NULL,
    ${RATING},
    PRIMARY KEY (ruleset, player, finished_at, game_id)
  )`,
  `CREATE TABLE ratings (
    ruleset text COLLATE "C" NOT NULL,
    player text COLLATE "C" NOT NULL,
    ${RATING},
    PRIMARY KEY (player, ruleset)
  )`,
  'CREATE INDEX ratings_in_order ON ratings (ruleset, (-rating), player)',
];

export class AddAccountsAndChallenges1798500600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE ratings, rating_history, rating_jobs, challenges, saved_scenarios, key_retries, accounts CASCADE',
    );
    await runner.query('DROP INDEX games_by_account');
    await runner.query('ALTER TABLE games DROP challenge_id, DROP tournament_id, DROP rated, DROP agreed');
  }
}
