import { arena, scratchFolder } from '../arena/support';
import { bundleWithPackage, codeBlocks } from '../support/doc-examples';
import { runCli, runScript } from '../support/processes';
import { scenarioOf } from '../support/scripted-game';
import { useServer } from '../support/server';
import { useProxy } from '../client/proxy';
import { FROM_SOURCES, hasPython, output } from './support';

const server = useServer();
const proxy = useProxy(server);
const { write } = scratchFolder();

async function expectWholeGame(printed) {
  const path = `/v1/games/${/in game (\S+)/.exec(printed)[1]}`;
  const { result } = (await server.get(path)).body;
  expect(printed).toContain(`Winner: ${result.winner} (${result.reason})`);
  const moves = (await server.get(`${path}/log`)).body.items.filter(({ seat }) => seat === 'agents');
  // One to create the game, one for the first turn, and one for each move.
  expect(proxy.seen).toHaveLength(2 + moves.length);
  return result.winner;
}

/** The dice are fresh each time, and a few games in a hundred may be lost. */
async function expectToWin(run) {
  for (let games = 0; games < 5; games++) {
    proxy.next();
    if ((await expectWholeGame(await run({ TURNKEEPER_URL: proxy.url }))) === 'agents') return;
  }
  throw new Error('It lost five games running to RANDOM.');
}

async function winsAgainstRandom(source, games) {
  const bots = [write('bot.cjs', bundleWithPackage(source).code), 'RANDOM'];
  const plan = {
    scenario: scenarioOf('dark-horizon/fast-play'),
    bots,
    games,
    seed: 's',
    timeoutMs: 60_000,
    maxMoves: 5000,
  };
  const played = (await arena(plan)).games;
  return played.filter(({ seats, result }) => seats[result.winner] !== 'RANDOM').length;
}

describe('the example bots', () => {
  test('play.ts wins a game with one request a move', () =>
    expectToWin(async (env) => {
      const { code, stdout, stderr } = await runScript(['examples/play.ts'], { ...FROM_SOURCES, ...env });
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return stdout;
    }));

  test('bot.ts beats RANDOM from both sides', async () => {
    expect(await winsAgainstRandom("export { default } from './examples/bot';", 10)).toBe(10);
  });

  if (hasPython) {
    test('bot.py wins a game with one request a move', () =>
      expectToWin((env) => output('python3', ['examples/bot.py'], env)));
  }
});

describe('the guides', () => {
  const here = (code) => code.replaceAll('http://127.0.0.1:4000', server.url);
  const promised = (code) => [...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');
  /** Once in a long while, random agents stumble on the goal. */
  const printed = async (...command) => {
    const text = await output(...command);
    return text === 'agents\n' ? output(...command) : text;
  };
  const [first, whatIf, search, ...unrun] = codeBlocks('bots-in-typescript.md', 'ts');

  test.each([
    ['the first bot', first],
    ['odds, simulations and forks', whatIf],
    ["the client's tour", ...codeBlocks('client.md', 'ts')],
  ])('%s: prints what its comments say', async (_, code) => {
    const program = write('program.mjs', bundleWithPackage(here(code), 'esm').code);
    expect(await printed(process.execPath, [program])).toBe(promised(code));
  });

  test('the searching bot beats RANDOM from both sides', async () => {
    expect(unrun).toEqual([]);
    expect(await winsAgainstRandom(search, 2)).toBe(2);
  });

  test('the commands run', async () => {
    const [curl, arena] = ['bots.md', 'bots-in-typescript.md'].flatMap((page) => codeBlocks(page, 'sh'));
    expect(JSON.parse(await output('sh', ['-c', here(curl)])).game.status).toBe('ACTIVE');
    const args = arena.trim().split(' ').slice(1);
    const { stdout } = await runCli([...args, '--games', '2', '-j', '1']);
    expect(stdout).toMatch(/^bot\.ts +100\.0%/m);
  });
});
