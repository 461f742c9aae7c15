import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatReport } from '../../src/arena';
import { gameSchema, legalActionsSchema } from '../../src/match/published';
import { RULESETS } from '../../src/rulesets/registry';
import { scenarioOf } from '../support/scripted-game';
import { arena, play, scratchFolder } from './support';

const { folder, write } = scratchFolder();

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))('the arena in %s', (_, ruleset) => {
  test('plays a seed twice with the bots changing places, and its records verify', async () => {
    const scenario = scenarioOf(Object.values(ruleset.scenarios)[0]);
    const { games, bots } = await play(['heuristic', 'RANDOM'], { scenario });
    expect(games.map(({ seed }) => seed)).toEqual(['s-1', 's-1']);
    expect(games.map(({ seats }) => Object.values(seats)[0])).toEqual(['HEURISTIC', 'RANDOM']);
    expect(games.map(({ result }) => result.reason)).not.toContain('ADJUDICATION');
    expect(bots[0].score.value + bots[1].score.value).toBe(1);
  });
});

test('the same seed gives the same games, and another gives others', async () => {
  const logs = async (seed) =>
    (await play(['RANDOM', 'RANDOM'], { seed })).records.map(({ log }) => log.map(({ action }) => action));
  const first = await logs('a');
  expect(await logs('a')).toEqual(first);
  expect(await logs('b')).not.toEqual(first);
  expect(first[0]).not.toEqual(first[1]);
});

test("counts each bot's wins and each seat's", async () => {
  const { bots, seats, endings } = await play(['HEURISTIC', 'HEURISTIC'], { games: 5 });
  expect(bots).toMatchObject([
    { name: 'HEURISTIC 1', wins: 3, losses: 2, score: { value: 0.6 } },
    { name: 'HEURISTIC 2', wins: 2, losses: 3, score: { value: 0.4 } },
  ]);
  expect(seats).toMatchObject([
    { seat: 'agents', wins: 5, share: { value: 1 } },
    { seat: 'corpguard', wins: 0, share: { value: 0 } },
  ]);
  expect(endings).toEqual([{ ending: 'agents by OBJECTIVE', games: 5 }]);
});

test('SPRT stops at the same game on one thread and on several', async () => {
  const plan = { games: 1000, sprt: { elo0: 0, elo1: 150 } };
  const { records, ...alone } = await play(['HEURISTIC', 'RANDOM'], plan);
  expect(records.length).toBeLessThan(100);
  expect(alone.sprt.accepted).toBe('H1');
  expect(formatReport(alone)).toMatch(
    /Elo of HEURISTIC over RANDOM: \+.*\nSPRT 0,150: LLR [\d.]+ .* H1 accepted/,
  );
  expect(await play(['HEURISTIC', 'RANDOM'], { ...plan, concurrency: 2 })).toMatchObject(alone);
});

test('a run that is stopped reports on the games so far', async () => {
  const stop = new AbortController();
  const onGame = ({ number }) => number === 4 && stop.abort();
  const { games } = await arena({ bots: ['RANDOM', 'SEARCH:1'], games: 1000, signal: stop.signal, onGame });
  expect(games.map(({ seats }) => seats.agents)).toEqual(['RANDOM', 'SEARCH:1', 'RANDOM', 'SEARCH:1']);
});

test('a game that outlasts the limit is drawn', async () => {
  const { games, bots } = await play(['RANDOM', 'HEURISTIC'], { maxMoves: 3 });
  expect(games[0]).toMatchObject({ moves: 3, result: { outcome: 'DRAW' }, forfeit: null });
  expect(bots[0]).toMatchObject({ draws: 2, score: { value: 0.5 } });
});

