import { MIGRATIONS } from '../../migrations';
import { fold, openMatch } from '../../src/match/match';
import { deadlineOf, seatsToAct } from '../../src/match/turns';
import { BUILT_IN, RULESETS } from '../../src/rulesets/registry';
import * as exchanges from './proxy';
import { Tournament } from './tournament';

const runningSeat = (match) => seatsToAct(match)[0]?.seat ?? null;

// One story, told in order: games go on through every fault, and are audited at the end.
// Each fault lasts until its effect has been seen, and the next waits until every table has moved again.

const BOTH = [0, 1];
let event;

beforeAll(async () => {
  event = new Tournament();
  await event.startServers();
});
afterAll(() => event.close());

test('two instances that start together on an empty database migrate it once', async () => {
  await event.startInstancesTogether();
  const applied = await event.postgres.sql('SELECT name FROM migrations ORDER BY id');
  expect(applied).toEqual(MIGRATIONS.map(({ name }) => ({ name })));
});

describe('games go on', () => {
  beforeAll(async () => {
    await event.startPlay();
    await event.playOn();
  });
  afterEach(() => event.playOn());

  async function lose(proxy, exchange, how?) {
    proxy.lose(exchange, how);
    await event.until(() => !proxy.isArmed);
  }

  test('when the answer to a move or a creation is lost on its way to the client', async () => {
    for (const [instance, front] of event.fronts.entries()) {
      for (const exchange of [exchanges.MOVE_OVER_HTTP, exchanges.CREATION_OVER_HTTP]) {
        const lost = event.counter(({ key, status }) => key && status === null);
        await lose(front, exchange);
        await event.until(() => lost(instance) > 0);
      }
    }
  });

  test.each(['CUT', 'SILENT'])('when Postgres commits, and the connection is then %s', async (how) => {
    const unsure = event.counter(({ status }) => status === 503);
    for (const exchange of [exchanges.GROUP_COMMIT, exchanges.TRANSACTION])
      await lose(event.toPostgres, exchange, how);
    await event.until(() => unsure(0) > 0);
  });

  test('when jobs are leased to an instance that never hears of it', async () => {
    for (const exchange of [exchanges.JOB_CLAIM, exchanges.DELIVERY_CLAIM])
      await lose(event.toPostgres, exchange);
  });

  test.each(BOTH)('when instance %i is killed in the middle of a move', async (victim) => {
    const lost = event.counter(({ status }) => status === null);
    const instance = event.instances[victim];
    // With a commit that nobody has heard of, the kill is sure to leave a move in doubt.
    await lose(event.fronts[victim], exchanges.MOVE_OVER_HTTP, 'SILENT');
    await instance.stop('SIGKILL');
    event.fronts[victim].cutAll();
    expect(instance.child.signalCode).toBe('SIGKILL');
    await event.playOn([1 - victim]);
    expect(lost(victim)).toBeGreaterThan(1);
    await instance.start();
  });

  test.each([
    ['shut down', () => event.postgres.stop('SIGINT'), () => event.postgres.start()],
    ['stopped immediately', () => event.postgres.stop('SIGQUIT'), () => event.postgres.start()],
    ['frozen', () => event.postgres.freeze(), () => event.postgres.thaw()],
  ])('after Postgres is %s, and meanwhile every request gets a 503', async (_, strike, mend) => {
    const { caller } = event;
    await strike();
    const struck = performance.now();
    try {
      const caught = [...caller.pending];
      const turnedAway = event.counter(({ began, status }) => began > struck && status === 503);
      const { path } = event.games.at(-1);
      const probes = BOTH.flatMap((at) => ['/readyz', path].map((each) => caller.once(at, each)));
      expect((await Promise.all(probes)).map((answer) => answer?.status)).toEqual([503, 503, 503, 503]);
      expect((await caller.once(0, '/healthz')).status).toBe(200);
      // Postgres stays away until they are all answered, so a request that waited for it would fail the test.
      await event.until(() => caught.every(({ ended }) => ended) && BOTH.every((at) => turnedAway(at) >= 10));
      const served = caller.tries.filter(({ began, status }) => began > struck && status && status !== 503);
      expect(served.map(({ path }) => path)).toEqual(['/healthz']);
    } finally {
      await mend();
    }
  });

  const redisIs = (state) =>
    event.until(async () => {
      const states = await Promise.all(event.instances.map((instance) => instance.redisState()));
      return states.every((each) => each === state);
    });
  const redisFills = () => event.until(async () => (await event.redis.command('DBSIZE')) > 0);

  test.each([
    ['killed', () => event.redis.stop(), () => event.redis.start()],
    ['frozen', () => event.redis.freeze(), () => event.redis.thaw()],
  ])('while Redis is %s, and it is used again afterwards', async (_, strike, mend) => {
    const sights = () => event.tables.reduce((sum, { probes }) => sum + probes.sights, 0);
    await redisIs('UP');
    await strike();
    try {
      await redisIs('DOWN');
      const before = sights();
      await event.playOn();
      await event.until(() => sights() > before + 5);
    } finally {
      await mend();
    }
    await redisIs('UP');
    await event.until(async () => (await event.redis.listeners()) === 2);
    await redisFills();
  });

  test('when Redis is flushed, and it fills again', async () => {
    await redisFills();
    expect(await event.redis.command('FLUSHALL')).toBe('OK');
    await redisFills();
  });
});

