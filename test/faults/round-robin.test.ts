import { CLI, runScript } from '../support/processes';
import { newStore } from '../support/stores';
import { FROM_SOURCES } from '../examples/support';

let store;
afterEach(() => store?.drop());

test('an eight-bot round robin outlasts a silent bot and a crash', async () => {
  store = await newStore();
  const env = { ...FROM_SOURCES, ...store.env, TURNKEEPER_CLI: CLI };
  const { code, stdout, stderr } = await runScript(['examples/round-robin.ts'], env);

  // The example itself checks the standings against the records, and the records against the webhooks.
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toContain('Round 3 is over.\nThe server is killed in mid-game.\nIt is back.\n');
  expect(stdout).toContain('28 records verify');
  expect(stdout).toContain('Lost on time: hotel, hotel, hotel, hotel.');
  const points = [...stdout.matchAll(/(\d+) +│$/gm)].map(([, each]) => Number(each));
  expect([points.length, points.reduce((a, b) => a + b)]).toEqual([8, 28]);
}, 600_000);
