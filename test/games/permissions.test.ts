import { Agent } from 'node:http';
import { getNamedType, isLeafType } from 'graphql';
import { graphqlSchema } from '../../src/api/graphql/schema';
import { typedMutationsOf } from '../../src/api/graphql/typed-mutations';
import { hasBody } from '../../src/api/operation';
import { OPERATIONS } from '../../src/api/operations';
import { placesOf } from '../../src/api/rest/routes';
import { BUILT_IN } from '../../src/rulesets/registry';
import { pass } from '../rulesets/dark-horizon/position';
import { useServer } from '../support/server';
import { codeOf, connect, DUEL, HOUR, KEYED, overSocket, read, revoke, useKeys } from './support';

// Every operation with every kind of credential, over each transport, on a keyed server.

afterAll(() => closeSockets().then(() => agent.destroy()));
const api = useServer({ ...KEYED, TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const keys = useKeys(api, 'organiser', 'player', 'stranger', 'revoked');

/** Each live key's account and scopes. */
const USUAL = ['READ', 'PLAY', 'ORGANISE'];
const GRANTS = {
  ownerKey: ['organiser', USUAL],
  seatKey: ['player', USUAL],
  strangerKey: ['stranger', USUAL],
  ownerReadKey: ['organiser', ['READ']],
  ownerPlayKey: ['organiser', ['PLAY']],
  seatReadKey: ['player', ['READ']],
  seatOrganiseKey: ['player', ['ORGANISE']],
  adminKey: ['admin', ['ADMIN']],
};
const KEYS = Object.keys(GRANTS);
const keysOf = (account) => KEYS.filter((who) => GRANTS[who][0] === account);
const keysWith = (...anyOf) => KEYS.filter((who) => anyOf.some((scope) => GRANTS[who][1].includes(scope)));

/** In each game the agents, who are awaited, have a token, and the corpguard seat is the account `player`'s. */
const CREDENTIALS = {
  none: () => undefined,
  madeUp: ({ game }) => `tk_seat_${game.id}_${'0'.repeat(40)}`,
  revokedKey: () => keys.revoked,
  seatToken: ({ game }) => game.tokens.agents,
  ownerToken: ({ game }) => game.ownerToken,
  otherGamesToken: () => elsewhere.ownerToken,
  ...Object.fromEntries(KEYS.map((who) => [who, () => keys[who]])),
};
const INVALID = ['madeUp', 'revokedKey'];
const STRANGERS = ['none', 'otherGamesToken', 'strangerKey'];

const only =
  (...allowed) =>
  (who) =>
    allowed.includes(who) ? 'OK' : who === 'none' ? 'UNAUTHENTICATED' : 'FORBIDDEN';
const hiding = (rule) => (who, isPrivate) => (isPrivate && STRANGERS.includes(who) ? 'NOT_FOUND' : rule(who));

const ANYONE = () => 'OK';
const ACCOUNT = only(...KEYS);
const PLAYER = only(...keysWith('PLAY'));
const ORGANISER = only(...keysWith('ORGANISE'));
const WRITER = only(...keysWith('PLAY', 'ORGANISE'));
/** Those that have every scope of their account's other keys. */
const STRONGEST = only('ownerKey', 'seatKey', 'strangerKey', 'adminKey');
const READER = hiding(ANYONE);
const OWNER = hiding(only('ownerToken', 'ownerKey'));
const JUDGE = hiding(only('ownerToken', 'ownerKey', 'adminKey'));
const SEAT_READER = hiding(only('seatToken', ...keysOf('player')));
const SEAT = hiding(only('seatToken', 'seatKey'));
const AWAITED_SEAT = hiding((who) => (who === 'seatKey' ? 'NOT_YOUR_TURN' : only('seatToken')(who)));
const OFFERED_SEAT = hiding((who) => (who === 'seatToken' ? 'NO_OFFER' : only('seatKey')(who)));
/** The refusal of the first rule that refuses. */
const both = (first, second) => (who, isPrivate) =>
  first(who, isPrivate) === 'OK' ? second(who, isPrivate) : first(who, isPrivate);
/** What belongs to `organiser` does not exist for other accounts. */
const its = (rule) => (who) =>
  rule(who) === 'OK' && !keysOf('organiser').includes(who) ? 'NOT_FOUND' : rule(who);
const unless = (known) => (who, isPrivate) => (isPrivate && !known.includes(who) ? 'NOT_FOUND' : 'OK');
const SCENARIO_READER = unless(keysOf('organiser'));
/** Each challenge is from `organiser` to `player`. */
const PARTY = unless([...keysOf('organiser'), ...keysOf('player'), 'adminKey']);
/** A game that can have a rematch has no seat token, so none is sent. */
const REMATCHER = (who, isPrivate) => SEAT(who === 'seatToken' ? 'none' : who, isPrivate);
const INVITED = both(PARTY, only('seatKey'));
const CHALLENGER = both(PARTY, only('ownerKey', 'ownerPlayKey', 'adminKey'));

const of =
  (more = {}) =>
  ({ game }) => ({ gameId: game.id, ...more });
const itsId = ({ id }) => ({ id });
/** No game has this tag, so nothing is ever sent. */
const silentHook = () => ({ url: `${api.url}/unused`, tag: 'unused' });

const made = async (path, body) => (await api.post(path, body, keys.organiser).expect(201)).body;
const aChallenge = ({ isPrivate }) =>
  made('/v1/challenges', { scenario: DUEL, opponent: 'player', private: isPrivate });
const aScenario = async ({ isPrivate }) =>
  (
    await api
      .put(`/v1/me/scenarios/own-${isPrivate}`, { scenario: DUEL, public: !isPrivate }, keys.organiser)
      .expect(200)
  ).body;
const itsName = ({ name }) => ({ name });
const itsParts = ({ name }) => ({ ruleset: '@organiser', name });
const USUAL_GAME = {};
const OVER = { over: true };
const AGAINST_BOT = [
  { seat: 'agents', bot: 'RANDOM' },
  { seat: 'corpguard', account: 'player' },
];
const aWebhook = () => made('/v1/webhooks', silentHook());

/** A game in which the agents have offered a draw. */
async function anOffer({ isPrivate }) {
  const { game } = await arrange(USUAL_GAME, isPrivate);
  await api.post(`${game.path}/offers`, { kind: 'DRAW' }, game.tokens.agents).expect(200);
  return { game, version: 1 };
}

/** A tournament hides from every token too. `player` is one of its entrants. */
const inEvent = (rule) => (who, isPrivate) =>
  isPrivate && (STRANGERS.includes(who) || who.endsWith('Token')) ? 'NOT_FOUND' : rule(who);
const EVENT_READER = inEvent(ANYONE);
const EVENT_JUDGE = inEvent(only('ownerKey'));
const JUDGE_OR_ENTRANT = inEvent(only('ownerKey', 'seatKey'));

async function anEvent({ isPrivate }) {
  const { id } = await made('/v1/tournaments', { name: 'Open', private: isPrivate });
  await made(`/v1/tournaments/${id}/entrants/batch`, { items: [{ account: 'player' }, { player: 'Ann' }] });
  return { id };
}

async function aRound(scene) {
  const { id } = await anEvent(scene);
  await made(`/v1/tournaments/${id}/rounds`, { pairings: [['player', 'Ann']] });
  return { id };
}

async function anEndedEvent(scene) {
  const { id } = await anEvent(scene);
  await api.post(`/v1/tournaments/${id}/finish`, {}, keys.organiser).expect(200);
  return { id };
}

const at =
  (more = {}) =>
  ({ id }) => ({ tournamentId: id, ...more });

/**
 * By operation: who may, its input, and its scene. The scene is a game, with what it needs beyond the usual, or else
 * whatever a function makes of `{isPrivate}`. A rule that takes `isPrivate` is tried both ways.
 */
const ROWS = {
  rulesets: [ANYONE, () => ({})],
  ruleset: [ANYONE, () => ({ id: 'dark-horizon' })],
  scenario: [SCENARIO_READER, itsParts, aScenario],
  scenarioSvg: [SCENARIO_READER, itsParts, aScenario],
  validateScenario: [ANYONE, () => ({ scenario: DUEL })],
  verifyGame: [ANYONE, () => ({ record })],
  games: [ANYONE, () => ({ tag: 'unused' })],
  records: [ANYONE, () => ({ tag: 'unused' })],
  standings: [ANYONE, () => ({ owner: 'organiser' })],

  createGame: [ORGANISER, () => ({ input: { scenario: DUEL } })],
  createGames: [ORGANISER, () => ({ items: [{ scenario: DUEL }] })],
  importGame: [ORGANISER, () => ({ record })],
  myTurns: [ACCOUNT, () => ({})],
  forkGame: [both(ORGANISER, READER), of({ input: {} })],

  game: [READER, ({ game }) => ({ id: game.id })],
  legalActions: [READER, of()],
  lineOfSight: [READER, of({ from: 'rif', to: 'guard' })],
  visibility: [READER, of({ from: 'rif' })],
  reach: [READER, of({ figure: 'rif' })],
  advice: [READER, of({ figure: 'rif', to: '1,1' })],
  log: [READER, of()],
  boardSvg: [READER, of()],
  exportGame: [READER, of()],
  previewAction: [READER, of({ action: pass('rif') })],
  simulate: [READER, ({ game }) => ({ input: { gameId: game.id } })],
  gameLog: [READER, of(), OVER],
  gameUpdates: [READER, of(), OVER],
  updatesOfGames: [READER, ({ game }) => ({ games: [{ gameId: game.id }] }), OVER],
  myEvents: [ACCOUNT, () => ({})],
  myCursor: [ACCOUNT, () => ({})],

  submitAction: [AWAITED_SEAT, of({ action: pass('rif') })],
  darkHorizonPass: [AWAITED_SEAT, of({ input: { figure: 'rif' } })],
  turn: [SEAT_READER, of()],
  ready: [SEAT, of()],
  resign: [SEAT, of()],
  makeOffer: [SEAT, of({ kind: 'DRAW' })],
  acceptOffer: [OFFERED_SEAT, of(), anOffer],
  declineOffer: [SEAT, of(), anOffer],

  adjudicate: [JUDGE, of({ outcome: 'DRAW', note: 'Agreed.' })],
  rewind: [JUDGE, of({ toVersion: 0, note: 'A slip.' }), anOffer],
  pause: [OWNER, of()],
  resume: [OWNER, of(), { startPaused: true }],
  addTime: [OWNER, of({ seat: 'agents', ms: 1000 })],
  replaceSeatToken: [OWNER, of({ seat: 'agents' })],

  createAccount: [only('adminKey'), () => ({ name: `newcomer-${++newcomers}` })],
  me: [ACCOUNT, () => ({})],
  closeAccount: [STRONGEST, () => ({})],
  createKey: [ORGANISER, () => ({ scopes: ['ORGANISE'] })],
  keys: [ACCOUNT, () => ({})],
  revokeKey: [both(its(ACCOUNT), only('ownerKey')), itsId, () => made('/v1/me/keys')],
  revokeOtherKeys: [STRONGEST, () => ({})],
  myGames: [ACCOUNT, () => ({ tag: 'unused' })],

  saveScenario: [WRITER, () => ({ name: 'duel', scenario: DUEL })],
  myScenarios: [ACCOUNT, () => ({})],
  myScenario: [its(ACCOUNT), itsName, aScenario],
  deleteScenario: [its(WRITER), itsName, aScenario],

  createChallenge: [PLAYER, () => ({ input: { scenario: DUEL } })],
  challenges: [ANYONE, () => ({ limit: 1 })],
  challenge: [PARTY, itsId, aChallenge],
  acceptChallenge: [both(PLAYER, INVITED), itsId, aChallenge],
  declineChallenge: [both(PLAYER, INVITED), itsId, aChallenge],
  cancelChallenge: [both(only(...keysWith('PLAY', 'ADMIN')), CHALLENGER), itsId, aChallenge],
  rematch: [REMATCHER, of(), { over: true, seats: AGAINST_BOT }],
  openChallenges: [ANYONE, () => ({})],
  ratings: [ANYONE, () => ({})],

  createTournament: [ORGANISER, () => ({ input: { name: 'Open' } })],
  tournaments: [ANYONE, () => ({ owner: 'nobody' })],
  tournament: [EVENT_READER, itsId, anEvent],
  tournamentUpdates: [EVENT_READER, itsId, anEndedEvent],
  tournamentRound: [EVENT_READER, at({ round: 1 }), aRound],
  tournamentStandings: [EVENT_READER, at(), anEvent],
  tournamentStandingsCsv: [EVENT_READER, at(), anEvent],
  tournamentGamesCsv: [EVENT_READER, at(), anEvent],
  tournamentChanges: [EVENT_READER, at(), anEvent],
  changeTournament: [EVENT_JUDGE, ({ id }) => ({ id, name: 'Closed' }), anEvent],
  finishTournament: [EVENT_JUDGE, at(), anEvent],
  enterTournament: [EVENT_JUDGE, at({ player: 'Bob' }), anEvent],
  addEntrants: [EVENT_JUDGE, at({ items: [{ player: 'Bob' }] }), anEvent],
  changeEntrant: [JUDGE_OR_ENTRANT, at({ entrant: 'player', sitsOut: [1] }), anEvent],
  withdrawEntrant: [JUDGE_OR_ENTRANT, at({ entrant: 'player' }), anEvent],
  startRound: [EVENT_JUDGE, at({ pairings: [['player', 'Ann']] }), anEvent],
  roundTokens: [EVENT_JUDGE, at({ round: 1 }), aRound],
  pauseRound: [EVENT_JUDGE, at({ round: 1 }), aRound],
  resumeRound: [EVENT_JUDGE, at({ round: 1 }), aRound],
  undoRound: [EVENT_JUDGE, at({ round: 1 }), aRound],
  reportResult: [JUDGE_OR_ENTRANT, at({ round: 1, table: 1, outcome: 'DRAW' }), aRound],

  createWebhook: [WRITER, () => ({ input: silentHook() })],
  webhooks: [ACCOUNT, () => ({})],
  webhook: [its(ACCOUNT), itsId, aWebhook],
  webhookDeliveries: [its(ACCOUNT), itsId, aWebhook],
  rotateWebhookSecret: [its(WRITER), itsId, aWebhook],
  enableWebhook: [its(WRITER), itsId, aWebhook],
  deleteWebhook: [its(WRITER), itsId, aWebhook],
};

const schema = graphqlSchema(BUILT_IN);
const ROOTS = ['query', 'mutation', 'subscription'].flatMap((kind) =>
  Object.values(schema.getRootType(kind).getFields()).map((field) => ({ kind, field })),
);
const rootOf = (name) => ROOTS.find(({ field }) => field.name === name);

function documentFor(name, input) {
  const { kind, field } = rootOf(name);
  const given = field.args.filter((arg) => arg.name in input);
  const list = (write) => (given.length > 0 ? `(${given.map(write).join(', ')})` : '');
  const selection = isLeafType(getNamedType(field.type)) ? '' : '{ __typename }';
  return `${kind} ${list((arg) => `$${arg.name}: ${arg.type}`)} {
    ${name} ${list((arg) => `${arg.name}: $${arg.name}`)} ${selection}
  }`;
}

/** A stream's URL. One that never ends is judged by its first answer. */
const STREAM_URLS = {
  gameLog: ({ gameId }) => `/v1/games/${gameId}/stream`,
  gameUpdates: ({ gameId }) => `/v1/games/${gameId}/stream?with=game`,
  updatesOfGames: ({ games }) => `/v1/stream?games=${games[0].gameId}`,
  myEvents: () => '/v1/me/stream',
  openChallenges: () => '/v1/challenges/stream',
  tournamentUpdates: ({ id }) => `/v1/tournaments/${id}/stream`,
};
const restOf = (name) => STREAM_URLS[name] ?? OPERATIONS.find((o) => o.name === name && o.rest);

async function openStream(url, token) {
  const response = await fetch(api.url + url, { headers: token && { authorization: `Bearer ${token}` } });
  if (!response.ok) return (await response.json()).code;
  await response.body.cancel();
  return 'OK';
}

const outcomeOf = (result) => codeOf(result) ?? (result.data ? 'OK' : JSON.stringify(result));

// Connections are kept, since opening one costs more than most of these requests.
const agent = new Agent({ keepAlive: true });
const sockets = new Map();

async function overKeptSocket(token, query, input) {
  if (!sockets.has(token)) sockets.set(token, connect(api, token));
  const results = await sockets.get(token).run(query, input);
  if (results[0].closed) sockets.delete(token);
  return results;
}

async function closeSockets() {
  await Promise.all([...sockets.values()].map(({ close }) => close()));
  sockets.clear();
}

/** Each says whether it carries an operation, and gives OK or the code of its refusal. */
const TRANSPORTS = {
  REST: {
    carries: restOf,
    async send(name, input, token) {
      if (name in STREAM_URLS) return openStream(STREAM_URLS[name](input), token);
      const { rest } = restOf(name);
      const places = placesOf(restOf(name), rest);
      const pick = (names) =>
        Object.fromEntries(Object.entries(input).filter(([key]) => names.includes(key)));
      const path = rest.path.replace(/\{(\w+)\}/g, (_, key) => input[key]);
      const sent = hasBody(rest.method) ? [rest.bodyIs ? input[rest.bodyIs] : pick(places.body)] : [];
      const pending = api[rest.method.toLowerCase()](path, ...sent, token);
      const { ok, body } = await pending.agent(agent).query(pick(Object.keys(places.query)));
      return ok ? 'OK' : body.code;
    },
  },
  GraphQL: {
    carries: (name) => rootOf(name).kind !== 'subscription',
    async send(name, variables, token) {
      const request = { query: documentFor(name, variables), variables };
      return outcomeOf((await api.post('/graphql', request, token).agent(agent)).body);
    },
  },
  'the WebSocket': {
    carries: () => true,
    async send(name, input, token) {
      const query = documentFor(name, input);
      const [first] = await (rootOf(name).kind === 'subscription'
        ? overSocket(api, token, query, input, 1)
        : overKeptSocket(token, query, input));
      return first.closed === 4403 ? 'UNAUTHENTICATED' : outcomeOf(first);
    },
  },
};

let elsewhere, record;
let newcomers = 0;
beforeAll(async () => {
  await revoke(api, keys.revoked);
  for (const [who, grant] of Object.entries(GRANTS)) keys[who] = await api.newKey(...grant);
  elsewhere = await api.create({ scenario: DUEL }, keys.organiser);
  // So that every account has an event to be sent.
  for (const account of await api.sql('SELECT DISTINCT account FROM api_keys'))
    await api.create({ scenario: DUEL, seats: [{ seat: 'agents', ...account }] }, keys.organiser);
  record = await read(api, { path: `${elsewhere.path}/export` });
});

/** The public and the private scenes, by what they need. Rows share one until a mutation has changed it. */
const SCENES = [new Map(), new Map()];

async function arrange(needs, isPrivate) {
  if (typeof needs === 'function') return { game: elsewhere, ...(await needs({ isPrivate })) };
  if (!needs) return { game: elsewhere };
  const { over, ...more } = { ...needs, private: isPrivate };
  const seats = [{ seat: 'corpguard', account: 'player' }];
  const game = await api.create(
    { scenario: DUEL, seats, clock: { initialMs: HOUR }, ...more },
    keys.organiser,
  );
  const resigned = over && (await api.post(`${game.path}/resign`, {}, keys.player).expect(200));
  return { game, version: resigned ? resigned.body.version : 0 };
}

/** No operation undoes a closing or a revocation. */
const reopen = (account) =>
  api.sql(
    `WITH opened AS (UPDATE accounts SET closed_at = NULL WHERE name = $1),
       keys AS (UPDATE api_keys SET revoked_at = NULL WHERE account = $1) SELECT 1`,
    [account],
  );

async function startAfresh() {
  await closeSockets();
  for (const scenes of SCENES) scenes.clear();
  await api.sql('WITH gone AS (DELETE FROM webhooks) SELECT 1');
}

test('every operation has a row, one typed mutation standing for the rest', () => {
  const typed = typedMutationsOf(BUILT_IN)
    .map(({ name }) => name)
    .filter((name) => name !== 'darkHorizonPass');
  const names = new Set([...OPERATIONS, ...ROOTS.map(({ field }) => field)].map(({ name }) => name));
  expect(Object.keys(ROWS).sort()).toEqual([...names].filter((name) => !typed.includes(name)).sort());
});

/** A socket runs GraphQL's own resolvers, so beyond its subscriptions one credential of each kind is enough. */
const OF_EACH_KIND = ['none', 'revokedKey', 'seatToken', 'ownerKey'];

/** Each transport that carries an operation, with each credential that is tried over it. */
function attemptsAt(name) {
  return Object.entries(TRANSPORTS)
    .filter(([, { carries }]) => carries(name))
    .flatMap(([transport, { send }]) => {
      const few = transport === 'the WebSocket' && rootOf(name).kind !== 'subscription';
      return (few ? OF_EACH_KIND : Object.keys(CREDENTIALS)).map((who) => ({ transport, send, who }));
    });
}

/** Mutations that leave their scene as it was, and those that can be repeated in it with the same effect. */
const LEAVES_ITS_SCENE = ['forkGame', 'ready'];
const REPEATABLE = ['addTime', 'replaceSeatToken', 'changeTournament', 'roundTokens', 'rotateWebhookSecret'];

test.each(Object.keys(ROWS))('%s', async (name) => {
  const [rule, inputFor, given] = ROWS[name];
  const needs = given ?? (inputFor.length > 0 ? USUAL_GAME : null);
  const isMutation = rootOf(name)?.kind === 'mutation';
  const spoils = isMutation && needs && !LEAVES_ITS_SCENE.includes(name);
  for (const isPrivate of rule.length < 2 ? [false] : [false, true]) {
    const scenes = SCENES[Number(isPrivate)];
    const sceneNow = async () =>
      scenes.get(needs) ?? scenes.set(needs, await arrange(needs, isPrivate)).get(needs);
    const dueTo = ({ who }) => (INVALID.includes(who) ? 'UNAUTHENTICATED' : rule(who, isPrivate));
    const attempts = attemptsAt(name);
    const found = {};
    const labelOf = ({ who, transport }) => `${who} over ${transport}`;
    const ask = async (attempt, scene) =>
      (found[labelOf(attempt)] = await attempt.send(name, inputFor(scene), CREDENTIALS[attempt.who](scene)));

    const isAlone = (attempt) => isMutation && dueTo(attempt) === 'OK';
    let scene = await sceneNow();
    await Promise.all(attempts.filter((attempt) => !isAlone(attempt)).map((attempt) => ask(attempt, scene)));
    if (isMutation) expect((await read(api, scene.game, keys.organiser)).version).toBe(scene.version ?? 0);
    for (const attempt of attempts.filter(isAlone)) {
      if (!REPEATABLE.includes(name)) scene = await sceneNow();
      if (spoils) scenes.delete(needs);
      await ask(attempt, scene);
      if (rule === STRONGEST) await reopen(GRANTS[attempt.who][0]);
    }
    if (rule === STRONGEST || name === 'createWebhook') await startAfresh();
    const due = Object.fromEntries(attempts.map((attempt) => [labelOf(attempt), dueTo(attempt)]));
    expect({ isPrivate, ...found }).toEqual({ isPrivate, ...due });
  }
});
