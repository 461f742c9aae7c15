import assert from 'node:assert/strict';
import { Random } from '../../../src/kernel/dice';
import { at } from '../../../src/kernel/schema';
import { cellsOf } from '../../../src/kernel/sight';
import { assertNone, assertSame, sample, type Trial } from './trial';

const placedIn = (state) => state.figures.filter(({ position }) => position);

export const SIGHT_CHECKS = {
  'a visibility set is the single lines, and depends only on what the ruleset says'(trial: Trial) {
    const random = new Random('sight');
    const { sight } = trial.ruleset;
    const sets = new Map();
    for (const { before } of trial.some(10)) {
      const placed = placedIn(before);
      if (placed.length === 0) continue;
      const grid = sight.grid(before);
      const figure = random.pick(placed);
      const anywhere = { x: random.below(grid.columns), y: random.below(grid.rows) };
      const viewpoints = [
        { figure, position: figure.position, facing: figure.facing },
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
    assert(sets.size > 0, 'No figure is ever on the board.');
  },

  'facing aside, sight between two figures is mutual'(trial: Trial) {
    const random = new Random('mutual');
    const spot = (figure) => ({ figure, position: figure.position, facing: null });
    const faults = [];
    for (const { before } of trial.some(150)) {
      const sees = (a, b) => trial.ruleset.sight.line(before, spot(a), spot(b)).visible;
      const pairs = placedIn(before).flatMap((a, index, all) => all.slice(index + 1).map((b) => [a, b]));
      for (const [a, b] of sample(pairs, 30, random)) {
        if (sees(a, b) !== sees(b, a))
          faults.push(
            `Sight is one-way between ${a.id} at ${at(a.position)} and ${b.id} at ${at(b.position)}.`,
          );
      }
    }
    assertNone(faults);
  },
};
