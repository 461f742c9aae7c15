import { setImmediate as settle } from 'node:timers/promises';
import { WORK_CLASSES, WorkerPool } from '../../src/service/workers/pool';

// The pool's choices, on threads that finish only when a test says so. threads.test.ts has the real ones.

jest.mock('node:os', () => ({ ...jest.requireActual('node:os'), availableParallelism: () => 2 }));
jest.mock('../../src/service/workers/thread', () => ({
  Thread: class {
    isAlive = true;
    constructor() {
      threads.push(this);
    }
    run({ input }) {
      started.push(input);
      return new Promise((resolve) => running.set(input, () => resolve({ output: input })));
    }
    async stop() {
      this.isAlive = false;
    }
  },
}));

let pool, threads, started, running;
beforeEach(() => {
  jest.useFakeTimers();
  [threads, started, running] = [[], [], new Map()];
  pool = new WorkerPool();
});
afterEach(() => pool.close());

/** The task `ann 2` is one of the client `ann`. It gives its name, or the code that refused it. */
function run(workClass, name, signal?) {
  const ticket = { workClass, client: name.split(' ')[0], signal };
  return pool.run({ name: 'verify', input: name }, ticket).catch(({ code }) => code);
}

async function finish(name) {
  await settle();
  running.get(name)();
  running.delete(name);
  await settle();
}

async function finishAll() {
  await settle();
  while (running.size > 0) await finish([...running.keys()][0]);
}

const alive = () => threads.filter(({ isAlive }) => isAlive).length;

test.each(Object.keys(WORK_CLASSES))(
  '%s starts at once while every other class is full',
  async (workClass) => {
    for (const other of Object.keys(WORK_CLASSES).filter((each) => each !== workClass))
      for (const client of ['ann', 'bob', 'cat']) void run(other, `${client} ${other}`);
    void run(workClass, 'ann mine');
    await settle();
    expect(started).toContain('ann mine');
  },
);

test.each(['COMMAND', 'BOT'])('clients take turns at %s', async (workClass) => {
  for (const name of ['ann 1', 'ann 2', 'ann 3', 'ann 4', 'bob 1', 'bob 2', 'cat 1'])
    void run(workClass, name);
  await finishAll();
  expect(started).toEqual(['ann 1', 'ann 2', 'bob 1', 'cat 1', 'ann 3', 'bob 2', 'ann 4']);
  expect(threads).toHaveLength(1);
});

test("one client's reads leave a thread for another's", async () => {
  for (const name of ['ann 1', 'ann 2', 'bob 1']) void run('READ', name);
  await settle();
  expect(started).toEqual(['ann 1', 'bob 1']);
});

test('a flood of reads is shed with UNAVAILABLE, and costs only its sender', async () => {
  const flood = Array.from({ length: 70 }, (_, index) => run('READ', `ann ${index}`));
  const others = ['bob 1', 'bob 2', 'cat 1'].map((name) => run('READ', name));
  await finishAll();
  expect(await Promise.all(others)).toEqual(['bob 1', 'bob 2', 'cat 1']);
  // One ran at once, and 64 could wait, of which two were the others'.
  expect(await Promise.all(flood)).toEqual(
    flood.map((_, index) => (index < 63 ? `ann ${index}` : 'UNAVAILABLE')),
  );
});

test.each(['COMMAND', 'QUICK_BOT', 'BOT', 'HEAVY_BOT'])('%s is never shed', async (workClass) => {
  const names = Array.from({ length: 100 }, (_, index) => `ann ${index}`);
  const outputs = names.map((name) => run(workClass, name));
  await finishAll();
  expect(await Promise.all(outputs)).toEqual(names);
});

test('a read whose client has gone is not worked out', async () => {
  const gone = new AbortController();
  const outputs = [run('READ', 'ann 1'), run('READ', 'ann 2', gone.signal), run('READ', 'ann 3')];
  gone.abort();
  await finishAll();
  expect(await Promise.all(outputs)).toEqual(['ann 1', 'UNAVAILABLE', 'ann 3']);
  expect(started).toEqual(['ann 1', 'ann 3']);
});

test('steady work does not start a new spare again and again', async () => {
  pool.keepSpareThread();
  for (let round = 0; round < 10; round++) {
    void run('BOT', 'ann 1');
    await finishAll();
    jest.advanceTimersByTime(10_000);
  }
  expect(threads).toHaveLength(2);
});

test('a spare thread is started ahead, and the rest end when they have been idle', async () => {
  expect(alive()).toBe(0);
  pool.keepSpareThread();
  expect(alive()).toBe(1);
  void run('BOT', 'ann 1');
  void run('READ', 'ann 2');
  expect(alive()).toBe(3);
  await finishAll();
  jest.advanceTimersByTime(60_000);
  expect(alive()).toBe(1);
  await pool.close();
  expect(alive()).toBe(0);
});
