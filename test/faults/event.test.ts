import { Client } from '../../src/client';
import { SPRINT } from '../arena/support';
import { runCli } from '../support/processes';
import { TRANSACTION } from './proxy';
import { Tournament } from './tournament';

// Events that the server runs itself, on two instances. Whatever happens, a round is there whole and once, or not at all.

const BOTH = [0, 1];
/** More than one statement inserts, so that a kill can fall between two of them. */
const TABLES = 26;
const site = new Tournament();
let token;

const ask = (at, path, body?, key?) => site.caller.must(at, `/v1/tournaments${path}`, { body, token, key });
const count = async (rows) => (await site.postgres.sql(`SELECT 1 FROM ${rows}`)).length;

async function kill(at) {
  await site.instances[at].stop('SIGKILL');
  site.fronts[at].cutAll();
}

beforeAll(async () => {
  await site.startServers();
  await site.startInstancesTogether();
  token = (await runCli(['keys', 'create', 'judge'], { DATABASE_URL: site.postgres.url() })).stdout.trim();
});
afterAll(() => site.close());

describe('a Swiss', () => {
  let id;
  const stored = async () => [(await ask(1, `/${id}`)).rounds.length, await count('games')];
  const report = (round, table) =>
    ask(table % 2, `/${id}/rounds/${round}/tables/${table}/result`, { outcome: 'DRAW' }, `${round}/${table}`);
  const reportAll = (round) => Promise.all(Array.from({ length: TABLES }, (_, at) => report(round, at + 1)));

  /** Kills the instances once `start` has led to a round with all its games written but the last. */
  async function killInMidRound(victims, start) {
    await site.postgres.sql('INSERT INTO stall DEFAULT VALUES');
    const started = start();
    await site.until(() => count("pg_stat_activity WHERE wait_event = 'PgSleep'"));
    await Promise.all(victims.map(kill));
    await site.postgres.sql('DELETE FROM stall');
    return { started };
  }

  beforeAll(async () => {
    await site.postgres.sql(`
      CREATE TABLE stall ();
      CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        WHILE EXISTS (SELECT FROM stall) AND (SELECT count(*) + 1 FROM games) % ${TABLES} = 0 LOOP
          PERFORM pg_sleep(0.05);
        END LOOP;
        RETURN NEW;
      END $$;
      CREATE TRIGGER stall BEFORE INSERT ON games FOR EACH ROW EXECUTE FUNCTION stall()`);
    ({ id } = await ask(0, '', { name: 'Open', rounds: 5, game: { scenario: SPRINT } }));
    const items = Array.from({ length: 2 * TABLES }, (_, index) => ({ player: `P${index}` }));
    await ask(1, `/${id}/entrants/batch`, { items });
    const body = { url: await site.receiver.start(), events: ['round.started', 'table.decided'], tag: id };
    site.receiver.secret = (await site.caller.must(0, '/v1/webhooks', { body, token })).secret;
  });

  test('keeps nothing of a round whose instance is killed half-way, and the retry makes it whole', async () => {
    const start = () => site.caller.once(0, `/v1/tournaments/${id}/rounds`, { body: {}, token, key: 'one' });
    expect(await (await killInMidRound([0], start)).started).toBeNull();
    expect([await stored(), await count('webhook_deliveries')]).toEqual([[0, 0], 0]);
    await Promise.all([ask(1, `/${id}/rounds`, {}, 'one'), site.instances[0].start()]);
    expect(await stored()).toEqual([1, TABLES]);
  });

  test('gives the same round to a retry, when the answer to its commit was lost', async () => {
    await reportAll(1);
    await site.until(async () => (await count("webhook_deliveries WHERE status <> 'DELIVERED'")) === 0);
    await site.until(async () => (await count('tournament_jobs')) === 0);
    site.toPostgres.lose(TRANSACTION);
    const lost = await site.caller.once(0, `/v1/tournaments/${id}/rounds`, { body: {}, token, key: 'two' });
    expect([lost.status, await stored()]).toEqual([503, [2, 2 * TABLES]]);
    for (const at of BOTH) expect((await ask(at, `/${id}/rounds`, {}, 'two')).number).toBe(2);
  });

  test('gives a round to one of the judges who ask at once', async () => {
    await reportAll(2);
    const asked = [0, 1, 0, 1].map((at) =>
      site.caller.send(at, `/v1/tournaments/${id}/rounds`, { body: {}, token }),
    );
    const answers = (await Promise.all(asked)).map(({ body }) => String(body.code ?? body.number));
    expect(answers.sort()).toEqual(['3', ...Array(3).fill('ROUND_UNFINISHED')]);
    expect(await stored()).toEqual([3, 3 * TABLES]);
  });

  test('advances by itself after both instances are killed in the middle of advancing', async () => {
    await new Client({ url: site.instances[0].url, token }).changeTournament(id, { autoAdvance: true });
    const { started } = await killInMidRound(BOTH, () => reportAll(3));
    expect(await count('games')).toBe(3 * TABLES);
    await Promise.all([started, ...site.instances.map((instance) => instance.start())]);
    await site.until(async () => (await stored())[0] === 4);
    expect(await stored()).toEqual([4, 4 * TABLES]);
  });

  test('advances once when both instances take in its last results', async () => {
    await reportAll(4);
    await site.until(async () => (await stored())[0] === 5);
    await reportAll(5);
    await site.until(async () => (await count('tournament_jobs')) === 0);
    const [event, twin] = await Promise.all(BOTH.map((at) => ask(at, `/${id}`)));
    expect(twin).toEqual(event);
    expect([event.status, event.standings.map(({ draws }) => draws)]).toEqual([
      'FINISHED',
      Array(2 * TABLES).fill(5),
    ]);
    const games = await site.postgres.sql('SELECT id FROM games');
    const tables = event.rounds.flatMap((round) => round.tables);
    expect(games.map((game) => game.id).sort()).toEqual(tables.map(({ gameId }) => gameId).sort());
  });

  test('has announced each round and each result once', async () => {
    await site.until(async () => (await count("webhook_deliveries WHERE status <> 'DELIVERED'")) === 0);
    const heard = [...site.receiver.accepted.values()].map(({ data }) => `${data.round}/${data.table ?? 0}`);
    const due = [1, 2, 3, 4, 5].flatMap((round) =>
      Array.from({ length: TABLES + 1 }, (_, at) => `${round}/${at}`),
    );
    expect([heard.sort(), site.receiver.forged]).toEqual([due.sort(), []]);
  });
});

