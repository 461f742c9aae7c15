import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';

// The program that runs a module bot: `node module-host.js PATH`.

type Callable = (...args: unknown[]) => unknown;

const path = String(process.argv[2]);
const print = process.stdout.write.bind(process.stdout);
// Standard output is kept for the replies.
process.stdout.write = process.stderr.write.bind(process.stderr);

function reply(message: object): void {
  print(`${JSON.stringify(message)}\n`);
}

function isCallable(value: unknown): value is Callable {
  return typeof value === 'function';
}

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

async function importModule(): Promise<unknown> {
  if (!/\.[cm]?ts$/.test(path)) return import(pathToFileURL(path).href);
  const { createJiti } = await import('jiti');
  return createJiti(path, { fsCache: false, tsconfigPaths: true }).import(path);
}

/** An error and, if it came from the bot's own file, the line. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return `It threw ${inspect(error)}.`;
  const spellings = [path, pathToFileURL(path).href];
  const frames = error.stack?.split('\n') ?? [];
  const frame = frames.find((line) => /^\s+at /.test(line) && spellings.some((file) => line.includes(file)));
  const line = /:(\d+):\d+\)?$/.exec(frame ?? '')?.[1];
  return `${String(error)}${line === undefined ? '' : ` (line ${line})`}`;
}

async function serve(): Promise<void> {
  const exported = fieldOf(await importModule(), 'default');
  // A module compiled to CommonJS has its default export one level down.
  const bot = isCallable(exported) ? exported : fieldOf(exported, 'default');
  if (!isCallable(bot)) throw new Error('Its default export must be a function: (game, options) => action.');
  reply({ ready: true });
  for await (const line of createInterface(process.stdin)) {
    const question: unknown = JSON.parse(line);
    const options = fieldOf(fieldOf(question, 'legalActions'), 'options');
    reply({ action: (await bot(fieldOf(question, 'game'), options)) ?? null });
  }
  process.exit();
}

process.on('uncaughtException', (error) => reply({ error: `It crashed: ${describe(error)}` }));
serve().catch((error: unknown) => reply({ error: describe(error) }));
