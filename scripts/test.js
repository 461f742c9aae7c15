// `npm test` runs every test, and `npm test -- PATH...` those under the paths. With a flag, all arguments go to Jest.
// Jest loads and warms the whole product again for each file, which took longer than the tests. So each worker gets one
// file, which takes the real ones from a queue (see test/support/environment.js).
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { maxWorkers } = require('../jest.config');
const QUICK_START = require('../test/support/quick-start');

const root = path.join(__dirname, '..');
const JEST = [
  // The embedded database is loaded by import().
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  ...QUICK_START,
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  require.resolve('jest/bin/jest'),
];

// These start first. Started late, they would keep one core busy after the others had finished.
const isLong = (file) =>
  /no-leaks|random-play|permissions|fuzzing|odds|examples/.test(path.relative(root, file));

function listTests(...filter) {
  const listed = execFileSync(process.execPath, [...JEST, '--listTests', '--json', ...filter], { cwd: root });
  return JSON.parse(listed)
    .sort()
    .sort((a, b) => isLong(b) - isLong(a));
}

function jest(...args) {
  return spawnSync(process.execPath, [...JEST, ...args], { cwd: root, stdio: 'inherit' }).status ?? 1;
}

function runQueued(files) {
  const folder = fs.mkdtempSync(path.join(root, 'dist/tests-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true }));
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
  const [tickets, lines] = [[], ['globalThis.queuedFiles = new Map();']];
  for (const [index, file] of files.entries()) {
    const ticket = path.join(folder, `ticket-${index}`);
    const [name, from, at] = [path.relative(root, file), file, ticket].map((text) => JSON.stringify(text));
    // A file that replaces a module needs modules of its own.
    if (/jest\.(mock|doMock)\(/.test(fs.readFileSync(file, 'utf8'))) {
      write(`${index}-${path.basename(file)}`, `describe(${name}, () => void require(${from}));`);
      continue;
    }
    fs.writeFileSync(ticket, '');
    tickets.push(ticket);
    lines.push(`queuedFiles.set(${name}, { ticket: ${at}, load: () => require(${from}) });`);
    lines.push(`describe(${name}, () => {});`);
  }
  for (let worker = 1; worker <= Math.min(maxWorkers, tickets.length); worker++)
    write(`queue-${worker}.test.ts`, lines.join('\n'));
  const status = jest('--roots', folder, '--testSequencer', require.resolve('../test/support/sequencer'));
  if (status === 0 && tickets.some(fs.existsSync)) throw new Error('Some test files were never run.');
  return status;
}

const given = process.argv.slice(2);
process.exitCode = given.some((arg) => arg.startsWith('-')) ? jest(...given) : runQueued(listTests(...given));
