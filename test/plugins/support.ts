import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import * as sdk from '../../src/sdk';
import { scratchFolder } from '../arena/support';

const TEMPLATE = readFileSync(join(__dirname, '../../templates/game/index.ts'), 'utf8');

/** A source with each `[text, replacement]` made. */
export function edited(original, ...edits) {
  return edits.reduce((source, [text, replacement]) => {
    expect(source).toMatch(text);
    return source.replace(text, replacement);
  }, original);
}

/** The source of the game that `turnkeeper new` writes, under another id and with edits. */
export function gameSource(id, ...edits) {
  return edited(TEMPLATE.replaceAll('moon-duel', id), ...edits);
}

/** The game of a source, much sooner than the loader gives it. */
export function rulesetIn(source) {
  const module = { exports: {} };
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
  new Function('module', 'require', code)(module, () => sdk);
  return module.exports.default;
}

/** Gives a function that writes a file outside the checkout, where nothing is installed, and gives its path. */
export function usePlugInFolder() {
  const { folder } = scratchFolder();
  const write = (name, text) => {
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  };
  return { folder, write };
}
