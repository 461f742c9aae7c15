import { createServer } from 'node:http';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Client } from '../../src/client';
import { SPRINT } from '../arena/support';
import { connect, DUEL, HOUR, useKeys, withTwin } from '../games/support';
import { pass } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { useServer } from '../support/server';

const api = useServer({ TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const keys = useKeys(api, 'organiser', 'judge', 'ann', 'bob', 'stranger');
const onPostgres = process.env.DATABASE_URL ? test : test.skip;

const as = (account, { url } = api) => new Client({ url, token: keys[account], retryForMs: 0 });
const organiser = () => as('organiser');
const refusal = (pending) =>
  pending.then(
    () => 'OK',
    ({ code }) => code,
  );
const players = (count) => Array.from({ length: count }, (_, index) => `P${index + 1}`);
const win = (winner, more = {}) => ({ outcome: 'WIN', winner, ...more });
const namesAt = ({ tables }) => tables.map(({ seats }) => seats.map(({ name }) => name));

/** A name that is an account's enters that account. */
async function event(names, settings = {}) {
  const { id } = await organiser().createTournament({ name: 'Open', judges: ['judge'], ...settings });
  const entries = names.map((name) =>
    name.bot ? name : name in keys ? { account: name } : { player: name },
  );
  await organiser().addEntrants(id, entries);
  return id;
}

async function playRound(id, request = {}) {
  const round = await organiser().startRound(id, request);
  for (const [index, pair] of namesAt(round).entries())
    await organiser().reportResult(id, round.number, index + 1, win(pair.toSorted()[0]));
  return round;
}

async function pointsIn(id, client = organiser()) {
  const { items } = await client.tournamentStandings(id);
  return Object.fromEntries(items.map(({ name, points }) => [name, points]));
}

describe('on real tables', () => {
  test('a Swiss of nine runs to its end, and the same seed pairs it the same', async () => {
    const run = async () => {
      const id = await event(players(9), { seed: 'nine' });
      for (let round = 0; round < 4; round++) await playRound(id);
      return organiser().tournament(id);
    };
    const [{ id, status, rounds, standings }, again] = await Promise.all([run(), run()]);
    expect([status, rounds.map(({ rematches }) => rematches)]).toEqual(['FINISHED', [0, 0, 0, 0]]);
    expect(new Set(rounds.flatMap(({ byes }) => byes)).size).toBe(4);
    expect(standings[0]).toMatchObject({ rank: 1, name: 'P1', points: 4, losses: 0 });
    expect(again.rounds.map(namesAt)).toEqual(rounds.map(namesAt));
    expect(await refusal(organiser().startRound(id))).toBe('TOURNAMENT_FINISHED');
    expect((await organiser().changeTournament(id, { rounds: 5 })).status).toBe('RUNNING');
  });

  test('a preview stores nothing, and its tables can be sent back', async () => {
    const id = await event(players(5));
    const preview = await organiser().startRound(id, { preview: true });
    expect(await organiser().tournament(id)).toMatchObject({ status: 'OPEN', version: 1 });
    const round = await organiser().startRound(id, { pairings: preview.tables });
    expect([namesAt(round), round.byes]).toEqual([namesAt(preview), preview.byes]);
    expect(await refusal(organiser().startRound(id))).toBe('ROUND_UNFINISHED');
  });

  test('own pairings must account for everybody once, and a rematch is marked', async () => {
    const id = await event(players(4));
    const start = (...pairings) => organiser().startRound(id, { pairings });
    await expect(start(['P1', 'P2'])).rejects.toThrow('leave out P3, P4');
    await expect(start(['P1', 'P2'], ['P3', 'p1'])).rejects.toThrow('pairings[1]: P1 is given twice');
    await expect(start(['P1', 'Nobody'])).rejects.toThrow('no entrant "Nobody"');
    await playRound(id, { pairings: [['P1', 'P2']], byes: ['P3', 'P4'] });
    expect(await start(['P2', 'P1'], ['P3', 'P4'])).toMatchObject({
      rematches: 1,
      tables: [{ rematch: true }, { rematch: false }],
    });
  });

  test("entrants' reports stand when they agree, and otherwise wait for a judge", async () => {
    const id = await event(['ann', 'bob'], { rounds: 2 });
    await organiser().startRound(id);
    expect(await as('ann').reportResult(id, 1, 1, win('ann'))).toMatchObject({
      result: null,
      disputed: false,
    });
    expect((await as('bob').reportResult(id, 1, 1, win('ann'))).result.outcome).toBe('WIN');
    expect(await refusal(as('bob').reportResult(id, 1, 1, win('bob')))).toBe('JUDGE_NEEDED');

    expect((await organiser().startRound(id)).rematches).toBe(1);
    await as('ann').reportResult(id, 2, 1, win('ann'));
    expect(await as('bob').reportResult(id, 2, 1, win('bob'))).toMatchObject({
      result: null,
      disputed: true,
    });
    expect(await pointsIn(id)).toEqual({ ann: 1, bob: 0 });
    const scores = [
      { entrant: 'bob', value: 7 },
      { entrant: 'ann', value: 2 },
    ];
    await as('judge').reportResult(id, 2, 1, win('bob', { scores, note: 'The photo shows it.' }));
    expect((await as('ann').tournament(id)).standings).toMatchObject([{ name: 'bob', rank: 1 }, { rank: 2 }]);
    expect((await as('ann').tournamentChanges(id)).items.at(-2)).toMatchObject({
      type: 'decided',
      by: 'judge',
      at: expect.stringMatching(/^20/),
      text: expect.stringMatching(/bob wins.*The photo shows it/),
    });
  });

  test('a judge who plays leaves its own table to another judge', async () => {
    const id = await event(['judge', 'ann']);
    await organiser().startRound(id);
    expect((await as('judge').reportResult(id, 1, 1, win('judge'))).result).toBeNull();
  });

  test('a judge who plays cannot win by withdrawing its opponent', async () => {
    const id = await event(['judge', 'ann']);
    await organiser().startRound(id);
    expect(await refusal(as('judge').withdrawEntrant(id, 'ann'))).toBe('FORBIDDEN');
    await organiser().withdrawEntrant(id, 'ann');
    expect(await pointsIn(id)).toEqual({ judge: 1, ann: 0 });
  });

  test('a late entrant plays at once in a round robin of three', async () => {
    const id = await event(players(3), { format: 'ROUND_ROBIN' });
    await playRound(id);
    await organiser().enterTournament(id, { player: 'Late' });
    for (const number of [2, 3])
      expect(await playRound(id)).toMatchObject({ number, byes: [], tables: [{}, {}] });
    expect((await organiser().tournament(id)).status).toBe('FINISHED');
  });

  test("Excel's plain CSV needs its charset, and accounts may be typed in any case", async () => {
    const { id, judges } = await organiser().createTournament({ name: 'Open', judges: [' Judge', 'judge'] });
    const sheet = Buffer.from('name;account\r\nZo\xeb \x8aimek; Ann \r\n', 'latin1');
    const upload = (type) =>
      api.post(`/v1/tournaments/${id}/entrants/batch`, sheet, keys.organiser).type(type);
    expect((await upload('text/csv').expect(400)).body.detail).toMatch(/line 2.*Excel is "CSV UTF-8"/);
    expect((await upload('text/csv; charset=runes').expect(400)).body.detail).toMatch('"runes"');
    const { body } = await upload('text/csv; header=present; charset="Windows-1252"').expect(201);
    expect([judges, body.items]).toMatchObject([['judge'], [{ name: 'Zoë Šimek', account: 'ann' }]]);
  });

  test('a correction changes the standings, and no round that is paired', async () => {
    const id = await event(players(4));
    await playRound(id, {
      pairings: [
        ['P1', 'P2'],
        ['P3', 'P4'],
      ],
    });
    const second = await organiser().startRound(id);
    await as('judge').reportResult(id, 1, 1, { outcome: 'DRAW' });
    expect(await pointsIn(id)).toEqual({ P1: 0.5, P2: 0.5, P3: 1, P4: 0 });
    expect(await organiser().tournamentRound(id, 2)).toEqual(second);
  });

  test('two no-shows running withdraw an entrant, who stays listed', async () => {
    const id = await event(players(4), { rounds: 3 });
    await organiser().startRound(id, {
      pairings: [
        ['P1', 'P2'],
        ['P3', 'P4'],
      ],
    });
    await organiser().reportResult(id, 1, 1, win('P1', { noShow: true }));
    await organiser().reportResult(id, 1, 2, { outcome: 'LOSS', noShow: true });
    await organiser().startRound(id, {
      pairings: [
        ['P1', 'P3'],
        ['P2', 'P4'],
      ],
    });
    await organiser().reportResult(id, 2, 1, win('P1'));
    await organiser().reportResult(id, 2, 2, win('P2', { noShow: true }));
    const { standings } = await organiser().tournament(id);
    expect(standings.filter(({ withdrawn }) => withdrawn)).toMatchObject([{ name: 'P4', losses: 2 }]);
  });

  test('a corrected no-show lets its entrant back in, and so can a judge, even if that had ended the event', async () => {
    const id = await event(players(2), { rounds: 4 });
    const miss = async (round) => {
      await organiser().startRound(id);
      await organiser().reportResult(id, round, 1, win('P1', { noShow: true }));
    };
    const state = async () => {
      const { status, entrants } = await organiser().tournament(id);
      return [status, entrants[1].withdrawn];
    };
    for (const round of [1, 2]) await miss(round);
    expect(await state()).toEqual(['FINISHED', true]);
    await organiser().reportResult(id, 1, 1, win('P2'));
    expect(await state()).toEqual(['RUNNING', false]);
    await miss(3);
    expect(await state()).toEqual(['FINISHED', true]);
    await organiser().changeEntrant(id, 'P2', { withdrawn: false });
    expect(await state()).toEqual(['RUNNING', false]);
    await organiser().withdrawEntrant(id, 'P2');
    await organiser().reportResult(id, 3, 1, win('P2'));
    expect(await state()).toEqual(['FINISHED', true]);
  });

  test('entrants come late, sit out, and withdraw in mid-game', async () => {
    const id = await event(['ann', 'P1', 'P2'], { rounds: 3, registration: 'OPEN' });
    await as('ann').changeEntrant(id, 'ann', { sitsOut: [1] });
    expect(await playRound(id)).toMatchObject({ byes: [], tables: [{}] });
    expect(await as('bob').enterTournament(id)).toMatchObject({ name: 'bob', agreed: true });
    await organiser().startRound(id, {
      pairings: [
        ['ann', 'bob'],
        ['P1', 'P2'],
      ],
    });
    await as('bob').withdrawEntrant(id, 'bob');
    expect((await organiser().tournamentRound(id, 2)).tables[0].result.reason).toBe('WITHDRAWAL');
    expect(await pointsIn(id)).toEqual({ ann: 1, bob: 0, P1: 1, P2: 0 });
  });

  test('a round can be undone until somebody reports, and autoAdvance then waits', async () => {
    const id = await event(players(4), { autoAdvance: true, rounds: 3 });
    await playRound(id);
    await eventually(async () => (await organiser().tournament(id)).rounds[1]);
    expect(await refusal(organiser().undoRound(id, 1))).toBe('ROUND_PLAYED');
    await organiser().undoRound(id, 2);
    await organiser().enterTournament(id, { player: 'Late' });
    expect(await organiser().startRound(id)).toMatchObject({ number: 2, byes: [expect.any(String)] });
    await organiser().reportResult(id, 2, 1, { outcome: 'DRAW' });
    expect(await refusal(organiser().undoRound(id, 2))).toBe('ROUND_PLAYED');
  });

  test('entry by invitation is accepted, never taken, and a private event is hidden', async () => {
    const id = await event(['ann'], { private: true });
    const listed = async (who) => (await as(who).tournaments({ limit: 1 })).items[0].id;
    expect([await listed('ann'), await listed('judge')]).toEqual([id, id]);
    expect(await listed('stranger')).not.toBe(id);
    expect(await as('ann').enterTournament(id)).toMatchObject({ agreed: true });
    expect((await as('ann').tournament(id)).seed).toBeNull();
    expect(await refusal(as('bob').enterTournament(await event(['ann'])))).toBe('FORBIDDEN');
  });

  test('a spreadsheet enters all or nobody, and what comes out holds no formula', async () => {
    const { id } = (await api.post('/v1/tournaments', { name: 'No key' }).expect(201)).body;
    const upload = (csv) => api.post(`/v1/tournaments/${id}/entrants/batch`, csv).type('text/csv');
    expect((await upload('name\nAnn\n\nann \n').expect(409)).body.detail).toMatch(
      /row 4.*duplicate of "Ann"/,
    );
    await upload('\uFEFFOpen;\r\nName;Club\r\nZoë;x\r\n=1+1;y\r\n"a;@b";z\r\n').expect(201);
    const { text: csv, type } = await api.get(`/v1/tournaments/${id}/standings.csv`).expect(200);
    expect([type, csv[0]]).toEqual(['text/csv', '\uFEFF']);
    expect(csv.split('\r\n').map((line) => line.split(',')[1])).toEqual([
      'name',
      'Zoë',
      "'=1+1",
      "a;'@b",
      undefined,
    ]);
  });

  test('its standings can be entered into the next event, and its games hold no formula', async () => {
    const names = ['Zoë', '=1+1', 'a;@b', 'Roe, "Al"'];
    const id = await event(names, { tieBreaks: ['WINS', 'SCORE'] });
    await playRound(id, { pairings: [names.slice(0, 2), names.slice(2)] });
    expect(await organiser().tournamentGamesCsv(id)).toContain("1,1,Zoë,'=1+1,WIN,'=1+1,REPORT");
    expect(await organiser().tournamentStandingsCsv(id)).toMatch(
      /,wins,draws,losses,byes,score,withdrawn,.*\r\n1,'=1\+1,1,1,0,0,0,0,no,/,
    );
    const next = await organiser().createTournament({ name: 'Final' });
    const { items } = await organiser().addEntrants(next.id, await organiser().tournamentStandingsCsv(id));
    expect(items.map(({ name }) => name).sort()).toEqual(names.sort());
  });

  test("an entrant's own events tell of rounds, disputes, results and corrections", async () => {
    const id = await event(['ann', 'bob'], { rounds: 1 });
    await as('ann').enterTournament(id);
    const { cursor } = await as('ann').myCursor();
    await organiser().startRound(id);
    for (const name of ['ann', 'bob']) await as(name).reportResult(id, 1, 1, win(name));
    await as('judge').reportResult(id, 1, 1, win('bob'));
    await as('judge').reportResult(id, 1, 1, { outcome: 'DRAW' });
    const events = [];
    for await (const each of as('ann').myEvents({ after: cursor })) if (events.push(each) === 6) break;
    expect(events).toMatchObject([
      { type: 'round.started', data: { tournamentId: id, round: 1 } },
      { type: 'table.disputed', data: { round: 1, table: 1 } },
      { type: 'table.decided', data: { outcome: 'WIN', corrected: false } },
      { type: 'round.finished' },
      { type: 'tournament.finished' },
      { type: 'table.decided', data: { outcome: 'DRAW', corrected: true } },
    ]);
  });

  test('what cannot be run is refused with its cause', async () => {
    const create = (settings) => organiser().createTournament({ name: 'Open', ...settings });
    await expect(create({ rounds: 31 })).rejects.toThrow('rounds: may be 30 at most');
    await expect(create({ judges: ['nobody'] })).rejects.toThrow('no account "nobody"');
    await expect(create({ points: { draw: 0.333 } })).rejects.toThrow('two decimal places');
    await expect(create({ game: { scenario: DUEL, clock: { initialMs: 'x' } } })).rejects.toThrow(
      'game.clock.initialMs',
    );
    await expect(create({ game: [{ scenario: DUEL }, { scenario: 'no/such' }] })).rejects.toThrow('game[1]');
    expect(await refusal(event(players(129), { format: 'ROUND_ROBIN' }))).toBe('TOO_LARGE');
    expect(await refusal(organiser().startRound(await event(['ann'])))).toBe('TOO_FEW_ENTRANTS');
  });

  test('a webhook hears of rounds and results, and an account that never agreed hears no result', async () => {
    const heard = [];
    const receiver = createServer(async (request, response) => {
      heard.push(JSON.parse(await text(request)));
      response.end();
    }).listen(0, '127.0.0.1');
    await once(receiver, 'listening');
    try {
      const id = await event(['ann', 'P1']);
      const events = ['round.started', 'table.decided', 'round.finished', 'tournament.finished'];
      const hook = { url: `http://127.0.0.1:${receiver.address().port}/`, events, tag: id };
      const [, anns] = await Promise.all([as('judge').createWebhook(hook), as('ann').createWebhook(hook)]);
      await playRound(id);
      await eventually(() => heard.length === 5);
      expect(new Set(heard.map(({ type }) => type))).toEqual(new Set(events));
      expect((await as('ann').webhookDeliveries(anns.id)).items).toMatchObject([{ type: 'round.started' }]);
    } finally {
      receiver.close().closeAllConnections();
    }
  });
});

describe('on our boards', () => {
  const game = { scenario: DUEL, clock: { initialMs: HOUR } };
  const pausedIn = ({ tables }) =>
    Promise.all(tables.map(async ({ gameId }) => (await organiser().game(gameId)).paused));

  test('bots play a round robin by themselves, and one subscription follows it', async () => {
    const bots = [{ bot: 'RANDOM' }, { bot: 'RANDOM' }, 'ann'];
    const id = await event(bots, {
      format: 'ROUND_ROBIN',
      autoAdvance: true,
      game: { ...game, scenario: SPRINT },
    });
    const over = new AbortController();
    const playing = as('ann').playMyTurns((_, options) => options[0].action, {
      tag: id,
      signal: over.signal,
    });
    const socket = connect(api);
    const updates = socket.run(
      'subscription ($id: ID!) { tournamentUpdates(id: $id) { status standings { name wins draws losses byes } rounds { tables { game { status } } } } }',
      { id },
    );
    await organiser().startRound(id);
    const { status, standings, rounds } = (await updates.finally(socket.close)).at(-1).data.tournamentUpdates;
    over.abort();
    await playing;
    expect([status, rounds]).toEqual([
      'FINISHED',
      Array(3).fill({ tables: [{ game: { status: 'FINISHED' } }] }),
    ]);
    expect(standings.map(({ name }) => name).sort()).toEqual(['RANDOM', 'RANDOM 2', 'ann']);
    for (const { wins, draws, losses, byes } of standings)
      expect([wins + draws + losses, byes]).toEqual([2, 1]);
  });

  test('only play or another judge decides a table, and a correction is kept with its judge', async () => {
    const id = await event(['organiser', 'ann'], { game });
    const [{ gameId }] = (await organiser().startRound(id, { pairings: [['organiser', 'ann']] })).tables;
    const ruling = { outcome: 'WIN', winner: 'agents', note: 'Replayed.' };
    for (const who of ['organiser', 'ann']) {
      expect(await refusal(as(who).adjudicate(gameId, ruling))).toBe('FORBIDDEN');
      expect(await refusal(as(who).reportResult(id, 1, 1, win(who)))).toBe('FORBIDDEN');
    }
    expect(await refusal(organiser().withdrawEntrant(id, 'ann'))).toBe('FORBIDDEN');
    await as('judge').addTime(gameId, { seat: 'agents', ms: 1000 });
    await organiser().resign(gameId);
    expect(await pointsIn(id)).toEqual({ organiser: 0, ann: 1 });

    await as('judge').adjudicate(gameId, { ...ruling, scores: [{ seat: 'agents', value: 12 }] });
    const [first] = (await organiser().tournament(id)).standings;
    expect([first.name, first.points, first.tieBreaks[2]]).toEqual([
      'organiser',
      1,
      { name: 'SCORE', value: 12 },
    ]);
    const { items } = await organiser().tournamentChanges(id, { cursor: '2' });
    expect(items.map(({ type, by }) => `${type} ${by}`)).toEqual([
      'gameRuled judge',
      'decided null',
      'finished null',
      'decided judge',
    ]);
    expect(await organiser().verifyGame(await organiser().exportGame(gameId))).toMatchObject({ valid: true });
  });

  test('a named judge needs only PLAY, and gains nothing outside the event', async () => {
    const withScope = async (account, scope) => organiser().withToken(await api.newKey(account, [scope]));
    const judge = await withScope('judge', 'PLAY');
    const id = await event(players(2), { game });
    for (const other of [await withScope('judge', 'READ'), await withScope('organiser', 'PLAY')])
      expect(await refusal(other.startRound(id))).toBe('FORBIDDEN');
    const [{ gameId, seats }] = (await judge.startRound(id)).tables;
    expect(seats[0].token).toMatch(/^tk_seat_/);
    await judge.addTime(gameId, { seat: 'agents', ms: 1000 });
    await judge.reportResult(id, 1, 1, win('P2'));
    expect(await pointsIn(id)).toEqual({ P1: 0, P2: 1 });

    const [another, friendly] = [await event(players(2), { judges: [] }), await organiser().createGame(game)];
    const outside = [
      judge.createTournament({ name: 'Mine' }),
      judge.createGame(game),
      judge.startRound(another),
      judge.addTime(friendly.game.id, { seat: 'agents', ms: 1000 }),
    ].map(refusal);
    expect(await Promise.all(outside)).toEqual(Array(4).fill('FORBIDDEN'));
  });

  test("a caller with no key judges the games of a tournament that has no owner, and no other's", async () => {
    const anybody = new Client({ url: api.url });
    const { id } = await anybody.createTournament({ name: 'No key', game });
    await anybody.addEntrants(id, 'name\nP1\nP2');
    const addTime = ({ tables }, client = anybody) =>
      refusal(client.addTime(tables[0].gameId, { seat: 'agents', ms: 1000 }));
    const round = await anybody.startRound(id);
    expect(await addTime(round)).toBe('OK');
    expect(await addTime(round, anybody.withToken(round.tables[0].seats[0].token))).toBe('FORBIDDEN');
    expect(await addTime(await organiser().startRound(await event(players(2), { game })))).toBe(
      'UNAUTHENTICATED',
    );
  });

  test('the absent lose when the grace is up, which is never under a minute', async () => {
    const id = await event(players(4), { game: { ...game, clock: { initialMs: HOUR, graceMs: 1 } } });
    const [{ clock }] = (await api.server.service.tournaments.current(id)).settings.games;
    expect(clock.graceMs).toBe(60_000);
    // In the server's own copy, so that the test need not wait that minute.
    clock.graceMs = 1000;
    const { tables } = await organiser().startRound(id, {
      pairings: [
        ['P1', 'P2'],
        ['P3', 'P4'],
      ],
    });
    await organiser().withToken(tables[0].seats[1].token).ready(tables[0].gameId);
    await eventually(async () => (await organiser().tournamentRound(id, 1)).finished);
    expect((await organiser().tournamentRound(id, 1)).tables.map(({ result }) => result)).toMatchObject([
      { outcome: 'WIN', reason: 'NO_SHOW', scores: [{ value: 0 }, { value: 1 }] },
      { outcome: 'LOSS', reason: 'NO_SHOW', scores: [{ value: 0 }, { value: 0 }] },
    ]);
    expect(await pointsIn(id)).toEqual({ P1: 0, P2: 1, P3: 0, P4: 0 });
  });

  test('a round waits for its start, and pauses and resumes as one', async () => {
    const id = await event(players(4), { game });
    const later = await organiser().startRound(id, { startsAt: new Date(Date.now() + HOUR).toISOString() });
    expect(await pausedIn(later)).toEqual([true, true]);
    expect(await pausedIn(await organiser().resumeRound(id, 1))).toEqual([false, false]);
    expect(await pausedIn(await as('judge').pauseRound(id, 1))).toEqual([true, true]);
    await organiser().undoRound(id, 1);
    const soon = await organiser().startRound(id, { startsAt: new Date(Date.now() + 200).toISOString() });
    await eventually(async () => !(await pausedIn(soon)).includes(true));
  });

  test('a withdrawal forfeits the game, and only a move stops the round from being undone', async () => {
    const id = await event(players(4), { game });
    const first = await organiser().startRound(id, {
      pairings: [
        ['P1', 'P2'],
        ['P3', 'P4'],
      ],
    });
    await organiser().withdrawEntrant(id, 'P1');
    expect(await pointsIn(id)).toEqual({ P1: 0, P2: 1, P3: 0, P4: 0 });
    expect((await organiser().undoRound(id, 1)).status).toBe('OPEN');
    for (const { gameId } of first.tables)
      expect((await organiser().game(gameId)).result.outcome).toBe('ABORT');
    const [{ gameId, seats }] = (await organiser().startRound(id)).tables;
    await organiser()
      .withToken(seats[0].token)
      .submitAction(gameId, { action: pass('rif') });
    expect(await refusal(organiser().undoRound(id, 1))).toBe('ROUND_PLAYED');
  });

  test('a withdrawal in mid-game loses it, even while the round is paused', async () => {
    const id = await event(['ann', 'bob', 'P1'], { game });
    const [{ gameId }] = (await organiser().startRound(id, { pairings: [['ann', 'bob']] })).tables;
    await as('ann').submitAction(gameId, { action: pass('rif') });
    await organiser().pauseRound(id, 1);
    await as('ann').withdrawEntrant(id, 'ann');
    expect((await as('bob').game(gameId)).result).toMatchObject({
      winner: 'corpguard',
      reason: 'RESIGNATION',
    });
    expect((await organiser().tournamentRound(id, 1)).tables[0].result.reason).toBe('WITHDRAWAL');
    expect(namesAt(await organiser().startRound(id))[0].sort()).toEqual(['P1', 'bob']);
  });

  test('a private event hides its games from strangers, and shows an entrant only its own', async () => {
    const id = await event(['ann', 'P1', 'P2', 'P3'], { game, private: true });
    const { tables } = await organiser().startRound(id, {
      pairings: [
        ['ann', 'P1'],
        ['P2', 'P3'],
      ],
    });
    expect(await refusal(as('stranger').game(tables[0].gameId))).toBe('NOT_FOUND');
    expect((await as('stranger').games({ owner: 'organiser', tag: id })).items).toEqual([]);
    const query =
      'query ($id: ID!) { tournament(id: $id) { rounds { tables { seats { token } game { id } } } } }';
    const seen = async (who) =>
      (await api.graphql(query, { id }, keys[who])).data.tournament.rounds[0].tables;
    const seats = [{ token: null }, { token: null }];
    expect(await seen('judge')).toEqual(tables.map(({ gameId }) => ({ seats, game: { id: gameId } })));
    expect(await seen('ann')).toEqual([
      { seats, game: { id: tables[0].gameId } },
      { seats, game: null },
    ]);
  });

  test("each round has its own game, and a bot's seat has its level", async () => {
    const id = await event(['ann', { bot: 'SEARCH', level: 1 }], { game: [game, { scenario: SPRINT }] });
    await expect(organiser().enterTournament(id, { bot: 'RANDOM', level: 1 })).rejects.toThrow(
      'only for the bot SEARCH',
    );
    const startsAt = new Date(Date.now() + HOUR).toISOString();
    const scenarios = [];
    for (const round of [1, 2]) {
      const [{ gameId }] = (await organiser().startRound(id, { startsAt })).tables;
      expect((await organiser().game(gameId)).seats.find(({ bot }) => bot).level).toBe(1);
      scenarios.push((await organiser().exportGame(gameId)).log[0].events[0].setup.scenario.name);
      await organiser().reportResult(id, round, 1, { outcome: 'DRAW' });
    }
    expect(scenarios).toEqual(['Unnamed scenario', SPRINT.name]);
  });

  test('one query reads 100 tables with their games in as many statements as it reads two', async () => {
    const { games, database, tournaments } = api.server.service;
    const query = `query ($id: ID!) { tournament(id: $id) { status entrants { id name } standings { rank name points }
      rounds { tables { number seats { seat entrant name } result { winner }
        game { id status state { figures { id position { x y } } } log { items { version } } legalActions { seat } } } } } }`;
    const statementsFor = async (count) => {
      const id = await event(players(2 * count), { game: { scenario: 'dark-horizon/fast-play' } });
      for (const { gameId } of (await organiser().startRound(id)).tables) games.forget(gameId);
      tournaments.cache.clear();
      // Jobs and heartbeats have lanes of their own.
      const connections = jest.spyOn(database.all.backend, 'connect');
      const { data, errors } = await api.graphql(query, { id });
      const reads = connections.mock.calls.filter(([lane]) => lane === 'reads').length;
      connections.mockRestore();
      expect(errors).toBeUndefined();
      expect(data.tournament.rounds[0].tables.filter(({ game }) => game.status === 'ACTIVE')).toHaveLength(
        count,
      );
      return reads;
    };
    const [few, many] = [await statementsFor(2), await statementsFor(100)];
    expect([many, few > 0 && few < 6]).toEqual([few, true]);
  });

  test('GraphQL takes one game or a list, and a repeat with its key creates nothing', async () => {
    const create =
      'mutation ($input: CreateTournamentInput!, $key: String) { createTournament(input: $input, idempotencyKey: $key) { id plannedRounds games { diceMode } } }';
    const send = async (games, key) =>
      (await api.graphql(create, { input: { name: 'Open', game: games }, key }, keys.organiser)).data
        .createTournament;
    expect((await send(game)).games).toEqual([{ diceMode: 'SERVER' }]);
    const list = [game, { ...game, diceMode: 'TABLE' }];
    const [first, second] = await Promise.all([send(list, 'twice'), send(list, 'twice')]);
    expect([first.plannedRounds, second]).toEqual([2, first]);
  });

  onPostgres('a read has a result that another instance took in while it was reading', () =>
    withTwin(api, async (twin) => {
      const id = await event(players(2), { game });
      await organiser().startRound(id);
      const { tournaments } = twin.server.service;
      const { version } = await tournaments.current(id);
      await organiser().reportResult(id, 1, 1, win('P1'));
      const stale = { id, version, hasNews: true };
      jest.spyOn(tournaments, 'headOf').mockResolvedValueOnce(stale).mockResolvedValueOnce(stale);
      expect(await pointsIn(id, as('judge', twin))).toEqual({ P1: 1, P2: 0 });
    }),
  );

  onPostgres('rival judges on two instances get one round, and so does a retry', () =>
    withTwin(api, async (twin) => {
      const id = await event(players(6), { game, autoAdvance: true });
      const rivals = [organiser(), as('judge', twin)].map((client) => refusal(client.startRound(id)));
      expect((await Promise.all(rivals)).sort()).toEqual(['OK', 'ROUND_UNFINISHED']);
      await organiser().undoRound(id, 1);
      const retries = [api, twin].map((on) => as('judge', on).startRound(id, {}, { idempotencyKey: 'one' }));
      const [round, repeat] = await Promise.all(retries);
      expect(repeat.id).toBe(round.id);

      const draw = { outcome: 'DRAW', note: 'Agreed.' };
      await Promise.all(
        round.tables.map(({ gameId }, index) => as('judge', index % 2 ? api : twin).adjudicate(gameId, draw)),
      );
      expect(Object.values(await pointsIn(id, as('ann', twin)))).toEqual(Array(6).fill(0.5));
      await eventually(async () => (await organiser().tournament(id)).rounds[1]);
      expect((await organiser().games({ tag: id, status: 'ACTIVE' })).items).toHaveLength(3);
    }),
  );
});
