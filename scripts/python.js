// The Python that the package's tests and the benchmark run in. It is made on first use, in python/.venv.
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const folder = path.join(__dirname, '../python/.venv');
const stamp = path.join(folder, 'installed.txt');
const python = path.join(folder, 'bin/python');
// A new release of a checker finds new faults, which should not fail a change that has nothing to do with them.
const PACKAGES = ['gymnasium', 'httpx', 'numpy', 'hatchling', 'pytest', 'mypy>=2.3,<2.4', 'ruff>=0.16,<0.17'];

const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 2, 2] });

/** Gives the interpreter's path. */
function installPython() {
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === PACKAGES.join(' ')) return python;
  console.error('Installing Python packages...');
  fs.rmSync(folder, { recursive: true, force: true });
  if (spawnSync('micromamba', ['--version']).status === 0) {
    // The oldest Python that the package supports. conda-forge has no PettingZoo.
    run('micromamba', 'create', '-qy', '-p', folder, '-c', 'conda-forge', 'python=3.11', 'pip', ...PACKAGES);
  } else {
    run('python3', '-m', 'venv', folder);
    run(python, '-m', 'pip', 'install', '--quiet', 'pettingzoo', ...PACKAGES);
  }
  fs.writeFileSync(stamp, PACKAGES.join(' '));
  return python;
}

module.exports = { installPython };
