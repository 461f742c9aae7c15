import { RateLimiter } from '../../src/service/accounts/rate-limiter';
import { pass } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { startRedis } from '../support/own-redis';
import { TestServer, useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { codeOf, connect, DUEL, KEYED, metric, overSocket, useKeys } from './support';

const ORIGIN = 'https://client.test';
const PING = '{ games { nodes { id } } }';

describe('with a rate limit and a list of origins', () => {
  const LIMIT = 8;
  const api = useServer({ ...KEYED, TURNKEEPER_RATE_LIMIT: String(LIMIT), TURNKEEPER_CORS_ORIGINS: ORIGIN });
  const keys = useKeys(api, 'greedy', 'modest', 'socket');
  const spend = (count, token?) =>
    Promise.all(Array.from({ length: count }, () => api.get('/v1/games', token)));
  const refusedOf = (answers) => answers.filter(({ status }) => status === 429).length;

  test('each key and each token has an allowance of its own, for REST and GraphQL together', async () => {
    expect(refusedOf(await spend(LIMIT + 2, keys.greedy))).toBe(2);
    const { body, headers } = await api.get('/v1/games', keys.greedy).set('Origin', ORIGIN).expect(429);
    expect(body).toMatchObject({ code: 'RATE_LIMITED', retryAfter: Number(headers['retry-after']) });
    expect(headers['access-control-allow-origin']).toBe(ORIGIN);
    expect(codeOf(await api.graphql(PING, {}, keys.greedy))).toBe('RATE_LIMITED');

    const { path, tokens } = await api.create({ scenario: DUEL }, keys.modest);
    expect(refusedOf(await spend(LIMIT + 1, tokens.corpguard))).toBe(1);
    await api.post(`${path}/actions`, { action: pass('rif') }, tokens.agents).expect(200);
  });

  test('each operation on a WebSocket counts against the same allowance', async () => {
    const socket = connect(api, keys.socket);
    await spend(2, keys.socket);
    const results = await Promise.all(Array.from({ length: LIMIT }, () => socket.run(PING)));
    await socket.close();
    expect(results.flat().map(codeOf).filter(Boolean)).toEqual(['RATE_LIMITED', 'RATE_LIMITED']);
    await api.get('/v1/games', keys.socket).expect(429);
  });

  test("made-up credentials share their address's allowance, which binds no real one and no probe", async () => {
    const guesses = Array.from({ length: LIMIT + 1 }, (_, index) => api.get('/v1/games', `tk_key_${index}`));
    expect(refusedOf(await Promise.all(guesses))).toBeGreaterThan(0);
    await api.get('/v1/games').set('X-Forwarded-For', '127.0.0.2').expect(429);
    await api.get('/v1/games', keys.modest).expect(200);
    for (const probe of ['/healthz', '/readyz', '/metrics']) await api.get(probe).expect(200);
  });

  (onRealServers && process.env.REDIS_URL ? test : test.skip)(
    'instances share an allowance through Redis, and each holds to it while Redis is away',
    async () => {
      const redis = await startRedis();
      const instances = [0, 1].map(() => new TestServer({ ...api.env, PORT: '0', REDIS_URL: redis.url }));
      const allowedTo = async (key) => {
        let allowed = 0;
        for (let sent = 0; sent < 2 * LIMIT + 4; sent++)
          allowed += Number((await instances[sent % 2].get('/v1/me', key)).ok);
        return allowed;
      };
      try {
        for (const instance of instances) await instance.start();
        // An instance gives up on a slow answer and counts alone, so a busy machine may need another round.
        await eventually(async () => {
          if (!instances.every(({ server }) => server.service.redis.isUp)) return false;
          const allowed = await allowedTo(await api.newKey('shared'));
          expect(allowed).toBeGreaterThanOrEqual(LIMIT);
          return allowed === LIMIT;
        });
        await redis.stop();
        expect(await allowedTo(await api.newKey('apart'))).toBe(2 * LIMIT);
      } finally {
        await Promise.all([redis, ...instances].map((each) => each.stop()));
      }
    },
  );

  test('an account that signed up gains no allowance by making more keys', async () => {
    const admin = await api.newKey('admin', ['ADMIN']);
    const { key } = (await api.post('/v1/accounts', { name: 'newcomer' }, admin).expect(201)).body;
    const second = (await api.post('/v1/me/keys', {}, key).expect(201)).body.key;
    expect(refusedOf(await spend(LIMIT, second))).toBe(1);
  });

  test('another origin is not allowed', async () => {
    const { headers } = await api.get('/v1/games', keys.modest).set('Origin', 'https://other.test');
    expect(headers['access-control-allow-origin']).toBeUndefined();
  });
});

test('a large allowance is reported in parts, and no request waits for Redis', async () => {
  const reported = [];
  const silent = { count: (_, by) => new Promise(() => reported.push(by)) };
  const limiter = new RateLimiter(silent);
  for (let sent = 0; sent < 150; sent++) await limiter.spend('key', { most: 60_000, windowMs: 60_000 });
  expect(reported).toEqual([60, 60]);
});

describe('with every origin allowed', () => {
  const api = useServer({ LOG_LEVEL: 'trace', TURNKEEPER_CORS_ORIGINS: '*' });
  const keys = useKeys(api, 'organiser');
  const lineFor = (requestId, level = 30) =>
    eventually(() => api.logs.find((line) => line.requestId === requestId && line.level === level), 10);

  test.each(['/v1/games', '/graphql'])(
    'a browser on any origin may post to %s with its headers',
    async (path) => {
      const asked = 'authorization,content-type,idempotency-key';
      const { status, headers } = await fetch(api.url + path, {
        method: 'OPTIONS',
        headers: {
          origin: ORIGIN,
          'access-control-request-method': 'POST',
          'access-control-request-headers': asked,
        },
      });
      expect([status, Object.fromEntries(headers)]).toMatchObject([
        204,
        { 'access-control-allow-origin': '*', 'access-control-allow-headers': asked },
      ]);
    },
  );

  test('a browser may read refusals, streams and the headers that it needs', async () => {
    const game = await api.create({ scenario: DUEL });
    await api.post(`${game.path}/resign`, {}, game.tokens.agents).expect(200);
    for (const path of [game.path, `${game.path}/stream`, '/v1/webhooks', '/v1/nothing']) {
      const { headers } = await api.get(path).set('Origin', ORIGIN);
      expect(headers['access-control-allow-origin']).toBe('*');
      expect(headers['access-control-expose-headers']).toMatch(/ETag.*Retry-After.*X-Request-Id/);
    }
  });

  test("each request is logged under the id that its answer bears, which may be the client's", async () => {
    const game = await api.create({ scenario: DUEL });
    const { headers } = await api.get(game.path);
    expect(await lineFor(headers['x-request-id'])).toMatchObject({
      time: expect.stringMatching(/Z$/),
      operation: 'GET /v1/games/:id',
      gameId: game.id,
      status: 200,
    });
    await api.get('/v1/webhooks').set('X-Request-Id', 'mine-1').expect('X-Request-Id', 'mine-1');
    expect(await lineFor('mine-1')).toMatchObject({ status: 401 });
  });

  test.each([
    ['REST', (id) => api.get(`/v1/games/${id}`)],
    ['GraphQL', (id) => api.post('/graphql', { query: `{ game(id: "${id}") { id } }` })],
  ])("a fault over %s is hidden from the client, and logged under its request's id", async (_name, ask) => {
    const broken = jest.spyOn(api.server.service.games, 'current').mockRejectedValueOnce(new Error('A bug.'));
    const { text, headers } = await ask(crypto.randomUUID());
    broken.mockRestore();
    const faults = api.logs.filter(({ level }) => level === 50);
    api.logs = api.logs.filter((line) => !faults.includes(line));
    expect([text.includes('INTERNAL'), text.includes('A bug.')]).toEqual([true, false]);
    expect(faults).toMatchObject([{ requestId: headers['x-request-id'], err: { message: 'A bug.' } }]);
  });

  test('no token, key or seed reaches the log or the metrics, wherever a client puts it', async () => {
    const game = await api.create(
      { scenario: DUEL, diceMode: 'SEEDED', seed: 'the secret seed' },
      keys.organiser,
    );
    const token = game.tokens.agents;
    await api.move(game);
    await api.get(`${game.path}/stream?token=${token}`);
    await api.get(`/v1/games/${token}`, keys.organiser);
    await api.get(`/${token}`).set('X-Request-Id', keys.organiser);
    await api.graphql(`{ game(id: "${token}") { id } }`, {}, game.ownerToken);
    await overSocket(api, token, PING);
    await lineFor((await api.get('/healthz')).headers['x-request-id']);
    const seen = JSON.stringify(api.logs) + (await api.get('/metrics')).text;
    expect(seen).toContain(game.id);
    expect(seen).not.toMatch(/tk_|secret seed/);
  });

  test('the metrics count games, entries and requests', async () => {
    const series = [
      'turnkeeper_games_created_total{ruleset="dark-horizon"}',
      'turnkeeper_log_entries_total{ruleset="dark-horizon",by="SEAT"}',
      'turnkeeper_request_duration_seconds_count{operation="POST /v1/games/:gameId/actions",status="200"}',
    ];
    const counts = () => Promise.all(series.map((name) => metric(api, name)));
    const before = await counts();
    await api.playOn(await api.create(), undefined, 2);
    expect((await counts()).map((count, index) => count - before[index])).toEqual([1, 2, 2]);
    await api.get('/metrics').expect('Content-Type', /^text\/plain; version=0\.0\.4/);
  });
});
