import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../../src/service/settings';
import { manageKeys } from '../../src/service/store';
import { askHolder, FolderInUse, lockFolder } from '../../src/storage/folder-lock';
import { runCli } from '../support/processes';
import { newEmbeddedStore } from '../support/stores';

let folder;
let lock;
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'turnkeeper-'));
  lock = await lockFolder(folder);
  lock.answerWith(async (question) => `${question}!`);
});
afterEach(async () => {
  await lock.release();
  rmSync(folder, { recursive: true });
});

test('many contenders at once are all turned away, and all reach the holder', async () => {
  const contend = async (_, n) => {
    await expect(lockFolder(folder)).rejects.toBeInstanceOf(FolderInUse);
    expect(await askHolder(folder, `${n}`)).toBe(`${n}!`);
  };
  await Promise.all(Array.from({ length: 40 }, contend));
});

test.each([
  ['says nothing', (socket) => socket.resume().end()],
  ['hangs up', (socket) => socket.destroy()],
])('a question passes over a contender that %s', async (_what, greet) => {
  const contender = createServer(greet).listen(join(folder, 'lock-00000000.sock'));
  await once(contender, 'listening');
  try {
    expect(await askHolder(folder, 'there')).toBe('there!');
  } finally {
    await once(contender.close(), 'close');
  }
});

test('a holder that takes a question and falls silent is not taken for one that was never asked', async () => {
  lock.answerWith(() => Promise.reject(new Error('Gone.')));
  await expect(askHolder(folder, 'there')).rejects.toThrow('may have carried the order out');
});

test('a question and its answer need no half-closed socket, which Windows lacks', async () => {
  const end = jest.spyOn(Socket.prototype, 'end').mockImplementation(Socket.prototype.destroy);
  const long = 'é'.repeat(200_000);
  expect(await askHolder(folder, long).finally(() => end.mockRestore())).toBe(`${long}!`);
});

test('a holder that is closing finishes the question that it has, and takes no other', async () => {
  let stopped;
  lock.answerWith(async () => {
    stopped = lock.stopAnswering();
    return `the next got ${await askHolder(folder, 'next')}`;
  });
  expect(await askHolder(folder, 'first')).toBe('the next got null');
  await stopped;
});

test('key commands that run together, with no server, are each carried out once', async () => {
  const store = await newEmbeddedStore();
  const accounts = ['a', 'b', 'c', 'd'];
  const runs = await Promise.all(accounts.map((account) => runCli(['keys', 'create', account], store.env)));
  const keys = await manageKeys(readSettings(store.env), { verb: 'list' }).finally(store.drop);
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(keys.map(({ account }) => account).sort()).toEqual(accounts);
}, 120_000);
