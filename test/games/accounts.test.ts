import { readSettings } from '../../src/service/settings';
import { attack, pass } from '../rulesets/dark-horizon/position';
import { handleOf } from '../support/api';
import { useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import {
  codeOf,
  connect,
  DUEL,
  FOLLOW,
  logOf,
  overSocket,
  read,
  revoke,
  streamed,
  useKeys,
  waiting,
  withTwin,
} from './support';

const api = useServer();
const keys = useKeys(api, 'organiser', 'rival', 'alice', 'bob');

const seated = (agents, corpguard, more = {}, key = keys.organiser) => {
  const seats = Object.entries({ agents, corpguard }).map(([seat, account]) => ({ seat, account }));
  return api.create({ scenario: DUEL, seats, ...more }, key);
};
const turnsOf = async (key, query = '') =>
  (await read(api, { path: `/v1/me/turns?${query}` }, key)).items.map(({ game }) => game.id);

describe('the open and keyed modes', () => {
  test.each([
    [{}, true],
    [{ HOST: 'localhost' }, true],
    [{ HOST: '::1' }, true],
    [{ HOST: '0.0.0.0' }, false],
    [{ HOST: '::' }, false],
    [{ HOST: '0.0.0.0', TURNKEEPER_AUTH: 'open' }, true],
    [{ TURNKEEPER_AUTH: 'keys' }, false],
  ])('with the settings %j, open is %s', (env, open) => {
    expect(readSettings(env)).toMatchObject({
      open,
      webhooksAllowPrivate: open,
      rateLimit: open ? null : 60_000,
    });
  });

  test('an open server lets anybody create, and still knows its accounts', async () => {
    expect((await api.create()).game.owner).toBeNull();
    expect((await api.create({}, keys.alice)).game.owner).toBe('alice');
    await api.post('/v1/games', { scenario: DUEL }, 'tk_key_unknown').expect(401);
    await api.get('/v1/webhooks').expect(401).expect('WWW-Authenticate', 'Bearer');
  });
});

describe('a private game', () => {
  test('reads to a stranger exactly as a game that does not exist', async () => {
    const { id, path } = await api.create({ private: true });
    const unknown = crypto.randomUUID();
    const missing = await api.get(`/v1/games/${unknown}`).expect(404);
    expect((await api.get(path).expect(404)).text).toBe(missing.text.replace(unknown, id));
  });

  test('is listed for its owner, its seats and its tokens alone', async () => {
    const game = await seated(undefined, 'alice', { private: true });
    const count = async (token) =>
      (await read(api, { path: `/v1/games?owner=organiser&ids=${game.id}` }, token)).items.length;
    const readers = [keys.organiser, keys.alice, game.tokens.agents, game.ownerToken, keys.bob, undefined];
    expect(await Promise.all(readers.map(count))).toEqual([1, 1, 1, 1, 0, 0]);
  });

  test('has private forks', async () => {
    const { path } = await seated('alice', 'bob', { private: true });
    const fork = handleOf((await api.post(`${path}/forks`, {}, keys.alice).expect(201)).body);
    await api.get(fork.path, keys.bob).expect(404);
  });
});

describe('a seat given to an account', () => {
  test('has no token, cannot be given one, and is played by any key of the account', async () => {
    const { path, tokens } = await seated('alice', undefined);
    expect(tokens).toEqual({ agents: null, corpguard: expect.any(String) });
    await api.post(`${path}/seats/agents/token`, {}, keys.organiser).expect(403);
    await api.post(`${path}/actions`, { action: pass('rif') }, keys.organiser).expect(403);
    await api.post(`${path}/actions`, { action: pass('rif') }, await api.newKey('alice')).expect(200);
  });

  test('must be of an account that exists', async () => {
    await expect(seated('nobody', 'bob')).rejects.toThrow(/no account.*nobody/);
  });

  test('an account with both seats names the one that it means, as its options do', async () => {
    const { path } = await seated('bob', 'bob');
    const refused = await api.post(`${path}/actions`, { action: pass('rif') }, keys.bob).expect(400);
    expect(refused.body.detail).toMatch(/must name its `seat`/);
    await api.post(`${path}/resign`, {}, keys.bob).expect(400);
    await api.post(`${path}/actions`, { action: pass('rif'), seat: 'corpguard' }, keys.bob).expect(409);

    const seats = new Set();
    let turn = await read(api, { path: `${path}/turn` }, keys.bob);
    while (seats.size < 2) {
      const option = turn.legalActions.options.find(({ action }) => action.type === 'pass');
      seats.add(option.seat);
      turn = (await api.post(`${path}/actions`, option, keys.bob).expect(200)).body;
    }
    const { body } = await api.post(`${path}/resign`, { seat: 'agents' }, keys.bob).expect(200);
    expect(body.game.result).toMatchObject({ winner: 'corpguard', reason: 'RESIGNATION' });
  });

  test("sees its own secret, which the game's owner does not", async () => {
    const game = await seated('alice', 'bob');
    await api
      .post(`${game.path}/actions`, { action: attack('rif', 'guard', 'CHOP') }, keys.alice)
      .expect(200);
    const move = async (token) => (await logOf(api, game, token))[1].action.move;
    const readers = [keys.alice, keys.bob, keys.organiser, game.ownerToken];
    expect(await Promise.all(readers.map(move))).toEqual(['CHOP', null, null, null]);
  });
});

describe('me/turns', () => {
  test('gives the games in which the account may act, by owner and by tag', async () => {
    const key = await api.newKey('carol');
    const first = await seated('carol', 'bob', { tags: ['one'], private: true });
    const second = await seated('carol', 'bob', {}, keys.rival);
    await seated('bob', 'carol');
    await seated('carol', 'bob', { startPaused: true });
    expect(await turnsOf(key)).toEqual([first.id, second.id]);
    expect(await turnsOf(key, 'owner=rival')).toEqual([second.id]);
    expect(await turnsOf(key, 'tag=one')).toEqual([first.id]);
    await api.post(`${first.path}/resign`, {}, keys.bob).expect(200);
    expect(await turnsOf(key)).toEqual([second.id]);
  });

  test('waits for a turn, and one key plays all its games with it', async () => {
    const key = await api.newKey('dave');
    const woken = turnsOf(key, 'wait=60');
    await waiting(api, 1);
    const games = [await seated('dave', 'dave')];
    expect(await woken).toEqual([games[0].id]);
    games.push(await seated('dave', 'dave'));
    for (let turns; (turns = (await read(api, { path: '/v1/me/turns' }, key)).items).length > 0;) {
      for (const { game, legalActions } of turns)
        await api.post(`/v1/games/${game.id}/actions`, legalActions.options[0], key).expect(200);
    }
    for (const game of games) expect((await read(api, game)).status).toBe('FINISHED');
  });
});

/** Opens a long poll and both kinds of stream on `server`, takes the credential away, and sees all three refused. */
async function expectCutOff(server, game, credential, takeAway) {
  const open = Promise.all([
    server.get(`${game.path}/turn?wait=60`, credential),
    streamed(server, game, credential),
    overSocket(server, credential, FOLLOW, { id: game.id }),
  ]);
  await waiting(server, 3);
  await takeAway();
  const [poll, stream, results] = await open;
  expect(poll.status).toBe(401);
  expect(stream).toMatch(/: UNAUTHENTICATED\n\n$/);
  expect(stream).not.toContain('id: 1');
  expect(results.map((result) => codeOf(result) ?? result.data.gameLog.version)).toEqual([
    0,
    'UNAUTHENTICATED',
  ]);
  await server.post(`${game.path}/resign`, {}, credential).expect(401);
}

describe.each([
  ['the same instance', (use) => use(api)],
  ...(onRealServers ? [['another instance', (use) => withTwin(api, use)]] : []),
])('on %s', (_where, on) => {
  test('a replaced seat token stops working, in open requests too, and the new one plays', () =>
    on(async (server) => {
      const game = await api.create({ scenario: DUEL });
      let replaced;
      await expectCutOff(server, game, game.tokens.corpguard, async () => {
        replaced = (await api.post(`${game.path}/seats/corpguard/token`, {}, game.ownerToken).expect(200))
          .body;
      });
      const entry = (await logOf(server, game))[1];
      expect(entry).toMatchObject({
        by: 'OWNER',
        events: [{ type: 'seatTokenReplaced', seat: 'corpguard' }],
      });
      await server.get(`${game.path}/turn`, game.tokens.agents).expect(200);
      await server.post(`${game.path}/resign`, {}, replaced.token).expect(200);
    }));

  test('a replaced token cannot move in a game that is held in memory', () =>
    on(async (server) => {
      const game = await server.create({ scenario: DUEL });
      await api.post(`${game.path}/seats/agents/token`, {}, game.ownerToken).expect(200);
      await server.post(`${game.path}/actions`, { action: pass('rif') }, game.tokens.agents).expect(401);
    }));

  test("a revoked key stops working, in open requests too, and the account's other keys go on", () =>
    on(async (server) => {
      const key = await api.newKey('bob');
      const game = await seated('alice', 'bob');
      await expectCutOff(server, game, key, () => revoke(api, key));
      await server.post(`${game.path}/resign`, {}, keys.bob).expect(200);
    }));

  test('a revoked key ends a wait for its turns, and is refused on a socket that it had opened', () =>
    on(async (server) => {
      const key = await api.newKey('erin');
      const socket = connect(server, key);
      const ask = async () => codeOf((await socket.run('{ webhooks { items { id } } }'))[0]);
      expect(await ask()).toBeUndefined();
      const poll = server.get('/v1/me/turns?wait=60', key).then(({ status }) => status);
      await waiting(server, 1);
      await revoke(api, key);
      expect([await ask(), await poll]).toEqual(['UNAUTHENTICATED', 401]);
      await socket.close();
    }));
});

test('no key or token is stored', async () => {
  const game = await seated(undefined, 'alice');
  const { token } = (await api.post(`${game.path}/seats/agents/token`, {}, keys.organiser).expect(200)).body;
  const tables = await api.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  let stored = '';
  for (const { tablename } of tables)
    stored += JSON.stringify(await api.sql(`SELECT t::text FROM ${tablename} t`));
  expect(stored).toContain(game.id);
  for (const secret of [keys.alice, game.ownerToken, game.tokens.agents, token])
    expect(stored).not.toContain(secret.slice(-40));
});
