import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../src/client';
import { GameQueue } from '../../src/service/log/game-queue';
import { Heartbeat } from '../../src/service/log/heartbeat';
import { attack, pass } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { codeOf, delayOnce, DUEL, HOUR, logOf, past, read, useKeys, withTwin } from './support';

const api = useServer();
const keys = useKeys(api, 'ann');

const CHOP = attack('rif', 'guard', 'CHOP');
const timed = (clock, more = {}) => api.create({ scenario: DUEL, clock, ...more });
const act = (game, body, server = api) => server.post(`${game.path}/actions`, body, game.tokens.agents);
const typesOf = async (game) => (await logOf(api, game)).map(({ events }) => events[0].type);
const deadlineOf = ({ awaiting }) => Date.parse(awaiting[0].deadline);
const resultOf = (game) => eventually(async () => (await read(api, game)).result);

async function expectImportable(game) {
  await api
    .post(`${game.path}/adjudicate`, { outcome: 'DRAW', note: 'Time to go.' }, game.ownerToken)
    .expect(200);
  const record = await read(api, { path: `${game.path}/export` });
  expect((await api.post('/v1/verify', record)).body).toMatchObject({ problems: [], complete: true });
  const { game: copy } = (await api.post('/v1/games/import', record).expect(201)).body;
  api.server.service.games.forget(copy.id);
  expect((await read(api, { path: `/v1/games/${copy.id}` })).recordHash).toBe(record.recordHash);
}

afterEach(() => jest.restoreAllMocks());

describe('the time for which the server was stopped', () => {
  let running, expired, banked, paused, waiting, stoppedAt, startedAt;
  beforeAll(async () => {
    await api.server.service.scheduler.stop();
    expired = await timed({ initialMs: 1 });
    await sleep(5);
    await api.server.service.heartbeat.beatSince(Date.now());
    banked = await timed({ initialMs: HOUR });
    paused = await timed({ initialMs: HOUR }, { startPaused: true });
    waiting = await timed({ initialMs: 1, graceMs: HOUR });
    running = await timed({ initialMs: HOUR, perDecisionMs: 3000 });
    await api.stop();
    stoppedAt = Date.now();
    await past(deadlineOf(running.game));
    startedAt = Date.now();
    await api.restart();
  });

  test('is given back before a move that would be late, whose expectedVersion still holds', async () => {
    const { body } = await act(running, { action: CHOP, expectedVersion: 0 }).expect(200);
    expect(body.version).toBe(2);
    expect((await logOf(api, running))[1]).toMatchObject({
      by: 'CLOCK',
      events: [{ type: 'timeGivenBack' }],
    });
    await expectImportable(running);
  });

  test('is given back unasked, and once, to a bank and to the wait for the players', async () => {
    for (const game of [banked, waiting]) {
      await eventually(async () => (await read(api, game)).version === 1);
      await api.server.service.commands.checkClock(game.id);
      const [, { events }, ...further] = await logOf(api, game);
      const [before, after] = [game.game, await read(api, game)];
      const moved =
        game === banked
          ? deadlineOf(after) - deadlineOf(before)
          : Date.parse(after.checkIn.deadline) - Date.parse(before.checkIn.deadline);
      expect(events[0].outageMs).toBeGreaterThanOrEqual(startedAt - stoppedAt);
      expect(moved).toBeGreaterThanOrEqual(events[0].outageMs);
      expect(further).toEqual([]);
    }
    expect(await typesOf(paused)).toEqual(['gameCreated']);
    for (const game of [banked, waiting]) await expectImportable(game);
  });

  test('revives no deadline that had passed before', async () => {
    expect(await resultOf(expired)).toMatchObject({ reason: 'TIMEOUT' });
    expect(await typesOf(expired)).toEqual(['gameCreated', 'timedOut']);
  });
});

