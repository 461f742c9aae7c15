const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { answering, CLI, freePort, Site } = require('./servers');
const { median, timed } = require('./timing');

/** How long the built server takes to answer, on an embedded database that it has made before. */
async function restart(report) {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeeper-bench-'));
  const times = [];
  await Site.with(async (site) => {
    for (let start = 0; start <= 3; start++) {
      const began = performance.now();
      const server = await site.serve([CLI, 'serve'], {
        DATABASE_URL: '',
        REDIS_URL: '',
        TURNKEEPER_DATA_DIR: folder,
      });
      times.push(performance.now() - began);
      await server.stop();
    }
  }).finally(() => rmSync(folder, { recursive: true }));
  report.figure('Starting on a new embedded database', times[0], 'ms');
  report.figure('Starting on it again, median', median(times.slice(1)), 'ms');
  report.ratio('restart', median(times.slice(1)) / 1000);
}

/** How long `npm start` takes to answer in a new clone: installing from npm's cache, building, and making the database. */
async function firstStart(report) {
  const cwd = mkdtempSync(join(tmpdir(), 'turnkeeper-bench-'));
  execFileSync('git', ['clone', '--quiet', join(__dirname, '..'), cwd]);
  const { NODE_ENV, DATABASE_URL, REDIS_URL, TURNKEEPER_DATA_DIR, ...env } = process.env;
  const PORT = await freePort();
  // In a process group of its own, so that one signal ends npm, its shell and the server.
  const npm = spawn('npm', ['start'], {
    cwd,
    env: { ...env, PORT },
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  const closed = once(npm, 'close');
  npm.stdout.resume();
  try {
    report.ratio('firstStart', (await timed(() => answering(npm, PORT))) / 1000);
  } finally {
    if (npm.exitCode === null) process.kill(-npm.pid);
    await closed;
    rmSync(cwd, { recursive: true });
  }
}

module.exports = { firstStart, restart };
