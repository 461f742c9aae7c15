import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Only a hang takes this long, however busy the machine. */
export const PATIENCE_S = 180;

/** Below the ports that the system hands out, so that no other socket takes it while its server is down. */
export async function quietPort() {
  for (;;) {
    const port = 20_000 + Math.floor(Math.random() * 12_000);
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
      await once(server.close(), 'close');
      return port;
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
}

function childrenOf(pid) {
  const { error, stdout } = spawnSync('pgrep', ['-P', `${pid}`], { encoding: 'utf8' });
  if (error) throw new Error(`The fault suite needs pgrep: ${error.message}`);
  return stdout.split('\n').filter(Boolean).map(Number);
}

/** The folder and the processes of one test file. No other process is ever signalled, and none of these is left behind. */
export class Yard {
  folder = mkdtempSync(join(tmpdir(), 'turnkeeper-faults-'));
  /** By child: the signal that ends it at once, its exit, and the ids that are frozen. */
  private running = new Map();
  private closed = false;
  private reaper = spawn(process.execPath, [join(__dirname, 'reaper.js'), this.folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });

  constructor() {
    // Postgres may run as another user.
    chmodSync(this.folder, 0o755);
  }

  adopt(child, fatal = 'SIGKILL') {
    if (child.pid === undefined) return child;
    const exited = once(child, 'exit').then(() => {
      this.running.delete(child);
      this.tellReaper();
    });
    this.running.set(child, { fatal, exited, frozen: [] });
    this.tellReaper();
    if (this.closed) child.kill(fatal);
    return child;
  }

  /** With its children, which it can neither add to nor reap once it is stopped itself. */
  freeze(child) {
    const { frozen } = this.running.get(child);
    const stop = (pids) => {
      frozen.unshift(...pids);
      this.tellReaper();
      for (const pid of pids) process.kill(pid, 'SIGSTOP');
    };
    stop([child.pid]);
    while (!isStopped(child.pid));
    stop(childrenOf(child.pid));
  }

  thaw(child) {
    for (const pid of this.running.get(child)?.frozen.splice(0) ?? []) process.kill(pid, 'SIGCONT');
    this.tellReaper();
  }

  async stop(child, signal?) {
    const { fatal, exited } = this.running.get(child) ?? {};
    if (!exited) return;
    this.thaw(child);
    child.kill(signal ?? fatal);
    await exited;
  }

  async close() {
    this.closed = true;
    await Promise.all([...this.running.keys()].map((child) => this.stop(child)));
    this.reaper.stdin.end();
    await once(this.reaper, 'exit');
  }

  private tellReaper() {
    const orders = [...this.running].flatMap(([{ pid }, { fatal, frozen }]) => [
      ...frozen.map((each) => [each, 'SIGCONT']),
      [pid, fatal],
    ]);
    if (this.reaper.stdin.writable) this.reaper.stdin.write(`${JSON.stringify(orders)}\n`);
  }
}

/** A signal takes effect only when its process next runs. */
function isStopped(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' });
  if (!/^\s*[^Z\s]/.test(stdout)) throw new Error(`Process ${pid} ended before it could be frozen.`);
  return stdout.trim().startsWith('T');
}
