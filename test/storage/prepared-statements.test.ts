import { openEmbedded } from '../../src/storage/embedded';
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
  expect((await prepared('%')).length).toBeLessThanOrEqual(256);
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
