import { eventually } from '../support/api';
import { TestServer } from '../support/server';
import { newStore, onRealServers } from '../support/stores';
import { gameSource, usePlugInFolder } from './support';

const { write } = usePlugInFolder();
const HOUR = 3_600_000;
const CRATER = { scenario: 'moon-duel/crater' };
const hop = (x, y) => ({ action: { type: 'hop', figure: 'ada', to: { x, y } } });

/** Each game names a type `Suit`, and gives it other fields. */
const withSuit = (field) => [
  ['  z,\n', '  z,\n  named,\n'],
  [
    '  turn: z.int()',
    `  kit: named('Suit', 'A suit.', z.object({ ${field}: z.int() })).default({ ${field}: 7 }),\n$&`,
  ],
];

/** Throws when Ada hops to 1,0, 1,1 or 1,2: in the rules, in a text and in the next legal list. A resignation hops her to 1,1. */
const FAULTS = [
  [
    'figureOf(state, figure).position = { ...to };',
    `$& if (at(to) === '1,0') throw new Error('in evolve, ' + (require('node:worker_threads').isMainThread ? 'on' : 'off') + ' the main thread');`,
  ],
  ['`${name(figure)} hops to', "at(to) === '1,1' ? name.missing() : $&"],
  ['enemiesOf(state, figure).map(', "at(placeOf(figureOf(state, 'ada'))) === '1,2' ? state.missing() : $&"],
  [
    'score: suitLeft,',
    "$& withdraw: (play) => play.emit({ type: 'hopped', figure: 'ada', to: { x: 1, y: 1 } }),",
  ],
];

const api = new TestServer();
let store;
let plugIns;

/** A game in which red is to move. */
async function start(body) {
  const game = await api.create(body);
  if (game.game.awaiting[0].seat !== 'red') await api.move(game, (options) => options.at(-1));
  return game;
}

beforeAll(async () => {
  plugIns = [
    write('moon-duel/index.ts', gameSource('moon-duel', ...withSuit('air'))).replace('/index.ts', ''),
    write('second.mts', gameSource('2nd-game', ...withSuit('fuel'), ...FAULTS)),
  ].join(' , ');
  store = await newStore();
  api.env = { ...store.env, TURNKEEPER_RULESETS: plugIns };
  await api.start();
});

afterAll(async () => {
  jest.restoreAllMocks();
  await api.stop();
  await store?.drop();
});

