import { BOT_KINDS, chooseAction } from '../../src/bots';
import { BUILT_IN, RULESETS } from '../../src/rulesets/registry';
import { playAtRandom, scenariosFor } from '../support/random-play';
import { deepFreeze } from '../support/scripted-game';

const SMALL = { iterations: 32 };

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))('the bots in %s', (_, ruleset) => {
  /** A few positions for each kind of decision, with what the awaited seat sees of them. */
  const positions = [];

  beforeAll(async () => {
    const steps = (await scenariosFor(ruleset)).flatMap((scenario) => playAtRandom(scenario, 1, 0.5).steps);
    for (const decision of Object.keys(ruleset.decisions)) {
      const some = steps.filter(({ before }) => ruleset.awaited(before).decision === decision);
      for (const { before, legal } of some.filter((_, index) => index % Math.ceil(some.length / 4) === 0)) {
        const view = deepFreeze(ruleset.view(before, ruleset.awaited(before).seat));
        positions.push({ state: before, legal, view });
      }
    }
  });

  test.each(BOT_KINDS)('%s plays a legal action, and the same one for the same seed', (kind) => {
    expect(positions.length).toBeGreaterThan(0);
    for (const { legal, view } of positions) {
      const action = chooseAction(BUILT_IN.refereeOf(ruleset.id), kind, view, 'seed', SMALL);
      expect(legal).toContainEqual(action);
      expect(
        chooseAction(BUILT_IN.refereeOf(ruleset.id), kind, JSON.parse(JSON.stringify(view)), 'seed', SMALL),
      ).toEqual(action);
    }
  });

  test('SEARCH can afford to look ahead on its usual budget, and keeps to it', () => {
    const { legal, view } = positions.find((position) => position.legal.length > 2);
    const evaluate = jest.spyOn(BUILT_IN.refereeOf(ruleset.id).omniscient.ruleset, 'evaluate');
    expect(legal).toContainEqual(chooseAction(BUILT_IN.refereeOf(ruleset.id), 'SEARCH', view, 'seed'));
    const positionsWeighed = new Set(evaluate.mock.calls.map(([state]) => state)).size;
    evaluate.mockRestore();
    expect(positionsWeighed).toBeGreaterThanOrEqual(8);
    // The last round is played out, so the 256 may be passed by a few.
    expect(positionsWeighed).toBeLessThan(256 + 8);
  });

  test('HEURISTIC plays an action that no other is rated above', () => {
    for (const { state, legal, view } of positions) {
      const ratings = ruleset.rate(state, legal);
      const best = legal.filter((_, index) => ratings[index] === Math.max(...ratings));
      expect(best).toContainEqual(chooseAction(BUILT_IN.refereeOf(ruleset.id), 'HEURISTIC', view, 'seed'));
    }
  });

  test('RANDOM varies with the seed', () => {
    const { view } = positions.find(({ legal }) => legal.length > 2);
    const actions = [...'abcdefghij'].map((seed) =>
      JSON.stringify(chooseAction(BUILT_IN.refereeOf(ruleset.id), 'RANDOM', view, seed)),
    );
    expect(new Set(actions).size).toBeGreaterThan(1);
  });
});