test('a round robin of bots outlasts a kill in mid-game, and its standings are those of its records', async () => {
  const game = { scenario: SPRINT, clock: { initialMs: 600_000 } };
  const settings = { name: 'Bots', format: 'ROUND_ROBIN', registration: 'OPEN', autoAdvance: true, game };
  const { id } = await ask(0, '', settings);
  await ask(0, `/${id}/entrants/batch`, { items: [{ bot: 'RANDOM' }, { bot: 'HEURISTIC' }] });
  const anybody = new Client({ url: `http://127.0.0.1:${site.fronts[0].port}`, retryForMs: 600_000 });
  const over = new AbortController();
  let crash;
  const bot = async (_, options) => {
    crash ??= kill(0).then(() => site.instances[0].start());
    return options[0].action;
  };
  const playing = [];
  for (const name of ['ann', 'bob']) {
    const entrant = anybody.withToken((await anybody.createAccount({ name })).key);
    await entrant.enterTournament(id);
    playing.push(entrant.playMyTurns(bot, { signal: over.signal }));
  }
  await ask(1, `/${id}/rounds`, {});
  let event;
  for await (event of anybody.tournamentUpdates(id));
  over.abort();
  await Promise.all([crash, ...playing]);

  const winners = [];
  for (const { gameId, seats } of event.rounds.flatMap(({ tables }) => tables)) {
    const record = await anybody.exportGame(gameId);
    expect(await anybody.verifyGame(record)).toMatchObject({ valid: true, complete: true });
    expect(['TIMEOUT', 'NO_SHOW']).not.toContain(record.result.reason);
    winners.push(seats.find(({ seat }) => seat === record.result.winner).name);
  }
  expect([winners.length, Boolean(crash)]).toEqual([6, true]);
  for (const { name, points } of event.standings)
    expect(winners.filter((each) => each === name)).toHaveLength(points);
  expect([...site.caller.wrongs, ...site.instances.flatMap(({ troubles }) => troubles)]).toEqual([]);
});
