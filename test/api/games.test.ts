import { createHash } from 'node:crypto';
import { stringify } from 'yaml';
import cases from '../fixtures/dark-horizon-cases.json';
import { useServer } from '../support/server';
import { run, versionsOf } from '../support/streams';
import { Both, Graphql, transportsOf, withoutNulls } from '../support/transports';
import { CORRIDOR, FIRE, FORWARD, PASS, passing } from './positions';

const api = useServer();
const both = new Both(api);

describe.each(transportsOf(api))('over %s', (_name, over) => {
  const corridor = (more = {}) => over.create({ scenario: CORRIDOR, ...more });
  const submit = (game, body, seat = 'agents') =>
    over.ask('submitAction', { gameId: game.id, ...body }, game.tokens[seat]);
  const refusal = (game, body, seat = 'agents') =>
    over.refusal('submitAction', { gameId: game.id, ...body }, game.tokens[seat]);
  const resign = (game, seat) => over.ask('resign', { gameId: game.id }, game.tokens[seat]);

  describe('creating', () => {
    test('gives the game at version 0, and a token for its owner and each seat', async () => {
      const { game, ownerToken, tokens } = await over.create({
        seats: [{ seat: 'agents', player: 'alice' }],
        tags: ['friendly'],
      });
      expect(game).toMatchObject({
        ruleset: 'dark-horizon',
        version: 0,
        status: 'ACTIVE',
        owner: null,
        origin: 'CREATED',
        paused: false,
        clocks: [],
        recordHash: null,
        seats: [{ seat: 'agents', player: 'alice' }, { seat: 'corpguard' }],
        awaiting: [{ prompt: expect.any(String), deadline: null }],
        result: null,
        dice: { mode: 'SERVER', commitment: expect.stringMatching(/^[0-9a-f]{64}$/), seed: null },
        tags: ['friendly'],
        state: { board: { kind: 'SQUARE' } },
      });
      expect(game.state.figures).toContainEqual(
        expect.objectContaining({ status: 'RESERVE', position: null, facing: null }),
      );
      expect(new Set([ownerToken, tokens.agents, tokens.corpguard]).size).toBe(3);
    });

    test('takes a scenario as an object, as JSON or as YAML, with options laid over it', async () => {
      const states = [];
      for (const scenario of [CORRIDOR, JSON.stringify(CORRIDOR), stringify(CORRIDOR)])
        states.push((await over.create({ scenario })).game.state);
      expect(states).toEqual([states[0], states[0], states[0]]);
      const { game } = await corridor({ options: { turnkeeper: 'corpguard' } });
      expect(game.awaiting[0].seat).toBe('corpguard');
    });
  });

  describe('submitting', () => {
    test('a listed option is a request as it stands, and is safe to send twice', async () => {
      const game = await corridor();
      const { options } = await over.ask('legalActions', { gameId: game.id, odds: true, hints: true });
      const option = options.find(({ action }) => action.type === 'fire');
      expect(await submit(game, option)).toMatchObject({ version: 1, game: { version: 1 } });
      expect(await refusal(game, option)).toMatchObject({ status: 409 });
      expect((await over.ask('game', { id: game.id })).version).toBe(1);
    });

    test('a refusal names its cause, and changes nothing', async () => {
      const game = await corridor();
      const everything = () =>
        Promise.all([over.ask('game', { id: game.id }), over.ask('log', { gameId: game.id })]);
      const before = await everything();
      const withToken = (token) => over.refusal('submitAction', { gameId: game.id, action: PASS }, token);
      const stranger = await corridor();
      const refusals = [
        await refusal(game, { action: { ...FIRE, target: 'rif' } }),
        await refusal(game, { action: { ...PASS, figure: 'guard' } }, 'corpguard'),
        await refusal(game, { action: PASS, expectedVersion: 3 }),
        await withToken(undefined),
        await withToken('made-up'),
        await withToken(game.ownerToken),
        await withToken(stranger.tokens.agents),
      ];
      expect(refusals.map(({ status, code }) => `${status} ${code}`)).toEqual([
        '422 ILLEGAL_ACTION',
        '409 NOT_YOUR_TURN',
        '409 VERSION_CONFLICT',
        '401 UNAUTHENTICATED',
        '401 UNAUTHENTICATED',
        '403 FORBIDDEN',
        '403 FORBIDDEN',
      ]);
      const { rules } = await over.ask('ruleset', { id: 'dark-horizon' });
      expect(rules.map(({ id }) => id)).toContain(refusals[0].rule);
      expect(refusals[0].detail).toContain('Rif');
      expect(await everything()).toEqual(before);
    });

    test('a retry gets the first answer, whatever has happened since', async () => {
      const game = await corridor();
      const request = { action: FIRE, expectedVersion: 0, idempotencyKey: 'shot' };
      const { version, events } = await submit(game, request);
      expect(await submit(game, request)).toMatchObject({ version, events, game: { version: 1 } });
      if ((await over.ask('game', { id: game.id })).status === 'ACTIVE') await resign(game, 'corpguard');
      expect(await submit(game, request)).toMatchObject({ version, events, game: { status: 'FINISHED' } });
    });

    test('a key belongs to one request of one seat of one game, and is never published', async () => {
      const [game, other] = [await corridor(), await corridor()];
      const idempotencyKey = 'my-own-key';
      await refusal(game, { action: { ...FIRE, target: 'rif' }, idempotencyKey });
      await submit(game, { action: PASS, idempotencyKey });
      await submit(other, { action: FORWARD, idempotencyKey });
      await submit(game, { action: { ...PASS, figure: 'guard' }, idempotencyKey }, 'corpguard');
      expect(await refusal(game, { action: FORWARD, idempotencyKey })).toMatchObject({
        status: 422,
        code: 'IDEMPOTENCY_MISMATCH',
      });
      for (const name of ['log', 'exportGame']) {
        const answer = await over.ask(name, { gameId: game.id }, game.ownerToken);
        expect(JSON.stringify(answer)).not.toContain(idempotencyKey);
      }
    });

    test('a seat resigns out of turn, and the game then takes nothing more', async () => {
      const game = await corridor();
      expect((await resign(game, 'corpguard')).game).toMatchObject({
        status: 'FINISHED',
        awaiting: [],
        result: { outcome: 'WIN', winner: 'agents', reason: 'RESIGNATION' },
        recordHash: expect.stringMatching(/^[0-9a-f]{64}$/),
      });
      expect(await refusal(game, { action: PASS })).toMatchObject({ status: 409, code: 'GAME_FINISHED' });
      expect((await over.refusal('resign', { gameId: game.id }, game.tokens.agents)).code).toBe(
        'GAME_FINISHED',
      );
      expect(await over.ask('legalActions', { gameId: game.id })).toMatchObject({ seat: null, options: [] });
    });
  });

  describe('dice', () => {
    const facesOf = ({ events }) => events.flatMap(({ faces = [] }) => faces);

    test('SERVER shows the digest of its seed from the start, and the seed at the end', async () => {
      const game = await corridor();
      for (const token of [undefined, game.ownerToken, game.tokens.agents])
        expect((await over.ask('game', { id: game.id }, token)).dice.seed).toBeNull();
      const { seed } = (await resign(game, 'agents')).game.dice;
      expect(createHash('sha256').update(seed).digest('hex')).toBe(game.game.dice.commitment);
    });

    test('SEEDED repeats, and shows its seed to the owner alone', async () => {
      const shoot = async (seed) =>
        facesOf(await submit(await corridor({ diceMode: 'SEEDED', seed }), { action: FIRE }));
      expect(await shoot('one')).toEqual(await shoot('one'));
      expect(await shoot('one')).not.toEqual(await shoot('two'));
      const game = await corridor({ diceMode: 'SEEDED', seed: 'one' });
      const dice = { mode: 'SEEDED', commitment: null };
      expect((await resign(game, 'agents')).game.dice).toEqual({ ...dice, seed: null });
      expect((await over.ask('game', { id: game.id }, game.ownerToken)).dice).toEqual({
        ...dice,
        seed: 'one',
      });
    });

    test('TABLE asks for each roll that it lacks, stores nothing until it has all, and ignores the rest', async () => {
      const game = await corridor({ diceMode: 'TABLE' });
      expect(await refusal(game, { action: FIRE })).toMatchObject({
        status: 422,
        code: 'DICE_NEEDED',
        needed: { purpose: 'toHit', count: 2, sides: 6, text: expect.stringContaining('Rif') },
      });
      const hit = [{ purpose: 'toHit', faces: [6, 6] }];
      expect((await refusal(game, { action: FIRE, rolls: hit })).needed.purpose).not.toBe('toHit');
      const missed = await submit(game, { action: FIRE, rolls: [{ purpose: 'toHit', faces: [1, 2, 6, 6] }] });
      expect(missed.version).toBe(1);
      expect(missed.events.filter(({ faces }) => faces)).toMatchObject([
        { purpose: 'toHit', faces: [1, 2], needed: expect.any(Number), modifiers: expect.any(Array) },
      ]);
    });
  });
});

