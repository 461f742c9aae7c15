import fc from 'fast-check';
import { sceneOf } from '../../../src/boards/table/scene';
import { canSee, sightBetween, sightVerdict, tableSight } from '../../../src/boards/table/sight';
import { cellsOf } from '../../../src/kernel/sight';
import { anyPoint, anyScene, box, clearRays, figure, holds, scene } from './plain';

const between = (made, veils?) => sightBetween(made, made.bodies[0], made.bodies[1], veils);
const pair = [figure('a', 2, 8, 0, 1, 2), figure('b', 12, 8, 0, 1, 2)];

describe('the six rays', () => {
  test('give the verdict that stepping along each one gives', () => {
    const seen = new Set();
    holds(
      [anyScene],
      (made) => {
        fc.pre(made.bodies.length > 1);
        const [viewer, target] = made.bodies;
        // A step can miss a thin corner, so the truth lies between the counts for true and for fattened obstacles.
        const [least, most] = [0.05, 0].map((margin) => {
          const rays = clearRays(made, viewer, target, margin);
          return rays === 6 ? 2 : Math.min(1, rays || clearRays(made, target, viewer, margin));
        });
        const { verdict } = between(made);
        expect(['BLOCKED', 'OBSCURED', 'CLEAR'].slice(least, most + 1)).toContain(verdict);
        expect([sightVerdict(made, viewer, target), canSee(made, viewer, target)]).toEqual([
          verdict,
          verdict !== 'BLOCKED',
        ]);
        if (least === most) seen.add(verdict);
      },
      250,
    );
    expect(seen.size).toBe(3);
  });

  test('make sight between two figures mutual, whatever their sizes and levels', () => {
    holds([anyScene], (made) => {
      const { centre, top } = made.prisms[0];
      const bodies = [...made.bodies, figure('up', centre.x, centre.y, top)];
      const sees = (viewer, target) => [
        canSee(made, viewer, target),
        sightVerdict(made, viewer, target) !== 'BLOCKED',
        sightBetween(made, viewer, target).verdict !== 'BLOCKED',
      ];
      for (const [index, a] of bodies.entries())
        for (const b of bodies.slice(0, index)) expect(new Set([...sees(a, b), ...sees(b, a)]).size).toBe(1);
    });
  });

  test('leave a target obscured if only its own rays are clear, and a bare point hidden', () => {
    const [open, tucked] = [figure('r', 2, 10.6), figure('b', 13.6, 9.6)];
    const made = scene([box('block', 10, 5, 3, 5)], [open, tucked]);
    expect([clearRays(made, tucked, open, 0), clearRays(made, open, tucked, 0)]).toEqual([0, 2]);
    expect(sightBetween(made, tucked, open)).toMatchObject({
      verdict: 'OBSCURED',
      blockers: [{ kind: 'WALL' }],
    });
    expect(canSee(made, tucked, { ...open, radius: 0 })).toBe(false);
  });

  test.each([
    [1.09, 'CLEAR'],
    [1.1, 'OBSCURED'],
    [1.99, 'OBSCURED'],
    [2, 'BLOCKED'],
  ])('over a wall %s" high are %s', (height, verdict) => {
    expect(between(scene([box('wall', 10, 4, 1, 8, height)], pair)).verdict).toBe(verdict);
  });

  test('are stopped by a graze of a corner or of a base, and pass 0.01" off', () => {
    const past = (y) => between(scene([box('hut', 6, y, 1, 3)], pair)).verdict;
    expect([past(8.25), past(8.26)]).toEqual(['OBSCURED', 'CLEAR']);
    const post = { ...pair[1], radius: 0 };
    const beside = (y) => sightBetween(scene([], [figure('c', 7, y, 0, 1, 3)]), pair[0], post).verdict;
    expect([beside(8.5), beside(8.51)]).toEqual(['BLOCKED', 'CLEAR']);
  });

  test('do not leak through the seam between two pieces', () => {
    expect(between(scene([box('n', 7, 4, 1, 4), box('s', 7, 8, 1, 4)], pair)).verdict).toBe('BLOCKED');
  });

  test('are clear between touching bases, and to a base that touches a wall', () => {
    expect(between(scene([], [figure('a', 2, 8), figure('b', 3, 8)])).verdict).toBe('CLEAR');
    expect(between(scene([box('wall', 0, 8.5, 16, 1)], pair)).verdict).toBe('CLEAR');
  });

  test('pass over a wall from a roof, and through an open piece', () => {
    const terrain = [box('tower', 1, 7, 1.5, 2, 8), box('wall', 6, 4, 1, 8)];
    expect(between(scene(terrain, [figure('a', 2, 8, 8), pair[1]])).verdict).toBe('CLEAR');
    const { table } = scene([terrain[1]]);
    expect([[], ['wall']].map((open) => between(sceneOf(table, pair, open)).verdict)).toEqual([
      'BLOCKED',
      'CLEAR',
    ]);
  });

  test('name each blocker once, nearest first, and a veil only obscures', () => {
    const made = scene([box('wall', 10, 4, 1, 8, 1.5)], [...pair, figure('c', 5, 8.6, 0, 1, 3)]);
    const cloud = { kind: 'CLOUD', centre: { x: 8, y: 8, z: 0 }, radius: 2, figure: null };
    const { verdict, blockers } = between(made, [cloud]);
    expect([verdict, ...blockers.map(({ kind, figure }) => figure ?? kind)]).toEqual([
      'OBSCURED',
      'c',
      'CLOUD',
      'WALL',
    ]);
    expect(between(scene([], pair), [{ ...cloud, radius: 1.2 }]).verdict).toBe('CLEAR');
  });
});

