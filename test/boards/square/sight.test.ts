import fc from 'fast-check';
import { cellMap, cellsShowing } from '../../../src/boards/cells';
import { isLineClear } from '../../../src/boards/square/line';
import { figureAt, figuresAlong, squareSight } from '../../../src/boards/square/sight';
import { at } from '../../../src/kernel/schema';
import { cellsOf } from '../../../src/kernel/sight';

const sight = squareSight({
  arcRule: 'arc',
  blockedRule: 'blocked',
  wallSymbols: '#',
  map: (state) => state.setup,
  closedDoors: (state) => state.doors,
});

/** `#` is a wall, `D` a closed door and `f` a figure. */
function stateOf(rows) {
  const map = cellMap(rows);
  const figures = cellsShowing(map, 'f').map((position) => ({ id: `f-${at(position)}`, position }));
  return { setup: map, doors: cellsShowing(map, 'D'), figures };
}

const spot = (position, facing = null) => ({ position, facing, figure: null });
const squaresOf = (rows) => cellsShowing(cellMap(rows), '.#Df');

function seen({ rows, from, facing }) {
  const state = stateOf(rows);
  return cellsOf(sight.cells(state, spot(from, facing)), sight.grid(state));
}

const scenes = fc
  .record({
    width: fc.integer({ min: 1, max: 18 }),
    height: fc.integer({ min: 1, max: 18 }),
    floor: fc.constantFrom(3, 9, 30),
  })
  .chain(({ width, height, floor }) => {
    const unit = fc.constantFrom(...'.'.repeat(floor), '#', 'D', 'f');
    const row = fc.string({ unit, minLength: width, maxLength: width });
    return fc.record({
      rows: fc.array(row, { minLength: height, maxLength: height }),
      from: fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }),
      facing: fc.constantFrom(null, 0, 90, 180, 270),
    });
  });

const forAnyScene = (check) => fc.assert(fc.property(fc.noBias(scenes), check), { seed: 1, numRuns: 250 });

/** The rule as it is worded, with no walk: every square and every grid corner is tried against the segment. */
function plainLineTest(from, to, isObstacle) {
  const sideOf = (x, y) => Math.sign((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x));
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const sides = [-0.5, 0.5].flatMap((dx) => [-0.5, 0.5].map((dy) => sideOf(x + dx, y + dy)));
      const isEnd = [from, to].some((end) => end.x === x && end.y === y);
      if (!isEnd && sides.includes(1) && sides.includes(-1) && isObstacle(x, y)) return false;
      if (x === right || y === bottom || sideOf(x + 0.5, y + 0.5) !== 0) continue;
      const falls = (to.x - from.x) * (to.y - from.y) > 0;
      if (isObstacle(x + 1, falls ? y : y + 1) && isObstacle(x, falls ? y + 1 : y)) return false;
    }
  }
  return true;
}

test('the line test equals a slow, plain version', () => {
  forAnyScene(({ rows, from }) => {
    const isObstacle = (x, y) => rows[y][x] !== '.';
    const passing = (lineTest) =>
      squaresOf(rows)
        .filter((to) => lineTest(from, to, isObstacle))
        .map(at);
    expect(passing(isLineClear)).toEqual(passing(plainLineTest));
  });
});

test('the figures along a line are all that can block it', () => {
  forAnyScene(({ rows, from }) => {
    const state = stateOf(rows.map((row) => row.replace(/[#D]/g, 'f')));
    const passing = (among) =>
      squaresOf(rows).filter((to) => {
        const near = among(state, from, to);
        return isLineClear(from, to, (x, y) => figureAt(near, x, y) !== undefined);
      });
    expect(passing(figuresAlong).map(at)).toEqual(passing(() => state).map(at));
  });
});

test('sight is symmetric, and the same things block it both ways', () => {
  forAnyScene(({ rows, from }) => {
    const state = stateOf(rows);
    const line = (a, b) => {
      const { visible, range, blockers } = sight.line(state, spot(a), spot(b));
      return `${visible} ${range} ${blockers.map(({ position }) => at(position)).sort()}`;
    };
    expect(squaresOf(rows).map((to) => line(from, to))).toEqual(squaresOf(rows).map((to) => line(to, from)));
  });
});

test('the visibility set is exactly the squares whose single lines are clear', () => {
  forAnyScene((scene) => {
    const { rows, from, facing } = scene;
    const state = stateOf(rows);
    const clear = squaresOf(rows).filter(
      (to) => at(to) !== at(from) && sight.line(state, spot(from, facing), spot(to)).visible,
    );
    expect(seen(scene).map(at)).toEqual(clear.map(at));
  });
});

test.each([
  ['turning', (rows, { x, y }) => ({ x: rows.length - 1 - y, y: x }), (facing) => (facing + 90) % 360],
  ['mirroring', (rows, { x, y }) => ({ x: rows[0].length - 1 - x, y }), (facing) => (360 - facing) % 360],
])('%s the map changes nothing', (_, move, turn) => {
  forAnyScene((scene) => {
    const { rows, from, facing } = scene;
    const grid = [];
    for (const square of squaresOf(rows)) {
      const { x, y } = move(rows, square);
      (grid[y] ??= [])[x] = rows[square.y][square.x];
    }
    const moved = {
      rows: grid.map((row) => row.join('')),
      from: move(rows, from),
      facing: facing === null ? null : turn(facing),
    };
    expect(seen(moved).map(at).sort()).toEqual(
      seen(scene)
        .map((square) => at(move(rows, square)))
        .sort(),
    );
  });
});

test('blockers are listed by kind, nearest first', () => {
  expect(sight.line(stateOf(['.fD.##']), spot({ x: 0, y: 0 }, 90), spot({ x: 5, y: 0 }))).toEqual({
    visible: false,
    rule: 'blocked',
    range: 5,
    obscured: false,
    blockers: [
      { position: { x: 1, y: 0 }, kind: 'FIGURE', figure: 'f-1,0' },
      { position: { x: 2, y: 0 }, kind: 'DOOR', figure: null },
      { position: { x: 4, y: 0 }, kind: 'WALL', figure: null },
    ],
  });
});
