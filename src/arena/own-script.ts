import { extname, join } from 'node:path';

const EXTENSION = extname(__filename);

/** A script of this folder, for a thread or a process to run. Run from the sources, it needs a loader. */
export function ownScript(name: string): { path: string; execArgv: string[] } {
  return {
    path: join(__dirname, name + EXTENSION),
    execArgv: EXTENSION === '.ts' ? ['--require', require.resolve('tsx/cjs')] : [],
  };
}
