const { setTimeout: sleep } = require('node:timers/promises');
const { Connection, FAST_PLAY, tableOf } = require('./players');
const { metric, Site } = require('./servers');
const { median, quantile, timed } = require('./timing');

const LIVE_GAMES = 10_000;
const WAITING = 2000;
const BATCH = 500;
/** Each pauses between its moves. */
const MOVERS = 4;
const PAUSE_MS = 5;
/** One slow spell of the machine decides a round's p99. */
const ROUNDS = 3;

async function createGames(connection, from, count) {
  const tables = [];
  for (let first = from; first < from + count; first += BATCH) {
    const item = (index) => ({
      ...FAST_PLAY,
      options: { turnkeeper: 'agents' },
      tags: [`round-${Math.floor(index / 100)}`],
      seats: [{ seat: 'agents', player: `player-${Math.floor(index / 100)}` }],
    });
    const items = Array.from({ length: BATCH }, (_, offset) => item(first + offset));
    tables.push(...(await connection.send('/v1/games/batch', { items })).items.map(tableOf));
  }
  return tables;
}

/** From the sending of a move until the other seat's long poll is answered, so the commit is counted in. */
async function wakeUps(url, tables, sampleMemory) {
  const waits = [];
  for (const table of tables) {
    const connection = new Connection(url);
    const woken = connection.send(`${table.path}/turn?wait=60`, null, table.tokens.corpguard);
    waits.push({ table, connection, woken });
    if (waits.length % 100 === 0)
      while ((await metric(url, 'turnkeeper_waiting_requests')) < waits.length) await sleep(20);
  }
  await sampleMemory();
  const delays = [];
  const waitingAgain = [];
  const mover = async () => {
    const own = new Connection(url);
    for (let wait = waits.pop(); wait; wait = waits.pop()) {
      const { table, connection, woken } = wait;
      let moved;
      delays.push(
        await timed(async () => {
          moved = own.send(
            `${table.path}/actions`,
            { action: { type: 'pass', figure: 'rif' } },
            table.tokens.agents,
          );
          if ((await woken).legalActions.options.length === 0) throw new Error('A wait ended with no turn.');
        }),
      );
      await moved;
      // The seat that moved now waits in its turn, so as many are waiting as before.
      connection.send(`${table.path}/turn?wait=60`, null, table.tokens.agents).catch(() => undefined);
      waitingAgain.push(connection);
      await sleep(PAUSE_MS);
    }
    await own.close();
  };
  await Promise.all(Array.from({ length: MOVERS }, mover));
  await sampleMemory();
  await Promise.all(waitingAgain.map((connection) => connection.close()));
  while ((await metric(url, 'turnkeeper_waiting_requests')) > 0) await sleep(20);
  return delays;
}

async function lists(report, site, connection, stored) {
  // Polling looks for recent changes among old games, so these are made to look a day old.
  await site.sql("UPDATE games SET updated_at = now() - interval '1 day'");
  await site.sql('VACUUM ANALYZE games');
  const { asOf } = await connection.send('/v1/games?limit=1');
  const queries = {
    'the first 100': () => '/v1/games',
    '100 by tag': (run) => `/v1/games?tag=round-${run}`,
    '100 by player': (run) => `/v1/games?player=player-${50 + run}`,
    'a poll for changes': () => `/v1/games?updatedSince=${asOf}`,
  };
  for (const [what, path] of Object.entries(queries)) {
    const times = [];
    for (let run = 0; run < 21; run++) times.push(await timed(() => connection.send(path(run))));
    report.figure(`A list at ${stored.toLocaleString('en')} stored games: ${what}`, median(times), 'ms');
  }
}

/** Many games and many waiting clients on one instance, and lists of many stored games. */
function crowd(report) {
  return Site.with(async (site) => {
    const { url } = await site.turnkeeper();
    const connection = new Connection(url);
    const tables = await createGames(connection, 0, LIVE_GAMES);
    if ((await metric(url, 'turnkeeper_hot_games')) < LIVE_GAMES)
      throw new Error('Not every game is held in memory.');
    // Other games warm the server up, since its first moves run before V8 has compiled them.
    await wakeUps(url, tables.slice(-WAITING / 4), () => undefined);
    const resident = [];
    const sampleMemory = async () => resident.push(await metric(url, 'process_resident_memory_bytes'));
    const rounds = [];
    for (let first = 0; rounds.length < ROUNDS; first += WAITING)
      rounds.push(await wakeUps(url, tables.slice(first, first + WAITING), sampleMemory));
    report.figure(
      'Memory with 10,000 live games and 2,000 waiting clients',
      Math.max(...resident) / 2 ** 20,
      'MB',
    );
    report.figure('From sending a move to waking the other seat, median', median(rounds.flat()), 'ms');
    const tails = rounds.map((delays) => quantile(delays, 0.99));
    report.figure('From sending a move to waking the other seat, p99', median(tails), 'ms');
    report.ratio('waking', median(tails));
    report.figure(
      'From sending a move to waking the other seat, p99 of the worst round',
      Math.max(...tails),
      'ms',
    );

    await lists(report, site, connection, LIVE_GAMES);
    // Two at once keep both the server and Postgres at work.
    const [second, half] = [new Connection(url), 4.5 * LIVE_GAMES];
    await Promise.all([connection, second].map((each, n) => createGames(each, LIVE_GAMES + n * half, half)));
    await second.close();
    await lists(report, site, connection, 10 * LIVE_GAMES);
    await connection.close();
  });
}

module.exports = { crowd };
