import { Random } from '../../src/kernel/dice';
import { Referee } from '../../src/kernel/referee';
import { oncePerList, onlyPerList, whileStill } from '../../src/kernel/still';
import { untilMoved } from '../../src/kit/memo';
import { readScenario } from '../../src/rulesets/read-scenario';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';
import { darkHorizon } from '../bad-input/largest';

test('a value is kept for one state and subject, and only while that state is still', () => {
  let made = 0;
  const count = oncePerList(() => ++made);
  const [state, other] = [{}, {}];
  whileStill(state, () => {
    expect([count(state, 'a'), count(state, 'a'), count(state, 'b')]).toEqual([1, 1, 2]);
    expect([count(other, 'b'), count(other, 'b'), count(state, 'b')]).toEqual([3, 4, 2]);
    expect(whileStill(other, () => count(other, 'b'))).toBe(5);
    expect(count(state, 'b')).toBe(6);
  });
  expect(() => whileStill(state, () => count(state, 'b') && JSON.parse('{'))).toThrow(SyntaxError);
  expect([count(state, 'b'), count(state, 'b')]).toEqual([8, 9]);
});

test('a value that is only for lists is not made at other times', () => {
  const [state, one] = [{}, onlyPerList(() => 1)];
  expect([one(state), whileStill(state, () => one(state)), one(state)]).toEqual([null, 1, null]);
});

test('a value is kept until a figure comes, goes or moves', () => {
  const count = untilMoved((_, old = 0) => old + 1);
  const state = { figures: [{ position: { x: 0, y: 0 } }] };
  const changes = [
    () => undefined,
    () => (state.figures[0].facing = 90),
    () => (state.figures[0].position = { x: 1, y: 0 }),
    () => state.figures.push({ position: { x: 2, y: 0 } }),
    () => (state.figures[1].position = null),
  ];
  expect(changes.map((change) => (change(), count(state)))).toEqual([1, 1, 2, 3, 4]);
  expect(count({ ...state })).toBe(1);
});

test('ratings share work as a list does', () => {
  let made = 0;
  const count = oncePerList(() => ++made);
  const rate = (state, actions) => actions.map(() => count(state));
  const referee = new Referee({ ...refereeOf('dark-horizon').ruleset, rate });
  const state = {};
  expect([1, 2].map(() => referee.rate(state, [{}, {}], 'agents'))).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

const crowd = darkHorizon(44, 24);
crowd.map[12] = '..#..##....#...#....#...';

test.each([...[...BUILT_IN.scenarios.keys()].map((id) => [id, id, 30]), ['a crowd', crowd, 6]])(
  '%s lists what it would with nothing kept',
  (id, given, steps) => {
    const scenario = readScenario(BUILT_IN, given).value;
    const referee = refereeOf(scenario.ruleset).omniscient;
    const { actions, checkActor } = referee.ruleset;
    const random = new Random(id);
    const { state } = referee.start(scenario, random);
    for (let step = 0; step < steps && !state.result; step++) {
      const awaited = referee.awaited(state);
      const rules = actions.filter(({ decisions }) => decisions.includes(awaited.decision));
      const optionsOf = (actor, kind) =>
        rules.flatMap((rule) =>
          rule.actor !== kind || rule.able?.(state, actor) ? [] : rule.options(state, actor),
        );
      const plain = [
        ...state.figures.flatMap((figure) =>
          checkActor(state, figure, awaited) ? [] : optionsOf(figure, 'FIGURE'),
        ),
        ...optionsOf(awaited.seat, 'SEAT'),
      ].filter((action) => !referee.judge(state, action));
      expect(JSON.stringify(referee.legalActions(state))).toBe(JSON.stringify(plain));
      const odds = () => plain.filter((_, nth) => nth % 7 === 0).map((action) => referee.odds(state, action));
      expect(whileStill(state, odds)).toEqual(odds());
      expect(referee.rate(state, plain, awaited.seat)).toEqual(
        referee.ruleset.rate(state, plain, awaited.seat),
      );
      referee.apply(state, random.pick(plain), random);
    }
  },
);
