import type { z } from 'zod';
import type { ActionOf, ActionRule, Vocabulary } from '../kernel/actions';
import { Random } from '../kernel/dice';
import { isRecord, toIssue } from '../kernel/problems';
import { Referee } from '../kernel/referee';
import type { Ruleset } from '../kernel/ruleset';
import type { Frozen } from '../kernel/schema';
import type { StateView } from '../kernel/view';
import { checkScenario } from '../scenario/check';
import { withDefaults } from './defaults';
import type { Definition, ScenarioOf, ViewOf } from './definition';
import { DefinitionError } from './error';
import { guarded } from './guards';
import { problemsOfDefinition } from './validate';

/** Makes a ruleset of a game's definition, with a default for each member that it leaves out. */
export function defineRuleset<
  V extends Vocabulary,
  Actions extends readonly ActionRule<V>[],
  ScenarioSchema extends z.ZodType<object>,
  View extends StateView = ViewOf<V['state']>,
  Opening = V['state'],
>(
  definition: {
    readonly actions: Actions & readonly ActionRule<V>[];
    readonly scenarioSchema: ScenarioSchema;
    readonly stateSchema?: z.ZodType<object, Opening>;
    readonly viewSchema?: z.ZodType<View>;
  } & NoInfer<Definition<V, ActionOf<Actions>, ScenarioSchema, Frozen<View> & StateView, Opening>>,
): Ruleset<V, ActionOf<Actions>, ScenarioOf<ScenarioSchema>, Frozen<View> & StateView>;
export function defineRuleset(definition: Definition): Ruleset {
  const problems = problemsOfDefinition(definition);
  if (problems.length > 0) throw new DefinitionError(isRecord(definition) && definition.id, problems);
  const { stateSchema } = definition;
  let referee: Referee | undefined;
  const refereeOf = (): Referee => (referee ??= new Referee(ruleset));
  const whole = withDefaults(definition, refereeOf);
  const ruleset = stateSchema ? guarded(whole, stateSchema) : whole;
  if (stateSchema) tryScenarios(refereeOf());
  return ruleset;
}

/** Opens each built-in scenario, so that most mistakes show as the game is loaded. */
function tryScenarios(referee: Referee): void {
  const { ruleset } = referee;
  for (const [name, document] of Object.entries(ruleset.scenarios)) {
    const checked = checkScenario(ruleset, document);
    if (checked.problems) {
      const issues = checked.problems.map(({ path, message }) =>
        toIssue({ path: ['scenarios', name, ...path], message }),
      );
      throw new DefinitionError(
        ruleset.id,
        issues.map(({ path, message }) => `${path}: ${message}`),
      );
    }
    referee.awaiting(referee.start(checked.value, new Random(0)).state);
  }
}
