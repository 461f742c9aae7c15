import { pass } from '../rulesets/dark-horizon/position';
import { handleOf } from '../support/api';
import { useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { DUEL, inOpenTransaction, KEYED, logOf, read, useKeys, waiting, withTwin } from './support';

const api = useServer(KEYED);
const keys = useKeys(api, 'organiser', 'rival');

const pairing = (tag, agents = 'ann', corpguard = 'ben', more = {}) => ({
  scenario: DUEL,
  tags: [tag],
  seats: Object.entries({ agents, corpguard }).map(([seat, player]) => ({ seat, player })),
  ...more,
});
const batch = (items, key = keys.organiser, server = api) => server.post('/v1/games/batch', { items }, key);
const round = async (items, key?) => (await batch(items, key).expect(201)).body.items.map(handleOf);
const list = (query, key = keys.organiser) =>
  read(api, { path: `/v1/games?${new URLSearchParams(query)}` }, key);
const idsOf = (games) => games.map(({ id }) => id);
const listed = async (query, key?) => idsOf((await list(query, key)).items);
const rule = ({ path, ownerToken }, outcome, winner?) =>
  api.post(`${path}/adjudicate`, { outcome, winner, note: 'By the referee.' }, ownerToken);

describe('a batch', () => {
  test('creates up to 500 games, in order', async () => {
    const items = Array.from({ length: 500 }, (_, index) => pairing('large', `player ${index}`));
    const games = await round(items);
    expect(games.map(({ game }) => game.seats[0].player)).toEqual(items.map(({ seats }) => seats[0].player));
    expect(await listed({ tag: 'large', limit: 500 })).toEqual(idsOf(games));
    await batch([...items, items[0]]).expect(400);
  });

  test('gives each game its own scenario and options, whatever its neighbours have', async () => {
    const changes = [{}, {}, { options: { turns: 7 } }, { options: { turns: 8 } }, {}];
    const items = [...changes, { scenario: { ...DUEL, name: 'Other' } }].map((more) =>
      pairing('mixed', 'ann', 'ben', more),
    );
    const facts = ({ game }) => [game.scenarioName, game.briefing];
    const alone = await Promise.all(items.map(async (item) => facts((await round([item]))[0])));
    expect(new Set(alone.map(String)).size).toBe(4);
    expect((await round(items)).map(facts)).toEqual(alone);
  });

  test.each([
    ['scenario', { scenario: { ...DUEL, figures: [] } }, 422, /^items\[1\]\.scenario/],
    ['seat', { seats: [{ seat: 'nobody' }] }, 400, /^items\[1\]\.seats\[0\]/],
    ['account', { seats: [{ seat: 'agents', account: 'nobody' }] }, 400, /^items\[1\]\.seats\[0\]\.account/],
  ])(
    'with one bad %s creates nothing, says where, and leaves its key free',
    async (tag, fault, status, path) => {
      const send = (items) => batch(items).set('Idempotency-Key', tag);
      const { body } = await send([pairing(tag), { ...pairing(tag), ...fault }]).expect(status);
      expect(body.issues[0].path).toMatch(path);
      expect(await listed({ tag })).toEqual([]);
      await send([pairing(tag)]).expect(201);
    },
  );

  test('that fails while it is being stored leaves nothing', async () => {
    const failing = jest
      .spyOn(api.server.service.logWriter, 'appendNow')
      .mockRejectedValueOnce(new Error('Lost.'));
    const send = () => batch([pairing('lost'), pairing('lost')]).set('Idempotency-Key', 'lost');
    await send().expect(503);
    failing.mockRestore();
    expect(await api.sql("SELECT id FROM games WHERE 'lost' = ANY(tags)")).toEqual([]);
    await send().expect(201);
  });

  async function expectRepeatsAgree(tag, servers) {
    const send = (server) =>
      batch([pairing(tag), pairing(tag, 'cy')], keys.organiser, server).set('Idempotency-Key', tag);
    const answers = await Promise.all(
      [...servers, ...servers, ...servers].map((each) => send(each).expect(201)),
    );
    const ids = await listed({ tag });
    expect(ids).toHaveLength(2);
    const repeats = answers.map(({ body }) => body.items.map(handleOf));
    for (const games of repeats) {
      expect(idsOf(games)).toEqual(ids);
      for (const server of servers)
        await server.get(`${games[0].path}/turn`, games[0].tokens.agents).expect(200);
    }
    const [[first], [second]] = repeats;
    await api.post(`${first.path}/seats/agents/token`, {}, second.ownerToken).expect(200);
    for (const [{ path, tokens }] of repeats) await api.get(path, tokens.agents).expect(401);
  }

  test('repeated at once gives the same games, with tokens that all work until they are replaced', () =>
    expectRepeatsAgree('repeat', [api]));

  if (onRealServers)
    test('does so on two instances', () => withTwin(api, (twin) => expectRepeatsAgree('twins', [api, twin])));

  test("a repeat's token outlives a move that was judged before it was made", async () => {
    const send = async () =>
      handleOf(
        (
          await batch([pairing('race')])
            .set('Idempotency-Key', 'race')
            .expect(201)
        ).body.items[0],
      );
    const game = await send();
    const { logWriter } = api.server.service;
    let poll;
    const append = jest.spyOn(logWriter, 'append').mockImplementationOnce(async (entry) => {
      poll = api
        .get(`${game.path}/turn?wait=60`, (await send()).tokens.corpguard)
        .then(({ status }) => status);
      await waiting(api, 1);
      append.mockRestore();
      return logWriter.append(entry);
    });
    await api.post(`${game.path}/resign`, {}, game.tokens.agents).expect(200);
    expect(await poll).toBe(200);
  });

  test("a key is one account's, and for one request", async () => {
    const send = (key, tag) => batch([pairing(tag)], key).set('Idempotency-Key', 'shared');
    const [mine] = (await send(keys.organiser, 'shared').expect(201)).body.items;
    const [theirs] = (await send(keys.rival, 'shared').expect(201)).body.items;
    expect(theirs.game.owner).toBe('rival');
    expect(theirs.game.id).not.toBe(mine.game.id);
    expect((await send(keys.organiser, 'other').expect(422)).body.code).toBe('IDEMPOTENCY_MISMATCH');
    const [again] = (await send(await api.newKey('organiser'), 'shared').expect(201)).body.items;
    expect(again.game.id).toBe(mine.game.id);
  });
});

describe('a list', () => {
  test('filters by owner, tag, status, ruleset, player and ids', async () => {
    const other = { scenario: 'range-cards/farmhouse', tags: ['filter'] };
    const [a, b, c] = await round([pairing('filter'), pairing('filter', 'cy'), other]);
    const [theirs] = await round([pairing('filter')], keys.rival);
    await rule(b, 'DRAW').expect(200);
    for (const [filter, games] of [
      [{}, [a, b, c]],
      [{ owner: 'rival' }, [theirs]],
      [{ owner: '*' }, [a, b, c, theirs]],
      [{ status: 'ACTIVE' }, [a, c]],
      [{ status: 'FINISHED' }, [b]],
      [{ ruleset: 'range-cards' }, [c]],
      [{ player: 'ben' }, [a, b]],
      [{ player: 'ann', status: 'FINISHED' }, []],
      [{ ids: `${c.id},${a.id}` }, [a, c]],
    ])
      expect([filter, await listed({ tag: 'filter', ...filter })]).toEqual([filter, idsOf(games)]);
    expect((await list({ ids: a.id })).items).toEqual([await read(api, a, keys.organiser)]);
  });

  test.each(['cursor=x', 'status=OVER', 'ruleset=chess', 'ids=1', 'updatedSince=today', 'limit=0', 'tags=a'])(
    'refuses %s',
    (query) => api.get(`/v1/games?${query}`, keys.organiser).expect(400),
  );

  test('keeps its place while games change, finish and are created', async () => {
    const games = await round(Array(5).fill(pairing('paged')));
    const query = { tag: 'paged', status: 'ACTIVE', limit: 2 };
    const first = await list(query);
    await rule(games[0], 'DRAW').expect(200);
    await api.move(games[1]);
    games.push(...(await round([pairing('paged')])));
    const second = await list({ ...query, cursor: first.nextCursor });
    const third = await list({ ...query, cursor: second.nextCursor });
    expect(idsOf([first, second, third].flatMap(({ items }) => items))).toEqual(idsOf(games));
    expect(third.nextCursor).toBeNull();
    // What changed on the first page while the later ones were read is not lost.
    expect(await listed({ tag: 'paged', updatedSince: third.asOf })).toEqual(
      expect.arrayContaining([games[0].id, games[1].id]),
    );
  });

  test('is a Relay connection in GraphQL', async () => {
    const games = await round(Array(3).fill(pairing('relay')));
    const query = `query ($after: String) { games(tag: "relay", first: 2, after: $after) {
      edges { node { id } } pageInfo { hasNextPage endCursor } } }`;
    const page = async (after) => (await api.graphql(query, { after }, keys.organiser)).data.games;
    const first = await page(null);
    const second = await page(first.pageInfo.endCursor);
    expect([...first.edges, ...second.edges].map(({ node }) => node.id)).toEqual(idsOf(games));
    expect([first, second].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
  });

  test('polled from asOf gives what has changed since, and not what has not', async () => {
    const [quiet, moved] = await round(Array(2).fill(pairing('polled')));
    await api.sql(
      "WITH aged AS (UPDATE games SET updated_at = updated_at - interval '1 hour' WHERE id = ANY($1)) SELECT 1",
      [[quiet.id, moved.id]],
    );
    const { asOf } = await list({ tag: 'polled' });
    await api.move(moved);
    const [added] = await round([pairing('polled')]);
    expect(await listed({ tag: 'polled', updatedSince: asOf })).toEqual([moved.id, added.id]);
  });

  if (onRealServers) {
    test('polled from asOf misses no game that commits after a later one was listed', async () => {
      const lock = "INSERT INTO creations VALUES ('nobody', 'held', '', '{}')";
      // The slow round is stamped and numbered, and then waits for the test's transaction before it can commit.
      await api.sql(`CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS $$
        BEGIN ${lock} ON CONFLICT DO NOTHING; RETURN NULL; END $$`);
      await api.sql(`CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON games INITIALLY DEFERRED
        FOR EACH ROW WHEN ('slow' = ANY(NEW.players)) EXECUTE FUNCTION hold()`);
      await inOpenTransaction(api, lock, [], async ({ blocking, commit }) => {
        const slow = round([pairing('order', 'slow')]);
        await blocking();
        const [quick] = await round([pairing('order')]);
        const { items, asOf } = await list({ tag: 'order' });
        await commit();
        expect(idsOf(items)).toEqual([quick.id]);
        const [late] = await slow;
        expect(await listed({ tag: 'order' })).toEqual([late.id, quick.id]);
        expect(await listed({ tag: 'order', updatedSince: asOf })).toContain(late.id);
      });
    });
  }
});

describe('adjudication', () => {
  test.each(
    [['WIN', 'corpguard'], ['DRAW'], ['LOSS'], ['ABORT']].map(([outcome, winner = null]) => [
      outcome,
      winner,
    ]),
  )('to %s ends the game, with its note in the log', async (outcome, winner) => {
    const [game] = await round([pairing('ruled', 'ann', 'ben', { startPaused: true })]);
    expect((await rule(game, outcome, winner).expect(200)).body.game).toMatchObject({
      status: 'FINISHED',
      paused: false,
      awaiting: [],
      result: { outcome, winner, reason: 'ADJUDICATION' },
    });
    expect((await logOf(api, game))[1]).toMatchObject({
      by: 'OWNER',
      events: [{ type: 'gameAdjudicated', note: 'By the referee.' }, { type: 'gameEnded' }],
    });
    await api.post(`${game.path}/actions`, { action: pass('rif') }, game.tokens.agents).expect(409);
  });

  test('needs a note, and a winner for a win and nothing else', async () => {
    const [game] = await round([pairing('ruled')]);
    for (const verdict of [['WIN'], ['WIN', 'nobody'], ['DRAW', 'agents'], ['TIE']])
      await rule(game, ...verdict).expect(400);
    await api.post(`${game.path}/adjudicate`, { outcome: 'DRAW', note: ' ' }, game.ownerToken).expect(400);
    expect((await read(api, game)).version).toBe(0);
  });

  test('after the end replaces the result and the hash, and keeps the old ones at their version', async () => {
    const [game] = await round([pairing('appeal')]);
    const { game: resigned } = (await api.post(`${game.path}/resign`, {}, game.tokens.agents)).body;
    const appeal = () => rule(game, 'WIN', 'agents').set('Idempotency-Key', 'appeal').expect(200);
    await appeal();
    const { game: ruled } = (await appeal()).body;
    expect(ruled).toMatchObject({ version: 2, result: { winner: 'agents' } });
    expect(ruled.recordHash).not.toBe(resigned.recordHash);
    expect(await read(api, { path: `${game.path}?version=1` }, game.tokens.agents)).toEqual(resigned);
    expect((await standings('tag=appeal'))[0]).toMatchObject({ player: 'ann', games: 1, wins: 1 });
  });
});

const standings = async (query, key = keys.organiser) =>
  (await read(api, { path: `/v1/standings?${query}` }, key)).items;

describe('standings', () => {
  const TABLE = [
    { player: 'ann', games: 3, wins: 1, draws: 1, losses: 1, points: 1.5 },
    { player: 'cy', games: 2, wins: 1, draws: 1, losses: 0, points: 1.5 },
    { player: 'ben', games: 3, wins: 0, draws: 0, losses: 3, points: 0 },
  ];
  const decide = async (request, verdict, key?) => {
    const [game] = await round([request], key);
    await rule(game, ...verdict).expect(200);
    return game;
  };
  let won;
  beforeAll(async () => {
    won = await decide(pairing('cup', 'ann', 'ben'), ['WIN', 'agents']);
    await decide(pairing('cup', 'ben', 'cy'), ['WIN', 'corpguard']);
    await decide(pairing('cup', 'cy', 'ann'), ['DRAW']);
    await decide(pairing('cup', 'ann', 'ben'), ['LOSS']);
  });

  test('count wins, draws and losses, alike for every reader and in GraphQL', async () => {
    expect(await standings('tag=cup')).toEqual(TABLE);
    expect(await standings('tag=cup&owner=organiser', null)).toEqual(TABLE);
    const query = '{ standings(tag: "cup") { items { player games wins draws losses points } } }';
    expect((await api.graphql(query, {}, keys.organiser)).data.standings.items).toEqual(TABLE);
  });

  test("leave out running games, aborts, forks, imports, other tags and other accounts' games", async () => {
    await round([pairing('cup')]);
    await decide(pairing('cup'), ['ABORT']);
    await decide(pairing('friendly'), ['DRAW']);
    await decide(pairing('cup'), ['DRAW'], keys.rival);
    const { seats, tags } = pairing('cup');
    const fork = await api.post(`${won.path}/forks`, { version: 0, seats, tags }, keys.organiser).expect(201);
    await rule(handleOf(fork.body), 'DRAW').expect(200);
    const record = await read(api, { path: `${won.path}/export` });
    await api.post('/v1/games/import', record, keys.organiser).expect(201);
    expect(await standings('tag=cup')).toEqual(TABLE);
    expect(await standings('tag=cup', keys.rival)).toMatchObject([{ draws: 1 }, { draws: 1 }]);
  });

  test('do not show a stranger the results of private games', async () => {
    await decide(pairing('closed', 'ann', 'ben', { private: true }), ['DRAW']);
    expect(await standings('tag=closed')).toHaveLength(2);
    expect(await standings('tag=closed&owner=organiser', keys.rival)).toEqual([]);
  });
});
