import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { readSettings } from '../../src/service/settings';
import { useServer } from '../support/server';

const GAME = { scenario: 'dark-horizon/fast-play' };
const CREATE = `mutation { createGame(input: { scenario: "${GAME.scenario}" }) { ownerToken } }`;
const FORWARDED = { 'x-forwarded-for': '203.0.113.9' };
const socketUrl = ({ url }) => `${url.replace('http', 'ws')}/graphql`;

/** The refusal of a WebSocket's opening, or null. */
function opening(api, headers) {
  const socket = new WebSocket(socketUrl(api), 'graphql-transport-ws', { headers });
  return Promise.race([
    once(socket, 'open').then(() => (socket.close(), null)),
    once(socket, 'unexpected-response').then(async ([, response]) => ({
      status: response.statusCode,
      text: await text(response),
    })),
  ]);
}

/** The code with which a creation over a WebSocket is refused, if it is. */
async function createOverSocket(api, headers, token?) {
  const client = createClient({
    url: socketUrl(api),
    webSocketImpl: class extends WebSocket {
      constructor(url, protocol) {
        super(url, protocol, { headers });
      }
    },
    connectionParams: token && { authorization: `Bearer ${token}` },
    retryAttempts: 0,
  });
  try {
    return (await client.iterate({ query: CREATE }).next()).value.errors?.[0].extensions.code;
  } catch (closing) {
    return closing.code;
  } finally {
    await Promise.resolve(client.dispose()).catch(() => undefined);
  }
}

async function expectRefused(api, headers, setting, key?) {
  const count = async () => (await api.sql('SELECT count(*) FROM games'))[0].count;
  const before = await count();
  const answers = [
    await api.get('/v1/games', key).set(headers),
    await api.post('/v1/games', JSON.stringify(GAME), key).type('text/plain').set(headers),
    await api
      .post('/graphql', JSON.stringify({ query: CREATE }), key)
      .type('text/plain')
      .set(headers),
    await opening(api, headers),
  ];
  for (const answer of answers)
    expect(answer).toMatchObject({ status: 403, text: expect.stringContaining(setting) });
  expect(await count()).toBe(before);
}

async function expectServed(api, headers, key?) {
  const created = await api.post('/v1/games', GAME, key).set(headers).expect(201);
  expect(await createOverSocket(api, headers, key)).toBeUndefined();
  return created;
}

describe('an open server', () => {
  const api = useServer();

  test.each(['evil.test', 'localhost.evil.test:4000', '127.0.0.1.evil.test', '192.168.1.5:4000'])(
    'refuses the Host %s, but for its health checks',
    async (host) => {
      await expectRefused(api, { host }, 'TURNKEEPER_ALLOWED_HOSTS');
      for (const path of ['/', '/metrics']) await api.get(path).set({ host }).expect(403);
      for (const path of ['/healthz', '/readyz']) await api.get(path).set({ host }).expect(200);
    },
  );

  test.each(['https://evil.test', 'http://localhost.evil.test', 'null'])('refuses the Origin %s', (origin) =>
    expectRefused(api, { origin }, 'TURNKEEPER_CORS_ORIGINS'),
  );

  test.each(['localhost:4100', 'LOCALHOST', '127.0.0.2', '[::1]:4000', 'game.localhost'])(
    'serves the Host %s, and lets its pages read the answer',
    async (host) => {
      const origin = `http://${host.toLowerCase()}`;
      await expectServed(api, { host });
      expect((await expectServed(api, { origin })).headers['access-control-allow-origin']).toBe(origin);
    },
  );

  test.each([
    FORWARDED,
    { forwarded: 'for=203.0.113.9' },
    { 'x-real-ip': '203.0.113.9' },
    { via: '1.1 proxy' },
  ])('asks a request with %j for a key', async (headers) => {
    expect((await api.get('/v1/games').set(headers).expect(401)).body.detail).toContain('TURNKEEPER_AUTH');
    await api.post('/graphql', { query: CREATE }).set(headers).expect(401);
    expect(await createOverSocket(api, headers)).toBe(4403);
    await expectServed(api, headers, await api.newKey('remote'));
  });

  test('lets a forwarded seat play, but not create games', async () => {
    const { path, tokens } = await api.create();
    await api.post('/v1/games', GAME, tokens.agents).set(FORWARDED).expect(403);
    expect(await createOverSocket(api, FORWARDED, tokens.agents)).toBe('FORBIDDEN');
    await api.post(`${path}/resign`, {}, tokens.agents).set(FORWARDED).expect(200);
  });
});

