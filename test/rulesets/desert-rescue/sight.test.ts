import fc from 'fast-check';
import { cellsOf } from '../../../src/kernel/sight';
import { viewpointOf, visibilityOf } from '../../../src/match/sight';
import { desertRescue } from '../../../src/rulesets/desert-rescue';
import { everyHex, transformBoard } from '../../support/hexes';
import { scenarioOf } from '../../support/scripted-game';
import { column, drawn, fire, gameOn, hex } from './position';

/** The effective range from M to x and back, or `blocked`. */
function sightOn(rows) {
  const game = gameOn(rows);
  const [there, back] = [game.lineOfSight('m', 'x'), game.lineOfSight('x', 'm')];
  expect([back.visible, back.range]).toEqual([there.visible, there.range]);
  return there.visible ? there.range : 'blocked';
}

describe('dr.los', () => {
  test.each([
    ['lower ground is clear', '2M 0. 2. 2x', 3],
    ['a hex one higher counts double', '2M 3. 3. 2x', 5],
    ['a hex two higher blocks', '2M 4. 2. 2x', 'blocked'],
    ['a figure on the same level blocks', '2M 2N 2. 2x', 'blocked'],
    ['a figure one higher blocks', '2M 3N 2. 2x', 'blocked'],
    ['a figure one lower counts double', '2M 1N 2. 2x', 4],
    ['a figure two lower is clear', '2M 0N 2. 2x', 3],
  ])('on one level, %s', (_, hexes, range) => expect(sightOn(column(hexes))).toBe(range));

  test.each([
    ["the higher figure's level is clear", '2M 2. 2. 1x', 3],
    ['two above the lower counts double near the higher', '2M 3. 2. 1x', 4],
    ['and halfway', '2M 2. 3. 2. 1x', 5],
    ['and blocks near the lower', '2M 2. 3. 1x', 'blocked'],
    ['three above the lower blocks anywhere', '2M 4. 2. 1x', 'blocked'],
    ['a figure at the lower level blocks', '2M 1N 1. 1x', 'blocked'],
    ['a figure below both is clear', '2M 0N 1. 1x', 3],
  ])('one level apart, %s', (_, hexes, range) => expect(sightOn(column(hexes))).toBe(range));

  test.each([
    ['the level between is clear', '3M 2. 2. 1x', 3],
    ['the higher level counts double near the higher', '3M 3. 1. 1x', 4],
    ['and blocks near the lower', '3M 1. 3. 1x', 'blocked'],
    ['above the higher blocks anywhere', '3M 4. 1. 1x', 'blocked'],
    ['a figure at the higher level blocks', '3M 3N 1. 1x', 'blocked'],
    ['a figure at the level between counts double near the higher', '3M 2N 1. 1x', 4],
    ['as does one at the lower level', '3M 1N 1. 1x', 4],
    ['which blocks near the lower', '3M 1. 1N 1x', 'blocked'],
    ['a figure below both is clear', '3M 1. 0N 1x', 3],
    ['or more, the same holds', '5M 4. 3. 2. 1x', 6],
  ])('two levels apart, %s', (_, hexes, range) => expect(sightOn(column(hexes))).toBe(range));

  test('a line along a hexside takes the kinder hex', () => {
    expect(sightOn(['2. 4. 2.', '2M 2. 2x'])).toBe(2);
    expect(sightOn(['2. 4. 2.', '2M 3. 2x'])).toBe(3);
    expect(sightOn(['2. 4. 2.', '2M 2N 2x'])).toBe('blocked');
  });

  test('a blocked line names what blocks it, and a clear one what lengthens it', () => {
    const game = gameOn(column('2M 3. 2N 4. 2x'));
    expect(game.lineOfSight('m', 'x')).toMatchObject({
      visible: false,
      rule: 'dr.los',
      blockers: [
        { position: hex(0, 2), kind: 'FIGURE', figure: 'n' },
        { position: hex(0, 3), kind: 'TERRAIN', figure: null },
      ],
    });
    expect(game.refusal(fire('m', 'x'))).toEqual({
      rule: 'dr.los',
      detail: 'm cannot see x past n at 0,2 and the level 4 hex at 0,3.',
    });
    expect(game.lineOfSight('m', 'n')).toEqual({
      visible: true,
      rule: null,
      range: 3,
      obscured: true,
      blockers: [{ position: hex(0, 1), kind: 'TERRAIN', figure: null }],
    });
  });

  test('the Royal is in sight of the Marine in whose hex he is carried', () => {
    const { state } = gameOn(column('2R 2M 2N')).play({ type: 'liftRoyal', figure: 'm', partner: 'n' });
    const from = viewpointOf(desertRescue, state, 'm', undefined);
    expect(visibilityOf(desertRescue, state, from).figures).toEqual(['n', 'r']);
  });

  test("the APC's visibility set is its own, and not that of its hex", () => {
    const { state } = gameOn(column('2A 4. 2. 2. 2M'));
    const { sight } = desertRescue;
    const views = [state.figures[0], null].map((figure) => ({ figure, position: hex(0, 0), facing: null }));
    const seen = views.map(
      (from) => cellsOf(sight.cells(state, from), sight.grid(state)).filter(({ x }) => x === 0).length,
    );
    expect(seen).toEqual([4, 1]);
    expect(sight.dependsOn(state, views[0])).not.toEqual(sight.dependsOn(state, views[1]));
  });
});

