import { CORRIDOR, FIRE, FORWARD, PASS, passing } from '../api/positions';
import { eventually } from '../support/api';
import { TestServer, useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { FOLLOWERS, run, versionsOf } from '../support/streams';
import { Graphql, Rest } from '../support/transports';

const api = useServer();
const corridor = () => api.create({ scenario: CORRIDOR });

/** A further instance on the same database. */
function useInstance(env = {}) {
  const instance = new TestServer();
  beforeAll(() => Object.assign(instance, { env: { ...api.env, ...env } }).start());
  afterAll(() => instance.stop());
  return instance;
}

function testRaces(instances) {
  const transports = instances.flatMap((instance) => [new Rest(instance), new Graphql(instance)]);
  const twenty = (game, requestOf) =>
    Promise.all(
      run(0, 19).map((n) =>
        transports[n % transports.length].call(
          'submitAction',
          { gameId: game.id, ...requestOf(n) },
          game.tokens.agents,
        ),
      ),
    );
  const logOf = async ({ path }) => (await api.get(`${path}/log`).expect(200)).body.items;

  test('twenty concurrent copies of one request commit once, and all get its answer', async () => {
    const game = await corridor();
    const outcomes = await twenty(game, () => ({ action: FIRE, idempotencyKey: 'once' }));
    const log = await logOf(game);
    expect(versionsOf(log)).toEqual([0, 1]);
    const texts = ({ events }) => events.map(({ text }) => text);
    for (const { answer } of outcomes) expect([answer.version, texts(answer)]).toEqual([1, texts(log[1])]);
  });

  test('of twenty rival moves on one version, one wins', async () => {
    const game = await corridor();
    const actionOf = (n) => [PASS, FORWARD, PASS][n % 3];
    const outcomes = await twenty(game, (n) => ({
      action: actionOf(n),
      expectedVersion: 0,
      idempotencyKey: `${n}`,
    }));
    expect(outcomes.flatMap(({ problem }) => problem?.code ?? [])).toEqual(
      Array(19).fill('VERSION_CONFLICT'),
    );
    const winner = outcomes.findIndex(({ answer }) => answer);
    expect((await logOf(game)).map(({ action }) => action)).toEqual([null, actionOf(winner)]);
  });

  test('twenty games move at once, each in its own order', async () => {
    const games = await Promise.all(run(0, 19).map(corridor));
    await Promise.all(
      games.map(async (game, n) => {
        for (let move = 0; move < 4; move++)
          await instances[(n + move) % instances.length].move(game, passing);
      }),
    );
    for (const game of games) expect(versionsOf(await logOf(game))).toEqual(run(0, 4));
  });
}

describe('on one instance', () => testRaces([api]));

if (onRealServers) {
  describe.each([
    ['with Redis', {}],
    ['without Redis', { REDIS_URL: '' }],
  ])('across two instances, %s', (_name, env) => {
    const other = useInstance(env);
    const waitedOn = () => eventually(() => other.server.service.notifier.size === 1);

    testRaces([api, other]);

    test('a stale copy neither answers a read nor refuses a move', async () => {
      const game = await corridor();
      await other.get(game.path).expect(200);
      await api.move(game, passing);
      const reply = { action: { type: 'pass', figure: 'guard' }, expectedVersion: 1 };
      await other.post(`${game.path}/actions`, reply, game.tokens.corpguard).expect(200);
      expect((await api.get(game.path)).body.version).toBe(2);
    });

    test('a move on one wakes a wait on the other', async () => {
      const game = await corridor();
      let answer;
      void other.get(`${game.path}/turn?wait=60`, game.tokens.corpguard).then(({ body }) => (answer = body));
      await waitedOn();
      await api.move(game, passing);
      // Well short of the wait, whose own end would give the same answer.
      expect((await eventually(() => answer, 40)).legalActions).toMatchObject({
        version: 1,
        seat: 'corpguard',
      });
    });

    test.each(FOLLOWERS)('moves on one reach %s on the other', async (_kind, follow) => {
      const game = await corridor();
      const { entries, ended } = await follow(other, game);
      await waitedOn();
      await api.playOn(game, passing, 5);
      await api.post(`${game.path}/resign`, {}, game.tokens.agents).expect(200);
      await ended;
      expect(versionsOf(entries)).toEqual(run(0, 6));
    });
  });

  if (process.env.REDIS_URL) {
    describe('with no poll to fall back on', () => {
      const other = useInstance();

      test('a hint through Redis is enough to wake a stream', async () => {
        jest.spyOn(other.server.service.logReader, 'movedOn').mockResolvedValue([]);
        const [[, follow]] = FOLLOWERS;
        const game = await api.create({ scenario: CORRIDOR, options: { turns: 1000 } });
        const stream = await follow(other, game);
        await eventually(() => stream.entries.length === 1);
        // The instance may not have subscribed yet, so one hint can be lost.
        await eventually(async () => (await api.move(game, passing)) && stream.entries.length > 1);
        stream.close();
        expect(versionsOf(stream.entries)).toEqual(run(0, stream.entries.length - 1));
      });
    });
  }
}
