import dns from 'node:dns';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { Client } from '../../src/client';
import { isPlainlyPrivate, isPublicAddress, publicLookup } from '../../src/service/webhooks/post';
import { waitsAfter } from '../../src/service/webhooks/retries';
import { claimDeliveries } from '../../src/storage/deliveries';
import { attack } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { onRealServers } from '../support/stores';
import { DUEL, inOpenTransaction, KEYED, read } from './support';

const ALLOWED = { TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true' };
const api = useServer({ ...KEYED, ...ALLOWED });

const listeners = [];

/** Listens on loopback. `answer` gets each response, and how many came before it. */
async function listen(answer = (response) => response.end()) {
  const listener = { messages: [], connections: 0 };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    listener.messages.push({ headers: request.headers, body, ...JSON.parse(body) });
    answer(response, listener.messages.length - 1);
  }).on('connection', () => listener.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  listeners.push(server);
  const { port } = server.address();
  return Object.assign(listener, { port, url: `http://127.0.0.1:${port}/hook` });
}

/** Names are answered from this table, and none is ever looked up. */
function resolveNames(table) {
  jest.spyOn(dns, 'lookup').mockImplementation((name, options, callback = options) => {
    const found = table[name] ?? (name === '127.0.0.1' ? [name] : []);
    const addresses = found.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
    if (addresses.length === 0) setImmediate(callback, new Error('ENOTFOUND'));
    else if (options.all) setImmediate(callback, null, addresses);
    else setImmediate(callback, null, addresses[0].address, addresses[0].family);
  });
}

let key;
let accounts = 0;
beforeEach(async () => {
  resolveNames({ 'hooks.test': ['127.0.0.1'] });
  key = await api.newKey(`account-${++accounts}`);
});
afterEach(async () => {
  await api.sql('WITH gone AS (DELETE FROM webhooks) SELECT 1');
  for (const server of listeners.splice(0)) server.close().closeAllConnections();
});
afterAll(() => jest.restoreAllMocks());

const subscribe = async (url, more = { events: ['game.finished'] }, as = key) =>
  (await api.post('/v1/webhooks', { url, ...more }, as).expect(201)).body;
const history = ({ id }, query = '', as = key) =>
  read(api, { path: `/v1/webhooks/${id}/deliveries?${query}` }, as);
const delivery = (webhook, holds) => eventually(async () => (await history(webhook)).items.find(holds));
const delivered = (webhook) => delivery(webhook, ({ status }) => status === 'DELIVERED');
const attempted = (webhook) => delivery(webhook, ({ attempts }) => attempts.length > 0);
const resign = (game) => api.post(`${game.path}/resign`, {}, game.tokens.agents).expect(200);

const clientOf = (token) => new Client({ url: api.url, token });

/** Straight into the outbox, which is far cheaper than playing for them. */
const queueMessages = ({ id }, count, dueIn = '0') =>
  api.sql(
    `INSERT INTO webhook_deliveries (game_id, version, webhook_id, type, payload, due_at)
     SELECT gen_random_uuid(), n, $1, 'game.finished', '{}', now() + $3::text::interval FROM generate_series(1, $2::int) n`,
    [id, count, dueIn],
  );

async function finishGame(more = {}) {
  const game = await api.create({ scenario: DUEL, ...more }, key);
  return { ...game, game: (await resign(game)).body.game };
}

test('game.finished is signed, holds the result and the hash, and is sent again for an adjudication', async () => {
  const listener = await listen();
  const webhook = await subscribe(listener.url);
  const { path, game } = await finishGame({ tags: ['cup'] });
  const { id } = await delivered(webhook);
  const [{ headers, body }] = listener.messages;
  const { result, recordHash, owner } = game;
  expect(new Webhook(webhook.secret).verify(body, headers)).toMatchObject({
    type: 'game.finished',
    timestamp: game.updatedAt,
    data: { gameId: game.id, version: 1, owner, tags: ['cup'], result, recordHash },
  });
  expect(headers['webhook-id']).toBe(id);
  expect(() => new Webhook(webhook.secret).verify(body.replace('WIN', 'DRAW'), headers)).toThrow();

  const ruled = await api
    .post(`${path}/adjudicate`, { outcome: 'DRAW', note: 'On appeal.' }, key)
    .expect(200);
  const again = await eventually(() => listener.messages.find(({ data }) => data.version === 2));
  expect(again.data).toMatchObject({ result: { outcome: 'DRAW' }, recordHash: ruled.body.game.recordHash });
  expect(again.headers['webhook-id']).not.toBe(id);
});

