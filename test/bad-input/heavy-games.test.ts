import { Random } from '../../src/kernel/dice';
import { cellsOf } from '../../src/kernel/sight';
import { BUILT_IN, refereeOf, RULESETS } from '../../src/rulesets/registry';
import { handleOf } from '../support/api';
import { scenarioOf } from '../support/scripted-game';
import { useServer } from '../support/server';
import { COSTLIEST, darkHorizon, LARGEST, times } from './largest';

const api = useServer();
const HEAVY = darkHorizon(60, 128);

async function tasksFor(request) {
  const before = api.server.service.workers.dispatched.onGames;
  await request();
  return api.server.service.workers.dispatched.onGames - before;
}

test.each([...BUILT_IN.scenarios.keys()])('%s is played without a worker thread', async (scenario) => {
  expect(await tasksFor(async () => api.playOn(await api.create({ scenario }), undefined, 3))).toBe(0);
});

test.each(RULESETS.map(({ id }) => id))('the largest game of %s is judged in a worker thread', async (id) => {
  const { path, game } = await api.create({ scenario: LARGEST[id] });
  const [from, to] = game.state.figures.map((figure) => figure.id);
  expect(await tasksFor(() => api.get(`${path}/line-of-sight?from=${from}&to=${to}`).expect(200))).toBe(1);
});

test('a list of turns ends early once its light games have 25,000 options', async () => {
  const key = await api.newKey('busy');
  const items = times(10, () => ({
    scenario: darkHorizon(80, 40),
    seats: [{ seat: 'agents', account: 'busy' }],
  }));
  await api.post('/v1/games/batch', { items }, key).expect(201);
  const { body } = await api.get('/v1/me/turns', key).expect(200);
  const { length: each } = body.items[0].legalActions.options;
  expect(items.length * each).toBeGreaterThan(25_000 + each);
  expect(body.items).toHaveLength(Math.ceil(25_000 / each));
});

describe('a heavy game', () => {
  const referee = refereeOf('dark-horizon');
  const { state } = referee.start(scenarioOf(HEAVY), new Random(0));

  test.each([
    'legal-actions?odds&hints',
    'visibility?from=f1',
    'reach?figure=f1',
    'board.svg',
    'board.svg?visibleFrom=f3',
  ])('answers %s from a worker thread', async (query) => {
    const { path } = await api.create({ scenario: HEAVY });
    expect(await tasksFor(() => api.get(`${path}/${query}`).expect(200))).toBeGreaterThan(0);
  });

  test('gives the same list and sight as the rules do here, over REST and GraphQL', async () => {
    const { id, path } = await api.create({ scenario: HEAVY });
    const options = referee
      .legalActions(state)
      .map((action) => ({ action, expectedVersion: 0, odds: referee.odds(state, action) }));
    const { sight } = referee.ruleset;
    const bits = sight.cells(state, { position: { x: 64, y: 64 }, figure: null, facing: null });
    const cells = cellsOf(bits, sight.grid(state));
    expect(Math.min(options.length, cells.length)).toBeGreaterThan(1000);
    expect((await api.get(`${path}/legal-actions?odds`)).body).toMatchObject({ exhaustive: true, options });
    expect((await api.get(`${path}/visibility?from=64,64`)).body.cells).toEqual(cells);
    const query = `{ game(id: "${id}") { legalActions { options { action } } visibility(from: "64,64") { cells { x y } } } }`;
    expect(await api.graphql(query)).toEqual({
      data: {
        game: { legalActions: { options: options.map(({ action }) => ({ action })) }, visibility: { cells } },
      },
    });
  });

  test('is played, refused, exported, verified and imported like any other', async () => {
    const game = await api.create({ scenario: HEAVY });
    const { path, tokens, ownerToken } = game;
    const illegal = { action: { type: 'pass', figure: 'f0' } };
    const { body: refusal } = await api.post(`${path}/actions`, illegal, tokens.agents).expect(422);
    expect((await api.post(`${path}/actions/preview`, illegal)).body).toMatchObject({
      legal: false,
      refusal,
    });
    // Its list, the move itself, and the list in its answer.
    expect(await tasksFor(() => api.move(game))).toBe(3);
    const last = await api.playOn(game, (options) => options.at(-1), 35);
    expect(last.legalActions).toEqual((await api.get(`${path}/legal-actions`)).body);
    await api.post(`${path}/adjudicate`, { outcome: 'DRAW', note: 'Time.' }, ownerToken).expect(200);
    const { body: record } = await api.get(`${path}/export`).expect(200);
    expect(record.log).toHaveLength(38);
    expect((await api.post('/v1/verify', record)).body).toMatchObject({ valid: true, complete: true });
    const copy = handleOf((await api.post('/v1/games/import', record).expect(201)).body);
    expect((await api.get(`${copy.path}/export`)).body).toEqual(record);
  });

  test('ends a page of games early, with a cursor to the rest', async () => {
    const items = times(4, () => ({ scenario: darkHorizon(), tags: ['vast'] }));
    const { body: created } = await api.post('/v1/games/batch', { items }).expect(201);
    const { body: first } = await api.get('/v1/games?tag=vast');
    const { body: second } = await api.get(`/v1/games?tag=vast&cursor=${first.nextCursor}`);
    expect([first.items.length, second.nextCursor]).toEqual([3, null]);
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(
      created.items.map(({ game }) => game.id),
    );
  });

  test('is refused over GraphQL where only REST can give the whole of its list', async () => {
    const { id, path } = await api.create({ scenario: darkHorizon(160) });
    const { errors } = await api.graphql(`{ legalActions(gameId: "${id}") { options { odds { needed } } } }`);
    expect(errors[0].extensions).toMatchObject({
      code: 'TOO_LARGE',
      detail: expect.stringContaining('REST'),
    });
    const { body } = await api.get(`${path}/legal-actions?odds`).expect(200);
    expect(body.options.length).toBeGreaterThan(2 * 80 * 80);
  });
});

