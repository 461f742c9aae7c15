import { createClient, RESP_TYPES } from 'redis';
import { Redis } from '../../src/storage/redis';
import { VisibilityCache } from '../../src/storage/visibility-cache';
import { CORRIDOR, FORWARD } from '../api/positions';
import { eventually } from '../support/api';
import { freePort, startRedis } from '../support/own-redis';
import { TestServer, useServer } from '../support/server';
import { onRealServers } from '../support/stores';

const api = useServer({ REDIS_URL: '' });

async function served(server) {
  const { text } = await server.get('/metrics');
  const counts = [...text.matchAll(/^turnkeeper_visibility_sets\w*\{tier="(\w+)"\} (\d+)/gm)];
  return Object.fromEntries(counts.map(([, tier, count]) => [tier, Number(count)]));
}

/** A set, and the tier that it came from. */
async function look(server, { path }, query) {
  const before = await served(server);
  const { body: set } = await server.get(`${path}/visibility?${query}`).expect(200);
  const after = await served(server);
  return { set, tier: Object.keys(after).find((tier) => after[tier] > (before[tier] ?? 0)) };
}

/** Wide enough for a set to be worth sharing. Its rows are 16 bytes. */
const HALL = {
  ...CORRIDOR,
  map: Array.from({ length: 100 }, (_, y) => (CORRIDOR.map[y] ?? '').padEnd(128, '.')),
};

const redisOf = async (server) => (await server.get('/readyz').expect(200)).body.redis;

test('a set is worked out once, shared by games, and never served for another position', async () => {
  const [game, twin] = [await api.create({ scenario: CORRIDOR }), await api.create({ scenario: CORRIDOR })];
  const { set, tier } = await look(api, game, 'from=guard');
  expect(tier).toBe('computed');
  expect(await look(api, twin, 'from=guard')).toEqual({ set, tier: 'process' });

  await api.move(game, () => ({ action: FORWARD }));
  const moved = await look(api, game, 'from=guard');
  expect(moved.tier).toBe('computed');
  expect(set.cells).toContainEqual({ x: 0, y: 0 });
  expect(moved.set.cells).not.toContainEqual({ x: 0, y: 0 });
  expect(await look(api, game, 'from=guard&version=0')).toEqual({ set, tier: 'process' });

  const walled = await api.create({ scenario: { ...CORRIDOR, map: CORRIDOR.map.with(1, '..#.....') } });
  expect((await look(api, walled, 'from=guard')).set).not.toEqual(set);
});

test('the server starts, and answers the same, with a REDIS_URL where nothing listens', async () => {
  const game = await api.create({ scenario: HALL });
  const { set } = await look(api, game, 'from=3,1');
  api.env.REDIS_URL = `redis://127.0.0.1:${await freePort()}`;
  await api.restart();
  expect(await redisOf(api)).toBe('DOWN');
  expect(await look(api, game, 'from=3,1')).toEqual({ set, tier: 'computed' });
  await api.move(game);
});

test('a large game asks Redis only while its sets take longer to work out than to fetch', async () => {
  const redis = new Redis(`redis://127.0.0.1:${await freePort()}`, '', () => undefined);
  const asked = jest.spyOn(redis, 'get');
  const cache = new VisibilityCache(redis, () => undefined);
  const asks = async (game, ...times) => {
    const answers = [];
    for (const [nth, ms] of times.entries()) {
      asked.mockClear();
      await cache.get(`${game}-${nth}`, 1, () => ({ bits: new Uint8Array(1), ms }), game);
      answers.push(asked.mock.calls.length > 0);
    }
    return answers;
  };
  try {
    expect(await asks('walled', 0.02, 0.02, 0.3, 0.3, 0.02)).toEqual([true, false, false, true, true]);
    expect(await asks('open', 0.3, 0.3)).toEqual([true, true]);
    expect(await asks(null, 0.3, 0.3)).toEqual([false, false]);
  } finally {
    redis.close();
  }
});

if (onRealServers) {
  describe('with Redis', () => {
    const instances = [new TestServer(), new TestServer()];
    const [first, second] = instances;
    let redis;

    beforeAll(async () => {
      redis = await startRedis();
      for (const instance of instances) {
        await Object.assign(instance, { env: { ...api.env, PORT: '0', REDIS_URL: redis.url } }).start();
        await eventually(async () => (await redisOf(instance)) === 'UP');
      }
    });

    afterAll(async () => {
      for (const instance of instances) await instance.stop();
      await redis?.stop();
    });

    async function withClient(use) {
      const client = await createClient({ url: redis.url }).connect();
      return use(client).finally(() => client.destroy());
    }

    test('Redis holds the bitset, and lets it expire', async () => {
      const { set } = await look(first, await first.create({ scenario: HALL }), 'from=2,1');
      await withClient(async (client) => {
        const key = await eventually(async () => (await client.keys('*visibility:dark-horizon:*'))[0]);
        const bits = await client.withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer }).get(key);
        const cells = [...bits].flatMap((byte, index) =>
          [0, 1, 2, 3, 4, 5, 6, 7]
            .filter((bit) => byte & (1 << bit))
            .map((bit) => ({ x: 8 * (index % 16) + bit, y: index >> 4 })),
        );
        expect(cells).toEqual(set.cells);
        expect(await client.ttl(key)).toBeGreaterThan(0);
      });
    });

    test('a set that is quicker to work out is never stored', async () => {
      const before = await withClient((client) => client.keys('*visibility:*'));
      for (const instance of instances)
        for (const scenario of [CORRIDOR, 'desert-rescue/scenario-a'])
          expect((await look(instance, await instance.create({ scenario }), 'from=4,1')).tier).toBe(
            'computed',
          );
      expect(await withClient((client) => client.keys('*visibility:*'))).toHaveLength(before.length);
    });

    test('a costly set is served from Redis to another game on another instance', async () => {
      for (const scenario of [HALL, 'range-cards/farmhouse', 'zeo-genesis/the-duel']) {
        // A write is not awaited, and a slow read is given up, so any one viewpoint may miss.
        let tries = 0;
        await eventually(async () => {
          // Redis is always asked for a game's first set, however quick the machine is.
          const [game, twin] = await Promise.all(
            instances.map((instance) => instance.create({ scenario, diceMode: 'SEEDED', seed: 'x' })),
          );
          const query = `from=${10 + (tries % 10)},${Math.floor(tries++ / 10) % 10}`;
          const { set } = await look(first, game, query);
          const shared = await look(second, twin, query);
          expect(shared.set).toEqual(set);
          if (shared.tier !== 'redis') await eventually(async () => (await redisOf(second)) === 'UP');
          return shared.tier === 'redis';
        });
      }
    });

    test.each([
      ['frozen', 'freeze', 'from=5,2'],
      ['stopped', 'stop', 'from=6,2'],
    ])('with Redis %s, every answer is the same', async (_state, fault, query) => {
      const game = await api.create({ scenario: HALL });
      const { set } = await look(api, game, query);
      await redis[fault]();
      expect(await look(first, game, query)).toEqual({ set, tier: 'computed' });
      expect((await first.move(game)).version).toBe(1);
      await first.get('/readyz').expect(200);
    });
  });
}
