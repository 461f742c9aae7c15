import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { Command } from 'commander';
import { packageRoot } from '../api/package-root';

const TEMPLATE_ID = 'moon-duel';

/** `Moon Duel` gives `moon-duel`. */
function idOf(folder: string): string {
  const letters = basename(folder).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return letters.match(/[a-z\d]+/g)?.join('-') ?? '';
}

/** For editors only. It finds our types though nothing is installed in the folder. */
function tsconfig(): string {
  const types = (name: string): string[] => [join(packageRoot(), 'dist/src', name, 'index.d.ts')];
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'es2023',
    module: 'preserve',
    paths: { 'turnkeeper/sdk': types('sdk'), 'turnkeeper/testing': types('testing') },
  };
  return `${JSON.stringify({ compilerOptions }, null, 2)}\n`;
}

/** As a shell and `--rulesets` take it. */
function quoted(path: string): string {
  const explicit = isAbsolute(path) || /^\.\.?(\/|$)/.test(path) ? path : `./${path}`;
  return /^[\w./-]+$/.test(explicit) ? explicit : `'${explicit.replaceAll("'", "'\\''")}'`;
}

async function writeGame(given: string): Promise<void> {
  const { BUILT_IN } = await import('../rulesets/registry.js');
  const folder = resolve(given);
  const id = idOf(folder);
  if (id === '' || id.length > 64 || given.includes(','))
    throw new Error(
      `The folder's name becomes the game's id. Give it 1 to 64 Latin letters or digits and no comma, as in ${TEMPLATE_ID}.`,
    );
  if (BUILT_IN.find(id)) throw new Error(`"${id}" is a built-in game. Choose another name for the folder.`);
  const template = join(packageRoot(), 'templates/game');
  const files = new Map([['tsconfig.json', tsconfig()]]);
  for (const name of readdirSync(template))
    files.set(name, readFileSync(join(template, name), 'utf8').replaceAll(TEMPLATE_ID, id));
  const inTheWay =
    existsSync(folder) && !statSync(folder).isDirectory()
      ? folder
      : [...files.keys()].map((name) => join(folder, name)).findLast((path) => existsSync(path));
  if (inTheWay) throw new Error(`${inTheWay} exists, so nothing was written. Choose another folder.`);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text, { flag: 'wx' });
  console.log(`Wrote the game "${id}" to ${join(given, 'index.ts')}.

  Play it   turnkeeper serve --rulesets ${quoted(given)}
  Check it  turnkeeper check ${quoted(given)}`);
}

export function newCommand(): Command {
  return new Command('new')
    .description('Write a small working game, to start your own from. It overwrites nothing.')
    .argument('<folder>', "where to write it; its name becomes the game's id")
    .action(writeGame);
}
