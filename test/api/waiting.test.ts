import { ServerResponse } from 'node:http';
import WebSocket from 'ws';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { FOLLOWERS, followSse, followSubscription, run, versionsOf } from '../support/streams';
import { transportsOf } from '../support/transports';
import { CORRIDOR, FIRE, PASS, passing } from './positions';

const api = useServer();
const corridor = (more = {}) => api.create({ scenario: CORRIDOR, ...more });
const waiters = (count) => eventually(() => api.server.service.notifier.size === count);
const resign = ({ path, tokens }) => api.post(`${path}/resign`, {}, tokens.agents).expect(200);

/** The server's own response object for the next request whose URL ends so. */
function serverSideOf(ending) {
  return new Promise((resolve) => {
    const spy = jest.spyOn(ServerResponse.prototype, 'writeHead').mockImplementation(function (...args) {
      spy.mockRestore();
      expect(this.req.url.endsWith(ending)).toBe(true);
      resolve(this);
      return this.writeHead(...args);
    });
  });
}

afterEach(() => waiters(0));

describe.each(transportsOf(api))('waiting over %s', (_name, over) => {
  const turn = (game, seat, wait) => over.ask('turn', { gameId: game.id, wait }, game.tokens[seat]);

  test('answers at once for the awaited seat, and with no options when the time is up', async () => {
    const game = await corridor();
    expect((await turn(game, 'agents', 60)).legalActions.options).toContainEqual(
      expect.objectContaining({ action: PASS, expectedVersion: 0 }),
    );
    expect(await turn(game, 'corpguard', 0.05)).toMatchObject({
      game: { version: 0 },
      legalActions: { options: [] },
    });
  });

  test('answers when the turn comes, and not for a move that keeps it with the other seat', async () => {
    const game = await corridor({ diceMode: 'TABLE' });
    const waiting = turn(game, 'corpguard', 60);
    await waiters(1);
    const miss = { action: FIRE, rolls: [{ purpose: 'toHit', faces: [1, 1] }] };
    await api.move(game, () => miss);
    await api.move(game, passing);
    expect((await waiting).legalActions).toMatchObject({ version: 2, seat: 'corpguard' });
  });

  test('answers when the game ends', async () => {
    const game = await corridor();
    const waiting = turn(game, 'corpguard', 60);
    await waiters(1);
    await resign(game);
    expect(await waiting).toMatchObject({ game: { status: 'FINISHED' }, legalActions: { options: [] } });
  });

  test('a submission gives its own entry, and the game as of its next turn', async () => {
    const game = await corridor();
    const submitted = over.ask(
      'submitAction',
      { gameId: game.id, action: PASS, wait: 60 },
      game.tokens.agents,
    );
    await waiters(1);
    await api.move(game, passing);
    const { version, events, game: then, legalActions } = await submitted;
    expect(events).toMatchObject((await api.get(`${game.path}/log?after=0`)).body.items[0].events);
    expect([version, then.version, legalActions.version, legalActions.seat]).toEqual([1, 2, 2, 'agents']);
  });
});

test('a wait ends when its client goes', async () => {
  const { path, tokens } = await corridor();
  const request = api.get(`${path}/turn?wait=60`, tokens.corpguard);
  request.catch(() => undefined);
  await waiters(1);
  request.abort();
  await waiters(0);
});

describe.each(FOLLOWERS)('%s', (_name, follow) => {
  test('resume from any version with no gap or repeat while moves are made, several on one token', async () => {
    const game = await corridor();
    await api.playOn(game, passing, 40);
    const starts = [undefined, 0, 7, 39, 40];
    const opening = Promise.all(
      starts.map((after) => follow(api, game, { after, token: game.tokens.agents })),
    );
    await api.playOn(game, passing, 10);
    const streams = await opening;
    await resign(game);
    for (const [index, { entries, ended }] of streams.entries()) {
      expect(await ended).toBeUndefined();
      expect(versionsOf(entries)).toEqual(run((starts[index] ?? -1) + 1, 51));
    }
  });

  test.each([
    ['by its rules', { options: { turns: 1 } }, (game) => api.playOn(game, passing)],
    ['by resignation', {}, resign],
    [
      'by adjudication',
      {},
      ({ path, ownerToken }) =>
        api.post(`${path}/adjudicate`, { outcome: 'DRAW', note: 'Rain' }, ownerToken).expect(200),
    ],
    [
      'on time',
      { clock: { perDecisionMs: 1 }, startPaused: true },
      ({ path, ownerToken }) => api.post(`${path}/resume`, {}, ownerToken).expect(200),
    ],
  ])('end with a game that ends %s', async (_how, arrangements, end) => {
    const game = await corridor(arrangements);
    const { entries, ended } = await follow(api, game);
    await eventually(() => entries.length === 1);
    await end(game);
    expect(await ended).toBeUndefined();
    const { version, status } = (await api.get(game.path)).body;
    expect([versionsOf(entries), status]).toEqual([run(0, version), 'FINISHED']);
  });

  test('let go of a client that leaves', async () => {
    const stream = await follow(api, await corridor());
    await waiters(1);
    await stream.close();
    await waiters(0);
  });
});

