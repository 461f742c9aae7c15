import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../support/processes';
import { expectGone, play, program, scratchFolder } from './support';

const { folder, write } = scratchFolder();
const exec = (name, onLine, before?) => `exec:node '${write(name, program(onLine, before))}'`;
const FIRST = 'say({ action: legalActions.options[0].action })';

test("a program gets the API's game and legal actions, game after game, and then the end of its input", async () => {
  const seen = join(folder, 'seen.json');
  const bot = exec(
    'spy.js',
    `seen.push([game.id, game.yourSeats, legalActions.seat, legalActions.options[0].odds]); ${FIRST}`,
    `const seen = []; process.on('exit', () => fs.writeFileSync(${JSON.stringify(seen)}, JSON.stringify(seen)));`,
  );
  const { games } = await play([bot, 'RANDOM']);
  expect(games.map(({ forfeit }) => forfeit)).toEqual([null, null]);
  const questions = JSON.parse(readFileSync(seen, 'utf8'));
  expect(questions[0].slice(1)).toEqual([['agents'], 'agents', null]);
  expect(new Set(questions.map(([id]) => id)).size).toBe(2);
});

test('a path with spaces, quotes and a dollar works bare, and so do Windows line ends', async () => {
  mkdirSync(join(folder, "Ann's $bots (new)"));
  const source = program(FIRST).replace("'\\n'", "'\\r\\n\\r\\n'");
  const path = write("Ann's $bots (new)/my bot.js", `#!/usr/bin/env node\n${source}`);
  chmodSync(path, 0o755);
  const module = write(
    "Ann's $bots (new)/my bot.mjs",
    'export default (game, options) => options[0].action;',
  );
  expect((await play([`exec:${path}`, module], { games: 1 })).games[0].forfeit).toBeNull();
});

test.each([
  ['hangs', 'for (;;);', 'TIMED_OUT', /no answer within 500 ms/],
  ['dies', 'console.error("KeyError: 7"); process.exit(4)', 'THREW', /code 4. It last said: KeyError: 7$/],
  ['is killed', 'process.kill(process.pid, "SIGKILL")', 'THREW', /SIGKILL|137/],
  ['gives up', 'say({ error: "no model" })', 'THREW', /^no model$/],
  [
    'prints rubbish',
    'console.log("thinking\\u001b[2J")',
    'BAD_OUTPUT',
    /printed thinking \[2J where {"action/,
  ],
  ['prints a bare action', 'say(legalActions.options[0].action)', 'BAD_OUTPUT', /printed {"type":"enter"/],
  ['floods one line', 'flood(1, "x")', 'BAD_OUTPUT', /flooded its standard output/],
  ['floods blank lines', 'flood(1, "\\n".padEnd(32))', 'BAD_OUTPUT', /flooded its standard output/],
  ['floods its log', 'flood(2, "x")', 'BAD_OUTPUT', /flooded its standard error/],
  ['plays a number', 'say({ action: 3 })', 'ILLEGAL_ACTION', /played 3. An action is an object/],
])(
  'a program that %s forfeits that game alone, and leaves no process',
  async (name, body, offence, detail) => {
    const log = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const pids = join(folder, `${name}.pids`);
    const bot = exec(
      `${name}.js`,
      `if (legalActions.seat !== 'agents') return ${FIRST}; ${body}`,
      `const helper = require('node:child_process').spawn('sleep', ['600'], { stdio: 'inherit' });
     helper.unref();
     fs.appendFileSync(${JSON.stringify(pids)}, process.pid + ' ' + helper.pid + ' ');
     const flood = (fd, text) => { for (;;) try { fs.writeSync(fd, text.repeat(65536)); } catch {} };`,
    );
    const timeoutMs = offence === 'TIMED_OUT' ? 500 : 60_000;
    const { games } = await play([bot, 'RANDOM'], { timeoutMs }).finally(() => {
      if (name === 'dies') expect(log.mock.calls.join()).toContain('KeyError: 7');
      log.mockRestore();
    });
    expect(games.map(({ forfeit }) => forfeit)).toEqual([
      expect.objectContaining({ offence, detail: expect.stringMatching(detail) }),
      null,
    ]);
    await expectGone(readFileSync(pids, 'utf8'));
  },
);

test('a hung program does not outlive an arena that is killed', async () => {
  const bot = exec('stuck.js', 'fs.writeSync(2, `pid ${process.pid}\\n`); for (;;);');
  const arena = spawn(process.execPath, [CLI, 'arena', bot, 'RANDOM', '--games=1', '--timeout=100000']);
  let pid;
  for await (const chunk of arena.stderr) if ((pid = /pid (\d+)/.exec(chunk)?.[1])) break;
  arena.kill('SIGKILL');
  await once(arena, 'exit');
  await expectGone(pid);
});

test.each([
  ['exec:no-such-command-here', /Cannot load no-such-command-here. It exited with code 127.*not found/],
  ['exec:echo hello', /printed hello where {"ready": true} was due/],
  ['exec: ', /needs a command/],
  ['SEARCH:6', /has no level. They are 1, 2, 3, 4, 5/],
])('%s stops the run, and says why', async (bot, message) => {
  const log = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  await expect(play([bot, 'RANDOM']).finally(() => log.mockRestore())).rejects.toThrow(message);
});

test('a command may be longer than the name of a file can be, and may play itself', async () => {
  const bot = `${exec('long.js', FIRST)} --weights ${'1,'.repeat(200)}`;
  expect((await play([bot, bot], { games: 1 })).games[0].forfeit).toBeNull();
});

test('given a Python file, it says what to type', async () => {
  const path = write('bot.py', 'print("hello")');
  await expect(play([path, 'RANDOM'])).rejects.toThrow(`type 'exec:python3 ${path}'`);
});
