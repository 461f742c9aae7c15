import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { refereeOf } from '../../src/rulesets/registry';
import { Player } from '../../src/testing/play';
import { scenarioOf } from './scripted-game';

export { pickAction } from '../../src/testing/play';

/** What test/rulesets/<id>/random-play.ts tells the shared suite about a game. */
export async function hooksFor(ruleset) {
  const path = join(__dirname, '../rulesets', ruleset.id, 'random-play.ts');
  return { thorough: true, ...(existsSync(path) && (await import(path))) };
}

/** A ruleset's built-in scenarios, and any that its hooks add to reach its rarer actions. */
export async function scenariosFor(ruleset) {
  const { scenarios: extra = [] } = await hooksFor(ruleset);
  return [...Object.values(ruleset.scenarios), ...extra].map((document) => scenarioOf(document));
}

/** Plays one seeded game, a `purposeful` share of its moves by the ruleset's own rating so that the sides meet. */
export function playAtRandom(scenario, seed, purposeful, referee = refereeOf(scenario.ruleset)) {
  return new Player(referee).atRandom(scenario, seed, purposeful);
}