test("turn.started goes to the owner and to the seat's account, to no stranger, and with no secret", async () => {
  const [owner, seat, stranger] = [await listen(), await listen(), await listen()];
  const [seatKey, strangerKey] = [await api.newKey('guard'), await api.newKey('stranger')];
  await subscribe(owner.url, {});
  const seats = await subscribe(seat.url, {}, seatKey);
  const strangers = await subscribe(stranger.url, {}, strangerKey);
  const game = await api.create({ scenario: DUEL, seats: [{ seat: 'corpguard', account: 'guard' }] }, key);
  await api
    .post(`${game.path}/actions`, { action: attack('rif', 'guard', 'CHOP') }, game.tokens.agents)
    .expect(200);
  await eventually(() => owner.messages.length >= 2 && seat.messages.length >= 1);
  expect(owner.messages.map(({ data }) => `${data.version} ${data.seat}`).sort()).toEqual([
    '0 agents',
    '1 corpguard',
  ]);
  expect(seat.messages[0]).toMatchObject({ type: 'turn.started', data: { version: 1, decision: 'RESPOND' } });
  expect(JSON.stringify([owner.messages, seat.messages].flat().map(({ body }) => body))).not.toContain(
    'CHOP',
  );
  expect((await history(seats, '', seatKey)).items).toHaveLength(1);
  expect((await history(strangers, '', strangerKey)).items).toEqual([]);
});

test('a webhook gets its own tag alone, pages its history, and shows its secret once', async () => {
  const { secret, ...webhook } = await subscribe((await listen()).url, {
    events: ['game.finished'],
    tag: 'cup',
  });
  const games = [];
  for (const tag of ['cup', 'friendly', 'cup']) games.push(await finishGame({ tags: [tag] }));
  const first = await history(webhook, 'limit=1');
  const second = await history(webhook, `limit=1&cursor=${first.nextCursor}`);
  expect([first, second]).toMatchObject([
    { items: [{ gameId: games[2].id }] },
    { items: [{ gameId: games[0].id }], nextCursor: null },
  ]);
  expect(secret).toMatch(/^whsec_/);
  expect(await read(api, { path: '/v1/webhooks' }, key)).toEqual({ items: [webhook] });
  await api.delete(`/v1/webhooks/${webhook.id}`, key).expect(200);
  await api.get(`/v1/webhooks/${webhook.id}/deliveries`, key).expect(404);
});

test.each([{ url: 'nonsense' }, { url: 'file:///hook' }, { events: ['game.begun'] }, { events: [] }])(
  'a webhook with %j is refused',
  async (fault) => api.post('/v1/webhooks', { url: (await listen()).url, ...fault }, key).expect(400),
);

test('a failed delivery is tried again after ever longer waits, as the same message', async () => {
  const listener = await listen((response, before) => response.writeHead(before < 2 ? 500 : 204).end());
  const webhook = await subscribe(listener.url);
  await finishGame();
  const { attempts, nextAttemptAt } = await delivered(webhook);
  expect([attempts.map(({ status }) => status), nextAttemptAt]).toEqual([[500, 500, 204], null]);
  const [first, second, third] = attempts.map(({ at }) => Date.parse(at));
  expect(second - first).toBeGreaterThanOrEqual(1000);
  expect(third - second).toBeGreaterThanOrEqual(2000);
  for (const { body, headers } of listener.messages) new Webhook(webhook.secret).verify(body, headers);
  expect(new Set(listener.messages.map(({ body, headers }) => body + headers['webhook-id'])).size).toBe(1);
});

