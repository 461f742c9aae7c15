const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame } = require('boardgame.io/internal');
const { Random } = require('../dist/src/kernel/dice');
const { cloneState } = require('../dist/src/kernel/state');
const { readScenario } = require('../dist/src/rulesets/read-scenario');
const { BUILT_IN, refereeOf } = require('../dist/src/rulesets/registry');
const { game } = require('./peer/game');
const { interleavedMedians, median, rate } = require('./timing');

const random = new Random('playouts');

/** Gives something that plays on for a while, from game to game, listing the legal actions at every step. */
function playoutsOf(id, list = (referee, state) => referee.legalActions(state)) {
  const scenario = readScenario(BUILT_IN, id).value;
  const referee = refereeOf(scenario.ruleset);
  const start = referee.start(scenario, random).state;
  let state = cloneState(start);
  return () => {
    for (let step = 0; step < 50; step++) {
      if (state.result) state = cloneState(start);
      referee.apply(state, random.pick(list(referee, state)), random);
    }
    return 50;
  };
}

function peerPlayouts() {
  let steps = 0;
  const enumerate = (...args) => {
    steps++;
    return game.ai.enumerate(...args);
  };
  const bot = new MCTSBot({ game, enumerate, seed: 1, playoutDepth: () => Infinity });
  const state = InitializeGame({ game, numPlayers: 2 });
  return () => {
    steps = 0;
    bot.playout({ state });
    return steps;
  };
}

async function playouts(report) {
  const [ours, peer] = [playoutsOf('dark-horizon/fast-play'), peerPlayouts()];
  const steps = await interleavedMedians(7, { ours: () => rate(1000, ours), peer: () => rate(1000, peer) });
  report.figure("Playout steps: boardgame.io's MCTSBot.playout", steps.peer, '/s');
  report.figure('Playout steps: Dark Horizon', steps.ours, '/s');
  report.ratio('playouts', steps.ours / steps.peer);
}

/** Every other built-in scenario beside the peer, by the same method. */
async function slowestPlayouts(report) {
  const ids = [...BUILT_IN.scenarios.keys()].filter((id) => id !== 'dark-horizon/fast-play');
  const players = [...ids.map((id) => [id, playoutsOf(id)]), ['peer', peerPlayouts()]];
  const { peer, ...ours } = await interleavedMedians(
    5,
    Object.fromEntries(players.map(([name, play]) => [name, () => rate(1000, play)])),
  );
  for (const id of ids) report.figure(`Playout steps: ${id}`, ours[id], '/s');
  const slowest = (some) => Math.min(...some.map((id) => ours[id])) / peer;
  report.ratio('slowestPlayouts', slowest(ids));
  report.ratio('slowestGridPlayouts', slowest(ids.filter((id) => !BUILT_IN.scenarios.get(id).table)));
}

/** The desert rescue's own board, with a squad in the open and 60 warriors coming at it. */
function fuzzyPhase() {
  const document = BUILT_IN.scenarios.get('desert-rescue/scenario-a');
  const block = (left, top, rows) => (index) => ({
    x: left + 2 * Math.floor(index / rows),
    y: top + 2 * (index % rows),
  });
  const [near, far] = [block(8, 8, 4), block(18, 0, 12)];
  const squad = document.figures.map((figure, index) => ({
    ...figure,
    position: figure.position ?? (figure.role === 'APC' ? { x: 3, y: 12 } : near(index)),
  }));
  const warriors = Array.from({ length: 60 }, (_, index) => ({
    id: `fuzzy-${index + 1}`,
    role: 'WARRIOR',
    position: far(index),
  }));
  const scenario = readScenario(BUILT_IN, { ...document, figures: [...squad, ...warriors] }).value;
  const referee = refereeOf(scenario.ruleset);
  const { state } = referee.start(scenario, random);
  const times = Array.from({ length: 41 }, () => {
    const copy = cloneState(state);
    const began = performance.now();
    referee.apply(copy, { type: 'endTurn' }, random);
    return performance.now() - began;
  });
  return median(times);
}

async function otherGames(report) {
  for (const id of BUILT_IN.scenarios.keys()) {
    const lists = [];
    const play = playoutsOf(id, (referee, state) => {
      const began = performance.now();
      const legal = referee.legalActions(state);
      referee.forms(state);
      lists.push(performance.now() - began);
      return legal;
    });
    rate(1500, play);
    report.figure(`Legal list with its forms, median: ${id}`, median(lists) * 1000, 'µs');
  }
  report.figure('A Fuzzy phase with 60 warriors, median', fuzzyPhase(), 'ms');
}

module.exports = { otherGames, playouts, slowestPlayouts };
