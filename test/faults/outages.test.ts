import { setTimeout as sleep } from 'node:timers/promises';
import { attack, scenario } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { newEmbeddedStore } from '../support/stores';
import { Instance, Postgres } from './servers';
import { PATIENCE_S, Yard } from './yard';

// Each outage lasts past a deadline. Nobody may lose by it, and its time comes back once.

const DECISION_MS = 5000;
const yard = new Yard();
const postgres = new Postgres(yard);
const until = (probe) => eventually(probe, PATIENCE_S);
let pair;

beforeAll(async () => {
  await postgres.start();
  pair = [1, 2].map(() => new Instance(yard, { DATABASE_URL: postgres.url() }));
  await Promise.all(pair.map((instance) => instance.start()));
});

afterAll(async () => {
  await yard.close();
  expect(pair.flatMap(({ troubles }) => troubles)).toEqual([]);
});

async function expectTimeBack([first, second = first], begin, end) {
  const game = await first.create({ scenario: scenario(['R> G<']), clock: { perDecisionMs: DECISION_MS } });
  await begin();
  await sleep(DECISION_MS);
  await end();
  const move = { action: attack('rif', 'guard', 'CHOP'), expectedVersion: 0 };
  const { status } = await until(async () => {
    const answer = await second
      .post(`${game.path}/actions`, move, game.tokens.agents)
      .set('Idempotency-Key', 'k');
    return answer.status !== 503 && answer;
  });
  const { log } = (
    await until(
      async () => (await first.get(`${game.path}/export`)).body.log && first.get(`${game.path}/export`),
    )
  ).body;
  const givenBack = log.flatMap(({ events }) => events[0].outageMs ?? []);
  expect([status, log.at(-1).by]).toEqual([200, 'SEAT']);
  const total = givenBack.reduce((sum, ms) => sum + ms, 0);
  expect(total).toBeGreaterThanOrEqual(DECISION_MS);
  expect(total).toBeLessThanOrEqual(Date.parse(log.at(-1).at) - Date.parse(log[0].at));
}

const setReadOnly = async (value) => {
  await postgres.sql(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
  await postgres.sql('SELECT pg_reload_conf()');
};
const kill = (instance) => yard.stop(instance.child, 'SIGKILL');

test.each([
  ['Postgres is down', () => postgres.stop('SIGQUIT'), () => postgres.start()],
  ['Postgres is frozen', () => postgres.freeze(), () => postgres.thaw()],
  ['Postgres is read-only', () => setReadOnly('on'), () => setReadOnly('off')],
  [
    'both instances are killed',
    () => Promise.all(pair.map(kill)),
    () => Promise.all(pair.map((each) => each.start())),
  ],
])('nobody loses on time while %s', (_, begin, end) => expectTimeBack(pair, begin, end));

test('nobody loses on time while an embedded server is killed', async () => {
  const store = await newEmbeddedStore();
  const alone = new Instance(yard, store.env);
  await alone.start();
  await expectTimeBack(
    [alone],
    () => kill(alone),
    () => alone.start(),
  ).finally(() => kill(alone).then(store.drop));
});
