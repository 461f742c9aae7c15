import { Client } from '../../src/client';
import { eventually, handleOf } from '../support/api';
import { fly, MAGPIES, stay } from '../support/magpies';
import { TestServer, useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { followSse } from '../support/streams';
import { HOUR, logOf, read, useKeys } from './support';

const api = useServer({ TURNKEEPER_RULESETS: MAGPIES });
const keys = useKeys(api, 'ann', 'bob', 'host');
/** A further instance, where the database allows one. */
const twin = onRealServers ? new TestServer() : api;
const SEATS = ['red', 'blue', 'green'];

if (onRealServers) {
  beforeAll(() => Object.assign(twin, { env: api.env }).start());
  afterAll(() => twin.stop());
}

const garden = (more = {}, key?) => api.create({ scenario: 'magpies/garden', ...more }, key);
const send = (server, { path, tokens }, seat, expectedVersion, action = stay(seat)) =>
  server.post(`${path}/actions`, { action, expectedVersion }, tokens[seat]);
const awaited = ({ awaiting }) => awaiting.map(({ seat }) => seat);
const until = (game, holds) =>
  eventually(async () => {
    const now = await read(api, game);
    return holds(now) && now;
  });

test('orders sent at the same moment to two instances all count, once each', async () => {
  const game = await garden({ options: { rounds: 4 } });
  for (let version = 0; version < 12; version += 3) {
    const answers = await Promise.all(
      SEATS.map((seat) => Promise.all([api, twin].map((server) => send(server, game, seat, version)))),
    );
    expect(answers.map((pair) => pair.map(({ status }) => status).sort())).toEqual(
      SEATS.map(() => [200, 409]),
    );
    const entries = (await logOf(twin, game)).slice(version + 1);
    expect(entries.map(({ seat }) => seat).sort()).toEqual(SEATS.toSorted());
  }
  const record = await read(twin, { path: `${game.path}/export` });
  expect((await api.post('/v1/verify', record)).body).toMatchObject({ valid: true, complete: true });
});

test("every seat has its own clock, and one seat's timeout does not end the game for the rest", async () => {
  const game = await garden({ clock: { initialMs: 300 }, startPaused: true });
  const asOwner = (what, body = {}) => api.post(`${game.path}/${what}`, body, game.ownerToken).expect(200);
  await asOwner('add-time', { seat: 'red', ms: HOUR });
  await asOwner('add-time', { seat: 'blue', ms: 2 * HOUR });
  const { game: started } = (await asOwner('resume')).body;
  const left = started.awaiting.map(({ deadline }) => Date.parse(deadline) - Date.parse(started.updatedAt));
  expect(left).toEqual([HOUR + 300, 2 * HOUR + 300, 300]);
  await send(twin, game, 'red', 0).expect(200);

  const after = await until(game, ({ state }) => state.out);
  expect(after).toMatchObject({
    status: 'ACTIVE',
    state: { out: ['green'] },
    awaiting: [started.awaiting[1]],
  });
  expect(after.clocks.map(({ runningSince }) => runningSince)).toEqual([null, started.updatedAt, null]);
  expect((await send(api, game, 'green', after.version).expect(409)).body.code).toBe('NOT_YOUR_TURN');
  expect(awaited((await send(api, game, 'blue', 0).expect(200)).body.game)).toEqual(['red', 'blue']);
});

test('each awaited seat has its own options, turn, row in its list of turns and notice', async () => {
  const seats = SEATS.map((seat) => ({ seat, account: seat === 'red' ? 'ann' : 'bob' }));
  const { id, path } = await garden({ seats, tags: ['turns'] }, keys.host);
  const listOf = ({ seat, options }) => [seat, [...new Set(options.map(({ action }) => action.figure))]];
  const turnsOf = async (account, wait = 0) => {
    const { items } = await read(twin, { path: `/v1/me/turns?tag=turns&wait=${wait}` }, keys[account]);
    return items.map(({ legalActions }) => listOf(legalActions));
  };
  expect(await turnsOf('bob')).toEqual([
    ['blue', ['blue']],
    ['green', ['green']],
  ]);
  const bob = new Client({ url: api.url, token: keys.bob });
  expect(listOf((await bob.turn(id, { seat: 'green' })).legalActions)).toEqual(['green', ['green']]);
  expect(listOf(await bob.legalActions(id, { seat: 'green' }))).toEqual(['green', ['green']]);
  expect(listOf(await bob.legalActions(id, { seat: 'red' }))).toEqual(['red', []]);
  const query =
    'query ($id: ID!) { game(id: $id) { legalActions(seat: "green") { seat options { action } } } }';
  expect(listOf((await api.graphql(query, { id }, keys.bob)).data.game.legalActions)).toEqual([
    'green',
    ['green'],
  ]);

  await api.post(`${path}/actions`, { action: stay('red') }, keys.ann).expect(200);
  expect(await turnsOf('ann')).toEqual([]);
  const nextRound = turnsOf('ann', 30);
  for (const seat of ['green', 'blue'])
    await bob.submitAction(id, { action: stay(seat), seat, expectedVersion: 0 });
  expect(await nextRound).toEqual([['red', ['red']]]);

  const events = (await api.sql('SELECT account, payload FROM account_events ORDER BY seq')).flatMap(
    ({ account, payload }) => {
      const { type, data } = JSON.parse(payload);
      return type === 'turn.started' && data.gameId === id ? `${data.version} ${account} ${data.seat}` : [];
    },
  );
  expect(events).toEqual(
    [0, 3].flatMap((version) => seats.map(({ seat, account }) => `${version} ${account} ${seat}`)),
  );
});

test('no order shows before the reveal: two games that differ only in one answer alike', async () => {
  const answers = [];
  for (const to of [stay('red').to, { x: 3, y: 2 }]) {
    const game = await garden({ diceMode: 'SEEDED', seed: 'alike' });
    const { id, path, tokens, ownerToken } = game;
    const stream = await followSse(twin, game, { token: tokens.blue });
    await send(api, game, 'red', 0, fly('red', to)).expect(200);
    expect((await read(api, game, tokens.red)).state.figures[0].chosen).toEqual(to);
    const told = [];
    for (const token of [tokens.blue, ownerToken, undefined]) {
      const paths = ['', '?version=1', '/log', '/export', '/board.svg', '/reach?figure=red'];
      const responses = await Promise.all([
        ...paths.map((more) => twin.get(path + more, token).buffer()),
        twin.get(`${path}/legal-actions?seat=red&hints=true`, token),
        twin.post(`${path}/forks`, {}, token),
        twin.post(`${path}/actions`, { action: fly('red', { x: 3, y: 2 }) }, token),
        twin.post(`${path}/actions/preview`, { action: fly('blue', { x: 3, y: 2 }) }, token),
        twin.post(
          '/v1/simulate',
          { gameId: id, seed: 's', steps: ['green', 'blue'].map((seat) => ({ seat, action: stay(seat) })) },
          token,
        ),
      ]);
      if (token === tokens.blue)
        expect(responses.map(({ status }) => status)).toEqual([
          200, 200, 200, 200, 200, 200, 200, 409, 422, 200, 200,
        ]);
      told.push(responses.map(({ status, text, body }) => `${status} ${text ?? body}`));
    }
    await eventually(() => stream.entries.length === 2);
    stream.close();
    const text = JSON.stringify([told, stream.entries]);
    answers.push(text.replaceAll(id, 'ID').replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME'));
    await send(api, game, 'green', 0).expect(200);
    expect((await send(api, game, 'blue', 0).expect(200)).body.game.state.figures[0].position).toEqual(to);
  }
  expect(answers[0]).toContain('Red has chosen.');
  expect(answers[1]).toBe(answers[0]);
});

test('built-in bots choose beside a player, and play on when it has left', async () => {
  const seats = [
    { seat: 'blue', bot: 'HEURISTIC' },
    { seat: 'green', bot: 'RANDOM' },
  ];
  const game = await garden({ seats, options: { rounds: 3 }, clock: { perDecisionMs: HOUR } });
  expect(awaited(await until(game, ({ version }) => version === 2))).toEqual(['red']);
  await send(api, game, 'red', 0).expect(200);
  await api.post(`${game.path}/resign`, {}, game.tokens.red).expect(200);
  const { result, finishedAt, updatedAt } = await until(game, ({ status }) => status === 'FINISHED');
  expect([result.reason, result.winners.includes('red'), finishedAt]).toEqual([
    'LAST_ROUND',
    false,
    updatedAt,
  ]);
});

test("a prisoner's timeout costs the team that prisoner, and the next one's clock starts", async () => {
  const scenario = 'castle-chelmsford/breakout';
  const clock = { initialMs: 1 };
  const game = await api.create({ scenario, options: { seatEach: true }, clock, startPaused: true });
  const [late, ...rest] = game.game.seats.map(({ seat }) => seat);
  for (const seat of rest)
    await api.post(`${game.path}/add-time`, { seat, ms: HOUR }, game.ownerToken).expect(200);
  await api.post(`${game.path}/resume`, {}, game.ownerToken).expect(200);
  const { status, state, clocks } = await until(game, ({ state, result }) => state.out ?? result);
  const running = clocks.flatMap(({ seat, runningSince }) => (runningSince ? seat : []));
  expect([status, state.out, running]).toEqual(['ACTIVE', [late], [rest[0]]]);
});

test('a team wins without its seat that left, in the result, the standings and a fork', async () => {
  const scenario = 'castle-chelmsford/breakout';
  const { game: first } = await api.create({ scenario, options: { seatEach: true } });
  const [{ seats: prisoners }] = first.teams;
  expect(first.teams).toEqual([
    { team: 'prisoners', seats: first.state.figures.slice(0, 4).map(({ id }) => id) },
    { team: 'guards', seats: ['guards'] },
  ]);
  const seats = first.seats.map(({ seat }) => ({ seat, player: seat }));
  const game = await api.create({ scenario, options: { seatEach: true }, seats, tags: ['teams'] }, keys.host);
  const resign = async ({ path, tokens }, seat) =>
    (await api.post(`${path}/resign`, {}, tokens[seat]).expect(200)).body;
  const [leaver, ...rest] = prisoners;
  expect(awaited((await resign(game, leaver)).game)).toEqual([rest[0]]);
  const fork = handleOf((await api.post(`${game.path}/forks`).expect(201)).body);

  for (const each of [game, fork]) {
    const { events, game: ended } = await resign(each, 'guards');
    expect([ended.result.winner, ended.result.winners, events.at(-1).result]).toEqual([
      null,
      rest,
      ended.result,
    ]);
    const record = await read(api, { path: `${each.path}/export` });
    expect((await api.post('/v1/verify', record)).body).toMatchObject({ problems: [], complete: true });
  }
  const { items } = await read(api, { path: '/v1/standings?owner=host&tag=teams' }, keys.host);
  expect(items.flatMap(({ player, wins }) => (wins === 1 ? player : [])).sort()).toEqual(rest.toSorted());
});
