// Installs the package outside the checkout, and uses it as a user would.
// `npm run test:package` installs the tarball. With `-- --git` it installs the last commit from a git URL too.
const assert = require('node:assert/strict');
const { execFileSync, spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const { tmpdir } = require('node:os');
const path = require('node:path');
const { createInterface } = require('node:readline');
const { pathToFileURL } = require('node:url');
const { parseArgs } = require('node:util');

const root = path.join(__dirname, '..');
const TSC = path.join(root, 'node_modules/typescript/bin/tsc');
const MAGPIES = './node_modules/turnkeeper/examples/rulesets/magpies';
const cliOf = (project) => path.join(project, 'node_modules/.bin/turnkeeper');
// Neither the server's settings nor what `npm run` says of this checkout may reach the user's project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(DATABASE_URL|REDIS_URL|HOST|NODE_PATH|TURNKEEPER_.*|npm_config_local_prefix)$/.test(name),
  ),
);

function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', timeout: 900_000 });
  } catch (error) {
    throw new Error(`${command} ${args.join(' ')} failed:\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

function checkHelp(project, command = []) {
  const help = run(project, cliOf(project), ...command, '--help');
  const [usage, description] = help.split('\n\n');
  assert.match(usage, new RegExp(`^Usage: ${['turnkeeper', ...command].join(' ')} `));
  assert.match(description, /^[A-Z].*\.$/s, `${usage} has no description.`);
  assert.doesNotMatch(
    help,
    /^ {2}[-\w<]\S*( \S+)*$(?<!^ {2}(.* )?turnkeeper .*)/m,
    `${usage} leaves something undescribed.`,
  );
  const listed = help.split('\nCommands:\n')[1]?.split('\n\n')[0] ?? '';
  const names = [...listed.matchAll(/^ {2}(\w+)/gm)]
    .map(([, name]) => name)
    .filter((name) => name !== 'help');
  return names.reduce((count, name) => count + checkHelp(project, [...command, name]), 1);
}

/** Compiles one program as an ES module and as CommonJS, checking every declaration file that it reaches. */
function compile(project) {
  for (const file of ['user.mts', 'user.cts'])
    fs.copyFileSync(path.join(root, 'test/package/user.ts'), path.join(project, file));
  const tsc = (...flags) => run(project, process.execPath, TSC, '--strict', '--target', 'es2022', ...flags);
  tsc('--module', 'node16', 'user.mts', 'user.cts');
  tsc('--module', 'preserve', '--moduleResolution', 'bundler', '--noEmit', 'user.mts');
}

async function checkPages(url) {
  for (const page of ['/', '/graphiql', '/docs']) {
    const response = await fetch(url + page);
    assert.equal(response.status, 200, `${page} is not served.`);
    const assets = [
      ...(await response.text()).matchAll(/<(?:script|link)\b[^>]*\b(?:src|href)="(?!data:)([^"]+)"/g),
    ];
    assert.ok(assets.length > 0, `${page} loads no script.`);
    for (const [, asset] of assets) {
      const address = new URL(asset, response.url);
      assert.equal(address.origin, url, `${page} loads ${asset} from another host.`);
      assert.equal((await fetch(address)).status, 200, `${page} loads ${asset}, which is not served.`);
    }
  }
  for (const file of ['/openapi.yaml', '/schema.graphql'])
    assert.equal((await fetch(url + file)).status, 200, `${file} is not served.`);
}

/** A new game, in a folder with no `node_modules` above it. Gives that folder. */
function checkNewGame(project) {
  const game = `${project}-games/moon-duel`;
  run(project, cliOf(project), 'new', game);
  run(game, process.execPath, TSC);
  for (const sound of [game, MAGPIES])
    assert.match(run(project, cliOf(project), 'check', sound), /^\S+ passes all/);

  const faulty = path.join(game, '../faulty.ts');
  const source = fs.readFileSync(path.join(game, 'index.ts'), 'utf8');
  fs.writeFileSync(faulty, source.replace('die >= needed', 'Math.random() < 0.5'));
  const { status, stdout } = spawnSync(cliOf(project), ['check', faulty], { env, encoding: 'utf8' });
  assert.equal(status, 1, 'turnkeeper check passes a game that uses Math.random.');
  assert.match(stdout, /Math\.random.*faulty\.ts:\d+.*shortest failing game/s);

  const manual = fs.readFileSync(path.join(project, 'node_modules/turnkeeper/docs/sdk.md'), 'utf8');
  const [, example] = /^```js\n(.*?)^```/ms.exec(manual);
  fs.writeFileSync(path.join(project, 'rule.mjs'), example.replace("'./moon-duel'", JSON.stringify(game)));
  run(project, process.execPath, 'rule.mjs');
  return game;
}

async function withServer(project, rulesets, use) {
  const server = spawn(cliOf(project), ['serve'], {
    cwd: project,
    env: { ...env, PORT: '0', LOG_LEVEL: 'warn', TURNKEEPER_RULESETS: rulesets },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const url = await new Promise((resolve, reject) => {
      exited.then(() => reject(new Error('turnkeeper serve did not start.')), reject);
      createInterface(server.stdout).on('line', (line) =>
        JSON.parse(line).url ? resolve(JSON.parse(line).url) : console.error(line),
      );
    });
    await use(url);
  } finally {
    server.kill();
    await exited;
  }
  assert.equal(server.exitCode, 0, 'turnkeeper serve did not stop cleanly.');
}

async function check(project, ...source) {
  console.log(`npm install ${source.join(' ')}`);
  fs.mkdirSync(project);
  fs.writeFileSync(path.join(project, 'package.json'), '{ "private": true }');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...source);

  console.log(`  ${checkHelp(project)} commands have help`);
  compile(project);
  console.log('  the types check');

  fs.writeFileSync(path.join(project, 'first.mjs'), 'export default (game, options) => options[0].action;');
  const report = run(project, cliOf(project), 'arena', './first.mjs', 'RANDOM', '--games', '1', '--json');
  assert.equal(JSON.parse(report).games[0].forfeit, null);
  console.log('  the arena runs a module');

  const game = checkNewGame(project);
  console.log('  a new game has types, passes its check, and takes a scripted test');

  await withServer(project, `${game},${MAGPIES}`, async (url) => {
    for (const scenario of ['moon-duel/crater', 'magpies/garden']) {
      const program = `require('./user.cjs').playPlugIn('${url}', '${scenario}').then(console.log)`;
      assert.equal(run(project, process.execPath, '--eval', program).trim(), 'FINISHED');
    }
    console.log('  plug-ins are served');
    for (const loaded of ["(await import('./user.mjs'))", "require('./user.cjs')"]) {
      const program = `(async () => console.log(await ${loaded}.playOn('${url}')))()`;
      const record = run(project, process.execPath, '--eval', program);
      fs.writeFileSync(path.join(project, 'record.json'), record);
      const { valid, complete, recordHash } = JSON.parse(
        run(project, cliOf(project), 'verify', 'record.json', '--json'),
      );
      assert.ok(valid && complete && recordHash, 'The game is not finished, or its record does not verify.');
    }
    console.log('  a game is played by import and by require, and verifies');
    await checkPages(url);
    console.log('  the pages are served');
  });
}

async function main() {
  const { git } = parseArgs({ options: { git: { type: 'boolean' } } }).values;
  const scratch = fs.mkdtempSync(path.join(tmpdir(), 'turnkeeper-package-'));
  try {
    run(root, 'npm', 'pack', '--pack-destination', scratch);
    const [tarball] = fs.readdirSync(scratch);
    // Without scripts, to show that no dependency needs its own.
    await check(path.join(scratch, 'tarball'), '--ignore-scripts', path.join(scratch, tarball));
    if (!git) return;
    const commit = run(root, 'git', 'rev-parse', 'HEAD').trim();
    await check(path.join(scratch, 'git'), `git+${pathToFileURL(root)}#${commit}`);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