/** The move is sent in time, and is held up until well after its deadline, when the timeout is asked for. */
async function expectSlowMoveToStand(server) {
  const game = await timed({ perDecisionMs: 2000 });
  const readyAt = deadlineOf(game.game) + 700;
  void delayOnce(server.server.service.commands, 'handle', past(readyAt));
  const { body } = await act(game, { action: CHOP }, server).expect(200);
  expect(deadlineOf(body.game)).toBeGreaterThanOrEqual(readyAt + 2000);
  expect((await logOf(api, game))[1]).toMatchObject({ by: 'SEAT', seat: 'agents' });
  await expectImportable(game);
}

describe('a move that arrived in time', () => {
  test("stands however long it queues, and the opponent's clock starts only then", () =>
    expectSlowMoveToStand(api));

  if (onRealServers) {
    test("is not beaten by another instance's timeout job", () =>
      withTwin(api, async (twin) => {
        await twin.server.service.scheduler.stop();
        await expectSlowMoveToStand(twin);
      }));
  }

  test('does not pay for the look-up of its key', async () => {
    const game = await timed({ initialMs: HOUR }, { seats: [{ seat: 'agents', account: 'ann' }] });
    const sentAt = Date.now();
    void delayOnce(api.server.service.keys, 'grantOf', sleep(1000));
    const { body } = await api.post(`${game.path}/actions`, { action: CHOP }, keys.ann).expect(200);
    const waited = Date.parse(body.game.updatedAt) - Date.parse(game.game.updatedAt);
    expect(Date.parse(body.game.updatedAt)).toBeGreaterThanOrEqual(sentAt + 990);
    expect(HOUR - body.game.clocks[0].remainingMs).toBeLessThan(waited - 100);
  });
});

if (onRealServers) {
  test('an instance that starts, falls silent or stops while another runs is no outage', () =>
    withTwin(api, async (twin) => {
      const { heartbeat, database } = api.server.service;
      for (const each of [twin.server.service.heartbeat, heartbeat]) await each.beatSince(Date.now());
      const since = Date.now();
      twin.server.service.heartbeat.stop();
      await sleep(2000);
      const newcomer = new Heartbeat(database, new GameQueue(), { onOutage: jest.fn() });
      await newcomer.beatSince(Date.now());
      await newcomer.close();
      expect(newcomer.outageMs(since, Date.now())).toBe(0);
    }));
}

test("a built-in bot's clock does not pay for the wait in our queue", async () => {
  const { scheduler, commands } = api.server.service;
  await scheduler.stop();
  const game = await timed({ initialMs: 50 }, { seats: [{ seat: 'agents', bot: 'RANDOM' }] });
  await past(deadlineOf(game.game) + 50);
  await commands.checkClock(game.id);
  await api.post(`${game.path}/add-time`, { seat: 'corpguard', ms: HOUR }, game.ownerToken).expect(200);
  await api.restart();
  await eventually(async () => (await logOf(api, game)).some(({ by }) => by === 'SEAT'));
  expect((await read(api, game)).clocks[0].remainingMs).toBe(50);
  await expectImportable(game);
});

test('under AUTO, a late action is not taken for the next decision', async () => {
  const game = await timed({ initialMs: 1, incrementMs: HOUR, onTimeout: 'AUTO' }, { startPaused: true });
  await api.post(`${game.path}/add-time`, { seat: 'corpguard', ms: HOUR }, game.ownerToken).expect(200);
  await api.post(`${game.path}/resume`, {}, game.ownerToken).expect(200);
  await eventually(async () => (await typesOf(game)).includes('timedOut'));
  while ((await read(api, game)).awaiting[0].seat !== 'agents')
    await api.move(game, (options) => options.find(({ action }) => action.type === 'pass'));
  const { version } = await read(api, game);
  const { body } = await act(game, { action: pass('rif') }).expect(409);
  expect(body).toMatchObject({
    code: 'VERSION_CONFLICT',
    detail: expect.stringContaining(`${version}, as expectedVersion`),
  });
  const typed = 'mutation ($id: ID!) { darkHorizonPass(gameId: $id, input: {figure: "rif"}) { version } }';
  expect(codeOf(await api.graphql(typed, { id: game.id }, game.tokens.agents))).toBe('VERSION_CONFLICT');
  await act(game, { action: pass('rif'), expectedVersion: version }).expect(200);
});

