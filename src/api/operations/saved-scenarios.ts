import { z } from 'zod';
import { idSchema } from '../../kernel/schema';
import { asId } from '../../match/identifiers';
import { documentSchema } from '../../match/setup';
import {
  deleteScenario,
  myScenario,
  myScenarios,
  saveScenario,
} from '../../service/scenarios/saved-scenarios';
import { flagSchema, nextCursorSchema, objectType, PAGE_FIELDS, SCENARIO_FIELDS } from '../fields';
import { operation, type Operation } from '../operation';

const name = idSchema.describe("The part of the scenario's id after the slash.");

export const savedScenarioSchema = objectType('SavedScenario', "One of an account's scenarios.", {
  id: asId('`@account/name`, which works wherever a built-in id does.', z.string()),
  name: z.string().describe('What it is saved under.'),
  ruleset: z.string().describe('Its ruleset.'),
  title: z.string().describe("The document's own `name`."),
  public: z.boolean().describe('Whether others may read it, and play it.'),
  updatedAt: z.string().describe('When it was last saved.'),
  scenario: documentSchema('The document, in its one spelling. A list leaves it out.').optional(),
});

const path = '/v1/me/scenarios/{name}';

export const SAVED_SCENARIOS: readonly Operation[] = [
  operation({
    name: 'saveScenario',
    description:
      'Saves a scenario, in place of any of that name. Over REST the body may be the bare document, in JSON or YAML.',
    rest: { method: 'PUT', path, bodyMayBe: 'scenario', alsoInQuery: ['public'] },
    input: {
      name,
      ...SCENARIO_FIELDS,
      public: flagSchema('Whether others may read it, and play it. False by default.'),
    },
    points: 20_000,
    output: savedScenarioSchema,
    run: saveScenario,
  }),
  operation({
    name: 'myScenarios',
    description: "Lists the caller's saved scenarios.",
    rest: { method: 'GET', path: '/v1/me/scenarios' },
    input: { ...PAGE_FIELDS },
    output: objectType('SavedScenarioPage', 'Saved scenarios, by name.', {
      items: z.array(savedScenarioSchema).describe('Saved scenarios, by name.'),
      nextCursor: nextCursorSchema,
    }),
    run: myScenarios,
  }),
  operation({
    name: 'myScenario',
    description: 'Gives one of them, with its document.',
    rest: { method: 'GET', path },
    input: { name },
    output: savedScenarioSchema,
    run: (request, input) => myScenario(request, input.name),
  }),
  operation({
    name: 'deleteScenario',
    description: 'Deletes a saved scenario. Games and challenges keep their own copies.',
    rest: { method: 'DELETE', path },
    input: { name },
    output: savedScenarioSchema,
    run: (request, input) => deleteScenario(request, input.name),
  }),
];
