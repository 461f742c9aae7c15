import { Client } from '../../src/client';
import { createGame } from '../../src/service/games/create';
import { pass } from '../rulesets/dark-horizon/position';
import { useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { codeOf, DUEL, inOpenTransaction, read, streamed } from './support';

const api = useServer();

const keyed = (path, body, key, token?) => api.post(path, body, token).set('Idempotency-Key', key);
const idsIn = ({ game, items = [{ game }] }) => items.map((created) => created.game.id);
const resign = (game, seat) => api.post(`${game.path}/resign`, {}, game.tokens[seat]).expect(200);

describe('without an API key, an idempotency key', () => {
  test('makes a retried game, batch, fork or import the same one, in quotes or not', async () => {
    const source = await api.create({ scenario: DUEL });
    const requests = {
      '/v1/games': { scenario: DUEL },
      '/v1/games/batch': { items: [{ scenario: DUEL }, { scenario: DUEL }] },
      [`${source.path}/forks`]: {},
      '/v1/games/import': await read(api, { path: `${source.path}/export` }),
    };
    for (const [path, body] of Object.entries(requests)) {
      const answers = await Promise.all(
        [path, `"${path}"`, path].map((key) => keyed(path, body, key).expect(201)),
      );
      expect(new Set(answers.map((answer) => String(idsIn(answer.body)))).size).toBe(1);
    }
    expect((await keyed('/v1/games', { scenario: DUEL, private: true }, '/v1/games')).body.code).toBe(
      'IDEMPOTENCY_MISMATCH',
    );
  });

  test('works in GraphQL and in the client', async () => {
    const create =
      'mutation { createGame(input: {scenario: "dark-horizon/fast-play"}, idempotencyKey: "k") { game { id } } }';
    const { id } = (await api.graphql(create)).data.createGame.game;
    const again = await new Client({ url: api.url }).createGame(
      { scenario: 'dark-horizon/fast-play' },
      { idempotencyKey: 'k' },
    );
    expect(again.game.id).toBe(id);
  });

  test("does not hand a stranger the fork that a private game's token made", async () => {
    const source = await api.create({ scenario: DUEL, private: true });
    await keyed(`${source.path}/forks`, {}, 'secret', source.ownerToken).expect(201);
    await keyed(`${source.path}/forks`, {}, 'secret').expect(404);
  });
});

if (onRealServers) {
  test('creations that wait for a lock hold up no move, no probe and no other creation', async () => {
    const game = await api.create({ scenario: DUEL });
    const rival =
      "INSERT INTO creations (account, idempotency_key, fingerprint, game_ids) VALUES ('', 'held', '', '{}')";
    await inOpenTransaction(api, rival, [], async ({ blocking, commit }) => {
      let answered = 0;
      const blocked = Array.from({ length: 20 }, () =>
        keyed('/v1/games', { scenario: DUEL }, 'held').then(({ body }) => (answered++, body.code)),
      );
      await blocking();
      await api.move(game);
      await api.get('/readyz').expect(200);
      await api.create({ scenario: DUEL });
      expect(answered).toBe(0);
      await commit();
      expect(new Set(await Promise.all(blocked))).toEqual(new Set(['IDEMPOTENCY_MISMATCH']));
    });
  });
}

test('a player is one player whatever the case, Unicode form and spaces of its name', async () => {
  const names = [' José Straße ', 'josé straße', 'JOSE\u0301 STRASSE'];
  const games = [];
  for (const player of names)
    games.push(await api.create({ scenario: DUEL, tags: ['names'], seats: [{ seat: 'agents', player }] }));
  for (const game of games) await resign(game, 'corpguard');
  expect(games[0].game.seats[0].player).toBe('José Straße');
  expect((await read(api, { path: '/v1/standings?tag=names' })).items).toMatchObject([
    { player: 'José Straße', wins: 3 },
  ]);
  const client = new Client({ url: api.url });
  for (const player of names) expect((await client.games({ player })).items).toHaveLength(3);
  expect((await api.graphql('{ games(player: "Jose Strasse") { nodes { id } } }')).data.games.nodes).toEqual(
    [],
  );
  await api.post('/v1/games', { scenario: DUEL, seats: [{ seat: 'agents', player: '  ' }] }).expect(400);
});

test('a game id may be in upper case', async () => {
  const game = await api.create({ scenario: DUEL });
  const id = game.id.toUpperCase();
  const upper = { ...game, path: `/v1/games/${id}` };
  expect((await read(api, upper)).id).toBe(game.id);
  expect((await read(api, { path: `/v1/games?ids=${id}` })).items).toHaveLength(1);
  await new Client({ url: api.url, token: game.tokens.agents }).submitAction(id, { action: pass('rif') });
  expect(
    codeOf(await api.graphql('query ($id: ID!) { log(gameId: $id) { nextCursor } }', { id })),
  ).toBeUndefined();
  await api.post(`${upper.path}/forks`).expect(201);
  await resign(upper, 'agents');
  expect(await streamed(api, upper)).toContain('seatResigned');
});

test("a creation's key must be hard to guess if it comes from another machine with no credential", async () => {
  const call = {
    service: api.server.service,
    credential: { kind: 'NONE' },
    open: true,
    address: '192.0.2.1',
  };
  await expect(createGame(call, { scenario: DUEL }, 'k'.repeat(19))).rejects.toThrow('needs 20 characters');
  expect(await createGame(call, { scenario: DUEL }, 'k'.repeat(20))).toHaveProperty('ownerToken');
});