describe('dr.los.edge', () => {
  test("a line along the board's edge takes the clear side, off the board", () => {
    expect(['2.', '3.', '4.', '2N'].map((between) => sightOn([`2M ${between} 2x`]))).toEqual([2, 2, 2, 2]);
  });

  test('but a hex that it passes through still counts', () => {
    expect(['3.', '4.'].map((between) => sightOn([`2M 2. ${between} 2. 2x`]))).toEqual([5, 'blocked']);
  });

  test('and no trench wall stands off the board', () => {
    expect(gameOn(['2M 2. 1x']).odds(fire('m', 'x')).modifiers).toEqual([]);
  });
});

describe('sight on any board', () => {
  const [WIDTH, HEIGHT] = [7, 4];
  const hexes = everyHex(WIDTH, HEIGHT);
  const boards = fc.record({
    levels: fc.array(fc.constantFrom(0, 1, 1, 2, 2, 2, 3, 4), {
      minLength: hexes.length,
      maxLength: hexes.length,
    }),
    taken: fc.subarray(hexes, { maxLength: 6 }),
  });
  const {
    figures: [marine],
    ...base
  } = scenarioOf(drawn(['2M']));

  /** Every line of a board that is laid into one of another shape, whose other hexes are too low to matter. */
  function everyLine({ levels, taken }, { width, height, place }) {
    const rows = Array.from({ length: height }, () => Array(width).fill(0));
    hexes.map(place).forEach(({ x, y }, cell) => (rows[y][x] = levels[cell]));
    const figures = taken.map((each, index) => ({ ...marine, id: `m${index}`, position: place(each) }));
    const state = desertRescue.setUp({ ...base, levels: rows.map((row) => row.join('')), figures });
    const spot = (each) => ({ position: place(each), figure: null, facing: null });
    return hexes.map((from) => hexes.map((to) => desertRescue.sight.line(state, spot(from), spot(to))));
  }
  const asItIs = transformBoard(WIDTH, HEIGHT, 0, false);
  const verdicts = (lines, words) => lines.map((row) => row.map(words).join(' '));

  test('is symmetric', () => {
    const words = ({ visible, range }) => `${visible}:${range}`;
    fc.assert(
      fc.property(boards, (board) => {
        const lines = everyLine(board, asItIs);
        const backwards = lines.map((row, from) => row.map((_, to) => lines[to][from]));
        expect(verdicts(backwards, words)).toEqual(verdicts(lines, words));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('is unchanged by turning or mirroring, along hexsides and edges too', () => {
    const words = ({ visible, range, obscured }) => `${visible}:${range}:${obscured}`;
    fc.assert(
      fc.property(boards, fc.nat(5), fc.boolean(), (board, sixths, mirrored) => {
        const moved = everyLine(board, transformBoard(WIDTH, HEIGHT, sixths, mirrored));
        expect(verdicts(moved, words)).toEqual(verdicts(everyLine(board, asItIs), words));
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
