import fc from 'fast-check';
import {
  facingTowards,
  HEX_FACINGS,
  hexAhead,
  hexDistance,
  hexesAround,
  isInCone,
} from '../../../src/boards/hex/geometry';
import { HexGrid, NO_CELL } from '../../../src/boards/hex/grid';
import { walkLine } from '../../../src/boards/hex/line';
import { cheapestPaths, PathSearch, pathTo, UNREACHED } from '../../../src/boards/hex/paths';
import { visibleHexes } from '../../../src/boards/hex/visibility';
import { hasBit } from '../../../src/kernel/sight';
import { at } from '../../../src/kernel/schema';
import { everyHex, transformBoard } from '../../support/hexes';

const grid = new HexGrid(11, 8);
const hexes = everyHex(11, 8);
const anyHex = fc.constantFrom(...hexes);
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 400 });

/** Each part of a line as its hexes on the board, with a bar after a hexside. */
function parts(on, from, to, rename = (hex) => hex) {
  const found = [];
  walkLine(on, from, to, (cell, twin, _step, alongSide) => {
    const names = [cell, twin].filter((each) => each !== NO_CELL).map((each) => at(rename(on.hexAt(each))));
    return found.push(names.sort().join(' ') + (alongSide ? '|' : '')) > 0;
  });
  return found;
}

/** A plane in which every centre and corner has whole coordinates. */
const centre = ({ x, y }) => [3 * x, 2 * y + (x & 1)];
// prettier-ignore
const CORNERS = [[2, 0], [1, 1], [-1, 1], [-2, 0], [-1, -1], [1, -1]];

/** The same parts, by clipping the segment against the six sides of every hex. */
function clippedParts(from, to) {
  const [[ax, ay], [bx, by]] = [centre(from), centre(to)];
  const found = new Map();
  for (const hex of hexes.filter((each) => at(each) !== at(from) && at(each) !== at(to))) {
    const [cx, cy] = centre(hex);
    let [enters, leaves, bar] = [0, 1, ''];
    CORNERS.forEach(([px, py], index) => {
      const [qx, qy] = CORNERS[(index + 1) % 6];
      const inside = (x, y) => (qx - px) * (y - cy - py) - (qy - py) * (x - cx - px);
      const [start, end] = [inside(ax, ay), inside(bx, by)];
      if (start === 0 && end === 0) bar = '|';
      else if (start <= 0 && end <= 0) leaves = -1;
      else if (start < 0) enters = Math.max(enters, start / (start - end));
      else if (end < 0) leaves = Math.min(leaves, start / (start - end));
    });
    if (enters < leaves) found.set(enters, { bar, names: [...(found.get(enters)?.names ?? []), at(hex)] });
  }
  return [...found].sort(([a], [b]) => a - b).map(([, { bar, names }]) => names.sort().join(' ') + bar);
}

describe('geometry', () => {
  test('odd columns are half a hex lower', () => {
    expect(hexesAround({ x: 2, y: 2 }).map(at)).toEqual(['2,1', '3,1', '3,2', '2,3', '1,2', '1,1']);
    expect(hexesAround({ x: 1, y: 0 }).map(at)).toEqual(['1,-1', '2,0', '2,1', '1,1', '0,1', '0,0']);
  });

  test('a straight run is as long as its steps, and points the way it went', () => {
    holds(
      fc.property(
        anyHex,
        fc.constantFrom(...HEX_FACINGS),
        fc.integer({ min: 1, max: 30 }),
        (from, facing, steps) => {
          const to = hexAhead(from, facing, steps);
          expect([hexDistance(from, to), facingTowards(from, to)]).toEqual([steps, facing]);
          expect(hexAhead(to, (facing + 180) % 360, steps)).toEqual(from);
        },
      ),
    );
  });

  test('a cone holds the centres within 30° of its facing', () => {
    holds(
      fc.property(anyHex, anyHex, (from, to) => {
        const [[ax, ay], [bx, by]] = [centre(from), centre(to)];
        const bearing = (Math.atan2(bx - ax, (ay - by) * Math.sqrt(3)) * 180) / Math.PI;
        const within = (facing) => Math.abs(((bearing - facing + 900) % 360) - 180) < 30.001;
        expect(HEX_FACINGS.filter((facing) => isInCone(from, facing, to))).toEqual(
          from === to ? [] : HEX_FACINGS.filter(within),
        );
      }),
    );
  });
});

