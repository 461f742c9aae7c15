import { Random } from '../../kernel/dice';
import type { Registry } from '../../kernel/registry';
import { failureOf } from '../../match/failure';
import { drawBoard } from '../../picture';
import { readScenario } from '../../rulesets/read-scenario';

/** Whatever a set-up leaves to chance falls the same way each time. */
export function drawScenario(registry: Registry, document: unknown): string {
  const checked = readScenario(registry, document);
  if (checked.problems) throw failureOf('INVALID_SCENARIO', checked.problems);
  const referee = registry.refereeOf(checked.value.ruleset);
  return drawBoard(referee.view(referee.start(checked.value, new Random(0)).state, null));
}
