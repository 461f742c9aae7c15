import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

export const ROOT = join(__dirname, '../..');

/** The code blocks of one language on a page of docs/. */
export function codeBlocks(page, language) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  return [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter(([, tag]) => tag === language)
    .map(([, , code]) => code);
}

/** A user's TypeScript as one file, with the engine and the client taken from the sources. */
export function bundleWithPackage(contents, format = 'cjs') {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, loader: 'ts', resolveDir: ROOT },
    absWorkingDir: ROOT,
    alias: { 'turnkeeper/engine': './src/engine/index.ts', 'turnkeeper/client': './src/client/index.ts' },
    bundle: true,
    format,
    // For a browser, so that any use of Node's own modules fails the build.
    platform: 'browser',
    write: false,
    metafile: true,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}
