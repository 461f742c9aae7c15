import { Random } from '../../src/kernel/dice';
import { fieldsOf, unwrap } from '../../src/kernel/problems';
import { typeNames } from '../../src/kernel/schema';
import { cellsOf } from '../../src/kernel/sight';
import { brokenInvariant } from '../../src/match/position';
import { checkScenario } from '../../src/scenario/check';
import * as sdk from '../../src/sdk';
import { event, figureAction, figures, seatAction, started, stateSchema, step, stepped, tag } from './tag';

const { z } = sdk;
const toRight = { type: 'step', figure: 'fox', to: { x: 1, y: 0 } };

describe('a game of the required members alone', () => {
  const ruleset = tag();

  test('lists, words and rates its actions', () => {
    const { referee, state } = started(ruleset);
    const legal = referee.legalActions(state);
    expect(legal).toEqual([toRight, { ...toRight, to: { x: 0, y: 1 } }]);
    expect(referee.hint(state, toRight)).toEqual({ text: 'Step to 1,0', position: toRight.to });
    const [towards, aside] = ruleset.rate(state, legal, 'red');
    expect(towards).toBeGreaterThan(aside);
    expect(ruleset.reach(state, state.figures[0]).cells).toEqual(legal.map(({ to }) => ({ ...to, cost: 1 })));
  });

  test("refuses another seat's figure by a published rule", () => {
    const { referee, state } = started(ruleset);
    const refusal = referee.judge(state, { ...toRight, figure: 'hen' });
    expect(refusal.explain()).toBe('Hen is not a figure of red.');
    expect(Object.keys(ruleset.rules)).toContain(refusal.rule);
  });

  test('shows its state, and is restored from that', () => {
    const { referee, state } = started(ruleset);
    const view = ruleset.view(state, null);
    expect(ruleset.viewSchema.parse(view)).toEqual(view);
    expect(view).toMatchObject({ ruleset: 'tag', turn: 0, board: { kind: 'SQUARE', width: 4, height: 2 } });
    const restored = ruleset.restore(view, new Random(0));
    expect(restored).toEqual(state);
    for (const each of [state, restored]) referee.apply(each, toRight, new Random(0));
    expect(view.figures[0].position).toEqual({ x: 0, y: 0 });
  });

  test("takes a stranger's large number only where its `limits` allow one", () => {
    const { state } = started(ruleset);
    const brokenWith = (limits) =>
      brokenInvariant({ ...ruleset, limits, invariants: () => ({}) }, { ...state, gold: 50_000 }, state);
    expect([undefined, { gold: 49_999 }, { gold: 50_000 }].map(brokenWith)).toEqual([
      expect.stringContaining('of a size'),
      expect.stringContaining('of a size'),
      null,
    ]);
  });

  test("holds a stranger's position to the schema and the set-up", () => {
    const { state } = started(ruleset);
    const broken = (changes) =>
      Object.values(ruleset.invariants({ ...state, ...changes }, state)).map((holds) => !holds);
    expect([{}, { turn: 10 }, { setup: { map: ['....'] } }].map(broken)).toEqual([
      [false, false],
      [true, false],
      [false, true],
    ]);
  });

  test('refuses an unknown field of a scenario at any depth', () => {
    const other = tag({
      scenarioSchema: z.object({ map: sdk.rowsSchema(), figures: z.array(sdk.figureSchema) }),
    });
    const document = { ...other.scenarios.yard, figures: [{ ...figures[0], facnig: 90 }] };
    expect(checkScenario(other, document).problems).toEqual([
      { path: ['figures', 0, 'facnig'], message: 'is not a known field; did you mean "facing"?' },
    ]);
  });
});

test('the passive choice is the action that says least', () => {
  const wait = seatAction({ type: 'wait', description: 'Waits.', resolve() {} });
  const ruleset = tag({ actions: [wait, figureAction(step)] });
  expect(ruleset.passive(started(ruleset).state, 'red')).toEqual({ type: 'wait' });
});

test('two games that share a schema name its objects apart', () => {
  const loot = z.array(z.object({ worth: z.int() })).default([]);
  const names = ['tag', 'hide-and-seek'].map((id) => {
    const events = [event({ ...stepped, fields: { ...stepped.fields, loot } })];
    const ruleset = tag({ id, events, stateSchema: stateSchema.extend({ loot }) });
    return [fieldsOf(ruleset.viewSchema), ruleset.events[0].fields].map(
      (fields) => typeNames.get(unwrap(fields.loot).element).name,
    );
  });
  expect(names).toEqual([
    ['TagStateLoot', 'TagStateLoot'],
    ['HideAndSeekStateLoot', 'HideAndSeekStateLoot'],
  ]);
});

describe('the ready boards', () => {
  const standing = (...places) =>
    places.map(([x, y], index) => ({ id: `f${index}`, name: `F${index}`, position: { x, y }, facing: 0 }));
  const placesOf = (cells) => cells.map((cell) => `${sdk.at(cell)}:${cell.cost}`).join(' ');

  test("on squares a walk cuts no wall's corner, and passes no figure", () => {
    const state = { setup: { map: ['.#.', '...', '...'] }, figures: standing([0, 0], [0, 2]) };
    expect(placesOf(sdk.onSquares().within(state, { x: 0, y: 0 }, 2))).toBe('0,1:1 1,1:2 1,2:2');
  });

  test('on hexes a line along a hexside is blocked only by both of its hexes', () => {
    const hexes = sdk.onHexes();
    const pair = standing([0, 1], [2, 1]);
    const sees = (map) => hexes.sees({ setup: { map }, figures: pair }, ...pair);
    expect([sees(['.#.', '...']), sees(['...', '.#.']), sees(['.#.', '.#.'])]).toEqual([true, true, false]);
  });

  test.each([
    ['squares', sdk.onSquares()],
    ['hexes', sdk.onHexes()],
  ])('on %s sight is all round, mutual, and the same for a set as for a line', (_, { sight }) => {
    const random = new Random('walls');
    const map = Array.from({ length: 7 }, () =>
      Array.from({ length: 8 }, () => random.pick([...'....#'])).join(''),
    );
    const state = { setup: { map }, figures: standing([3, 3]) };
    const spots = sdk
      .cellsShowing(sdk.cellMap(map), '.#')
      .map((position) => ({ position, figure: null, facing: 0 }));
    let hidden = 0;
    for (const from of spots) {
      const others = spots.filter((to) => to !== from);
      const seen = others.filter((to) => sight.line(state, from, to).visible);
      expect(others.filter((to) => sight.line(state, to, from).visible)).toEqual(seen);
      expect(cellsOf(sight.cells(state, from), sight.grid(state))).toEqual(
        seen.map(({ position }) => position),
      );
      hidden += others.length - seen.length;
    }
    expect(hidden).toBeGreaterThan(0);
  });

  test('on a table a building stops sight, and no figure may start in it', () => {
    const top = sdk.onTable();
    const terrain = [{ id: 'barn', footprint: sdk.rectangle(4, 0, 2, 6), height: 4 }];
    const table = sdk.tableSchema.parse({ width: 12, height: 12, terrain });
    const state = { setup: { table }, figures: standing([1, 2], [9, 2], [1, 10], [5, 1]) };
    const [west, east, south] = state.figures;
    expect([top.sees(state, west, east), top.sees(state, west, south)]).toEqual([false, true]);
    expect(top.problems(state).map(({ path }) => path)).toEqual([['figures', 3, 'position']]);
  });
});
