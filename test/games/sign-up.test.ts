import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runKeyCommand } from '../../src/service/accounts/key-commands';
import { readSettings } from '../../src/service/settings';
import { ENTITIES } from '../../src/storage/entities';
import { DUEL, KEYED, read, revoke, signUp, statusesOf, useInstances, useKeys } from './support';

const { api, each } = useInstances({
  ...KEYED,
  TURNKEEPER_SIGN_UP: 'open',
  TURNKEEPER_TRUST_PROXY: '1',
  TURNKEEPER_QUOTA_GAMES: '3',
  TURNKEEPER_QUOTA_CHALLENGES: '2',
  TURNKEEPER_QUOTA_SCENARIOS: '2',
  TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true',
});
const keys = useKeys(api, 'organiser');

const get = (path, key?) => read(api, { path }, key);
const codeOf = async (pending) => (await pending).body.code;
const together = (count, send) =>
  Promise.all(Array.from({ length: count }, (_, index) => send(each(index), index)));
const keyedSignUp = (name, key, server = api) =>
  server.post('/v1/accounts', { name }).set('Idempotency-Key', key);
const challenge = (request, key, server = api) =>
  server.post('/v1/challenges', { scenario: DUEL, ...request }, key);

describe('signing up', () => {
  test.each([
    [{}, null],
    [{ TURNKEEPER_SIGN_UP: 'closed' }, false],
    [KEYED, null],
    [{ ...KEYED, TURNKEEPER_SIGN_UP: 'open' }, true],
  ])('with the settings %j is open: %s (null for just where the server is)', (env, open) => {
    expect(readSettings(env).signUp).toBe(open);
  });

  test('gives a name once, with a key that plays but does not organise', async () => {
    const answers = await together(6, (server) => server.post('/v1/accounts', { name: 'ann' }));
    expect(statusesOf(answers)).toEqual({ 201: 1, 409: 5 });
    const { key } = answers.find(({ ok }) => ok).body;
    expect(await get('/v1/me', key)).toEqual({ name: 'ann', scopes: ['READ', 'PLAY'] });
    await api.post('/v1/games', { scenario: DUEL }, key).expect(403);
    for (const name of ['organiser', 'search', 'Ann', 'ann '])
      expect(await codeOf(api.post('/v1/accounts', { name }))).toBe('NAME_TAKEN');
    for (const name of ['Zoë', 'a/b', ' ']) await api.post('/v1/accounts', { name }).expect(400);
    const invitation = (await challenge({ opponent: ' ANN' }, keys.organiser).expect(201)).body;
    expect(invitation.invited).toEqual(['ann']);
  });

  test('retries get the same key, and the database holds neither it nor what gives it', async () => {
    const retryKey = crypto.randomUUID();
    const answers = await together(4, (server) => keyedSignUp('bob', retryKey, server).expect(201));
    const [key, ...others] = new Set(answers.map(({ body }) => body.key));
    expect(others).toEqual([]);
    expect((await get('/v1/me/keys', key)).items).toHaveLength(1);
    expect(await codeOf(keyedSignUp('bobby', retryKey))).toBe('IDEMPOTENCY_MISMATCH');
    expect(await codeOf(keyedSignUp('bob', crypto.randomUUID()))).toBe('NAME_TAKEN');
    await keyedSignUp('carl', 'guessable').expect(400);

    const tables = await Promise.all(ENTITIES.map(({ options }) => api.sql(`SELECT * FROM ${options.name}`)));
    expect(JSON.stringify(tables)).toContain('bob');
    for (const secret of [key.slice(-48), retryKey]) expect(JSON.stringify(tables)).not.toContain(secret);
  });

  test("an ADMIN's weaker key cannot get the new account's key by repeating the request", async () => {
    const send = async (scopes) =>
      api
        .post('/v1/accounts', { name: 'vetted' }, await api.newKey('site', scopes))
        .set('Idempotency-Key', 'vetted');
    expect((await send(['ADMIN'])).status).toBe(201);
    expect(await codeOf(send(['READ']))).toBe('IDEMPOTENCY_MISMATCH');
  });

  const age = (minutes) =>
    api.sql(
      `WITH aged AS (UPDATE key_retries SET expires_at = expires_at - interval '${minutes} minutes') SELECT 1`,
    );

  test('a retry gets no key after ten minutes, or after a revocation', async () => {
    const [late, revoked] = [crypto.randomUUID(), crypto.randomUUID()];
    await keyedSignUp('late', late).expect(201);
    await age(9);
    await keyedSignUp('late', late).expect(201);
    await age(1);
    expect(await codeOf(keyedSignUp('late', late))).toBe('NAME_TAKEN');

    await revoke(api, (await keyedSignUp('revoked', revoked)).body.key);
    expect(await codeOf(keyedSignUp('revoked', revoked))).toBe('NAME_TAKEN');
  });

  test('one network may try 60 times an hour', async () => {
    const from = (address) => api.post('/v1/accounts', { name: 'random' }).set('X-Forwarded-For', address);
    expect(statusesOf(await together(61, (_, index) => from(`2001:db8::${index}`)))).toEqual({
      409: 60,
      429: 1,
    });
    await from('2001:db8:1::1').expect(409);
  });
});

