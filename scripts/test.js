// `npm test` runs every test, `npm test -- --database` those that use a database, and any other arguments go to Jest.
// Jest loads and warms the whole product again for each file, which took longer than the tests. So a full run gives it
// each folder's files as one.
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.join(__dirname, '..');
const JEST = [
  // The embedded database is loaded by import(), and is started too often for optimising its WebAssembly to pay.
  ...[
    '--experimental-vm-modules',
    '--disable-warning=ExperimentalWarning',
    '--wasm-tiering-budget=1000000000',
  ],
  '--max-semi-space-size=64',
  require.resolve('jest/bin/jest'),
];

function listTests(...filter) {
  return JSON.parse(
    execFileSync(process.execPath, [...JEST, '--listTests', '--json', ...filter], { cwd: root }),
  );
}

/** A file that replaces a module needs modules of its own. */
function batchOf(file) {
  const name = path.relative(path.join(root, 'test'), file).replace('.test.ts', '');
  const alone = /jest\.(mock|doMock)\(/.test(fs.readFileSync(file, 'utf8'));
  return (alone ? name : path.dirname(name)).split(path.sep).join('-').replace('.', 'top');
}

/** Gives the arguments with which Jest runs them. */
function writeBatches(files) {
  fs.mkdirSync(path.join(root, 'dist'), { recursive: true });
  const folder = fs.mkdtempSync(path.join(root, 'dist/tests-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true }));
  for (const file of files.sort()) {
    const [name, target] = [path.relative(root, file), file].map((text) => JSON.stringify(text));
    fs.appendFileSync(
      path.join(folder, `${batchOf(file)}.test.ts`),
      `describe(${name}, () => void require(${target}));\n`,
    );
  }
  return ['--roots', folder];
}

function argumentsFor(given) {
  if (given.length === 0) return writeBatches(listTests());
  if (given.join() === '--database')
    return writeBatches(listTests('--findRelatedTests', 'test/support/stores.ts'));
  return given;
}

const jest = spawnSync(process.execPath, [...JEST, ...argumentsFor(process.argv.slice(2))], {
  cwd: root,
  stdio: 'inherit',
});
process.exitCode = jest.status ?? 1;
