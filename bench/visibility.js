const { setTimeout: sleep } = require('node:timers/promises');
const { FOV } = require('rot-js');
const { visibleSquares } = require('../dist/src/boards/square/visibility');
const { Random } = require('../dist/src/kernel/dice');
const { readScenario } = require('../dist/src/rulesets/read-scenario');
const { BUILT_IN, refereeOf } = require('../dist/src/rulesets/registry');
const { Redis } = require('../dist/src/storage/redis');
const { VisibilityCache } = require('../dist/src/storage/visibility-cache');
const { Site } = require('./servers');
const { interleavedMedians, median, rate, timed } = require('./timing');

const random = new Random('visibility');

/** µs for an all-round set from a random open square: ours, and rot-js's recursive shadowcasting. */
function sets(side, walls) {
  const grid = Uint8Array.from({ length: side * side }, () => Number(random.next() < walls));
  const open = [...grid.keys()].filter((index) => grid[index] === 0);
  const origins = Array.from({ length: 200 }, () => random.pick(open)).map((index) => ({
    x: index % side,
    y: Math.floor(index / side),
  }));
  const inside = (x, y) => x >= 0 && y >= 0 && x < side && y < side;
  const fov = new FOV.RecursiveShadowcasting((x, y) => inside(x, y) && grid[y * side + x] === 0);
  const obstacles = { width: side, height: side, grid };
  const peer = ({ x, y }) => {
    const seen = new Uint8Array((side * side) / 8);
    fov.compute(x, y, side, (column, row) => {
      if (inside(column, row)) seen[(row * side + column) >> 3] |= 1 << (column & 7);
    });
  };
  const each = (compute) => () => 1e6 / rate(400, () => origins.map(compute).length);
  return interleavedMedians(5, {
    ours: each((from) => visibleSquares(obstacles, from, null)),
    peer: each(peer),
  });
}

async function tiers(report, site) {
  const redis = new Redis(site.redis.url, site.redis.prefix, () => undefined);
  const times = { computed: [], redis: [], process: [] };
  const costlySet = () => ({ bits: new Uint8Array(512), ms: 1 });
  let servedFrom;
  const instance = () => new VisibilityCache(redis, (tier) => (servedFrom = tier));
  const [first, second] = [instance(), instance()];
  for (let waited = 0; !redis.isUp && waited < 5000; waited += 50) await sleep(50);
  for (let index = 0; index < 3000; index++) {
    for (const cache of [first, second, second]) {
      const ms = await timed(() => cache.get(`set-${index}`, 512, costlySet, 'game'));
      times[servedFrom].push(ms);
    }
    if (!redis.isUp) await sleep(10);
  }
  redis.close();
  if (times.redis.length === 0) throw new Error('No set came from Redis.');
  report.figure('A visibility set from Redis', median(times.redis) * 1000, 'µs');
  report.figure('A visibility set from the in-process cache', median(times.process) * 1000, 'µs');
}

async function visibility(report) {
  const walled = await sets(64, 0.15);
  report.figure('Visibility, 64×64 with 15% walls: rot-js', walled.peer, 'µs');
  report.figure('Visibility, 64×64 with 15% walls: ours', walled.ours, 'µs');
  report.ratio('visibility', walled.peer / walled.ours);
  for (const side of [64, 256]) {
    const open = await sets(side, 0);
    report.figure(`Visibility, ${side}×${side} open: rot-js`, open.peer, 'µs');
    report.figure(`Visibility, ${side}×${side} open: ours`, open.ours, 'µs');
  }
  for (const id of ['desert-rescue/scenario-a', 'range-cards/farmhouse']) {
    const referee = refereeOf(id.split('/')[0]);
    const { state } = referee.start(readScenario(BUILT_IN, id).value, random);
    const { sight } = referee.ruleset;
    const { columns, rows } = sight.grid(state);
    const anywhere = () => ({
      position: { x: random.below(columns), y: random.below(rows) },
      figure: null,
      facing: null,
    });
    const micros = 1e6 / rate(1000, () => sight.cells(state, anywhere()) && 1);
    report.figure(`Visibility, uncached: ${id}`, micros, 'µs');
    report.ratio(BUILT_IN.scenarios.get(id).table ? 'tableVisibility' : 'hexVisibility', micros);
  }
  await Site.with((site) => tiers(report, site));
}

module.exports = { visibility };
