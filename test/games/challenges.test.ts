import { Client } from '../../src/client';
import { afterPeriod, UNRATED } from '../../src/tournament/ratings';
import { eventually } from '../support/api';
import { DUEL, HOUR, read, signUp, statusesOf, useInstances } from './support';

const { api, each } = useInstances({});
const RATED = { scenario: 'dark-horizon/fast-play', rated: true, clock: { initialMs: 600_000 } };

const get = (path, player?) => read(api, { path }, player?.key);
const players = (count) => Promise.all(Array.from({ length: count }, () => signUp(api)));
const tryOffer = (player, request = {}, server = api) =>
  server.post('/v1/challenges', { scenario: DUEL, ...request }, player.key);
const offer = async (player, request?) => (await tryOffer(player, request).expect(201)).body;
const answer = (verb, { id }, player, server = api) =>
  server.post(`/v1/challenges/${id}/${verb}`, {}, player.key);
const gameOf = ({ gameId }, player?) => get(`/v1/games/${gameId}`, player);
const seatedIn = ({ seats }) => seats.map(({ account, bot }) => account ?? bot);
const listed = async (query, player?) =>
  (await get(`/v1/challenges?${query}`, player)).items.map(({ id }) => id);
const resign = ({ gameId }, player) => api.post(`/v1/games/${gameId}/resign`, {}, player.key).expect(200);

async function start(challenger, opponent, request = {}) {
  const challenge = await offer(challenger, { opponent: opponent.name, ...request });
  return (await answer('accept', challenge, opponent).expect(200)).body;
}

async function eventsOf({ name }) {
  const rows = await api.sql('SELECT payload FROM account_events WHERE account = $1 ORDER BY seq', [name]);
  return rows.map(({ payload }) => JSON.parse(payload).type);
}

