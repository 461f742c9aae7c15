import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { typedMutationsOf } from '../../src/api/graphql/typed-mutations';
import { OPERATIONS } from '../../src/api/operations';
import { STREAMS } from '../../src/api/operations/streams';
import { at } from '../../src/kernel/schema';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';
import { EVENT_TYPES } from '../../src/service/events/kinds';
import { Opened } from '../../src/service/games/read';
import { HOUR, KEYED, read } from '../games/support';
import { eventually } from '../support/api';
import { graphqlSchema, ROUTES } from '../support/contract';
import { useServer } from '../support/server';
import { inputsOf } from './inputs';
import { comparable, GRAPHQL, REST } from './transports';
import { twinsFor } from './twins';

// Two games that differ only in what a reader cannot see give that reader the same answer from every operation.
// `FOG_SEEDS=50` tries more pairs.

const SEEDS = Array.from({ length: Number(process.env.FOG_SEEDS ?? 1) }, (_, seed) => seed);

/** They end the game, which reveals everything. */
const ENDING = ['resign', 'adjudicate'];
/** Their refusals are compared, but no input makes them succeed while a game hides something. Any other operation must succeed. */
const ALWAYS_REFUSED = ['forkGame', 'importGame', 'darkHorizonFire'];

const TYPED = typedMutationsOf(BUILT_IN);
const SUBMIT = OPERATIONS.find(({ name }) => name === 'submitAction');
/** Reads come first, and what deletes last, from the deepest path up. One typed mutation stands for the rest. */
const rank = ({ graphql, rest }) =>
  rest?.method === 'DELETE' ? 100 - rest.path.length : Number(graphql === 'mutation');
const CALLS = [...OPERATIONS, TYPED.find(({ name }) => name === 'darkHorizonFire')]
  .filter(({ name }) => !ENDING.includes(name))
  .sort((a, b) => rank(a) - rank(b));

