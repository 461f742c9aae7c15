import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { GRAPHQL_LIMITS } from '../../src/api/graphql/limits';
import { useServer } from '../support/server';
import { transportsOf } from '../support/transports';
import { CORRIDOR, FIRE, PASS } from './positions';

const api = useServer();
let games;

beforeAll(async () => {
  games = {
    SERVER: await api.create({ scenario: CORRIDOR }),
    TABLE: await api.create({ scenario: CORRIDOR, diceMode: 'TABLE' }),
  };
});

const toHit = (...faces) => [{ purpose: 'toHit', faces }];

describe.each(transportsOf(api))('over %s', (transport, over) => {
  const expectNamed = (problem, word, code = 'BAD_REQUEST') =>
    expect(problem).toMatchObject({ code, detail: expect.stringContaining(word) });

  test.each([
    ['an unknown field', { colour: 'red' }, 'colour'],
    ['an unknown seat', { seats: [{ seat: 'pirates' }] }, 'pirates'],
    ['a seat given twice', { seats: [{ seat: 'agents' }, { seat: 'agents' }] }, 'twice'],
    ['an unknown bot', { seats: [{ seat: 'agents', bot: 'ORACLE' }] }, 'bot'],
    ['a control character in a name', { seats: [{ seat: 'agents', player: 'a\u0000b' }] }, 'player'],
    ['a control character in a tag', { tags: ['a\nb'] }, 'tags'],
    ['a seed without SEEDED dice', { seed: 'x' }, 'seed'],
    ['SEEDED dice without a seed', { diceMode: 'SEEDED' }, 'seed'],
    ['rolls without TABLE dice', { rolls: toHit(1) }, 'rolls'],
    ['a campaign where there is none', { continues: randomUUID() }, 'continues'],
    ['an unknown scenario', { scenario: 'dark-horizon/slow-play' }, 'slow-play', 'INVALID_SCENARIO'],
    ['an unknown option', { options: { gravity: 2 } }, 'gravity', 'INVALID_SCENARIO'],
    [
      'a board over 256 wide',
      { scenario: { ...CORRIDOR, map: ['.'.repeat(257)] } },
      '256',
      'INVALID_SCENARIO',
    ],
    [
      'over 500 figures',
      { scenario: { ...CORRIDOR, figures: Array(501).fill(CORRIDOR.figures[0]) } },
      '500',
      'INVALID_SCENARIO',
    ],
  ])('creation refuses %s', async (_what, input, word, code = 'BAD_REQUEST') => {
    expectNamed(await over.refusal('createGame', { input: { scenario: CORRIDOR, ...input } }), word, code);
  });

  test.each([
    ['an unknown field', 'submitAction', { action: PASS, hurry: true }, 'hurry'],
    ["an action's unknown field", 'submitAction', { action: { ...PASS, speed: 2 } }, 'speed'],
    ['an unknown action', 'submitAction', { action: { type: 'fly' } }, 'type'],
    ['an unknown seat', 'submitAction', { action: PASS, seat: 'pirates' }, 'pirates'],
    ['rolls outside TABLE mode', 'submitAction', { action: FIRE, rolls: toHit(6, 6) }, 'TABLE'],
    ['a wait over a minute', 'turn', { wait: 61 }, 'wait'],
    ['rolls outside TABLE mode', 'previewAction', { action: FIRE, rolls: toHit(6, 6) }, 'TABLE'],
    ['a version outside the log', 'legalActions', { version: 1 }, 'version'],
    ['a negative version', 'boardSvg', { version: -1 }, 'version'],
    ['a version outside the log', 'log', { after: 1 }, 'after'],
    ['a bad cursor', 'log', { cursor: 'next' }, 'cursor'],
    ['a cursor outside the log', 'log', { cursor: '7' }, 'cursor'],
    ['an empty page', 'log', { limit: 0 }, 'limit'],
    ['an unknown figure', 'reach', { figure: 'riff' }, 'riff'],
    ['an unknown figure', 'boardSvg', { visibleFrom: 'nobody' }, 'nobody'],
    ['a position off the board', 'lineOfSight', { from: 'rif', to: '8,0' }, 'off the'],
    ['a position off the board', 'visibility', { from: '-1,0' }, 'off the'],
    ['half a square', 'visibility', { from: '1.5,0' }, 'whole'],
    ['a facing that the board lacks', 'visibility', { from: '1,0', facing: 45 }, 'facing'],
    ['an unknown parameter', 'visibility', { from: 'rif', radius: 3 }, 'radius'],
  ])('%s is refused by %s', async (_what, name, input, word) => {
    const { id, tokens } = games.SERVER;
    expectNamed(await over.refusal(name, { gameId: id, ...input }, tokens.agents), word);
  });

  test.each([
    ['an impossible face', FIRE, toHit(7, 1), '7'],
    ['a face of nothing', FIRE, toHit(0, 1), 'faces'],
    ['an unknown purpose', FIRE, [{ purpose: 'toHitt', faces: [1] }], 'toHit'],
  ])('TABLE dice refuse %s', async (_what, action, rolls, word) => {
    const { id, tokens } = games.TABLE;
    expectNamed(await over.refusal('submitAction', { gameId: id, action, rolls }, tokens.agents), word);
  });

  test('an unknown figure cannot act, or be a target', async () => {
    const { id, tokens } = games.SERVER;
    for (const action of [
      { ...PASS, figure: 'nobody' },
      { ...FIRE, target: 'nobody' },
    ])
      expectNamed(
        await over.refusal('submitAction', { gameId: id, action }, tokens.agents),
        'nobody',
        'ILLEGAL_ACTION',
      );
  });

  test.each([randomUUID(), 'not-an-id', "'; --", 'a\u0000'])('there is no game %j', async (id) => {
    expect(await over.refusal('game', { id })).toMatchObject({ status: 404, code: 'NOT_FOUND' });
  });

  test('a body has 1 MiB, a record 16 MiB, a batch 500 games and a simulation 1,000 steps', async () => {
    const padding = (mebibytes) => 'x'.repeat(mebibytes * 2 ** 20);
    const large = await over.refusal('createGame', { input: { scenario: padding(1) } });
    expect(large).toMatchObject({ status: 413, code: 'TOO_LARGE', detail: expect.stringContaining('1 MiB') });
    const record = { log: [], padding: padding(2) };
    const input = transport === 'REST' ? record : { record };
    expect((await over.refusal('verifyGame', input)).code).toBe('BAD_REQUEST');
    const items = Array(501).fill({ scenario: 'dark-horizon/fast-play' });
    expectNamed(await over.refusal('createGames', { items }), '500');
    const steps = Array(1001).fill({ action: PASS });
    expectNamed(await over.refusal('simulate', { input: { scenario: CORRIDOR, steps } }), '1000');
  });
});

