const tsx = require('tsx/cjs/api');
const { Connection } = require('./players');
const { Site } = require('./servers');
const { timed } = require('./timing');

const { COSTLIEST } = tsx.require('../test/bad-input/largest.ts', __filename);

async function download(url, token) {
  const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  await response.arrayBuffer();
}

/** Each request goes to a new game or a new version, so that none is in a cache. */
async function timesOf(scenario, url, connection) {
  const create = async () => {
    const { game, seats } = await connection.send('/v1/games', {
      scenario,
      diceMode: 'SEEDED',
      seed: 'largest',
    });
    const { token } = seats.find(({ seat }) => seat === game.awaiting[0].seat);
    return { game, token, path: `/v1/games/${game.id}` };
  };
  const read = ({ path, token }, target) => timed(() => download(`${url}${path}/${target}`, token));
  const first = await create();
  const figure = first.game.state.figures.find(({ position }) => position)?.id ?? '0,0';
  const times = {
    'legal list': await read(first, 'legal-actions'),
    'legal list with odds': await read(await create(), 'legal-actions?odds=true'),
    visibility: await read(first, `visibility?from=${figure}`),
    picture: await read(first, 'board.svg'),
    move: 0,
  };
  const { options } = await connection.send(`${first.path}/legal-actions`, undefined, first.token);
  // Zeo Genesis lists shots only once a figure is active, and most in Aimed Fire. A Hacker cannot cancel a token.
  const actions = options
    .map(({ action }) => action)
    .filter(({ type, mode, spend }) => type !== 'activate' || (mode === 'AIMED_FIRE' && spend !== 'IMPETUS'));
  let moved;
  for (const action of new Map(actions.map((each) => [each.type, each])).values()) {
    const game = await create();
    const ms = await timed(() => connection.send(`${game.path}/actions`, { action }, game.token));
    times.move = Math.max(times.move, ms);
    moved ??= game;
  }
  const later = await read(moved, 'legal-actions?odds=true');
  times['legal list with odds'] = Math.max(times['legal list with odds'], later);
  return times;
}

/** The slowest request in the costliest scenarios. */
function largest(report) {
  return Site.with(async (site) => {
    const { url } = await site.turnkeeper();
    const connection = new Connection(url);
    let slowest = 0;
    for (const [name, scenario] of Object.entries(COSTLIEST)) {
      const times = await timesOf(scenario, url, connection);
      for (const [what, ms] of Object.entries(times)) report.figure(`The largest ${name}: ${what}`, ms, 'ms');
      slowest = Math.max(slowest, ...Object.values(times));
    }
    report.ratio('slowestRequest', slowest / 1000);
    await connection.close();
  });
}

module.exports = { largest };
