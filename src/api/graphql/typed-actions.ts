import { z } from 'zod';
import { onceEach } from '../../kernel/once-each';
import { isRecord } from '../../kernel/problems';
import type { Registry } from '../../kernel/registry';
import { named } from '../../kernel/schema';
import { allActionTypes, loggedFieldsOf } from '../implementations';
import type { Interface } from './types';

const ACTION_FIELDS = {
  type: z.string().describe("The action's type."),
  ruleset: z.string().describe('Its ruleset.'),
};

export const typedActionSchema = named(
  'Action',
  'An action, with a type for its own fields.',
  z.object(ACTION_FIELDS),
);

const otherActionSchema = named(
  'OtherAction',
  'A logged action that is partly hidden from the reader, or that its ruleset has since changed.',
  z.object(ACTION_FIELDS),
  'Action',
);

interface TypedActions extends Interface {
  readonly implementations: readonly z.ZodType[];
}

export const typedActionsOf: (registry: Registry) => TypedActions = onceEach((registry) => {
  const types = new Map(
    allActionTypes(registry).map(({ ruleset, rule, name }) => {
      const fields = loggedFieldsOf(rule);
      const schema = named(name, rule.description, z.object({ ...ACTION_FIELDS, ...fields }), 'Action');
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
      if (!isRecord(action)) return undefined;
      const type = types.get(`${String(action.ruleset)}/${String(action.type)}`);
      return type?.needed.every((key) => (action[key] ?? null) !== null) ? type.name : 'OtherAction';
    },
  };
});