test('no refusal above has moved a game', async () => {
  for (const { path } of Object.values(games)) expect((await api.get(path)).body.version).toBe(0);
});

describe('REST', () => {
  test.each([
    ['broken JSON', '{"scenario":'],
    ['a list', '[]'],
    ['null', 'null'],
    ['bottomless nesting', `{"scenario":${'['.repeat(5000)}${']'.repeat(5000)}}`],
  ])('refuses %s as a body', async (_what, body) => {
    const { body: problem } = await api.post('/v1/games', body).type('json').expect(400);
    expect(problem.code).toBe('BAD_REQUEST');
  });

  test('lets a client that sends all before it reads see that its body is too large', async () => {
    const socket = connect(Number(new URL(api.url).port), '127.0.0.1');
    const body = Buffer.alloc(17 * 2 ** 20, ' ');
    socket.write(
      `POST /v1/verify HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n`,
    );
    await new Promise((resolve, reject) =>
      socket.on('error', reject).write(body, (error) => (error ? reject(error) : resolve(null))),
    );
    expect(await text(socket)).toMatch(/^HTTP\/1.1 413 [^]*"TOO_LARGE".*16 MiB/);
  });

  test('reads JSON that calls itself a form, as curl sends it', async () => {
    await api.post('/v1/games', '{"scenario": "dark-horizon/fast-play"}').type('form').expect(201);
  });

  test.each([
    ['/v1/nothing', 404],
    ['/v1/games/%zz', 400],
    [`/v1/games/${'a'.repeat(200)}`, 400],
    ['/v1/games?cursor=bad', 400],
    ['/v1/games?limit=1&limit=2', 400],
  ])('answers %s with a problem', async (path, status) => {
    const { body } = await api.get(path).expect('content-type', /^application\/problem\+json/);
    expect(body).toMatchObject({ status, detail: expect.any(String) });
  });
});

describe('GraphQL', () => {
  const aliases = (count) =>
    Array.from({ length: count }, (_, n) => `a${n}: ruleset(id: "x") { id }`).join(' ');
  const doubling = Array.from(
    { length: 18 },
    (_, n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`,
  );

  test.each([
    ['broken syntax', '{ game(', /Syntax/],
    ['an unknown field', '{ gam }', /gam/],
    ['a subscription over HTTP', 'subscription { gameLog(gameId: "x") { version } }', /WebSocket/],
    ['too many aliases', `{ ${aliases(GRAPHQL_LIMITS.aliases + 1)} }`, /alias/i],
    ['too many tokens', `{ ${'__typename '.repeat(GRAPHQL_LIMITS.tokens)} }`, /token/i],
    ['a fragment that holds itself', '{ ...f } fragment f on Query { ...f }', /fragment/i],
    [
      'fragments that double',
      `{ ...f0 } ${doubling.join(' ')} fragment f18 on Query { rulesets { items { id } } }`,
      /cost/i,
    ],
  ])('refuses %s', async (_what, query, cause) => {
    const { data, errors } = await api.graphql(query);
    expect(data).toBeUndefined();
    expect(errors.map(({ message }) => message).join()).toMatch(cause);
    expect(errors[0].extensions).toEqual({ status: 400, code: 'BAD_REQUEST', detail: errors[0].message });
  });

  test("refuses another ruleset's typed mutation", async () => {
    const { id, tokens } = await api.create({ scenario: 'range-cards/farmhouse' });
    const { errors } = await api.graphql(
      `mutation { darkHorizonPass(gameId: "${id}", input: { figure: "rif" }) { version } }`,
      {},
      Object.values(tokens)[0],
    );
    expect(errors[0].message).toBe('This is a game of range-cards, not of dark-horizon.');
  });
});
