import { once } from 'node:events';
import { Failure } from '../../src/match/failure';
import { gameQueues } from '../../src/service/jobs/game-jobs';
import { Thread } from '../../src/service/workers/thread';
import { BRAWL, CORRIDOR } from '../api/positions';
import { darkHorizon, times } from '../bad-input/largest';
import { eventually } from '../support/api';
import { useServer } from '../support/server';

jest.mock('node:os', () => ({ ...jest.requireActual('node:os'), availableParallelism: () => 2 }));

const HEAVY = darkHorizon(4, 150);
const both = (bot) => ['agents', 'corpguard'].map((seat) => ({ seat, bot }));
const first = (bot) => [{ seat: 'agents', bot }];

afterEach(() => jest.restoreAllMocks());

describe('the order in which turns of bots are claimed', () => {
  const api = useServer();
  const keys = {};
  let queue;

  beforeAll(async () => {
    await api.server.service.scheduler.stop();
    for (const account of ['ann', 'bob', 'cat']) keys[account] = await api.newKey(account);
  });
  beforeEach(async () => {
    await api.sql('WITH done AS (UPDATE games SET job = NULL, due_at = NULL) SELECT');
    queue = gameQueues(api.server.service).find(({ kind }) => kind === 'BOT');
  });

  /** `ann 60` is a game of ann's with a minute for each decision, and `ann` one with no clock. */
  async function create(...names) {
    for (const name of names) {
      const [account, seconds] = name.split(' ');
      const clock = seconds && { perDecisionMs: 1000 * seconds, onTimeout: 'FORFEIT' };
      await api.create({ scenario: CORRIDOR, seats: first('SEARCH'), tags: [name], clock }, keys[account]);
    }
    // As if they were made in the same few milliseconds, however slow the machine is.
    const statement = "UPDATE games SET due_at = $1::timestamptz - interval '1 s' + seq * interval '1 ms'";
    const now = Date.now();
    await api.sql(`WITH moved AS (${statement} WHERE job = 'BOT') SELECT`, [new Date(now)]);
    return now;
  }

  /** Gives the names of the games that it leased. */
  async function claim(now, count) {
    const before = await api.sql("SELECT id FROM games WHERE job = 'BOT' AND due_at <= $1", [new Date(now)]);
    await queue.claim(now, count);
    const leased = 'SELECT tags[1] AS name FROM games WHERE id = ANY($1::uuid[]) AND due_at > $2 ORDER BY 1';
    return (await api.sql(leased, [before.map(({ id }) => id), new Date(now)])).map(({ name }) => name);
  }

  async function claimSingly(now) {
    const order = [];
    for (let names; (names = await claim(now, 1)).length > 0;) order.push(...names);
    return order;
  }

  test('is those on a clock, soonest deadline first, and then the rest', async () => {
    const now = await create('bob', 'ann 9000', 'ann 1000', 'ann 5000');
    expect(await claimSingly(now)).toEqual(['ann 1000', 'ann 5000', 'ann 9000', 'bob']);
  });

  test('gives each account its turn, from one claim to the next', async () => {
    const now = await create('ann', 'ann', 'ann', 'ann', 'bob', 'bob', 'cat');
    expect(await claimSingly(now)).toEqual(['ann', 'bob', 'cat', 'ann', 'bob', 'ann', 'ann']);
  });

  test('gives each account its turn within one claim, however short the clocks of one', async () => {
    const now = await create('ann 100', 'ann 200', 'ann 300', 'bob 9000', 'cat 9000');
    expect(await claim(now, 4)).toEqual(['ann 100', 'ann 200', 'bob 9000', 'cat 9000']);
  });

  test('does not starve a game that has no clock', async () => {
    const now = await create('ann 100', 'ann 200', 'ann 300', 'bob');
    expect(await claim(now + 6000, 2)).toEqual(['ann 100', 'bob']);
  });
});

