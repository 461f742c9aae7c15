import { once } from 'node:events';
import { getIntrospectionQuery, getNamedType, isLeafType, Lexer, parse, Source } from 'graphql';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { Executor, RUNS_BEFORE_COMPILING } from '../../src/api/graphql/executor';
import { GRAPHQL_LIMITS } from '../../src/api/graphql/limits';
import { graphqlSchema } from '../../src/api/graphql/schema';
import { BUILT_IN } from '../../src/rulesets/registry';
import { useServer } from '../support/server';
import { darkHorizon, times } from './largest';

const api = useServer();
const MIB = 2 ** 20;
const FAST_PLAY = 'dark-horizon/fast-play';
const socketUrl = () => `${api.url.replace('http', 'ws')}/graphql`;
const repeat = (count, make) => times(count, make).join(' ');

async function overSocket(query, variables = {}) {
  const client = createClient({ url: socketUrl(), webSocketImpl: WebSocket, retryAttempts: 0 });
  try {
    return (await client.iterate({ query, variables }).next()).value;
  } catch (errors) {
    return { errors };
  } finally {
    await client.dispose();
  }
}

const aliasBomb = [
  'ruleset: dark-horizon',
  'a0: &a0 [x, x, x, x, x, x, x, x, x]',
  ...times(12, (n) => `a${n + 1}: &a${n + 1} [${times(9, () => `*a${n}`)}]`),
].join('\n');
const withMap = (map) => ({ scenario: { ...darkHorizon(2, 4), map } });
const step = { action: { type: 'pass', figure: 'rif' } };

/** What is too large, its operation over REST and over GraphQL, and the refusal. */
const CREATE = ['/v1/games', 'mutation($v: CreateGameInput!) { createGame(input: $v) { ownerToken } }'];
const TOO_MUCH = [
  ['257 columns', ...CREATE, withMap(['C'.padEnd(257, '.')]), 'INVALID_SCENARIO', /256/],
  ['257 rows', ...CREATE, withMap(times(257, () => 'C.')), 'INVALID_SCENARIO', /256/],
  ['501 figures', ...CREATE, { scenario: darkHorizon(501) }, 'INVALID_SCENARIO', /figures.*500/],
  [
    '40,000 dice',
    ...CREATE,
    { scenario: FAST_PLAY, rolls: times(8, () => ({ purpose: 'a', faces: times(5000, () => 0) })) },
    'TOO_LARGE',
    /30000 values/,
  ],
  [
    'an object of 1,001 fields',
    ...CREATE,
    { scenario: Object.fromEntries(times(1001, (n) => [`k${n}`, 1])) },
    'BAD_REQUEST',
    /1000 fields/,
  ],
  [
    'JSON nested 41 deep',
    ...CREATE,
    { scenario: { a: JSON.parse('['.repeat(41) + ']'.repeat(41)) } },
    'BAD_REQUEST',
    /40 deep/,
  ],
  ['YAML aliases that multiply', ...CREATE, { scenario: aliasBomb }, 'INVALID_SCENARIO', /Aliases/],
  ['a YAML alias within itself', ...CREATE, { scenario: 'a: &a [*a]' }, 'INVALID_SCENARIO', /own anchor/],
  ['YAML nested without end', ...CREATE, { scenario: '['.repeat(100_000) }, 'INVALID_SCENARIO', /nested/],
  [
    '501 games in a batch',
    '/v1/games/batch',
    'mutation($v: [CreateGameInput!]!) { createGames(items: $v) { items { ownerToken } } }',
    { items: times(501, () => ({ scenario: FAST_PLAY })) },
    'BAD_REQUEST',
    /items.*500/,
  ],
  [
    '1,001 steps',
    '/v1/simulate',
    'query($v: SimulateInput!) { simulate(input: $v) { events { type } } }',
    { scenario: FAST_PLAY, steps: times(1001, () => step) },
    'BAD_REQUEST',
    /steps.*1000/,
  ],
];

test.each(TOO_MUCH)('%s: refused alike on every transport', async (_what, path, query, body, code, cause) => {
  const refusal = { code, detail: expect.stringMatching(cause) };
  const variables = { v: body.items ?? body };
  expect((await api.post(path, body)).body).toMatchObject(refusal);
  expect((await api.graphql(query, variables)).errors[0].extensions).toMatchObject(refusal);
  expect((await overSocket(query, variables)).errors[0].extensions).toMatchObject(refusal);
});

