import { setTimeout as sleep } from 'node:timers/promises';
import { CORRIDOR } from '../api/positions';
import { eventually } from '../support/api';
import { Instance, Postgres } from './servers';
import { PATIENCE_S, Yard } from './yard';

// Only play decides who wins. Each game is played alone, and every later copy of it must go exactly the same way.

const CROWD = 200;
/** Far less than a bot waits for its turn in the crowd. */
const BOT_CLOCKS = [
  { perDecisionMs: 100, onTimeout: 'FORFEIT' },
  { perDecisionMs: 100, onTimeout: 'AUTO' },
  { initialMs: 1000, onTimeout: 'FORFEIT' },
];
const HUMAN_MS = 4000;

const yard = new Yard();
const postgres = new Postgres(yard);
const until = (probe) => eventually(probe, PATIENCE_S);
let instances;

function gameOf(scenario, bots, options?) {
  return { scenario, options, seats: Object.entries(bots).map(([seat, bot]) => ({ seat, bot })) };
}

const LONG = [
  gameOf(CORRIDOR, { agents: 'SEARCH', corpguard: 'SEARCH' }, { turns: 1 }),
  gameOf('dark-horizon/fast-play', { agents: 'HEURISTIC', corpguard: 'HEURISTIC' }),
  gameOf('zeo-genesis/the-duel', { alpha: 'HEURISTIC', bravo: 'RANDOM' }),
];
const SHORT = [0, 1, 2].map(() =>
  gameOf(CORRIDOR, { agents: 'HEURISTIC', corpguard: 'HEURISTIC' }, { turns: 2 }),
);
const GAMES = [...LONG, ...SHORT].map((game, index) => ({
  ...game,
  diceMode: 'SEEDED',
  seed: `crowd-${index}`,
  clock: BOT_CLOCKS[index % BOT_CLOCKS.length],
}));
/** By seed: how the game went alone. */
const alone = new Map();

async function countOf(rows) {
  return (await postgres.sql(`SELECT count(*)::int AS count FROM ${rows}`))[0].count;
}

const unfinished = () => countOf("games WHERE outcome IS NULL AND seed LIKE 'crowd-%'");
const allFinished = () => until(async () => (await sleep(100), (await unfinished()) === 0));

/** Each game of a tag, with every action, roll and other event, and its result. */
function playsOf(tag) {
  return postgres.sql(
    `SELECT seed, outcome, winners[1] AS winner,
       json_agg(json_build_array(author, seat, action, events) ORDER BY l.version) AS entries
     FROM games g JOIN game_log l ON l.game_id = g.id AND l.version > 0 WHERE $1 = ANY(tags) GROUP BY g.id`,
    [tag],
  );
}

/** Three copies of each long game, spread among short ones. */
function createCrowd(instance, tag) {
  const items = Array.from({ length: CROWD }, (_, n) => ({
    ...GAMES[n % 70 < LONG.length ? n % 70 : LONG.length + (n % SHORT.length)],
    tags: [tag],
  }));
  return instance.post('/v1/games/batch', { items }).expect(201);
}

async function expectSameAsAlone(tag) {
  await allFinished();
  const plays = await playsOf(tag);
  expect(plays).toHaveLength(CROWD);
  for (const play of plays) expect(play).toEqual(alone.get(play.seed));
}

/** Until the crowd has moved on, so that the next fault strikes it in the middle of play. */
async function playOn() {
  const before = await countOf('game_log');
  await until(async () => (await countOf('game_log')) > before + 50);
  expect(await unfinished()).toBeGreaterThan(0);
}

beforeAll(async () => {
  await postgres.start();
  instances = [0, 1].map(() => new Instance(yard, { DATABASE_URL: postgres.url() }));
  await Promise.all(instances.map((instance) => instance.start()));
});

afterAll(async () => {
  await yard.close();
  expect(instances.flatMap(({ troubles }) => troubles)).toEqual([]);
});

test('bots on a clock play each game to its end alone', async () => {
  for (const game of GAMES) {
    await instances[0].create({ ...game, tags: ['alone'] });
    await allFinished();
  }
  for (const play of await playsOf('alone')) alone.set(play.seed, play);
  const entries = [...alone.values()].flatMap((play) => play.entries);
  expect(new Set(entries.map(([author]) => author))).toEqual(new Set(['SEAT']));
  expect(entries.some(([, , , events]) => events.some(({ faces }) => faces))).toBe(true);
  expect(new Set([...alone.values()].map((play) => JSON.stringify(play.entries))).size).toBe(GAMES.length);
});

test(`they end the same among ${CROWD}`, async () => {
  await createCrowd(instances[0], 'crowd');
  await expectSameAsAlone('crowd');
});

describe('across faults', () => {
  /** A game whose deadline passes between `strike` and `mend`. */
  async function expectTimeGivenBack(instance, strike, mend) {
    const game = await instance.create({ clock: { perDecisionMs: HUMAN_MS, onTimeout: 'FORFEIT' } });
    const { seat, options } = (await instance.get(`${game.path}/legal-actions`).expect(200)).body;
    await strike();
    const struck = Date.now();
    await sleep(Date.parse(game.game.awaiting[0].deadline) + 200 - struck);
    const downMs = Date.now() - struck;
    await mend();
    const moved = await until(async () => {
      const answer = await instance.post(`${game.path}/actions`, options[0], game.tokens[seat]);
      return answer.status !== 503 && answer;
    });
    expect(moved.body).toMatchObject({ game: { status: 'ACTIVE' } });
    await instance.post(`${game.path}/pause`, {}, game.ownerToken).expect(200);

    const { body: record } = await instance.get(`${game.path}/export`, game.ownerToken).expect(200);
    const events = record.log.flatMap((entry) => entry.events);
    const givenBack = events.filter(({ type }) => type === 'timeGivenBack');
    expect(givenBack.reduce((sum, { outageMs }) => sum + outageMs, 0)).toBeGreaterThanOrEqual(downMs);
    expect((await instance.post('/v1/verify', record)).body).toMatchObject({ valid: true });
  }

  test('the crowd plays on when one instance is killed', async () => {
    await createCrowd(instances[1], 'faults');
    await playOn();
    await instances[1].stop('SIGKILL');
    await playOn();
  });

  test("a player's deadline that passes while the last instance is dead is given back", async () => {
    const [last] = instances;
    await expectTimeGivenBack(
      last,
      () => last.stop('SIGKILL'),
      () => last.start(),
    );
    await playOn();
  });

  test("a player's deadline that passes while Postgres is down is given back", async () => {
    await expectTimeGivenBack(
      instances[0],
      () => postgres.stop('SIGQUIT'),
      () => postgres.start(),
    );
    await playOn();
  });

  test('every game of the crowd ends as it did alone', () => expectSameAsAlone('faults'));
});
