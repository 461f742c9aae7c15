import { once } from 'node:events';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import WebSocket from 'ws';
import { DUEL } from '../games/support';
import { useServer } from '../support/server';

const api = useServer();
const GAME = { scenario: 'dark-horizon/fast-play', tags: ['Zoë'] };
const MIB = 2 ** 20;

async function post(path, body, headers = {}) {
  const answer = await fetch(api.url + path, { method: 'POST', body, headers });
  return { status: answer.status, body: await answer.json() };
}
const refusal = (cause, status = 400) => ({ status, body: { detail: expect.stringMatching(cause) } });
const CREATED = { status: 201, body: { game: { tags: GAME.tags } } };

describe('a compressed body', () => {
  const GZIP = { 'content-encoding': 'gzip' };

  test.each([
    ['gzip', gzipSync],
    ['GZIP', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
    ['identity', String],
  ])('in %s is read', async (coding, compress) => {
    const headers = { 'content-encoding': coding };
    expect(await post('/v1/games', compress(JSON.stringify(GAME)), headers)).toMatchObject(CREATED);
    expect((await post('/graphql', compress('{"query": "{ __typename }"}'), headers)).body).toEqual({
      data: { __typename: 'Query' },
    });
  });

  test("is held to its route's limit as it inflates", async () => {
    const { text } = await api.get(`${(await api.create()).path}/export`);
    expect((await post('/v1/verify', gzipSync(text.padEnd(2 * MIB)), GZIP)).body.valid).toBe(true);
    const padded = gzipSync(JSON.stringify(GAME).padEnd(2 * MIB));
    expect(await post('/v1/games', padded, GZIP)).toMatchObject(refusal(/1 MiB/, 413));
  });

  test('that is cut short, or of an unknown coding, is refused with the cause', async () => {
    const bytes = gzipSync(JSON.stringify(GAME));
    expect(await post('/v1/games', bytes.subarray(0, 20), GZIP)).toMatchObject(refusal(/not gzip/));
    expect(await post('/v1/games', bytes, { 'content-encoding': 'lzma' })).toMatchObject(refusal(/lzma/));
  });
});

test.each(['json', '', 'application/json;', 'text/plain', 'JSON; charset'])(
  'Content-Type: %j is passed over',
  async (type) => {
    const headers = { 'content-type': type };
    expect(await post('/v1/games', JSON.stringify(GAME), headers)).toMatchObject(CREATED);
    expect((await post('/graphql', '{"query": "{ __typename }"}', headers)).status).toBe(200);
    expect(await post('/v1/games', '{"scenario": ', headers)).toMatchObject(refusal(/not JSON/));
  },
);

test('a trailing slash makes no difference', async () => {
  const { body } = await post('/v1/games/', JSON.stringify(GAME));
  expect((await api.get(`/v1/games/${body.game.id}/?version=0`).expect(200)).body).toEqual(body.game);
  await api.post('/graphql/', { query: '{ __typename }' }).expect(200);
  for (const path of ['/docs', '/docs/']) {
    const { text } = await api.get(path).expect(200);
    const script = new URL(/src="([^"]*bundle[^"]*)"/.exec(text)[1], api.url + path);
    await api.get(script.pathname).expect(200);
  }
});

test('a query string that is not UTF-8 is refused, with its parameter', async () => {
  const { id } = await api.create({ seats: [{ seat: 'agents', player: 'José' }] });
  expect((await api.get('/v1/games?player=Jos%C3%A9')).body.items).toMatchObject([{ id }]);
  expect(await api.get('/v1/games?limit=5&player=Jos%E9')).toMatchObject(refusal(/^player: .*UTF-8/));
  expect((await fetch(`${api.url}/v1/games?tag=100%`)).status).toBe(200);
});

test('an offer to upgrade to HTTP/2 is passed over', async () => {
  const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  expect(await api.post('/v1/games', GAME).set(offer)).toMatchObject(CREATED);
  await api.get('/graphql?query={__typename}').set(offer).expect(200);
});

test('a scenario keeps `name: 1.10` as written in YAML, and may have comments in JSON', async () => {
  const { name: _, ...document } = DUEL;
  const fields = JSON.stringify(document).slice(1);
  for (const scenario of [`{name: 1.10, ${fields}`, `{ // Mine\n"name": "1.10", ${fields}`]) {
    expect((await post('/v1/scenarios/validate', scenario)).body).toMatchObject({ valid: true });
    expect((await api.create({ scenario })).game.scenarioName).toBe('1.10');
  }
});

test('an empty file is called empty', async () => {
  expect((await post('/v1/scenarios/validate', '\n')).body.issues).toEqual([
    { path: '', message: 'is empty' },
  ]);
  expect(await post('/v1/verify', '')).toMatchObject(refusal(/is empty/));
});

test('U+FFFD in sound UTF-8 is text like any other', async () => {
  const tags = ['\uFFFD'];
  expect((await api.create({ tags })).game.tags).toEqual(tags);
});

describe('a key that is given twice is named', () => {
  const TWICE = /the key "turns" twice, at line 1/;
  const options = '{"turns": 1, "t\\u0075rns" : 2}';
  const query = 'mutation ($v: CreateGameInput!) { createGame(input: $v) { ownerToken } }';
  const creation = `{"scenario": "${GAME.scenario}", "options": ${options}}`;
  const request = `{"query": "${query}", "variables": {"v": ${creation}}}`;

  test('in a body, and in a record that a worker thread reads', async () => {
    expect(await post('/v1/games', creation)).toMatchObject(refusal(TWICE));
    expect(await post('/v1/verify', options.padEnd(5000))).toMatchObject(refusal(TWICE));
  });

  test("in GraphQL's variables", async () => {
    const refused = { status: 400, body: { errors: [{ message: expect.stringMatching(TWICE) }] } };
    expect(await post('/graphql', request)).toMatchObject(refused);
    expect(await api.get('/graphql').query({ query: '{ __typename }', variables: options })).toMatchObject(
      refused,
    );
  });

  test('in a message on a WebSocket, which stays open for the next', async () => {
    const open = async (init) => {
      const socket = new WebSocket(`${api.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
      await once(socket, 'open');
      socket.send(`{"type": "connection_init", "payload": ${init}}`);
      return socket;
    };
    expect((await once(await open(options), 'close')).map(String)).toEqual([
      '4400',
      expect.stringMatching(TWICE),
    ]);
    const socket = await open('{}');
    const next = async () => JSON.parse((await once(socket, 'message'))[0]);
    await next();
    socket.send(`{"id": "1", "type": "subscribe", "payload": ${request}}`);
    socket.send('{"id": "2", "type": "subscribe", "payload": {"query": "{ __typename }"}}');
    const answers = [];
    await new Promise((resolve) =>
      socket.on('message', (data) => answers.push(JSON.parse(data)) === 3 && resolve(null)),
    );
    expect(answers).toMatchObject([
      {
        id: '1',
        type: 'error',
        payload: [{ message: expect.stringMatching(TWICE), extensions: { status: 400 } }],
      },
      { id: '2', type: 'next' },
      { id: '2', type: 'complete' },
    ]);
    socket.close();
  });

  test('but not where it only looks so, within a string or in two objects', async () => {
    const tags = ['"a": 1, "a": 2', 'http://x /* y */'];
    const seats = [{ seat: 'agents' }, { seat: 'corpguard' }];
    expect((await api.create({ tags, seats })).game.tags).toEqual(tags);
  });
});
