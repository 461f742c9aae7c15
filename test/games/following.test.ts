import { EventSource } from 'eventsource';
import { Client } from '../../src/client';
import { pruneEvents } from '../../src/storage/event-feeds';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { followSse, run } from '../support/streams';
import {
  codeOf,
  DUEL,
  inOpenTransaction,
  KEYED,
  overSocket,
  read,
  useKeys,
  waiting,
  withTwin,
} from './support';

const api = useServer(KEYED);
const keys = useKeys(api, 'organiser');
const onPostgres = onRealServers ? test : test.skip;

const create = (more = {}) => api.create({ scenario: DUEL, ...more }, keys.organiser);
const passOn = (game, moves = 1) => api.playOn(game, (options) => options.at(-1), moves);
const resign = ({ path, tokens }) => api.post(`${path}/resign`, {}, tokens.corpguard).expect(200);
const clientOf = (token?) => new Client({ url: api.url, token });

async function take(items, count = Infinity) {
  const taken = [];
  for await (const item of items) if (taken.push(item) === count) break;
  return taken;
}

/** The stock EventSource. */
function listen(path) {
  const source = new EventSource(api.url + path);
  const heard = [];
  source.onmessage = ({ data }) => heard.push(JSON.parse(data));
  return { source, heard, has: (count) => eventually(() => heard.length >= count) };
}

afterEach(() => waiting(api, 0));

describe("a game's updates", () => {
  test.each([
    ['a secret choice', { scenario: DUEL }],
    ['fog', { scenario: 'dark-horizon/fast-play', options: { fog: true } }],
  ])(
    'hold each entry with the game and the legal actions that its reader gets, with %s',
    async (_, request) => {
      const game = await create(request);
      const { agents } = game.tokens;
      const strike = (options) => options.find(({ action }) => action.type === 'closeCombat') ?? options[0];
      const { seat } = game.game.awaiting[0];
      await api.move(game, strike, await clientOf(game.tokens[seat]).legalActions(game.id));
      await api.post(`${game.path}/pause`, {}, game.ownerToken).expect(200);
      for (const client of [clientOf(), clientOf(agents)]) {
        const due = await Promise.all(
          (await client.log(game.id)).items.map(async (entry) => ({
            gameId: game.id,
            entry,
            game: await client.game(game.id, { version: entry.version }),
            legalActions: await client.legalActions(game.id, { version: entry.version, hints: true }),
          })),
        );
        expect(due.length).toBeGreaterThan(2);
        expect(await take(client.gameUpdates(game.id, { after: -1, hints: true }), due.length)).toEqual(due);
      }
    },
  );

  test('start with the game as it is, and end with it', async () => {
    const game = await create();
    await passOn(game, 2);
    const query = `subscription ($id: ID!) {
      gameUpdates(gameId: $id) { entry { version } game { version status } legalActions { version } }
    }`;
    const results = overSocket(api, undefined, query, { id: game.id });
    await waiting(api, 1);
    await resign(game);
    const at = (version, status) => ({
      data: { gameUpdates: { entry: { version }, game: { version, status }, legalActions: { version } } },
    });
    expect(await results).toEqual([at(2, 'ACTIVE'), at(3, 'FINISHED')]);
    await api.get(`${game.path}/stream?with=game`).set('Last-Event-ID', '3').expect(204);
  });

  test('each have a budget of their own, so that a long subscription never runs out', async () => {
    const game = await create();
    for (const n of run(1, 90))
      await api.post(`${game.path}/${n % 2 ? 'pause' : 'resume'}`, {}, keys.organiser);
    await resign(game);
    // Each of these costs over 100 points, and a request has a million.
    const fields = run(1, 120).map((n) => `a${n}: legalActions { version }`);
    const query = `subscription ($id: ID!) { gameUpdates(gameId: $id, after: 0) { game { ${fields} } } }`;
    const results = await overSocket(api, undefined, query, { id: game.id });
    expect(results.map(codeOf)).toEqual(Array(91).fill(undefined));
  });
});

describe('the stream of many games', () => {
  test('gives each its own cursor and token, and an EventSource resumes them all after a restart', async () => {
    const [open, hidden, quiet] = [await create(), await create({ private: true }), await create()];
    await Promise.all([passOn(open, 2), passOn(hidden, 2)]);
    const games = [open.id, `${hidden.id}:0:${hidden.tokens.agents}`, `${quiet.id}:0`];
    const { source, heard, has } = listen(`/v1/stream?games=${games}&omit=state`);
    await has(3);
    await api.restart();
    for (const game of [open, hidden, quiet]) await passOn(game);
    for (const game of [open, hidden, quiet]) await resign(game);
    await has(9);
    source.close();
    const of = ({ id }) => heard.filter(({ gameId }) => gameId === id).map(({ game }) => game);
    expect([open, hidden, quiet].map((game) => of(game).map(({ version }) => version))).toEqual([
      [2, 3, 4],
      [1, 2, 3, 4],
      [1, 2],
    ]);
    expect([of(open)[0].yourSeats, of(hidden)[0].yourSeats, of(open)[0].state]).toEqual([
      [],
      ['agents'],
      undefined,
    ]);
    await api.get(`/v1/stream?games=${games}`).set('Last-Event-ID', '4.4.2').expect(204);
  });

  test('takes tokens from the client and from GraphQL', async () => {
    const game = await create({ private: true });
    await resign(game);
    const games = [{ gameId: game.id, token: game.tokens.agents }];
    const due = { game: { yourSeats: ['agents'] } };
    expect(await take(clientOf().updatesOfGames(games))).toMatchObject([due]);
    const query =
      'subscription ($games: [GameCursorInput!]!) { updatesOfGames(games: $games) { game { yourSeats } } }';
    expect(await overSocket(api, undefined, query, { games })).toEqual([{ data: { updatesOfGames: due } }]);
  });

  test('names what is wrong with a request', async () => {
    const [one, other] = [await create(), await create({ private: true })];
    const refusal = async (games, lastId = '') =>
      (await api.get(`/v1/stream?games=${games}`).set('Last-Event-ID', lastId)).body.detail;
    expect(await refusal([one.id, other.id])).toContain(`no game "${other.id}"`);
    expect(await refusal([one.id, one.id])).toContain('twice');
    expect(await refusal(`${one.id}:x`)).toContain('ID:AFTER');
    expect(await refusal(`${one.id}:5`)).toContain('the log ends at 0');
    expect(await refusal(`${other.id}::${one.ownerToken}`)).toContain('not one of its own');
    expect(await refusal(one.id, '0.0')).toContain('other games');
    expect(await refusal(Array(101).fill(one.id))).toContain('100');
  });
});

