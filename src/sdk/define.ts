import { z } from 'zod';
import type { ActionOf, ActionRule, Vocabulary } from '../kernel/actions';
import { fieldsOf, repeatedIds } from '../kernel/problems';
import { Referee } from '../kernel/referee';
import { refuse } from '../kernel/refusal';
import type { Awaited, Rule, Ruleset, Scenario } from '../kernel/ruleset';
import { known, labelSchema, type Frozen } from '../kernel/schema';
import type { StateView } from '../kernel/view';
import { capitalized } from '../kernel/words';
import { sidesOf, survivorsOf } from '../kit/figures';
import { defaultPlay } from './default-play';
import { DEFAULT_RULES, TURN } from './default-rules';
import { heldToSchema, stateAsView } from './default-view';
import type { Definition, ScenarioOf, ViewOf } from './definition';
import { objectNamer, strictly } from './schemas';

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
  const { id, stateSchema, board, summary, looks, markers, ...written } = definition;
  const name = definition.name ?? id.split('-').map(capitalized).join(' ');
  const withNames = objectNamer(id);
  const shown =
    stateSchema && board && !definition.view
      ? stateAsView({ ...definition, name }, stateSchema, board, withNames)
      : undefined;
  let referee: Referee | undefined;
  const refereeOf = (): Referee => (referee ??= new Referee(ruleset));

  const ruleset: Ruleset = {
    id,
    name,
    credit: '',
    revision: 1,
    rolls: {},
    decisions: { [TURN]: 'orderOfPlay' },
    seats: sidesOf,
    begin: () => undefined,
    proceed: () => undefined,
    prompt: (_state, seat) => `It is the turn of ${seat}.`,
    checkActor: defaultCheckActor,
    score: (state, seat) => survivorsOf(state, seat).length,
    invariants: () => ({}),
    ...defaultPlay(refereeOf, board?.distance ?? ((a, b) => Math.hypot(a.x - b.x, a.y - b.y))),
    ...written,

    rules: rulesOf(definition),
    actions: definition.actions.map((rule) => ({ ...rule, fields: withNames(rule.fields, rule.type) })),
    events: definition.events.map((rule) => ({ ...rule, fields: withNames(rule.fields, rule.type) })),
    scenarioSchema: scenarioSchemaOf(definition),
    scenarios: Object.fromEntries(
      Object.entries(definition.scenarios).map(([key, document]) => [
        key,
        { ruleset: id, name: capitalized(key.replaceAll('-', ' ')), ...document },
      ]),
    ),
    checkScenario(scenario) {
      const own = definition.checkScenario?.(scenario) ?? [];
      if (own.length > 0 || !board) return own;
      const state = ruleset.setUp(scenario);
      return [...repeatedIds(state.figures, 'figures'), ...board.problems(state)];
    },
    ...(stateSchema ? heldToSchema(definition, stateSchema) : { setUp: ownSetUp(definition) }),
    awaited(state) {
      const awaited = definition.awaited(state);
      return typeof awaited === 'string' || 'seat' in awaited ? asDecision(awaited) : awaited.map(asDecision);
    },
    viewSchema: known(definition.viewSchema ?? shown?.viewSchema, 'viewSchema'),
    view: known(definition.view ?? shown?.view, 'view'),
    restore: known(definition.restore ?? shown?.restore, 'restore'),
    sight: known(definition.sight ?? board?.sight, 'sight'),
  };
  return ruleset;
}

function asDecision(awaited: string | Awaited): Awaited {
  return typeof awaited === 'string' ? { seat: awaited, decision: TURN, figure: null } : awaited;
}

function ownSetUp({ setUp }: Definition): Ruleset['setUp'] {
  return (scenario) => ({ setup: {}, result: null, figures: [], ...setUp(scenario) });
}

const defaultCheckActor: Ruleset['checkActor'] = (_state, figure, awaited) => {
  if (figure.side !== awaited.seat)
    return refuse('orderOfPlay', () => `${figure.name} is not a figure of ${awaited.seat}.`);
  if (figure.status === 'REMOVED') return refuse('orderOfPlay', () => `${figure.name} is out of play.`);
  if (awaited.figure !== null && awaited.figure !== figure.id)
    return refuse('orderOfPlay', () => `The game waits for another figure than ${figure.name}.`);
  return null;
};

function rulesOf({ rules, decisions, checkActor, sight }: Definition): Record<string, Rule> {
  const { orderOfPlay, lineOfSight } = DEFAULT_RULES;
  const own = Object.entries(rules).map(([id, rule]): [string, Rule] => [
    id,
    typeof rule === 'string' ? { source: 'SHEET', text: rule } : rule,
  ]);
  return {
    ...(!(decisions && checkActor) && { orderOfPlay }),
    ...(!sight && { lineOfSight }),
    ...Object.fromEntries(own),
  };
}

function scenarioSchemaOf(definition: Definition): z.ZodType<Scenario>;
function scenarioSchemaOf({ id, scenarioSchema }: Definition): z.ZodType {
  const fields = fieldsOf(scenarioSchema);
  if (!(scenarioSchema instanceof z.ZodObject) || (fields.ruleset && fields.name))
    return strictly(scenarioSchema);
  const ruleset = z.literal(id).describe('The game that it is for.');
  return strictly(
    scenarioSchema.safeExtend({ ruleset, ...(!fields.name && { name: labelSchema.describe('Its name.') }) }),
  );
}
