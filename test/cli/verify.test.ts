import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TableDice } from '../../src/kernel/dice';
import { RULESETS } from '../../src/rulesets/registry';
import { changeDie, Played, rollIn } from '../match/support';
import { fire, MISS, scenario } from '../rulesets/dark-horizon/position';
import { ROOT, runCli } from '../support/processes';

const folder = mkdtempSync(join(tmpdir(), 'turnkeeper-records-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(content) {
  const file = join(folder, `${crypto.randomUUID()}.json`);
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}

const GAMES = RULESETS.map(({ id, scenarios }) => [id, new Played(Object.values(scenarios)[0]).playOut()]);
const [[, finished]] = GAMES;
const RANGE = scenario(['R> . . G<']);

describe('turnkeeper verify', () => {
  const verify = (content, ...flags) => runCli(['verify', fileOf(content), ...flags]);

  test.each(GAMES)('passes a record of %s, and prints its hash', async (_id, played) => {
    expect(await verify(played.export())).toEqual({
      code: 0,
      stdout: expect.stringMatching(`^Valid: .*\nrecordHash ${played.game.recordHash}\n$`),
      stderr: '',
    });
  });

  test('names the version of a changed die, in words and as JSON, and exits with 1', async () => {
    const record = finished.export();
    const version = changeDie(record);
    const [words, json] = await Promise.all([verify(record), verify(record, '--json')]);
    expect(words).toMatchObject({ code: 1, stdout: expect.stringContaining(`At version ${version}: `) });
    expect([json.code, JSON.parse(json.stdout)]).toMatchObject([
      1,
      { valid: false, problems: [{ version }] },
    ]);
  });

  test('says what it could not check in a running game', async () => {
    const { code, stdout } = await verify(new Played(RANGE).act(1, fire('rif', 'guard')).export());
    expect([code, stdout]).toEqual([0, expect.stringContaining('Unchecked from version 1: The seed')]);
  });

  test.each([
    ['{', /is not JSON/],
    ['{"log": [], "log": []}', /the key "log" twice/],
    ['{"format": 3}', /format: must be 1 or 2/],
  ])('refuses the file %s in one line', async (content, cause) => {
    const { code, stderr } = await verify(content);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
  });
});

if (spawnSync('python3', ['--version']).status === 0) {
  describe('examples/check_dice.py', () => {
    const check = (record) =>
      spawnSync('python3', [join(ROOT, 'examples/check_dice.py'), fileOf(record)], { encoding: 'utf8' });

    test.each(GAMES)('derives every die of %s, and finds a changed one', (_id, played) => {
      const record = played.export();
      const dice = record.log.flatMap(({ events }) =>
        events.flatMap((event) => rollIn({ events: [event] })?.faces ?? []),
      );
      expect(check(record)).toMatchObject({
        status: 0,
        stdout: `${dice.length} dice follow from the seed.\n`,
      });
      const version = changeDie(record);
      expect(check(record)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`Version ${version}:`),
      });
    });

    test('refuses a seed that was not committed to, or is not there', () => {
      const record = finished.export();
      const withSeed = (seed) => check({ ...record, dice: { ...record.dice, seed } }).stderr;
      expect([withSeed('other'), withSeed(null)]).toEqual([
        expect.stringContaining('committed'),
        expect.stringContaining('not revealed'),
      ]);
    });

    test('leaves out the dice that players rolled', () => {
      const played = new Played(RANGE, { diceMode: 'TABLE' })
        .act(1, fire('rif', 'guard'), new TableDice([{ purpose: 'toHit', faces: MISS.toHit }]))
        .at(2, { type: 'resign', seat: 'agents' });
      expect(check(played.export()).stdout).toBe('0 dice follow from the seed.\n');
    });
  });
}
