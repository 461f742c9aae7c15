import { klona } from 'klona/json';
import { stringify } from 'yaml';
import { BUILT_IN, RULESETS } from '../../src/rulesets/registry';
import { handleOf } from '../support/api';
import { useServer } from '../support/server';
import { cases, mutate, mutateText, newRandom, ODD_TEXTS, SEED } from './mutate';

// Beside what each test expects, `useServer` fails the file if the server logs any error.
const api = useServer();
const PATIENCE_MS = cases(120_000);

/** Gives the answer, which must be a success or a refusal that says why. */
async function answered(pending, sent) {
  const answer = await pending;
  const { status, body } = answer;
  const failures = body.errors?.map(({ extensions }) => extensions) ?? (status < 400 ? [] : [body]);
  const isClear = (failure) =>
    failure.status < 500 && failure.code && failure.detail && !/\n\s+at /.test(failure.detail);
  if (status >= 500 || !failures.every(isClear))
    throw new Error(`${status} ${answer.text.slice(0, 500)} for ${JSON.stringify(sent).slice(0, 3000)}`);
  return answer;
}

const post = (path, body, token?) => answered(api.post(path, body, token), body);
const recordOf = async ({ path }) => (await api.get(`${path}/export`).expect(200)).body;
const seeded = (scenario) => api.create({ scenario, diceMode: 'SEEDED', seed: `fuzz-${SEED}` });

/** Asks all that can be asked of a game that was accepted, and makes some moves in it. */
async function playOn(game, random) {
  const { id } = random.pick(game.game.state.figures);
  for (const query of [
    'legal-actions?odds&hints',
    `reach?figure=${id}`,
    `board.svg?visibleFrom=${id}`,
    'log',
  ])
    await answered(api.get(`${game.path}/${query}`), [query, game.game.state]);
  const { status, paused, dice } = game.game;
  if (status === 'ACTIVE' && !paused && dice.mode !== 'TABLE' && Object.values(game.tokens).every(Boolean))
    await api.playOn(game, (options) => random.pick(options), 3);
}