test('a delivery is given up after its last attempt', async () => {
  const webhook = await subscribe((await listen((response) => response.writeHead(503).end())).url);
  await finishGame();
  await attempted(webhook);
  await api.server.service.scheduler.stop();
  await api.sql(`WITH aged AS (UPDATE webhook_deliveries
    SET attempts = to_jsonb(array_fill(attempts -> 0, ARRAY[35]))) SELECT 1`);
  await api.restart();
  const { attempts, nextAttemptAt } = await delivery(webhook, ({ status }) => status === 'FAILED');
  expect([attempts.length, nextAttemptAt]).toEqual([36, null]);
});

test('a target that never answers times out, and is tried again', async () => {
  const { timeout } = AbortSignal;
  const hurried = jest
    .spyOn(AbortSignal, 'timeout')
    .mockImplementationOnce(() => timeout.call(AbortSignal, 1000));
  const webhook = await subscribe((await listen((response, before) => before > 0 && response.end())).url);
  await finishGame();
  expect((await delivered(webhook)).attempts[0]).toMatchObject({
    status: null,
    error: 'No answer within 15 s.',
  });
  expect(hurried).toHaveBeenNthCalledWith(1, 15_000);
});

test('410 disables the webhook and gives up what waits, until it is enabled', async () => {
  const listener = await listen((response, before) => response.writeHead([500, 410][before] ?? 204).end());
  const webhook = await subscribe(listener.url);
  const path = `/v1/webhooks/${webhook.id}`;
  await finishGame();
  await queueMessages(webhook, 1, '1 hour');
  await eventually(async () => (await read(api, { path }, key)).disabledAt);
  await finishGame();
  expect((await history(webhook)).items).toMatchObject([
    { status: 'FAILED', attempts: [], nextAttemptAt: null },
    { status: 'FAILED', attempts: [{ status: 500 }, { status: 410 }] },
  ]);
  await queueMessages(webhook, 1);
  await eventually(async () => (await history(webhook)).items[0].status === 'FAILED');
  expect(listener.messages).toHaveLength(2);

  expect(await clientOf(key).enableWebhook(webhook.id)).toMatchObject({ disabledAt: null });
  const { id } = await finishGame();
  expect((await delivered(webhook)).gameId).toBe(id);
});

test("Retry-After holds back all of a webhook's messages", async () => {
  const listener = await listen((response) => response.writeHead(429, { 'retry-after': '3600' }).end());
  const [webhook, other] = [await subscribe(listener.url), await subscribe((await listen()).url)];
  await finishGame();
  const [{ at }] = (await attempted(webhook)).attempts;
  const { id } = await finishGame();
  await delivery(other, ({ gameId, status }) => gameId === id && status === 'DELIVERED');
  const { items } = await history(webhook);
  expect(items.map(({ attempts }) => attempts.length)).toEqual([0, 1]);
  for (const { nextAttemptAt } of items)
    expect(Date.parse(nextAttemptAt) - Date.parse(at)).toBeGreaterThanOrEqual(3_600_000);
  expect(listener.messages).toHaveLength(1);
});

describe('the wait after a failure', () => {
  const NOW = Date.parse('2030-01-01T00:00:00Z');

  test.each([
    [503, '120', 120_000],
    [503, 'Tue, 01 Jan 2030 00:02:00 GMT', 120_000],
    [503, '9'.repeat(400), 86_400_000],
    [503, 'soon', 0],
    [503, 'Mon, 01 Jan 2029 00:00:00 GMT', 0],
    [429, undefined, 4000],
    [502, undefined, 4000],
    [504, undefined, 4000],
    [500, undefined, 0],
  ])('follows the status %i and its Retry-After (%#)', (status, retryAfter, wait) => {
    const { retryMs, throttleMs } = waitsAfter({ status, retryAfter }, 3, NOW);
    expect(throttleMs).toBe(wait);
    expect(retryMs).toBeGreaterThanOrEqual(Math.max(wait, 4000));
    expect(retryMs).toBeLessThanOrEqual(Math.max(wait, 4000) + 800);
  });

  test('differs from message to message, and adds up to about three days', () => {
    const waits = (failures) => waitsAfter(null, failures, NOW).retryMs;
    expect(new Set(Array(20).fill(10).map(waits)).size).toBeGreaterThan(10);
    const days = Array.from({ length: 35 }, (_, n) => waits(n + 1)).reduce((a, b) => a + b) / 86_400_000;
    expect(Math.round(days)).toBe(3);
  });
});