describe('server-sent events', () => {
  test('carry the log entry, with its version as the id, and Last-Event-ID outranks the URL', async () => {
    const game = await corridor();
    await api.playOn(game, passing, 3);
    await resign(game);
    const stream = await followSse(api, game, { after: 0, headers: { 'last-event-id': '2' } });
    await stream.ended;
    expect(stream.response.headers['content-type']).toMatch(/^text\/event-stream/);
    expect(stream.ids).toEqual(['3', '4']);
    expect(stream.entries).toEqual((await api.get(`${game.path}/log?after=2`)).body.items);
  });

  test('answer 204 after the end, and refuse a version outside the log', async () => {
    const game = await corridor();
    await resign(game);
    await api.get(`${game.path}/stream`).set('Last-Event-ID', '1').expect(204);
    for (const id of ['2', 'soon']) {
      const { body } = await api.get(`${game.path}/stream`).set('Last-Event-ID', id).expect(400);
      expect(body.detail).toContain('Last-Event-ID');
    }
  });

  test('send heartbeats, which are not events', async () => {
    const game = await corridor();
    const timers = jest.spyOn(globalThis, 'setInterval');
    const stream = await followSse(api, game);
    const [beat] = timers.mock.calls.find(([, ms]) => ms === 10_000);
    timers.mockRestore();
    let heard = '';
    stream.response.on('data', (chunk) => (heard += chunk));
    beat();
    await eventually(() => heard.includes(': heartbeat\n\n') && stream.ids.length > 0);
    expect(stream.ids).toEqual(['0']);
    stream.close();
  });

  test('hold back for a reader that has stalled, which later gets every entry', async () => {
    const game = await corridor({ options: { turns: 100 } });
    const accepted = serverSideOf('/stream');
    const stream = await followSse(api, game);
    const response = await accepted;
    await eventually(() => stream.entries.length === 1);
    // A corked socket sends nothing, as one does whose reader's window is full.
    response.socket.cork();
    const { version } = await api.playOn(game, passing, response.writableHighWaterMark / 50);
    const logBytes = (await api.get(`${game.path}/log`)).text.length;
    expect(logBytes).toBeGreaterThan(response.writableHighWaterMark * 2);
    expect(response.writableLength).toBeLessThan(response.writableHighWaterMark * 1.25);
    response.socket.uncork();
    await eventually(() => stream.entries.length > version);
    expect(versionsOf(stream.entries)).toEqual(run(0, version));
    await stream.close();
  });
});

test('the subscription holds one entry for a reader that has stalled, which later gets them all', async () => {
  const game = await corridor();
  const sends = jest.spyOn(WebSocket.prototype, 'send');
  const stream = await followSubscription(api, game);
  await eventually(() => stream.entries.length === 1);
  const serverSide = sends.mock.contexts.at(-1);
  serverSide._socket.cork();
  sends.mockClear();
  await api.playOn(game, passing, 20);
  expect(sends.mock.calls.filter(([message]) => message.includes('gameLog'))).toHaveLength(1);
  sends.mockRestore();
  serverSide._socket.uncork();
  await eventually(() => stream.entries.length > 20);
  expect(versionsOf(stream.entries)).toEqual(run(0, 20));
  await stream.close();
});

test('the subscription refuses a version outside the log, and a private game', async () => {
  const codeOf = async (game, options) =>
    (await (await followSubscription(api, game, options)).ended)[0].extensions.code;
  expect(await codeOf(await corridor(), { after: 1 })).toBe('BAD_REQUEST');
  expect(await codeOf(await corridor({ private: true }), {})).toBe('NOT_FOUND');
});
