import { setImmediate as settle } from 'node:timers/promises';
import { WorkerPool } from '../../src/service/workers/pool';
import { task } from '../../src/service/workers/tasks';

jest.mock('node:os', () => ({ ...jest.requireActual('node:os'), availableParallelism: () => 2 }));

const HOUR = 3_600_000;
const TICKET = { workClass: 'READ', client: 'ann' };
const pool = new WorkerPool();
const tiny = () => pool.run(task('readScenario', { source: 'dark-horizon/fast-play' }), TICKET);

afterEach(() => jest.useRealTimers());
afterAll(() => pool.close());

test('the watchdog times running and not waiting, and its answer is UNAVAILABLE', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  const [stuck, behind] = [tiny().catch((error) => error), tiny()];
  await settle();
  // An hour passes while the thread loads, and another as soon as it has the first task.
  jest.advanceTimersByTime(HOUR);
  const [thread] = pool.threads;
  expect(thread.isAlive).toBe(true);
  await thread.loaded;
  jest.advanceTimersByTime(HOUR);
  expect(await stuck).toMatchObject({
    code: 'UNAVAILABLE',
    cause: { message: expect.stringMatching(/ran for/) },
  });
  expect((await behind).value.ruleset).toBe('dark-horizon');
});

test('a thread that dies gives UNAVAILABLE, and another takes its place', async () => {
  await tiny();
  await Promise.all([...pool.threads].map(({ worker }) => worker.terminate()));
  await expect(tiny()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect((await tiny()).value.ruleset).toBe('dark-horizon');
});

test('a refusal comes back with its code, and a bug as an error that has none', async () => {
  await expect(pool.run(task('verify', {}), TICKET)).rejects.toMatchObject({ code: 'BAD_REQUEST' });
  const bug = await pool
    .run(task('think', { bot: 'ORACLE', view: { ruleset: 'dark-horizon' } }), TICKET)
    .catch((error) => error);
  expect([bug.code, bug.message]).toEqual([undefined, expect.stringMatching(/built-in bots are/)]);
});
