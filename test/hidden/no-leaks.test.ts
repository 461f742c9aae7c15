import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { typedMutationsOf } from '../../src/api/graphql/typed-mutations';
import { OPERATIONS } from '../../src/api/operations';
import { STREAMS } from '../../src/api/operations/streams';
import { at } from '../../src/kernel/schema';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';
import { Opened } from '../../src/service/games/read';
import { Heartbeat } from '../../src/service/log/heartbeat';
import { DUEL, KEYED, read } from '../games/support';
import { eventually } from '../support/api';
import { graphqlSchema, ROUTES } from '../support/contract';
import { useServer } from '../support/server';
import { inputsOf } from './inputs';
import { comparable, GRAPHQL, REST } from './transports';
import { twinsFor } from './twins';
import { createWorld } from './world';

// Two games that differ only in what a reader cannot see give that reader the same answer from every operation.
// `FOG_SEEDS=50` tries more pairs.

const SEEDS = Array.from({ length: Number(process.env.FOG_SEEDS ?? 1) }, (_, seed) => seed);

/** They end the game, which reveals everything. */
const ENDING = ['resign', 'adjudicate'];
/** Their answers are compared, but no input gets more than a refusal or an empty list out of them until a game is over. */
const NOTHING_YET = [
  'forkGame',
  'importGame',
  'rematch',
  'acceptOffer',
  'darkHorizonFire',
  'standings',
  'ratings',
];

