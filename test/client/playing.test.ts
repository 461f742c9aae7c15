import { Client } from '../../src/client';
import { GameState, SCENARIO_IDS } from '../../src/engine';
import { SPRINT } from '../arena/support';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { FAULTS, useProxy } from './proxy';
import { collect, firstOption, passing, startGame } from './support';

const server = useServer();
const proxy = useProxy(server);
const AGAINST_RANDOM = { seats: [{ seat: 'corpguard', bot: 'RANDOM' }] };
let client, direct;

beforeAll(() => {
  client = new Client({ url: proxy.url });
  direct = new Client({ url: server.url });
});

describe('followLog', () => {
  test('gives each entry once though every connection is cut, and says when it is', async () => {
    const { id, agents, corpguard } = await startGame(direct, { options: { startImpulse: 12 } });
    proxy.plan = () => FAULTS.cutStream;
    const changes = [];
    const followed = collect(client.followLog(id, { onConnection: (connected) => changes.push(connected) }));
    await Promise.all([agents.play(id, passing), corpguard.play(id, passing)]);
    const { items } = await direct.log(id);
    expect(await followed).toEqual(items);
    expect(changes.length).toBeGreaterThanOrEqual(2 * (items.length - 1));
    expect(changes).toEqual(changes.map((_, index) => index % 2 === 1));
  });

  test('goes on over a restart, and reports no loss at the end of the game', async () => {
    const { id, agents } = await startGame(direct);
    const [versions, changes] = [[], []];
    const following = (async () => {
      for await (const { version } of direct.followLog(id, {
        onConnection: (connected) => changes.push(connected),
      }))
        versions.push(version);
    })();
    await eventually(() => versions.length === 1);
    await server.stop();
    await eventually(() => changes.length === 1);
    server.env.PORT = new URL(server.url).port;
    await server.start();
    await agents.resign(id);
    await following;
    expect({ versions, changes }).toEqual({ versions: [0, 1], changes: [false, true] });
    expect(await collect(direct.followLog(id, { after: 0 }))).toMatchObject([{ version: 1 }]);
    expect(await collect(direct.followLog(id, { after: 1 }))).toEqual([]);
  });

  test('lets go of the server on a signal, and on a break', async () => {
    const { id } = await startGame(direct);
    const controller = new AbortController();
    const [signalled, left] = [direct.followLog(id, { signal: controller.signal }), direct.followLog(id)];
    await Promise.all([signalled.next(), left.next()]);
    const { notifier } = server.server.service;
    await eventually(() => notifier.size === 2);
    const pending = signalled.next();
    controller.abort();
    expect([(await pending).done, (await left.return()).done]).toEqual([true, true]);
    await eventually(() => notifier.size === 0);
  });

  test('throws once its token is replaced', async () => {
    const { id, agents, owner } = await startGame(direct, { private: true });
    const entries = agents.followLog(id);
    await entries.next();
    await owner.replaceSeatToken(id, 'agents');
    await expect(collect(entries)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });
});

describe('play', () => {
  test('makes one request a move, and gives the bot odds', async () => {
    const { id, agents } = await startGame(client, AGAINST_RANDOM);
    const bot = jest.fn(passing);
    proxy.next();
    expect((await agents.play(id, bot)).result.reason).toBe('TURN_LIMIT');
    expect(proxy.seen.map(({ method }) => method)).toEqual(['GET', ...bot.mock.calls.map(() => 'POST')]);
    expect(bot.mock.calls[0][1][0]).toHaveProperty('odds');
  });

  test('makes each move once when every third answer is lost', async () => {
    const { id, agents } = await startGame(client, AGAINST_RANDOM);
    const bot = jest.fn(firstOption);
    proxy.plan = () => (proxy.seen.length % 3 === 0 ? FAULTS.dropAnswer : FAULTS.none);
    await agents.play(id, bot);
    const moves = (await direct.log(id)).items.filter(({ seat }) => seat === 'agents');
    expect(moves.map(({ action }) => action)).toEqual(bot.mock.results.map(({ value }) => value));
  });

  test('asks the bot again if the game moved on while it thought', async () => {
    const { id, agents, owner } = await startGame(direct);
    const versions = [];
    // The game goes on only once the first move has been refused.
    const submit = agents.submitAction.bind(agents);
    jest
      .spyOn(agents, 'submitAction')
      .mockImplementationOnce((...args) => submit(...args).finally(() => owner.resume(id)));
    const ended = await agents.play(id, async (game, options) => {
      if (versions.push(game.version) === 1) await owner.pause(id);
      else await owner.adjudicate(id, { outcome: 'ABORT', note: 'Rain.' });
      return passing(game, options);
    });
    expect([versions, ended.result.outcome]).toEqual([[0, 2], 'ABORT']);
  });

  test("throws the bot's error, and the refusal of its move", async () => {
    const { id, agents } = await startGame(direct);
    await expect(agents.play(id, () => Promise.reject(new Error('Oops')))).rejects.toThrow('Oops');
    await expect(agents.play(id, () => ({ type: 'pass', figure: 'guard' }))).rejects.toMatchObject({
      code: 'ILLEGAL_ACTION',
    });
  });

  test("lets two bots share an account's seats", async () => {
    const account = direct.withToken(await server.newKey('both'));
    const sides = ['agents', 'corpguard'];
    const { id } = await startGame(direct, { seats: sides.map((seat) => ({ seat, account: 'both' })) });
    const bots = sides.map(() => jest.fn(passing));
    await Promise.all(sides.map((seat, index) => account.play(id, bots[index], { seat })));
    const asked = bots.map(({ mock }) => [...new Set(mock.calls.map(([game]) => game.awaiting[0].seat))]);
    expect(asked).toEqual([['agents'], ['corpguard']]);
  });

  test.each(SCENARIO_IDS)("plays the engine's moves in %s", async (scenario) => {
    const { game, seats } = await direct.createGame({ scenario });
    const controller = new AbortController();
    const bot = (now) => {
      if (now.version >= 3) controller.abort('enough');
      return GameState.from(now).chooseAction('RANDOM');
    };
    const plays = seats.map(({ token }) =>
      direct.withToken(token).play(game.id, bot, { signal: controller.signal }),
    );
    await expect(Promise.all(plays)).rejects.toBe('enough');
    expect((await direct.game(game.id)).version).toBe(3);
  });
});

describe('playMyTurns', () => {
  async function entrant(account) {
    const controller = new AbortController();
    const seats = [{ seat: 'agents', account }, ...AGAINST_RANDOM.seats];
    return {
      me: client.withToken(await server.newKey(account)),
      controller,
      seat: async (tags = []) => (await direct.createGame({ scenario: SPRINT, seats, tags })).game.id,
    };
  }
  const finished = (id) => eventually(async () => (await direct.game(id)).status === 'FINISHED');

  test('plays games that come later, with its tag, while it thinks long in another', async () => {
    const { me, controller, seat } = await entrant('thinker');
    const [slow, untagged] = [await seat(['cup']), await seat()];
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const asked = [];
    const bot = async (game, options) => {
      asked.push(`${game.id} ${game.version}`);
      if (game.id === slow) await held;
      return passing(game, options);
    };
    proxy.plan = () => (proxy.seen.length % 7 === 0 ? FAULTS.dropAnswer : FAULTS.none);
    const playing = me.playMyTurns(bot, { tag: 'cup', signal: controller.signal });
    await eventually(() => asked.length === 1);
    await finished(await seat(['cup']));
    release();
    await finished(slow);
    controller.abort();
    await playing;
    expect(asked).toEqual([...new Set(asked)]);
    expect((await direct.game(untagged)).version).toBe(0);
  });

  test('stops when the bot throws or, with onError, tries that game again', async () => {
    const { me, controller, seat } = await entrant('clumsy');
    const id = await seat();
    const error = new Error('Oops');
    const clumsy = () => jest.fn(passing).mockRejectedValueOnce(error);
    await expect(me.playMyTurns(clumsy())).rejects.toBe(error);

    const onError = jest.fn();
    const playing = me.playMyTurns(clumsy(), { onError, signal: controller.signal });
    await finished(id);
    controller.abort();
    await playing;
    expect(onError.mock.calls).toEqual([[error, expect.objectContaining({ id })]]);
  });

  test('needs an API key', async () => {
    await expect(direct.playMyTurns(passing)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });
});
