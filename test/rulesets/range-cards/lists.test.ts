import { Random } from '../../../src/kernel/dice';
import { refereeOf } from '../../../src/rulesets/registry';
import { scenariosFor } from '../../support/random-play';

const referee = refereeOf('range-cards');
const AT_FIGURES = ['aim', 'shoot', 'snapshot'];

test('every target and every item that the rules allow is listed', async () => {
  const random = new Random('lists');
  const met = new Set();
  const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();
  for (const scenario of await scenariosFor(referee.ruleset)) {
    const { state } = referee.start(scenario, random);
    for (let step = 0; step < 200 && !state.result; step++) {
      const legal = referee.legalActions(state);
      const listed = legal.filter(({ type }) => type === 'pickUpGear' || AT_FIGURES.includes(type));
      const attempts = state.figures.flatMap(({ id: figure }) => [
        ...AT_FIGURES.flatMap((type) => state.figures.map(({ id }) => ({ type, figure, target: id }))),
        ...state.gear.map(({ id }) => ({ type: 'pickUpGear', figure, item: id })),
      ]);
      expect(sorted(listed)).toEqual(sorted(attempts.filter((action) => !referee.judge(state, action))));
      for (const { type } of listed) met.add(type);
      referee.apply(state, random.pick(legal), random);
    }
  }
  expect(met.size).toBe(4);
});
