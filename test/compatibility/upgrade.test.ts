import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KeepFairTime1798500200000 as Migration } from '../../migrations/1798500200000-keep-fair-time';
import { pass } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { DUEL, logOf, read, useKeys } from '../games/support';

// The kept database has no running clock and no odd names, so these games are put back into its shape.

const api = useServer();
const keys = useKeys(api, 'organiser');
const change = (statement, parameters?) => api.sql(`WITH changed AS (${statement}) SELECT 1`, parameters);
const create = (key) => api.post('/v1/games', { scenario: DUEL }, keys.organiser).set('Idempotency-Key', key);
const move = (key) =>
  api.post(`${moved.path}/actions`, { action: pass('rif') }, moved.tokens.agents).set('Idempotency-Key', key);
let expired, running, moved, created;

beforeAll(async () => {
  await api.server.service.scheduler.stop();
  expired = await api.create({ scenario: DUEL, clock: { initialMs: 1 } });
  for (const player of [' Zoë ', 'ZOE\u0308']) {
    const game = await api.create({ scenario: DUEL, tags: ['old'] });
    await api.post(`${game.path}/resign`, {}, game.tokens.corpguard).expect(200);
    await change("UPDATE games SET players = ARRAY[$2, ''] WHERE id = $1", [game.id, player]);
  }
  created = (await create('""abc""').expect(201)).body.game;
  moved = await api.create({ scenario: DUEL });
  await move('""abc""').expect(200);
  running = await api.create({ scenario: DUEL, clock: { perDecisionMs: 2000 } });

  api.server.service.heartbeat.stop();
  await new Migration().down({ query: (statement) => api.sql(statement) });
  await change('DELETE FROM migrations WHERE name = $1', [Migration.name]);
  await api.stop();
  // An embedded folder lists its tables' files, and would take the dropped ones for damage.
  const folder = api.env.TURNKEEPER_DATA_DIR;
  if (folder) rmSync(join(folder, 'postgres/turnkeeper-files.txt'));
  await sleep(2000);
  await api.restart();
});

test('with no heartbeat, the outage runs from the last commit', async () => {
  const secondOf = (game) => eventually(async () => (await logOf(api, game))[1]?.events[0].type);
  expect([await secondOf(running), await secondOf(expired)]).toEqual(['timeGivenBack', 'timedOut']);
});

test('stored names are matched as new ones are', async () => {
  expect((await read(api, { path: '/v1/standings?tag=old' })).items).toMatchObject([
    { player: 'Zoë', wins: 2 },
  ]);
  expect((await read(api, { path: `/v1/games?player=${encodeURIComponent('zoë')}` })).items).toHaveLength(2);
});

test('an idempotency key that was stored in quotes still stops a repeat', async () => {
  expect((await create('"abc"').expect(201)).body.game.id).toBe(created.id);
  expect((await move('"abc"').expect(200)).body.version).toBe(1);
});

test('the log is not rewritten', async () => {
  const keyed = 'SELECT idempotency_key AS key FROM game_log WHERE game_id = $1 AND version = 1';
  expect(await api.sql(keyed, [moved.id])).toEqual([{ key: 'agents:"abc"' }]);
});
