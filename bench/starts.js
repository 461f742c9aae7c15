const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { CLI, Site } = require('./servers');
const { median } = require('./timing');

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

module.exports = { restart };
