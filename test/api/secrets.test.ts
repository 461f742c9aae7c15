import { eventually, handleOf } from '../support/api';
import { useServer } from '../support/server';
import { FOLLOWERS } from '../support/streams';
import { Both, transportsOf } from '../support/transports';
import { BLOCK, BRAWL, CORRIDOR, FIRE, FORWARD, PASS, strike } from './positions';

const api = useServer();
const both = new Both(api);

async function declared(move) {
  const game = await api.create({ scenario: BRAWL, diceMode: 'SEEDED', seed: 'same' });
  await api.post(`${game.path}/actions`, { action: strike(move) }, game.tokens.agents).expect(200);
  return game;
}

describe('two games that differ only in a secret', () => {
  let twins;

  beforeAll(async () => {
    twins = [await declared('SWING'), await declared('HIGH_KICK')];
  });

  /** As text, less the id and the times, which would differ anyway. */
  const anonymous = (game, answer) =>
    JSON.stringify(answer)
      .replaceAll(game.id, 'ID')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME');

  const READERS = {
    'a stranger': () => undefined,
    'the owner': ({ ownerToken }) => ownerToken,
    'the other seat': ({ tokens }) => tokens.corpguard,
  };

  const callsOn = (gameId) => [
    ['game', { id: gameId }],
    ['game', { id: gameId, version: 1 }],
    ['log', { gameId }],
    ['legalActions', { gameId, odds: true, hints: true }],
    ['turn', { gameId, odds: true }],
    ['previewAction', { gameId, action: BLOCK }],
    ['previewAction', { gameId, action: { ...BLOCK, move: 'CHOP' } }],
    ['previewAction', { gameId, action: strike('SWING'), seat: 'agents' }],
    ['submitAction', { gameId, action: { ...BLOCK, figure: 'rif' } }],
    ['submitAction', { gameId, action: PASS }],
    ['lineOfSight', { gameId, from: 'rif', to: 'guard' }],
    ['visibility', { gameId, from: 'rif' }],
    ['reach', { gameId, figure: 'rif' }],
    ['boardSvg', { gameId, visibleFrom: 'rif' }],
    ['exportGame', { gameId }],
    ['forkGame', { gameId }],
    ['simulate', { input: { gameId, steps: [{ action: BLOCK }] } }],
  ];

  describe.each(Object.entries(READERS))('give %s', (_who, tokenOf) => {
    test('the same answer from every operation', async () => {
      const answers = [[], []];
      for (const [index, game] of twins.entries()) {
        const token = tokenOf(game);
        for (const [name, input] of callsOn(game.id))
          answers[index].push(anonymous(game, await both.call(name, input, token)));
        const { items } = (await api.get(`/v1/games?ids=${game.id}`, token).expect(200)).body;
        answers[index].push(anonymous(game, items));
      }
      expect(answers[1]).toEqual(answers[0]);
    });

    test.each(FOLLOWERS)('the same from %s', async (_name, follow) => {
      const texts = [];
      for (const game of twins) {
        const stream = await follow(api, game, { token: tokenOf(game) });
        await eventually(() => stream.entries.length >= 2);
        await stream.close();
        texts.push(anonymous(game, stream.entries));
      }
      expect(texts[1]).toBe(texts[0]);
    });
  });

  test('show the seat that chose what it chose', async () => {
    const [{ id, tokens }] = twins;
    const { items } = await both.ask('log', { gameId: id, after: 0 }, tokens.agents);
    expect(items[0].action.move).toBe('SWING');
    expect((await both.ask('game', { id }, tokens.agents)).state.combat.move).toBe('SWING');
  });

  test('cannot be forked, simulated or imported at that version, even by that seat', async () => {
    const [{ id: gameId, tokens }] = twins;
    const pending = { status: 409, code: 'SECRET_PENDING' };
    expect(await both.refusal('forkGame', { gameId }, tokens.agents)).toMatchObject(pending);
    expect(await both.refusal('simulate', { input: { gameId } }, tokens.agents)).toMatchObject(pending);
    const record = await both.ask('exportGame', { gameId });
    expect((await api.post('/v1/games/import', record)).body).toMatchObject(pending);
    await both.ask('simulate', { input: { gameId, version: 0 } });
  });
});

