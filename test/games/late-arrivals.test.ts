import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Gate } from '../../src/api/gate';
import { DatabaseUnavailable } from '../../src/storage/errors';
import { attack, pass } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { MAGPIES, stay } from '../support/magpies';
import { useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { delayOnce, DUEL, HOUR, inOpenTransaction, logOf, past, read, useKeys, withTwin } from './support';

// What happens to a move between its first byte and its commit must neither cost its player time nor gain any.

const api = useServer({ TURNKEEPER_RULESETS: MAGPIES });
const keys = useKeys(api, 'ann', 'organiser', 'stranger');

const CHOP = { action: attack('rif', 'guard', 'CHOP') };
const ANN = [{ seat: 'agents', account: 'ann' }];
const timed = (clock, seats = ANN, key?) => api.create({ scenario: DUEL, clock, seats }, key);
const deadlineOf = ({ game }) => Date.parse(game.awaiting[0].deadline);
const secondEntry = (game) => eventually(async () => (await logOf(api, game))[1]);

afterEach(() => jest.restoreAllMocks());

test('a move whose body comes late is charged until it has come', async () => {
  const game = await timed({ initialMs: HOUR });
  const lookedUp = sleep(500);
  void delayOnce(api.server.service.keys, 'grantOf', lookedUp);
  const headers = { authorization: `Bearer ${keys.ann}`, 'content-type': 'application/json' };
  const sending = request(`${api.url}${game.path}/actions`, { method: 'POST', headers });
  const answered = new Promise((resolve) => sending.on('response', (answer) => resolve(answer.resume())));
  sending.flushHeaders();
  await lookedUp;
  await sleep(1000);
  const sentAt = Date.now();
  sending.end(JSON.stringify(CHOP));
  expect(await answered).toMatchObject({ statusCode: 200 });
  const { clocks } = await read(api, game);
  // A busy machine may stall for long enough to make an outage.
  const { log: entries } = await read(api, { path: `${game.path}/export` });
  const free = entries.slice(1, -1).reduce((sum, { at, chargedMs, events }, index) => {
    const elapsed = Date.parse(at) - Date.parse(entries[index].at);
    return sum + events[0].outageMs + elapsed - (chargedMs ?? elapsed);
  }, 0);
  expect(HOUR - clocks[0].remainingMs + free).toBeGreaterThanOrEqual(sentAt - Date.parse(entries[0].at));
});

test("a move whose key is still being looked up is beaten by neither the timeout job nor the opponent's action", async () => {
  const game = await timed({ perDecisionMs: 1500 });
  const held = delayOnce(api.server.service.keys, 'grantOf', past(deadlineOf(game) + 700));
  const move = Promise.resolve(api.post(`${game.path}/actions`, CHOP, keys.ann));
  await held;
  await past(deadlineOf(game));
  await api.post(`${game.path}/actions`, { action: pass('guard') }, game.tokens.corpguard).expect(409);
  expect((await move).body).toMatchObject({ game: { status: 'ACTIVE' } });
});

describe('a late retry that overtakes its first try gets the same answer', () => {
  /** The first try is held up until a retry has joined the queue of each of these servers, in turn. */
  async function expectOneAnswer(servers, { scenario = DUEL, seats = ANN, move = CHOP } = {}) {
    const game = await api.create({ scenario, seats, clock: { perDecisionMs: 1500 } });
    const send = (server) =>
      Promise.resolve(server.post(`${game.path}/actions`, move, keys.ann).set('Idempotency-Key', 'once'));
    let release;
    const held = delayOnce(api.server.service.keys, 'grantOf', new Promise((go) => (release = go)));
    const tries = [send(api)];
    await held;
    await past(deadlineOf(game));
    for (const server of servers) {
      tries.push(send(server));
      await eventually(() => server.server.service.commands.hasQueue(game.id));
    }
    release();
    const answers = await Promise.all(tries);
    const moves = (await logOf(api, game)).filter(({ by }) => by === 'SEAT');
    expect(moves).toHaveLength(1);
    for (const { status, body } of answers) expect([status, body.version]).toEqual([200, moves[0].version]);
  }

  test('on one instance', () => expectOneAnswer([api]));

  test('while other seats are awaited too', () =>
    expectOneAnswer([api], {
      scenario: 'magpies/garden',
      seats: [{ seat: 'blue', account: 'ann' }],
      move: { action: stay('blue') },
    }));

  if (onRealServers) {
    test('and two instances do not wait for each other', () =>
      withTwin(api, (twin) => expectOneAnswer([twin, api])));
  }
});

test('a request that waits for the others of its turn holds timeouts up, and is not charged for the wait', async () => {
  const { service } = api.server;
  const { tokens } = await api.create({ scenario: DUEL });
  await eventually(() => service.queue.lookingUpSince === Infinity);
  const turnEndedAt = new Promise<number>((resolve) =>
    setImmediate(() => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      resolve(Date.now());
    }),
  );
  const admitted = new Gate(service).admit({ headers: {} }, `Bearer ${tokens.agents}`);
  const arrivedAt = Date.now();
  expect(service.queue.lookingUpSince).toBeLessThanOrEqual(arrivedAt);
  const { checkedAt, lookUpMs } = await admitted;
  expect(checkedAt).toBeGreaterThanOrEqual(await turnEndedAt);
  expect(checkedAt - lookUpMs).toBeLessThanOrEqual(arrivedAt);
});

