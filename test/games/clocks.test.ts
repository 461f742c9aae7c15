import { attack, pass, respond } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { DUEL, HOUR, logOf, past, read, withTwin } from './support';

const api = useServer();

const timed = (clock, more = {}) => api.create({ scenario: DUEL, clock, ...more });
const own = (game, verb, body = {}) => api.post(`${game.path}/${verb}`, body, game.ownerToken);
const act = (game, seat, action, server = api) =>
  server.post(`${game.path}/actions`, { action, expectedVersion: game.version }, game.tokens[seat]);
const typesIn = (log) => log.map(({ events }) => events[0].type);

/** Watches the database, so that no request about the game can be what drops its flag. */
const stored = ({ id }, condition) =>
  eventually(async () => (await api.sql(`SELECT id FROM games WHERE id = $1 AND ${condition}`, [id]))[0]);
const finished = (game) => stored(game, 'outcome IS NOT NULL');

/** The agents have an hour, and declare a close combat. The guard has a millisecond to answer. */
async function ambush(onTimeout) {
  const game = await timed({ initialMs: 1, onTimeout }, { startPaused: true });
  await own(game, 'add-time', { seat: 'agents', ms: HOUR }).expect(200);
  await own(game, 'resume').expect(200);
  const { body } = await act(game, 'agents', attack('rif', 'guard', 'CHOP')).expect(200);
  expect(body.game.awaiting).toMatchObject([{ seat: 'corpguard', decision: 'RESPOND' }]);
  return game;
}

test.each([
  {},
  { incrementMs: 5 },
  { perDecisionMs: 5, incrementMs: 5 },
  { initialMs: 0 },
  { initialMs: 5, onTimeout: 'WAIT' },
])('the clock %j is refused', (clock) => api.post('/v1/games', { scenario: DUEL, clock }).expect(400));

test('a move costs its seat the time until it arrived, less the increment', async () => {
  const game = await timed({ initialMs: HOUR, incrementMs: 2000 });
  const { body } = await act(game, 'agents', attack('rif', 'guard', 'CHOP')).expect(200);
  const [created, moved] = (await logOf(api, game)).map(({ at }) => Date.parse(at));
  const { chargedMs = moved - created } = (await read(api, { path: `${game.path}/export` })).log[1];
  expect(body.game.clocks).toEqual([
    { seat: 'agents', remainingMs: HOUR - chargedMs + 2000, runningSince: null },
    { seat: 'corpguard', remainingMs: HOUR, runningSince: new Date(moved).toISOString() },
  ]);
  expect(Date.parse(body.game.awaiting[0].deadline)).toBe(moved + HOUR);
});

test('the owner pauses, adds time and resumes, each as a log entry', async () => {
  const game = await timed({ initialMs: HOUR });
  const { game: paused } = (await own(game, 'pause').expect(200)).body;
  expect(paused).toMatchObject({ paused: true, awaiting: [{ deadline: null }] });
  expect((await act(game, 'agents', pass('rif')).expect(409)).body.code).toBe('GAME_PAUSED');
  await own(game, 'pause').expect(409);
  await own(game, 'add-time', { seat: 'nobody', ms: 1 }).expect(400);
  const add = () =>
    own(game, 'add-time', { seat: 'agents', ms: 500 }).set('Idempotency-Key', 'once').expect(200);
  await Promise.all([add(), add()]);
  const { game: resumed } = (await own(game, 'resume').expect(200)).body;
  expect(resumed.clocks[0].remainingMs).toBe(paused.clocks[0].remainingMs + 500);
  expect(typesIn(await logOf(api, game))).toEqual(['gameCreated', 'gamePaused', 'timeAdded', 'gameResumed']);
  await act(game, 'agents', pass('rif')).expect(200);
});

