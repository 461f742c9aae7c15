import { spawn, spawnSync, type ChildProcess } from 'node:child_process';

const WINDOWS = process.platform === 'win32';

/** Nothing is ever written to descriptor 3. It closes when we end, even by SIGKILL, and the group goes with us. */
const WATCHED = '(read -r _ <&3; kill -9 0) >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

/** A word that the shell takes as it is. */
export function quoted(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  return WINDOWS ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Runs a shell command in a process group of its own, so that all that it starts can be ended with it. */
export function spawnGroup(command: string): ChildProcess {
  // Python holds back what it prints to a pipe, which would look like a hang.
  const env = { PYTHONUNBUFFERED: '1', ...process.env };
  return WINDOWS
    ? spawn(command, { env, shell: true, windowsHide: true })
    : spawn('/bin/sh', ['-c', WATCHED, 'sh', command], {
        env,
        detached: true,
        stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
      });
}

export function killGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}
