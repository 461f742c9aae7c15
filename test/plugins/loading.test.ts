import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { graphqlSchema } from '../../src/api/graphql/schema';
import { GameState, seededDice, withRulesets } from '../../src/engine';
import { loadRulesets } from '../../src/plugins/load';
import { CLI, runCli, runScript } from '../support/processes';
import { gameSource, usePlugInFolder } from './support';

const { folder, write } = usePlugInFolder();
const at = (name) => join(folder, name);

/** A game in plain JavaScript, given its `sdk`. */
const tiny = (id, type = 'wait') => `(() => {
  const stateSchema = sdk.z.object({ setup: sdk.z.object({ map: sdk.rowsSchema() }), figures: sdk.z.array(sdk.figureSchema) });
  const { seatAction } = sdk.declareActions({ stateSchema, events: [], rules: {} });
  const resolve = (play) => play.end({ outcome: 'DRAW', winner: null, reason: 'WAITED' });
  return sdk.defineRuleset({
    id: '${id}', rules: {}, board: sdk.onSquares(), stateSchema, events: [],
    actions: [seatAction({ type: '${type}', description: 'Waits.', resolve })],
    scenarioSchema: sdk.z.object({}), scenarios: { only: {} }, awaited: () => 'red',
    setUp: () => ({ setup: { map: ['..'] }, figures: [{ id: 'a', name: 'A', side: 'red', position: { x: 0, y: 0 } }] }),
  });
})()`;
const esm = (...game) => `import * as sdk from 'turnkeeper/sdk';\nexport default ${tiny(...game)};`;
const cjs = (id) => `const sdk = require('turnkeeper/sdk');\nmodule.exports = ${tiny(id)};`;

test('files, folders and packages load in every form, with the running SDK whatever is installed beside them', async () => {
  write('package/package.json', JSON.stringify({ name: 'games', type: 'module', exports: './lib/all.js' }));
  write(
    'package/lib/all.js',
    "export { default as one } from './one.js'; export { default as two } from './two.js';",
  );
  write('package/lib/one.js', esm('package-one'));
  write('package/lib/two.ts', esm('package-two'));
  write('stale/node_modules/turnkeeper/sdk.js', 'throw new Error("Another copy.");');
  write('stale/package.json', JSON.stringify({ main: 'main.js' }));
  write('stale/main.js', "module.exports = [require('./game.js')];");
  write('stale/game.js', cjs('stale'));
  write('bare/index.js', "module.exports = require('./game');");
  write('bare/game.js', cjs('bare'));
  const names = [
    write('a.mjs', esm('esm')),
    write('b.cjs', cjs('cjs')),
    ...['package', 'stale', 'bare'].map(at),
  ];
  const ids = ['esm', 'cjs', 'package-one', 'package-two', 'stale', 'bare'];
  const program = write(
    'program.cjs',
    `const { GameState, seededDice } = require(${JSON.stringify(join(CLI, '../../plugins/engine.js'))});
    console.log(${JSON.stringify(ids)}.map((id) => GameState.create(id + '/only', seededDice(1)).ruleset).join());`,
  );
  expect(await runScript([program], { TURNKEEPER_RULESETS: names.join() })).toEqual({
    code: 0,
    stdout: `${ids.join()}\n`,
    stderr: '',
  });
});

test('the engine plays a ruleset that it is handed', () => {
  const ruleset = loadRulesets([write('own.ts', esm('own'))]).registry.refereeOf('own').ruleset;
  expect(GameState.create('own/only', seededDice(1), undefined, withRulesets(ruleset)).ruleset).toBe('own');
  expect(() => GameState.create('own/only', seededDice(1))).toThrow(/not a built-in scenario/);
  expect(() => withRulesets(ruleset, ruleset)).toThrow('Two rulesets have the id "own"');
});

test.each([
  ['a path with nothing at it', () => [at('missing')], /nothing at .*missing\. Check the path/],
  ['a package that is not installed', () => ['moon-duel'], /neither a path in .* nor an installed package/],
  ['a folder with no index', () => [join(write('empty/notes.txt', ''), '..')], /has no index\.ts/],
  ['a file that is no code', () => [write('map.yaml', 'a: 1')], /no TypeScript or JavaScript file/],
  ['a file with no game', () => [write('none.ts', 'export const a = 1;')], /exports no ruleset/],
  ['bad syntax', () => [write('syntax.ts', '\nconst = 1;')], /syntax\.ts:2/],
  ['a throw', () => [write('throws.ts', '\n\nthrow new Error("No air.");')], /No air\. \(.*throws\.ts:3\)/],
  ['an id with a space', () => [write('space.ts', esm('Moon Duel'))], /Moon Duel.*moon-duel/s],
  ['the id of one of ours', () => [write('ours.ts', esm('dark-horizon'))], /taken by a built-in game/],
  [
    'one id twice',
    () => [write('first.ts', esm('twin')), write('second.ts', esm('twin'))],
    /second\.ts" cannot be loaded\. Its id "twin" is taken by ".*first\.ts"/,
  ],
])('%s is refused, with its cause', (_what, names, message) => {
  expect(() => loadRulesets(names())).toThrow(message);
});

test('a mutation cannot take the name of one of ours', () => {
  const { registry } = loadRulesets([write('create.ts', esm('create', 'game'))]);
  expect(() => graphqlSchema(registry)).toThrow(
    /The GraphQL name [cC]reateGame\w* would mean both .* change its id/,
  );
});

test('`new` writes a game that the arena plays, also by a bot that uses the engine, and overwrites nothing', async () => {
  const game = at('2nd Duel');
  expect((await runCli(['new', game])).stdout).toContain('Wrote the game "2nd-duel"');
  expect(readFileSync(join(game, 'index.ts'), 'utf8')).toBe(gameSource('2nd-duel'));
  const source = write('2nd Duel/index.ts', `${gameSource('2nd-duel')}// Mine.\n`);
  expect(await runCli(['new', game])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/index\.ts exists/),
  });
  expect(readFileSync(source, 'utf8')).toContain('// Mine.');

  const bot = write(
    'bot.cjs',
    `const { GameState } = require(${JSON.stringify(join(CLI, '../../plugins/engine.js'))});
    module.exports = (game) => GameState.from(game).chooseAction('HEURISTIC');`,
  );
  const { stdout } = await runCli(['arena', bot, 'RANDOM', '--rulesets', game, '--games', '1', '--json']);
  expect(JSON.parse(stdout).games).toMatchObject([
    { forfeit: null, result: { reason: expect.stringMatching(/^LAST_/) } },
  ]);
});