describe('a flag', () => {
  test('falls with nobody polling, and not in a game that is paused', async () => {
    const paused = await timed({ perDecisionMs: 1 }, { startPaused: true });
    const game = await timed({ perDecisionMs: 50 });
    await finished(game);
    expect((await read(api, game)).result).toMatchObject({
      outcome: 'WIN',
      winner: 'corpguard',
      reason: 'TIMEOUT',
    });
    const log = await logOf(api, game);
    expect(log).toMatchObject([{}, { by: 'CLOCK', seat: 'agents', action: null }]);
    expect(Date.parse(log[1].at)).toBeGreaterThanOrEqual(Date.parse(game.game.awaiting[0].deadline));
    expect((await read(api, paused)).version).toBe(0);
  });

  test("wakes the other seat's long poll", async () => {
    const game = await timed({ initialMs: 200 });
    const turn = await read(api, { path: `${game.path}/turn?wait=60` }, game.tokens.corpguard);
    expect(turn.game.result.reason).toBe('TIMEOUT');
  });

  test('forfeits a close combat that awaits its answer, and the secret offense is revealed', async () => {
    const game = await ambush('FORFEIT');
    await finished(game);
    expect((await read(api, game)).result).toMatchObject({ winner: 'agents', reason: 'TIMEOUT' });
    const [declared, flag] = (await logOf(api, game)).slice(-2);
    expect(JSON.stringify(declared)).not.toContain('CHOP');
    expect(JSON.stringify(flag)).toContain('CHOP');
    expect((await act(game, 'corpguard', respond('guard', 'BLOCK')).expect(409)).body.code).toBe(
      'GAME_FINISHED',
    );
  });

  test('with AUTO answers the close combat, and the record verifies', async () => {
    const game = await ambush('AUTO');
    await stored(game, 'version >= 4');
    expect((await logOf(api, game))[4]).toMatchObject({
      by: 'CLOCK',
      seat: 'corpguard',
      action: { type: 'respond' },
    });
    await own(game, 'adjudicate', { outcome: 'ABORT', note: 'Nobody came.' }).expect(200);
    const record = await read(api, { path: `${game.path}/export` });
    expect((await api.post('/v1/verify', record)).body).toMatchObject({ problems: [], complete: true });
  });

  test('falls once after a restart, though it came due while no server ran and had been claimed', async () => {
    await api.server.service.scheduler.stop();
    const game = await ambush('FORFEIT');
    const lease = "UPDATE games SET due_at = now() + interval '1 second' WHERE id = $1 RETURNING version";
    expect(await api.sql(`WITH leased AS (${lease}) SELECT * FROM leased`, [game.id])).toEqual([
      { version: 3 },
    ]);
    await api.restart();
    await finished(game);
    expect(typesIn(await logOf(api, game)).slice(4)).toEqual(['timedOut']);
  });

  test('is dropped by a late move, if no job has done it yet', async () => {
    await api.server.service.scheduler.stop();
    const games = [
      await timed({ initialMs: 1 }),
      await timed({ initialMs: 1, incrementMs: HOUR, onTimeout: 'AUTO' }),
    ];
    await past(Date.now() + 1);
    const answers = await Promise.all(games.map((game) => act(game, 'agents', pass('rif')).expect(409)));
    expect(answers.map(({ body }) => body.code)).toEqual(['GAME_FINISHED', 'VERSION_CONFLICT']);
    for (const game of games) expect(typesIn(await logOf(api, game))).toEqual(['gameCreated', 'timedOut']);
    await api.restart();
  });
});

/** Each move is sent to arrive near its deadline. Whichever wins, the answer and the log must agree. */
async function expectOneOutcome(servers) {
  const race = async (_, index) => {
    const game = { ...(await timed({ perDecisionMs: 400 })), version: 0 };
    const deadline = Date.parse(game.game.awaiting[0].deadline);
    await past(deadline - 100 + 5 * index);
    const { status, body } = await act(
      game,
      'agents',
      attack('rif', 'guard', 'CHOP'),
      servers[index % servers.length],
    );
    await finished(game);
    const log = (await logOf(api, game)).slice(1);
    const found = [body.code ?? status, ...log.map(({ by, seat }) => `${by} ${seat}`)];
    const [created, first] = (await read(api, { path: `${game.path}/export` })).log;
    const inTime = (first.chargedMs ?? Date.parse(first.at) - Date.parse(created.at)) < 400;
    expect(found).toEqual(
      inTime ? [200, 'SEAT agents', 'CLOCK corpguard'] : ['GAME_FINISHED', 'CLOCK agents'],
    );
  };
  await Promise.all(Array.from({ length: 24 }, race));
}

test('a move and its deadline that race have one outcome', () => expectOneOutcome([api]));

if (onRealServers) {
  describe('with two instances', () => {
    test('a move and its deadline that race have one outcome', () =>
      withTwin(api, (twin) => expectOneOutcome([api, twin])));

    test('each flag falls exactly once, at its own deadline', () =>
      withTwin(api, async () => {
        const clock = { perDecisionMs: 20, onTimeout: 'AUTO' };
        const games = await Promise.all(Array.from({ length: 10 }, () => timed(clock)));
        for (const game of games) {
          await finished(game);
          // The replay refuses a flag that falls twice, since the second would be before its time.
          const record = await read(api, { path: `${game.path}/export` });
          expect(new Set(typesIn(record.log.slice(1)))).toEqual(new Set(['timedOut']));
          expect((await api.post('/v1/verify', record)).body).toMatchObject({ problems: [], complete: true });
        }
      }));

    test('a flag falls though the instance that set it has gone', async () => {
      let game;
      await withTwin(api, async (twin) => {
        await twin.server.service.scheduler.stop();
        game = await twin.create({ scenario: DUEL, clock: { initialMs: 100 } });
      });
      await finished(game);
      expect(typesIn(await logOf(api, game))).toEqual(['gameCreated', 'timedOut']);
    });
  });
}