describe('an open server with further hosts and origins', () => {
  const api = useServer({
    TURNKEEPER_ALLOWED_HOSTS: 'Turnkeeper, table.lan',
    TURNKEEPER_CORS_ORIGINS: 'https://client.test/',
  });

  test('serves those, its own page under such a name, and loopback still', async () => {
    await expectServed(api, { host: 'turnkeeper:4000' });
    await expectServed(api, { host: 'table.lan:4000', origin: 'http://table.lan:4000' });
    await expectServed(api, { origin: 'https://client.test' });
    await expectServed(api, { origin: 'http://localhost:5173' });
    await expectRefused(api, { origin: 'https://other.test' }, 'TURNKEEPER_CORS_ORIGINS');
  });
});

describe('a server with keys, behind one proxy', () => {
  const api = useServer({
    TURNKEEPER_AUTH: 'keys',
    TURNKEEPER_TRUST_PROXY: 'true',
    TURNKEEPER_RATE_LIMIT: '20',
    TURNKEEPER_CORS_ORIGINS: 'https://client.test',
  });

  test('serves any Host, but only the pages of its list and its own', async () => {
    const key = await api.newKey('organiser');
    await expectServed(api, { ...FORWARDED, host: 'games.test', origin: 'https://games.test' }, key);
    await expectRefused(api, { origin: 'https://other.test' }, 'TURNKEEPER_CORS_ORIGINS', key);
  });

  test('counts a client by the address that the proxy wrote, whatever the client wrote before it', async () => {
    const from = (addresses) => api.get('/v1/rulesets/none').set('x-forwarded-for', addresses);
    for (let n = 0; n < 20; n++) await from(`198.51.100.${n}, 203.0.113.1`).expect(404);
    await from('198.51.100.99, 203.0.113.1').expect(429);
    await from('203.0.113.2').expect(404);
  });

  test('gives its metrics on loopback, and otherwise only to an ADMIN key', async () => {
    const [plain, admin] = [await api.newKey('plain'), await api.newKey('admin', ['READ', 'ADMIN'])];
    await api.get('/metrics').expect(200);
    for (const headers of [
      { 'x-forwarded-for': '127.0.0.1' },
      { host: 'games.test' },
      { origin: 'https://client.test' },
    ]) {
      await api.get('/metrics').set(headers).expect(401);
      await api.get('/metrics', plain).set(headers).expect(403);
      await api.get('/metrics', admin).set(headers).expect(200);
    }
  });
});

describe('a server that trusts networks', () => {
  const api = useServer({
    TURNKEEPER_AUTH: 'keys',
    TURNKEEPER_TRUST_PROXY: '127.0.0.1, 10.0.0.0/8',
    TURNKEEPER_RATE_LIMIT: '1',
  });

  test('takes the last address that is outside them', async () => {
    const from = (addresses) => api.get('/v1/rulesets/none').set('x-forwarded-for', addresses);
    await from('198.51.100.1, 203.0.113.1, 10.0.0.7').expect(404);
    await from('198.51.100.2, 203.0.113.1, 10.0.0.8').expect(429);
    await from('203.0.113.2, 10.0.0.7').expect(404);
  });
});

test('an open server in a container serves the address that it prints, and with keys every name and origin', () => {
  expect(readSettings({ HOST: '0.0.0.0', TURNKEEPER_AUTH: 'open' })).toMatchObject({
    allowedHosts: ['0.0.0.0'],
    corsOrigins: [],
  });
  expect(readSettings({ HOST: '0.0.0.0' })).toMatchObject({ allowedHosts: null, corsOrigins: null });
});

test.each([
  ['false', 0],
  ['true', 1],
  ['2', 2],
  ['fd00::/8,10.1.2.3', ['fd00::/8', '10.1.2.3']],
])('TURNKEEPER_TRUST_PROXY=%s is read as %j', (value, trustProxy) => {
  expect(readSettings({ TURNKEEPER_TRUST_PROXY: value })).toMatchObject({ trustProxy });
});
