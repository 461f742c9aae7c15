import { cellSchema, declareActions, refuse } from '../../src/sdk';

const afford = (_state, { points }, cost) => (points < cost ? refuse('points', `It needs ${cost}.`) : null);
const { figureAction } = declareActions(['GO'], afford);
const hop = (more) =>
  figureAction({
    type: 'hop',
    description: 'Hops.',
    fields: { to: cellSchema },
    options: () => [],
    resolve() {},
    ...more,
  });
const action = { type: 'hop', figure: 'ada', to: { x: 1, y: 2 } };
const hintOf = (rule) => rule.hint({}, {}, action, String);

test("an action answers its game's usual decisions, unless it names others", () => {
  expect([hop().decisions, hop({ decisions: ['DODGE'] }).decisions]).toEqual([['GO'], ['DODGE']]);
});

test('a fixed cost must be afforded, unless the action has its own test', () => {
  expect(hop({ cost: 2 }).able({}, { points: 1 }).explain()).toBe('It needs 2.');
  expect(hop({ cost: 2 }).able({}, { points: 2 })).toBeNull();
  expect(hop({ cost: 2, able: () => null }).able({}, { points: 1 })).toBeNull();
});

test('a hint gets the cost, and a bare text points at the place', () => {
  expect(hintOf(hop({ cost: 2, hint: () => 'Hop' }))).toEqual({ cost: 2, text: 'Hop', position: action.to });
  expect(hintOf(hop({ cost: (_state, _figure, { to }) => to.x, hint: () => ({ text: 'Hop' }) }))).toEqual({
    cost: 1,
    text: 'Hop',
  });
  expect(() => hop({ cost: 'two' })).toThrow(/action "hop": cost must be a number/);
});
