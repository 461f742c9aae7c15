const { chooseAction } = require('../dist/src/bots');
const { Random } = require('../dist/src/kernel/dice');
const { readScenario } = require('../dist/src/rulesets/read-scenario');
const { BUILT_IN, refereeOf } = require('../dist/src/rulesets/registry');
const { median, timed } = require('./timing');

const DECISIONS = 50;

/** Views with a choice to make, spread evenly over three games between HEURISTIC bots. */
function decisionsOf(referee, scenario) {
  const random = new Random('thinking');
  const views = [];
  for (let game = 0; game < 3; game++) {
    const { state } = referee.start(scenario, random);
    while (!state.result) {
      const view = structuredClone(referee.view(state, referee.seatToAct(state)));
      if (referee.legalActions(state).length > 1) views.push(view);
      referee.apply(state, chooseAction(referee, 'HEURISTIC', view, String(views.length)), random);
    }
  }
  return Array.from({ length: DECISIONS }, (_, nth) => views[Math.floor((nth * views.length) / DECISIONS)]);
}

/** How long SEARCH takes over a move at its default level. */
async function thinking(report) {
  let slowest = 0;
  for (const id of BUILT_IN.scenarios.keys()) {
    const scenario = readScenario(BUILT_IN, id).value;
    const referee = refereeOf(scenario.ruleset);
    const times = [];
    for (const view of decisionsOf(referee, scenario))
      times.push(await timed(() => chooseAction(referee, 'SEARCH', view, 'thinking')));
    report.figure(`A move by SEARCH, median: ${id}`, median(times), 'ms');
    report.figure(`A move by SEARCH, slowest: ${id}`, Math.max(...times), 'ms');
    slowest = Math.max(slowest, ...times);
  }
  report.ratio('slowestSearch', slowest / 1000);
}

module.exports = { thinking };
