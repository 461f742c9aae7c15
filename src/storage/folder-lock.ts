import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord } from '../kernel/problems';
import { sha256 } from '../records/digest';

// PGlite does not lock its folder, and two processes in one folder lose data. The lock is a socket in the folder: the
// system closes it however its process ends, so it is never stale, and it lets a command reach the process that has it.

const LOCK_NAME = /^lock-[0-9a-f]{8}\.sock$/;
/** Socket paths are limited to about 100 bytes. */
const LONGEST_FOLDER = 80;
/** A reset is from a socket that closed with the connection still in its queue. */
const NOBODY_THERE = new Set(['ECONNREFUSED', 'ECONNRESET', 'ENOENT']);

export class FolderInUse extends Error {
  constructor(folder: string) {
    super(
      `Another process has the embedded database in ${folder}. Stop it, or choose another TURNKEEPER_DATA_DIR.`,
    );
  }
}

export interface FolderLock {
  /** From now on, answers what `askHolder` sends. */
  answerWith(answer: (question: string) => Promise<string>): void;
  release(): Promise<void>;
}

export async function lockFolder(folder: string): Promise<FolderLock> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  let answerWith: FolderLock['answerWith'] = () => undefined;
  const answerer = new Promise<Parameters<FolderLock['answerWith']>[0]>((resolve) => (answerWith = resolve));
  let held = false;
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on('error', () => socket.destroy());
    let question = '';
    socket.setEncoding('utf8').on('data', (chunk: string) => (question += chunk));
    socket.on('end', () => {
      const answer = question && held ? answerer.then((reply) => reply(question)) : Promise.resolve('');
      answer.then(
        (reply) => socket.end(reply),
        () => socket.destroy(),
      );
    });
  }).unref();
  const name = `lock-${randomBytes(4).toString('hex')}.sock`;
  const release = async (): Promise<void> => {
    await once(server.close(), 'close');
    rmSync(join(folder, name), { force: true });
  };
  // Each contender shows itself before it looks, so two can never both see nobody. Both may back off: hence the retries.
  for (let attempt = 0; attempt < 3; attempt++) {
    held = await claim(server, folder, name);
    if (held) return { answerWith, release };
    await sleep(20 + Math.random() * 80);
  }
  throw new FolderInUse(folder);
}

async function claim(server: Server, folder: string, name: string): Promise<boolean> {
  if (process.platform === 'win32') {
    return once(server.listen(pipeOf(folder)), 'listening').then(
      () => true,
      () => false,
    );
  }
  await withShortPath(folder, (path) => once(server.listen(join(path, name)), 'listening'));
  if (await tryLocks(folder, (socket) => socket.destroy(), name)) {
    await once(server.close(), 'close');
    rmSync(join(folder, name), { force: true });
    return false;
  }
  for (const dead of locksIn(folder, name)) rmSync(join(folder, dead), { force: true });
  return true;
}

/** Puts a question to the process that has the folder. Null if none has. */
export function askHolder(folder: string, question: string): Promise<string | null> {
  // A contender's socket looks like the holder's, but it says nothing, or hangs up.
  return tryLocks(folder, async (socket) => (await text(socket.end(question)).catch(() => '')) || null);
}

function locksIn(folder: string, except?: string): string[] {
  return readdirSync(folder).filter((name) => LOCK_NAME.test(name) && name !== except);
}

function pipeOf(folder: string): string {
  return `\\\\.\\pipe\\turnkeeper-${sha256(realpathSync(folder))}`;
}

/** Gives the first thing that `use` makes of a lock that somebody listens on. */
function tryLocks<T>(
  folder: string,
  use: (socket: Socket) => T | Promise<T | null>,
  except?: string,
): Promise<T | null> {
  const among = async (paths: readonly string[]): Promise<T | null> => {
    for (const path of paths) {
      const socket = await reach(path);
      const result = socket && (await use(socket));
      if (result !== null) return result;
    }
    return null;
  };
  if (process.platform === 'win32') return among([pipeOf(folder)]);
  return withShortPath(folder, (path) => among(locksIn(folder, except).map((name) => join(path, name))));
}

async function reach(path: string): Promise<Socket | null> {
  const socket = connect({ path, allowHalfOpen: true });
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    // Any other error, such as a lack of permission, does not show that nobody is there.
    if (isRecord(error) && NOBODY_THERE.has(String(error.code))) return null;
    throw error;
  }
}

async function withShortPath<T>(folder: string, use: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER) return use(folder);
  const scratch = mkdtempSync(join(tmpdir(), 'tk-'));
  try {
    symlinkSync(realpathSync(folder), join(scratch, 'd'));
    return await use(join(scratch, 'd'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
