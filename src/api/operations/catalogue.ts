import { z } from 'zod';
import { jsonSchemaOf } from '../../kernel/actions';
import { onceEach } from '../../kernel/once-each';
import type { Registry } from '../../kernel/registry';
import { checkedScenario } from '../../service/games/drafts';
import { readTicket } from '../../service/games/queries';
import { isSavedId } from '../../service/scenarios/find-saved';
import { requireSaved } from '../../service/scenarios/saved-scenarios';
import { drawScenario } from '../../service/workers/draw-scenario';
import { task } from '../../service/workers/tasks';
import { excerpt, suggestion } from '../../kernel/problems';
import type { Referee } from '../../kernel/referee';
import { named, type Frozen } from '../../kernel/schema';
import { badField, Failure } from '../../match/failure';
import { asId } from '../../match/identifiers';
import { documentSchema } from '../../match/setup';
import { validationOf } from '../../rulesets/read-scenario';
import { identifier, issueSchema, itemsOf, objectType, SCENARIO_FIELDS } from '../fields';
import { mutationNameOf, typeNameOf } from '../naming';
import { operation, type Reply, type Operation, type Request, type Route } from '../operation';

const ruleSchema = objectType('Rule', 'A rule, and where it comes from.', {
  id: z.string().describe('What refusals and modifiers call it.'),
  source: named(
    'RuleSource',
    "SHEET: the game's sheet says so. RULING: our reading of it. HOUSE: it is silent, and we made this up.",
    z.enum(['SHEET', 'RULING', 'HOUSE']),
  ),
  text: z.string().describe('The rule.'),
});

const actionTypeSchema = objectType('ActionType', 'A kind of action.', {
  type: z.string().describe("The action's `type`."),
  description: z.string().describe('What it does.'),
  mutation: z.string().describe('Its typed GraphQL mutation.'),
  inputType: z.string().describe("The GraphQL type of that mutation's `input`."),
  schema: documentSchema('Its JSON Schema.'),
});

const builtInSchema = objectType('BuiltInScenario', 'A scenario that comes with a ruleset.', {
  id: asId('What `scenario` takes when a game is created.', z.string()),
  name: z.string().describe('Its name, for people.'),
  seats: z.array(z.string()).describe('Its seats.'),
});

export const rulesetSchema = objectType('Ruleset', 'A game that the referee knows.', {
  id: asId('Its id.', z.string()),
  name: z.string().describe('Its name, for people.'),
  credit: z.string().describe('Who wrote the game.'),
  revision: z.int().describe('Raised whenever a fix changes what is legal or what happens.'),
  rules: z.array(ruleSchema).describe('Every rule.'),
  actions: z.array(actionTypeSchema).describe('Every kind of action.'),
  decisions: z.array(z.string()).describe('The kinds of decision that a game can await.'),
  rolls: z.array(z.string()).describe('The purposes that dice are rolled for.'),
  scenarioSchema: documentSchema('The JSON Schema of its scenarios.'),
  scenarios: z.array(builtInSchema).describe('Its own scenarios.'),
});
type Described = Frozen<z.infer<typeof rulesetSchema>>;

function describe({ ruleset }: Referee): Described {
  const { id, name, credit, revision } = ruleset;
  return {
    id,
    name,
    credit,
    revision,
    rules: Object.entries(ruleset.rules).map(([rule, { source, text }]) => ({ id: rule, source, text })),
    actions: ruleset.actions.map((rule) => ({
      type: rule.type,
      description: rule.description,
      mutation: mutationNameOf(id, rule.type),
      inputType: `${typeNameOf(id, rule.type)}Input`,
      schema: jsonSchemaOf(rule),
    })),
    decisions: Object.keys(ruleset.decisions),
    rolls: Object.keys(ruleset.rolls),
    scenarioSchema: z.toJSONSchema(ruleset.scenarioSchema, { io: 'input' }),
    scenarios: Object.entries(ruleset.scenarios).map(([key, scenario]) => ({
      id: `${id}/${key}`,
      name: scenario.name,
      seats: ruleset.seats(ruleset.setUp(ruleset.scenarioSchema.parse(scenario))),
    })),
  };
}

const describedRulesets = onceEach(
  (registry: Registry) => new Map(registry.ids.map((id) => [id, describe(registry.refereeOf(id))])),
);

function lookUp<T>(things: ReadonlyMap<string, T>, what: string, id: string): T {
  const found = things.get(id);
  if (found) return found;
  throw new Failure(
    'NOT_FOUND',
    `There is no ${what} "${excerpt(id)}"${suggestion(id, [...things.keys()]) || '.'}`,
  );
}

