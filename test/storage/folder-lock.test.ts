import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { askHolder, FolderInUse, lockFolder } from '../../src/storage/folder-lock';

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
