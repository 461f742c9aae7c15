import { attack } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { TestServer } from '../support/server';
import { newStore } from '../support/stores';
import { DUEL, HOUR, logOf, read } from '../games/support';

const api = new TestServer();
let store;
beforeAll(async () => {
  store = await newStore();
  api.env = store.env;
  await api.start();
});
afterAll(async () => {
  await api.stop();
  await store.drop();
});

test('the jobs of games that cannot be opened are put off for longer each time, and logged once', async () => {
  await api.server.service.scheduler.stop();
  const timed = () => api.create({ scenario: DUEL, clock: { initialMs: 1 } });
  const broken = [
    await timed(),
    await api.create({ scenario: DUEL, seats: [{ seat: 'agents', bot: 'RANDOM' }] }),
  ];
  await api.sql('ALTER TABLE game_log DISABLE TRIGGER game_log_is_append_only');
  await api.sql(`UPDATE game_log SET opening = '{"format": 99}'`);
  const sound = await timed();
  await api.restart();
  await eventually(async () => (await read(api, sound)).result);

  const ids = broken.map(({ id }) => id);
  for (const seconds of [6, 15, 35]) {
    const putOff = 'SELECT FROM games WHERE id = ANY($1::uuid[]) AND due_at > $2';
    await eventually(
      async () => (await api.sql(putOff, [ids, new Date(Date.now() + 1000 * seconds)])).length === 2,
      15,
    );
    await api.sql('UPDATE games SET due_at = now() WHERE id = ANY($1::uuid[])', [ids]);
  }
  const errors = api.logs.filter(({ level }) => level >= 50);
  expect(errors.map(({ gameId }) => gameId).sort()).toEqual(ids.sort());
});

test('a deadline that passes while its game cannot be opened is given back, once', async () => {
  const { commands, games, heartbeat, scheduler } = api.server.service;
  await scheduler.stop();
  // Neither a slow machine's stalls nor the restart above may be what gives the time back.
  jest.spyOn(heartbeat, 'outageMs').mockReturnValue(0);
  const timed = () => api.create({ scenario: DUEL, clock: { perDecisionMs: HOUR } });
  const [moving, absent, sound] = [await timed(), await timed(), await timed()];
  await api.sql('ALTER TABLE game_log DISABLE TRIGGER game_log_is_append_only');
  const edit = async ({ id }, change, ...values) => {
    await api.sql(`UPDATE game_log SET ${change} WHERE game_id = $1`, [id, ...values]);
    games.forget(id);
  };
  for (const game of [moving, absent]) {
    const [{ opening }] = await api.sql('SELECT opening::text FROM game_log WHERE game_id = $1', [game.id]);
    await edit(game, `opening = '{"format": 99}'`);
    await expect(commands.checkClock(game.id)).rejects.toThrow('cannot be opened');
    await edit(game, 'opening = $2::text::json', opening);
  }
  for (const game of [moving, absent, sound]) await edit(game, "at = at - interval '2 hours'");

  const move = { action: attack('rif', 'guard', 'CHOP'), expectedVersion: 0 };
  await api.post(`${moving.path}/actions`, move, moving.tokens.agents).expect(200);
  for (const { id } of [absent, absent, sound]) {
    games.forget(id);
    await commands.checkClock(id);
  }
  const [, { events }, ...further] = await logOf(api, absent);
  expect([events[0].type, further]).toEqual(['timeGivenBack', []]);
  expect(events[0].outageMs).toBeGreaterThanOrEqual(2 * HOUR);
  expect((await read(api, sound)).result.reason).toBe('TIMEOUT');
});