describe('a module bot', () => {
  test.each([
    ['a.mjs', 'export default async (game, options) => options[0].action;'],
    ['a.cjs', 'module.exports = (game, options) => options[0].action;'],
    ['a.js', 'exports.__esModule = true; exports.default = (game, options) => options[0].action;'],
    ['a.ts', 'export default (game: unknown, options: { action: object }[]) => options[0].action;'],
  ])('can be %s', async (name, source) => {
    const { games, records } = await play([write(name, source), 'RANDOM'], { games: 1 });
    expect(games[0]).toMatchObject({ seats: { agents: name }, forfeit: null });
    expect(records[0].log[1].action).toEqual({ type: 'enter', figure: 'rif' });
  });

  test("gets the API's game and options, and not the seed", async () => {
    const seen = join(folder, 'seen.json');
    const source = `import { writeFileSync } from 'node:fs';
      export default (game, options) => {
        writeFileSync(${JSON.stringify(seen)}, JSON.stringify({ game, options }));
        return options[0].action;
      };`;
    await play([write('spy.mjs', source), 'RANDOM'], { games: 1 });
    const { game, options } = JSON.parse(readFileSync(seen, 'utf8'));
    expect(gameSchema.parse(game)).toMatchObject({ yourSeats: ['agents'], dice: { seed: null } });
    expect(legalActionsSchema.shape.options.parse(options)[0]).toEqual({
      action: expect.objectContaining({ figure: 'rif' }),
      expectedVersion: game.version,
      odds: null,
    });
  });

  test.each([
    ['throws', '{\n throw new Error("no\\u001b idea"); }', 'THREW', /^Error: no idea \(line 2\)$/],
    ['rejects', 'Promise.reject("nope")', 'THREW', /It threw 'nope'/],
    ['exits', 'process.exit(3)', 'THREW', /exited with code 3/],
    ['crashes later', 'new Promise(() => setTimeout(() => missing))', 'THREW', /crashed: ReferenceError/],
    ['loops', '{ for (;;); }', 'TIMED_OUT', /no answer within 200 ms/],
    ['never answers', 'new Promise(() => {})', 'TIMED_OUT', /no answer/],
    ['returns nothing', 'undefined', 'ILLEGAL_ACTION', /returned no action/],
    ['returns an option', 'options[0]', 'ILLEGAL_ACTION', /returned an option/],
    ['misspells', '({ type: "entre", figure: "rif" })', 'ILLEGAL_ACTION', /entre.*action\.type/],
    [
      'breaks a rule',
      '({ type: "moveForward", figure: "rif" })',
      'ILLEGAL_ACTION',
      /off the board.*dh\.enter/,
    ],
  ])('that %s loses the game, and the report says why', async (name, body, offence, detail) => {
    const bot = write(`${name}.mjs`, `export default (game, options) => ${body};`);
    const report = await play([bot, 'RANDOM'], {
      games: 1,
      ...(offence === 'TIMED_OUT' && { timeoutMs: 200 }),
    });
    const [{ forfeit, result }] = report.games;
    expect(forfeit).toEqual({ bot: `${name}.mjs`, offence, detail: expect.stringMatching(detail) });
    expect(result.winner).toBe('corpguard');
    expect(report.bots[0]).toMatchObject({ losses: 1, forfeits: 1 });
    expect(formatReport(report)).toContain(forfeit.detail);
    expect(JSON.stringify(report.records[0].log.at(-1))).toContain(`${name}.mjs forfeits`);
  });

  test('is loaded afresh for the next game after it has died', async () => {
    const source = `export default (game, options) => game.yourSeats[0] === 'agents' ? process.exit() : options[0].action;`;
    const { games } = await play([write('once.mjs', source), 'RANDOM']);
    expect(games.map(({ forfeit }) => forfeit?.offence)).toEqual(['THREW', undefined]);
  });

  test.each([
    ['broken.mjs', 'export default (', /Cannot load broken.mjs. SyntaxError/],
    ['named.mjs', 'export const bot = () => null;', /default export must be a function/],
  ])('that cannot be loaded stops the run: %s', async (name, source, message) => {
    await expect(play([write(name, source), 'RANDOM'])).rejects.toThrow(message);
  });
});

test('an unknown bot is named, with the nearest built-in one', async () => {
  await expect(play(['SERCH', 'RANDOM'])).rejects.toThrow(/"SERCH" is neither.*SEARCH/);
});
