import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import type { Game, Option } from '../match/published';

// The thread in which a module bot runs. It answers once when the module is loaded, and then once for each question.

export interface Question {
  readonly game: Game;
  readonly options: readonly Option[];
}

export type Answer = { readonly json?: string } | { readonly threw: string };

type Callable = (...args: unknown[]) => unknown;

function isCallable(value: unknown): value is Callable {
  return typeof value === 'function';
}

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

/** The URL of tsx's import API, from the bot's own project or else from ours. */
function findTsx(path: string): string | null {
  for (const base of [path, __filename]) {
    try {
      // Its CommonJS build, which is what this resolves to, cannot register its hooks.
      return pathToFileURL(
        createRequire(base)
          .resolve('tsx/esm/api')
          .replace(/\.cjs$/, '.mjs'),
      ).href;
    } catch {
      continue;
    }
  }
  return null;
}

async function importModule(path: string): Promise<unknown> {
  const { href } = pathToFileURL(path);
  if (!/\.[cm]?ts$/.test(path)) return import(href);
  const tsx = findTsx(path);
  const tsImport = tsx === null ? null : fieldOf(await import(tsx), 'tsImport');
  if (isCallable(tsImport)) return tsImport(href, href);
  return import(href).catch((error: unknown) => {
    if (fieldOf(error, 'code') !== 'ERR_UNKNOWN_FILE_EXTENSION') throw error;
    throw new Error('A TypeScript bot needs a loader: run `npm install tsx` beside it, or compile it.');
  });
}

async function loadBot(path: string): Promise<Callable> {
  const exported = fieldOf(await importModule(path), 'default');
  // A module compiled to CommonJS has its default export one level down.
  const bot = isCallable(exported) ? exported : fieldOf(exported, 'default');
  if (!isCallable(bot)) throw new Error('Its default export must be a function: (game, options) => action.');
  return bot;
}

/** An error and, if it came from the bot's own file, the line. */
function describe(error: unknown, path: string): string {
  if (!(error instanceof Error)) return `It threw ${inspect(error)}.`;
  const frames = error.stack?.split('\n') ?? [];
  const frame = frames.find((line) => /^\s+at /.test(line) && line.includes(path));
  const line = /:(\d+):\d+\)?$/.exec(frame ?? '')?.[1];
  return `${String(error)}${line === undefined ? '' : ` (line ${line})`}`;
}

async function serve(path: string): Promise<void> {
  const send = (answer: Answer): void => parentPort?.postMessage(answer);
  const fail = (error: unknown): void => send({ threw: describe(error, path) });
  const bot = await loadBot(path).catch(fail);
  if (!bot) return;
  const answer = async (text: string): Promise<void> => {
    const question: unknown = JSON.parse(text);
    send({ json: JSON.stringify(await bot(fieldOf(question, 'game'), fieldOf(question, 'options'))) });
  };
  parentPort?.on('message', (text: string) => void answer(text).catch(fail));
  send({});
}

void serve(String(workerData));