describe('lines', () => {
  test('along a hexside both hexes are named, and along the edge the one that there is', () => {
    expect(parts(grid, { x: 0, y: 1 }, { x: 4, y: 1 })).toEqual(['1,0 1,1|', '2,1', '3,0 3,1|']);
    expect(parts(grid, { x: 0, y: 0 }, { x: 4, y: 0 })).toEqual(['1,0|', '2,0', '3,0|']);
  });

  test('every line is what clipping finds, and the same backwards', () => {
    const wrong = hexes.flatMap((from) =>
      hexes.flatMap((to) => {
        const lines = [parts(grid, from, to), parts(grid, to, from).reverse(), clippedParts(from, to)];
        return new Set(lines.map(String)).size > 1 ? [{ from, to, lines }] : [];
      }),
    );
    expect(wrong.slice(0, 3)).toEqual([]);
  });

  test('a part is its step from the start, and the rest from the end', () => {
    holds(
      fc.property(anyHex, anyHex, (from, to) =>
        walkLine(grid, from, to, (cell, _twin, step) => {
          const hex = grid.hexAt(cell);
          return hexDistance(from, hex) === step && hexDistance(hex, to) === hexDistance(from, to) - step;
        }),
      ),
    );
  });

  test('turning or mirroring the board takes a line with it', () => {
    const onEdge = fc.constantFrom(...hexes.filter(({ y }) => y === 0 || y === 7));
    const ends = fc.oneof(fc.tuple(anyHex, anyHex), fc.tuple(onEdge, onEdge));
    holds(
      fc.property(ends, fc.nat(5), fc.boolean(), ([from, to], sixths, mirrored) => {
        const { width, height, place } = transformBoard(11, 8, sixths, mirrored);
        const original = new Map(hexes.map((hex) => [at(place(hex)), hex]));
        const back = (hex) => original.get(at(hex)) ?? { x: 'off', y: 'off' };
        const moved = parts(new HexGrid(width, height), place(from), place(to), back);
        expect(moved.map((part) => part.replace(' off,off', ''))).toEqual(parts(grid, from, to));
      }),
    );
  });
});

describe('paths', () => {
  test('on open ground a path costs the distance', () => {
    const { costs } = cheapestPaths(grid, [grid.cellAt({ x: 3, y: 4 })], () => 1);
    expect([...costs]).toEqual(hexes.map((hex) => hexDistance({ x: 3, y: 4 }, hex)));
  });

  test('costs are the least possible within the limit, and each path adds up to its cost', () => {
    const tolls = fc.array(fc.constantFrom(1, 1, 3, Infinity), { minLength: 88, maxLength: 88 });
    holds(
      fc.property(tolls, fc.nat(87), fc.nat(20), (toll, source, limit) => {
        const least = hexes.map((_, cell) => (cell === source ? 0 : Infinity));
        for (let round = 0; round < limit; round++) {
          least.forEach((cost, cell) => {
            for (const next of grid.cellsAround(cell)) least[next] = Math.min(least[next], cost + toll[next]);
          });
        }
        const paths = cheapestPaths(grid, [source], (_from, to) => toll[to], limit);
        expect([...paths.costs]).toEqual(least.map((cost) => (cost > limit ? UNREACHED : cost)));
        const sums = paths.reached.map((cell) =>
          pathTo(paths, cell).reduce((sum, each) => sum + toll[each], 0),
        );
        expect(sums).toEqual(least.filter((cost) => cost <= limit).sort((a, b) => a - b));
      }),
    );
  });

  test('a search that is asked cell by cell gives the same costs, in any order', () => {
    const tolls = fc.array(fc.constantFrom(1, 1, 2, 4, Infinity), { minLength: 88, maxLength: 88 });
    const cells = fc.array(fc.nat(87), { minLength: 1, maxLength: 12 });
    holds(
      fc.property(tolls, cells, cells, (toll, sources, asked) => {
        const stepCost = (from, to) => toll[(from + to) % 88];
        const { costs } = cheapestPaths(grid, sources, stepCost);
        const search = new PathSearch(grid, sources, stepCost);
        expect(asked.map((cell) => search.costTo(cell))).toEqual(asked.map((cell) => costs[cell]));
      }),
    );
  });

  test('a search goes no further than the cell that it is asked about', () => {
    const start = { x: 3, y: 4 };
    const entered = [];
    const search = new PathSearch(grid, [grid.cellAt(start)], (_from, to) => (entered.push(to), 1));
    expect(search.costTo(grid.cellAt({ x: 3, y: 2 }))).toBe(2);
    expect(Math.max(...entered.map((cell) => hexDistance(start, grid.hexAt(cell))))).toBe(2);
  });
});

test('a visibility set holds just the hexes to which the line meets nothing that blocks', () => {
  const blocks = (kind, endKind, half) => kind > 5 + (endKind % 3) + half;
  const anyKinds = fc.noBias(fc.array(fc.nat(7), { minLength: grid.size, maxLength: grid.size }));
  holds(
    fc.property(anyHex, anyKinds, (from, kinds) => {
      const isOpen = (to) =>
        walkLine(grid, from, to, (cell, twin, step, alongSide) => {
          const half = Math.sign(2 * step - hexDistance(from, to));
          const isSolid = (each) => each !== NO_CELL && blocks(kinds[each], kinds[grid.cellAt(to)], half);
          return !isSolid(cell) || (alongSide && !isSolid(twin));
        });
      const bits = visibleHexes(grid, from, Uint8Array.from(kinds), blocks);
      const wrong = hexes.filter(
        (to) => hasBit(bits, grid.cellAt(to)) !== (at(to) !== at(from) && isOpen(to)),
      );
      expect(wrong).toEqual([]);
    }),
  );
});
