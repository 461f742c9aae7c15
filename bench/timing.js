const { setTimeout: sleep } = require('node:timers/promises');

function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

function median(values) {
  return quantile(values, 0.5);
}

/** How many ms something takes. */
async function timed(run) {
  const began = performance.now();
  await run();
  return performance.now() - began;
}

/** Units of work a second. `work` does some, and says how many. */
function rate(ms, work) {
  const began = performance.now();
  let done = 0;
  while (performance.now() - began < ms) done += work();
  return (done * 1000) / (performance.now() - began);
}

/** Runs each contender in turn, round after round, so that noise falls on all alike. The first round only warms up. */
async function interleaved(rounds, contenders) {
  const runs = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const result = await run();
      if (round > 0) runs[name].push(result);
    }
  }
  return runs;
}

async function interleavedMedians(rounds, contenders) {
  const runs = await interleaved(rounds, contenders);
  return Object.fromEntries(Object.entries(runs).map(([name, results]) => [name, median(results)]));
}

/** Moves one at a time until `work` is done. Gives how long each move took. */
async function movesDuring(player, work, pauseMs = 0) {
  let isDone = false;
  const done = work().finally(() => (isDone = true));
  const times = [];
  while (!isDone) {
    await player.prepare();
    times.push(await timed(() => player.move()));
    if (pauseMs > 0) await sleep(pauseMs);
  }
  await done;
  return times;
}

module.exports = { interleaved, interleavedMedians, median, movesDuring, quantile, rate, timed };
