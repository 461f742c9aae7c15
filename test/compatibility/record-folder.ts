// The second step of recording a release: its games in a real embedded folder, with more games beside them, and a digest
// of each one's state at every version. CHECKOUT is the release's code, by default this one.
//   npx tsx test/compatibility/record-folder.ts NAME [CHECKOUT]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { constants, gzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';
import { Random } from '../../src/kernel/dice';
import { kept, RELEASES_FOLDER } from './releases';
import { stateDigests } from './state-digest';

const LONGEST_GAME = 250;
const random = new Random('record-folder');
let url;

async function call(path, token?, body?) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(url + path, {
    headers,
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  const answer = await response.json();
  return response.ok ? answer : Promise.reject(Object.assign(new Error(answer.detail), answer));
}

function handle(name, { game, seats }) {
  return {
    name,
    path: `/v1/games/${game.id}`,
    tokens: Object.fromEntries(seats.map((each) => [each.seat, each.token])),
  };
}

/** The type first, so that rare actions are stored too, and attacks by preference. */
async function play({ path, tokens }, moves) {
  for (let move = 0; move < moves; move++) {
    const { seat, options } = await call(`${path}/legal-actions?odds=true`);
    if (seat === null) return;
    const attacks = options.filter(({ odds }) => odds?.expectedDamage > 0);
    const pool = (attacks.length > 0 && random.next() < 0.6 ? attacks : options).map(({ action }) => action);
    const type = random.pick([...new Set(pool.map((action) => action.type))]);
    await call(`${path}/actions`, tokens[seat], {
      action: random.pick(pool.filter((each) => each.type === type)),
    });
  }
}

/** Every built-in scenario and every scenario of the random-play suite, each with forks, and a campaign. */
async function moreGames(key, checkout) {
  const games = [];
  const add = async (name, path, body, moves) => {
    games.push(handle(name, await call(path, key, body)));
    await play(games.at(-1), moves);
    return games.at(-1);
  };
  const { RULESETS } = await import(join(checkout, 'src/rulesets/registry.ts'));
  for (const { id, scenarios } of RULESETS) {
    const extra = (await import(join(checkout, 'test/rulesets', id, 'random-play.ts'))).scenarios;
    for (const [index, scenario] of [...Object.values(scenarios), ...extra].entries()) {
      const name = `${id}-${index}`;
      const { path } = await add(name, '/v1/games', { scenario }, LONGEST_GAME);
      const { version: last } = await call(path, key);
      for (const share of [0.3, 0.7]) {
        const version = Math.floor(share * last);
        await add(`${name}-fork-at-${version}`, `${path}/forks`, { version }, 15).catch((error) => {
          if (error.code !== 'SECRET_PENDING') throw error;
        });
      }
    }
  }
  let continues;
  for (const chapter of ['the-duel', 'patrol-clash', 'secure-victory']) {
    const scenario = `zeo-genesis/${chapter}`;
    const { path, tokens } = await add(`campaign-${chapter}`, '/v1/games', { scenario, continues }, 80);
    const { id, status, seats } = await call(path, key);
    if (status === 'ACTIVE') await call(`${path}/resign`, tokens[seats[0].seat], {});
    continues = id;
  }
  await add('import', '/v1/games/import', await call(`${games.at(-1).path}/export`, key), 0);
  return games;
}

async function pin(games, key) {
  const fields = new Set();
  const digestOf = stateDigests((field) => fields.add(field));
  const pinned = [];
  for (const { name, path, tokens } of games) {
    const record = await call(`${path}/export`, key);
    const digests = [];
    for (const { version } of record.log) digests.push(digestOf(await call(`${path}?version=${version}`)));
    pinned.push({ name, path, tokens, record, digests });
  }
  return { fields: [...fields].sort(), games: pinned };
}

async function main([name, checkout = join(__dirname, '../..')]) {
  const archive = join(RELEASES_FOLDER, name, 'embedded.tar.br');
  if (existsSync(archive)) throw new Error(`The folder of release ${name} is recorded already.`);
  const folder = mkdtempSync(join(tmpdir(), 'turnkeeper-'));
  const database = await PGlite.create(join(folder, 'postgres'));
  await database.exec(kept(name, 'database.sql'));
  await database.close();

  const env = { ...process.env, TURNKEEPER_DATA_DIR: folder, DATABASE_URL: '', REDIS_URL: '', PORT: '0' };
  const server = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'serve'], {
    cwd: checkout,
    env,
  });
  try {
    url = await new Promise((ready) =>
      createInterface(server.stdout).on(
        'line',
        (line) => line.includes('http://') && ready(JSON.parse(line).url),
      ),
    );
    const { key, games } = JSON.parse(kept(name, 'games.json'));
    const states = await pin([...games, ...(await moreGames(key, resolve(checkout)))], key);
    writeFileSync(
      join(RELEASES_FOLDER, name, 'states.json.gz'),
      gzipSync(JSON.stringify(states), { level: 9 }),
    );
  } finally {
    server.kill();
    await once(server, 'exit');
  }
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  await create({ file: archive, cwd: folder, portable: true, brotli: { params } }, readdirSync(folder));
  rmSync(folder, { recursive: true });
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exit(1);
});