test('the served schemas have both games, and each its own type of the same name', async () => {
  const { text: schema } = await api.get('/schema.graphql').expect(200);
  expect(schema).toMatch(/type MoonDuelSuit \{\s+air: Int!/);
  expect(schema).toMatch(/type _2ndGameSuit \{\s+fuel: Int!/);
  const { body: ruleset } = await api.get('/v1/rulesets/2nd-game').expect(200);
  expect(ruleset.actions.map(({ mutation }) => mutation)).toContain('_2ndGameHop');
  const { body: openApi } = await api.get('/docs/json').expect(200);
  expect(Object.keys(openApi.components.schemas)).toEqual(
    expect.arrayContaining(['MoonDuelState', '_2ndGameHopActionInput']),
  );
});

test('a plug-in gets typed mutations, legal moves, odds, sight and a picture', async () => {
  const figures = [
    { id: 'ada', side: 'red', name: 'Ada', position: { x: 0, y: 0 } },
    { id: 'bo', side: 'blue', name: 'Bo', position: { x: 4, y: 0 } },
  ];
  const scenario = { ruleset: 'moon-duel', name: 'Ridge', map: ['.....'], figures };
  const { id, path, tokens } = await start({ scenario });
  const moved = await api.graphql(
    `mutation ($id: ID!) { moonDuelHop(gameId: $id, input: { figure: "ada", to: { x: 2, y: 0 } }) {
      events { ... on MoonDuelHoppedEvent { to { x } } } game { state { ... on MoonDuelState { kit { air } } } } } }`,
    { id },
    tokens.red,
  );
  expect(moved).toMatchObject({
    data: { moonDuelHop: { events: [{ to: { x: 2 } }, {}], game: { state: { kit: { air: 7 } } } } },
  });
  const { body: legal } = await api.get(`${path}/legal-actions?odds=true`).expect(200);
  expect(legal.options.find(({ odds }) => odds).odds.outcomes[0].name).toBe('HIT');
  expect((await api.get(`${path}/line-of-sight?from=ada&to=bo`).expect(200)).body.visible).toBe(true);
  expect(String((await api.get(`${path}/board.svg`).expect(200)).body)).toContain('Ada');
});

test('bots play it in threads, by the rules as they were at the start, and its record verifies', async () => {
  write('moon-duel/index.ts', 'throw new Error("An edit after the start.");');
  const seats = [
    { seat: 'red', bot: 'HEURISTIC' },
    { seat: 'blue', bot: 'RANDOM' },
  ];
  const { path } = await api.create({ ...CRATER, seats });
  await eventually(async () => (await api.get(path)).body.status === 'FINISHED');
  const { body: record } = await api.get(`${path}/export`).expect(200);
  expect((await api.post('/v1/verify', record)).body).toMatchObject({ valid: true, complete: true });
  expect(api.logs.filter(({ level }) => level >= 50)).toEqual([]);
  write('moon-duel/index.ts', gameSource('moon-duel', ...withSuit('air')));
});

(onRealServers ? test : test.skip)('two instances take turns at one game, and agree on it', async () => {
  const twin = await new TestServer({ ...api.env, PORT: '0' }).start();
  try {
    const game = await start(CRATER);
    for (const server of [twin, api, twin, api]) await server.move(game, (options) => options[0]);
    const { body } = await api.get(game.path).expect(200);
    expect(body.state.turn).toBe(5);
    expect((await twin.get(game.path).expect(200)).body).toEqual(body);
  } finally {
    await twin.stop();
  }
});

test('a heavy game of it is played in a thread, where a throw also fails that request alone', async () => {
  const figures = ['red', 'blue'].flatMap((side, y) =>
    Array.from({ length: 10 }, (_, x) => ({
      id: `${side}-${x}`,
      side,
      name: side,
      position: { x, y: 4 + y },
    })),
  );
  Object.assign(figures[0], { id: 'ada', position: { x: 0, y: 1 } });
  const map = Array(40).fill('.'.repeat(40));
  const { path, tokens } = await start({ scenario: { ruleset: '2nd-game', name: 'Plain', map, figures } });
  const failed = await api.post(`${path}/actions`, hop(1, 0), tokens.red);
  expect(failed.body.code).toBe('INTERNAL');
  expect(JSON.stringify(api.logs.findLast(({ level }) => level >= 50))).toMatch(
    /in evolve, off the main thread/,
  );
  expect((await api.post(`${path}/actions`, hop(0, 0), tokens.red).expect(200)).body.version).toBe(1);
});

test.each([0, 1, 2])('a plug-in that throws fails that request alone, and stores nothing (%i)', async (y) => {
  const { path, tokens } = await start({ scenario: '2nd-game/crater' });
  const { body: before } = await api.get(path);
  expect((await api.post(`${path}/actions`, hop(1, y), tokens.red)).body).toMatchObject({ code: 'INTERNAL' });
  expect((await api.get(path)).body).toEqual(before);
  expect((await api.post(`${path}/actions`, hop(0, 0), tokens.red).expect(200)).body.version).toBe(
    before.version + 1,
  );
});

test('nor is a resignation stored whose events cannot be told', async () => {
  const figures = ['ada', 'bo', 'cy'].map((id, x) => ({ id, side: id, name: id, position: { x, y: 0 } }));
  const { path, tokens } = await api.create({
    scenario: { ruleset: '2nd-game', name: 'Three', map: ['...', '...'], figures },
  });
  expect((await api.post(`${path}/resign`, {}, tokens.bo)).body.code).toBe('INTERNAL');
  expect((await api.get(path).expect(200)).body.version).toBe(0);
  await api.get(`${path}/log`).expect(200);
});

test('while its ruleset is not loaded, a game says so, and its clock and its jobs wait', async () => {
  const tags = ['waiting'];
  const timed = await start({ ...CRATER, tags, clock: { perDecisionMs: HOUR } });
  const other = await api.create({ tags });
  const dueAt = async () => (await api.sql('SELECT due_at FROM games WHERE id = $1', [timed.id]))[0].due_at;
  const deadline = await dueAt();
  // Two hours pass, in which an instance without the plug-in keeps the service up.
  const { now } = Date;
  await api.sql(`INSERT INTO heartbeats VALUES (gen_random_uuid(), $1, false, '{}')`, [
    new Date(now() + 2 * HOUR),
  ]);
  await api.stop();
  jest.spyOn(Date, 'now').mockImplementation(() => now() + 2 * HOUR);
  api.env.TURNKEEPER_RULESETS = '';
  await api.restart();

  expect((await api.post(`${timed.path}/actions`, hop(0, 0), timed.tokens.red)).body).toMatchObject({
    code: 'RULESET_NOT_LOADED',
    detail: expect.stringMatching(/"moon-duel" is not loaded.*TURNKEEPER_RULESETS/),
  });
  expect((await api.get('/v1/games?tag=waiting').expect(200)).body).toMatchObject({
    items: [{ id: other.id }],
    unreadable: [timed.id],
  });
  // Timeouts are claimed before bots' turns, so once this bot has moved the overdue game has been passed over.
  const bots = await api.create({ seats: ['agents', 'corpguard'].map((seat) => ({ seat, bot: 'RANDOM' })) });
  await eventually(async () => (await api.get(bots.path)).body.version > 0);
  await api.post(`${bots.path}/pause`, {}, bots.ownerToken);
  expect(await dueAt()).toEqual(deadline);

  api.env.TURNKEEPER_RULESETS = plugIns;
  await api.restart();
  const { body } = await api.post(`${timed.path}/actions`, hop(0, 0), timed.tokens.red).expect(200);
  expect(body.game.status).toBe('ACTIVE');
});
