const tsx = require('tsx/cjs/api');
const { chooseAction } = require('../dist/src/bots');
const { Random } = require('../dist/src/kernel/dice');
const { readScenario } = require('../dist/src/rulesets/read-scenario');
const { BUILT_IN, refereeOf } = require('../dist/src/rulesets/registry');
const { timed } = require('./timing');

const { COSTLIEST } = tsx.require('../test/bad-input/largest.ts', __filename);

const FIRST_MOVES = 3;

/** SEARCH's slowest of the first moves in the costliest scenarios. */
async function largestThinking(report) {
  let slowest = 0;
  for (const [name, document] of Object.entries(COSTLIEST)) {
    const scenario = readScenario(BUILT_IN, document).value;
    const referee = refereeOf(scenario.ruleset);
    const random = new Random('thinking');
    const { state } = referee.start(scenario, random);
    const times = [];
    while (times.length < FIRST_MOVES) {
      const view = structuredClone(referee.view(state, referee.seatToAct(state)));
      let action;
      times.push(await timed(() => (action = chooseAction(referee, 'SEARCH', view, 'thinking'))));
      referee.apply(state, action, random);
    }
    report.figure(`The largest ${name}: a move by SEARCH`, Math.max(...times), 'ms');
    slowest = Math.max(slowest, ...times);
  }
  report.ratio('largestSearch', slowest / 1000);
}

module.exports = { largestThinking };