describe.each(RULESETS.map(({ id, scenarios }) => [id, Object.values(scenarios)]))('%s', (_id, scenarios) => {
  test(
    'a changed action is refused and changes nothing, or is played',
    async () => {
      const random = newRandom();
      const statuses = new Set();
      let game = await seeded(scenarios[0]);
      for (let round = cases(6); round > 0; round--) {
        const { body: before } = await api.get(game.path);
        const { body: legal } = await api.get(`${game.path}/legal-actions`);
        let status = 400;
        for (let tries = 0; tries < 5 && status !== 200; tries++) {
          const sent = mutate(random.pick(legal.options), random, [
            legal.options.slice(0, 50),
            before.state.figures,
          ]);
          const preview = await post(`${game.path}/actions/preview`, sent, game.tokens[legal.seat]);
          ({ status } = await post(`${game.path}/actions`, sent, game.tokens[legal.seat]));
          expect([sent, status]).toEqual([
            sent,
            preview.body.legal ? 200 : (preview.body.refusal ?? preview).status,
          ]);
          statuses.add(status);
          if (status !== 200) expect((await api.get(game.path)).body).toEqual(before);
        }
        const after =
          status === 200
            ? (await api.get(game.path)).body
            : (await api.move(game, (all) => random.pick(all))).game;
        expect(after.version).toBe(before.version + 1);
        if (after.status === 'FINISHED') game = await seeded(random.pick(scenarios));
      }
      expect(statuses).toContain(400);
      expect((await post('/v1/verify', await recordOf(game))).body.problems).toEqual([]);
    },
    PATIENCE_MS,
  );

  test(
    'a changed scenario is refused just when it is invalid, and otherwise can be played',
    async () => {
      const random = newRandom();
      const statuses = new Set();
      for (let count = cases(24); count > 0; count--) {
        const original = random.pick(scenarios);
        const scenario = count % 4 ? mutate(original, random) : mutateText(stringify(original), random);
        const { status, body } = await post('/v1/games', { scenario, diceMode: 'SEEDED', seed: 'fuzz' });
        expect(status).toBe((await post('/v1/scenarios/validate', { scenario })).body.valid ? 201 : 422);
        if (status === 201) await playOn(handleOf(body), random);
        statuses.add(status);
      }
      expect(statuses).toEqual(new Set([201, 422]));
    },
    PATIENCE_MS,
  );

  test(
    'a changed record is imported only if it verifies, and then can be played',
    async () => {
      const random = newRandom();
      const game = await seeded(scenarios[0]);
      await api.playOn(game, (options) => options[0], 4);
      const fork = handleOf((await api.post(`${game.path}/forks`, {}).expect(201)).body);
      const [played, forked] = [await recordOf(game), await recordOf(fork)];
      const imports = async (record) => {
        const verified = await post('/v1/verify', record);
        const { status, body } = await post('/v1/games/import', record);
        if (status !== 201) return false;
        expect(verified.body.valid).toBe(true);
        await playOn(handleOf(body), random);
        return true;
      };
      const startingFrom = (change) => {
        const record = klona(forked);
        const { start } = record.log[0].events[0].setup;
        start.state = change(start.state);
        return record;
      };
      expect([await imports(played), await imports(forked)]).toEqual([true, true]);
      for (let count = cases(16); count > 0; count--)
        await imports(count % 2 ? mutate(played, random) : startingFrom((state) => mutate(state, random)));

      const copies = ({ figures }) =>
        Array.from({ length: 600 }, (_, n) => ({ ...figures[0], id: `copy-${n}` }));
      const smuggled = [
        (state) => ({ ...state, figures: [...state.figures, ...copies(state)] }),
        (state) => ({
          ...state,
          figures: state.figures.map((figure) => ({ ...figure, position: { x: 300, y: 0 } })),
        }),
        (state) => ({ ...state, padding: 'x'.repeat(200_000) }),
      ];
      for (const change of smuggled) {
        const { body } = await api.post('/v1/games/import', startingFrom(change)).expect(400);
        expect(body.detail).toMatch(/starting position/);
      }
      expect(await recordOf(game)).toEqual(played);
    },
    PATIENCE_MS,
  );

  test(
    'odd query strings and headers are answered, and change nothing',
    async () => {
      const random = newRandom();
      const game = await seeded(scenarios[0]);
      const before = await recordOf(game);
      const { id } = game.game.state.figures[0];
      const reads = [
        ...['?version=0', '/legal-actions?odds=true&hints=1', `/line-of-sight?from=${id}&to=3,4&facing=0`],
        ...['/visibility?from=2,2&facing=180', `/reach?figure=${id}`, '/log?after=0&limit=5&cursor=0'],
        '/board.svg?version=0&visibleFrom=1,1',
      ].map((read) => game.path + read);
      const lists = [
        '/v1/games?limit=2&tag=a&status=ACTIVE&updatedSince=2020-01-01T00:00:00Z&owner=a&player=b',
        '/v1/standings?tag=a',
      ];
      const words = [
        ...ODD_TEXTS.map((text) => encodeURIComponent(text.toWellFormed())),
        '%',
        '%ff',
        '99999999999',
      ];
      const headers = [
        'authorization',
        'if-none-match',
        'idempotency-key',
        'content-type',
        'content-encoding',
        'accept',
        'origin',
        'x-request-id',
        'last-event-id',
      ];
      for (let count = cases(50); count > 0; count--) {
        const [path, query] = random.pick([...reads, ...lists]).split('?');
        const url = `${path}?${mutateText(query, random, words).replaceAll(' ', '&')}`;
        await answered(api.get(url), url);
        const header = {
          [random.pick(headers)]: random.pick(['', 'Bearer ', 'Bearer tk_', 'text/']) + random.pick(words),
        };
        const pending =
          count % 2
            ? api.get(game.path)
            : api.post(`${game.path}/actions`, '{"action": {}}', game.ownerToken);
        await answered(pending.set(header), header);
      }
      expect(await recordOf(game)).toEqual(before);
    },
    PATIENCE_MS,
  );

  test(
    'changed GraphQL documents and variables are answered, and change nothing',
    async () => {
      const random = newRandom();
      const game = await seeded(scenarios[0]);
      const before = await recordOf(game);
      const { action } = (await api.get(`${game.path}/legal-actions`)).body.options[0];
      const { id } = game;
      const requests = [
        [
          `query Q($id: ID!, $from: String = "1,1") { game(id: $id, version: 0) { ...F seen: visibility(from: $from) { figures } } }
         fragment F on Game { state { __typename figures { id } } log(limit: 2) @include(if: true) { items { events { text } } } }`,
          { id, from: '2,2' },
        ],
        [
          'query($id: ID!, $a: JSON!) { previewAction(gameId: $id, action: $a) { legal odds { needed } } }',
          { id, a: action },
        ],
        [
          'mutation($id: ID!, $a: JSON!) { submitAction(gameId: $id, action: $a, expectedVersion: 0) { version } }',
          { id, a: action },
        ],
        [
          'query($s: SimulateInput!) { simulate(input: $s) { events { type } } }',
          { s: { gameId: id, seed: 'a', steps: [{ action }] } },
        ],
        [
          'query($n: Int) { games(first: $n) { nodes { id reach(figure: "a") { figure } } } __type(name: "Game") { name } }',
          { n: 3 },
        ],
        [`subscription { gameLog(gameId: "${id}", after: 0) { version } }`, {}],
      ];
      const words = [
        ...ODD_TEXTS,
        '...F',
        '@skip(if: $id)',
        '{a: [1]}',
        'null',
        '__schema',
        '"\\u0000"',
        '1e400',
        '$id',
      ];
      const outcomes = new Set();
      for (let count = cases(60); count > 0; count--) {
        const [query, variables] = random.pick(requests);
        const sent =
          count % 2
            ? { query: mutateText(query, random, words), variables }
            : mutate({ query, variables }, random);
        outcomes.add('errors' in (await post('/graphql', sent)).body);
      }
      expect(outcomes).toEqual(new Set([true, false]));
      expect(await recordOf(game)).toEqual(before);
    },
    PATIENCE_MS,
  );
});

describe.each([...BUILT_IN.scenarios])('%s as people save it', (_id, scenario) => {
  const create = async (document) => (await seeded(document)).game.state;

  test('gives the same game', async () => {
    const respelt = JSON.parse(JSON.stringify(scenario), (key, value) => {
      if (key === 'facing') return { 0: 'N', 90: 'east' }[value] ?? value;
      if (key === 'map' || key === 'levels') return value.join('\n');
      return ['ruleset', 'side', 'role', 'kind'].includes(key)
        ? value[0].toUpperCase() + value.slice(1).toLowerCase()
        : value;
    });
    const saved = `\uFEFF${stringify(respelt, { lineWidth: 0 }).replaceAll('\n', '  \r\n')}`;
    expect(await create(saved)).toEqual(await create(scenario));
  });

  test('is told the right key for a misspelt one', async () => {
    const misspelt = stringify(scenario).replace(/^figures:/m, 'figrues:');
    const { body } = await api.post('/v1/games', { scenario: misspelt }).expect(422);
    expect(body.issues).toContainEqual({
      path: 'figrues',
      message: expect.stringContaining('did you mean "figures"'),
    });
  });
});