test('responses count against the limit of a GraphQL field only when they are selected', async () => {
  const crowd = COSTLIEST['zeo-genesis with wide blasts'];
  const shotsIn = async (scenario, fields) => {
    const { id, path, tokens } = await api.create({ scenario });
    const action = { type: 'activate', figure: 'centre', mode: 'AIMED_FIRE', spend: 'TOKEN' };
    await api.post(`${path}/actions`, { action }, tokens.red).expect(200);
    const { data } = await api.graphql(
      `{ legalActions(gameId: "${id}") { options { odds { ${fields} } } } }`,
    );
    return data.legalActions.options.flatMap(({ odds }) => odds ?? []);
  };
  expect(await shotsIn(crowd, 'needed')).toHaveLength(8 * 59);
  const [shot] = await shotsIn({ ...crowd, figures: crowd.figures.slice(0, 2) }, 'byResponse { action }');
  expect(shot.byResponse).toContainEqual({ action: expect.objectContaining({ reaction: 'COUNTERFIRE' }) });
});

test('a preview weighs the responses only if they are selected, and its other odds are the same', async () => {
  const crowd = COSTLIEST['zeo-genesis with wide blasts'];
  const light = { ...crowd, table: { width: 96, height: 96 }, figures: crowd.figures.slice(0, 2) };
  const { id, path, tokens } = await api.create({ scenario: light });
  const activate = { type: 'activate', figure: 'centre', mode: 'AIMED_FIRE', spend: 'TOKEN' };
  const { body } = await api.post(`${path}/actions?odds`, { action: activate }, tokens.red).expect(200);
  const { action, odds } = body.legalActions.options.find((option) => option.odds?.byResponse);
  const weighed = jest.spyOn(refereeOf('zeo-genesis'), 'odds');
  const preview = async (fields) => {
    const query = `query($action: JSON!) { previewAction(gameId: "${id}", action: $action) { odds { ${fields} } } }`;
    return (await api.graphql(query, { action })).data.previewAction.odds;
  };
  const { assumes, expectedDamage } = odds;
  expect(await preview('assumes expectedDamage')).toEqual({ assumes, expectedDamage });
  expect(weighed.mock.results.at(-1).value.byResponse).toBeUndefined();
  weighed.mockRestore();
  expect((await preview('byResponse { action }')).byResponse).toHaveLength(odds.byResponse.length);
  expect((await api.post(`${path}/actions/preview`, { action }).expect(200)).body.odds).toEqual(odds);
});
