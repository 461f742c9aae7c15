import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { Client, fetchExchange, subscriptionExchange } from '@urql/core';
import { cacheExchange } from '@urql/exchange-graphcache';
import { parse, validate } from 'graphql';
import { auditServer } from 'graphql-http';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { graphqlSchema } from '../../src/api/graphql/schema';
import { SOME_ID } from '../../src/api/rest/examples';
import { apolloCacheConfig, graphcacheConfig } from '../../src/client/graphql';
import { BUILT_IN } from '../../src/rulesets/registry';
import { eventually } from '../support/api';
import { requireFit, ROUTES } from '../support/contract';
import { codeBlocks } from '../support/doc-examples';
import { useServer } from '../support/server';
import { DUEL, overSocket } from '../games/support';
import { CORRIDOR } from './positions';

const api = useServer({ TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true' });

/** `ask` goes to the server, and `cached` never does. `watch` gives a list that fills with a query's results. */
const CACHES = {
  'Apollo Client'(fetch, socket) {
    const link = ApolloLink.split(
      ({ operationType }) => operationType === 'subscription',
      new GraphQLWsLink(socket),
      new HttpLink({ uri: `${api.url}/graphql`, fetch }),
    );
    const client = new ApolloClient({ link, cache: new InMemoryCache(apolloCacheConfig) });
    return {
      ask: async (query, variables) =>
        (await client.query({ query, variables, fetchPolicy: 'network-only' })).data,
      mutate: (mutation, variables) => client.mutate({ mutation, variables }),
      follow: (query, variables, see) =>
        client.subscribe({ query, variables }).subscribe(({ data }) => see(data)),
      cached: (query, variables) => client.readQuery({ query, variables }),
      watch: (query, variables, see) =>
        client.watchQuery({ query, variables }).subscribe(({ data }) => see(data)),
    };
  },
  Graphcache(fetch, socket) {
    const forwardSubscription = (request) => ({
      subscribe: (sink) => ({ unsubscribe: socket.subscribe(request, sink) }),
    });
    const exchanges = [
      cacheExchange({ ...graphcacheConfig, logger: () => undefined }),
      fetchExchange,
      subscriptionExchange({ forwardSubscription }),
    ];
    const client = new Client({ url: `${api.url}/graphql`, exchanges, fetch });
    const run = async (query, variables, requestPolicy) =>
      (await client.query(query, variables, { requestPolicy })).data;
    return {
      ask: (query, variables) => run(query, variables, 'network-only'),
      mutate: (mutation, variables) => client.mutation(mutation, variables).toPromise(),
      follow: (query, variables, see) =>
        client.subscription(query, variables).subscribe(({ data }) => see(data)),
      cached: (query, variables) => run(query, variables, 'cache-only'),
      watch: (query, variables, see) => client.query(query, variables).subscribe(({ data }) => see(data)),
    };
  },
};

const SHOWN = `fragment Shown on Game {
  id version state { board { width } figures { ...Piece } ... on DarkHorizonState { impulse } }
} fragment Piece on Figure { __typename id position { x y } }`;
const GAME = gql(
  `query ($id: ID!, $version: Int) { game(id: $id, version: $version) { ...Shown } } ${SHOWN}`,
);
const LIST = gql(`query ($id: ID!) { games(ids: [$id]) { nodes { ...Shown } } } ${SHOWN}`);
const MOVE = gql(
  `mutation ($id: ID!, $action: JSON!) { submitAction(gameId: $id, action: $action) { game { ...Shown } } } ${SHOWN}`,
);
const STEP = { type: 'moveForward', figure: 'rif' };

describe.each(Object.entries(CACHES))('the cache of %s', (_name, clientWith) => {
  let game, id, client, socket, requests, rewrite;
  const rifOf = ({ state }) => state.figures.find((figure) => figure.id === 'rif').position.x;

  beforeEach(async () => {
    game = await api.create({ scenario: CORRIDOR });
    [id, requests, rewrite] = [game.id, 0, (text) => text];
    const url = `${api.url.replace('http', 'ws')}/graphql`;
    socket = createClient({ url, webSocketImpl: WebSocket, retryWait: async () => undefined });
    client = clientWith(async (url, init) => {
      requests++;
      const headers = { ...init.headers, authorization: `Bearer ${game.tokens.agents}` };
      const response = await fetch(url, { ...init, headers });
      return new Response(rewrite(await response.text()), response);
    }, socket);
  });
  afterEach(() => socket.dispose());

  test("keeps two games' figures apart, though their ids are the same", async () => {
    const other = await api.create({ scenario: CORRIDOR });
    await api.post(`${other.path}/actions`, { action: STEP }, other.tokens.agents).expect(200);
    for (const each of [game, other]) await client.ask(GAME, { id: each.id });
    expect(rifOf((await client.cached(GAME, { id })).game)).toBe(0);
    expect(rifOf((await client.cached(GAME, { id: other.id })).game)).toBe(1);
  });

  test.each(['before', 'after'])("keeps a game's past, read %s its present, apart from it", async (order) => {
    await api.post(`${game.path}/actions`, { action: STEP }, game.tokens.agents).expect(200);
    const reads = [{ id, version: 0 }, { id }];
    for (const variables of order === 'before' ? reads : reads.toReversed())
      await client.ask(GAME, variables);
    const shown = await Promise.all(reads.map((variables) => client.cached(GAME, variables)));
    expect(shown.map((data) => [data.game.version, rifOf(data.game)])).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  test('still has a query after another selects less, or something else, of the same game', async () => {
    const first = await client.ask(GAME, { id });
    const fields = 'id version state { board { __typename } figures { name } }';
    await client.ask(
      gql(`query ($id: ID!, $version: Int) { game(id: $id, version: $version) { ${fields} } }`),
      { id },
    );
    expect((await client.cached(GAME, { id })).game).toEqual(first.game);
  });

  test("shows a move's answer in a watched game and list with no further request, and never goes back", async () => {
    const seen = { game: [], list: [] };
    const watchers = [
      client.watch(GAME, { id }, (data) => data && seen.game.push(rifOf(data.game))),
      client.watch(LIST, { id }, (data) => data && seen.list.push(rifOf(data.games.nodes[0]))),
    ];
    await eventually(() => seen.game.length > 0 && seen.list.length > 0);
    let first;
    rewrite = (text) => ((first ??= text), text);
    for (const x of [1, 2]) {
      await client.mutate(MOVE, { id, action: x === 1 ? STEP : { type: 'pass', figure: 'rif' } });
      await eventually(async () => (await client.cached(GAME, { id })).game.version === x);
    }
    // The first answer comes again, as if it had been overtaken.
    rewrite = () => first;
    await client.mutate(MOVE, { id, action: STEP });
    expect((await client.cached(GAME, { id })).game.version).toBe(2);
    expect([seen.game.at(-1), seen.list.at(-1), requests]).toEqual([1, 1, 5]);
    for (const watcher of watchers) watcher.unsubscribe();
  });

  test('follows gameUpdates, and only goes forward after a dropped socket', async () => {
    await client.ask(GAME, { id });
    const query = gql(`subscription ($id: ID!) { gameUpdates(gameId: $id) { game { ...Shown } } } ${SHOWN}`);
    const versions = [];
    const following = client.follow(query, { id }, (data) => versions.push(data.gameUpdates.game.version));
    const steps = [
      () => undefined,
      () => api.move(game),
      () => api.move(game),
      () => socket.terminate(),
      () => api.move(game),
    ];
    for (const [count, step] of steps.entries()) {
      await step();
      await eventually(() => versions.length > count, 20);
    }
    following.unsubscribe();
    expect(versions).toEqual([0, 1, 2, 2, 3]);
    expect([(await client.cached(GAME, { id })).game.version, requests]).toEqual([3, 1]);
  });

  test('needs no list of types, and so serves a ruleset that it has never heard of', async () => {
    const other = await api.create({ scenario: DUEL });
    rewrite = (text) => text.replaceAll('DarkHorizon', 'MoonDuel');
    const first = await client.ask(GAME, { id });
    await client.ask(GAME, { id: other.id });
    expect(first.game.state.figures[1]).toMatchObject({ __typename: 'MoonDuelFigure', id: 'guard' });
    expect((await client.cached(GAME, { id })).game.state.figures).toEqual(first.game.state.figures);
  });
});

describe('typedAction', () => {
  test.each(['dark-horizon/fast-play', 'castle-chelmsford/breakout', 'zeo-genesis/the-duel'])(
    'gives each option of %s the type of its action',
    async (scenario) => {
      const { id, game } = await api.create({ scenario });
      const { data } = await api.graphql(`{
        ruleset(id: "${game.ruleset}") { actions { type inputType } }
        legalActions(gameId: "${id}") { options { action typedAction { __typename type } } }
      }`);
      const names = new Map(
        data.ruleset.actions.map(({ type, inputType }) => [type, inputType.replace(/Input$/, 'Action')]),
      );
      expect(data.legalActions.options).not.toEqual([]);
      for (const {
        action: { type },
        typedAction,
      } of data.legalActions.options)
        expect(typedAction).toEqual({ __typename: names.get(type), type });
    },
  );

  test('shows a secret field of a log entry to its own seat alone', async () => {
    const game = await api.create({ scenario: DUEL });
    const action = { type: 'closeCombat', figure: 'rif', target: 'guard', move: 'CHOP' };
    await api.post(`${game.path}/actions`, { action }, game.tokens.agents).expect(200);
    const fields = 'typedAction { ... on DarkHorizonCloseCombatAction { target move } }';
    const { data } = await api.graphql(`{ log(gameId: "${game.id}") { items { ${fields} } } }`);
    expect(data.log.items).toEqual([{ typedAction: null }, { typedAction: { target: 'guard', move: null } }]);
    const query = `subscription { gameUpdates(gameId: "${game.id}") { entry { ${fields} } } }`;
    const [own] = await overSocket(api, game.tokens.agents, query, {}, 1);
    expect(own.data.gameUpdates.entry.typedAction).toEqual({ target: 'guard', move: 'CHOP' });
  });
});

test('a fork says what it was taken from', async () => {
  const { id, path, game } = await api.create();
  const fork = (await api.post(`${path}/forks`).expect(201)).body.game;
  expect([game.forkOf, fork.forkOf, fork.continues]).toEqual([null, { gameId: id, version: 0 }, null]);
});

test('the operations in docs/apps.md are valid', () => {
  const document = parse(codeBlocks('apps.md', 'graphql').join('\n'));
  expect(validate(graphqlSchema(BUILT_IN), document)).toEqual([]);
});

test("graphql-http's audit fails only the four that docs/apps.md refuses", async () => {
  const results = await auditServer({ url: `${api.url}/graphql` });
  const failed = results.filter(({ status }) => status !== 'ok');
  expect(failed.map(({ id }) => id).sort()).toEqual(['572B', '7B9B', '9ABE', 'FDE2']);
  expect(results.length).toBeGreaterThan(60);
});

describe('openapi.yaml', () => {
  /** As "Try it out" sends it, with a real id in place of the zeros. */
  async function tryOut(name, token, id) {
    const { path, method, parameters = [], requestBody } = ROUTES.get(name);
    const given = parameters.filter(({ example }) => example !== undefined);
    const valueOf = ({ example }) => String(example).replace(SOME_ID, id);
    const query = new URLSearchParams(
      given.filter((each) => each.in === 'query').map((each) => [each.name, valueOf(each)]),
    );
    const filled = path.replace(/\{(\w+)\}/g, (_, key) => valueOf(given.find((each) => each.name === key)));
    const content = requestBody?.content['application/json'];
    if (content) requireFit(content.schema, content.example);
    const response = await fetch(`${api.url}${filled}?${query}`, {
      method: method.toUpperCase(),
      headers: { authorization: `Bearer ${token}` },
      body: content && JSON.stringify(content.example),
    });
    if (response.headers.get('content-type')?.includes('event-stream')) return response.body.cancel();
    const text = await response.text();
    if (!response.ok) throw new Error(`The example of ${name} is refused: ${text}`);
    return text.startsWith('{') ? JSON.parse(text) : text;
  }

  const newGame = (key) => tryOut('createGame', key);

  /** By the start of a path: makes what its id names, and gives that id with the credential to use. */
  const SCENES = {
    async '/v1/games/{gameId}/rematch'(key) {
      const request = { scenario: DUEL, bot: 'RANDOM', seat: 'agents' };
      const { gameId } = (await api.post('/v1/challenges', request, key).expect(201)).body;
      await tryOut('resign', key, gameId);
      return [key, gameId];
    },
    async '/v1/games/{gameId}/offers'(key, name) {
      const { id, tokens } = await api.create({ scenario: DUEL }, key);
      if (name !== 'makeOffer') await tryOut('makeOffer', tokens.agents, id);
      return [tokens.corpguard, id];
    },
    async '/v1/games/{'(key, name) {
      const { game, seats } = await newGame(key);
      if (name === 'resume') await tryOut('pause', key, game.id);
      const { token } = seats.find((seat) => seat.token);
      if (name === 'rewind') await tryOut('submitAction', token, game.id);
      return [ROUTES.get(name).tags[0] === 'Playing' ? token : key, game.id];
    },
    '/v1/stream': async (key) => [key, (await newGame(key)).game.id],
    '/v1/webhooks/{': async (key) => [key, (await tryOut('createWebhook', key)).id],
    '/v1/me/keys/{': async (key) => [key, (await tryOut('createKey', key)).id],
    '/v1/me/scenarios/{': async (key) => (await tryOut('saveScenario', key), [key]),
    async '/v1/challenges/{'(key, name) {
      const { id } = await tryOut('createChallenge', key);
      if (name === 'cancelChallenge') return [key, id];
      const guest = await api.newKey(`guest-${name.toLowerCase()}`);
      if (name !== 'declineChallenge') return [guest, id];
      const request = { scenario: DUEL, opponent: 'guest-declinechallenge' };
      return [guest, (await api.post('/v1/challenges', request, key).expect(201)).body.id];
    },
    async '/v1/tournaments/{'(key, name) {
      const { id } = await tryOut('createTournament', key);
      const steps = ['enterTournament', 'addEntrants'].filter((step) => step !== name);
      if (ROUTES.get(name).path.includes('{round}')) steps.push('startRound');
      for (const step of steps) await tryOut(step, key, id);
      return [key, id];
    },
    '': (key) => [key],
  };

  test.each([...ROUTES.keys()])('has a working example of %s, and its refusals', async (name) => {
    const { path, responses } = ROUTES.get(name);
    const key = await api.newKey(`try-${name.toLowerCase()}`);
    const [, scene] = Object.entries(SCENES).find(([start]) => path.startsWith(start));
    await tryOut(name, ...(await scene(key, name)));
    expect(Object.keys(responses).filter((status) => status.startsWith('4'))).not.toEqual([]);
  });

  test('does not require what `omit` leaves out, and requires it elsewhere', async () => {
    const { path, tokens } = await api.create();
    const schemaOf = (name) => ROUTES.get(name).responses[200].content['application/json'].schema;
    const { body } = await api.get(`${path}/turn?omit=state,legalActions`, tokens.agents).expect(200);
    requireFit(schemaOf('turn'), body);
    requireFit(schemaOf('games'), (await api.get('/v1/games?omit=state&limit=1')).body);
    expect(() => requireFit(schemaOf('game'), body.game)).toThrow('state');
  });
});