describe('keys', () => {
  const newKey = async (scopes, key) => (await api.post('/v1/me/keys', { scopes }, key).expect(201)).body;

  test('never gain a scope, and cannot lock out a stronger key', async () => {
    const { key } = await signUp(api);
    for (const scope of ['ORGANISE', 'ADMIN'])
      await api.post('/v1/me/keys', { scopes: [scope] }, key).expect(403);
    const reading = await newKey(['READ'], key);
    expect((await newKey(undefined, reading.key)).scopes).toEqual(['READ']);
    await api.post('/v1/me/keys', { scopes: ['PLAY'] }, reading.key).expect(403);

    const { items } = await get('/v1/me/keys', reading.key);
    expect(JSON.stringify(items)).not.toContain('tk_key_');
    await api.delete(`/v1/me/keys/${items[0].id}`, reading.key).expect(403);
    await api.delete('/v1/me/keys/%00', key).expect(404);
    await api.delete(`/v1/me/keys/${reading.id}`, reading.key).expect(200);
    await each(1).get('/v1/me', reading.key).expect(401);
  });

  test('outlive the key that made them, until all but one are revoked, even those being made', async () => {
    const [{ key: first }, { key: bystander }] = [await signUp(api), await signUp(api)];
    const [kept, leaked] = [await newKey(undefined, first), await newKey(undefined, first)];
    const [{ id }] = (await get('/v1/me/keys', first)).items;
    await api.delete(`/v1/me/keys/${id}`, kept.key).expect(200);
    await api.get('/v1/me', leaked.key).expect(200);

    const making = together(6, (server) => server.post('/v1/me/keys', {}, leaked.key));
    const { items } = (await api.delete('/v1/me/keys', kept.key).expect(200)).body;
    const made = (await making).filter(({ status }) => status === 201).map(({ body }) => body);
    const idsOf = (list) => list.map((key) => key.id).sort();
    expect(idsOf(items)).toEqual(idsOf([leaked, ...made]));
    expect(idsOf((await get('/v1/me/keys', kept.key)).items)).toEqual([kept.id]);
    await each(1).get('/v1/me', leaked.key).expect(401);
    expect((await api.delete('/v1/me/keys', bystander).expect(200)).body.items).toEqual([]);
  });

  test("a weaker key cannot get a stronger one by repeating that one's request", async () => {
    const { key } = await signUp(api);
    const send = (caller) => api.post('/v1/me/keys', {}, caller).set('Idempotency-Key', 'k');
    expect((await send(key)).body).toEqual((await send(key).expect(201)).body);
    expect(await codeOf(send((await newKey(['READ'], key)).key))).toBe('IDEMPOTENCY_MISMATCH');
  });
});

test('closing an account leaves nothing of it but its name and its games', async () => {
  const [ann, bob] = [await signUp(api), await signUp(api)];
  await api.post('/v1/webhooks', { url: `${api.url}/unused`, tag: 'unused' }, ann.key).expect(201);
  await api.put('/v1/me/scenarios/duel?public=true', DUEL, ann.key).expect(200);
  const played = (await challenge({ opponent: ann.name }, bob.key)).body;
  const { gameId } = (await api.post(`/v1/challenges/${played.id}/accept`, {}, ann.key)).body;
  const own = (await challenge({}, ann.key)).body;
  const invitation = (await challenge({ opponent: ann.name }, bob.key)).body;

  await api.delete('/v1/me', ann.key).expect(200);
  await each(1).get('/v1/me', ann.key).expect(401);
  await api.get(`/v1/scenarios/@${ann.name}/duel`).expect(404);
  await api.get(`/v1/challenges/${own.id}`).expect(404);
  expect((await get(`/v1/challenges/${invitation.id}`)).status).toBe('DECLINED');
  expect(await api.sql('SELECT id FROM webhooks WHERE account = $1', [ann.name])).toEqual([]);
  expect((await get(`/v1/games/${gameId}`)).status).toBe('ACTIVE');
  expect(await codeOf(api.post('/v1/accounts', { name: ann.name }))).toBe('NAME_TAKEN');
  await expect(api.newKey(ann.name)).rejects.toThrow('is closed');
  await challenge({ opponent: ann.name }, bob.key).expect(400);
});

