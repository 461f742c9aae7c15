import { mutationNameOf } from '../../src/api/naming';
import { Random } from '../../src/kernel/dice';
import { BUILT_IN } from '../../src/rulesets/registry';
import { pickAction, playAtRandom, scenariosFor } from '../support/random-play';
import { useServer } from '../support/server';
import { Both, Graphql, Rest, withoutNulls } from '../support/transports';

const api = useServer({ LOG_LEVEL: 'warn' });

const rollsOf = (events) =>
  events.filter(({ faces, purpose }) => faces && purpose).map(({ purpose, faces }) => ({ purpose, faces }));

describe.each(BUILT_IN.ids.map((id) => [id, BUILT_IN.refereeOf(id)]))('%s through the API', (id, referee) => {
  const { ruleset } = referee;
  const [rest, graphql, both] = [Rest, Graphql, Both].map((Kind) => new Kind(api, id));
  let games;

  beforeAll(async () => {
    games = (await scenariosFor(ruleset)).flatMap((scenario) =>
      [0, 0.5, 0.85].map((share, seed) => playAtRandom(scenario, seed, share)),
    );
  });

  /** Plays the start of a game that the engine has played, with the same dice. `submit` takes each step. */
  async function replay({ scenario, opening, steps }, length, submit) {
    const game = await api.create({ scenario, diceMode: 'TABLE', rolls: rollsOf(opening) });
    for (const [version, { before, action, events }] of steps.slice(0, length).entries()) {
      const body = { action, expectedVersion: version, rolls: rollsOf(events) };
      await submit(game, body, game.tokens[referee.awaited(before).seat], events);
    }
    return game;
  }

  const plainly = (game, body, token) => api.post(`${game.path}/actions`, body, token).expect(200);

  async function typed(game, { action: { type, ...input }, ...more }, token, events) {
    const answer = await graphql.ask(mutationNameOf(id, type), { gameId: game.id, input, ...more }, token);
    expect(withoutNulls(answer.events)).toMatchObject(withoutNulls(events));
    expect(withoutNulls(answer.game)).toEqual(withoutNulls(await rest.ask('game', { id: game.id }, token)));
  }

  test('every action goes through its typed mutation, and does what the engine does', async () => {
    // Each type where it comes soonest, so that there is little to replay.
    const firsts = ruleset.actions.map(({ type }) => {
      const found = games.map((game) => ({
        game,
        at: game.steps.findIndex((step) => step.action.type === type),
      }));
      return found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0];
    });
    const sent = [];
    for (const played of new Set(firsts.map(({ game }) => game))) {
      const versions = firsts.filter(({ game }) => game === played).map(({ at }) => at);
      await replay(played, Math.max(...versions) + 1, (game, body, token, events) => {
        if (!versions.includes(body.expectedVersion)) return plainly(game, body, token);
        sent.push(body.action.type);
        return typed(game, body, token, events);
      });
    }
    expect(sent.sort()).toEqual(ruleset.actions.map(({ type }) => type).sort());
  });

  test('a seeded random game ends, and reads alike on both transports with every field selected', async () => {
    const shortest = games.reduce((a, b) => (b.steps.length < a.steps.length && b.steps.length > 40 ? b : a));
    const game = await api.create({ scenario: shortest.scenario, diceMode: 'SEEDED', seed: id });
    const random = new Random(1);
    let now = { game: game.game, legalActions: await rest.ask('legalActions', { gameId: game.id }) };
    while (now.game.status === 'ACTIVE') {
      const { seat, options, version } = now.legalActions;
      if (version % 25 === 0) await both.ask('game', { id: game.id }, game.tokens[seat]);
      const action = pickAction(
        options.map((option) => option.action),
        random,
      );
      now = await rest.ask('submitAction', { gameId: game.id, action }, game.tokens[seat]);
    }
    expect((await both.ask('game', { id: game.id })).result).toEqual(now.game.result);
    const { items } = await both.ask('log', { gameId: game.id });
    expect(items.at(-1).version).toBe(Math.min(999, now.version));
    for (const { text } of items.flatMap(({ events }) => events)) expect(text).toMatch(/^(?!.*undefined).+$/);
  });

  describe('just before an attack', () => {
    let game, step, gameId, figures;

    beforeAll(async () => {
      const spotOf = (state, name) => {
        const figure = state.figures.find((each) => each.id === name);
        return { figure, position: figure.position, facing: figure.facing };
      };
      // A flame or a blow needs no sight.
      const isAttack = ({ before, action }) =>
        action.target &&
        referee.odds(before, action)?.outcomes.some(({ name }) => name === 'HIT') &&
        spotOf(before, action.figure).position &&
        ruleset.sight.line(before, spotOf(before, action.figure), spotOf(before, action.target)).visible;
      const [{ played, at }] = games
        .map((each) => ({ played: each, at: each.steps.findIndex(isAttack) }))
        .filter((found) => found.at >= 0)
        .sort((a, b) => a.at - b.at);
      step = played.steps[at];
      game = await replay(played, at, plainly);
      gameId = game.id;
      figures = (await rest.ask('game', { id: gameId })).state.figures.filter(({ position }) => position);
    });

    test('the legal actions come with odds and hints, and a preview gives the same odds', async () => {
      const { options, exhaustive, forms } = await both.ask('legalActions', {
        gameId,
        odds: true,
        hints: true,
      });
      expect(options.map(({ action }) => action)).toEqual(step.legal);
      expect(exhaustive).toBe(forms.length === 0);
      for (const { hint } of options) expect(hint.text).not.toBe('');
      const option =
        options[step.legal.findIndex((action) => JSON.stringify(action) === JSON.stringify(step.action))];
      expect(option.odds.outcomes.map(({ name }) => name)).toEqual(
        expect.arrayContaining(['HIT', 'TARGET_REMOVED']),
      );
      const preview = await both.ask('previewAction', { gameId, action: option.action });
      expect(preview).toEqual({ legal: true, refusal: null, odds: option.odds, hint: option.hint });
      const refused = await both.ask('previewAction', {
        gameId,
        action: { ...option.action, target: 'nobody' },
      });
      expect(refused).toMatchObject({ legal: false, refusal: { code: 'ILLEGAL_ACTION' }, odds: null });
      expect(Object.keys(ruleset.rules)).toContain(refused.refusal.rule);
      expect((await rest.ask('game', { id: gameId })).version).toBe(option.expectedVersion);
    });

    test("reach is the engine's", async () => {
      for (const figure of step.before.figures.slice(0, 4)) {
        expect(await both.ask('reach', { gameId, figure: figure.id })).toEqual({
          figure: figure.id,
          ...ruleset.reach(step.before, figure),
        });
      }
    });

    test('a visibility set holds just the cells and figures to which there is a line', async () => {
      const viewer = figures.find((figure) => figure.id === step.action.figure);
      const { x, y } = viewer.position;
      const { columns, rows } = ruleset.sight.grid(step.before);
      const cells = Array.from(
        { length: columns * rows },
        (_, n) => `${n % columns},${Math.floor(n / columns)}`,
      );
      const some = cells.filter((cell, n) => n % Math.ceil(cells.length / 100) === 0 && cell !== `${x},${y}`);
      const spot = `${Math.round(x)},${Math.round(y)}`;
      for (const [from, facing] of [[viewer.id], [viewer.id, 180], [spot], [spot, 0]]) {
        const set = await both.ask('visibility', { gameId, from, ...(facing !== undefined && { facing }) });
        const others = figures.filter((figure) => figure !== viewer).map((figure) => figure.id);
        const targets = [...some.filter((cell) => cell !== from), ...others];
        const lines = targets.map(
          (to, n) =>
            `l${n}: lineOfSight(from: "${from}", to: "${to}", facing: ${facing ?? null}) { visible }`,
        );
        const { data } = await api.graphql(`{ game(id: "${gameId}") { ${lines.join(' ')} } }`);
        const seen = [...set.cells.map((cell) => `${cell.x},${cell.y}`), ...set.figures];
        expect(targets.filter((to) => seen.includes(to))).toEqual(
          targets.filter((_, n) => data.game[`l${n}`].visible),
        );
        if (from === viewer.id && facing === undefined) expect(set.figures).toContain(step.action.target);
      }
      const line = await both.ask('lineOfSight', { gameId, from: viewer.id, to: step.action.target });
      expect(line).toMatchObject({ visible: true, rule: null });
    });

    test('the picture shows any version, and what a figure sees', async () => {
      const plain = await both.ask('boardSvg', { gameId });
      expect(plain).toMatch(/^<svg [^]*<\/svg>\s*$/);
      expect(await both.ask('boardSvg', { gameId, visibleFrom: step.action.figure })).not.toBe(plain);
      expect(await both.ask('boardSvg', { gameId, version: 0 })).toMatch(/^<svg /);
    });

    test('a fork and a simulation play on as the game does', async () => {
      const move = { action: step.action, rolls: rollsOf(step.events) };
      const fork = await graphql.ask('forkGame', { gameId, input: { diceMode: 'TABLE' } });
      const { token } = fork.seats.find(({ seat }) => seat === fork.game.awaiting[0].seat);
      const forked = await rest.ask('submitAction', { gameId: fork.game.id, ...move }, token);
      const simulated = await both.ask('simulate', { input: { gameId, steps: [move] } });
      expect(forked.events).toMatchObject(step.events);
      expect(simulated).toMatchObject({ events: forked.events, state: forked.game.state });
    });
  });
});
