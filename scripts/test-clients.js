// `npm run test:clients` generates and compiles examples/app, and has it play through a restart of a real server.
const assert = require('node:assert/strict');
const { execSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const { createServer } = require('node:net');
const { tmpdir } = require('node:os');
const path = require('node:path');
const QUICK_START = require('../test/support/quick-start');

const root = path.join(__dirname, '..');
const app = path.join(root, 'examples/app');
const folder = fs.mkdtempSync(path.join(tmpdir(), 'turnkeeper-clients-'));
const children = new Set();
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

let watchdog;

// Compilers and short-lived programs spend much of their time on garbage in the default small nursery.
const NODE_OPTIONS = '--max-semi-space-size=64';

/** `prints` waits for some output, and `ends` for a clean exit. Both give all the output so far. */
function start(args, settings = {}) {
  const env = { PATH: process.env.PATH, NODE_OPTIONS, ...settings };
  const child = spawn(process.execPath, [...QUICK_START, ...args], {
    cwd: app,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  children.add(child);
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
    if (!args.includes('serve')) watchdog?.refresh();
  });
  const closed = once(child, 'close').finally(() => children.delete(child));
  const report = () => `${args.join(' ')} printed:\n${output.slice(-2000)}`;
  return {
    child,
    closed,
    async prints(pattern) {
      while (!pattern.test(output)) {
        assert(children.has(child), `No ${pattern}. ${report()}`);
        await Promise.race([once(child.stdout, 'data'), closed]);
      }
      return output;
    },
    async ends() {
      assert.equal((await closed)[0], 0, report());
      return output;
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

async function main() {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const serve = (settings) =>
    start([path.join(root, 'dist/src/cli/main.js'), 'serve'], {
      PORT: String(port),
      TURNKEEPER_DATA_DIR: path.join(folder, 'data'),
      ...settings,
    });
  const bundle = path.join(folder, 'app.mjs');
  const player = (name, ...args) => start([bundle, '--url', url, '--name', name, ...args]);
  const resultOf = (output) => /^Result: .*/m.exec(output)?.[0];

  const server = serve();
  execSync('npm run -s generate && npm run -s typecheck', {
    cwd: app,
    stdio: 'inherit',
    env: { ...process.env, NODE_OPTIONS },
  });
  console.log('The generated GraphQL and REST clients compile.');
  // Bundled once, since loading it from its source costs each player more than its game does.
  require('esbuild').buildSync({
    entryPoints: [path.join(app, 'src/main.ts')],
    outfile: bundle,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  });
  watchdog = setTimeout(() => assert.fail('Nothing has happened for two minutes.'), 120_000);
  await server.prints(/Turnkeeper is at/);
  await start(['--import', 'tsx', 'src/rest.ts', url]).prints(/^Moved: \w/m);

  // One turn tries all that three would.
  const send = async (method, route, body, headers) =>
    (await fetch(url + route, { method, headers, body: JSON.stringify(body) })).json();
  const { key } = await send('POST', '/v1/accounts', { name: 'host' });
  const oneTurn = { scenario: 'dark-horizon/fast-play', options: { turns: 1 }, public: true };
  const short = await send('PUT', '/v1/me/scenarios/short', oneTurn, { authorization: `Bearer ${key}` });

  // Ann types her moves, so that the game cannot end before the server is killed.
  const ann = player('ann', '--scenario', short.id);
  await ann.prints(/Waiting for an opponent/);
  const bob = player('bob', '--scenario', short.id, '--random');
  await ann.prints(/Number: $/);
  server.child.kill('SIGKILL');
  await server.closed;
  ann.child.stdin.write('1\n');
  const restarted = serve({ TURNKEEPER_RULESETS: path.join(root, 'examples/rulesets/magpies') });
  ann.child.stdout.on('data', (text) => text.endsWith('Number: ') && ann.child.stdin.write('1\n'));
  const [anns, bobs] = (await Promise.all([ann.ends(), bob.ends()])).map(resultOf);
  assert(anns && anns === bobs, `The players saw "${anns}" and "${bobs}".`);
  console.log(`Two strangers met, and played through a crash of the server. ${anns}`);

  const { items } = await send('GET', '/v1/rulesets');
  const [{ id }] = items.at(-1).scenarios;
  const result = resultOf(await player('cy', '--random', '--bot', '--scenario', id).ends());
  assert(result, `${id} had no result.`);
  console.log(`It played ${id}, of which its types know nothing. ${result}`);
  restarted.child.kill();
  await restarted.ends();
}

main().then(() => process.exit());