describe('a body', () => {
  const padded = (body, bytes) => JSON.stringify(body).padEnd(bytes);
  const send = (path, text) => api.post(path, text).type('json');
  const verify = 'query($record: JSON!) { verifyGame(record: $record) { valid } }';
  const exported = async () => (await api.get(`${(await api.create()).path}/export`)).body;

  test('may be 1 MiB, and no more', async () => {
    await send('/v1/games', padded({ scenario: FAST_PLAY }, MIB)).expect(201);
    await send('/graphql', padded({ query: '{ __typename }' }, MIB)).expect(200);
    const { body } = await send('/graphql', padded({ query: '{ __typename }' }, MIB + 1)).expect(413);
    expect(body.errors[0].extensions.code).toBe('TOO_LARGE');
  });

  test('may be 16 MiB if it is a record, which a worker thread then reads', async () => {
    const record = await exported();
    expect((await send('/v1/verify', padded(record, 16 * MIB))).body.valid).toBe(true);
    await send('/v1/games/import', padded(record, 16 * MIB)).expect(201);
    const { body } = await send('/graphql', padded({ query: verify, variables: { record } }, 16 * MIB));
    expect(body).toEqual({ data: { verifyGame: { valid: true } } });
    const { all } = api.server.service.workers.dispatched;
    expect((await send('/v1/verify', '{'.padEnd(MIB)).expect(400)).body.detail).toMatch(/not JSON/);
    expect(api.server.service.workers.dispatched.all).toBe(all + 1);
  });

  test('cannot be longer for having a record in it', async () => {
    const variables = { record: await exported(), other: 'x'.repeat(MIB) };
    expect((await api.graphql(verify, variables)).errors[0].extensions.code).toBe('TOO_LARGE');
  });

  test.each([
    ['/v1/games', MIB],
    ['/v1/simulate', MIB],
    ['/v1/verify', 16 * MIB],
    ['/v1/games/import', 16 * MIB],
    ['/graphql', 16 * MIB],
  ])('is refused at %s on its length alone, before it is sent', async (path, most) => {
    const { text } = await send(path, '{')
      .set('content-length', most + 1)
      .expect(413);
    expect(text).toContain('TOO_LARGE');
  });

  test('of more than 1 MiB closes a WebSocket as too big', async () => {
    const socket = new WebSocket(socketUrl(), 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(padded({ type: 'connection_init' }, MIB + 1));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });
});

test('a Host header that names no host is refused, at GraphQL too', async () => {
  for (const request of [api.post('/graphql', { query: '{ __typename }' }), api.get('/graphql?query={a}')])
    expect((await request.set('host', 'a b').expect(403)).text).toContain('Host');
});

test('a compiled operation stops reading its variables once they have proved bad', async () => {
  const executor = new Executor();
  const document = parse('query($v: SimulateInput!) { simulate(input: $v) { events { type } } }');
  const read = jest.fn();
  const late = Object.defineProperty({}, 'action', { get: read, enumerable: true });
  const variableValues = { v: { steps: [...times(60, () => ({})), late] } };
  for (let runs = 0; runs < RUNS_BEFORE_COMPILING; runs++)
    expect(
      await executor.execute({ schema: graphqlSchema(BUILT_IN), document, variableValues }),
    ).not.toHaveProperty('data');
  expect([executor.compiledOperations, read.mock.calls]).toEqual([1, []]);
});

function everyFieldOf(type) {
  const selected = Object.values(type.getFields()).map(({ name, type: of }) =>
    isLeafType(getNamedType(of)) ? name : `${name} { ${everyFieldOf(getNamedType(of))} }`,
  );
  return selected.join(' ');
}

function everyTypedFieldOf(name) {
  const schema = graphqlSchema(BUILT_IN);
  const types = schema.getPossibleTypes(schema.getType(name));
  return `__typename ${types.map((type) => `... on ${type.name} { ${everyFieldOf(type)} }`).join(' ')}`;
}

function tokensIn(query) {
  const lexer = new Lexer(new Source(query));
  let tokens = 0;
  while (lexer.advance().kind !== '<EOF>') tokens++;
  return tokens;
}

describe.each([
  ['HTTP', (query, variables?) => api.graphql(query, variables)],
  ['the WebSocket', overSocket],
])('GraphQL over %s', (transport, run) => {
  const tag = transport;
  const FULL = 'id log { items { version action events { type text } } } legalActions { options { action } }';
  let ids;
  beforeAll(async () => {
    const scenarios = [...BUILT_IN.scenarios.keys()];
    const items = times(500, (n) => ({
      scenario: n < 14 ? scenarios[n % scenarios.length] : FAST_PLAY,
      tags: [tag],
    }));
    ids = (await api.post('/v1/games/batch', { items }).expect(201)).body.items.map(({ game }) => game.id);
  });

  const doubling = repeat(40, (n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`);
  const standard = getIntrospectionQuery();
  test.each([
    ['tokens', `{ ${'__typename '.repeat(GRAPHQL_LIMITS.tokens)} }`, /tokens/],
    ['lines', `${'\n'.repeat(GRAPHQL_LIMITS.lines)}{ __typename }`, /lines/],
    [
      'aliases',
      `{ ${repeat(GRAPHQL_LIMITS.aliases + 1, (n) => `a${n}: rulesets { __typename }`)} }`,
      /alias/i,
    ],
    ['depth', `{ ${'rulesets { '.repeat(13)} id ${'} '.repeat(13)} }`, /depth/],
    ['depth that would overflow the parser', `{ game(id: ${'['.repeat(14_000)}`, /depth/],
    ['arguments', `{ rulesets(${'a: 1 '.repeat(501)}) { __typename } }`, /arguments/],
    ['copies of one field', `{ ${'rulesets { items { id } } '.repeat(1000)} }`, /cost/],
    ['copies of one argument', `{ ${`game(id: [${'1 '.repeat(100)}]) { id } `.repeat(100)} }`, /cost/],
    ['fragments that double', `{ ...f0 } ${doubling}`, /cost/],
    ['unused fragments that double', `{ __typename } ${doubling}`, /cost/],
    ['copies of the schema', `{ ${repeat(100, (n) => `a${n}: __schema { types { name } }`)} }`, /cost/],
    ['aliases within the schema', `{ __schema { types { ${repeat(100, (n) => `a${n}: name`)} } } }`, /cost/],
    ['rounds of the schema', '{ __schema { types { interfaces { possibleTypes { name } } } } }', /depth/],
  ])('refuses too many %s without running anything', async (_what, query, cause) => {
    const { data, errors } = await run(query);
    expect(data).toBeUndefined();
    expect(errors).toContainEqual(
      expect.objectContaining({
        message: expect.stringMatching(cause),
        extensions: expect.objectContaining({ code: 'BAD_REQUEST' }),
      }),
    );
  });

  test.each([
    ['lists', repeat(128, (n) => `a${n}: legalActions { version }`)],
    ['values', `${repeat(100, (n) => `a${n}: state { ...figures }`)}`],
  ])('refuses too many %s as it runs, though `first` is a variable', async (_what, fields) => {
    const fragment = fields.includes('...')
      ? 'fragment figures on State { figures { id name side summary } }'
      : '';
    const query = `query($first: Int) { games(first: $first, tag: "${tag}") { nodes { ${fields} } } } ${fragment}`;
    expect((await run(query, { first: 1 })).errors).toBeUndefined();
    expect((await run(query, { first: 500 })).errors[0].extensions).toMatchObject({
      status: 413,
      code: 'TOO_LARGE',
    });
  });

  test('refuses a large variable that is used many times', async () => {
    const uses = (count) =>
      `simulate(input: {scenario: "${FAST_PLAY}", steps: [${'{action: $a} '.repeat(count)}]})`;
    const query = (count) =>
      `query($a: JSON!) { ...F } fragment F on Query { ${uses(count)} { events { type } } }`;
    const a = { type: 'x'.repeat(MIB / 8) };
    expect((await run(query(16), { a })).errors[0].extensions).toMatchObject({
      code: 'BAD_REQUEST',
      step: 0,
    });
    const { data, errors } = await run(query(18), { a });
    expect([data, errors[0].extensions]).toMatchObject([
      undefined,
      { code: 'TOO_LARGE', detail: expect.stringContaining('more than once') },
    ]);
  });

  test.each([
    [
      'the first of many unknown fields',
      { scenario: FAST_PLAY, tgas: [], ...Object.fromEntries(times(900, (n) => [`k${n}`, 1])) },
      '$v.tgas: is not a known field; did you mean "tags"?',
    ],
    ['too many values', { scenario: FAST_PLAY, seats: times(30_000, () => ({})) }, '30000 values'],
  ])('names %s in a variable, and looks no further', async (_what, v, cause) => {
    expect((await run(CREATE[1], { v })).errors).toMatchObject([{ message: expect.stringContaining(cause) }]);
  });

  test('stops validating a document after ten errors', async () => {
    const { errors } = await run(`{ ${repeat(100, (n) => `... on Unknown${n} { id }`)} }`);
    expect(errors).toHaveLength(11);
    expect(errors[10].message).toMatch(/Too many/);
  });

  test('answers the standard introspection query, with every option', async () => {
    const all = {
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
    };
    for (const query of [standard, getIntrospectionQuery(all)])
      expect((await run(query)).data.__schema.types.length).toBeGreaterThan(100);
  });

  test('answers for 100 games with their logs and legal actions, by list and by aliases alike', async () => {
    const listed = await run(`{ games(first: 100, tag: "${tag}") { nodes { ${FULL} } } }`);
    const aliased = await run(`{ ${repeat(100, (n) => `g${n}: game(id: "${ids[n]}") { ${FULL} }`)} }`);
    expect(listed.data.games.nodes.map(({ id }) => id)).toEqual(ids.slice(0, 100));
    expect(Object.values(aliased.data)).toEqual(listed.data.games.nodes);
  });

  test('answers for every typed field of every state and event, with room to spare', async () => {
    const fields = `state { ${everyTypedFieldOf('State')} } log { items { events { ${everyTypedFieldOf('Event')} } } }`;
    const query = `{ games(first: 100, tag: "${tag}") { nodes { ${fields} } } }`;
    expect(tokensIn(query)).toBeLessThan(GRAPHQL_LIMITS.tokens / 2);
    const { data, errors } = await run(query);
    expect(errors).toBeUndefined();
    expect(data.games.nodes).toHaveLength(100);
  });
});
