const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { Random } = require('../dist/src/kernel/dice');
const { peerPlayer } = require('./peer/player');
const { floorPlayer, overRest, turnkeeperPlayer, typedMutations } = require('./players');
const { Site } = require('./servers');
const { interleaved, median, quantile } = require('./timing');

const GAMES = 32;
const ROUNDS = 5;
const RUN_MS = 5000;

/** Every player moves as fast as it is answered. Setting up the next game counts in the time, but not as a move. */
async function load(players) {
  const latencies = [];
  await Promise.all(players.map((player) => player.prepare()));
  const began = performance.now();
  await Promise.all(
    players.map(async (player) => {
      while (performance.now() - began < RUN_MS) {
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

/** Durable moves a second, on one Postgres. */
function moves(report) {
  return Site.with(async (site) => {
    const random = new Random('moves');
    const choose = (options) => random.pick(options);
    const ours = await site.turnkeeper();
    const peer = await site.serve([join(__dirname, 'peer/server.js')]);
    const floor = await site.serve([join(__dirname, 'floor-server.js')]);
    const typed = typedMutations();
    const teams = Object.entries({
      peer: () => peerPlayer(peer.url, random),
      rest: () => turnkeeperPlayer(ours.url, choose, overRest),
      graphql: () => turnkeeperPlayer(ours.url, choose, typed),
      floor: () => floorPlayer(floor.url),
    }).map(([name, player]) => [name, Array.from({ length: GAMES }, player)]);
    const runs = await interleaved(
      ROUNDS,
      Object.fromEntries(teams.map(([name, players]) => [name, () => load(players)])),
    );
    await Promise.all(teams.flatMap(([, players]) => players.map((player) => player.close())));

    const of = (name, figure) => median(runs[name].map((run) => run[figure]));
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
    report.ratio('restMoves', of('rest', 'perSecond') / of('peer', 'perSecond'));
    report.ratio('graphqlMoves', of('graphql', 'perSecond') / of('peer', 'perSecond'));
    report.figure("Our p99 over REST, as a share of the peer's", of('rest', 'p99') / of('peer', 'p99'), '');
  });
}

module.exports = { moves };
