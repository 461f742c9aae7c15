import { eventually } from '../support/api';
import { TestServer } from '../support/server';
import { withPostgres } from '../support/stores';
import { APPEND_IN_TRANSACTION, GROUP_COMMIT, Proxy } from './proxy';
import { Instance, Postgres, Redis } from './servers';
import { PATIENCE_S, Yard } from './yard';

// Moments too narrow for the tournament to hit by chance, each held open by a lock or a proxy.

const yard = new Yard();
const postgres = new Postgres(yard);
const redis = new Redis(yard);
const toPostgres = new Proxy(() => postgres.port);
const toRedis = new Proxy(() => redis.port);
const [near, far] = [new TestServer(), new TestServer()];
const until = (probe) => eventually(probe, PATIENCE_S);
let key;

beforeAll(async () => {
  await Promise.all([postgres, redis, toPostgres, toRedis].map((part) => part.start()));
  near.env = { DATABASE_URL: postgres.url() };
  far.env = { DATABASE_URL: postgres.url(toPostgres.port) };
  await Promise.all([near.start(), far.start()]);
  key = await near.newKey('organiser');
});

afterAll(async () => {
  await Promise.allSettled([near.stop(), far.stop()]);
  await Promise.all([yard, toPostgres, toRedis].map((part) => part.close()));
  expect([...near.logs, ...far.logs].filter(({ level }) => level >= 50)).toEqual([]);
});

/** Gives what sends the first legal option to a server, under one idempotency key. */
async function nextMove({ path, tokens }) {
  const { seat, options } = (await near.get(`${path}/legal-actions`).expect(200)).body;
  return (server) => server.post(`${path}/actions`, options[0], tokens[seat]).set('Idempotency-Key', 'once');
}

/** Starts `blocked` while a transaction holds the locks of `statement`, and commits after `meanwhile`. */
function heldUpBy(statement, blocked, meanwhile = async () => undefined) {
  return withPostgres(postgres.url(), async (client) => {
    await client.query(`BEGIN; ${statement}`);
    const outcome = Promise.resolve(blocked());
    await until(() => postgres.waitingForLocks());
    await meanwhile();
    await client.query('COMMIT');
    return outcome;
  });
}

describe('a commit', () => {
  test('whose answer is lost gives a 503, shows at once, and is found by its retry', async () => {
    const game = await far.create();
    const send = await nextMove(game);
    toPostgres.lose(GROUP_COMMIT);
    await send(far).expect(503).expect('Retry-After', '1');
    expect((await far.get(game.path)).body.version).toBe(1);
    for (const server of [far, near]) expect((await send(server).expect(200)).body.version).toBe(1);
  });

  test('that overtakes the load of a further token does not lose the token', async () => {
    const create = (server) =>
      server.post('/v1/games', { scenario: 'dark-horizon/fast-play' }, key).set('Idempotency-Key', 'twice');
    const { game } = (await create(near).expect(201)).body;
    const { ownerToken } = (await create(far).expect(201)).body;
    const path = `/v1/games/${game.id}`;
    let waiting;
    await heldUpBy(
      `SELECT FROM games WHERE id = '${game.id}' FOR UPDATE`,
      () => near.post(`${path}/pause`, {}, key).expect(200),
      async () => {
        const queued = jest.spyOn(near.server.service.commands, 'execute');
        waiting = Promise.resolve(near.post(`${path}/resume`, {}, ownerToken));
        await until(() => queued.mock.calls.length > 0);
        queued.mockRestore();
      },
    );
    expect((await waiting).body).toMatchObject({ version: 2 });
  });

  test('goes through while its webhook is being deleted', async () => {
    const game = await near.create({}, key);
    const hook = { url: `${near.url}/healthz`, events: ['game.finished'] };
    await near.post('/v1/webhooks', hook, key).expect(201);
    const resign = () => near.post(`${game.path}/resign`, {}, game.tokens.agents);
    expect((await heldUpBy('DELETE FROM webhooks', resign)).status).toBe(200);
  });
});

describe('a transaction', () => {
  test('of an instance that has vanished does not keep its game locked', async () => {
    const game = await far.create();
    toPostgres.lose(APPEND_IN_TRANSACTION, 'SILENT');
    await far.post(`${game.path}/seats/agents/token`, {}, game.ownerToken).expect(503);
    const send = await nextMove(game);
    await until(async () => (await send(near)).body.version === 1);
  });

  test('that is still open when its connection is given back takes no later statement with it', async () => {
    const { database } = near.server.service;
    const game = await near.create();
    // The pool offers the connection that it was given last.
    await database.run(async ({ connection }) => {
      const runner = connection.createQueryRunner();
      await runner.startTransaction();
      await runner.release();
    });
    await near.post(`${game.path}/pause`, {}, game.ownerToken).expect(200);
    expect(await postgres.sql('SELECT version FROM games WHERE id = $1', [game.id])).toEqual([
      { version: 1 },
    ]);
  });
});

test('writes that queue for one game behind a frozen Postgres do not each wait for it in turn', async () => {
  const send = await nextMove(await near.create());
  const tried = jest.spyOn(near.server.service.commands, 'handle');
  postgres.freeze();
  const answers = await Promise.all(Array.from({ length: 8 }, () => send(near))).finally(() =>
    postgres.thaw(),
  );
  expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(503));
  expect(tried.mock.calls.length).toBeLessThan(8);
  await until(async () => (await send(near)).body.version === 1);
});

describe('an instance', () => {
  let instance;
  const redisIs = (state) => until(async () => (await instance.redisState()) === state);

  test('starts and plays while Redis is frozen, and takes it up when it thaws', async () => {
    redis.freeze();
    instance = new Instance(yard, { DATABASE_URL: postgres.url(), REDIS_URL: redis.url(toRedis.port) });
    await instance.start();
    const game = await instance.create();
    await instance.move(game);
    await instance.get(`${game.path}/visibility?from=1,1`).expect(200);
    expect(await instance.redisState()).toBe('DOWN');
    redis.thaw();
    await redisIs('UP');
    await until(async () => (await redis.listeners()) === 1);
  });

  test('notices by itself that its connections to Redis have gone silent, and makes new ones', async () => {
    toRedis.silenceAll();
    await redisIs('DOWN');
    await redisIs('UP');
    // Redis still counts the listener that went silent.
    await until(async () => (await redis.listeners()) === 2);
  });

  test('shuts down cleanly while Redis and Postgres are both frozen', async () => {
    redis.freeze();
    postgres.freeze();
    try {
      instance.child.kill('SIGTERM');
      await until(() => instance.child.exitCode !== null);
    } finally {
      postgres.thaw();
    }
    expect([instance.child.exitCode, instance.troubles]).toEqual([0, []]);
  });
});