describe('under load', () => {
  const api = useServer();
  const versionOf = async ({ path }) => (await api.get(path).expect(200)).body.version;
  const logOf = async ({ path }) => (await api.get(`${path}/log?after=0`).expect(200)).body.items;
  const moved = (game) => eventually(async () => (await logOf(game))[0]);
  const finished = (game) => eventually(async () => (await api.get(game.path)).body.result);
  const abort = ({ path, ownerToken }) =>
    api.post(`${path}/adjudicate`, { outcome: 'ABORT', note: 'Seen.' }, ownerToken).expect(200);
  const dueAtOf = async ({ id }) => (await api.sql('SELECT due_at FROM games WHERE id = $1', [id]))[0].due_at;

  /** Tasks that match keep their threads until `release`, as very long ones would. */
  function hold(matches) {
    const { run } = Thread.prototype;
    const gate = { held: 0, release: null };
    const released = new Promise((resolve) => (gate.release = resolve));
    jest.spyOn(Thread.prototype, 'run').mockImplementation(async function (task, ...rest) {
      if (matches(task)) await released.then(void gate.held++);
      return run.call(this, task, ...rest);
    });
    return gate;
  }

  test('a cheap bot does not wait behind dear ones, and no bot loses on time by waiting', async () => {
    const gate = hold(({ input }) => input.bot === 'SEARCH');
    const clock = { perDecisionMs: 100, onTimeout: 'FORFEIT' };
    const dear = await Promise.all(
      [HEAVY, HEAVY, ...times(4, () => CORRIDOR)].map((scenario) =>
        api.create({ scenario, seats: first('SEARCH'), clock }),
      ),
    );
    try {
      // The heavy game's bot and a light game's think side by side.
      await eventually(() => gate.held === 2);
      const cheap = await api.create({
        scenario: CORRIDOR,
        options: { turns: 1 },
        seats: both('RANDOM'),
        clock,
      });
      expect((await finished(cheap)).reason).not.toBe('TIMEOUT');
      await eventually(() => dear.every(({ game }) => Date.now() > Date.parse(game.awaiting[0].deadline)));
      expect(await Promise.all(dear.map(versionOf))).toEqual(dear.map(() => 0));
    } finally {
      gate.release();
    }
    const firstMoves = await Promise.all(dear.map((game) => moved(game).finally(() => abort(game))));
    for (const entry of firstMoves) expect(entry).toMatchObject({ by: 'SEAT', seat: 'agents' });
  });

  test("a heavy game's move, its answer and a timeout do not wait behind reads, of which the excess gets 503", async () => {
    const read = await Promise.all(times(2, () => api.create({ scenario: HEAVY })));
    const played = await api.create({ scenario: HEAVY });
    const { options } = (await api.get(`${played.path}/legal-actions`).expect(200)).body;
    const gate = hold(({ name }) => name === 'reach');
    const statuses = [];
    const reads = times(70, (n) =>
      api.get(`${read[n % 2].path}/reach?figure=f1`).then(({ status }) => statuses.push(status)),
    );
    try {
      await eventually(() => statuses.length === 4);
      await api.post(`${played.path}/actions`, options[0], played.tokens.agents).expect(200);
      const late = await api.create({ scenario: HEAVY, clock: { perDecisionMs: 100, onTimeout: 'FORFEIT' } });
      expect((await finished(late)).reason).toBe('TIMEOUT');
    } finally {
      gate.release();
    }
    await Promise.all(reads);
    expect(statuses).toEqual([...times(4, () => 503), ...times(66, () => 200)]);
  });

  test('a long job renews its lease', async () => {
    const gate = hold(({ name }) => name === 'think');
    const game = await api.create({ scenario: CORRIDOR, seats: first('RANDOM') });
    try {
      await eventually(() => gate.held > 0);
      const lease = await dueAtOf(game);
      await eventually(async () => (await dueAtOf(game)) > lease);
      expect(Date.now()).toBeLessThan(lease.getTime());
    } finally {
      gate.release();
    }
    await moved(game);
    await abort(game);
  });

  test('a shutdown does not wait for a bot that thinks on and on, and the bot moves afterwards', async () => {
    const endless = jest.spyOn(Thread.prototype, 'run').mockImplementation(function () {
      return once(this.ended.signal, 'abort').then(() => Promise.reject(new Error('Stopped.')));
    });
    const game = await api.create({ scenario: BRAWL, seats: first('HEURISTIC') });
    await eventually(() => endless.mock.calls.length > 0);
    await api.stop();
    endless.mockRestore();
    await api.restart();
    expect(await moved(game)).toMatchObject({ by: 'SEAT', seat: 'agents' });
    await abort(game);
  });

  describe('a bot whose thinking fails', () => {
    const play = async () => {
      const game = await api.create({
        scenario: BRAWL,
        seats: first('HEURISTIC'),
        diceMode: 'SEEDED',
        seed: 's',
      });
      // As if each lease ran out at once.
      const expire = 'WITH expired AS (UPDATE games SET due_at = now() WHERE id = $1 AND version = 0) SELECT';
      const { action } = await eventually(
        async () => (await api.sql(expire, [game.id])) && (await logOf(game))[0],
      );
      await abort(game);
      return action;
    };

    test.each([
      [
        'its thread is lost',
        () => jest.spyOn(Thread.prototype, 'run').mockRejectedValue(new Error('Out of memory')),
      ],
      [
        'the server is busy',
        () =>
          jest
            .spyOn(api.server.service.workers, 'run')
            .mockRejectedValue(new Failure('UNAVAILABLE', 'Busy.')),
      ],
    ])('because %s tries again, and makes the same move', async (_, fail) => {
      const usual = await play();
      expect(usual.type).not.toBe('pass');
      const failing = fail();
      const again = play();
      await eventually(() => failing.mock.calls.length >= 2);
      failing.mockRestore();
      expect(await again).toEqual(usual);
    });

    test.each([
      ['throws', { error: new Error('A bug.') }],
      ['chooses an illegal action', { output: { type: 'pass', figure: 'guard' } }],
    ])('because it %s takes the passive choice, and the bug is logged', async (_, outcome) => {
      jest.spyOn(Thread.prototype, 'run').mockResolvedValue(outcome);
      expect((await play()).type).toBe('pass');
      expect(api.logs.splice(0).filter(({ level }) => level >= 50)).toContainEqual(
        expect.objectContaining({ msg: expect.stringMatching(/built-in bot failed/) }),
      );
    });
  });
});
