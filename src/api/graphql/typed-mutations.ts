import { z } from 'zod';
import type { Registry } from '../../kernel/registry';
import { submitAction } from '../../service/games/play';
import type { ActionRule } from '../../kernel/actions';
import { named } from '../../kernel/schema';
import { gameIdSchema } from '../fields';
import { mutationNameOf, typeNameOf } from '../naming';
import { operation, type Operation } from '../operation';
import { SUBMISSION_FIELDS, submittedSchema } from '../operations/playing';

function typedMutation(ruleset: string, { type, description, fields }: ActionRule): Operation {
  const tag = z
    .literal(type)
    .optional()
    .describe('May be given, so that a listed action can be sent as it stands.');
  const input = named(typeNameOf(ruleset, type), description, z.strictObject({ ...fields, type: tag }));
  return operation({
    name: mutationNameOf(ruleset, type),
    description,
    graphql: 'mutation',
    input: {
      gameId: gameIdSchema,
      input: input.safeParse({}).success ? input.optional() : input,
      ...SUBMISSION_FIELDS,
    },
    output: submittedSchema,
    run: (request, given) =>
      submitAction(
        request,
        Object.assign(given, { ruleset, action: { ...given.input, type } }),
        request.extras,
      ),
  });
}

/** One for each action of each ruleset, made from the action's own declaration. */
export function typedMutationsOf({ rulesets }: Registry): Operation[] {
  return rulesets.flatMap(({ id, actions }) => actions.map((action) => typedMutation(id, action)));
}