test('time that a clock has no room for is refused, and not logged', async () => {
  const full = 21 * 24 * HOUR;
  const game = await timed({ initialMs: full - 5 }, { startPaused: true });
  const add = (ms) => api.post(`${game.path}/add-time`, { seat: 'agents', ms }, game.ownerToken);
  expect((await add(6).expect(400)).body.issues).toEqual([
    { path: 'ms', message: expect.stringContaining('the 5 ms') },
  ]);
  const once = () => add(5).set('Idempotency-Key', 'once').expect(200);
  expect([(await once()).body.game.clocks[0].remainingMs, (await once()).body.version]).toEqual([full, 1]);
  await add(1).expect(400);
  expect(await typesOf(game)).toEqual(['gameCreated', 'timeAdded']);
});

describe('a clock with graceMs', () => {
  const waiting = (more = {}, graceMs = HOUR) => timed({ initialMs: HOUR, graceMs }, more);
  const absentFrom = async (game) => (await read(api, game)).checkIn?.absent ?? [];
  const READY = 'mutation ($id: ID!) { ready(gameId: $id) { version game { checkIn { absent deadline } } } }';

  test.each([
    ['REST', (game, token) => api.post(`${game.path}/ready`, {}, token).expect(200)],
    [
      'GraphQL',
      async ({ id }, token) => expect((await api.graphql(READY, { id }, token)).errors).toBeUndefined(),
    ],
    ['the client', ({ id }, token) => new Client({ url: api.url, token }).ready(id)],
    ['a wait for its turn', (game, token) => api.get(`${game.path}/turn`, token).expect(200)],
    [
      'a refused action',
      (game, token) => api.post(`${game.path}/actions`, { action: pass('guard') }, token).expect(409),
    ],
  ])('takes a seat as present by %s, once', async (_, turnUp) => {
    const game = await waiting();
    await Promise.all([1, 2].map(() => turnUp(game, game.tokens.corpguard)));
    await turnUp(game, game.tokens.corpguard);
    expect([await absentFrom(game), await typesOf(game)]).toEqual([
      ['agents'],
      ['gameCreated', 'seatCheckedIn'],
    ]);
    const turn = await read(api, { path: `${game.path}/turn` }, game.tokens.agents);
    expect(turn.game).toMatchObject({ version: 2, checkIn: null, clocks: [{ remainingMs: HOUR }, {}] });
    expect(deadlineOf(turn.game)).toBe(Date.parse(turn.game.updatedAt) + HOUR);
  });

  test('takes an account as present when it asks for its turns, though it moves second', async () => {
    const game = await waiting({ seats: [{ seat: 'corpguard', account: 'ann' }], tags: ['grace'] });
    await api.get('/v1/me/turns?tag=other', keys.ann).expect(200);
    expect(await absentFrom(game)).toEqual(['agents', 'corpguard']);
    await api.get('/v1/me/turns?tag=grace', keys.ann).expect(200);
    expect(await absentFrom(game)).toEqual(['agents']);
  });

  test('lets nobody but a seat check in', async () => {
    const game = await waiting();
    await api.post(`${game.path}/ready`).expect(401);
    await api.post(`${game.path}/ready`, {}, game.ownerToken).expect(403);
    await api.post(`${game.path}/ready`, { seat: 'agents' }, game.tokens.corpguard).expect(403);
    expect(await typesOf(game)).toEqual(['gameCreated']);
  });

  test('ends in NO_SHOW with nobody polling: for both, or for the one who kept a bot waiting', async () => {
    const empty = await waiting({}, 50);
    const half = await waiting({ seats: [{ seat: 'corpguard', bot: 'RANDOM' }] }, 50);
    expect(await resultOf(empty)).toMatchObject({ outcome: 'LOSS', winner: null, reason: 'NO_SHOW' });
    expect(await resultOf(half)).toMatchObject({ outcome: 'WIN', winner: 'corpguard', reason: 'NO_SHOW' });
    expect((await api.post(`${half.path}/ready`, {}, half.tokens.agents)).body.code).toBe('GAME_FINISHED');
    await expectImportable(empty);
  });
});
