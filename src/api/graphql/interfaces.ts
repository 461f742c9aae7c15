import { z } from 'zod';
import type { Registry } from '../../kernel/registry';
import { known, named, typeNames } from '../../kernel/schema';
import { boardViewSchema, figureViewSchema, stateViewSchema } from '../../kernel/view';
import { eventSchema } from '../../match/published';
import { objectType } from '../fields';
import { allActionTypes, allEventTypes, loggedFieldsOf } from '../implementations';
import type { Interface } from './types';

export const typedActionSchema = objectType('Action', 'An action, with a type for its own fields.', {
  type: z.string().describe("The action's type."),
  ruleset: z.string().describe('Its ruleset.'),
});

const otherActionSchema = named(
  'OtherAction',
  'A logged action that is partly hidden from the reader, or that its ruleset has since changed.',
  z.object(typedActionSchema.shape),
  'Action',
);

function stateInterface({ rulesets }: Registry): Interface {
  const names = new Map<unknown, string>(
    rulesets.map(({ id, viewSchema }) => [
      id,
      known(typeNames.get(viewSchema), `name for the view of ${id}`).name,
    ]),
  );
  return {
    schema: stateViewSchema,
    implementations: rulesets.map(({ viewSchema }) => viewSchema),
    resolve: ({ ruleset }) => names.get(ruleset),
  };
}

function eventInterface(registry: Registry): Interface {
  const types = allEventTypes(registry);
  const names = new Map(types.map(({ ruleset, type, name }) => [`${ruleset ?? ''}/${type}`, name]));
  return {
    schema: eventSchema,
    implementations: types.map(({ schema }) => schema),
    resolve: ({ ruleset, type }) =>
      names.get(`${typeof ruleset === 'string' ? ruleset : ''}/${String(type)}`),
  };
}

function actionInterface(registry: Registry): Interface {
  const types = new Map(
    allActionTypes(registry).map(({ ruleset, rule, name }) => {
      const fields = loggedFieldsOf(rule);
      const schema = named(
        name,
        rule.description,
        z.object({ ...typedActionSchema.shape, ...fields }),
        'Action',
      );
      const needed = Object.entries(fields)
        .filter(([, field]) => !(field instanceof z.ZodOptional) && !z.safeParse(field, null).success)
        .map(([key]) => key);
      return [`${ruleset}/${rule.type}`, { name, schema, needed }];
    }),
  );
  return {
    schema: typedActionSchema,
    implementations: [otherActionSchema, ...[...types.values()].map(({ schema }) => schema)],
    resolve(action) {
      const type = types.get(`${String(action.ruleset)}/${String(action.type)}`);
      return type?.needed.every((key) => (action[key] ?? null) !== null) ? type.name : 'OtherAction';
    },
  };
}

/** Each type of state names its own types of board and figure, so those two never have to be told from a value. */
export function interfacesOf(registry: Registry): Readonly<Record<string, Interface>> {
  return {
    State: stateInterface(registry),
    Event: eventInterface(registry),
    Action: actionInterface(registry),
    Board: { schema: boardViewSchema },
    Figure: { schema: figureViewSchema },
  };
}
