import { Random } from '../../src/kernel/dice';
import { cloneState } from '../../src/kernel/state';
import { drawBoard } from '../../src/picture';
import { brokenInvariant, tryOut } from '../../src/match/position';
import { refereeOf, RULESETS } from '../../src/rulesets/registry';
import { pickAction, scenariosFor } from '../support/random-play';
import { cases, mutate, newRandom } from './mutate';

// The check of a record's starting position, without a server, so that many more cases can be tried.

/** Some of the positions of one game, half of whose moves have a purpose. */
function* positionsOf(referee, scenario, random, steps) {
  const { state } = referee.start(scenario, random);
  for (let step = 0; step < steps && !state.result; step++) {
    if (!referee.hasSecret(state)) yield referee.ruleset.view(state, null);
    const legal = referee.legalActions(state);
    const ratings = random.next() < 0.5 ? referee.ruleset.rate(state, legal) : null;
    referee.apply(
      state,
      ratings ? legal[ratings.indexOf(Math.max(...ratings))] : pickAction(legal, random),
      random,
    );
  }
}

function playOn(referee, position, random) {
  const { ruleset } = referee;
  const state = cloneState(position);
  for (let step = 0; step < 8 && !state.result; step++) {
    const legal = referee.legalActions(state);
    ruleset.rate(state, legal);
    for (const action of legal.slice(0, 100)) referee.hint(state, action);
    if (step === 0) ruleset.reach(state, random.pick(state.figures));
    const action = pickAction(legal, random);
    referee.odds(state, action);
    referee.apply(state, action, random);
  }
  drawBoard(ruleset.viewSchema.parse(ruleset.view(state, null)));
}

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))('%s', (id, ruleset) => {
  const referee = refereeOf(id);
  const random = newRandom();
  const restore = (view) => ruleset.restore(ruleset.viewSchema.parse(view), new Random(0));
  let positions;
  beforeAll(async () => {
    positions = (await scenariosFor(ruleset)).flatMap((scenario) => {
      const opening = ruleset.setUp(scenario);
      return [...positionsOf(referee, scenario, random, Math.min(cases(60), 2000))].map((view) => ({
        opening,
        view,
      }));
    });
  });

  test('no position that play leads to is refused', () => {
    const broken = positions.map(({ opening, view }) => brokenInvariant(ruleset, restore(view), opening));
    expect(new Set(broken)).toEqual(new Set([null]));
  });

  test('a changed position is refused, or can be played on', () => {
    const outcomes = new Set();
    for (let count = cases(30); count > 0; count--) {
      const { opening, view } = random.pick(positions);
      const changed = mutate(view, random);
      let state;
      try {
        state = restore(changed);
        if (brokenInvariant(ruleset, state, opening) || referee.hasSecret(state)) throw new Error('Refused.');
        tryOut(referee, state);
      } catch {
        outcomes.add('refused');
        continue;
      }
      playOn(referee, state, random);
      outcomes.add('played');
    }
    expect(outcomes).toEqual(new Set(['refused', 'played']));
  });
});
