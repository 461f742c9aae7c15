import { activate, at, DECLINE, react, scenario, shoot } from '../rulesets/zeo-genesis/table';
import { eventually, handleOf } from '../support/api';
import { useServer } from '../support/server';
import { Both, transportsOf } from '../support/transports';

const api = useServer();
const both = new Both(api, 'zeo-genesis');

describe('in the middle of a reaction', () => {
  const REACTING = [{ seat: 'pact', decision: 'REACT', figure: 'amaroq' }];
  const COUNTERFIRE = react('amaroq', 'COUNTERFIRE', { weapon: 'meson-cannon' });
  const SEEDED = { diceMode: 'SEEDED', seed: 'reaction' };
  const act = async ({ path, tokens }, seat, action) =>
    (await api.post(`${path}/actions`, { action }, tokens[seat]).expect(200)).body;

  async function shotAt() {
    const figures = [at('stormer-alpha', 5, 10), at('amaroq', 15, 10)];
    const game = await api.create({ scenario: scenario(figures), ...SEEDED });
    await act(game, 'guardcorps', activate('alpha', 'CHARGE'));
    expect((await act(game, 'guardcorps', shoot('alpha', 'claviger', 'amaroq'))).game.awaiting).toMatchObject(
      REACTING,
    );
    return game;
  }

  const fork = async ({ id }, input) =>
    handleOf((await api.post(`/v1/games/${id}/forks`, input).expect(201)).body);
  const optionsOf = async ({ id }) =>
    (await both.ask('legalActions', { gameId: id, odds: true })).options.map(({ action, odds }) => ({
      action,
      odds,
    }));

  test('a restart loses nothing', async () => {
    const [restarted, straight] = [await shotAt(), await shotAt()];
    const before = await both.ask('game', { id: restarted.id });
    const expected = await act(straight, 'pact', COUNTERFIRE);
    await api.restart();
    expect(await both.ask('game', { id: restarted.id })).toEqual(before);
    const { events, game } = await act(restarted, 'pact', COUNTERFIRE);
    expect(events.filter(({ purpose }) => purpose === 'toHit')).toHaveLength(2);
    expect([events, game.state]).toEqual([expected.events, expected.game.state]);
  });

  test('a fork has the same choices, and the shot goes on in it', async () => {
    const source = await shotAt();
    const forked = await fork(source, {});
    expect(forked.game.awaiting).toMatchObject(REACTING);
    expect(await optionsOf(forked)).toEqual(await optionsOf(source));
    expect((await act(forked, 'pact', DECLINE)).events).toContainEqual(
      expect.objectContaining({ purpose: 'toHit' }),
    );
    expect((await both.ask('game', { id: source.id })).awaiting).toMatchObject(REACTING);
  });

  async function timedOut(onTimeout) {
    const game = await fork(await shotAt(), { clock: { perDecisionMs: 1, onTimeout } });
    const entry = await eventually(async () => (await api.get(`${game.path}/log?after=0`)).body.items[0]);
    expect(entry).toMatchObject({ by: 'CLOCK', seat: 'pact' });
    return { game, entry };
  }

  test('a timeout under AUTO declines, and the shot goes on', async () => {
    const { game, entry } = await timedOut('AUTO');
    await api.post(`${game.path}/pause`, {}, game.ownerToken);
    expect(entry.action).toEqual(DECLINE);
    expect(entry.events).toContainEqual(expect.objectContaining({ purpose: 'toHit' }));
  });

  test('a timeout under FORFEIT loses the game for the seat that was to react', async () => {
    const { game } = await timedOut('FORFEIT');
    expect((await both.ask('game', { id: game.id })).result).toMatchObject({
      winner: 'guardcorps',
      reason: 'TIMEOUT',
    });
  });
});

describe.each(transportsOf(api, 'zeo-genesis'))('the campaign, over %s', (_name, over) => {
  const chapter = (name, previous) => ({ scenario: `zeo-genesis/${name}`, continues: previous.id });
  const resign = (game, seat) => over.ask('resign', { gameId: game.id }, game.tokens[seat]);
  const refusal = async (input) => (await over.refusal('createGame', { input })).detail;
  const profileOf = ({ game }, id) => game.state.figures.find((figure) => figure.id === id)?.profile;

  test('carries the winner of the duel through the patrol to the last battle', async () => {
    const duel = await over.create({ scenario: 'zeo-genesis/the-duel' });
    expect(await refusal(chapter('patrol-clash', duel))).toContain('not over');
    await resign(duel, 'alpha');
    expect(await refusal(chapter('secure-victory', duel))).toContain('Patrol Clash');

    const patrol = await over.create(chapter('patrol-clash', duel));
    expect([profileOf(patrol, 'alpha'), profileOf(patrol, 'bravo')]).toEqual([undefined, 'stormer-bravo']);
    const { items } = await over.ask('log', { gameId: patrol.id });
    expect(items[0].events[0].setup.continues).toBe(duel.id);
    await resign(patrol, 'pact');

    const last = await over.create(chapter('secure-victory', patrol));
    expect(profileOf(last, 'bravo')).toBe('stormer-bravo-experienced');
  });

  test("cannot follow another ruleset's game, or a stranger's private one", async () => {
    expect(await refusal(chapter('patrol-clash', await api.create()))).toContain('dark-horizon');
    const hidden = await over.create({ scenario: 'zeo-genesis/the-duel', private: true });
    await resign(hidden, 'alpha');
    expect(await refusal(chapter('patrol-clash', hidden))).toContain('no game');
  });
});
