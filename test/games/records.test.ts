import { Client } from '../../src/client';
import { streamRecords } from '../../src/service/games/records';
import { FAULTS, useProxy } from '../client/proxy';
import { attack, pass, respond, scenario } from '../rulesets/dark-horizon/position';
import { useServer } from '../support/server';
import { DUEL, KEYED, read, useKeys } from './support';

const api = useServer(KEYED);
const keys = useKeys(api, 'organiser', 'stranger');
const proxy = useProxy(api);

const create = (tag, more = {}) => api.create({ scenario: DUEL, tags: [tag], ...more }, keys.organiser);
const createMany = (tag, length) =>
  api
    .post('/v1/games/batch', { items: Array(length).fill({ scenario: DUEL, tags: [tag] }) }, keys.organiser)
    .expect(201);
const act = (game, seat, action) =>
  api.post(`${game.path}/actions`, { action }, game.tokens[seat]).expect(200);
const resign = (game) => api.post(`${game.path}/resign`, {}, game.tokens.corpguard).expect(200);
const exported = ({ path }, token?) => read(api, { path: `${path}/export` }, token);
const idOf = ({ log }) => log[0].events[0].setup.gameId;

async function records(query, token?) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${api.url}/v1/records?owner=*&${query}`, { headers });
  expect(response.headers.get('content-type')).toBe('application/x-ndjson; charset=utf-8');
  const lines = (await response.text()).split('\n');
  expect(lines.pop()).toBe('');
  return lines.map((line) => JSON.parse(line));
}

describe('GET /v1/records', () => {
  test("gives each reader what its export gives, and no stranger's private game", async () => {
    const [over, secret, foggy, hidden] = [
      await create('each', { diceMode: 'SEEDED', seed: 'mine' }),
      await create('each'),
      await create('each', { scenario: 'dark-horizon/fast-play', options: { fog: true } }),
      await create('each', { private: true }),
    ];
    await resign(over);
    await act(secret, 'agents', attack('rif', 'guard', 'SWING'));
    const readers = [undefined, keys.stranger, secret.tokens.agents, foggy.tokens.agents];
    for (const token of [...readers, keys.organiser, hidden.tokens.agents]) {
      const games = [over, secret, foggy, ...(readers.includes(token) ? [] : [hidden])];
      const expected = await Promise.all(games.map((game) => exported(game, token)));
      expect(await records('tag=each', token)).toEqual(expected);
      expect(await records('tag=each&decisions=true', token)).toEqual(expected);
    }
    expect(JSON.stringify(await records('tag=each'))).not.toMatch(/SWING|mine/);
    expect((await records('tag=each&status=FINISHED')).map(idOf)).toEqual([over.id]);
  });

  test('gives each decision as its seat met it', async () => {
    const game = await create('met');
    const moves = [
      ['agents', attack('rif', 'guard', 'SWING')],
      ['corpguard', respond('guard', 'BLOCK')],
    ];
    const met = [];
    for (const [seat, action] of moves) {
      const turn = await read(api, { path: `${game.path}/turn` }, game.tokens[seat]);
      const [{ decision, figure }] = turn.game.awaiting;
      met.push({ seat, action, decision, figure, view: turn.game.state, options: turn.legalActions.options });
      await act(game, seat, action);
    }
    await resign(game);
    const [{ log }] = await records('tag=met&decisions=true');
    expect(log.filter(({ view }) => view)).toMatchObject(met);
    expect(log[2].view.combat.move).toBeNull();
  });

  test('under fog, a decision shows no more than its seat saw, though the game is over', async () => {
    const game = await create('fog', { scenario: scenario(['R< . G<'], { options: { fog: true } }) });
    await act(game, 'agents', pass('rif'));
    await resign(game);
    const [{ log }] = await records('tag=fog&decisions=true');
    expect(log[1].view.figures[1]).toMatchObject({ id: 'guard', status: 'HIDDEN', position: null });
  });

  test('goes on from a cursor, in REST, GraphQL and the client, and caches no game', async () => {
    const ids = (await createMany('many', 40)).body.items.map(({ game }) => game.id);
    for (const id of ids) api.server.service.games.forget(id);
    const first = await records('tag=many&cursors=true&limit=18');
    const rest = await records(`tag=many&cursor=${first.at(-1).cursor}`);
    expect([...first, ...rest].map(idOf)).toEqual(ids);
    expect(ids.filter((id) => api.server.service.games.peek(id))).toEqual([]);

    const paged = [];
    const query =
      'query ($after: String) { records(tag: "many", first: 16, after: $after) { items nextCursor } }';
    for (let after; after !== null;) {
      const { items, nextCursor } = (await api.graphql(query, { after })).data.records;
      paged.push(...items);
      after = nextCursor;
    }
    expect(paged).toEqual(await records('tag=many'));

    proxy.next(FAULTS.halfAnswer);
    const taken = [];
    for await (const record of new Client({ url: proxy.url }).records({ tag: 'many' })) taken.push(record);
    expect(taken).toEqual(paged);
    expect(proxy.seen).toHaveLength(2);
  });

  test('a game that cannot be opened fails alone', async () => {
    const [damaged, sound] = [await create('damaged'), await create('damaged')];
    await api.sql(
      `INSERT INTO game_log (game_id, version, at, author, events, revision)
       VALUES ($1, 1, now(), 'SEAT', '[{"type": "nonsense"}]', 1)`,
      [damaged.id],
    );
    await api.sql('WITH changed AS (UPDATE games SET version = 1 WHERE id = $1) SELECT 1', [damaged.id]);
    expect(await records('tag=damaged')).toEqual([
      expect.objectContaining({ gameId: damaged.id, code: 'INTERNAL' }),
      await exported(sound),
    ]);
  });

  test.each(['cursor=nonsense', 'ruleset=chess', 'decisions=maybe', 'limit=0'])(
    'refuses %s',
    async (query) => {
      expect((await api.get(`/v1/records?${query}`).expect(400)).body.code).toBe('BAD_REQUEST');
    },
  );

  test('makes no more than a reader takes, and a client may have only a few open', async () => {
    await createMany('lazy', 17);
    const { service } = api.server;
    const before = service.workers.dispatched.all;
    const leaving = new AbortController();
    const open = ({ signal }) =>
      streamRecords(
        { service, credential: { kind: 'NONE' }, address: 'one', signal },
        { tag: 'lazy' },
      ).next();
    for (let count = 0; count < 8; count++) await open(leaving);
    await expect(open(leaving)).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    expect(service.workers.dispatched.all - before).toBe(8);
    leaving.abort();
    expect(await open(new AbortController())).toMatchObject({ done: false });
  });

  test('rests between its groups while games are being played, and only then', async () => {
    await createMany('polite', 17);
    const { service } = api.server;
    const restsAfter = async (meanwhile) => {
      const { signal } = new AbortController();
      const call = { service, credential: { kind: 'NONE' }, address: 'polite', signal };
      const groups = streamRecords(call, { tag: 'polite' });
      await groups.next();
      await meanwhile();
      const sleep = jest.spyOn(require('node:timers/promises'), 'setTimeout');
      await groups.next();
      const rests = sleep.mock.calls.filter(([, , options]) => options?.signal === signal).length;
      sleep.mockRestore();
      return rests;
    };
    const game = await create('played');
    expect(await restsAfter(() => act(game, 'agents', pass('rif')))).toBe(1);
    expect(await restsAfter(() => (service.queue.lastArrival -= 1000))).toBe(0);
  });
});

describe('a simulation from a state', () => {
  const simulate = (body) => api.post('/v1/simulate', { seed: 'same', ...body });

  test('goes on as one long simulation would, through a secret choice', async () => {
    const steps = [attack('rif', 'guard', 'CHOP'), respond('guard', 'SWING')].map((action) => ({ action }));
    const whole = (await simulate({ scenario: DUEL, steps })).body;
    const { state } = (await simulate({ scenario: DUEL, steps: steps.slice(0, 1) })).body;
    const rest = (await simulate({ state, version: 1, steps: steps.slice(1) }).expect(200)).body;
    expect({ ...rest, events: [] }).toEqual({ ...whole, events: [] });
  });

  test.each(
    [
      ['dark-horizon/fast-play', { fog: true }],
      ['castle-chelmsford/breakout'],
      ['desert-rescue/scenario-a'],
      ['zeo-genesis/the-duel'],
    ].map(([id, options]) => ({ id, options })),
  )('takes back what it gave for $id', async ({ id, options }) => {
    const { state, legalActions } = (await simulate({ scenario: id, options })).body;
    const steps = [{ action: legalActions.options[0].action }];
    await simulate({ state, steps }).expect(200);
  });

  test('is held to the limits, and to what play can give', async () => {
    const { state } = (await simulate({ scenario: DUEL })).body;
    const [rif, guard] = state.figures;
    for (const [bad, why] of [
      [{ state: { ...state, ruleset: 'chess' } }, /state.ruleset: must be one of/],
      [{ state: { ...state, turns: 1e9 } }, /limit/],
      [{ state: { ...state, turn: 'one' } }, /state.turn/],
      [{ state: { ...state, figures: [rif, { ...guard, position: { x: 99, y: 0 } }] } }, /on the board/],
      [{ state, scenario: DUEL }, /cannot go with a state/],
    ])
      expect((await simulate(bad).expect(400)).body.detail).toMatch(why);
  });
});
