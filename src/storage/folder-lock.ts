import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord } from '../kernel/problems';
import { sha256 } from '../match/digest';
import { answerOn, askOn, type Answerer } from './questions';

// PGlite does not lock its folder, and two processes in one folder lose data. The lock is a socket in the folder: the
// system closes it however its process ends, so it is never stale, and it lets a command reach the process that has it.

const LOCK_NAME = /^lock-[0-9a-f]{8}\.sock$/;
/** Socket paths are limited to about 100 bytes. */
const LONGEST_FOLDER = 80;
/** A reset is from a socket that closed with the connection still in its queue. */
const NOBODY_THERE = new Set(['ECONNREFUSED', 'ECONNRESET', 'ENOENT']);

export function isLockName(name: string): boolean {
  return LOCK_NAME.test(name);
}

export class FolderInUse extends Error {
  constructor(folder: string) {
    super(
      `Another process has the embedded database in ${folder}. Stop it, or choose another TURNKEEPER_DATA_DIR.`,
    );
  }
}

export interface FolderLock {
  /** From now on, answers what `askHolder` sends. */
  answerWith(answer: Answerer): void;
  /** Takes no more questions, and finishes those that it has taken. */
  stopAnswering(): Promise<void>;
  release(): Promise<void>;
}

export async function lockFolder(folder: string): Promise<FolderLock> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  let answerer: Answerer | null = null;
  const answering = new Set<Promise<void>>();
  const server = createServer((socket) => {
    if (!answerer) return void socket.destroy();
    const answered: Promise<void> = answerOn(socket, answerer).then(() => void answering.delete(answered));
    answering.add(answered);
  }).unref();
  const answerWith = (answer: Answerer): void => void (answerer = answer);
  const stopAnswering = async (): Promise<void> => {
    answerer = null;
    await Promise.all(answering);
  };
  const name = `lock-${randomBytes(4).toString('hex')}.sock`;
  const release = async (): Promise<void> => {
    await once(server.close(), 'close');
    rmSync(join(folder, name), { force: true });
  };
  // Each contender shows itself before it looks, so two can never both see nobody. Both may back off: hence the retries.
  for (let attempt = 0; attempt < 3; attempt++) {
    if (await claim(server, folder, name)) return { answerWith, stopAnswering, release };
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
  const rival = await tryLocks(folder, (socket) => socket.destroy(), name);
  // A holder that has come and gone meanwhile may have swept this socket away with the dead ones.
  if (rival || !locksIn(folder).includes(name)) {
    await once(server.close(), 'close');
    rmSync(join(folder, name), { force: true });
    return false;
  }
  for (const dead of locksIn(folder, name)) rmSync(join(folder, dead), { force: true });
  return true;
}

/** Puts a question to the process that has the folder. Null if none is taking questions. */
export function askHolder(folder: string, question: string): Promise<string | null> {
  return tryLocks(folder, (socket) => askOn(socket, question));
}

function locksIn(folder: string, except?: string): string[] {
  return readdirSync(folder).filter((name) => isLockName(name) && name !== except);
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
  const socket = connect(path);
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
