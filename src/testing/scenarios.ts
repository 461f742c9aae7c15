import { onceEach } from '../kernel/once-each';
import { describeIssues, isRecord, toIssue } from '../kernel/problems';
import type { Referee } from '../kernel/referee';
import { Registry } from '../kernel/registry';
import type { Ruleset, Scenario } from '../kernel/ruleset';
import { readScenario } from '../rulesets/read-scenario';
import { deepFreeze } from './assertions';

const registryOf = onceEach((ruleset: Ruleset) => new Registry([ruleset]));

export function refereeOf(ruleset: Ruleset): Referee {
  return registryOf(ruleset).refereeOf(ruleset.id);
}

/**
 * A scenario that must be valid, frozen so that a rule which writes to it fails.
 *
 * @param source The name of one of the ruleset's own, or a document, which may leave out `ruleset` and `name`.
 */
export function checkedScenario(ruleset: Ruleset, source: string | object): Scenario {
  const given = typeof source === 'string' ? (ruleset.scenarios[source] ?? source) : source;
  const document = isRecord(given) ? { ruleset: ruleset.id, name: 'Test', ...given } : given;
  const read = readScenario(registryOf(ruleset), document);
  if (read.problems) throw new Error(`Bad scenario: ${describeIssues(read.problems.map(toIssue))}`);
  return deepFreeze(read.value);
}
