// `npm run test:python` checks all Python in the repository, and tests the package as its wheel installs it.
// Any arguments go to pytest. With DATABASE_URL, the server runs on a new database there, which is much quicker.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { Client } = require('pg');
const { installPython } = require('./python');

const root = path.join(__dirname, '..');
const python = installPython();
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'turnkeeper-python-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

function run(folder, args, env = {}) {
  const options = { cwd: path.join(root, folder), stdio: 'inherit', env: { ...process.env, ...env } };
  if (spawnSync(python, ['-m', ...args], options).status !== 0) process.exitCode = 1;
}

run('.', ['ruff', 'check']);
run('.', ['ruff', 'format', '--check']);
run('python', ['mypy']);
run('python', ['hatchling', 'build', '--target', 'wheel', '--directory', scratch]);
const [wheel, site] = [fs.readdirSync(scratch)[0], 'site'].map((name) => path.join(scratch, name));
run('python', ['pip', 'install', '--quiet', '--no-index', '--no-deps', '--target', site, wheel], {
  PIP_ROOT_USER_ACTION: 'ignore',
});

function pytest(TEST_DATABASE_URL = '') {
  const PYTHONPATH = [site, process.env.PYTHONPATH].filter(Boolean).join(path.delimiter);
  run('python', ['pytest', ...process.argv.slice(2)], { PYTHONPATH, TEST_DATABASE_URL });
}

async function pytestOnPostgres(connectionString) {
  const [postgres, name] = [new Client({ connectionString }), `turnkeeper_python_${process.pid}`];
  await postgres.connect();
  await postgres.query(`CREATE DATABASE ${name}`);
  pytest(Object.assign(new URL(connectionString), { pathname: name }).href);
  await postgres.query(`DROP DATABASE ${name} WITH (FORCE)`);
  await postgres.end();
}

if (process.env.DATABASE_URL) void pytestOnPostgres(process.env.DATABASE_URL);
else pytest();
