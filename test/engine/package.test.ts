import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as engine from '../../src/engine';
import { arena, scratchFolder, SPRINT } from '../arena/support';
import { bundleWithPackage, codeBlocks, ROOT } from '../support/doc-examples';
import { scenarioOf } from '../support/scripted-game';

const { write } = scratchFolder();

describe('turnkeeper/engine', () => {
  test('exports these names, which are kept for good', () => {
    expect(Object.keys(engine).sort()).toEqual([
      'BOT_KINDS',
      'Failure',
      'GameState',
      'SCENARIO_IDS',
      'seededDice',
      'tableDice',
      'withRulesets',
    ]);
  });

  test("is the package's entry", () => {
    const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    const { types, default: compiled } = exports['./engine'];
    expect(existsSync(join(ROOT, compiled.replace('dist/', '').replace(/js$/, 'ts')))).toBe(true);
    expect(types).toBe(compiled.replace(/js$/, 'd.ts'));
  });

  test('loads no server code', () => {
    const { inputs } = bundleWithPackage("export * from 'turnkeeper/engine';");
    const parts = inputs.flatMap((path) => /^(?:.*node_modules\/|src\/)([^/]+)/.exec(path)?.[1] ?? []);
    const pure = ['engine', 'bots', 'match', 'scenario', 'rulesets', 'sdk', 'kit', 'boards', 'kernel'];
    const libraries = [
      'fastest-levenshtein',
      'heap-js',
      'jsonc-parser',
      'klona',
      'lru-cache',
      'safe-stable-stringify',
      'yaml',
      'zod',
    ];
    expect(parts).toContain('kernel');
    expect([...new Set(parts)].filter((part) => ![...pure, ...libraries].includes(part))).toEqual([]);
  });
});

describe('docs/engine.md', () => {
  const [tour, bot] = codeBlocks('engine.md', 'ts');

  test('its tour prints what its comments say', () => {
    const printed = execFileSync(process.execPath, [write('tour.cjs', bundleWithPackage(tour).code)], {
      encoding: 'utf8',
    });
    expect(printed.trim().split('\n')).toEqual([...tour.matchAll(/; \/\/ (.*)/g)].map(([, value]) => value));
  });

  test('its bot finds the way to the goal', async () => {
    const bots = [write('lookahead.cjs', bundleWithPackage(bot).code), 'RANDOM'];
    const plan = {
      scenario: scenarioOf(SPRINT),
      bots,
      games: 1,
      seed: 's',
      timeoutMs: 30_000,
      maxMoves: 1000,
    };
    expect((await arena(plan)).games[0]).toMatchObject({
      forfeit: null,
      result: { reason: 'OBJECTIVE' },
    });
  });

  test('its reference names every public member', () => {
    const page = readFileSync(join(ROOT, 'docs/engine.md'), 'utf8');
    const members = Object.getOwnPropertyNames(engine.GameState.prototype);
    const unlisted = members.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page));
    expect(unlisted).toEqual(['constructor']);
  });
});
