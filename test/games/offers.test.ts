import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { attack, pass, scenario } from '../rulesets/dark-horizon/position';
import { eventually, handleOf } from '../support/api';
import { transportsOf } from '../support/transports';
import { HOUR, KEYED, logOf, overSocket, read, statusesOf, useInstances, useKeys } from './support';

const { api, each } = useInstances({ ...KEYED, TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const keys = useKeys(api, 'organiser', 'ann', 'bob');

const FIELD = scenario(['R> . . G<'], { options: { turns: 20 } });
const create = (more = {}) => api.create({ scenario: FIELD, ...more }, keys.organiser);
const send = (game, seat, what, body = {}, server = api) =>
  server.post(`${game.path}/${what}`, body, game.tokens[seat] ?? game.ownerToken);
const passing = (options) => options.find(({ action }) => action.type === 'pass');
const typesOf = ({ events }) => events.map(({ type }) => type);
const stateAt = async (game, version) => (await read(api, { path: `${game.path}?version=${version}` })).state;

test.each(transportsOf(api))('seats take a move back, and then agree to a draw, over %s', async (_, via) => {
  const game = await create();
  const as = (seat, name, input = {}) =>
    via.ask(name, { gameId: game.id, ...input }, game.tokens[seat] ?? game.ownerToken);
  await api.playOn(game, passing, 2);
  expect((await as('agents', 'makeOffer', { kind: 'TAKEBACK' })).game.offers).toEqual([
    { kind: 'TAKEBACK', seat: 'agents', toVersion: 0, version: 3, awaiting: ['corpguard'] },
  ]);
  expect(typesOf(await as('corpguard', 'acceptOffer'))).toEqual(['offerAccepted', 'gameRewound']);
  expect(await stateAt(game, 4)).toEqual(game.game.state);
  expect(await as('owner', 'rewind', { toVersion: 2, note: 'It stands.' })).toMatchObject({ version: 5 });
  expect(await stateAt(game, 5)).toEqual(await stateAt(game, 2));
  await as('agents', 'makeOffer', { kind: 'ABORT' });
  expect((await as('corpguard', 'declineOffer')).events[0].text).toBe(
    'The corpguard seat declines an abort.',
  );
  await as('corpguard', 'makeOffer', { kind: 'DRAW' });
  const { game: over, events } = await as('agents', 'acceptOffer', { kind: 'DRAW' });
  expect(over.result).toMatchObject({ outcome: 'DRAW', text: 'The players agreed to a draw.' });
  expect(events.at(-1).result).toEqual(over.result);
  expect(JSON.stringify(await logOf(api, game))).not.toContain('opening');
  const late = { gameId: game.id, toVersion: 0, note: 'Too late.' };
  expect((await via.refusal('rewind', late, game.ownerToken)).code).toBe('GAME_FINISHED');
});

test.each([
  ['offers', { kind: 'TAKEBACK' }, /no move to take back/],
  ['offers', { kind: 'TAKEBACK', toVersion: 1 }, /before 1/],
  ['offers', { kind: 'DRAW', toVersion: 0 }, /only with a TAKEBACK/],
  ['rewind', { toVersion: 9, note: 'Onwards.' }, /before 1/],
])('%s with %j is a 400 that says why', async (what, body, why) => {
  const game = await create();
  await api.move(game, passing);
  expect((await send(game, what === 'offers' && 'corpguard', what, body).expect(400)).body.detail).toMatch(
    why,
  );
});

test('each take-back against a bot goes one move further back, and a retry takes none', async () => {
  const game = await create({
    scenario: scenario(['R> # G<']),
    seats: [{ seat: 'corpguard', bot: 'HEURISTIC' }],
  });
  const before = [];
  for (let moves = 0; moves < 2; moves++) {
    const { game: now } = await read(api, { path: `${game.path}/turn?wait=30` }, game.tokens.agents);
    before.unshift(now.state);
    await send(game, 'agents', 'actions', { action: pass('rif') }).expect(200);
  }
  for (const [index, state] of before.entries()) {
    const ask = (server) =>
      send(game, 'agents', 'offers', { kind: 'TAKEBACK' }, server)
        .set('Idempotency-Key', `k${index}`)
        .expect(200);
    const [{ body: first }, { body: again }] = [await ask(each(0)), await ask(each(1))];
    expect([again.version, again.game.version, again.game.state]).toEqual([
      first.version,
      first.version,
      state,
    ]);
  }
});

test('of a move and an acceptance on two instances, just one gets in', async () => {
  for (let round = 0; round < 4; round++) {
    const game = await create();
    await send(game, 'corpguard', 'offers', { kind: 'DRAW' }).expect(200);
    const answers = await Promise.all([
      send(game, 'agents', 'actions', { action: pass('rif'), expectedVersion: 0 }, each(round)),
      send(game, 'agents', 'offers/accept', {}, each(round + 1)),
    ]);
    expect(statusesOf(answers)).toEqual({ 200: 1, 409: 1 });
  }
});

test('an offer and a rewind outlive a restart and a snapshot, and the game forks, verifies and imports', async () => {
  const game = await create({ clock: { initialMs: HOUR } });
  await api.playOn(game, passing, 60);
  await send(game, 'owner', 'rewind', { toVersion: 10, note: 'A slip.' }).expect(200);
  await api.playOn(game, passing, 2);
  const { version } = (await send(game, 'agents', 'offers', { kind: 'TAKEBACK', toVersion: 5 }).expect(200))
    .body;
  expect(version).toBe(64);
  await api.restart();
  const { body: back } = await send(game, 'corpguard', 'offers/accept').expect(200);
  expect(back.game.state).toEqual(await stateAt(game, 5));
  expect((await read(each(1), game)).state).toEqual(back.game.state);
  const fork = await api.post(`${game.path}/forks`, { version: 61 }, keys.organiser).expect(201);
  expect(fork.body.game.state).toEqual(await stateAt(game, 10));

  const { recordHash } = (await send(game, 'agents', 'resign').expect(200)).body.game;
  const record = await read(api, { path: `${game.path}/export` });
  const verified = await api.post('/v1/verify', record).expect(200);
  expect(verified.body).toMatchObject({ problems: [], complete: true, recordHash });
  const imported = handleOf((await api.post('/v1/games/import', record, keys.organiser).expect(201)).body);
  expect(await read(api, { path: `${imported.path}/export` })).toEqual(record);
});

test('a running game in which a secret was taken back is not imported at an earlier position', async () => {
  const game = await create({ scenario: scenario(['R> G<']) });
  await send(game, 'agents', 'actions', { action: attack('rif', 'guard', 'CHOP') }).expect(200);
  await send(game, 'owner', 'rewind', { toVersion: 0, note: 'A slip.' }).expect(200);
  const record = await read(api, { path: `${game.path}/export` });
  expect((await api.post('/v1/games/import', record, keys.organiser)).body.code).toBe('SECRET_PENDING');
});

test('a seat whose time has run out loses on time, in place of accepting a draw', async () => {
  const game = await create({ clock: { initialMs: 1000 }, startPaused: true });
  await send(game, 'corpguard', 'offers', { kind: 'DRAW' }).expect(200);
  const [{ deadline }] = (await send(game, 'owner', 'resume').expect(200)).body.game.awaiting;
  const plan = () => ({ command: { type: 'acceptOffer', seat: 'agents' } });
  const late = api.server.service.commands.execute(game.id, plan, Date.parse(deadline) + 500);
  await expect(late).rejects.toMatchObject({ code: 'GAME_FINISHED' });
  expect((await read(api, game)).result).toMatchObject({ winner: 'corpguard', reason: 'TIMEOUT' });
});

test("offers reach the seats' accounts and the owner's webhook, and a rewind starts a turn", async () => {
  const messages = [];
  const receiver = createServer(async (request, response) => {
    messages.push(JSON.parse(await text(request)));
    response.end();
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const hook = { url: `http://127.0.0.1:${receiver.address().port}`, events: ['offer.made'], tag: 'told' };
  await api.post('/v1/webhooks', hook, keys.organiser).expect(201);
  const game = await create({ seats: [{ seat: 'agents', account: 'ann' }], tags: ['told'] });
  await send(game, 'corpguard', 'offers', { kind: 'DRAW' }).expect(200);
  await api.post(`${game.path}/offers/decline`, {}, keys.ann).expect(200);
  await send(game, 'owner', 'rewind', { toVersion: 0, note: 'Again.' }).expect(200);

  const events = await overSocket(
    api,
    keys.ann,
    'subscription { myEvents(after: "0") { type data } }',
    {},
    5,
  );
  expect(events.map(({ data }) => data.myEvents.type).slice(2)).toEqual([
    'offer.made',
    'offer.declined',
    'turn.started',
  ]);
  await eventually(() => messages.length > 0).finally(() => receiver.close().closeAllConnections());
  expect(messages).toMatchObject([
    { type: 'offer.made', data: { gameId: game.id, seat: 'corpguard', kind: 'DRAW' } },
  ]);
});

test('a rated game allows no take-back, an agreed abort does not count, and a draw does', async () => {
  const request = {
    scenario: 'dark-horizon/fast-play',
    rated: true,
    opponent: 'bob',
    clock: { initialMs: HOUR },
  };
  for (const kind of ['ABORT', 'DRAW']) {
    const { id } = (await api.post('/v1/challenges', request, keys.ann).expect(201)).body;
    const { gameId } = (await api.post(`/v1/challenges/${id}/accept`, {}, keys.bob).expect(200)).body;
    const offers = `/v1/games/${gameId}/offers`;
    expect((await api.post(offers, { kind: 'TAKEBACK' }, keys.ann).expect(403)).body.detail).toMatch(/rated/);
    await api.post(offers, { kind }, keys.ann).expect(200);
    await api.post(`${offers}/accept`, {}, keys.bob).expect(200);
  }
  const { items } = await read(api, { path: '/v1/ratings?ruleset=dark-horizon' });
  expect(items).toMatchObject([{ games: 1 }, { games: 1 }]);
});

test('in a tournament the players can agree only to a draw, and a judge can rewind', async () => {
  const made = async (path, body) =>
    (await api.post(`/v1/tournaments${path}`, body, keys.organiser).expect(201)).body;
  const { id } = await made('', { name: 'Open', game: { scenario: FIELD } });
  await made(`/${id}/entrants/batch`, { items: [{ account: 'ann' }, { account: 'bob' }] });
  const path = `/v1/games/${(await made(`/${id}/rounds`, {})).tables[0].gameId}`;
  for (const kind of ['TAKEBACK', 'ABORT']) await api.post(`${path}/offers`, { kind }, keys.ann).expect(403);
  await api.post(`${path}/offers`, { kind: 'DRAW' }, keys.ann).expect(200);
  await api.post(`${path}/rewind`, { toVersion: 0, note: 'Play on.' }, keys.organiser).expect(200);
  for (const key of [keys.bob, keys.ann]) await api.post(`${path}/offers`, { kind: 'DRAW' }, key).expect(200);
  await eventually(async () => {
    const { items } = await read(api, { path: `/v1/tournaments/${id}/standings` });
    return items.every(({ draws }) => draws === 1);
  });
});
