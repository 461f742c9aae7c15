import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { isRecord } from '../kernel/problems';
import { onDemand } from './on-demand';

const CODE = /\.[cm]?[jt]s$/;

/** The names in `TURNKEEPER_RULESETS` or `--rulesets`. */
export function namesIn(list: string | undefined = ''): string[] {
  return list
    .split(',')
    .map((name) => name.trim())
    .filter((name) => name !== '');
}

/** The file that a package, a folder or a file stands for. A name that is both a path and a package is the path. */
export function entryOf(name: string): string {
  const path = resolve(name);
  if (existsSync(path)) return realpathSync(statSync(path).isDirectory() ? entryIn(path) : codeAt(path));
  if (isAbsolute(name) || name.startsWith('.'))
    return resolveFrom(process.cwd(), path) ?? fail(`There is nothing at ${path}. Check the path.`);
  // Beside us is where `npm install --global` puts it.
  return (
    resolveFrom(process.cwd(), name) ??
    resolveFrom(__dirname, name) ??
    fail(`It is neither a path in ${process.cwd()} nor an installed package. Check it, or install it there.`)
  );
}

function codeAt(file: string): string {
  return CODE.test(file) ? file : fail('It is no TypeScript or JavaScript file. Name one, or its folder.');
}

function entryIn(folder: string): string {
  const manifest = join(folder, 'package.json');
  const fields: unknown = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : {};
  // Node reads `exports` only for a package that is asked for by name, which it may do for itself.
  const exported =
    isRecord(fields) && fields.exports && typeof fields.name === 'string'
      ? resolveFrom(folder, fields.name)
      : undefined;
  return (
    exported ??
    resolveFrom(folder, './') ??
    fail(`${folder} has no index.ts or index.js, and no "main" in a package.json. Add one, or name a file.`)
  );
}

function resolveFrom(folder: string, name: string): string | undefined {
  const { createJiti } = onDemand('jiti');
  try {
    // oxlint-disable-next-line typescript/no-deprecated -- The file is then loaded as `require` does, so it is found so too.
    return createJiti(join(folder, 'package.json'), { fsCache: false }).resolve(name);
  } catch {
    return undefined;
  }
}

function fail(message: string): never {
  throw new Error(message);
}
