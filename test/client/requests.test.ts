import { OPERATIONS } from '../../src/api/operations';
import * as exported from '../../src/client';
import { ApiError, Client, ConnectionError, isGameOf } from '../../src/client';
import { SPRINT } from '../arena/support';
import { eventually } from '../support/api';
import { bundleWithPackage } from '../support/doc-examples';
import { useServer } from '../support/server';
import { FAULTS, useProxy } from './proxy';
import { startGame } from './support';

const server = useServer();
const proxy = useProxy(server);
const ENTER = { action: { type: 'enter', figure: 'rif' } };
const FAST_PLAY = 'dark-horizon/fast-play';
let client, keyed;

beforeAll(async () => {
  client = new Client({ url: `${proxy.url}/` });
  keyed = client.withToken(await server.newKey('organiser'));
});

describe('turnkeeper/client', () => {
  test('exports these names, which are kept for good', () => {
    expect(Object.keys(exported).sort()).toEqual(['ApiError', 'Client', 'ConnectionError', 'isGameOf']);
  });

  test('bundles for a browser, with one library and nothing of the server', () => {
    const { inputs, code } = bundleWithPackage("export * from 'turnkeeper/client';");
    const others = inputs.filter((path) => !/^(src\/client\/|<stdin>)/.test(path));
    expect(others).toEqual([expect.stringContaining('/eventsource-parser/')]);
    expect(code).not.toMatch(/randomUUID\(|\bprocess\.|\bBuffer\b/);
  });

  test('names a bad url or token at once', () => {
    expect(() => new Client({ url: 'localhost:4000' })).toThrow('must begin with http://');
    expect(() => client.withToken('two words')).toThrow('token');
  });
});

test('every REST operation has a method of its name, which calls its route', async () => {
  const called = new Map();
  const calling = (target) =>
    new Proxy(target, {
      get:
        (_, name) =>
        async (...args) => {
          const answer = await target[name](...args);
          called.set(name, proxy.seen.at(-1));
          return answer;
        },
    });
  const api = calling(keyed);
  const tag = 'a tag & more?';

  expect((await api.rulesets()).items).toContainEqual(await api.ruleset('dark-horizon'));
  expect(await api.validateScenario({ scenario: await api.scenario(FAST_PLAY) })).toMatchObject({
    valid: true,
  });
  expect(await api.scenarioSvg(FAST_PLAY)).toContain('<svg');

  const request = {
    scenario: SPRINT,
    tags: [tag],
    clock: { initialMs: 600_000 },
    seats: [{ seat: 'agents', account: 'organiser' }],
  };
  const { id } = (await api.createGame(request)).game;
  const [other] = (await api.createGames([{ scenario: SPRINT }])).items;
  expect((await api.games({ ids: [id, other.game.id], tag: undefined })).items).toHaveLength(2);
  expect((await api.myTurns({ tag })).items).toEqual([await api.turn(id, { wait: 1 })]);
  expect(await api.previewAction(id, ENTER)).toMatchObject({ legal: true });
  const { options } = await api.legalActions(id, { odds: true, hints: true });
  expect(options[0]).toMatchObject({ odds: null, hint: { text: expect.any(String) } });
  expect(await api.submitAction(id, options[0])).toMatchObject({ version: 1 });

  const atStart = await api.game(id, { version: 0 });
  expect([atStart.version, isGameOf(atStart, 'dark-horizon'), isGameOf(atStart, 'range-cards')]).toEqual([
    0,
    true,
    false,
  ]);
  expect(await api.lineOfSight(id, { from: 'rif', to: '2,1' })).toMatchObject({ visible: true });
  expect((await api.visibility(id, { from: '0,1', facing: 90 })).cells).toContainEqual({ x: 2, y: 1 });
  expect(await api.reach(id, { figure: 'rif' })).toMatchObject({ figure: 'rif' });
  expect(await api.advice(id, { figure: 'rif', to: '2,1' })).toMatchObject({ route: null });
  expect(await api.boardSvg(id, { visibleFrom: 'rif' })).toContain('<svg');
  expect((await api.log(id, { after: 0 })).items).toMatchObject([{ version: 1 }]);
  expect((await api.simulate({ gameId: id, version: 0, steps: [ENTER] })).events).not.toEqual([]);
  expect((await api.forkGame(id)).game.origin).toBe('FORK');

  expect((await api.pause(id)).game.paused).toBe(true);
  expect((await api.addTime(id, { seat: 'corpguard', ms: 5 })).version).toBe(3);
  expect((await api.resume(id)).game.paused).toBe(false);
  expect(await api.replaceSeatToken(id, 'corpguard')).toMatchObject({ token: expect.any(String) });
  expect((await api.ready(id)).events).toEqual([]);
  await api.makeOffer(id, { seat: 'agents', kind: 'DRAW' });
  expect((await api.declineOffer(id, { seat: 'agents' })).game.offers).toEqual([]);
  const seats = ['agents', 'corpguard'].map((seat) => ({ seat, account: 'organiser' }));
  const { id: both } = (await api.createGame({ scenario: SPRINT, seats })).game;
  await api.makeOffer(both, { seat: 'agents', kind: 'ABORT' });
  expect((await api.acceptOffer(both, { seat: 'corpguard' })).game.result.outcome).toBe('ABORT');
  expect((await api.rewind(id, { toVersion: 0, note: 'Again.' })).game.state).toEqual(atStart.state);
  expect((await api.resign(id, { seat: 'agents' })).game.result.winner).toBe('corpguard');
  await api.adjudicate(id, { outcome: 'DRAW', note: 'By agreement.' });
  expect((await api.standings({ tag })).items).toContainEqual(
    expect.objectContaining({ player: 'organiser', draws: 1 }),
  );
  expect(Number((await api.myCursor()).cursor)).toBeGreaterThan(0);
  const record = await api.exportGame(id);
  expect((await keyed.records({ tag }).next()).value).toEqual(record);
  called.set('records', proxy.seen.at(-1));
  expect(await api.verifyGame(record)).toMatchObject({ valid: true });
  expect((await api.importGame(record, { private: true })).game).toMatchObject({
    origin: 'IMPORT',
    private: true,
  });

  const { secret, ...webhook } = await api.createWebhook({ url: proxy.url, tag: 'unused' });
  expect(secret).toMatch(/^whsec_/);
  expect((await api.webhooks()).items).toEqual([await api.webhook(webhook.id)]);
  expect((await api.webhookDeliveries(webhook.id, { limit: 1 })).items).toEqual([]);
  expect(await api.enableWebhook(webhook.id)).toEqual(webhook);
  const { secret: next, ...rotated } = await api.rotateWebhookSecret(webhook.id);
  expect(next).not.toBe(secret);
  expect(await api.deleteWebhook(webhook.id)).toEqual(rotated);

  const { key } = await api.createAccount({ name: 'newcomer' });
  const own = calling(client.withToken(key));
  expect((await own.me()).name).toBe('newcomer');
  const reading = await own.createKey({ scopes: ['READ'] });
  expect(await own.revokeKey(reading.id)).toMatchObject({ scopes: ['READ'], revokedAt: expect.any(String) });
  const spare = await own.createKey();
  expect((await own.revokeOtherKeys()).items).toMatchObject([{ id: spare.id }]);
  expect((await own.keys()).items).toHaveLength(1);
  const { scenario, ...saved } = await own.saveScenario('sprint', { scenario: SPRINT });
  expect((await own.myScenarios()).items).toEqual([saved]);
  expect((await own.myScenario('sprint')).scenario).toEqual(await own.scenario(saved.id));
  const offered = await own.createChallenge({ scenario: saved.id });
  expect(await own.deleteScenario('sprint')).toEqual({ ...saved, scenario });
  expect((await api.challenges()).items).toEqual([await api.challenge(offered.id)]);
  const { gameId } = await api.acceptChallenge(offered.id);
  expect((await own.myGames()).items).toMatchObject([{ id: gameId }]);
  await own.resign(gameId);
  expect((await api.declineChallenge((await own.rematch(gameId)).id)).status).toBe('DECLINED');
  expect((await own.cancelChallenge((await own.rematch(gameId)).id)).status).toBe('CANCELLED');
  expect((await api.ratings({ ruleset: 'dark-horizon' })).items).toEqual([]);
  expect((await own.closeAccount()).name).toBe('newcomer');

  const { id: event } = await api.createTournament({ name: 'Open', game: { scenario: SPRINT } });
  await api.enterTournament(event, { player: 'Ann / Zoë' });
  expect((await api.addEntrants(event, 'name\nBob\nCleo')).items).toHaveLength(2);
  expect((await api.changeEntrant(event, 'Ann / Zoë', { name: 'Ann' })).name).toBe('Ann');
  expect((await api.withdrawEntrant(event, 'Cleo')).withdrawn).toBe(true);
  expect((await api.changeTournament(event, { rounds: 3 })).plannedRounds).toBe(3);
  await api.startRound(event);
  expect((await api.undoRound(event, 1)).rounds).toEqual([]);
  await api.startRound(event, { pairings: [['Ann', 'Bob']] });
  expect((await api.roundTokens(event, 1)).tables[0].seats[0].token).toMatch(/^tk_seat/);
  expect((await api.pauseRound(event, 1)).paused).toBe(true);
  expect(await api.resumeRound(event, 1)).toEqual(await api.tournamentRound(event, 1));
  await api.reportResult(event, 1, 1, { outcome: 'WIN', winner: 'Bob' });
  expect((await api.tournamentStandings(event)).items[0]).toMatchObject({ name: 'Bob', points: 1 });
  expect(await api.tournamentStandingsCsv(event)).toMatch(/^\uFEFFrank,name,/);
  expect(await api.tournamentGamesCsv(event)).toContain('1,1,Ann,Bob,WIN,Bob');
  expect((await api.tournamentChanges(event, { limit: 1 })).items).toMatchObject([{ type: 'created' }]);
  const ended = await api.finishTournament(event);
  expect([await api.tournament(event)]).toEqual((await api.tournaments({ status: 'FINISHED' })).items);
  const updates = keyed.tournamentUpdates(event);
  expect([(await updates.next()).value, (await updates.next()).done]).toEqual([ended, true]);

  for (const { name, rest } of OPERATIONS.filter(({ rest }) => rest)) {
    const url = expect.stringMatching(`^${rest.path.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`);
    expect({ name, ...called.get(name) }).toMatchObject({ name, method: rest.method, url });
  }
});

describe('errors', () => {
  test("carry the problem's fields, and are not retried", async () => {
    const { id, agents } = await startGame(client);
    proxy.next();
    const error = await agents
      .submitAction(id, { action: { type: 'moveForward', figure: 'rif' } })
      .catch((e) => e);
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({
      status: 422,
      code: 'ILLEGAL_ACTION',
      rule: 'dh.enter',
      message: error.detail,
      requestId: expect.any(String),
    });
    expect(proxy.seen).toHaveLength(1);
    await expect(client.games({ limit: 0 })).rejects.toMatchObject({ issues: [{ path: 'limit' }] });
    await expect(client.createGame({ scenario: FAST_PLAY, diceMode: 'TABLE' })).rejects.toMatchObject({
      needed: { sides: 6 },
    });
  });

  test('an id stays within its part of the path', async () => {
    await expect(client.game('../rulesets')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test("a page that is not the API's is named as such", async () => {
    const page = (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Sign in');
    proxy.next(page, page);
    await expect(client.rulesets()).rejects.toMatchObject({ code: 'UNEXPECTED_ANSWER' });
    await expect(client.followLog('any').next()).rejects.toMatchObject({ code: 'UNEXPECTED_ANSWER' });
  });
});

describe('retries', () => {
  test.each(['dropAnswer', 'halfAnswer', 'badGateway'])('a move counts once after %s', async (fault) => {
    const { id, agents } = await startGame(client);
    proxy.next(FAULTS[fault], FAULTS[fault]);
    const { version, events } = await agents.submitAction(id, ENTER);
    expect(proxy.seen.map(({ key }) => key)).toEqual(Array(3).fill(proxy.seen[0].key));
    expect((await client.log(id, { after: 0 })).items).toMatchObject([{ version, events }]);
  });

  test('time is added once for each call', async () => {
    const { id, owner } = await startGame(client, { clock: { initialMs: 1000 }, startPaused: true });
    proxy.next(FAULTS.dropAnswer);
    await owner.addTime(id, { seat: 'agents', ms: 10 });
    const { game } = await owner.addTime(id, { seat: 'agents', ms: 10 });
    expect(game.clocks[0].remainingMs).toBe(1020);
  });

  test("a caller's own key outlasts the call", async () => {
    const { id, agents } = await startGame(client);
    const send = () => agents.submitAction(id, ENTER, { idempotencyKey: 'mine' });
    expect([(await send()).version, (await send()).version]).toEqual([1, 1]);
  });

  test('a game is created once, with an API key or without', async () => {
    const request = { scenario: SPRINT, tags: ['created-once'] };
    proxy.next(FAULTS.dropAnswer);
    const { game } = await keyed.createGame(request);
    proxy.next(FAULTS.dropAnswer);
    const anonymous = await client.createGame(request);
    expect((await client.games({ tag: 'created-once' })).items).toMatchObject([
      { id: game.id },
      { id: anonymous.game.id, owner: null },
    ]);
  });

  test('what takes no key is not sent twice', async () => {
    const { id, owner } = await startGame(client);
    proxy.next(FAULTS.badGateway, FAULTS.dropAnswer);
    await expect(owner.replaceSeatToken(id, 'agents')).rejects.toMatchObject({ status: 502 });
    await expect(keyed.createWebhook({ url: proxy.url, tag: 'unused' })).rejects.toBeInstanceOf(
      ConnectionError,
    );
    expect(proxy.seen).toHaveLength(2);
  });

  test('anything is sent again after a rate limit, and no sooner than Retry-After', async () => {
    proxy.next(FAULTS.rateLimit(1));
    await client.createGame({ scenario: SPRINT });
    expect(proxy.seen[1].at - proxy.seen[0].at).toBeGreaterThanOrEqual(1000);
  });

  test('anything is sent again while nothing listens', async () => {
    await server.stop();
    let refused = 0;
    const counting = (...args) => fetch(...args).catch((error) => (refused++, Promise.reject(error)));
    const created = new Client({ url: server.url, fetch: counting }).createGame({ scenario: SPRINT });
    await eventually(() => refused > 1);
    server.env.PORT = new URL(server.url).port;
    await server.start();
    expect((await created).game.version).toBe(0);
  });

  test('a Retry-After beyond the patience is thrown at once', async () => {
    proxy.next(FAULTS.rateLimit(3600));
    await expect(client.rulesets()).rejects.toMatchObject({ code: 'RATE_LIMITED', retryAfter: 3600 });
  });

  test('they back off, and end after retryForMs', async () => {
    proxy.plan = () => (response) => response.destroy();
    await expect(new Client({ url: proxy.url, retryForMs: 700 }).games()).rejects.toThrow(
      `No answer from ${proxy.url}`,
    );
    expect(proxy.seen.length).toBeGreaterThan(1);
    expect(proxy.seen.length).toBeLessThan(6);
  });

  test('a silent server counts as a lost connection', async () => {
    proxy.next(FAULTS.hang);
    const hasty = new Client({ url: proxy.url, timeoutMs: 200, retryForMs: 0 });
    await expect(hasty.games()).rejects.toThrow('nothing came for 200 ms');
    const patient = new Client({ url: proxy.url, timeoutMs: Infinity, retryForMs: 0 });
    expect((await patient.games({ tag: 'unused' })).items).toEqual([]);
  });

  test.each([
    ['a wait', FAULTS.none],
    ['a pause between tries', FAULTS.rateLimit(50)],
  ])('a signal ends %s with its reason', async (_, fault) => {
    const { id, corpguard } = await startGame(client);
    const controller = new AbortController();
    proxy.next(fault);
    const turn = corpguard.turn(id, { wait: 60, signal: controller.signal }).catch((reason) => reason);
    await eventually(() => proxy.seen.length === 1);
    controller.abort('enough');
    expect([await turn, proxy.seen.length]).toEqual(['enough', 1]);
  });
});
