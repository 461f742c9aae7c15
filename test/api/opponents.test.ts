import { RULESETS } from '../../src/rulesets/registry';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { transportsOf } from '../support/transports';
import { BRAWL, CORRIDOR, passing } from './positions';

const api = useServer();
const SHORT = { scenario: CORRIDOR, options: { turns: 1 } };

const reached = (game, isSo) =>
  eventually(async () => {
    const { body } = await api.get(game.path).expect(200);
    return isSo(body) && body;
  }, 110);

describe.each(transportsOf(api))('over %s', (_name, over) => {
  test.each([
    ['agents', 'RANDOM', 'corpguard'],
    ['corpguard', 'HEURISTIC', 'agents'],
    ['agents', 'SEARCH', 'corpguard'],
  ])('a client plays a whole game, at one request a move, with %s given to %s', async (seat, bot, mine) => {
    const { id: gameId, tokens } = await over.create({ ...SHORT, seats: [{ seat, bot }] });
    expect(tokens[seat]).toBeNull();
    let turn = await over.ask('turn', { gameId, wait: 60 }, tokens[mine]);
    while (turn.game.status === 'ACTIVE') {
      const { action, expectedVersion } = passing(turn.legalActions.options);
      turn = await over.ask('submitAction', { gameId, action, expectedVersion, wait: 60 }, tokens[mine]);
    }
    const { items } = await over.ask('log', { gameId });
    expect(items).toContainEqual(expect.objectContaining({ by: 'SEAT', seat }));
  });
});

describe('bots in both seats', () => {
  const seats = [
    { seat: 'agents', bot: 'HEURISTIC' },
    { seat: 'corpguard', bot: 'RANDOM' },
  ];

  async function play(dice) {
    const game = await api.create({ ...SHORT, scenario: BRAWL, seats, ...dice });
    await reached(game, ({ status }) => status === 'FINISHED');
    const { items } = (await api.get(`${game.path}/log?after=0`)).body;
    return items.map(({ action, events }) => ({ action, events }));
  }

  test('play the same game again from the same seed', async () => {
    const [first, again, other] = await Promise.all(
      ['one', 'one', 'two'].map((seed) => play({ diceMode: 'SEEDED', seed })),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test("roll the server's dice in a TABLE game", async () => {
    const entries = await play({ diceMode: 'TABLE' });
    expect(entries.some(({ events }) => events.some(({ faces }) => faces))).toBe(true);
  });
});

test.each(RULESETS.map(({ id, scenarios }) => `${id}/${Object.keys(scenarios)[0]}`))(
  'bots play every seat of %s',
  async (scenario) => {
    const { seats } = (await api.create({ scenario })).game;
    const game = await api.create({ scenario, seats: seats.map(({ seat }) => ({ seat, bot: 'HEURISTIC' })) });
    await reached(game, ({ version, status }) => version >= 10 || status === 'FINISHED');
    await api
      .post(`${game.path}/adjudicate`, { outcome: 'ABORT', note: 'Enough' }, game.ownerToken)
      .expect(200);
  },
);

test('a bot takes the turn that it had when the server stopped', async () => {
  await api.server.service.scheduler.stop();
  const game = await api.create({ ...SHORT, seats: [{ seat: 'agents', bot: 'RANDOM' }] });
  expect((await api.get(`${game.path}/turn?wait=0.1`, game.tokens.corpguard)).body.game.version).toBe(0);
  await api.restart();
  const { body } = await api.get(`${game.path}/turn?wait=60`, game.tokens.corpguard).expect(200);
  expect(body.game.version).toBeGreaterThan(0);
});

test('in fog, a built-in bot is handed its own view and no more', async () => {
  const run = jest.spyOn(api.server.service.workers, 'run');
  try {
    const game = await api.create({
      scenario: 'dark-horizon/fast-play',
      options: { fog: true, turnkeeper: 'agents' },
      seats: [{ seat: 'corpguard', bot: 'HEURISTIC' }],
    });
    const send = (type) =>
      api
        .post(`${game.path}/actions?wait=60`, { action: { type, figure: 'rif' } }, game.tokens.agents)
        .expect(200);
    await send('enter');
    const [own] = (await send('pass')).body.game.state.figures;
    expect(own).toMatchObject({ id: 'rif', position: { x: 0, y: 6 } });
    const seen = run.mock.calls
      .filter(([{ name, input }]) => name === 'think' && input.view.fog)
      .map(([{ input }]) => input.view.figures[0]);
    expect(seen).not.toEqual([]);
    for (const figure of seen) expect(figure).toMatchObject({ id: 'rif', status: 'HIDDEN', position: null });
  } finally {
    run.mockRestore();
  }
});
