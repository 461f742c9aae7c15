import { createHash } from 'node:crypto';
import { RULESETS } from '../../src/rulesets/registry';
import { changeDie, rollIn } from '../match/support';
import { attack, fire, MISS, scenario } from '../rulesets/dark-horizon/position';
import { eventually, handleOf } from '../support/api';
import { useServer } from '../support/server';
import { DUEL, logOf, read, useKeys } from './support';

const api = useServer();
const keys = useKeys(api, 'alice');

const RANGE = scenario(['R> . . G<']);
const SOUND = { valid: true, complete: true, problems: [] };

const exported = ({ path }, token?) => read(api, { path: `${path}/export` }, token);
const verify = async (record) => (await api.post('/v1/verify', record).expect(200)).body;
const imported = async (record, key?) =>
  handleOf((await api.post('/v1/games/import', record, key).expect(201)).body);
const end = ({ path, ownerToken }) =>
  api.post(`${path}/adjudicate`, { outcome: 'DRAW', note: 'Time is up.' }, ownerToken).expect(200);
const shoot = ({ path, tokens }, rolls?) =>
  api.post(`${path}/actions`, { action: fire('rif', 'guard'), rolls }, tokens.agents).expect(200);

/** Lets built-in bots play until an action has rolled dice, and ends the game. */
async function playedByBots({ id, scenarios }) {
  const ruleset = await read(api, { path: `/v1/rulesets/${id}` });
  const seats = ruleset.scenarios[0].seats.map((seat) => ({ seat, bot: 'HEURISTIC' }));
  const game = await api.create({ scenario: Object.values(scenarios)[0], seats });
  await eventually(async () => (await logOf(api, game)).slice(3).some(rollIn), 100);
  return { ...game, game: (await end(game)).body.game };
}

describe.each(RULESETS)('a game of $id', (ruleset) => {
  let game, record;
  beforeAll(async () => {
    game = await playedByBots(ruleset);
    record = await exported(game);
  });

  test('reveals the seed that it committed to, and verifies with the hash that it shows', async () => {
    const { dice, recordHash } = game.game;
    expect(createHash('sha256').update(dice.seed).digest('hex')).toBe(dice.commitment);
    expect(await verify(record)).toMatchObject({ ...SOUND, recordHash });
  });

  test('is imported whole, and exports the same again from the database', async () => {
    const copy = await imported(record);
    const { version, state, result, recordHash } = game.game;
    expect(copy.game).toMatchObject({ origin: 'IMPORT', version, state, result, recordHash });
    api.server.service.games.forget(copy.id);
    expect(await exported(copy)).toEqual(record);
    expect(await logOf(api, copy)).toEqual(await logOf(api, game));
  });

  test('with a changed die is named at that version, and is not imported', async () => {
    const forged = structuredClone(record);
    const version = changeDie(forged);
    expect(await verify(forged)).toMatchObject({ valid: false, problems: [{ version }] });
    const { body } = await api.post('/v1/games/import', forged).expect(400);
    expect(body.issues[0].path).toBe(`log[${version}]`);
  });

  test('has forks, and running imports, whose own records verify', async () => {
    const fork = handleOf((await api.post(`${game.path}/forks`, { version: 0 }).expect(201)).body);
    const { game: moved } = await api.move(fork);
    const copy = await imported(await exported(fork));
    expect(copy.game).toMatchObject({ origin: 'IMPORT', version: 0, status: 'ACTIVE', state: moved.state });
    expect(new Set([game, fork, copy].map((each) => each.game.dice.commitment)).size).toBe(3);
    await api.move(copy);
    for (const each of [fork, copy]) {
      await end(each);
      expect(await verify(await exported(each))).toMatchObject(SOUND);
    }
  });
});

test('a record goes out and comes back through GraphQL', async () => {
  const game = await api.create({ scenario: RANGE });
  await shoot(game);
  await end(game);
  const { exportGame: record } = (await api.graphql(`{ exportGame(gameId: "${game.id}") }`)).data;
  expect(record).toEqual(await exported(game));
  const verified =
    'query ($record: JSON!) { verifyGame(record: $record) { valid complete problems { version } } }';
  expect((await api.graphql(verified, { record })).data.verifyGame).toEqual(SOUND);
  const stored = 'mutation ($record: JSON!) { importGame(record: $record) { game { recordHash } } }';
  expect((await api.graphql(stored, { record })).data.importGame.game.recordHash).toBe(record.recordHash);
});

test('a running game keeps its seed even from its owner, and verifies as far as it can', async () => {
  const game = await api.create({ scenario: RANGE });
  await shoot(game);
  const record = await exported(game, game.ownerToken);
  expect(record.dice.seed).toBeNull();
  expect(await verify(record)).toMatchObject({ valid: true, complete: false, recordHash: null });
});

test('a record with a secret choice is not imported, even by the seat that knows it', async () => {
  const game = await api.create({ scenario: DUEL });
  await api
    .post(`${game.path}/actions`, { action: attack('rif', 'guard', 'CHOP') }, game.tokens.agents)
    .expect(200);
  const records = [await exported(game, game.ownerToken), await exported(game, game.tokens.agents)];
  expect(records.map((record) => JSON.stringify(record).includes('CHOP'))).toEqual([false, true]);
  for (const record of records)
    expect((await api.post('/v1/games/import', record).expect(409)).body.code).toBe('SECRET_PENDING');
});

test("SEEDED dice are checked in the owner's record alone, and TABLE dice in none", async () => {
  const seeded = await api.create({ scenario: RANGE, diceMode: 'SEEDED', seed: 'pair 1' });
  const table = await api.create({ scenario: RANGE, diceMode: 'TABLE' });
  await shoot(seeded);
  await shoot(table, [{ purpose: 'toHit', faces: MISS.toHit }]);
  await Promise.all([seeded, table].map(end));
  expect(await verify(await exported(seeded, seeded.ownerToken))).toMatchObject(SOUND);
  for (const game of [seeded, table])
    expect(await verify(await exported(game))).toMatchObject({ valid: true, complete: false });
});

test('the accounts in an imported record get no seat in it', async () => {
  const game = await api.create({ scenario: DUEL, seats: [{ seat: 'agents', account: 'alice' }] });
  const running = await imported(await exported(game));
  await end(game);
  const finished = await imported(await exported(game));
  for (const copy of [running, finished]) expect((await read(api, copy, keys.alice)).yourSeats).toEqual([]);
});

test('a record of a later revision verifies in part, and is not imported', async () => {
  const game = await api.create({ scenario: RANGE });
  await shoot(game);
  const record = await exported(game);
  record.log[1].revision += 1;
  expect((await verify(record)).unchecked).toContainEqual({
    version: 1,
    detail: expect.stringMatching(/^Revision/),
  });
  expect((await api.post('/v1/games/import', record).expect(400)).body.detail).toMatch(/later revision/);
});
