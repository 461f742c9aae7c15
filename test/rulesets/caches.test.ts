import { bestRated } from '../../src/bots/heuristic';
import { Random } from '../../src/kernel/dice';
import { whileStill } from '../../src/kernel/still';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';
import { scenarioOf } from '../support/scripted-game';
import { crowdedScenario } from './desert-rescue/crowded';

// A deep copy of a state shares nothing with it, so whatever is kept for a state or its board is worked out afresh.

function withLongFlames(scenario) {
  return {
    ...scenario,
    weapons: [{ id: 'long-flame', flame: true, bonus: 8 }],
    figures: scenario.figures.map((figure) =>
      figure.role === 'MARINE' ? { ...figure, weapon: 'long-flame', tokens: 100 } : figure,
    ),
  };
}

/** All that is asked of a position, with the odds of some actions of each type. */
function answersIn(referee, state) {
  const seat = referee.seatToAct(state);
  const legal = referee.legalActions(state, seat);
  const sample = legal.filter(({ type }, nth) => nth % 11 < 2 || type !== legal[nth - 1].type);
  return {
    legal,
    odds: sample.map((action) => referee.odds(state, action, seat)),
    ratings: referee.ruleset.rate(state, legal, seat),
    evaluation: referee.ruleset.evaluate(state, seat),
  };
}

const STEPS = { 'castle-chelmsford/breakout': 200, 'desert-rescue/scenario-a': 60 };

test.each([
  ...[...BUILT_IN.scenarios].map(([id, document]) => [id, document, STEPS[id] ?? 40]),
  ['a desert with long flames', withLongFlames(crowdedScenario(30)), 8],
])('%s gives the answers that a fresh copy of each position does', (id, document, steps) => {
  const scenario = scenarioOf(document);
  const referee = refereeOf(scenario.ruleset).omniscient;
  const random = new Random(id);
  const { state } = referee.start(scenario, random);
  for (let step = 0; step < steps && !state.result; step++) {
    const kept = whileStill(state, () => answersIn(referee, state));
    expect(JSON.stringify(kept)).toBe(JSON.stringify(answersIn(referee, structuredClone(state))));
    const { legal, ratings } = kept;
    const type = random.pick([...new Set(legal.map((action) => action.type))]);
    const ofType = legal.filter((action) => action.type === type);
    referee.apply(
      state,
      random.below(4) > 0 ? bestRated(legal, ratings, random) : random.pick(ofType),
      random,
    );
  }
});
