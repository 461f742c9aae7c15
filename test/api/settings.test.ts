import { once } from 'node:events';
import { createServer } from 'node:net';
import { readSettings } from '../../src/service/settings';
import { runCli } from '../support/processes';
import { freePort } from '../support/own-redis';
import { TestServer } from '../support/server';
import { newStore } from '../support/stores';

test('with no settings it is open, embedded and on loopback', () => {
  expect(readSettings({})).toMatchObject({
    port: 4000,
    host: '127.0.0.1',
    databaseUrl: null,
    dataDir: expect.stringMatching(/\.turnkeeper$/),
    redisUrl: null,
    open: true,
    rateLimit: null,
  });
});

test.each([
  ['PORT', 'http'],
  ['PORT', '70000'],
  ['HOST', 'a b'],
  ['DATABASE_URL', 'mysql://user:hunter2@db/x'],
  ['REDIS_URL', 'hunter2'],
  ['TURNKEEPER_AUTH', 'sometimes'],
  ['TURNKEEPER_RATE_LIMIT', '-1'],
  ['TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE', 'perhaps'],
  ['TURNKEEPER_ALLOWED_HOSTS', 'https://example.org'],
  ['TURNKEEPER_CORS_ORIGINS', 'example.org'],
  ['TURNKEEPER_TRUST_PROXY', '10.0.0.0/33'],
  ['TURNKEEPER_TRUST_PROXY', 'nginx'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused in one line that names it, and no password', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter2).+$`));
});

test('a bad setting stops the command', async () => {
  expect(await runCli(['serve'], { PORT: 'http' })).toEqual({
    code: 1,
    stdout: '',
    stderr: 'turnkeeper: PORT must be a number from 0 to 65535\n',
  });
});

test('a database that does not answer, or a folder that cannot be made, is named', async () => {
  const DATABASE_URL = `postgres://user:hunter2@127.0.0.1:${await freePort()}/none`;
  await expect(new TestServer({ DATABASE_URL }).start()).rejects.toThrow(/^DATABASE_URL (?!.*hunter2).+$/);
  await expect(new TestServer({ TURNKEEPER_DATA_DIR: __filename }).start()).rejects.toThrow(
    /^TURNKEEPER_DATA_DIR .+$/,
  );
});

test('a port that is taken is named', async () => {
  const store = await newStore();
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  try {
    const PORT = String(squatter.address().port);
    await expect(new TestServer({ ...store.env, PORT }).start()).rejects.toThrow(`PORT ${PORT}`);
  } finally {
    squatter.close();
    await store.drop();
  }
});
