import { setImmediate as nextTurn } from 'node:timers/promises';
import { EventSource } from 'eventsource';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { Client } from '../../src/client';
import { Failure } from '../../src/match/failure';
import { FanOut } from '../../src/service/fan-out';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { followSse, followSubscription, run } from '../support/streams';
import { connect, metric, waiting } from '../games/support';
import { CORRIDOR, PASS, passing } from './positions';

const api = useServer();
const corridor = () => api.create({ scenario: CORRIDOR });
const FOLLOW = 'subscription ($id: ID!, $after: Int) { gameLog(gameId: $id, after: $after) { version } }';

afterEach(() => jest.restoreAllMocks());

/** Both stock clients on one game. Only the wait between graphql-ws's attempts is ours. */
function stockClients({ id, path }, retryWait) {
  const seen = { source: [], socket: [], ends: [], closes: [], errors: 0 };
  const source = new EventSource(`${api.url}${path}/stream`);
  source.onmessage = ({ data }) => seen.source.push(JSON.parse(data).version);
  source.onerror = () => seen.errors++;
  const client = createClient({
    url: `${api.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    retryWait,
    on: { closed: ({ code }) => seen.closes.push(code) },
  });
  const sink = {
    next: ({ data, errors }) => seen.socket.push(errors ?? data.gameLog.version),
    error: (error) => seen.ends.push(error),
    complete: () => seen.ends.push('complete'),
  };
  client.subscribe({ query: FOLLOW, variables: { id } }, sink);
  const reach = (version) => eventually(() => seen.source.includes(version) && seen.socket.includes(version));
  return { seen, client, reach, close: () => (source.close(), client.dispose()) };
}

/** Until it is restored, games cannot be read, as when the database is away. */
function outage() {
  const { games } = api.server.service;
  const away = () => Promise.reject(new Failure('UNAVAILABLE', 'The database is away.', { retryAfter: 1 }));
  const spies = [
    jest.spyOn(games, 'current').mockImplementation(away),
    jest.spyOn(games, 'peek').mockReturnValue(undefined),
  ];
  return () => spies.forEach((spy) => spy.mockRestore());
}

describe('the stock EventSource and graphql-ws clients', () => {
  test('come back after a restart', async () => {
    const game = await corridor();
    let restarted;
    const { seen, reach, close } = stockClients(game, () => restarted);
    await reach(0);
    await (restarted = api.restart());
    await api.move(game, passing);
    await reach(1);
    expect(seen).toMatchObject({ source: [0, 1], socket: [0, 0, 1], closes: [1001], ends: [] });
    await close();
  });

  test('keep coming back while an outage lasts, and go on after it', async () => {
    const game = await corridor();
    const { seen, reach, close } = stockClients(
      game,
      () => new Promise((resolve) => setTimeout(resolve, 50)),
    );
    await reach(0);
    const restore = outage();
    api.server.service.notifier.announce(game.id);
    // More than the five attempts after which graphql-ws would give up on a refused connection.
    await eventually(() => seen.errors >= 2 && seen.closes.length > 6);
    restore();
    await api.move(game, passing);
    await reach(1);
    expect([seen.source, seen.ends, new Set(seen.closes)]).toEqual([[0, 1], [], new Set([1013])]);
    await close();
  });

  test('get the answer to a waiting move before the socket closes, and so never send it twice', async () => {
    const [watched, played] = [await corridor(), await corridor()];
    const socket = connect(api, played.tokens.agents);
    const following = socket.run(FOLLOW, { id: watched.id });
    const moving = socket.run(
      'mutation ($id: ID!, $action: JSON!) { submitAction(gameId: $id, action: $action, wait: 60) { version } }',
      { id: played.id, action: PASS },
    );
    await waiting(api, 2);
    outage();
    api.server.service.notifier.announce(watched.id);
    expect(await moving).toEqual([{ data: { submitAction: { version: 1 } } }]);
    expect((await following).at(-1)).toEqual({ closed: 1013 });
    await socket.close();
  });
});

test('our own client still hears of an outage, with its cause', async () => {
  const game = await corridor();
  const restore = outage();
  const news = [];
  const onConnection = (connected, cause) => (news.push([connected, cause?.code]), restore());
  for await (const { version } of new Client({ url: api.url }).followLog(game.id, { onConnection })) {
    expect(version).toBe(0);
    break;
  }
  expect(news).toEqual([
    [false, 'UNAVAILABLE'],
    [true, undefined],
  ]);
});

test('each operation on a WebSocket has a log line and a metric', async () => {
  const series = 'turnkeeper_request_duration_seconds_count{operation="WEBSOCKET mutation",status="401"}';
  const game = await corridor();
  await api.post(`${game.path}/resign`, {}, game.tokens.agents);
  await waiting(api, 0);
  api.logs.length = 0;
  const socket = connect(api);
  await socket.run('{ __typename }');
  await socket.run(`mutation { pause(gameId: "${game.id}") { version } }`);
  await socket.run(FOLLOW, { id: game.id });
  await socket.run('{ nothing }');
  await socket.run('{');
  const lines = api.logs.filter(({ operation }) => operation?.startsWith('WEBSOCKET'));
  expect(lines.map(({ operation, status }) => `${operation} ${status}`)).toEqual([
    'WEBSOCKET query 200',
    'WEBSOCKET mutation 401',
    'WEBSOCKET subscription 200',
    'WEBSOCKET query 400',
    'WEBSOCKET (invalid) 400',
  ]);
  expect(lines[0]).toMatchObject({ requestId: expect.any(String), ms: expect.any(Number) });
  expect([await metric(api, series), await metric(api, 'turnkeeper_websockets')]).toEqual([1, 1]);
  await socket.close();
});

describe('fan-out', () => {
  const caller = (address, signal = new AbortController().signal) => ({
    credential: { kind: 'NONE' },
    address,
    signal,
  });

  test('1,000 subscriptions on a socket all get an entry, over many turns and with no statement each', async () => {
    const game = await corridor();
    const socket = connect(api);
    const all = Promise.all(run(1, 1000).map(() => socket.run(FOLLOW, { id: game.id, after: 0 })));
    await eventually(() => api.server.service.notifier.size === 1000, 100);
    expect((await socket.run(FOLLOW, { id: game.id }))[0].errors[0].extensions.code).toBe('RATE_LIMITED');

    const sends = jest.spyOn(WebSocket.prototype, 'send');
    const { database } = api.server.service;
    const { statements } = database;
    const resigning = api.post(`${game.path}/resign`, {}, game.tokens.agents).expect(200).then();
    const sent = () => sends.mock.calls.filter(([message]) => message.includes('"next"')).length;
    let most = 0;
    for (let before = 0; before < 1000; before = sent()) {
      await nextTurn();
      most = Math.max(most, sent() - before);
    }
    await resigning;
    expect(await all).toEqual(Array(1000).fill([{ data: { gameLog: { version: 1 } } }]));
    expect(most).toBeLessThanOrEqual(256);
    expect(database.statements - statements).toBeLessThan(100);
    await socket.close();
  });

  test("one client's thousand streams do not stand before another's one", async () => {
    const fanOut = new FanOut();
    const served = [];
    const addresses = [...Array(1000).fill('greedy'), 'modest'];
    await Promise.all(
      addresses.map((address) => fanOut.turn(caller(address)).then(() => served.push(address))),
    );
    expect(served.indexOf('modest')).toBe(1);
  });

  test("a client's streams and subscriptions are bounded together, and each frees its place as it ends", async () => {
    const game = await corridor();
    await waiting(api, 0);
    jest.replaceProperty(api.server.service, 'fanOut', new FanOut(2));
    for (let round = 0; round < 2; round++) {
      const open = [await followSse(api, game), await followSubscription(api, game)];
      await waiting(api, 2);
      await api.get(`${game.path}/stream`).expect(429);
      expect((await (await followSubscription(api, game)).ended)[0].extensions.code).toBe('RATE_LIMITED');
      const { text } = await api.get(`${game.path}/stream`).accept('text/event-stream').expect(200);
      expect(text).toMatch(/^retry: 5000\n: .*RATE_LIMITED/);
      api.server.service.fanOut.admit(caller('elsewhere', AbortSignal.abort()));
      await Promise.all(open.map(({ close }) => close()));
      await waiting(api, 0);
    }
  });
});
