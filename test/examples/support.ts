import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { ROOT } from '../support/processes';

export const hasPython = spawnSync('python3', ['--version']).status === 0;

/** With this, a script finds `turnkeeper/client` and `turnkeeper/engine` in the sources. */
export const FROM_SOURCES = { TSX_TSCONFIG_PATH: 'examples/tsconfig.json' };

/** Gives what a program printed, and fails if it does. */
export async function output(command, args, env = {}) {
  const options = { cwd: ROOT, env: { ...process.env, no_proxy: '127.0.0.1', ...env } };
  return (await promisify(execFile)(command, args, options)).stdout;
}
