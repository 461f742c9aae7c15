import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/kernel/dice';
import { cloneState } from '../../src/kernel/state';
import { refereeOf } from '../../src/rulesets/registry';
import { deepFreeze, scenarioOf } from './scripted-game';

const MOST_STEPS = 20_000;

/** What test/rulesets/<id>/random-play.ts tells the shared suite about a game. */
export async function hooksFor(ruleset) {
  const path = join(__dirname, '../rulesets', ruleset.id, 'random-play.ts');
  return existsSync(path) ? await import(path) : {};
}

/** A ruleset's built-in scenarios, and any that its hooks add to reach its rarer actions. */
export async function scenariosFor(ruleset) {
  const { scenarios: extra = [] } = await hooksFor(ruleset);
  return [...Object.values(ruleset.scenarios), ...extra].map((document) => scenarioOf(document));
}

/** The type first and then the action, so that a type with many options does not crowd the others out. */
export function pickAction(legal, random) {
  const type = random.pick([...new Set(legal.map((action) => action.type))]);
  return random.pick(legal.filter((action) => action.type === type));
}

/** Plays one seeded game, a `purposeful` share of its moves by the ruleset's own rating so that the sides meet. */
export function playAtRandom(scenario, seed, purposeful, referee = refereeOf(scenario.ruleset)) {
  const random = new Random(seed);
  const { state, events: opening } = referee.start(scenario, random);
  const steps = [];
  let before = deepFreeze(cloneState(state));
  while (!state.result) {
    if (steps.length === MOST_STEPS) throw new Error(`${scenario.name}, seed ${seed}, does not end.`);
    const legal = referee.legalActions(before);
    const ratings = random.next() < purposeful ? referee.ruleset.rate(before, legal) : null;
    const action = ratings ? legal[ratings.indexOf(Math.max(...ratings))] : pickAction(legal, random);
    const events = referee.apply(state, deepFreeze(action), random).map(deepFreeze);
    const after = deepFreeze(cloneState(state));
    steps.push({ before, legal, action, events, after });
    before = after;
  }
  return { scenario, opening: opening.map(deepFreeze), steps, end: before };
}