describe('a challenge', () => {
  test('that many accept at once, on two instances, starts one game that no player owns', async () => {
    const [ann, ...rivals] = await players(9);
    const challenge = await offer(ann, { seat: 'corpguard' });
    expect(challenge).toMatchObject({ status: 'OPEN', gameId: null, openSeats: 1 });
    const answers = await Promise.all(
      rivals.map((rival, index) => answer('accept', challenge, rival, each(index))),
    );
    expect(statusesOf(answers)).toEqual({ 200: 1, 409: 7 });
    const winner = rivals[answers.findIndex(({ ok }) => ok)];
    const { body: accepted } = await answer('accept', challenge, winner).expect(200);
    const game = await gameOf(accepted);
    expect([accepted.status, game.owner, seatedIn(game)]).toEqual([
      'ACCEPTED',
      null,
      [winner.name, ann.name],
    ]);
    expect((await get('/v1/me/games', ann)).items).toMatchObject([{ id: game.id }]);

    const ruling = { outcome: 'WIN', winner: 'agents', note: 'Mine.' };
    for (const { key } of [ann, winner, {}])
      await api.post(`/v1/games/${game.id}/adjudicate`, ruling, key).expect(key ? 403 : 401);
    await resign(accepted, winner);
    expect((await eventsOf(ann)).sort()).toEqual([
      'challenge.accepted',
      'challenge.created',
      'game.finished',
      'game.started',
    ]);
  });

  test('is made once under its idempotency key', async () => {
    const ann = await signUp(api);
    const send = (index) =>
      tryOffer(ann, { bot: 'RANDOM' }, each(index)).set('Idempotency-Key', 'k').expect(201);
    const answers = await Promise.all([0, 1, 2, 3].map(send));
    expect(new Set(answers.map(({ body }) => body.gameId)).size).toBe(1);
    expect((await get('/v1/me/games', ann)).items).toHaveLength(1);
  });

  test('to a bot starts at once, with seats by lot', async () => {
    const ann = await signUp(api);
    const seen = new Set();
    await eventually(async () => {
      const game = await gameOf(await offer(ann, { bot: 'RANDOM' }));
      return seen.add(seatedIn(game).join()).size === 2;
    });
    expect([...seen].sort()).toEqual([`RANDOM,${ann.name}`, `${ann.name},RANDOM`]);
  });

  test('is listed for those who may take it, and a private one is hidden with its game', async () => {
    const [ann, bob, eve] = await players(3);
    const open = await offer(ann);
    const direct = await offer(ann, { opponent: bob.name });
    const byLink = await offer(ann, { private: true });
    expect(await listed('limit=3', ann)).toEqual([byLink.id, direct.id, open.id]);
    expect(await listed('limit=2', bob)).toEqual([direct.id, open.id]);
    expect(await listed('mine', bob)).toEqual([direct.id]);
    expect(await listed('limit=1', eve)).toEqual([open.id]);
    expect(await listed('ruleset=range-cards')).toEqual([]);
    const { nextCursor } = await get('/v1/challenges?limit=2', ann);
    expect(await listed(`mine&cursor=${nextCursor}`, ann)).toEqual([open.id]);

    await answer('accept', direct, eve).expect(403);
    await api.get(`/v1/challenges/${byLink.id}`, eve.key).expect(404);
    const { gameId } = (await answer('accept', byLink, bob).expect(200)).body;
    await answer('accept', byLink, eve).expect(404);
    await api.get(`/v1/games/${gameId}`, eve.key).expect(404);
  });

  test.each([
    ['DECLINED', {}, (challenge, _, bob) => answer('decline', challenge, bob).expect(200)],
    ['CANCELLED', {}, (challenge, ann) => answer('cancel', challenge, ann).expect(200)],
    ['EXPIRED', { expiresInMs: 1 }, (_, ann) => eventually(async () => (await eventsOf(ann)).length === 2)],
  ])('that is %s tells both players, and cannot be accepted', async (status, request, close) => {
    const [ann, bob] = await players(2);
    const challenge = await offer(ann, { opponent: bob.name, ...request });
    await close(challenge, ann, bob);
    expect((await answer('accept', challenge, bob).expect(409)).body.code).toBe('CHALLENGE_CLOSED');
    expect((await get(`/v1/challenges/${challenge.id}`)).status).toBe(status);
    for (const player of [ann, bob])
      expect(await eventsOf(player)).toEqual(['challenge.created', `challenge.${status.toLowerCase()}`]);
  });

  test.each([
    [{ initialMs: 5000 }, 60_000],
    [{ initialMs: HOUR, graceMs: 1 }, 60_000],
    [{ perDecisionMs: 24 * HOUR }, 24 * HOUR],
    [{ perDecisionMs: 24 * HOUR, graceMs: 24 * HOUR }, 24 * HOUR, RATED],
    [{ initialMs: 600_000, graceMs: HOUR / 4 }, HOUR / 4, RATED],
  ])('with the clock %j waits %d ms for its players', async (clock, graceMs, terms = {}) => {
    const game = await gameOf(await offer(await signUp(api), { ...terms, clock, bot: 'RANDOM' }));
    expect(game.clock.graceMs).toBe(graceMs);
  });

  test.each([
    [{ opponent: 'nobody' }, 'opponent'],
    [{ opponents: ['one', 'two'] }, 'opponents'],
    [{ seat: 'pirates' }, 'seat'],
    [{ clock: {} }, 'clock'],
    [{ ...RATED, scenario: DUEL }, 'scenario'],
    [{ ...RATED, options: { fog: true } }, 'options'],
    [{ ...RATED, seat: 'agents' }, 'seat'],
    [{ ...RATED, clock: undefined }, 'clock'],
    [{ ...RATED, clock: { initialMs: HOUR, perDecisionMs: 50 } }, 'clock.perDecisionMs'],
    [{ ...RATED, clock: { initialMs: 500 * HOUR } }, 'clock.initialMs'],
    [{ ...RATED, clock: { initialMs: 3 * HOUR, perDecisionMs: 2000, graceMs: HOUR } }, 'clock.graceMs'],
    [{ ...RATED, clock: { perDecisionMs: HOUR, onTimeout: 'AUTO' } }, 'clock.onTimeout'],
    [{ ...RATED, diceMode: 'TABLE' }, 'diceMode'],
  ])('is refused for what is wrong with it: %#', async (request, path) => {
    const { body } = await tryOffer(await signUp(api), request).expect(400);
    expect(body.issues).toMatchObject([{ path }]);
  });

  test('that is open shows on a stream of another instance, until it is taken', async () => {
    const [ann, bob] = await players(2);
    const lobby = new Client({ url: each(1).url }).openChallenges({ ruleset: 'zeo-genesis' });
    const next = async () => (await lobby.next()).value.items.map(({ id }) => id);
    const [{ id: scenario }] = (await get('/v1/rulesets/zeo-genesis')).scenarios;
    expect(await next()).toEqual([]);
    await offer(ann, { scenario, private: true });
    const open = await offer(ann, { scenario });
    expect(await next()).toEqual([open.id]);
    await answer('accept', open, bob).expect(200);
    expect(await next()).toEqual([]);
    await lobby.return();
  });
});

