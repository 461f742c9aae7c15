import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { pass } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { ServerProcess } from '../support/processes';
import { TestServer } from '../support/server';
import { newStore } from '../support/stores';
import { DUEL, FOLLOW, overSocket, read, streamed, waiting } from '../games/support';

let store, server, successor;
beforeAll(async () => {
  store = await newStore();
  server = await new ServerProcess({ ...store.env, LOG_LEVEL: 'info' }).start();
  successor = new TestServer(store.env);
});
afterAll(async () => {
  await server.stop('SIGKILL');
  await successor.stop();
  await store.drop();
});

/** A move that the server has begun to take, and whose body comes only when `finish` is called. */
async function slowMove({ path, tokens }) {
  const headers = { authorization: `Bearer ${tokens.agents}`, expect: '100-continue' };
  const pending = request(`${server.url}${path}/actions`, { method: 'POST', headers });
  await once(pending, 'continue');
  return async function finish() {
    const [response] = await once(pending.end(JSON.stringify({ action: pass('rif') })), 'response');
    return json(response);
  };
}

test('SIGTERM finishes what was accepted, ends waits and streams, and the process exits by itself', async () => {
  let output = '';
  server.child.stdout.on('data', (chunk) => (output += chunk));
  const [watched, slow, waited, socketed] = await Promise.all(
    [1, 2, 3, 4].map(() => server.create({ scenario: DUEL })),
  );
  const bots = await server.create({
    seats: ['agents', 'corpguard'].map((seat) => ({ seat, bot: 'RANDOM' })),
  });
  await eventually(async () => (await read(server, bots)).version > 0);

  const attack = { type: 'closeCombat', figure: 'rif', target: 'guard', move: 'CHOP' };
  const mutation = `mutation ($id: ID!, $attack: JSON!) {
    submitAction(gameId: $id, action: $attack, wait: 60) { version } }`;
  const open = Promise.all([
    server.get(`${watched.path}/turn?wait=60`, watched.tokens.corpguard),
    streamed(server, watched),
    overSocket(server, undefined, FOLLOW, { id: watched.id }),
    server.post(`${waited.path}/actions?wait=60`, { action: attack }, waited.tokens.agents),
    overSocket(server, socketed.tokens.agents, mutation, { id: socketed.id, attack }),
  ]);
  const finishMove = await slowMove(slow);
  await waiting(server, 5);

  const exited = server.stop('SIGTERM');
  const [poll, stream, subscription, move, socketMove] = await open;
  expect([poll.status, poll.body.legalActions.options]).toEqual([200, []]);
  expect(stream).toContain('id: 0\n');
  expect(subscription.at(-1)).toEqual({ closed: 1001 });
  expect([move.body.version, socketMove]).toEqual([1, [{ data: { submitAction: { version: 1 } } }]]);
  expect((await server.get('/readyz').catch(() => ({ status: 503 }))).status).toBe(503);
  expect((await finishMove()).version).toBe(1);
  expect(await exited).toBe(0);

  const lines = output.trim().split('\n').map(JSON.parse);
  expect(lines.filter(({ level }) => level >= 50)).toEqual([]);
  expect(lines.map(({ msg }) => msg)).toContain('Shutting down.');
  await successor.start();
  for (const game of [slow, waited, socketed]) expect((await read(successor, game)).version).toBe(1);
  const { version } = await read(successor, bots);
  await eventually(async () => {
    const game = await read(successor, bots);
    return game.version > version || game.status === 'FINISHED';
  });
});
