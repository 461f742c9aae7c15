import { once } from 'node:events';
import { createServer } from 'node:http';
import { Client } from '../../src/client';
import { refereeOf } from '../../src/rulesets/registry';
import { darkHorizon } from '../bad-input/largest';
import { pass } from '../rulesets/dark-horizon/position';
import { useServer } from '../support/server';
import { DUEL, HOUR, KEYED, read, useKeys } from './support';

const api = useServer({ ...KEYED, TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const keys = useKeys(api, 'organiser', 'stranger', 'ann', 'bob', 'cy', 'dee');

const seating = (account, more = {}) => ({ scenario: DUEL, seats: [{ seat: 'agents', account }], ...more });
const createAll = async (items, key) =>
  (await api.post('/v1/games/batch', { items }, key).expect(201)).body.items.map(({ game }) => game.id);
const turnsOf = (account, query = '') => read(api, { path: `/v1/me/turns${query}` }, keys[account]);
const idsIn = ({ items }) => items.map(({ game }) => game.id);

afterEach(() => jest.restoreAllMocks());

describe("an account's turns", () => {
  test("take each owner's games in rotation, soonest deadline first, and say when there are more", async () => {
    const spam = await createAll(
      Array(120).fill(seating('ann', { clock: { initialMs: HOUR } })),
      keys.stranger,
    );
    const clocks = [undefined, { initialMs: 3 * HOUR }, { initialMs: 2 * HOUR }];
    const [untimed, later, sooner] = await createAll(
      clocks.map((clock) => seating('ann', { clock })),
      keys.organiser,
    );
    const list = await turnsOf('ann');
    const order = idsIn(list).map((id) => (spam.includes(id) ? 'spam' : id));
    expect(order.slice(0, 7)).toEqual(['spam', sooner, 'spam', later, 'spam', untimed, 'spam']);
    expect([list.items.length, list.hasMore]).toEqual([100, true]);
    const { data } = await api.graphql(
      '{ myTurns(limit: 2) { hasMore items { game { id } } } }',
      {},
      keys.ann,
    );
    expect([idsIn(data.myTurns), data.myTurns.hasMore]).toEqual([idsIn(list).slice(0, 2), true]);
    const client = new Client({ url: api.url, token: keys.ann });
    expect(await client.myTurns({ owner: 'organiser', limit: 3 })).toMatchObject({ hasMore: false });
  });

  test("are not crowded out by another owner's heavy games", async () => {
    await createAll(Array(8).fill(seating('bob', { scenario: darkHorizon(2) })), keys.stranger);
    const real = await createAll(Array(8).fill(seating('bob')), keys.organiser);
    const list = await turnsOf('bob', '?omit=legalActions,state');
    expect(idsIn(list)).toEqual(expect.arrayContaining(real));
    expect([list.items.length < 16, list.hasMore]).toEqual([true, true]);
  });
});

describe('omit', () => {
  const partsOf = ({ game, legalActions }) => ({
    state: 'state' in game,
    legalActions: legalActions !== undefined,
  });

  test.each([
    [[], { state: true, legalActions: true }],
    [['state'], { state: false, legalActions: true }],
    [['legalActions'], { state: true, legalActions: false }],
    [['legalActions', 'state'], { state: false, legalActions: false }],
  ])('%j leaves those parts out of a turn, a submission and the lists, unworked', async (omit, parts) => {
    const [id] = await createAll([seating('cy')], keys.organiser);
    const client = new Client({ url: api.url, token: keys.cy });
    const referee = refereeOf('dark-horizon');
    const spies = {
      state: jest.spyOn(referee.ruleset, 'view'),
      legalActions: jest.spyOn(referee, 'legalActions'),
    };
    const answers = [
      await client.turn(id, { omit }),
      ...(await client.myTurns({ omit })).items,
      await client.submitAction(id, { action: pass('rif') }, { omit, wait: omit.length > 1 ? 0 : undefined }),
    ];
    expect(answers.map(partsOf)).toEqual([parts, parts, parts]);
    const [listed] = (await client.games({ owner: '*', ids: [id], omit })).items;
    expect('state' in listed).toBe(parts.state);
    for (const [part, spy] of Object.entries(spies)) expect(spy.mock.calls.length > 0).toBe(parts[part]);
  });

  test('is what GraphQL does with a state that is not selected', async () => {
    const [id] = await createAll([seating('cy')], keys.organiser);
    const view = jest.spyOn(refereeOf('dark-horizon').ruleset, 'view');
    const turn = (fields) =>
      api.graphql(`query ($id: ID!) { turn(gameId: $id) { game { ${fields} } } }`, { id }, keys.cy);
    expect([(await turn('id')).data.turn.game.id, view.mock.calls.length]).toEqual([id, 0]);
    expect((await turn('state { summary }')).data.turn.game.state.summary).toEqual(expect.any(String));
  });

  test('refuses a part that it does not know, before any move is made', async () => {
    const [id] = await createAll([seating('cy')], keys.organiser);
    const { body } = await api
      .post(`/v1/games/${id}/actions?omit=events`, { action: pass('rif') }, keys.cy)
      .expect(400);
    expect(body.detail).toMatch(/omit.*legalActions/);
    expect((await read(api, { path: `/v1/games/${id}` })).version).toBe(0);
  });
});

test('a result goes to the webhook of a seated account only if that account has moved', async () => {
  const receiver = createServer((_, response) => response.end());
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const hook = { url: `http://127.0.0.1:${receiver.address().port}`, events: ['game.finished'], tag: 'cup' };
  const { id } = (await api.post('/v1/webhooks', hook, keys.dee).expect(201)).body;
  const [madeUp, played] = await createAll(Array(2).fill(seating('dee', { tags: ['cup'] })), keys.stranger);
  await api.post(`/v1/games/${played}/actions`, { action: pass('rif') }, keys.dee).expect(200);
  await api.post(`/v1/games/${madeUp}/resign`, {}, keys.dee).expect(200);
  for (const game of [madeUp, played])
    await api
      .post(`/v1/games/${game}/adjudicate`, { outcome: 'DRAW', note: 'So I say.' }, keys.stranger)
      .expect(200);
  const { items } = await read(api, { path: `/v1/webhooks/${id}/deliveries` }, keys.dee);
  receiver.close().closeAllConnections();
  expect(items.map(({ gameId }) => gameId)).toEqual([played]);
});