test('after a rotation every secret of the last day signs, and then only the newest', async () => {
  const listener = await listen();
  const webhook = await subscribe(listener.url);
  const second = await clientOf(key).rotateWebhookSecret(webhook.id);
  const { data } = await api.graphql(
    `mutation { rotateWebhookSecret(id: "${webhook.id}") { secret } }`,
    {},
    key,
  );
  const secrets = [webhook.secret, second.secret, data.rotateWebhookSecret.secret];
  const signers = async (index) => {
    await finishGame();
    const { body, headers } = await eventually(() => listener.messages[index]);
    const checks = secrets.map(async (secret) => new Webhook(secret).verify(body, headers));
    return (await Promise.allSettled(checks)).map(({ status }) => status === 'fulfilled');
  };
  expect(Math.round((Date.parse(second.oldSecretExpiresAt) - Date.now()) / 3_600_000)).toBe(24);
  expect(await signers(0)).toEqual([true, true, true]);
  expect(JSON.stringify(await read(api, { path: '/v1/webhooks' }, key))).not.toContain('whsec_');
  await api.sql(
    `UPDATE webhooks SET old_secrets = regexp_replace(old_secrets::text, 'At": "\\d+', 'At": "2000', 'g')::jsonb`,
  );
  expect(await signers(1)).toEqual([false, false, true]);

  const rotate = (as) => api.post(`/v1/webhooks/${webhook.id}/rotate-secret`, undefined, as);
  await rotate(await api.newKey('stranger')).expect(404);
  for (let times = 0; times < 10; times++) await rotate(key).expect(200);
  await rotate(key).expect(429);
});

test("300 messages to a silent receiver hold up neither another account's nor its own other webhook", async () => {
  const otherKey = await api.newKey('other');
  const [silent, heard] = [await listen(() => undefined), await listen()];
  await queueMessages(await subscribe(silent.url), 300);
  await eventually(() => silent.messages.length >= 8);
  await queueMessages(await subscribe(heard.url), 10);
  await queueMessages(await subscribe(heard.url, {}, otherKey), 10);
  await eventually(() => heard.messages.length === 20);
  // None of the silent receiver's has timed out and made room.
  expect(silent.messages).toHaveLength(8);
});

test('an account has few slots however many webhooks it has, and a free slot goes to whoever has fewest', async () => {
  const { url } = await listen();
  const claim = (count, underWay) =>
    claimDeliveries(
      api.server.service.database,
      { now: Date.now() + 7_200_000, forMs: 60_000, count },
      underWay,
    );
  for (let webhooks = 0; webhooks < 8; webhooks++) await queueMessages(await subscribe(url), 10, '1 hour');
  const many = await claim(100, []);
  expect([many.length, new Set(many.map(({ webhookId }) => webhookId)).size]).toEqual([32, 8]);
  expect(await claim(100, many)).toEqual([]);
  await queueMessages(await subscribe(url, {}, await api.newKey('late')), 1, '90 minutes');
  expect(await claim(1, many.slice(0, 1))).toMatchObject([{ account: 'late' }]);
});

test('finished deliveries are pruned after 30 days, and creation keys after 7', async () => {
  const webhook = await subscribe((await listen()).url);
  const create = async (name) =>
    (await api.post('/v1/games', { scenario: DUEL }, key).set('Idempotency-Key', name).expect(201)).body.game
      .id;
  const [old, young] = [await create('old'), await create('young')];
  await api.sql(`UPDATE creations SET created_at = now() - CASE WHEN idempotency_key LIKE '%old'
    THEN interval '169 hours' ELSE interval '167 hours' END`);
  await queueMessages(webhook, 1202, '1 hour');
  await api.sql(`UPDATE webhook_deliveries SET status = CASE version WHEN 1 THEN 'PENDING' WHEN 3 THEN 'FAILED'
    ELSE 'DELIVERED' END, created_at = now() - CASE version WHEN 2 THEN 29 ELSE 31 END * interval '1 day'`);
  await api.restart();
  await eventually(async () => (await create('old')) !== old);
  expect(await create('young')).toBe(young);
  expect((await history(webhook)).items.map(({ version }) => version)).toEqual([2, 1]);
});

