// A keyed server for round-robin.ts, run through the command line as an operator would run it.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

const CLI =
  process.env.TURNKEEPER_CLI ??
  join(dirname(require.resolve('turnkeeper/package.json')), 'dist/src/cli/main.js');

export class LocalServer {
  url = '';
  private child: ChildProcess | undefined;
  private readonly folder = mkdtempSync(join(tmpdir(), 'turnkeeper-'));
  private readonly env = {
    TURNKEEPER_DATA_DIR: this.folder,
    ...process.env,
    HOST: '127.0.0.1',
    TURNKEEPER_AUTH: 'keys',
    // The organiser's webhook is on this machine.
    TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true',
    LOG_LEVEL: 'error',
  };

  /** On any free port the first time, and on the same one after that. */
  async start(): Promise<void> {
    const env = { ...this.env, PORT: this.url ? new URL(this.url).port : '0' };
    const child = spawn(process.execPath, [CLI, 'serve'], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    this.url = await new Promise((resolve, reject) => {
      child.on('exit', () => reject(new Error('The server did not start.')));
      createInterface(child.stdout).on('line', (line) => {
        const url = /Turnkeeper is at (http[^"]+)/.exec(line)?.[1];
        if (url) resolve(url);
        else console.error(line);
      });
    });
  }

  async createKey(account: string): Promise<string> {
    const args = [CLI, 'keys', 'create', account];
    return (await promisify(execFile)(process.execPath, args, { env: this.env })).stdout.trim();
  }

  /** With no chance to tidy up, as in a crash. */
  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
