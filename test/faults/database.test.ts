import { MIGRATIONS } from '../../migrations';
import { connectToPostgres } from '../../src/storage/postgres';
import { eventually } from '../support/api';
import { TestServer } from '../support/server';
import { withPostgres } from '../support/stores';
import { PgBouncer, Postgres } from './servers';
import { PATIENCE_S, Yard } from './yard';

// A Postgres that is up, but behind a pooler, blocked, read-only or out of room.

const yard = new Yard();
const postgres = new Postgres(yard);
const until = (probe) => eventually(probe, PATIENCE_S);
const GAME = { scenario: 'dark-horizon/fast-play' };
const SESSION = `SELECT current_setting('statement_timeout') AS timeout,
  (SELECT count(*)::int FROM pg_prepared_statements) AS prepared`;

beforeAll(() => postgres.start());
afterAll(() => yard.close());

describe.each(['no pooler', 'session', 'transaction'])('with PgBouncer in mode: %s', (mode) => {
  const name = mode.replace(' ', '_');
  const [one, two] = [new TestServer(), new TestServer()];
  const at = (port) => Object.assign(new URL(postgres.url(port)), { pathname: name }).href;
  const directly = (use) => withPostgres(at(postgres.port), use);
  const pause = (server, { path, ownerToken }) => server.post(`${path}/pause`, {}, ownerToken);
  let url, key;

  beforeAll(async () => {
    await postgres.sql(`CREATE DATABASE ${name}`);
    url = at(mode === 'no pooler' ? postgres.port : (await new PgBouncer(yard).start(postgres, mode)).port);
    for (const server of [one, two]) server.env = { DATABASE_URL: url };
    await Promise.all([one.start(), two.start()]);
    key = await one.newKey('organiser');
  });

  afterAll(async () => {
    await Promise.all([one.stop(), two.stop()]);
    expect([...one.logs, ...two.logs].filter(({ level }) => level >= 50)).toEqual([]);
  });

  test('instances that start together migrate once, and leave no lock behind', async () => {
    expect(await one.sql('SELECT FROM migrations')).toHaveLength(MIGRATIONS.length);
    expect(await postgres.sql("SELECT FROM pg_locks WHERE locktype = 'advisory'")).toEqual([]);
  });

  test('games are played across two instances, and a bot gets its turn', async () => {
    const seats = [{ seat: 'agents', bot: 'RANDOM' }];
    const bots = await one.create({ seats, options: { turnkeeper: 'agents' } }, key);
    const games = await Promise.all([one, two, one, two].map((server) => server.create({}, key)));
    for (const server of [one, two, one]) await Promise.all(games.map((game) => server.move(game)));
    for (const { path } of games) expect((await two.get(path).expect(200)).body.version).toBe(3);
    await until(async () => (await two.get(bots.path)).body.version > 0);
    await one.get('/readyz').expect(200);
  });

  test('every statement has a timeout, and only a session of its own keeps anything', async () => {
    const database = await connectToPostgres(url);
    const seen = [
      await database.preparedRows(SESSION, []),
      await database.rows(SESSION),
      await database.transaction((manager) => manager.query(SESSION)),
    ];
    await database.close();
    expect(seen.flat()).toEqual(Array(3).fill({ timeout: '5s', prepared: mode === 'no pooler' ? 1 : 0 }));
    const { rows } = await withPostgres(url, (client) => client.query(SESSION));
    expect(rows).toEqual([{ timeout: '0', prepared: 0 }]);
  });

  test('blocked creations and reads are told that it is busy, and hold up no move, job or probe', async () => {
    const game = await one.create({}, key);
    await directly(async (client) => {
      await client.query('BEGIN; LOCK creations');
      let answered = 0;
      const create = (_, n) => one.post('/v1/games', GAME, key).set('Idempotency-Key', `blocked-${n}`);
      const creations = Array.from({ length: 12 }, create).map((request) =>
        request.then((answer) => (answered++, answer)),
      );
      const reads = Array.from({ length: 12 }, () =>
        one.sql('SELECT FROM creations').catch((error) => error.message),
      );
      // A creation waits for the lock only 20 ms at a time, which polling from here can miss.
      await client.query(`SET LOCAL statement_timeout = '${PATIENCE_S}s';
        DO $$ BEGIN
          WHILE (SELECT count(*) FROM pg_locks WHERE NOT granted) < 5 LOOP PERFORM pg_sleep(0.002); END LOOP;
        END $$`);
      await one.post(`${game.path}/pause`, {}, key).expect(200);
      await one.server.service.database.lane('jobs').rows('SELECT 1');
      await one.get('/readyz').expect(200);
      expect(answered).toBe(0);
      const busy = 'The database is busy just now. Try again.';
      for (const { status, headers, body } of await Promise.all(creations))
        expect([status, headers['retry-after'], body.detail]).toEqual([503, '1', busy]);
      expect(new Set(await Promise.all(reads))).toEqual(new Set([busy]));
      // Postgres gave each of them up too.
      expect(await postgres.waitingForLocks()).toBe(0);
      await client.query('ROLLBACK');
    });
    await one.post('/v1/games', GAME, key).expect(201);
  });

  test('a read-only database fails /readyz and refuses moves, saying why, until it can be written again', async () => {
    const game = await one.create({}, key);
    const setReadOnly = async (value) => {
      await postgres.sql(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
      await postgres.sql('SELECT pg_reload_conf()');
    };
    await setReadOnly('on');
    try {
      await until(async () => /read-only/.test((await one.get('/readyz')).body.detail));
      expect((await pause(one, game).expect(503)).body.detail).toMatch(/is read-only/);
      await one.get(game.path).expect(200);
    } finally {
      await setReadOnly('off');
    }
    await until(async () => (await one.get('/readyz')).ok);
    await until(async () => (await pause(one, game)).ok);
  });

  // Filling a real disk needs a mount, so triggers raise the error that Postgres gives for one.
  test('a full disk fails /readyz, whether a move or the probe finds it', async () => {
    const game = await one.create({}, key);
    const failing = (returns) => `CREATE FUNCTION no_room() RETURNS ${returns} LANGUAGE plpgsql AS
      $$ BEGIN RAISE disk_full; END $$`;
    const sql = (text) => directly((client) => client.query(text));
    await sql(
      `${failing('trigger')}; CREATE TRIGGER no_room BEFORE INSERT ON game_log EXECUTE FUNCTION no_room()`,
    );
    expect((await pause(one, game).expect(503)).body.detail).toMatch(/disk is full/);
    expect((await one.get('/readyz').expect(503)).body.detail).toMatch(/disk is full/);
    await sql(`DROP FUNCTION no_room CASCADE; ${failing('event_trigger')};
      CREATE EVENT TRIGGER no_room ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS') EXECUTE FUNCTION no_room()`);
    expect((await two.get('/readyz').expect(503)).body.detail).toMatch(/disk is full/);
    await sql('DROP FUNCTION no_room CASCADE');
    await pause(one, game).expect(200);
    await until(async () => (await one.get('/readyz')).ok);
  });
});
