import * as sdk from '../../src/sdk';
import { ScriptedGame } from '../../src/testing';
import { gameSource, rulesetIn } from '../plugins/support';
import { codeBlocks } from '../support/doc-examples';

test("the reference's move on a table goes round a tent, and no further than it may", () => {
  const [ride] = codeBlocks('sdk.md', 'ts');
  const source = gameSource(
    'joust',
    [
      '  z,\n',
      '$& onTable, tableSchema, pointSchema, pointLimits, planMove, spreadOfMoves, isFault, describeFault, namerOf,',
    ],
    [/onSquares\(.*/, 'onTable();'],
    [/map: rowsSchema\(\)/g, 'table: tableSchema'],
    [/\{ map, turns/g, '{ table, turns'],
    [/map: \[.*/, 'table: { width: 12, height: 12 },'],
    [/x: 0,/g, 'x: 1,'],
    ['  hop:', "  ride: 'It rides.', hop:"],
    ["'hopped'", "'rode'"],
    ['to: cellSchema', 'to: pointSchema'],
    ['export default', `${ride}$&`],
    ['[hop,', '[ride,'],
  );
  const terrain = [{ id: 'tent', height: 3, footprint: sdk.rectangle(3, 4, 1, 2) }];
  const ruleset = rulesetIn(source);
  const game = new ScriptedGame(ruleset, {
    ...ruleset.scenarios.crater,
    table: { width: 12, height: 12, terrain },
  });
  const rideTo = (x) => ({ type: 'ride', figure: 'bo', to: { x, y: 5 } });
  expect(game.legalActions.filter(({ type }) => type === 'ride').length).toBeGreaterThan(8);
  expect(game.refusal(rideTo(6.9))).toEqual({ rule: 'ride', detail: expect.stringContaining('too long') });
  expect(game.play(rideTo(5)).figure('bo').position).toEqual({ x: 5, y: 5, z: 0 });
});