describe("an account's events", () => {
  const INSERT =
    "INSERT INTO account_events (account, payload) SELECT $1, json_build_object('type', unnest($2::text[]))";
  const tell = (account, ...types) => api.sql(INSERT, [account, types]);
  const typesOf = (events) => events.map(({ type }) => type);

  test('tell of its new games, turns, results and corrections, and of nobody else’s', async () => {
    const key = await api.newKey('ann');
    const events = take(clientOf(key).myEvents(), 4);
    await create();
    const game = await create({ seats: [{ seat: 'agents', account: 'ann' }] });
    await passOn({ ...game, tokens: { ...game.tokens, agents: key } });
    await resign(game);
    await api
      .post(`${game.path}/adjudicate`, { outcome: 'DRAW', note: 'Agreed.' }, keys.organiser)
      .expect(200);
    const gameId = game.id;
    const due = [
      { cursor: '1', gameId, type: 'game.started' },
      { cursor: '2', gameId, type: 'turn.started', data: { seat: 'agents' } },
      {
        cursor: '3',
        gameId,
        type: 'game.finished',
        data: { corrected: false, result: { winner: 'agents' } },
      },
      { cursor: '4', gameId, type: 'game.finished', data: { corrected: true, result: { outcome: 'DRAW' } } },
    ];
    expect(await events).toMatchObject(due);
    const query = 'subscription { myEvents(after: "2") { cursor gameId type data } }';
    const results = await overSocket(api, key, query, {}, 2);
    expect(results.map(({ data }) => data.myEvents)).toMatchObject(due.slice(2));
    expect(await read(api, { path: '/v1/me/cursor' }, key)).toEqual({ cursor: '4' });
  });

  test('go on through a restart', async () => {
    const events = take(clientOf(await api.newKey('bob')).myEvents(), 3);
    await tell('bob', 'a');
    await waiting(api, 1);
    await api.restart();
    await tell('bob', 'b', 'c');
    expect(typesOf(await events)).toEqual(['a', 'b', 'c']);
  });

  onPostgres('include one that began first and commits last', async () => {
    const client = clientOf(await api.newKey('cy'));
    const [first] = await inOpenTransaction(api, INSERT, ['cy', ['slow']], async ({ commit }) => {
      await tell('cy', 'quick');
      return take(client.myEvents(), 1).finally(commit);
    });
    expect(typesOf([first, ...(await take(client.myEvents({ after: first.cursor }), 1))])).toEqual([
      'quick',
      'slow',
    ]);
  });

  onPostgres('have one order for readers on two instances, while many are written at once', () =>
    withTwin(api, async (twin) => {
      const key = await api.newKey('di');
      const readers = await Promise.all(
        [api, twin, api, twin].map((server) => followSse(server, { path: '/v1/me' }, { token: key })),
      );
      const seats = [{ seat: 'corpguard', account: 'di' }];
      const games = await Promise.all(
        run(1, 40).map((n) => [api, twin][n % 2].create({ scenario: DUEL, seats }, keys.organiser)),
      );
      await eventually(() => readers.every(({ entries }) => entries.length >= 40));
      for (const reader of readers) reader.close();
      const [one, ...others] = readers.map(({ entries }) => entries);
      expect(others).toEqual([one, one, one]);
      expect(one.map(({ cursor }) => Number(cursor))).toEqual(run(1, 40));
      expect(one.map(({ gameId }) => gameId).sort()).toEqual(games.map(({ id }) => id).sort());
    }),
  );

  test('are pruned after a week, read or not, and a cursor from before that is told so', async () => {
    const key = await api.newKey('eve');
    await tell('eve', 'read');
    const { cursor } = await clientOf(key).myCursor();
    await tell('eve', ...run(1, 1200).map(String));
    await api.sql(
      "WITH aged AS (UPDATE account_events SET created_at = now() - interval '8 days' WHERE account = 'eve') SELECT 1",
    );
    await tell('eve', 'new');
    const { database } = api.server.service;
    expect([await pruneEvents(database), await pruneEvents(database), await pruneEvents(database)]).toEqual([
      1000, 201, 0,
    ]);

    const refused = await api.get(`/v1/me/stream?after=${cursor}`, key).expect(410);
    expect(refused.body).toMatchObject({
      code: 'CURSOR_EXPIRED',
      detail: expect.stringContaining('myCursor'),
    });
    for (const after of [undefined, '1201'])
      expect(await take(clientOf(key).myEvents({ after }), 1)).toMatchObject([
        { cursor: '1202', type: 'new' },
      ]);
    for (const after of ['1203', 'x']) await api.get(`/v1/me/stream?after=${after}`, key).expect(400);
  });
});
