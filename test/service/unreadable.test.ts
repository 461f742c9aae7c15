import { eventually } from '../support/api';
import { TestServer } from '../support/server';
import { newStore } from '../support/stores';
import { DUEL, read } from '../games/support';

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
