import fs from 'node:fs';
import { openEmbedded } from '../../src/storage/embedded';
import { MOST_KEPT, PreparedStatements } from '../../src/storage/prepared-statements';
import { newEmbeddedStore } from '../support/stores';

let store, database;

beforeAll(async () => {
  store = await newEmbeddedStore();
  database = await openEmbedded(store.env.TURNKEEPER_DATA_DIR);
});
afterAll(async () => {
  await database.close();
  await store.drop();
});

const prepared = (pattern) =>
  database.rows(
    'SELECT (generic_plans + custom_plans)::int AS runs FROM pg_prepared_statements WHERE statement LIKE $1',
    [pattern],
  );

test('the embedded database prepares a statement once, and gives each run its own values', async () => {
  const sql = 'SELECT $1::text AS text, $2::int[] AS list, $3::timestamptz AS at, $4::boolean AS yes';
  for (const values of [
    ["it's $2", [1, 2], new Date(5), true],
    [null, [], new Date(6), false],
  ])
    expect((await database.rows(sql, values)).map(Object.values)).toEqual([values]);
  expect(await prepared(sql)).toEqual([{ runs: 2 }]);
});

test('it keeps no more than so many, and none is taken for another', async () => {
  for (let n = 0; n < 300; n++)
    expect(await database.rows(`SELECT ${n % 280} AS kept`)).toEqual([{ kept: n % 280 }]);
  expect((await prepared('%')).length).toBeLessThanOrEqual(MOST_KEPT);
});

test('a statement that fails, as it is prepared or as it runs, works once the cause is gone', async () => {
  const divide = (by, manager?) => database.rows('SELECT n / $1 AS n FROM numbers', [by], manager);
  await expect(divide(2)).rejects.toThrow('does not exist');
  await database.rows('CREATE TABLE numbers AS SELECT 6 AS n');
  await expect(database.transaction((manager) => divide(0, manager))).rejects.toThrow('division by zero');
  expect(await divide(2)).toEqual([{ n: 3 }]);
});

test('a commit that fails is an error, though the statement itself had run', async () => {
  await database.rows('CREATE TABLE once (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)');
  await expect(database.rows('INSERT INTO once VALUES ($1), ($1)', [1])).rejects.toThrow('duplicate key');
  expect(await database.rows('SELECT n FROM once')).toEqual([]);
});

test('statements that are sent together on one connection each get their own answer', async () => {
  const together = (manager) =>
    Promise.all([1, 2, 3].map((n) => database.rows(`SELECT ${n} AS together`, [], manager)));
  for (let round = 0; round < 2; round++)
    expect(await database.transaction(together)).toEqual([1, 2, 3].map((n) => [{ together: n }]));
});

test('a failed transaction is rolled back, though no further statement can be kept just then', async () => {
  const { backend } = database.all;
  const statements = (backend.statements = new PreparedStatements(backend.statements.pglite));
  await statements.query('BEGIN');
  for (let n = 2; n < MOST_KEPT; n++) await statements.query(`SELECT ${n}`);
  await expect(statements.query('SELECT 1 / $1', [0])).rejects.toThrow('division by zero');
  await statements.query('ROLLBACK');
  expect(await database.rows('SELECT 1 AS n')).toEqual([{ n: 1 }]);
});

test('a long statement is not kept, and the next does not get its answer', async () => {
  for (const n of [1, 2])
    expect(await database.rows(`SELECT ${n} + $1 AS long`.padEnd(9000), [10])).toEqual([{ long: n + 10 }]);
  expect(await prepared('% AS long%')).toHaveLength(1);
});

test("a transaction's commit that finds the disk full is refused, and Postgres starts again without it", async () => {
  await database.rows('CREATE TABLE kept AS SELECT 1 AS n');
  const refused = database.transaction(async (manager) => {
    await database.rows('INSERT INTO kept VALUES (2)', [], manager);
    jest.spyOn(fs, 'writeSync').mockImplementation(() => {
      throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
    });
  });
  await expect(refused.finally(() => jest.restoreAllMocks())).rejects.toThrow('disk is full');
  expect(await database.rows('SELECT n FROM kept')).toEqual([{ n: 1 }]);
});