describe('with several seats', () => {
  const PARTY = { scenario: 'castle-chelmsford/breakout', options: { seatEach: true } };

  test('the game waits for its invited players, and a seat that is given back is open again', async () => {
    const [ann, bob, quitter, ...rivals] = await players(8);
    const challenge = await offer(ann, { ...PARTY, seat: 'guards', opponent: bob.name });
    expect((await answer('accept', challenge, quitter)).body).toMatchObject({ status: 'OPEN', openSeats: 2 });
    expect((await answer('decline', challenge, quitter)).body).toMatchObject({
      status: 'OPEN',
      openSeats: 3,
    });
    const answers = await Promise.all(
      rivals.map((rival, index) => answer('accept', challenge, rival, each(index))),
    );
    expect(statusesOf(answers)).toEqual({ 200: 3, 409: 2 });
    const { body: full } = await answer('accept', challenge, bob).expect(200);
    const game = await gameOf(full);
    const due = [ann, bob, ...rivals.filter((_, index) => answers[index].ok)].map(({ name }) => name);
    expect(seatedIn(game).sort()).toEqual(due.sort());
    expect(game.seats).toContainEqual(expect.objectContaining({ seat: 'guards', account: ann.name }));
  });

  test('a bot takes all that are left', async () => {
    const [ann, bob] = await players(2);
    const game = await gameOf(await start(ann, bob, { ...PARTY, bot: 'RANDOM', clock: { initialMs: HOUR } }));
    expect(seatedIn(game).sort()).toEqual(['RANDOM', 'RANDOM', 'RANDOM', ...[ann.name, bob.name].sort()]);
  });
});

test('a rematch swaps sides, and two players who ask at once get one game', async () => {
  const [ann, bob] = await players(2);
  const first = await start(ann, bob, { seat: 'agents', private: true, clock: { initialMs: HOUR } });
  const ask = ({ key }, index = 0) => each(index).post(`/v1/games/${first.gameId}/rematch`, {}, key);
  expect((await ask(ann).expect(409)).body.code).toBe('GAME_UNFINISHED');
  await resign(first, bob);
  const answers = await Promise.all([ann, bob].map((player, index) => ask(player, index).expect(201)));
  expect(answers.map(({ body }) => body.status).sort()).toEqual(['ACCEPTED', 'OPEN']);
  const { body: again } = await ask(ann);
  expect(answers.map(({ body }) => body.id)).toEqual([again.id, again.id]);
  const game = await gameOf(again, ann);
  expect(game).toMatchObject({ private: true, clock: first.clock, owner: null });
  expect(seatedIn(game)).toEqual([bob.name, ann.name]);
});

