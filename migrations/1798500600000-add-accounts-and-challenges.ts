import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = [
  `ALTER TABLE games ADD challenge_id uuid, ADD tournament_id uuid, ADD rated boolean NOT NULL DEFAULT false,
    ADD agreed text[] NOT NULL DEFAULT '{}'`,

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
];

export class AddAccountsAndChallenges1798500600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE key_retries, accounts CASCADE');
    await runner.query('ALTER TABLE games DROP challenge_id, DROP tournament_id, DROP rated, DROP agreed');
  }
}
