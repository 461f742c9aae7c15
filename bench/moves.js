const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { Random } = require('../dist/src/kernel/dice');
const { BUILT_IN } = require('../dist/src/rulesets/registry');
const { peerPlayer } = require('./peer/player');
const {
  Connection,
  FAST_PLAY,
  floorPlayer,
  overRest,
  turnkeeperPlayer,
  typedMutations,
  withoutState,
} = require('./players');
const { Site } = require('./servers');
const { interleaved, median, quantile } = require('./timing');

const GAMES = 32;
const ROUNDS = 11;
const OTHER_ROUNDS = 3;
const RUN_MS = 3000;
const RECORDED_ANSWERS = 300;
/** Until V8 has optimised each server's code. */
const WARM_UP_MS = 12_000;

/** Every player moves as fast as it is answered. Setting up the next game counts in the time, but not as a move. */
async function load(players, ms) {
  const latencies = [];
  await Promise.all(players.map((player) => player.prepare()));
  const began = performance.now();
  await Promise.all(
    players.map(async (player) => {
      while (performance.now() - began < ms) {
        await player.prepare();
        const sent = performance.now();
        await player.move();
        latencies.push(performance.now() - sent);
      }
    }),
  );
  const perSecond = (latencies.length * 1000) / (performance.now() - began);
  // Writes that are still under way must not run into the next contender's time.
  await sleep(300);
  return { perSecond, p99: quantile(latencies, 0.99) };
}

const teamsOf = (kinds) => kinds.map(([name, player]) => [name, Array.from({ length: GAMES }, player)]);

/** The teams take turns. Gives the median of a team's figure, and that of its ratio to the peer's. */
async function compare(teams, rounds) {
  const runs = await interleaved(
    rounds,
    Object.fromEntries(
      teams.map(([name, players]) => [name, () => load(players, name === 'floor' ? RUN_MS / 3 : RUN_MS)]),
    ),
  );
  await Promise.all(teams.flatMap(([, players]) => players.map((player) => player.close())));
  return {
    of: (name, figure) => median(runs[name].map((run) => run[figure])),
    // Our runs lie either side of the peer's, so a slow spell of the machine falls on both terms of a ratio.
    overPeer: (name, figure) =>
      median(runs[name].map((run, round) => run[figure] / runs.peer[round][figure])),
  };
}

/** Fast Play over REST and GraphQL, beside the peer and the floor. */
async function fastPlay(report, { ours, peer, floor }) {
  const typed = typedMutations();
  const teams = teamsOf(
    Object.entries({ rest: () => ours(overRest), peer, graphql: () => ours(typed), floor }),
  );
  for (const [name, players] of teams) if (name !== 'floor') await load(players, WARM_UP_MS);
  const { of, overPeer } = await compare(teams, ROUNDS);

  const labels = {
    peer: 'boardgame.io with bgio-postgres',
    rest: 'REST',
    graphql: 'typed GraphQL mutations',
    floor: 'the floor',
  };
  for (const [name, label] of Object.entries(labels)) {
    report.figure(`Durable moves, ${GAMES} games: ${label}`, of(name, 'perSecond'), '/s');
    report.figure(`Durable moves, p99: ${label}`, of(name, 'p99'), 'ms');
  }
  report.ratio('restMoves', overPeer('rest', 'perSecond'));
  report.ratio('graphqlMoves', overPeer('graphql', 'perSecond'));
  report.figure("Our p99 over REST, as a share of the peer's", overPeer('rest', 'p99'), '');
}

/** The same over REST for each other ruleset's largest scenario, and for Fast Play with `?omit=state`. */
async function otherMoves(report, { ours, peer }) {
  // A ruleset lists its largest scenario last.
  const largest = new Map([...BUILT_IN.scenarios].map(([id, { ruleset }]) => [ruleset, id]));
  const ids = [...largest.values()].filter((id) => id !== FAST_PLAY.scenario);
  const scenarios = ids.map((scenario) => [scenario, () => ours(overRest, { scenario })]);
  const lean = ['lean', () => ours(withoutState)];
  const teams = teamsOf([lean, ...scenarios].toSpliced(ids.length >> 1, 0, ['peer', peer]));
  const { of, overPeer } = await compare(teams, OTHER_ROUNDS);

  for (const id of ids) report.figure(`Durable moves over REST: ${id}`, of(id, 'perSecond'), '/s');
  report.figure('Durable moves over REST with ?omit=state', of('lean', 'perSecond'), '/s');
  report.figure("Durable moves beside these: boardgame.io's", of('peer', 'perSecond'), '/s');
  report.ratio('slowestMoves', Math.min(...ids.map((id) => overPeer(id, 'perSecond'))));
  report.ratio('leanMoves', overPeer('lean', 'perSecond'));
}

/** Durable moves a second, on one Postgres. */
function moves(report) {
  return Site.with(async (site) => {
    const random = new Random('moves');
    const choose = (options) => random.pick(options);
    const ours = await site.turnkeeper();
    const peer = await site.serve([join(__dirname, 'peer/server.js')]);
    const floor = await site.serve([join(__dirname, 'floor-server.js')]);
    const players = {
      ours: (submit, request) => turnkeeperPlayer(ours.url, choose, submit, request),
      peer: () => peerPlayer(peer.url, random),
      floor: () => floorPlayer(floor.url),
    };
    await fastPlay(report, players);
    // The servers are warm by now.
    await otherMoves(report, players);
  });
}

/** Answers to random moves, but for those that end a game. */
async function recordAnswers(url, choose, submit) {
  const answers = [];
  const player = turnkeeperPlayer(url, choose, async (...request) => {
    const answer = await submit(...request);
    if (answer.legalActions.seat) answers.push(answer);
    return answer;
  });
  while (answers.length < RECORDED_ANSWERS) await player.prepare().then(() => player.move());
  await player.close();
  return answers;
}

/** What Fast Play's three ratios would be if credentials, rules, views and request logs cost nothing. */
function noReferee(report) {
  return Site.with(async (site) => {
    const random = new Random('noReferee');
    const choose = (options) => random.pick(options);
    const kinds = Object.entries({ rest: overRest, graphql: typedMutations(), lean: withoutState });
    const ours = await site.turnkeeper();
    const answers = {};
    for (const [name, submit] of kinds) answers[name] = await recordAnswers(ours.url, choose, submit);
    await ours.stop();

    const bare = await site.serve([join(__dirname, 'no-referee-server.js')]);
    const connection = new Connection(bare.url);
    await connection.send('/answers', answers).finally(() => connection.close());
    const peer = await site.serve([join(__dirname, 'peer/server.js')]);
    const players = kinds.map(([name, submit]) => [name, () => turnkeeperPlayer(bare.url, choose, submit)]);
    const teams = teamsOf(players.toSpliced(1, 0, ['peer', () => peerPlayer(peer.url, random)]));
    for (const [, team] of teams) await load(team, WARM_UP_MS);
    const { of, overPeer } = await compare(teams, ROUNDS);
    for (const [name] of teams) report.figure(`Moves with no referee: ${name}`, of(name, 'perSecond'), '/s');
    for (const [name] of kinds)
      report.figure(`${name}Moves with no referee`, overPeer(name, 'perSecond'), '');
  });
}

module.exports = { moves, noReferee };