test.each([
  ['the answer to it', 'actions', { action: BLOCK }],
  ['the end of the game', 'resign', {}],
])('a secret is revealed by %s', async (_what, route, body) => {
  const game = await declared('HIGH_KICK');
  await api.post(`${game.path}/${route}`, body, game.tokens.corpguard).expect(200);
  const [secret, after] = (await both.ask('log', { gameId: game.id, after: 0 })).items;
  expect(JSON.stringify(secret)).not.toMatch(/kick/i);
  expect(JSON.stringify(after.events)).toContain('HIGH_KICK');
});

describe.each(transportsOf(api))('what if, over %s', (_name, over) => {
  const facesOf = ({ events }) => events.flatMap(({ faces = [] }) => faces).join('');

  test('a simulation plays steps on a scenario, and stores nothing', async () => {
    const count = async () => (await api.sql('SELECT count(*)::int FROM game_log'))[0].count;
    const before = await count();
    const steps = [
      { seat: 'agents', action: FIRE, rolls: [{ purpose: 'toHit', faces: [1, 1] }] },
      { action: PASS },
    ];
    expect(await over.ask('simulate', { input: { scenario: CORRIDOR, steps } })).toMatchObject({
      state: { ruleset: 'dark-horizon' },
      events: expect.arrayContaining([expect.objectContaining({ purpose: 'toHit', faces: [1, 1] })]),
      awaiting: [{ seat: 'corpguard' }],
      legalActions: { seat: 'corpguard', version: 2 },
      result: null,
    });
    expect(await count()).toBe(before);
  });

  test('a simulation names the step that is refused', async () => {
    const steps = [{ action: PASS }, { seat: 'agents', action: FORWARD }];
    expect(await over.refusal('simulate', { input: { scenario: CORRIDOR, steps } })).toMatchObject({
      code: 'NOT_YOUR_TURN',
      step: 1,
    });
  });

  test("neither a simulation nor a fork rolls the game's coming dice", async () => {
    const game = await api.create({ scenario: CORRIDOR, diceMode: 'SEEDED', seed: 'secret' });
    const simulate = (more) =>
      over.ask(
        'simulate',
        { input: { gameId: game.id, steps: [{ action: FIRE }], ...more } },
        game.ownerToken,
      );
    const simulated = new Set();
    const forked = new Set();
    for (let tries = 0; tries < 8; tries++) {
      simulated.add(facesOf(await simulate({})));
      const fork = handleOf(await over.ask('forkGame', { gameId: game.id }, game.ownerToken));
      forked.add(
        facesOf(await over.ask('submitAction', { gameId: fork.id, action: FIRE }, fork.tokens.agents)),
      );
    }
    expect(simulated.size).toBeGreaterThan(1);
    expect(forked.size).toBeGreaterThan(1);
    expect(await simulate({ seed: 'mine' })).toEqual(await simulate({ seed: 'mine' }));
  });

  test('a fork starts at version 0 from any version, and leaves its source alone', async () => {
    const source = await api.create({ scenario: CORRIDOR });
    const { game: then } = await api.move(source);
    await api.post(`${source.path}/resign`, {}, source.tokens.agents).expect(200);
    const fork = handleOf(await over.ask('forkGame', { gameId: source.id, input: { version: 1 } }));
    expect(fork.game).toMatchObject({ version: 0, origin: 'FORK', status: 'ACTIVE', state: then.state });
    expect(fork.game.dice.commitment).not.toBe(then.dice.commitment);
    const resigning = await over.refusal('resign', { gameId: fork.id }, source.tokens.agents);
    expect(resigning.code).toBe('FORBIDDEN');
    await api.move(fork);
    expect((await over.ask('game', { id: source.id })).version).toBe(2);
    expect((await over.refusal('forkGame', { gameId: source.id })).code).toBe('GAME_FINISHED');
  });
});
