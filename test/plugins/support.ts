import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../arena/support';

const TEMPLATE = readFileSync(join(__dirname, '../../templates/game/index.ts'), 'utf8');

/** The source of the game that `turnkeeper new` writes, under another id and with each `[text, replacement]` made. */
export function gameSource(id, ...edits) {
  return edits.reduce(
    (source, [text, replacement]) => {
      expect(source).toContain(text);
      return source.replace(text, replacement);
    },
    TEMPLATE.replaceAll('moon-duel', id),
  );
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
