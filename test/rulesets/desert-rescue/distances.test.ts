import { Random } from '../../../src/kernel/dice';
import { cloneState } from '../../../src/kernel/state';
import { Doctrine, fairGame } from '../../../src/rulesets/desert-rescue/fuzzies/doctrine';
import { terrainOf } from '../../../src/rulesets/desert-rescue/terrain';
import { refereeOf } from '../../../src/rulesets/registry';
import { scenariosFor } from '../../support/random-play';

const referee = refereeOf('desert-rescue');

/** How far every cell is from each figure that the Fuzzies may go for. */
function distancesIn(state) {
  const cells = [...terrainOf(state).nobody.keys()];
  return fairGame(state).map((target) => cells.map(new Doctrine(state)['distancesTo'](target)).join());
}

/** The same state on a copy of its board, for which nothing has been kept. */
const afresh = (state) => ({ ...state, setup: { ...state.setup, board: { ...state.setup.board } } });

test("the Fuzzies' distance fields, kept from step to step, are those that would be worked out afresh", async () => {
  const random = new Random('distances');
  const seen = [];
  for (const scenario of await scenariosFor(referee.ruleset)) {
    const { state } = referee.start(scenario, random);
    for (let step = 1; step <= 150 && !state.result; step++) {
      referee.apply(state, random.pick(referee.legalActions(state)), random);
      if (step % 25 === 0) seen.push({ state: cloneState(state), kept: distancesIn(state) });
    }
  }
  // Fields are kept only for the latest board, so the fresh ones wait until the games are over.
  for (const { state, kept } of seen) expect(distancesIn(afresh(state))).toEqual(kept);
  expect(new Set(seen.flatMap(({ kept }) => kept)).size).toBeGreaterThan(20);
});
