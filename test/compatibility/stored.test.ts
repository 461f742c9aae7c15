import { rmSync } from 'node:fs';
import { join } from 'node:path';
import request from 'supertest';
import { extract } from 'tar';
import { refereeOf } from '../../src/rulesets/registry';
import { Random } from '../../src/kernel/dice';
import { handleOf } from '../support/api';
import { TestServer } from '../support/server';
import { newDataFolder, newStore, onRealServers, withPostgres } from '../support/stores';
import { kept, releases, RELEASES_FOLDER } from './releases';
import { stateDigests } from './state-digest';

/** Words for people may be put better, and a corrected rule may raise the revision. */
const FREE_TO_CHANGE = /^(text|prompt|summary|detail|message|label|description|rulesRevision)$/;

/** Where `now` lacks something of `then`: its value if `exactly`, and otherwise just its type. */
function losses(then, now, exactly, path = '') {
  if (then === null && !exactly) return [];
  if (then === null || typeof then !== 'object') {
    return (exactly ? then === now : typeof then === typeof now || now === null)
      ? []
      : [`${path}: was ${then}, is ${now}`];
  }
  if (now === null && !exactly) return [];
  if (typeof now !== 'object' || now === null) return [`${path}: is ${now}`];
  if (Array.isArray(then) && !exactly) {
    // Lists may differ in length and order, so each item is held to one of its own kind.
    const kindOf = (item) => `${item?.type} ${Object.keys(item?.action ?? {})} ${item?.action?.type}`;
    const alike = (item) =>
      now
        .filter((other) => kindOf(other) === kindOf(item))
        .map((other) => losses(item, other, false, `${path}[]`));
    return then.slice(0, 5).flatMap((item) => alike(item).sort((a, b) => a.length - b.length)[0] ?? []);
  }
  if (Array.isArray(then) && then.length !== now.length)
    return [`${path}: had ${then.length} items, has ${now.length}`];
  return Object.entries(then).flatMap(([key, value]) =>
    losses(value, now[key], exactly && !FREE_TO_CHANGE.test(key), `${path}.${key}`),
  );
}

/** Postgres gets the release's dump. The embedded database is the release's own folder, which has further games. */
async function restore(release) {
  if (onRealServers) {
    const store = await newStore({ migrated: false });
    await withPostgres(store.env.DATABASE_URL, (client) => client.query(kept(release, 'database.sql')));
    return store;
  }
  const folder = newDataFolder();
  extract({ file: join(RELEASES_FOLDER, release, 'embedded.tar.br'), cwd: folder, sync: true });
  return { env: { TURNKEEPER_DATA_DIR: folder }, drop: () => rmSync(folder, { recursive: true }) };
}

describe.each(releases())('what release %s stored', (release) => {
  const { key, games } = JSON.parse(kept(release, 'games.json'));
  const api = new TestServer();
  let store;

  beforeAll(async () => {
    store = await restore(release);
    api.env = store.env;
    await api.start();
  });

  afterAll(async () => {
    await api.stop();
    await store?.drop();
    expect(api.logs.filter(({ level }) => level >= 50)).toEqual([]);
  });

  /** By the passive choice, which always leads to an end. */
  async function finish({ path, tokens }) {
    let game = (await api.get(path).expect(200)).body;
    const { ruleset } = refereeOf(game.ruleset);
    while (game.status === 'ACTIVE') {
      const action = ruleset.passive(ruleset.restore(game.state, new Random(0)));
      ({ game } = (
        await api
          .post(`${path}/actions?omit=legalActions`, { action }, tokens[game.awaiting[0].seat])
          .expect(200)
      ).body);
    }
    const record = (await api.get(`${path}/export`).expect(200)).body;
    expect((await api.post('/v1/verify', record)).body).toMatchObject({
      valid: true,
      recordHash: game.recordHash,
    });
  }

  test('every game is served as it was, at its start, across a snapshot and at its end', async () => {
    const states = JSON.parse(kept(release, 'states.json'));
    const known = new Set(states.fields);
    const digestOf = stateDigests((field) => known.has(field));
    const pinned = states.games.slice(0, onRealServers ? games.length : undefined);
    const { body: list } = await api.get('/v1/games?limit=500', key).expect(200);
    const [{ count }] = await api.sql('SELECT count(*)::int FROM games');
    expect([list.items.length, list.unreadable]).toEqual([count, []]);
    for (const { name, path, record, digests } of pinned) {
      for (const version of [0, 63, 64, digests.length - 1].filter((each) => each < digests.length)) {
        const { body } = await api.get(`${path}?version=${version}`).expect(200);
        expect([name, version, digestOf(body)]).toEqual([name, version, digests[version]]);
      }
      expect(JSON.stringify((await api.get(`${path}/export`, key)).body)).toBe(JSON.stringify(record));
    }
  });

  test("its clients' requests are answered as they were", async () => {
    const requests = JSON.parse(kept(release, 'requests.json'));
    expect(requests.length).toBeGreaterThan(50);
    for (const { method, path, headers, body, status, answer, exactly } of requests) {
      const now = await request(api.url)[method](path).set(headers).send(body);
      expect({ path, status: now.status, lost: losses(answer, now.body, exactly) }).toEqual({
        path,
        status,
        lost: [],
      });
    }
  });

  describe.each(games)('$name', ({ name, path, tokens, recordHash }) => {
    const record = JSON.parse(kept(release, `${name}.json`));

    test('opens whole from its log alone', async () => {
      await api.sql('DELETE FROM game_snapshots');
      api.server.service.games.forget(path.split('/').at(-1));
      const { log } = (await api.get(`${path}/export`, key).expect(200)).body;
      expect(log.slice(0, record.log.length)).toEqual(record.log);
      expect((await api.get(path).expect(200)).body.recordHash).toBe(recordHash);
    });

    test('its record verifies, and can be imported and finished', async () => {
      expect((await api.post('/v1/verify', record).expect(200)).body).toMatchObject({
        valid: true,
        recordHash,
      });
      const imported = await api.post('/v1/games/import', record).expect(201);
      expect(imported.body.game.recordHash).toBe(recordHash);
      await finish(handleOf(imported.body));
    });

    if (recordHash === null) {
      test('plays on to its end with the tokens that were given out', async () => {
        if ((await api.get(path)).body.paused) await api.post(`${path}/resume`, {}, key).expect(200);
        await finish({ path, tokens });
      });
    }
  });
});
