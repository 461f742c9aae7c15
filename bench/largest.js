const tsx = require('tsx/cjs/api');
const { Connection } = require('./players');
const { Site } = require('./servers');
const { timed } = require('./timing');

const { LARGEST } = tsx.require('../test/bad-input/largest.ts', __filename);

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  await response.arrayBuffer();
}

/** The slowest request in each ruleset's costliest kind of scenario. Each is sent once, so that none is in a cache. */
function largest(report) {
  return Site.with(async (site) => {
    const { url } = await site.turnkeeper();
    const connection = new Connection(url);
    let slowest = 0;
    for (const [ruleset, scenario] of Object.entries(LARGEST)) {
      const create = () => connection.send('/v1/games', { scenario });
      const [{ game, seats }, twin] = [await create(), await create()];
      const path = `/v1/games/${game.id}`;
      const { token } = seats.find(({ seat }) => seat === game.awaiting[0].seat);
      const figure = game.state.figures.find(({ position }) => position).id;
      const read = (target) => timed(() => download(url + target));
      const times = {
        'legal list': await read(`${path}/legal-actions`),
        'legal list with odds': await read(`/v1/games/${twin.game.id}/legal-actions?odds=true`),
        visibility: await read(`${path}/visibility?from=${figure}`),
        picture: await read(`${path}/board.svg`),
      };
      const [{ action }] = (await connection.send(`${path}/legal-actions`)).options;
      times.move = await timed(() => connection.send(`${path}/actions`, { action }, token));
      for (const [what, ms] of Object.entries(times))
        report.figure(`The largest ${ruleset}: ${what}`, ms, 'ms');
      slowest = Math.max(slowest, ...Object.values(times));
    }
    report.ratio('slowestRequest', slowest / 1000);
    await connection.close();
  });
}

module.exports = { largest };
