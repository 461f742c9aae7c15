import { ApolloServer } from '@apollo/server';
import { RUNS_BEFORE_COMPILING } from '../../src/api/graphql/compiler';
import { MOST_HELD_TEXT } from '../../src/api/graphql/documents';
import { useServer } from '../support/server';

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
  expect(await Promise.all(requests.map(send))).toEqual(first);

  const apollo = jest.spyOn(ApolloServer.prototype, 'executeHTTPGraphQLRequest');
  await Promise.all(requests.slice(0, 4).map(send));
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

test('compiled mutations run one after the other', async () => {
  const query = `mutation ($id: ID!) { pause(gameId: $id) { version } resume(gameId: $id) { version } }`;
  expect(await wearIn(query, { id: 'no-such-game' })).toBe(true);
  const { id, ownerToken } = await api.create();
  expect(await api.graphql(query, { id }, ownerToken)).toEqual({
    data: { pause: { version: 1 }, resume: { version: 2 } },
  });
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