test('a redirect is a failure, and is not followed', async () => {
  const elsewhere = await listen();
  const listener = await listen((response) => response.writeHead(307, { location: elsewhere.url }).end());
  const webhook = await subscribe(listener.url);
  await finishGame();
  expect(await attempted(webhook)).toMatchObject({ status: 'PENDING', attempts: { 0: { status: 307 } } });
  expect(elsewhere.connections).toBe(0);
});

test('the outbox survives a restart', async () => {
  const listener = await listen();
  const webhook = await subscribe(`http://hooks.test:${listener.port}/`);
  await api.server.service.scheduler.stop();
  await finishGame();
  expect((await history(webhook)).items).toMatchObject([{ status: 'PENDING', attempts: [] }]);
  await api.restart();
  await delivered(webhook);
  expect(listener.messages[0].type).toBe('game.finished');
});

if (onRealServers) {
  test('a webhook that is deleted while a move commits does not fail the move', async () => {
    const { id } = await subscribe((await listen()).url);
    const game = await api.create({ scenario: DUEL }, key);
    await inOpenTransaction(api, 'DELETE FROM webhooks WHERE id = $1', [id], ({ blocking, commit }) =>
      Promise.all([resign(game), blocking().then(commit)]),
    );
    expect((await read(api, game)).status).toBe('FINISHED');
  });
}

describe('addresses, as data,', () => {
  const PRIVATE = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 172.31.255.255 192.168.0.1 198.18.0.1
    224.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: fc00::1 fe80::1 fec0::1 ff02::1`;
  const PUBLIC = ['11.0.0.1', '172.32.0.1', '2a00::1', '::ffff:11.0.0.1'];

  test('are public only outside every special range', () => {
    expect([...PRIVATE.split(/\s+/), ...PUBLIC].filter(isPublicAddress)).toEqual(PUBLIC);
  });

  test('are known however a URL spells them', () => {
    const hosts = [
      '10.1',
      '0xa000001',
      '167772161',
      '012.0.0.1',
      '[fe80::1]',
      'a.localhost',
      'LOCALHOST.',
      '11.1',
    ];
    expect(hosts.filter((host) => !isPlainlyPrivate(new URL(`http://${host}/`)))).toEqual(['11.1']);
  });

  test('make a name private if any one of its own is', async () => {
    resolveNames({ 'public.test': ['11.0.0.1'], 'mixed.test': ['11.0.0.1', 'fc00::1'] });
    const judge = (name) =>
      new Promise((resolve) =>
        publicLookup(name, {}, (error, address) => resolve(error?.message ?? address)),
      );
    expect(await Promise.all(['public.test', 'mixed.test'].map(judge))).toEqual([
      '11.0.0.1',
      'The target is not a public address.',
    ]);
  });
});

test('a keyed server refuses a private target when it is created, and again when it connects', async () => {
  const listener = await listen();
  const allowedThen = await subscribe(listener.url);
  api.env = { ...api.env, TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: '' };
  await api.restart();
  try {
    for (const host of ['127.0.0.1', '127.1', '2130706433', '[::ffff:127.0.0.1]', 'localhost']) {
      const { body } = await api
        .post('/v1/webhooks', { url: `http://${host}:${listener.port}/` }, key)
        .expect(400);
      expect(body.detail).toMatch(/private, loopback or link-local/);
    }
    const byName = await subscribe(`http://hooks.test:${listener.port}/`);
    await finishGame();
    for (const webhook of [allowedThen, byName])
      expect((await attempted(webhook)).attempts[0].error).toBe('The target is not a public address.');
    expect(listener.connections).toBe(0);
  } finally {
    api.env = { ...api.env, ...ALLOWED };
    await api.restart();
  }
});
