const { execFileSync } = require('node:child_process');
const { join } = require('node:path');
const { installPython } = require('../scripts/python');
const { CLI } = require('./servers');

/** Dark Horizon stepped from Python, with an observation and a mask for every step. */
function python(report) {
  const env = {
    ...process.env,
    PYTHONPATH: join(__dirname, '../python/src'),
    TURNKEEPER_COMMAND: `"${process.execPath}" "${CLI}"`,
  };
  const script = join(__dirname, 'python_steps.py');
  const { size, steps, wall, cpu } = JSON.parse(execFileSync(installPython(), [script], { env }));
  report.figure(`Steps from Python, in batches of ${size}`, steps / wall, '/s');
  if (cpu) report.figure('The same, by the CPU time of Python and the engine together', steps / cpu, '/s');
  report.ratio('pythonSteps', steps / wall);
}

module.exports = { python };
