const { get } = require('node:http');
const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const { Random } = require('../dist/src/kernel/dice');
const { Connection, FAST_PLAY, turnkeeperPlayer } = require('./players');
const { metric, Site } = require('./servers');
const { median, movesDuring, quantile } = require('./timing');

const GAMES = 10_000;
/** These are played, and the rest are copies of them in the database. */
const PLAYED = 20;
const MOVES = 20;
const PAUSE_MS = 5;

async function storeGames(site, url, choose) {
  const owner = new Connection(url);
  for (let game = 0; game < PLAYED; game++) {
    const player = turnkeeperPlayer(url, choose, undefined, { ...FAST_PLAY, tags: ['stored'] });
    await player.prepare();
    for (let move = 0; move < MOVES; move++) await player.move();
    await owner.send(`${player.table.path}/resign`, {}, player.table.tokens.agents);
    await player.close();
  }
  await owner.close();
  const columnsOf = async (table, ...but) => {
    const rows = await site.sql(
      `SELECT quote_ident(column_name) AS name FROM information_schema.columns
       WHERE table_name = $1 AND is_generated = 'NEVER' AND column_name <> ALL($2)`,
      [table, but],
    );
    return rows.map(({ name }) => name).join(', ');
  };
  const [game, entry] = [await columnsOf('games', 'id', 'seq'), await columnsOf('game_log', 'game_id')];
  await site.sql(`
    WITH copies AS MATERIALIZED (
      SELECT id AS original, gen_random_uuid() AS copy FROM games, generate_series(2, ${GAMES / PLAYED})
    ), stored AS (
      INSERT INTO games (id, ${game}) SELECT copy, ${game} FROM copies JOIN games ON id = original
    )
    INSERT INTO game_log (game_id, ${entry}) SELECT copy, ${entry} FROM copies JOIN game_log ON game_id = original;
    ANALYZE`);
}

/** A download of many games: its rate, the server's memory, and what it does to moves. */
function records(report) {
  return Site.with(async (site) => {
    const random = new Random('records');
    const choose = (options) => random.pick(options);
    const { url } = await site.turnkeeper();
    await storeGames(site, url, choose);
    const player = turnkeeperPlayer(url, choose);
    const memory = [];
    let [lines, bytes, seconds] = [0, 0, 0];
    const download = async () => {
      const began = performance.now();
      const [response] = await once(get(`${url}/v1/records?tag=stored`), 'response');
      for await (const chunk of response) {
        bytes += chunk.length;
        for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1))
          if (++lines % (GAMES / 5) === 0) memory.push(await metric(url, 'process_resident_memory_bytes'));
      }
      seconds = (performance.now() - began) / 1000;
    };
    const before = await movesDuring(player, () => sleep(1500), PAUSE_MS);
    const during = await movesDuring(player, download, PAUSE_MS);
    const alone = [...before, ...(await movesDuring(player, () => sleep(1500), PAUSE_MS))];
    await player.close();
    if (lines !== GAMES) throw new Error(`${lines} records came, of ${GAMES}.`);

    report.figure(`Records of ${GAMES} games, ${Math.round(bytes / 1e6)} MB in all`, GAMES / seconds, '/s');
    report.figure("The server's memory after 2,000 of them", memory[0] / 1e6, 'MB');
    report.figure("The server's memory after all", memory.at(-1) / 1e6, 'MB');
    for (const [when, times] of Object.entries({ alone, 'during the download': during })) {
      report.figure(`One move, ${when}: median`, median(times), 'ms');
      report.figure(`One move, ${when}: p99`, quantile(times, 0.99), 'ms');
    }
    report.ratio('recordsMemory', memory.at(-1) / memory[0]);
    report.ratio('recordsMoves', median(during) / median(alone));
  });
}

module.exports = { records };