describe('quotas', () => {
  test('hold when requests race, and make room again', async () => {
    const { key } = await signUp(api);
    const saved = await together(6, (server, index) => server.put(`/v1/me/scenarios/s${index}`, DUEL, key));
    expect(statusesOf(saved)).toEqual({ 200: 2, 409: 4 });
    await api.put(`/v1/me/scenarios/${saved.find(({ ok }) => ok).body.name}`, DUEL, key).expect(200);

    const open = await together(6, (server) => challenge({}, key, server));
    expect(statusesOf(open)).toEqual({ 201: 2, 409: 4 });
    const started = await together(6, (server) => challenge({ bot: 'RANDOM', seat: 'agents' }, key, server));
    expect(statusesOf(started)).toEqual({ 201: 1, 409: 5 });

    const { id } = (await challenge({}, keys.organiser)).body;
    expect(await codeOf(api.post(`/v1/challenges/${id}/accept`, {}, key))).toBe('QUOTA_EXCEEDED');
    await api.post(`/v1/games/${started.find(({ ok }) => ok).body.gameId}/resign`, {}, key).expect(200);
    await api.post(`/v1/challenges/${id}/accept`, {}, key).expect(200);
  });

  test('count the games that an account creates, and none in which a stranger seats it', async () => {
    const { name } = await signUp(api);
    await expect(api.newKey(name)).rejects.toThrow('--signed-up');
    const [{ key }] = await runKeyCommand(api.server.service.keys, {
      verb: 'create',
      account: name,
      signedUp: true,
    });
    const batch = (count, request, caller) =>
      api.post('/v1/games/batch', { items: Array(count).fill({ scenario: DUEL, ...request }) }, caller);
    await batch(4, { seats: [{ seat: 'agents', account: name }], private: true }, keys.organiser).expect(201);
    await batch(4, {}, key).expect(409);
    await batch(3, {}, key).expect(201);
    await batch(1, {}, key).expect(409);

    const first = await get('/v1/me/games?limit=3&status=ACTIVE', key);
    const { items } = await get(`/v1/me/games?cursor=${first.nextCursor}`, key);
    expect([...first.items, ...items].map(({ owner }) => owner)).toEqual(Array(4).fill('organiser'));
  });
});

describe('a saved scenario', () => {
  const uses = (id, key) =>
    Promise.all([
      api.post('/v1/games', { scenario: id }, key),
      api.post('/v1/games/batch', { items: [{ scenario: id }] }, key),
      api.post('/v1/challenges', { scenario: id }, key),
      api.post('/v1/simulate', { scenario: id }, key),
      api.put('/v1/me/scenarios/copy', { scenario: id }, key),
      api.get(`/v1/scenarios/${id}`, key),
      api.get(`/v1/scenarios/${id}/board.svg`, key),
    ]);

  test('works wherever a built-in id does: for its account and, if public, for others', async () => {
    const [author, stranger] = [await api.newKey('author'), await api.newKey('stranger')];
    const refusals = async () => (await uses('@author/duel', stranger)).map(({ body }) => body);
    const missing = await refusals();
    await api.put('/v1/me/scenarios/duel', DUEL, author).expect(200);
    expect(await refusals()).toEqual(missing);
    expect(missing.map(({ status }) => status)).toEqual([422, 422, 422, 422, 422, 404, 404]);
    expect(statusesOf(await uses('@author/duel', author))).toEqual({ 200: 4, 201: 3 });
    expect(JSON.stringify(await get('/v1/challenges'))).not.toContain('@author');

    await api.put('/v1/me/scenarios/duel', { scenario: DUEL, public: true }, author).expect(200);
    expect(statusesOf(await uses('@author/duel', stranger))).toEqual({ 200: 4, 201: 3 });
    const withOptions = { scenario: '@author/duel', options: { fog: true } };
    const { body } = await api.post('/v1/scenarios/validate', withOptions);
    expect(body.scenario.options.fog).toBe(true);

    const { items, nextCursor } = await get('/v1/me/scenarios?limit=1', author);
    expect(items).toMatchObject([{ id: '@author/copy', public: false }]);
    expect((await get(`/v1/me/scenarios?cursor=${nextCursor}`, author)).items).toMatchObject([
      { name: 'duel' },
    ]);
  });

  test('may be YAML as Windows saves it, and a bad one replaces nothing', async () => {
    const { key } = await signUp(api);
    const yaml = readFileSync(join(__dirname, '../../examples/scenarios/corridor.yaml'), 'utf8');
    const save = (text) => api.put('/v1/me/scenarios/own', text, key).type('application/yaml');
    const { scenario } = (await save(yaml).expect(200)).body;
    const windows = Buffer.from(`\ufeff${yaml.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect((await save(windows).expect(200)).body.scenario).toEqual(scenario);
    expect(await codeOf(save(`${yaml}\ncolour: red`))).toBe('INVALID_SCENARIO');
    expect((await get('/v1/me/scenarios/own', key)).scenario).toEqual(scenario);
  });
});

test("an account's name is found however it is typed, in a filter and in a scenario's id", async () => {
  const key = await api.newKey('typed');
  const { id } = await api.create({ scenario: DUEL }, key);
  expect((await get('/v1/games?owner=%20Typed')).items).toMatchObject([{ id }]);
  await get('/v1/standings?owner=%20Typed');
  await api.put('/v1/me/scenarios/duel?public=true', DUEL, key).expect(200);
  expect((await challenge({ scenario: '@Typed/duel' }, key)).body.scenarioId).toBe('@typed/duel');
});

test('standings without a key ask for an owner, and never pass for empty', async () => {
  const { body } = await api.get('/v1/standings?tag=cup').expect(400);
  expect(body.issues).toMatchObject([{ path: 'owner' }]);
  expect((await get('/v1/standings?tag=cup&owner=organiser')).items).toEqual([]);
});