test('the odds of a shot into a brawl are exact', async () => {
  const { scenario, steps } = cases.find(({ name }) => name === 'a miss into a brawl can hit the friend');
  const { id } = await api.create({ scenario });
  const { odds } = await both.ask('previewAction', { gameId: id, action: steps[0].action });
  const chances = Object.fromEntries(odds.outcomes.map(({ name, probability }) => [name, probability]));
  expect(chances.HIT).toBeCloseTo(21 / 36, 12);
  expect(chances.FRIEND_HIT).toBeCloseTo((15 / 36) ** 2, 12);
});

test("a client of every ruleset may select all of a submission's answer in one document", async () => {
  const { id, tokens } = await api.create({ scenario: CORRIDOR });
  const everything = { gameId: id, action: FIRE, odds: true, hints: true };
  expect((await new Graphql(api, null).ask('submitAction', everything, tokens.agents)).version).toBe(1);
});

describe('reading', () => {
  let game;
  const history = [];

  beforeAll(async () => {
    game = await api.create({ scenario: CORRIDOR });
    for (let version = 0; version <= 6; version++) {
      if (version > 0) await api.move(game, passing);
      history.push((await api.get(game.path)).body);
    }
  });

  test('a game at any version is as it was then', async () => {
    for (const then of history)
      expect(await both.ask('game', { id: game.id, version: then.version })).toEqual(then);
  });

  test('the log is paged, and entry 0 holds the set-up', async () => {
    const { items, nextCursor } = await both.ask('log', { gameId: game.id });
    expect([versionsOf(items), nextCursor]).toEqual([run(0, 6), null]);
    expect(items[0]).toMatchObject({ by: 'OWNER', seat: null, action: null });
    expect(items[0].events[0].setup.scenario.map).toEqual(CORRIDOR.map);
    expect(items[1]).toMatchObject({ by: 'SEAT', seat: 'agents', action: PASS });
    expect(items[1].at).toBe(new Date(items[1].at).toISOString());
    const page = await both.ask('log', { gameId: game.id, after: 1, limit: 3 });
    const rest = await both.ask('log', { gameId: game.id, cursor: page.nextCursor });
    expect([...page.items, ...rest.items]).toEqual(items.slice(2));
    expect(await both.ask('log', { gameId: game.id, after: 6 })).toEqual({ items: [], nextCursor: null });
  });

  test("in GraphQL, the further fields of a game answer for that game's version", async () => {
    const { data } = await api.graphql(
      `query ($id: ID!) { game(id: $id, version: 1) {
        legalActions { version seat } log { items { version } } boardSvg reach(figure: "guard") { figure }
        lineOfSight(from: "rif", to: "guard") { visible } visibility(from: "rif") { figures }
      } }`,
      { id: game.id },
    );
    expect(data.game).toEqual({
      legalActions: { version: 1, seat: 'corpguard' },
      log: { items: [{ version: 0 }, { version: 1 }] },
      boardSvg: await both.ask('boardSvg', { gameId: game.id, version: 1 }),
      reach: { figure: 'guard' },
      lineOfSight: { visible: true },
      visibility: { figures: ['guard'] },
    });
  });

  test('an ETag holds until the game moves', async () => {
    const moving = await api.create({ scenario: CORRIDOR });
    const { etag } = (await api.get(moving.path)).headers;
    await api.get(moving.path).set('If-None-Match', etag).expect(304, '');
    await api.get(moving.path).set('If-None-Match', `"other", W/${etag}`).expect(304);
    await api.move(moving);
    await api.get(moving.path).set('If-None-Match', etag).expect(200);
    await api.get(`${moving.path}?version=0`).set('If-None-Match', etag).expect(304);
  });

  test('a private game does not exist for a stranger', async () => {
    const { id, path, tokens, ownerToken } = await api.create({ scenario: CORRIDOR, private: true });
    const gameId = id;
    const reads = {
      game: { id },
      log: { gameId },
      legalActions: { gameId },
      lineOfSight: { gameId, from: 'rif', to: 'guard' },
      visibility: { gameId, from: 'rif' },
      reach: { gameId, figure: 'rif' },
      boardSvg: { gameId },
      exportGame: { gameId },
      previewAction: { gameId, action: PASS },
      simulate: { input: { gameId } },
    };
    for (const [name, input] of Object.entries(reads)) {
      expect((await both.refusal(name, input)).code).toBe('NOT_FOUND');
      expect((await both.refusal(name, input, game.tokens.agents)).code).toBe('NOT_FOUND');
      expect(withoutNulls(await both.ask(name, input, tokens.agents))).toEqual(
        name === 'game'
          ? expect.objectContaining({ id })
          : withoutNulls(await both.ask(name, input, ownerToken)),
      );
    }
    expect((await both.refusal('forkGame', { gameId })).code).toBe('NOT_FOUND');
    await api.get(`${path}/stream`).expect(404);
  });
});