describe('afterwards', () => {
  /** Each game with its `record`, its published `log`, and its `steps`: each entry, and the match before and after it. */
  const games = [];

  beforeAll(async () => {
    await event.finishPlay();
    const { caller, apiKey: token } = event;
    for (const game of event.games) {
      const record = await caller.must(0, `${game.path}/export`, { token });
      const { items: log } = await caller.must(1, `${game.path}/log?limit=1000`);
      let match = openMatch(BUILT_IN, record.log[0]);
      const steps = record.log.map((entry) => ({
        before: match,
        entry,
        after: (match = fold(match, [entry])),
      }));
      games.push({ ...game, record, log, steps });
    }
  });

  const entriesOf = (some) => some.flatMap(({ record }) => record.log);
  const typesOf = (events) => events.map(({ type }) => type);
  const has = ({ events }, type) => typesOf(events).includes(type);

  test('every acknowledged move is in the log exactly once, and no other is', async () => {
    const stored = await event.postgres.sql(
      "SELECT game_id, version, seat, idempotency_key AS key FROM game_log WHERE author = 'SEAT' ORDER BY version",
    );
    for (const { id, bot, acknowledged, record } of games) {
      const told = new Set(acknowledged.map(({ version, seat, key }) => `${version} ${seat}:${key}`));
      const rows = stored.filter(({ game_id, seat }) => game_id === id && seat !== bot);
      expect(rows.map(({ version, key }) => `${version} ${key}`)).toEqual([...told]);
      for (const { version, action, events } of acknowledged) {
        expect(record.log[version].action).toEqual(action && expect.objectContaining(action));
        expect(typesOf(record.log[version].events)).toEqual(typesOf(events));
      }
    }
    for (const { id } of RULESETS) {
      const ofRuleset = games.filter(({ record }) => record.ruleset === id);
      expect(ofRuleset.flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(20);
    }
  });

  test('every game was created once, and its summary is that of its log', async () => {
    const rows = await event.postgres.sql('SELECT id, version, outcome, job FROM games ORDER BY id');
    const expected = games.map(({ id, record: { log, result } }) => ({
      id,
      version: log.length - 1,
      outcome: result.outcome,
      job: null,
    }));
    expect(rows).toEqual(expected.sort((a, b) => (a.id < b.id ? -1 : 1)));
  });

  test('every record verifies, and both instances hold the same game', async () => {
    for (const [index, { path, record }] of games.entries()) {
      const verdict = await event.caller.must(index % 2, '/v1/verify', { body: record });
      expect(verdict).toMatchObject({
        valid: true,
        complete: true,
        recordHash: record.recordHash,
        problems: [],
      });
      const [first, second] = await Promise.all(BOTH.map((at) => event.caller.must(at, path)));
      expect(first).toEqual(second);
      expect(first.recordHash).toBe(record.recordHash);
    }
  });

  test('no read or refusal came from a stale copy', () => {
    expect(event.tables.flatMap(({ stale }) => stale)).toEqual([]);
    // Only the clock can come between a listed option and its submission.
    for (const { refused, record } of games) {
      for (const { code, sentAt } of refused) {
        expect(['VERSION_CONFLICT', 'GAME_FINISHED']).toContain(code);
        const next = record.log.slice(sentAt + 1).find((entry) => !has(entry, 'timeGivenBack'));
        expect(has(next, 'timedOut')).toBe(true);
      }
    }
    for (const probe of Object.keys(event.tables[0].probes))
      expect(event.tables.some(({ probes }) => probes[probe] > 0)).toBe(true);
  });

  test('no stream skipped or repeated an entry', () => {
    const outline = ({ version, at, by, seat, events }) => [version, at, by, seat, typesOf(events)];
    for (const { streamed, log } of games) expect(streamed.map(outline)).toEqual(log.map(outline));
    expect(games.some(({ resumed }) => resumed > 0)).toBe(true);
  });

  test('every deadline was kept: a flag fell when it had passed, and only then', () => {
    for (const { before, entry } of games.flatMap(({ steps }) => steps.slice(1))) {
      if ((entry.by === 'SEAT' && entry.action === null) || has(entry, 'timeGivenBack')) continue;
      const judgedAt = entry.chargedMs === undefined ? Date.parse(entry.at) : before.at + entry.chargedMs;
      expect(entry.by === 'CLOCK').toBe(judgedAt >= (deadlineOf(before) ?? Infinity));
    }
    for (const { ruleset, kind, games: played } of event.tables) {
      const own = games.filter(({ id }) => played.some((game) => game.id === id));
      const flags = entriesOf(own).filter((entry) => has(entry, 'timedOut'));
      const fell = [...new Set(flags.map(({ action }) => (action ? 'AUTO' : 'FORFEIT')))];
      expect([ruleset.id, fell]).toEqual([ruleset.id, ['AUTO', 'FORFEIT'].filter((each) => each === kind)]);
    }
  });

  test('every turn of a bot was played by it', () => {
    const turns = games.flatMap(({ bot, steps }) =>
      steps
        .slice(1)
        .filter(({ before, entry }) => bot && runningSeat(before) === bot && entry.by !== 'OWNER'),
    );
    for (const { before, entry } of turns)
      expect([entry.by, entry.seat]).toEqual(['SEAT', runningSeat(before)]);
    expect(new Set(turns.map(({ before }) => before.setup.ruleset)).size).toBe(RULESETS.length);
  });

  test('every webhook was delivered, signed and under one id', async () => {
    const { receiver, postgres } = event;
    await event.until(
      async () =>
        (await postgres.sql("SELECT 1 FROM webhook_deliveries WHERE status <> 'DELIVERED'")).length === 0,
    );
    const due = games.flatMap(({ id, steps, record }) =>
      steps.flatMap(({ before, entry: { version }, after }) => {
        if (!after.awaited) return `${id} ${version} game.finished ${version === record.log.length - 1}`;
        const passes = version === 0 || runningSeat(before) !== runningSeat(after);
        return passes ? `${id} ${version} turn.started ${runningSeat(after)}` : [];
      }),
    );
    const hashes = new Set(games.map(({ record }) => record.recordHash));
    const heard = [...receiver.accepted.values()].map(
      ({ type, data }) =>
        `${data.gameId} ${data.version} ${type} ${data.seat ?? hashes.has(data.recordHash)}`,
    );
    expect(heard.sort()).toEqual(due.sort());
    expect(receiver.forged).toEqual([]);
    expect(receiver.turnedAway.size).toBeGreaterThan(0);
  });

  test('nothing hung or gave a 500, every 503 had Retry-After, and no instance failed', async () => {
    const { caller, instances } = event;
    expect([...caller.wrongs, ...instances.flatMap(({ troubles }) => troubles)]).toEqual([]);
    expect(await Promise.all(instances.map((instance) => instance.stop()))).toEqual([0, 0]);
    const waits = caller.tries
      .filter(({ status }) => status === 503)
      .map(({ began, ended }) => ended - began);
    process.stdout.write(
      `${games.length} games, ${entriesOf(games).length} entries, ${event.receiver.accepted.size} webhooks, ` +
        `${waits.length} answers of 503, the slowest after ${Math.round(Math.max(...waits))} ms\n`,
    );
  });
});
