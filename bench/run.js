// npm run bench -- [--json] [PART...]. docs/performance.md gives the method.
process.env.NODE_ENV = 'production';
const { cpus } = require('node:os');
const { parseArgs } = require('node:util');

const PARTS = {
  ...require('./playouts'),
  ...require('./thinking'),
  ...require('./visibility'),
  ...require('./moves'),
  ...require('./long-games'),
  ...require('./largest'),
  ...require('./starts'),
  ...require('./crowd'),
  ...require('./tournaments'),
  ...require('./learning'),
  ...require('./records'),
  ...require('./largest-thinking'),
};

/** These run only when they are named: one installs every package anew, and the other does not time Turnkeeper. */
const ON_REQUEST = ['firstStart', 'noReferee'];
const USUAL_PARTS = Object.keys(PARTS).filter((part) => !ON_REQUEST.includes(part));

const TARGETS = {
  restMoves: [(ratio) => ratio >= 13, '13 or more'],
  graphqlMoves: [(ratio) => ratio >= 10, '10 or more'],
  leanMoves: [(ratio) => ratio >= 20, '20 or more'],
  slowestMoves: [(ratio) => ratio >= 3, '3 or more'],
  playouts: [(ratio) => ratio >= 20, '20 or more'],
  slowestPlayouts: [(ratio) => ratio >= 0.5, '0.5 or more'],
  slowestGridPlayouts: [(ratio) => ratio >= 2, '2 or more'],
  slowestSearch: [(seconds) => seconds <= 1, '1 s at most'],
  largestSearch: [(seconds) => seconds <= 2, '2 s at most'],
  visibility: [(ratio) => ratio >= 3, '3 or more'],
  hexVisibility: [(micros) => micros <= 143, '143 µs at most'],
  tableVisibility: [(micros) => micros <= 390, '390 µs at most'],
  waking: [(ms) => ms <= 20, '20 ms at most'],
  moveCostGrowth: [(ratio) => ratio <= 1.2, '1.2 at most'],
  slowestRequest: [(seconds) => seconds <= 2, '2 s at most'],
  firstStart: [(seconds) => seconds <= 45, '45 s at most'],
  restart: [(seconds) => seconds <= 2, '2 s at most'],
  standingsGrowth: [(ratio) => ratio <= 12, '12 at most'],
  pythonSteps: [(rate) => rate >= 20_000, '20,000 a second or more'],
  recordsMemory: [(ratio) => ratio <= 1.2, '1.2 at most'],
  recordsMoves: [(ratio) => ratio <= 1.2, '1.2 at most'],
};

const rounded = (value) => Number(value.toPrecision(3));

async function main() {
  const { values, positionals } = parseArgs({
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown) throw new Error(`There is no part "${unknown}". There are: ${Object.keys(PARTS).join(', ')}.`);
  const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}`;
  const results = { ratios: {}, figures: {}, machine };
  const report = {
    ratio: (name, value) => (results.ratios[name] = rounded(value)),
    figure(name, value, unit) {
      results.figures[name] = { value: rounded(value), unit };
      console.log(`${name.padEnd(72)}${rounded(value).toLocaleString('en').padStart(10)} ${unit}`);
    },
  };
  console.log(machine);
  for (const part of positionals.length > 0 ? positionals : USUAL_PARTS) {
    console.log();
    await PARTS[part](report);
  }
  console.log(`\nRatios, after ${Math.round(process.uptime())} s`);
  for (const [name, [isMet, target]] of Object.entries(TARGETS)) {
    const ratio = results.ratios[name];
    if (ratio)
      console.log(
        `${name.padEnd(20)}${String(ratio).padStart(6)}   target ${target}: ${isMet(ratio) ? 'met' : 'MISSED'}`,
      );
  }
  if (values.json) console.log(JSON.stringify(results));
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
