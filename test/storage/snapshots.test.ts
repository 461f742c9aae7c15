import { SNAPSHOT_EVERY } from '../../src/service/log/game-cache';
import { Random } from '../../src/kernel/dice';
import { RULESETS } from '../../src/rulesets/registry';
import { useServer } from '../support/server';

const api = useServer({ LOG_LEVEL: 'warn' });
const MOVES = 30;
const games = [];
let answers;

/** From the database, and not from the copy in memory. */
async function readAfresh() {
  for (const { id } of games) api.server.service.games.forget(id);
  return read();
}

async function read() {
  const versions = [0, SNAPSHOT_EVERY - 1, SNAPSHOT_EVERY, SNAPSHOT_EVERY + 1];
  const suffixes = ['', '/legal-actions', '/export', ...versions.map((version) => `?version=${version}`)];
  const bodies = [];
  for (const { path } of games)
    for (const suffix of suffixes) bodies.push((await api.get(path + suffix)).body);
  return bodies;
}

const snapshots = async () => (await api.sql('SELECT count(*)::int FROM game_snapshots'))[0].count;

beforeAll(async () => {
  const random = new Random(1);
  for (const { id, scenarios } of RULESETS) {
    const scenario = `${id}/${Object.keys(scenarios).at(-1)}`;
    const clock = { initialMs: 3_600_000, incrementMs: 1000 };
    games.push(await api.create({ scenario, clock, diceMode: 'SEEDED', seed: 'snapshots' }));
    // A random game can be short, so other entries bring the snapshot's version within its reach.
    const { path, game, ownerToken } = games.at(-1);
    for (let entries = MOVES; entries < SNAPSHOT_EVERY + 6; entries++)
      await api.post(`${path}/add-time`, { seat: game.seats[0].seat, ms: 1 }, ownerToken).expect(200);
    await api.playOn(games.at(-1), (options) => random.pick(options), MOVES);
  }
  answers = await read();
});

test('a game of any ruleset opens from its snapshot just as it was', async () => {
  expect(await snapshots()).toBe(games.length);
  expect(await readAfresh()).toEqual(answers);
});

test('a snapshot of another format is ignored', async () => {
  await api.sql("UPDATE game_snapshots SET format = 0, snapshot = '{}'");
  expect(await readAfresh()).toEqual(answers);
});

test('dropping the snapshots changes no answer', async () => {
  await api.sql('DELETE FROM game_snapshots');
  expect(await readAfresh()).toEqual(answers);
});

test('the log cannot be changed', async () => {
  await expect(api.sql('DELETE FROM game_log')).rejects.toThrow('append-only');
  await expect(api.sql("UPDATE game_log SET seat = 'x'")).rejects.toThrow('append-only');
});
