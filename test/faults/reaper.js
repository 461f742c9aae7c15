// Outlives the suite, however that ends, and then ends what it left running and removes its folder.
// Each line of input replaces the last: a list of [pid, signal].
const { rmSync } = require('node:fs');
const { createInterface } = require('node:readline');

let orders = [];
createInterface(process.stdin)
  .on('line', (line) => (orders = JSON.parse(line)))
  .on('close', () => {
    for (const [pid, signal] of orders) {
      try {
        process.kill(pid, signal);
      } catch {
        // It has gone already.
      }
    }
    rmSync(process.argv[2], { recursive: true, force: true, maxRetries: 10 });
  });
