import { sha256 } from '../../src/match/digest';
import { revoke } from '../games/support';
import { runCli } from '../support/processes';
import { TestServer } from '../support/server';
import { newEmbeddedStore, newStore, onRealServers } from '../support/stores';

const STORES = [
  ['the embedded database', newEmbeddedStore],
  ...(onRealServers ? [['Postgres', newStore]] : []),
];

describe.each(STORES)('turnkeeper keys, on %s,', (_name, open) => {
  let store, server, early;
  const keys = (...args) => runCli(['keys', ...args], store.env);
  const statusWith = async (key) =>
    (await server.post('/v1/games', { scenario: 'dark-horizon/fast-play' }, key)).status;

  beforeAll(async () => {
    store = await open();
    server = new TestServer({ ...store.env, TURNKEEPER_AUTH: 'keys' });
    early = await keys('create', 'spring-open');
    await server.start();
  });
  afterAll(async () => {
    await server.stop();
    await store.drop();
  });

  test('creates a key before any server has run, and prints it alone on standard output', async () => {
    expect(early).toMatchObject({ code: 0, stdout: expect.stringMatching(/^tk_key_[0-9a-f]{48}\n$/) });
    expect((await server.create({}, early.stdout.trim())).game.owner).toBe('spring-open');
  });

  test('creates, lists and revokes while the server runs, and never shows or stores a key again', async () => {
    const { id, key } = JSON.parse((await keys('create', 'alice', '--json')).stdout);
    expect(await statusWith(key)).toBe(201);
    const [{ stdout: table }, stored] = await Promise.all([
      keys('list'),
      server.sql('SELECT * FROM api_keys'),
    ]);
    expect(table).toMatch(new RegExp(`^ID +ACCOUNT.*\n.*spring-open.*\n${id} +alice .* -\n$`));
    expect(table + JSON.stringify(stored)).not.toContain(key.slice(-48));
    expect(await keys('revoke', id)).toMatchObject({ code: 0, stdout: `Key ${id} of alice is revoked.\n` });
    expect([await statusWith(key), await statusWith(early.stdout.trim())]).toEqual([401, 201]);
  });

  test('with --all, revokes the keys that a revoked one made, and those of no other account', async () => {
    const leaked = await server.newKey('bob');
    const { key } = (await server.post('/v1/me/keys', {}, leaked).expect(201)).body;
    await revoke(server, leaked);
    expect((await keys('revoke', leaked, '--all')).stdout).toMatch(/^(Key \w+ of bob is revoked\.\n){2}$/);
    expect([await statusWith(key), await statusWith(early.stdout.trim())]).toEqual([401, 201]);
  });

  test('gives the ADMIN scope only to a key made with --admin, and lists it', async () => {
    const admin = (await keys('create', 'root', '--admin')).stdout.trim();
    const scopesOf = async (key) => (await server.server.service.keys.grantOf(sha256(key))).scopes;
    expect(await scopesOf(admin)).toEqual(['READ', 'PLAY', 'ORGANISE', 'ADMIN']);
    expect(await scopesOf(early.stdout.trim())).toEqual(['READ', 'PLAY', 'ORGANISE']);
    expect((await keys('list')).stdout).toMatch(/ root +READ,PLAY,ORGANISE,ADMIN /);
  });

  test('refuses a bad name and an unknown id in one line', async () => {
    expect(await Promise.all([keys('create', 'Not A Name'), keys('revoke', 'nothing')])).toEqual([
      { code: 1, stdout: '', stderr: expect.stringMatching(/^turnkeeper: account.*\n$/) },
      { code: 1, stdout: '', stderr: 'turnkeeper: There is no key with the id "nothing".\n' },
    ]);
  });

  test('revokes by the key itself while no server runs', async () => {
    const key = early.stdout.trim();
    await server.stop();
    const { stdout } = await keys('revoke', key, '--json');
    expect(JSON.parse(stdout)).toMatchObject({ account: 'spring-open', revokedAt: expect.any(String) });
    await server.start();
    expect(await statusWith(key)).toBe(401);
  });
});