export const validationSchema = objectType('Validation', 'The outcome of checking a scenario.', {
  valid: z.boolean().describe('Whether a game can be made from it.'),
  issues: z.array(issueSchema).describe('Every problem with it.'),
  scenario: documentSchema('A valid one as a game would keep it, in its one spelling.').nullable(),
  seats: z.array(z.string()).describe('The seats of a valid one, which its options may change.'),
});

const WHICH_SCENARIO = {
  ruleset: z.string().max(100).describe("The ruleset's id or, for a saved scenario, `@` and its account."),
  name: z.string().max(100).describe("The part of the scenario's id after the slash."),
};

/** REST's path spells a scenario's id. GraphQL takes the id whole, or in the same two parts. */
function scenarioQueries<Output extends z.ZodType>(
  { rest, ...declared }: { name: string; description: string; rest: Route; output: Output },
  read: (request: Request, id: string) => Reply<Output>,
): Operation[] {
  return [
    operation({
      ...declared,
      rest,
      graphql: false,
      input: WHICH_SCENARIO,
      run: (request, { ruleset, name }) => read(request, `${ruleset}/${name}`),
    }),
    operation({
      ...declared,
      graphql: 'query',
      input: {
        id: asId("The scenario's id, in place of `ruleset` and `name`.", z.string().max(200)).optional(),
        ...z.object(WHICH_SCENARIO).partial().shape,
      },
      run(request, { id, ruleset, name }) {
        if (id !== undefined && ruleset === undefined && name === undefined) return read(request, id);
        if (id === undefined && ruleset !== undefined && name !== undefined)
          return read(request, `${ruleset}/${name}`);
        throw badField('must be given alone, or else both ruleset and name', 'id');
      },
    }),
  ];
}

const pictures = onceEach(() => new Map<string, string>());

async function findScenario(request: Request, id: string): Promise<Record<string, unknown>> {
  if (isSavedId(id)) return (await requireSaved(request, id)).scenario;
  return { ...lookUp(request.service.registry.scenarios, 'built-in scenario', id) };
}

async function pictureOf(request: Request, id: string): Promise<string> {
  const { registry, workers } = request.service;
  const document = await findScenario(request, id);
  if (isSavedId(id)) return workers.run(task('drawScenario', document), readTicket(request));
  const picture = pictures(registry).get(id) ?? drawScenario(registry, document);
  pictures(registry).set(id, picture);
  return picture;
}

export const CATALOGUE: readonly Operation[] = [
  operation({
    name: 'rulesets',
    description: 'Lists the games that the referee knows.',
    rest: { method: 'GET', path: '/v1/rulesets', etag: true },
    input: {},
    output: itemsOf('RulesetList', 'Every ruleset.', rulesetSchema),
    run: ({ service }) => ({ items: [...describedRulesets(service.registry).values()] }),
  }),
  operation({
    name: 'ruleset',
    description: 'Gives one ruleset, with its rules, actions and scenarios.',
    rest: { method: 'GET', path: '/v1/rulesets/{id}', etag: true },
    input: { id: identifier("The ruleset's id.") },
    output: rulesetSchema,
    run: ({ service }, { id }) => lookUp(describedRulesets(service.registry), 'ruleset', id),
  }),
  ...scenarioQueries(
    {
      name: 'scenario',
      description: 'Gives a built-in or saved scenario, ready to edit and send back.',
      rest: { method: 'GET', path: '/v1/scenarios/{ruleset}/{name}', etag: true },
      output: documentSchema("A document that fits its ruleset's `scenarioSchema`."),
    },
    findScenario,
  ),
  ...scenarioQueries(
    {
      name: 'scenarioSvg',
      description: 'Draws a built-in or saved scenario as SVG, as a game of it might begin.',
      rest: {
        method: 'GET',
        path: '/v1/scenarios/{ruleset}/{name}/board.svg',
        contentType: 'image/svg+xml',
        etag: true,
      },
      output: z.string().describe('An SVG document.'),
    },
    pictureOf,
  ),
  operation({
    name: 'validateScenario',
    description:
      'Checks a scenario, and gives every problem at once. Over REST the body may be the bare document, in JSON or YAML.',
    rest: { method: 'POST', path: '/v1/scenarios/validate', bodyMayBe: 'scenario' },
    graphql: 'query',
    input: SCENARIO_FIELDS,
    points: 20_000,
    output: validationSchema,
    run: async (call, source) => validationOf(call.service.registry, await checkedScenario(call, source)),
  }),
];
