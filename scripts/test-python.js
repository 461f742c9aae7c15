// `npm run test:python` checks all Python in the repository, and tests the package as its wheel installs it.
// Any arguments go to pytest.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { installPython } = require('./python');

const root = path.join(__dirname, '..');
const python = installPython();
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'turnkeeper-python-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

function run(folder, args, env = {}) {
  const options = { cwd: path.join(root, folder), stdio: 'inherit', env: { ...process.env, ...env } };
  if (spawnSync(python, ['-m', ...args], options).status !== 0) process.exit(1);
}

run('.', ['ruff', 'check']);
run('.', ['ruff', 'format', '--check']);
run('python', ['mypy']);
run('python', ['hatchling', 'build', '--target', 'wheel', '--directory', scratch]);
const [wheel, site] = [fs.readdirSync(scratch)[0], 'site'].map((name) => path.join(scratch, name));
run('python', ['pip', 'install', '--quiet', '--no-index', '--no-deps', '--target', site, wheel], {
  PIP_ROOT_USER_ACTION: 'ignore',
});
run('python', ['pytest', ...process.argv.slice(2)], {
  PYTHONPATH: [site, process.env.PYTHONPATH].filter(Boolean).join(path.delimiter),
});
