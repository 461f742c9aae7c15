import { ApolloServer } from '@apollo/server';
import { MOST_HELD_TEXT, RUNS_BEFORE_COMPILING } from '../../src/api/graphql/executor';
import { useServer } from '../support/server';
import { connect } from '../games/support';

const api = useServer();

async function compiledCount() {
  return Number(/^turnkeeper_compiled_operations (\d+)/m.exec((await api.get('/metrics')).text)[1]);
}

/** Sends a document until it is due to be compiled, and says whether it was. */
async function wearIn(query, variables) {
  const before = await compiledCount();
  for (let run = 0; run < RUNS_BEFORE_COMPILING; run++) await api.graphql(query, variables);
  return (await compiledCount()) > before;
}

test('a compiled query gives the same data and the same errors', async () => {
  const game = await api.create();
  await api.playOn(game, undefined, 12);
  const query = `query ($id: ID!, $from: String!) {
    game(id: $id) {
      __typename version result { winner }
      state { ...common ... on DarkHorizonState { impulse figures { damage { head } } } }
      log(limit: 20) { items { action events { __typename text ... on DiceRolledEvent { faces } } } }
      legalActions { options { action odds { needed } } }
      visibility(from: $from) { figures }
    }
  }
  fragment common on State { board { kind } figures { id position { x y } } }`;
  const requests = [
    { id: game.id, from: '1,1' },
    { id: game.id, from: 'nobody' },
    { id: 'no-such-game', from: '1,1' },
    { id: game.id, from: 7 },
  ];
  const answers = () => Promise.all(requests.map((variables) => api.graphql(query, variables)));
  const interpreted = await answers();
  expect(interpreted.map(({ errors }) => errors?.[0].extensions.code)).toEqual([
    undefined,
    'BAD_REQUEST',
    'NOT_FOUND',
    'BAD_REQUEST',
  ]);

  expect(await wearIn(query, requests[0])).toBe(true);
  expect(await answers()).toEqual(interpreted);
});