const api = useServer({ ...KEYED, TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true' });

const messages = [];
const receiver = createServer(async (request, response) => {
  messages.push({ path: request.url, ...JSON.parse(await text(request)) });
  response.end();
});
beforeAll(() => once(receiver.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => receiver.close().closeAllConnections());
afterEach(() => jest.restoreAllMocks());

let worlds = 0;

/** One twin, with accounts and a tag of its own. The reader's account owns the game, and plays `seat` if there is one. */
async function createWorld({ scenario, moves }, { twins, ...probes }, seed, seat) {
  const [player, tag] = [`player-twin${++worlds}`, `tag-twin${worlds}`];
  const key = await api.newKey(player);
  const hookUrl = `http://127.0.0.1:${receiver.address().port}/${tag}`;
  const made = async (path, body, as = key) => (await api.post(path, body, as).expect(201)).body.id;
  const webhook = await made('/v1/webhooks', { url: hookUrl, events: EVENT_TYPES });
  const seats = seat ? [{ seat, account: player }] : [];
  const game = await api.create(
    { scenario, seats, tags: [tag], clock: { initialMs: HOUR }, diceMode: 'SEEDED', seed },
    key,
  );
  const admin = seat ? undefined : await api.newKey(`admin-twin${worlds}`, ['ADMIN']);
  const { figures } = twins[0].state;
  return {
    ...{ player, tag, key, game, moves, probes, hookUrl },
    readers: seat
      ? { 'its seat and owner': key }
      : { 'its owner': key, 'a stranger': undefined, 'an admin': admin },
    /** By path, the thing that an `id` there names. */
    ids: { '/v1/rulesets': 'dark-horizon', '/v1/games': game.id, '/v1/webhooks': webhook },
    versions: [0, moves.length >> 1],
    figures: figures.map(({ id }) => id),
    places: figures.flatMap(({ position }) => (position ? at(position) : [])),
  };
}

/** Reads until both have sent the last version. A stream of something else is read until both are level and quiet. */
async function followBoth(transport, stream, calls, version) {
  const pair = await Promise.all(
    calls.map(({ input, token }) => transport.follow(api, stream, input, token)),
  );
  const isDone = ({ ok, items }) => !ok || items.some((item) => item.includes(`"version":${version}`));
  const counts = () => pair.map(({ items }) => items.length);
  const areLevel = () => counts().every((count, _, [first]) => count > 0 && count === first);
  for (let quiet = 0; !pair.every(isDone) && quiet < (areLevel() ? 20 : 800);) {
    const before = counts().join();
    await sleep(25);
    quiet = counts().join() === before ? quiet + 1 : 0;
  }
  const answers = pair.map(({ ok, items }) => ({ ok: ok && items.length > 0, items: [...items] }));
  await Promise.all(pair.map(({ close }) => close()));
  return answers;
}

async function messagesOf({ ids, key, tag }) {
  const deliveries = async () =>
    (await read(api, { path: `/v1/webhooks/${ids['/v1/webhooks']}/deliveries` }, key)).items;
  await eventually(async () => (await deliveries()).every(({ status }) => status === 'DELIVERED'));
  const order = ({ data, type }) => `${String(data.version).padStart(3)} ${type}`;
  const items = messages
    .filter(({ path }) => path === `/${tag}`)
    .sort((a, b) => order(a).localeCompare(order(b)));
  return { ok: items.length > 0, items };
}

/** Plays a pair of twins, and asks each the same questions. Yields `[name, what was asked, both answers]`. */
async function* answersOf(transport, pair, seat) {
  const both = (ask) => Promise.all(pair.map(ask));
  const [first] = pair;
  for (const [index, { seat: mover }] of first.moves.entries()) {
    const answers = await both(({ game, moves, key }) => {
      const input = { gameId: game.id, action: moves[index].action };
      return (mover === seat ? transport : REST).call(api, SUBMIT, input, game.tokens[mover] ?? key);
    });
    expect(answers.filter(({ ok }) => !ok)).toEqual([]);
    if (mover === seat) yield [SUBMIT.name, `move ${index + 1}`, answers];
  }
  yield ['webhooks', 'the messages', await both(messagesOf)];
  await both(
    async (world) => (world.record = await read(api, { path: `${world.game.path}/export` }, world.key)),
  );

  const questionsOf = (operation) =>
    Object.keys(first.readers).flatMap((reader, place) => {
      const inputs = pair.map((world) => inputsOf(operation, world));
      const calls = inputs[0].map((input, index) => ({
        asked: `${reader} sent ${JSON.stringify(input).slice(0, 300)}`,
        calls: pair.map(({ readers }, twin) => ({ input: inputs[twin][index], token: readers[reader] })),
      }));
      // Spectators differ only in their rights, so the first alone tries every input.
      return place === 0 ? calls : calls.slice(0, 1);
    });
  yield* await Promise.all(
    STREAMS.filter(transport.carries).flatMap((stream) =>
      questionsOf(stream).map(async ({ asked, calls }) => [
        stream.name,
        asked,
        await followBoth(transport, stream, calls, first.moves.length),
      ]),
    ),
  );
  for (const operation of CALLS.filter(transport.carries)) {
    for (const { asked, calls } of questionsOf(operation)) {
      const answers = calls.map(({ input, token }) => transport.call(api, operation, input, token));
      yield [operation.name, asked, await Promise.all(answers)];
    }
  }
}

/** Throws at the first answer that tells the twins apart. Gives them, and the names of the operations that succeeded. */
async function compareTwins(transport, seed, seat) {
  const found = twinsFor(seed, seat);
  const pair = [];
  for (const twin of found.twins) pair.push(await createWorld(twin, found, seed, seat));
  const succeeded = [];
  for await (const [name, asked, answers] of answersOf(transport, pair, seat)) {
    const [one, other] = answers.map(comparable);
    const index = one.length === other.length ? one.findIndex((line, place) => line !== other[place]) : 0;
    if (index >= 0) {
      const [a, b] = [one, other].map(
        (lines, twin) => lines.filter((line, place) => line !== [other, one][twin][place])[0],
      );
      throw new Error(`${name} leaks, when ${asked}:\n${a}\n${b}`);
    }
    if (answers[0].ok) succeeded.push(name);
  }
  return { pair, succeeded };
}

test('the catalogue that is walked is all that the schemas publish', () => {
  const roots = ['query', 'mutation', 'subscription'].flatMap((kind) =>
    Object.keys(graphqlSchema.getRootType(kind).getFields()),
  );
  const walked = [...CALLS, ...STREAMS, ...TYPED]
    .map(({ name }) => name)
    .concat(ENDING, 'health', 'readiness', 'metrics');
  expect([...roots, ...ROUTES.keys()].filter((name) => !walked.includes(name))).toEqual([]);
});

describe.each([
  ['REST', REST, ['agents', 'corpguard']],
  ['GraphQL', GRAPHQL, ['corpguard', 'agents']],
])('over %s', (name, transport, seats) => {
  test.each(SEEDS)('no operation tells a seat or a spectator what it cannot see (seed %i)', async (seed) => {
    const succeeded = [];
    for (const seat of [seats[seed % 2], null]) {
      const outcome = await compareTwins(transport, `${name} ${seed}`, seat);
      succeeded.push(...outcome.succeeded);
      await expectRevealed(outcome.pair);
    }
    // A refusal proves little. If a new operation is listed here, teach inputs.ts what it needs.
    const names = [...CALLS, ...STREAMS].filter(transport.carries).map((operation) => operation.name);
    expect(names.filter((each) => !succeeded.includes(each) && !ALWAYS_REFUSED.includes(each))).toEqual([]);
  });
});

/** Once it is over, a stranger gets the whole of a game: the scenario, every move, the last position and a record that verifies. */
async function expectRevealed([{ game, moves, places }]) {
  await api
    .post(`${game.path}/adjudicate`, { outcome: 'DRAW', note: 'Enough.' }, game.ownerToken)
    .expect(200);
  const [created, ...entries] = (await read(api, { path: `${game.path}/log` })).items;
  expect(created.events[0].setup.scenario.figures).toHaveLength(6);
  expect(entries.slice(0, moves.length).map(({ seat, action }) => ({ seat, action }))).toEqual(moves);
  const { state } = await read(api, { path: `${game.path}?version=${moves.length}` });
  expect(state.figures.flatMap(({ position }) => (position ? at(position) : []))).toEqual(places);
  const record = await read(api, { path: `${game.path}/export` }, game.ownerToken);
  expect((await api.post('/v1/verify', record)).body).toMatchObject({ valid: true, complete: true });
}

describe('the comparison catches', () => {
  const { hiding } = refereeOf('dark-horizon').ruleset;
  const { audience, conceal } = hiding;
  const PLANTED = {
    'a roll that gives a range away': () =>
      jest
        .spyOn(hiding, 'audience')
        .mockImplementation((state, event) => (event.needed ? 'EVERYBODY' : audience(state, event))),
    "a hidden figure's facing": () =>
      jest.spyOn(hiding, 'conceal').mockImplementation((state, viewer) => {
        const concealed = conceal(state, viewer);
        return {
          ...concealed,
          figures: concealed.figures.map((each, index) => ({ ...each, facing: state.figures[index].facing })),
        };
      }),
    'a read that is worked out on the whole state': () =>
      jest.spyOn(Opened.prototype, 'match', 'get').mockImplementation(function () {
        return this.game.match;
      }),
  };

  test.each(Object.entries(PLANTED))('%s', async (_name, plant) => {
    plant();
    await expect(compareTwins(REST, 'REST 0', 'agents')).rejects.toThrow(/^\w+ leaks/);
  });
});