test('a move that finds the database busy until its deadline has passed still stands', async () => {
  const game = await timed({ perDecisionMs: 1500 });
  jest.spyOn(api.server.service.logWriter, 'append').mockImplementationOnce(async () => {
    await past(deadlineOf(game));
    throw new DatabaseUnavailable('BUSY');
  });
  expect((await api.post(`${game.path}/actions`, CHOP, keys.ann)).body).toMatchObject({
    game: { status: 'ACTIVE' },
  });
});

test("a slow commit is not charged to the opponent's clock", async () => {
  const game = await timed({ perDecisionMs: 60_000 });
  const committedAt = Date.now() + 2500;
  void delayOnce(api.server.service.logWriter, 'append', past(committedAt));
  await api.post(`${game.path}/actions`, CHOP, keys.ann).expect(200);
  expect(deadlineOf({ game: await read(api, game) })).toBeGreaterThanOrEqual(committedAt + 60_000);
});

test("a stranger's busy game does not hold up the list of an account's turns", async () => {
  const real = await api.create({ scenario: DUEL, seats: ANN, tags: ['real'] }, keys.organiser);
  const trap = await timed({ initialMs: HOUR, graceMs: HOUR }, ANN, keys.stranger);
  let release;
  const held = delayOnce(api.server.service.commands, 'handle', new Promise((go) => (release = go)));
  const blocking = Promise.resolve(api.post(`${trap.path}/ready`, {}, trap.tokens.corpguard));
  await held;
  const { body } = await Promise.resolve(api.get('/v1/me/turns', keys.ann).timeout(10_000)).finally(release);
  await blocking;
  expect(body.items.map(({ game }) => game.id)).toContain(real.id);
  await eventually(async () => (await read(api, trap)).checkIn === null);
});

test('a made-up token does not make the server read its game again', async () => {
  const game = await api.create({ scenario: DUEL });
  const load = jest.spyOn(api.server.service.commandGames, 'load');
  await api.get(game.path, `tk_seat_${game.id}_${'0'.repeat(40)}`).expect(401);
  expect(load).not.toHaveBeenCalledWith(game.id);
});

describe('time is given back though heartbeats could be stored', () => {
  if (onRealServers) {
    test('while the log is locked', async () => {
      const game = await timed({ perDecisionMs: 2000 });
      await inOpenTransaction(api, 'LOCK game_log IN SHARE MODE', [], async ({ commit }) => {
        await past(deadlineOf(game) + 500);
        await commit();
      });
      expect((await secondEntry(game)).events[0].type).toBe('timeGivenBack');
    });
  }

  test('while the disk has no room for a move', async () => {
    await api.sql(`CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN RAISE EXCEPTION 'No space left on device' USING ERRCODE = 'disk_full'; END $$`);
    const game = await timed({ perDecisionMs: 2500 });
    await api.sql('CREATE TRIGGER no_room BEFORE INSERT ON game_log FOR EACH ROW EXECUTE FUNCTION no_room()');
    await api.post(`${game.path}/actions`, CHOP, keys.ann).expect(503);
    await past(deadlineOf(game));
    await api.sql('DROP TRIGGER no_room ON game_log');
    expect((await secondEntry(game)).events[0].type).toBe('timeGivenBack');
  });
});