test('a familiar document gets the answer that a new one would, however it is sent', async () => {
  const { id } = await api.create();
  const query = 'query One($id: ID!) { game(id: $id) { version } } query Two { __typename }';
  const usual = { query, operationName: 'One', variables: { id } };
  const requests = [
    [{}, {}],
    [{ accept: '*/*' }, { extensions: {} }],
    [{ accept: 'application/json' }, { variables: { id: 'no-such-game' } }],
    [{ accept: 'application/graphql-response+json,application/json;q=0.9' }, {}],
    [{ accept: 'application/json;q=0.1, application/graphql-response+json' }, {}],
    [{ accept: 'application/graphql-response+json, application/json; charset=utf-8' }, {}],
    [{ accept: 'image/png' }, {}],
    [{ 'content-type': 'text/plain' }, {}],
    [{}, { operationName: 'Two' }],
    [{}, { operationName: 'Three' }],
    [{}, { operationName: undefined }],
    [{}, { operationName: 1 }],
    [{}, { variables: {} }],
    [{}, { variables: JSON.stringify({ id }) }],
    [{}, { extensions: 'x' }],
    [{}, { extensions: { persistedQuery: { version: 1, sha256Hash: 'x' } } }],
  ];
  const send = async ([headers, changes]) => {
    const answer = await fetch(`${api.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-request-id': 'same', ...headers },
      body: JSON.stringify({ ...usual, ...changes }),
    });
    return [answer.status, [...answer.headers].filter(([name]) => name !== 'date'), await answer.text()];
  };
  const first = await Promise.all(requests.map(send));
  expect(new Set(first.map(([status]) => status))).toEqual(new Set([200, 400, 406]));

  for (let run = 0; run < RUNS_BEFORE_COMPILING; run++) await send(requests[0]);
  for (const [index, request] of requests.entries()) {
    await send(requests[0]);
    expect(await send(request)).toEqual(first[index]);
  }

  await send(requests[3]);
  const apollo = jest.spyOn(ApolloServer.prototype, 'executeHTTPGraphQLRequest');
  expect(await send(requests[3])).toEqual(first[3]);
  expect(apollo).not.toHaveBeenCalled();
  apollo.mockRestore();
});

test('documents are held by the length of their text, comments and all', async () => {
  const padded = (n) => `{ __typename } #${n} ${'x'.repeat(MOST_HELD_TEXT / 3)}`;
  // Only a document that is held counts its runs, and two others push this one out.
  for (let run = 1; run < RUNS_BEFORE_COMPILING; run++) await api.graphql(padded(0));
  const before = await compiledCount();
  for (const n of [1, 2, 0]) await api.graphql(padded(n));
  expect(await compiledCount()).toBe(before);
  expect(await wearIn(padded(0))).toBe(true);
});

test('a null for an argument that takes none is a bad request, compiled or not', async () => {
  const query = 'query ($limit: Int, $id: ID = 1) { log(gameId: $id, limit: $limit) { nextCursor } }';
  const code = async () => (await api.graphql(query, { id: null })).errors[0].extensions.code;
  expect(await code()).toBe('BAD_REQUEST');
  expect(await wearIn(query, {})).toBe(true);
  expect(await code()).toBe('BAD_REQUEST');
});

test('mutations run one after the other, however often their document has come', async () => {
  const query = `mutation ($id: ID!) { pause(gameId: $id) { version } resume(gameId: $id) { version } }`;
  await wearIn(query, { id: 'no-such-game' });
  const { id, ownerToken } = await api.create();
  expect(await api.graphql(query, { id }, ownerToken)).toEqual({
    data: { pause: { version: 1 }, resume: { version: 2 } },
  });
});

const BOTH = 'a: pause(gameId: $none) { version } b: pause(gameId: $id) { version }';
test.each([
  ['side by side', `mutation ($none: ID!, $id: ID!) { ${BOTH} }`],
  ['in a fragment', `mutation ($none: ID!, $id: ID!) { ...F } fragment F on Mutation { ${BOTH} }`],
])('of two mutations %s, the second never runs after the first is refused', async (_how, query) => {
  const { id, path, ownerToken } = await api.create();
  const variables = { none: 'no-such-game', id };
  const socket = connect(api, ownerToken);
  const first = await api.graphql(query, variables, ownerToken);
  expect(first).toMatchObject({ data: null, errors: [{ path: ['a'], extensions: { code: 'NOT_FOUND' } }] });
  for (let run = 0; run < RUNS_BEFORE_COMPILING + 5; run++) {
    expect(await api.graphql(query, variables, ownerToken)).toEqual(first);
    expect(await socket.run(query, variables)).toEqual([first]);
  }
  await socket.close();
  expect((await api.get(path)).body.version).toBe(0);
});

test('a mutation is compiled on a WebSocket too, and then gives what HTTP gave before', async () => {
  const query = 'mutation ($id: ID!) { stop: pause(gameId: $id) { version } }';
  const [before, after] = [await api.create(), await api.create()];
  const twice = async (run) => [await run(), await run()];
  const interpreted = await twice(() => api.graphql(query, { id: before.id }, before.ownerToken));
  expect(interpreted).toMatchObject([
    { data: { stop: { version: 1 } } },
    { data: null, errors: [{ path: ['stop'] }] },
  ]);
  const socket = connect(api, after.ownerToken);
  const count = await compiledCount();
  for (let run = 0; run < RUNS_BEFORE_COMPILING; run++) await socket.run(query, { id: 'no-such-game' });
  expect(await compiledCount()).toBe(count + 1);
  expect((await twice(() => socket.run(query, { id: after.id }))).flat()).toEqual(interpreted);
  await socket.close();
});

test('a mutation that is refused for its method or its Accept header is not carried out', async () => {
  const { id, path, ownerToken } = await api.create();
  const query = `mutation { pause(gameId: "${id}") { version } }`;
  await api.post('/graphql', { query }, ownerToken).accept('image/png').expect(406);
  await api.graphql(query);
  await api.get('/graphql', ownerToken).query({ query }).expect(405);
  expect((await api.get(path)).body.version).toBe(0);
});

test('a query with several failing fields gives the same errors when it is compiled', async () => {
  const query = `query ($id: ID!, $none: String!) {
    a: game(id: $id) { x: reach(figure: $none) { cells { x } } y: visibility(from: $none) { figures } }
    b: game(id: $id) { reach(figure: $none) { cells { x } } }
  }`;
  const variables = { id: (await api.create()).id, none: 'nobody' };
  const interpreted = await api.graphql(query, variables);
  expect(interpreted).toMatchObject({ data: null, errors: [{ path: ['a', 'x'] }] });
  expect(await wearIn(query, variables)).toBe(true);
  expect(await api.graphql(query, variables)).toEqual(interpreted);
});

test.each([
  ['text of its own', '{ ruleset(id: "dark-horizon") { id } }'],
  ['a name that every object has', '{ constructor: rulesets { items { id } } }'],
  [
    'too many fields',
    `query ($id: ID!) { ${Array.from({ length: 20 }, (_, n) => `g${n}: log(gameId: $id) { items { events { type text } } }`)} }`,
  ],
])('a document with %s is never compiled', async (_why, query) => {
  expect(await wearIn(query, { id: 'no-such-game' })).toBe(false);
});
