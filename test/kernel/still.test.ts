import { Random } from '../../src/kernel/dice';
import { oncePerList, whileStill } from '../../src/kernel/still';
import { readScenario } from '../../src/rulesets/read-scenario';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';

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

test.each([...BUILT_IN.scenarios.keys()])('%s lists what it would with nothing kept', (id) => {
  const scenario = readScenario(BUILT_IN, id).value;
  const referee = refereeOf(scenario.ruleset).omniscient;
  const { actions, checkActor } = referee.ruleset;
  const random = new Random(id);
  const { state } = referee.start(scenario, random);
  for (let step = 0; step < 50 && !state.result; step++) {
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
    referee.apply(state, random.pick(plain), random);
  }
});