describe('ratings', () => {
  const adjudicate = async ({ gameId }, outcome, winner?) => {
    const { seats } = await gameOf({ gameId });
    const ruling = {
      outcome,
      winner: seats.find(({ account }) => account === winner?.name)?.seat,
      note: 'Why.',
    };
    await api
      .post(`/v1/games/${gameId}/adjudicate`, ruling, await api.newKey('admin', ['ADMIN']))
      .expect(200);
  };

  /** Each is [one player, another, the first's score], in order. */
  async function expectRatings(among, results) {
    const due = {};
    for (const [{ name: one }, { name: other }, score] of results) {
      const [a = UNRATED, b = UNRATED] = [due[one], due[other]];
      due[one] = afterPeriod(a, [{ opponent: b, score }]);
      due[other] = afterPeriod(b, [{ opponent: a, score: 1 - score }]);
    }
    const { items } = await eventually(async () => {
      const page = await get('/v1/ratings?ruleset=dark-horizon');
      return page.settled && page;
    });
    const found = items.filter(({ player }) => among.some(({ name }) => name === player));
    const ranked = Object.entries(due).sort(([, a], [, b]) => b.rating - a.rating);
    expect(found).toMatchObject(ranked.map(([player, rating]) => ({ player, ...rating })));
  }

  test('go by when games finished, and are worked out again after a correction', async () => {
    const all = await players(4);
    const [ann, bob, cat, dan] = all;
    const games = [];
    for (const pair of [
      [cat, dan],
      [bob, cat],
      [ann, bob],
    ])
      games.unshift(await start(...pair, RATED));
    await resign(await start(ann, dan, { ...RATED, rated: false }), ann);
    for (const [index, loser] of [bob, cat, dan].entries()) await resign(games[index], loser);
    const later = [
      [bob, cat, 1],
      [cat, dan, 1],
    ];
    await expectRatings(all, [[ann, bob, 1], ...later]);

    await adjudicate(games[0], 'WIN', bob);
    await expectRatings(all, [[ann, bob, 0], ...later]);
    const shared = { outcome: 'WIN', winners: ['agents', 'corpguard'], note: 'Both.' };
    await api
      .post(`/v1/games/${games[0].gameId}/adjudicate`, shared, await api.newKey('admin', ['ADMIN']))
      .expect(200);
    await expectRatings(all, [[ann, bob, 0.5], ...later]);
    await adjudicate(games[0], 'ABORT');
    await expectRatings(all, later);
    await adjudicate(games[0], 'DRAW');
    await expectRatings(all, [[ann, bob, 0.5], ...later]);

    const first = await get('/v1/ratings?limit=2');
    const rest = await get(`/v1/ratings?cursor=${first.nextCursor}`);
    expect([...first.items, ...rest.items]).toEqual((await get('/v1/ratings')).items);
  });

  test('count a built-in bot', async () => {
    const [ann, bot] = [await signUp(api), { name: 'RANDOM' }];
    await resign(await offer(ann, { ...RATED, bot: bot.name }), ann);
    await expectRatings([ann, bot], [[ann, bot, 0]]);
    const { items } = await get('/v1/ratings?player=RANDOM');
    expect(items).toMatchObject([{ account: null, bot: 'RANDOM', games: 1, provisional: true }]);
    for (const { name } of [ann, bot])
      for (const typed of [name.toLowerCase(), `%20${name.toUpperCase()}`])
        expect((await get(`/v1/ratings?player=${typed}`)).items).toMatchObject([{ player: name }]);
  });

  test('count a no-show as a loss, for both players if neither came', async () => {
    const [ann, bob] = await players(2);
    const challenge = await offer(ann, RATED);
    const shorten = `UPDATE challenges SET terms = jsonb_set(terms::jsonb, '{clock,graceMs}', '1') WHERE id = $1`;
    await api.sql(`WITH shortened AS (${shorten}) SELECT 1`, [challenge.id]);
    const { body: accepted } = await answer('accept', challenge, bob);
    expect((await eventually(async () => (await gameOf(accepted)).result)).reason).toBe('NO_SHOW');
    const beaten = afterPeriod(UNRATED, [{ opponent: UNRATED, score: 0 }]);
    for (const { name } of [ann, bob])
      await eventually(
        async () => (await get(`/v1/ratings?player=${name}`)).items[0]?.rating === beaten.rating,
      );
  });

  test('two accounts start 20 rated games a day, however they race', async () => {
    const pair = await players(2);
    const offers = await Promise.all(Array.from({ length: 22 }, (_, index) => offer(pair[index % 2], RATED)));
    const answers = await Promise.all(
      offers.map((challenge, index) => answer('accept', challenge, pair[1 - (index % 2)], each(index))),
    );
    expect(statusesOf(answers)).toEqual({ 200: 20, 409: 2 });
    await tryOffer(pair[0], { ...RATED, opponent: pair[1].name }).expect(409);
    await start(...pair);
  });
});

test('an open server signs up nobody through a proxy, to which it is not open', async () => {
  const { key } = await signUp(api);
  await api.post('/v1/accounts', { name: 'far' }, key).set('X-Forwarded-For', '203.0.113.9').expect(403);
});

test("an open server's standings ask for an owner only where the games have one", async () => {
  await api.create({ scenario: DUEL, tags: ['owned'] }, (await signUp(api)).key);
  await api.get('/v1/standings?tag=owned').expect(400);
  await api.create({ scenario: DUEL, tags: ['owned'] });
  for (const tag of ['owned', 'unused']) expect((await get(`/v1/standings?tag=${tag}`)).items).toEqual([]);
});