describe("a table's Sight", () => {
  const sight = tableSight({
    arcRule: 'arc',
    blockedRule: 'blocked',
    arc: () => 180,
    postHeight: 1,
    scene: (state) => state,
  });

  test('has a cell for each whole inch, set just where the single line is visible', () => {
    holds(
      [
        anyScene,
        fc.constantFrom(null, 0, 37, 270),
        fc.option(anyPoint, { freq: 2 }),
        fc.constantFrom(0, 0.5, 1),
      ],
      (level, facing, point, rise) => {
        // Each piece starts higher than the last, so that some float and some are stacked.
        const terrain = level.table.terrain.map((piece, index) => ({ ...piece, base: index * rise }));
        const made = scene(terrain, level.bodies);
        const body = point ?? made.bodies[0];
        const from = { figure: point ? null : body, position: body, facing };
        const grid = sight.grid(made);
        const others = cellsOf(new Uint8Array(40).fill(255), grid).filter(
          ({ x, y }) => x !== body.x || y !== body.y,
        );
        expect(grid).toEqual({ columns: 17, rows: 17 });
        expect(cellsOf(sight.cells(made, from), grid)).toEqual(
          others.filter((position) => sight.line(made, from, { position, figure: null }).visible),
        );
      },
      40,
    );
  });

  test('names the rule that hides a point, and does not hide one behind the figure on it', () => {
    const made = scene([box('wall', 6, 0, 1, 6)], pair);
    const ruleAt = (x, y) =>
      sight.line(
        made,
        { figure: pair[0], position: pair[0], facing: 90 },
        { position: { x, y }, figure: null },
      ).rule;
    expect([ruleAt(1, 8), ruleAt(2, 2), ruleAt(9, 2), ruleAt(12, 8), ruleAt(14, 8)]).toEqual([
      'arc',
      null,
      'blocked',
      null,
      'blocked',
    ]);
  });

  test("depends on open pieces and on each figure's height", () => {
    const { table } = scene([box('door', 6, 0, 1, 6)]);
    const from = { figure: null, position: { x: 1, y: 1 }, facing: null };
    const scenes = [
      sceneOf(table, pair),
      sceneOf(table, pair, ['door']),
      sceneOf(table, [pair[0], { ...pair[1], height: 1 }]),
    ];
    expect(new Set(scenes.map((made) => sight.dependsOn(made, from).pieces)).size).toBe(3);
  });
});
