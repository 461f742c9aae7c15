import { Random } from '../../kernel/dice';
import { at, type Position } from '../../kernel/schema';
import { cellsOf } from '../../kernel/sight';
import type { Figure, State } from '../../kernel/state';
import { assertNone, assertSame } from '../assertions';
import { sample } from '../play';
import type { Check } from '../trial';

interface Placed {
  readonly figure: Figure;
  readonly position: Position;
  readonly facing: null;
}

function placedIn({ figures }: State): Placed[] {
  return figures.flatMap((figure) =>
    figure.position ? { figure, position: figure.position, facing: null } : [],
  );
}

export const SIGHT_CHECKS: Record<string, Check> = {
  'a visibility set is the single lines, and depends only on what the ruleset says'(trial) {
    const random = new Random('sight');
    const { sight } = trial.ruleset;
    const sets = new Map<string, unknown>();
    for (const { before } of trial.some(10)) {
      const placed = placedIn(before);
      if (placed.length === 0) continue;
      const grid = sight.grid(before);
      const spot = random.pick(placed);
      const anywhere = { x: random.below(grid.columns), y: random.below(grid.rows) };
      const viewpoints = [
        { ...spot, facing: spot.figure.facing },
        { figure: null, position: anywhere, facing: null },
      ];
      for (const from of viewpoints) {
        const every = cellsOf(new Uint8Array(grid.columns * grid.rows).fill(255), grid);
        const others = every.filter(({ x, y }) => x !== from.position.x || y !== from.position.y);
        const cells = cellsOf(sight.cells(before, from), grid);
        assertSame(
          cells,
          others.filter((position) => sight.line(before, from, { position, figure: null }).visible),
        );
        const key = JSON.stringify([sight.dependsOn(before, from), from.position, from.facing]);
        assertSame(cells, sets.get(key) ?? cells);
        sets.set(key, cells);
      }
    }
    trial.assertCovered(sets.size > 0, 'No figure is ever on the board.');
  },

  'facing aside, sight between two figures is mutual'(trial) {
    const random = new Random('mutual');
    const faults = [];
    const told = ({ figure, position }: Placed): string => `${figure.id} at ${at(position)}`;
    for (const { before } of trial.some(150)) {
      const sees = (a: Placed, b: Placed): boolean => trial.ruleset.sight.line(before, a, b).visible;
      const pairs = placedIn(before).flatMap((a, index, all) => all.slice(index + 1).map((b) => ({ a, b })));
      for (const { a, b } of sample(pairs, 30, random))
        if (sees(a, b) !== sees(b, a)) faults.push(`Sight is one-way between ${told(a)} and ${told(b)}.`);
    }
    assertNone(faults);
  },
};
