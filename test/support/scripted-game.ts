import { toIssue } from '../../src/kernel/problems';
import { readScenario } from '../../src/rulesets/read-scenario';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';
import { ScriptedGame as AnyScriptedGame } from '../../src/testing/scripted-game';
import { deepFreeze } from '../../src/testing/assertions';

export { deepFreeze };

/** A scenario that must be valid, frozen so that a rule which writes to it fails. */
export function scenarioOf(source, options?, registry = BUILT_IN) {
  const read = readScenario(registry, source, options);
  if (read.problems) throw new Error(`Bad scenario: ${JSON.stringify(read.problems.map(toIssue), null, 1)}`);
  return deepFreeze(read.value);
}

/** `path: message` for each problem with a scenario. */
export function problemsOf(source) {
  return (readScenario(BUILT_IN, source).problems ?? [])
    .map(toIssue)
    .map(({ path, message }) => `${path}: ${message}`);
}

/** A scripted game of whichever built-in ruleset its scenario names. */
export class ScriptedGame extends AnyScriptedGame {
  constructor(source, rolls = {}) {
    super(refereeOf(source.ruleset ?? scenarioOf(source).ruleset).ruleset, source, rolls);
  }
}