const EMPTY_LIST = /^({"data":{"\w+":)?{"(items|edges)":\[]/;
const MESSAGES = 'webhook messages';

const TYPED = typedMutationsOf(BUILT_IN);
const SUBMIT = OPERATIONS.find(({ name }) => name === 'submitAction');
/** One typed mutation stands for the rest. */
const CALLS = [...OPERATIONS, TYPED.find(({ name }) => name === 'darkHorizonFire')].filter(
  ({ name }) => !ENDING.includes(name),
);
const isRead = ({ graphql, rest }) => (graphql ? graphql === 'query' : rest.method === 'GET');
const isDeletion = ({ rest }) => rest?.method === 'DELETE';
const READS = CALLS.filter(isRead);
const READS_OF_GAME = READS.filter(({ name, input }) => name === 'game' || 'gameId' in input);
const CHANGES = CALLS.filter((operation) => !isRead(operation) && !isDeletion(operation));
/** From the deepest path up, so that the account goes last. */
const DELETIONS = CALLS.filter(isDeletion).sort((a, b) => b.rest.path.length - a.rest.path.length);

const api = useServer({ ...KEYED, TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true' });

const messages = [];
const receiver = createServer(async (request, response) => {
  messages.push({ path: request.url, ...JSON.parse(await text(request)) });
  response.end();
});
beforeAll(() => once(receiver.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => receiver.close().closeAllConnections());
// A stalled machine is an outage, and its time would be given back to each twin at another version.
beforeEach(() => jest.spyOn(Heartbeat.prototype, 'outageMs').mockReturnValue(0));
afterEach(() => jest.restoreAllMocks());

/** Reads until both have sent the last version. A stream of something else is read until both are level and quiet. */
async function followBoth(transport, stream, { calls, mayBeEmpty }, version) {
  const pair = await Promise.all(
    calls.map(({ input, token }) => transport.follow(api, stream, input, token)),
  );
  const isDone = ({ ok, items }) => !ok || items.some((item) => item.includes(`"version":${version}`));
  const counts = () => pair.map(({ items }) => items.length);
  const areLevel = () => counts().every((count, _, [first]) => (count > 0 || mayBeEmpty) && count === first);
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
  // They arrive in any order, so each game's are sorted, and their ids numbered apart from those of other games.
  const plain = (value) => comparable(value).join('');
  const own = messages
    .filter(({ path }) => path === `/${tag}`)
    .sort((a, b) => plain(a).localeCompare(plain(b)));
  const subjectOf = (message) => message.data.gameId ?? message;
  const items = [...new Set(own.map(subjectOf))]
    .map((subject) => plain(own.filter((message) => subjectOf(message) === subject)))
    .sort();
  return { ok: items.length > 0, items };
}

/** Plays a pair of twins, and asks each the same questions. Yields `[name, what was asked, both answers]`. */
async function* answersOf(transport, pair, isWanted) {
  const both = (ask) => Promise.all(pair.map(ask));
  const [first] = pair;
  for (const [index, { seat }] of first.moves.entries()) {
    const answers = await both(({ game, moves, key }) => {
      const input = { gameId: game.id, action: moves[index].action };
      return (seat === first.seat ? transport : REST).call(api, SUBMIT, input, game.tokens[seat] ?? key);
    });
    expect(answers.filter(({ ok }) => !ok)).toEqual([]);
    if (seat === first.seat) yield [SUBMIT.name, `move ${index + 1}`, answers];
  }
  await both(
    async (world) => (world.record = await read(api, { path: `${world.game.path}/export` }, world.key)),
  );

  const wanted = (operations) => operations.filter((each) => transport.carries(each) && isWanted(each.name));
  const questionsOf = async (operation) => {
    const inputs = await both((world) => inputsOf(operation, world));
    return Object.keys(first.readers).flatMap((reader, place) =>
      // Spectators differ only in their rights, so the first alone tries every input.
      inputs[0].slice(0, place === 0 ? undefined : 1).map((input, index) => ({
        asked: `${reader} sent ${JSON.stringify(input).slice(0, 300)}`,
        mayBeEmpty: place > 0,
        calls: pair.map(({ readers }, twin) => ({ input: inputs[twin][index], token: readers[reader] })),
      })),
    );
  };
  async function* ask(operations, most = Infinity) {
    for (const operation of wanted(operations)) {
      const questions = (await questionsOf(operation)).slice(0, most);
      for (const [index, { asked, calls }] of questions.entries()) {
        if (!isWanted(operation.name)) break;
        // In case a cache gives one reader the answer that it kept for another.
        if (index < 3 && READS_OF_GAME.includes(operation))
          await both(({ rival }, twin) => transport.call(api, operation, calls[twin].input, rival));
        const answers = calls.map(({ input, token }) => transport.call(api, operation, input, token));
        yield [operation.name, asked, await Promise.all(answers)];
      }
    }
  }

  yield* ask(READS);
  yield* ask(CHANGES);
  // What follows also shows the entries and events that those changes made.
  yield* ask(READS_OF_GAME, 3);
  const { version } = await read(api, first.game);
  const follow = async (stream) =>
    Promise.all(
      (await questionsOf(stream)).map(async (question) => [
        stream.name,
        question.asked,
        await followBoth(transport, stream, question, version),
      ]),
    );
  yield* (await Promise.all(wanted(STREAMS).map(follow))).flat();
  if (isWanted(MESSAGES)) yield [MESSAGES, 'they were delivered', await both(messagesOf)];
  yield* ask(DELETIONS);
}

/** The first line of each answer that the other lacks, if they differ. */
function differenceOf(answers) {
  const [one, other] = answers.map(comparable);
  const index = (one.length > other.length ? one : other).findIndex((_, line) => one[line] !== other[line]);
  return index < 0 ? null : `${one[index]}\n${other[index]}`;
}

/**
 * Compares twins that look alike to `viewer`, as read by an account that plays `seat`. Gives, by name, how each operation told
 * them apart, and the names of those that answered in earnest.
 */
async function compareTwins(transport, seed, viewer, { seat = viewer, only = null } = {}) {
  const found = twinsFor(seed, viewer);
  const setting = { seed, seat, receiver: `http://127.0.0.1:${receiver.address().port}` };
  const pair = await Promise.all(found.twins.map((twin) => createWorld(api, twin, found, setting)));
  const [leaks, answered] = [{}, []];
  const isWanted = (name) => !leaks[name] && (only?.includes(name) ?? true);
  for await (const [name, asked, answers] of answersOf(transport, pair, isWanted)) {
    const difference = differenceOf(answers);
    if (difference) leaks[name] ??= `When ${asked}:\n${difference}`;
    if (answers[0].ok && !EMPTY_LIST.test(answers[0].body)) answered.push(name);
  }
  return { pair, leaks, answered };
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

/** Each shows something of where a seat's own figures stand, in a way of its own. */
const SHOWING =
  `game games myGames log turn lineOfSight visibility reach boardSvg simulate exportGame records pause
  stream gameLog gameUpdates updatesOfGames`.split(/\s+/);

describe.each([
  ['REST', REST, ['agents', 'corpguard']],
  ['GraphQL', GRAPHQL, ['corpguard', 'agents']],
])('over %s', (name, transport, seats) => {
  test.each(SEEDS)('no operation tells a seat or a spectator what it cannot see (seed %i)', async (seed) => {
    const answered = [];
    for (const seat of [seats[seed % 2], null]) {
      const outcome = await compareTwins(transport, `${name} ${seed}`, seat);
      expect(outcome.leaks).toEqual({});
      answered.push(...outcome.answered);
      await expectRevealed(outcome.pair);
    }
    // A refusal or an empty list proves little. If a new operation is listed here, teach inputs.ts what it needs.
    const names = [...CALLS, ...STREAMS].filter(transport.carries).map((operation) => operation.name);
    expect(names.filter((each) => !answered.includes(each) && !NOTHING_YET.includes(each))).toEqual([]);
  });

  test('the same questions do tell the twins apart for the other seat', async () => {
    const only = [...CALLS, ...STREAMS]
      .filter((operation) => transport.carries(operation) && SHOWING.includes(operation.name))
      .map((operation) => operation.name);
    const { leaks } = await compareTwins(transport, `${name} 0`, seats[0], { seat: seats[1], only });
    expect(only.filter((each) => !leaks[each])).toEqual([]);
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
  const referee = refereeOf('dark-horizon');
  const { ruleset } = referee;
  const { audience, conceal } = ruleset.hiding;
  const knownTo = referee.knownTo.bind(referee);
  const placesIn = ({ figures }) => JSON.stringify(figures.map(({ position }) => position));

  test.each([
    [
      'a roll that gives a range away',
      ['log', 'exportGame', 'records', 'stream'],
      () =>
        jest
          .spyOn(ruleset.hiding, 'audience')
          .mockImplementation((state, event) => (event.needed ? 'EVERYBODY' : audience(state, event))),
    ],
    [
      "a hidden figure's facing",
      ['game', 'myTurns'],
      () =>
        jest.spyOn(ruleset.hiding, 'conceal').mockImplementation((state, viewer) => {
          const concealed = conceal(state, viewer);
          const faced = (each, index) => ({ ...each, facing: state.figures[index].facing });
          return { ...concealed, figures: concealed.figures.map(faced) };
        }),
    ],
    [
      'a read that is worked out on the whole state',
      ['visibility'],
      () =>
        jest.spyOn(Opened.prototype, 'match', 'get').mockImplementation(function () {
          return this.game.match;
        }),
    ],
    [
      'a notice that is worded from the whole state',
      [MESSAGES, 'myEvents'],
      () => {
        jest
          .spyOn(referee, 'knownTo')
          .mockImplementation((state, seat) => (seat ? knownTo(state, seat) : state));
        jest.spyOn(ruleset, 'prompt').mockImplementation(placesIn);
      },
    ],
  ])('%s', async (_name, only, plant) => {
    plant();
    const { leaks } = await compareTwins(REST, 'REST 0', 'agents', { only });
    expect(only.filter((each) => !leaks[each])).toEqual([]);
  });
});

test('to ask about a hidden figure is refused, and not answered as for one in reserve', async () => {
  const { path } = await api.create({ options: { fog: true } }, await api.newKey('asker'));
  for (const question of ['reach?figure=rif', 'visibility?from=rif'])
    expect((await api.get(`${path}/${question}`).expect(400)).body.detail).toMatch(/Skapper is not in sight/);
});

test.each([
  [false, []],
  [true, ['conceal', 'audience', 'restore']],
])('with fog %s, playing and reading a game call %j', async (fog, expected) => {
  const { ruleset } = refereeOf('dark-horizon');
  const spies = {
    conceal: jest.spyOn(ruleset.hiding, 'conceal'),
    audience: jest.spyOn(ruleset.hiding, 'audience'),
    restore: jest.spyOn(ruleset, 'restore'),
  };
  const game = await api.create({ scenario: DUEL, options: { fog } }, await api.newKey(`host-${fog}`));
  await api.move(game);
  for (const path of ['', '/log', '/export', '/legal-actions?odds=true&hints=true', '/board.svg'])
    await api.get(game.path + path, game.tokens.agents).expect(200);
  expect(Object.keys(spies).filter((name) => spies[name].mock.calls.length > 0)).toEqual(expected);
});
