import fs from 'node:fs';
import { join } from 'node:path';
import { CORRIDOR, passing } from '../api/positions';
import { eventually } from '../support/api';
import { runCli, ServerProcess } from '../support/processes';
import { TestServer } from '../support/server';
import { newEmbeddedStore, newStore } from '../support/stores';
import { run } from '../support/streams';

const LONG = { scenario: CORRIDOR, options: { turns: 1000 } };

describe('after kill -9', () => {
  let store, server;

  beforeAll(async () => {
    store = await newStore();
    server = await new ServerProcess(store.env).start();
  });

  afterAll(async () => {
    await server?.stop();
    await store.drop();
  });

  test('every acknowledged move is there, and a retry of the last one commits it once', async () => {
    const games = await Promise.all(run(1, 8).map(() => server.create(LONG)));
    const submit = ({ path, tokens }, { seat, option }) =>
      server
        .post(`${path}/actions`, option, tokens[seat])
        .set('Idempotency-Key', `${option.expectedVersion}`);
    const players = games.map((game) => ({ game, acknowledged: [], sent: [] }));
    const playing = players.map(async ({ game, acknowledged, sent }) => {
      let { seat, options } = (await server.get(`${game.path}/legal-actions`)).body;
      for (;;) {
        sent.push({ seat, option: passing(options) });
        const answer = await submit(game, sent.at(-1)).catch(() => null);
        if (!answer) return;
        expect(answer.status).toBe(200);
        acknowledged.push({ version: answer.body.version, events: answer.body.events });
        ({ seat, options } = answer.body.legalActions);
      }
    });
    await eventually(() => players.every(({ acknowledged }) => acknowledged.length >= 10));
    await server.stop('SIGKILL');
    await Promise.all(playing);

    await server.start();
    for (const { game, acknowledged, sent } of players) {
      const { items } = (await server.get(`${game.path}/log?after=0`).expect(200)).body;
      expect(items.slice(0, acknowledged.length)).toMatchObject(acknowledged);
      expect((await submit(game, sent[0]).expect(200)).body).toMatchObject(acknowledged[0]);
      const { version, game: now } = (await submit(game, sent.at(-1)).expect(200)).body;
      expect([version, now.version]).toEqual([sent.length, sent.length]);
    }
  });
});

describe('the embedded database', () => {
  const server = new TestServer();
  let store;

  beforeAll(async () => {
    store = await newEmbeddedStore();
    await Object.assign(server, { env: store.env }).start();
  });

  afterAll(async () => {
    await server.stop();
    await store.drop();
  });

  test('syncs its write-ahead log to the disk before a move is acknowledged', async () => {
    const game = await server.create(LONG);
    const wal = join(store.env.TURNKEEPER_DATA_DIR, 'postgres/pg_wal');
    const walFiles = fs.readdirSync(wal).map((name) => fs.statSync(join(wal, name)).ino);
    const { fsyncSync } = fs;
    let syncs = 0;
    const spy = jest.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
      fsyncSync(descriptor);
      if (walFiles.includes(fs.fstatSync(descriptor).ino)) syncs++;
    });
    try {
      for (let move = 0; move < 5; move++) {
        syncs = 0;
        await server.move(game, passing);
        expect(syncs).toBeGreaterThan(0);
      }
    } finally {
      spy.mockRestore();
    }
  });

  test('answers 503 while its disk has no room for its log, and recovers by itself with nothing lost', async () => {
    const game = await server.create(LONG);
    await server.move(game, passing);
    const pause = () => server.post(`${game.path}/pause`, {}, game.ownerToken);
    const full = [
      jest.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 0, bsize: 4096 }),
      jest.spyOn(fs, 'writeSync').mockImplementation(() => {
        throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
      }),
    ];
    try {
      expect((await pause().expect(503)).body.detail).toMatch(/disk is full/);
      expect((await server.get('/readyz').expect(503)).body.detail).toMatch(/disk is full/);
    } finally {
      for (const spy of full) spy.mockRestore();
    }
    await eventually(async () => (await server.get('/readyz')).ok);
    await pause().expect(200);
    expect((await server.get(`${game.path}/log?after=0&limit=1`)).body.items).toMatchObject([{ by: 'SEAT' }]);
  });

  test('refuses a second process on its folder, with nothing harmed', async () => {
    const game = await server.create(LONG);
    await server.move(game, passing);
    const { code, stderr } = await runCli(['serve'], { ...store.env, PORT: '0' });
    expect(code).toBe(1);
    expect(stderr).toMatch(/^turnkeeper: Another process has the embedded database in .*\n$/);
    const { game: moved } = await server.move(game, passing);
    await server.restart();
    expect((await server.get(game.path)).body.state).toEqual(moved.state);
  });
});
