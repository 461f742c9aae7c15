const { Random } = require('../dist/src/kernel/dice');
const { standingsOf, TIE_BREAKS } = require('../dist/src/tournament/standings');
const { pairSwiss } = require('../dist/src/tournament/swiss');
const { Connection, FAST_PLAY, turnkeeperPlayer } = require('./players');
const { Site } = require('./servers');
const { interleavedMedians, movesDuring, quantile, rate, timed } = require('./timing');

const ENTRANTS = 1000;
const ROUNDS = 10;
const SCORING = { points: { win: 1, draw: 0.5, loss: 0, bye: 1 }, tieBreaks: TIE_BREAKS };

const namesOf = (count) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

/** One game in five is drawn, which makes many score groups. */
function resultOf(entrants, random) {
  return random.below(5) === 0 ? { outcome: 'DRAW' } : { outcome: 'WIN', winner: random.pick(entrants) };
}

/** How long a large round takes to start, and how long a move in another game takes meanwhile. */
function largeRounds(report, random) {
  return Site.with(async (site) => {
    const { url } = await site.turnkeeper();
    const judge = new Connection(url);
    const player = turnkeeperPlayer(url, (options) => random.pick(options));
    const create = async (settings) => {
      const { id } = await judge.send('/v1/tournaments', {
        name: 'Open',
        rounds: ROUNDS,
        seed: 'bench',
        ...settings,
      });
      await judge.send(`/v1/tournaments/${id}/entrants/batch`, {
        csv: ['name', ...namesOf(ENTRANTS)].join('\n'),
      });
      return `/v1/tournaments/${id}`;
    };
    const start = async (path) => {
      let round, ms;
      const moves = await movesDuring(player, async () => {
        ms = await timed(async () => (round = await judge.send(`${path}/rounds`, {})));
      });
      return { round, ms, moves };
    };
    const rest = () => movesDuring(player, () => new Promise((resolve) => setTimeout(resolve, 3000)));
    await rest();
    report.figure('A move, with no round being paired: p99', quantile(await rest(), 0.99), 'ms');

    const path = await create({});
    const starts = [];
    while (starts.length < ROUNDS) {
      starts.push(await start(path));
      for (const { number, seats } of starts.at(-1).round.tables) {
        const entrants = seats.map(({ entrant }) => entrant);
        await judge.send(
          `${path}/rounds/${starts.length}/tables/${number}/result`,
          resultOf(entrants, random),
        );
      }
    }
    const moves = starts.flatMap((each) => each.moves);
    report.figure(
      'A round of 1,000 entrants on real tables: the slowest of 10',
      Math.max(...starts.map(({ ms }) => ms)),
      'ms',
    );
    report.figure('A move while those are paired: p99', quantile(moves, 0.99), 'ms');
    report.figure('A move while those are paired: the slowest', Math.max(...moves), 'ms');
    report.figure(
      'The standings of those 1,000, after 10 rounds',
      await timed(() => judge.send(`${path}/standings`)),
      'ms',
    );

    const hosted = await start(await create({ game: FAST_PLAY }));
    report.figure('A round of 1,000 entrants, with its 500 games', hosted.ms, 'ms');
    report.figure('A move while those are created: the slowest', Math.max(...hosted.moves), 'ms');
    await Promise.all([judge.close(), player.close()]);
  });
}

/** Without a server, whose fixed cost would flatter the ratio. */
async function standingsGrowth(report, random) {
  const timerFor = (count) => {
    const [entrants, rounds] = [namesOf(count), []];
    while (rounds.length < ROUNDS) {
      const { pairs, byes } = pairSwiss(standingsOf(entrants, rounds, SCORING), `${rounds.length}`);
      rounds.push({
        byes,
        tables: pairs.map((pair) => ({ entrants: pair, result: resultOf(pair, random) })),
      });
    }
    return () => 1000 / rate(300, () => Math.sign(standingsOf(entrants, rounds, SCORING).length));
  };
  const { few, many } = await interleavedMedians(7, {
    few: timerFor(ENTRANTS / 10),
    many: timerFor(ENTRANTS),
  });
  report.figure('Working out standings after 10 rounds: 100 entrants', few, 'ms');
  report.figure('Working out standings after 10 rounds: 1,000 entrants', many, 'ms');
  report.ratio('standingsGrowth', many / few);
}

async function tournaments(report) {
  const random = new Random('tournaments');
  await standingsGrowth(report, random);
  await largeRounds(report, random);
}

module.exports = { tournaments };
