const { Random } = require('../dist/src/kernel/dice');
const { Connection, FAST_PLAY, overRest, turnkeeperPlayer } = require('./players');
const { Site } = require('./servers');
const { median, timed } = require('./timing');

const GAMES = 16;
/** Each figure is the median over this many moves of every game, centred on the move that it is for. */
const WINDOW = 50;

/** Whether a move costs more late in a game, and what it costs to open a long one. */
function longGames(report) {
  return Site.with(async (site) => {
    const random = new Random('long games');
    const { url } = await site.turnkeeper();
    // Figures that only come on, turn and pass never end the game.
    const idle = (options) =>
      random.pick(options.filter(({ action }) => ['enter', 'turn', 'pass'].includes(action.type)));
    const playedTo = (middle) =>
      Promise.all(
        Array.from({ length: GAMES }, async () => {
          const player = turnkeeperPlayer(url, idle, overRest, { ...FAST_PLAY, options: { turns: 1000 } });
          await player.prepare();
          for (let move = 0; move < middle - WINDOW / 2; move++) await player.move();
          return player;
        }),
      );
    const [late, early] = [await playedTo(1500), await playedTo(50)];
    const times = { late: [], early: [] };
    for (let move = 0; move < WINDOW; move++) {
      for (let index = 0; index < GAMES; index++) {
        times.early.push(await timed(() => early[index].move()));
        times.late.push(await timed(() => late[index].move()));
      }
    }
    report.figure('One move, alone: about move 50', median(times.early), 'ms');
    report.figure('One move, alone: about move 1,500', median(times.late), 'ms');
    report.ratio('moveCostGrowth', median(times.late) / median(times.early));

    const cold = new Connection((await site.turnkeeper()).url);
    for (const { table } of early) await cold.send(table.path);
    const loads = [];
    for (const { table } of late) loads.push(await timed(() => cold.send(table.path)));
    report.figure('A game of 1,525 moves, read by an instance that has not seen it', median(loads), 'ms');
    await Promise.all([cold, ...late, ...early].map((each) => each.close()));
  });
}

module.exports = { longGames };
