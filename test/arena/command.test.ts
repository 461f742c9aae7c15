import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { arenaCommand } from '../../src/cli/arena';
import { codeBlocks, ROOT } from '../support/doc-examples';
import { CLI } from '../support/processes';
import { expectToVerify, scratchFolder, SPRINT } from './support';

const { folder, write } = scratchFolder();

function turnkeeper(...args) {
  return spawnSync(process.execPath, [CLI, ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
}

test('the bot and the command in docs/arena.md play, and save records that verify', () => {
  write('bot.mjs', codeBlocks('arena.md', 'js')[0]);
  const { status, stdout } = turnkeeper(...codeBlocks('arena.md', 'sh')[0].trim().split(' ').slice(1));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^bot\.mjs +[\d.]+% +[\d.]+–[\d.]+%/m);
  expect(stdout).not.toContain('forfeits');
  const files = readdirSync(join(folder, 'records'));
  expect(files).toHaveLength(10);
  for (const file of files) expectToVerify(JSON.parse(readFileSync(join(folder, 'records', file), 'utf8')));
});

test('docs/arena.md lists every option, with its default', () => {
  const page = readFileSync(join(ROOT, 'docs/arena.md'), 'utf8');
  for (const { long, defaultValue = '' } of arenaCommand().options) {
    const shown = long === '--concurrency' ? 'the cores' : defaultValue;
    expect(page).toMatch(new RegExp(`\`${long}\` +\\| \`?${shown}`));
  }
});

test("--json prints the report alone, whatever a bot prints, for a scenario's file with options over it", () => {
  write('sprint.yaml', stringify(SPRINT));
  write(
    'chatty.mjs',
    'export default (game, options) => { console.log("turns", game.state.turns); return options[0].action; };',
  );
  const { stdout, stderr } = turnkeeper(
    ...'arena chatty.mjs search -s sprint.yaml -n 2 -j 1 --json --options {"turns":2}'.split(' '),
  );
  expect(JSON.parse(stdout)).toMatchObject({
    scenario: 'Sprint',
    bots: [{ name: 'chatty.mjs' }, { name: 'SEARCH' }],
    games: [{ forfeit: null }, { forfeit: null }],
  });
  expect(stderr).toContain('turns 2');
  expect(stderr).toMatch(/1\/2 games, [\d.]+%, (\d+ s|some time) left/);
});

test.each([
  ['--scenario=dark-horizon/fastplay', /not a built-in scenario; did you mean "dark-horizon\/fast-play"/],
  ['--sprt=20,0', /the smaller first/],
  ['--games=0', /whole number from 1/],
])('%s fails with one line that says why', (flag, message) => {
  const { status, stderr } = turnkeeper('arena', 'RANDOM', 'RANDOM', flag);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
});
