import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { Api } from './api';
import QUICK_START from './quick-start';

export const ROOT = join(__dirname, '../..');
export const CLI = join(ROOT, 'dist/transpiled/src/cli/main.js');

/** Node, with a loader for any script but our own command. The run's own servers are never passed on by accident. */
function spawnNode(args, env) {
  const inherited = { ...process.env, DATABASE_URL: '', REDIS_URL: '' };
  return spawn(process.execPath, [...QUICK_START, ...(args[0] === CLI ? [] : ['--import', 'tsx']), ...args], {
    cwd: ROOT,
    env: { ...inherited, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
}

/** Runs a script to its end: `{code, stdout, stderr}`. */
export async function runScript(args, env = {}) {
  const child = spawnNode(args, env);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { code, stdout, stderr };
}

export function runCli(args, env = {}) {
  return runScript([CLI, ...args], env);
}

/** `turnkeeper serve` as a process of its own, which a test can kill. */
export class ServerProcess extends Api {
  child;
  private exited;

  constructor(public env) {
    super('');
  }

  /** Again on the same port, if it has run before. */
  async start() {
    const PORT = this.url ? new URL(this.url).port : '0';
    this.child = spawnNode([CLI, 'serve'], { LOG_LEVEL: 'warn', ...this.env, PORT });
    this.exited = once(this.child, 'exit');
    const stderr = text(this.child.stderr);
    this.url = await new Promise((resolve, reject) => {
      createInterface(this.child.stdout).on('line', (line) => {
        const { url } = JSON.parse(line);
        if (url) resolve(url);
      });
      this.exited.then(async () => reject(new Error(`The server did not start: ${await stderr}`)));
    });
    return this;
  }

  /** Gives its exit code. */
  async stop(signal = 'SIGTERM') {
    this.child?.kill(signal);
    return (await this.exited)?.[0];
  }
}
