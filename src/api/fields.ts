import { z } from 'zod';
import { labelSchema, named } from '../kernel/schema';
import { asId } from '../match/identifiers';
import { documentSchema } from '../match/setup';

// Inputs and shapes that several operations share.

export const BODY_BYTES = 2 ** 20;
export const RECORD_BYTES = 16 * 2 ** 20;
const MOST_WAIT_SECONDS = 60;

/** A named object of an answer. */
export function objectType<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): ReturnType<typeof z.object<Fields>> {
  return named(name, description, z.object(fields));
}

/** A named object of a request, which refuses unknown fields. */
export function inputType<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): ReturnType<typeof z.strictObject<Fields>> {
  return named(name, description, z.strictObject(fields));
}

export function identifier(description: string): z.ZodString {
  return asId(description, z.string().max(100));
}

export function flagSchema(description: string): z.ZodOptional<z.ZodBoolean> {
  return z.boolean().optional().describe(description);
}

export const gameIdSchema = asId("The game's id.", z.string().max(100).toLowerCase());
export const versionSchema = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
export const accountSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(64)
  .regex(
    /^[a-z0-9]+(-[a-z0-9]+)*$/,
    'must be letters a to z and digits, with single hyphens, such as "ann-2"',
  )
  .describe("An account's name.");
export const playerSchema = labelSchema.trim().refine((name) => name !== '', 'must not be blank');
export const tagSchema = labelSchema.describe('Only games with this tag.');

export const seatFieldSchema = labelSchema
  .optional()
  .describe('Which seat, for an account that holds several in the game.');

export const waitSchema = z
  .number()
  .min(0)
  .max(MOST_WAIT_SECONDS)
  .describe(`Seconds to wait, ${MOST_WAIT_SECONDS} at most, for the caller's turn or the game's end.`);

export const idempotencyKeySchema = z
  .string()
  .regex(/^[\x20-\x7e]{1,255}$/, 'must be 1 to 255 printable ASCII characters')
  // The header's standard has the key in quotes, and most clients send it bare.
  .overwrite((key) => key.replace(/^"(.+)"$/, '$1'))
  .optional()
  .describe('Makes a retry safe: the same request with the same key is carried out once.');

export const rollsSchema = z
  .array(
    inputType('Roll', 'Dice that the players rolled.', {
      purpose: z.string().max(64).describe("One of the ruleset's `rolls`."),
      faces: z
        .array(z.int().min(1).max(100))
        .max(5000)
        .describe('What the dice showed, in the order of use.'),
    }),
  )
  .max(2000)
  .optional()
  .describe('TABLE dice. Each roll takes the next faces of its purpose, and any left over are ignored.');

export const SCENARIO_FIELDS = {
  scenario: z
    .union(
      [z.string(), z.record(z.string(), z.unknown())],
      "must be a scenario's id, a document, or YAML or JSON text",
    )
    .describe(
      'A built-in id such as `dark-horizon/fast-play`, a saved one such as `@ann/ambush`, a whole document, or one as YAML or JSON text.',
    ),
  options: documentSchema("Laid over the scenario's own `options`.").optional(),
};

export function limitSchema(usual: number, most: number): z.ZodDefault<z.ZodInt> {
  return z
    .int()
    .min(1)
    .max(most)
    .default(usual)
    .describe(`How many at most: ${usual} by default, and up to ${most}.`);
}

export const cursorSchema = z.string().max(200).optional().describe('The `nextCursor` of the page before.');
export const PAGE_FIELDS = { cursor: cursorSchema, limit: limitSchema(100, 500) };
export const nextCursorSchema = z.string().nullable().describe('Leads to the next page. Null on the last.');

export function itemsOf<Item extends z.ZodType>(
  name: string,
  description: string,
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item> }> {
  return objectType(name, description, { items: z.array(item).describe(description) });
}

export const issueSchema = objectType('Issue', 'One thing that is wrong with a request or a scenario.', {
  path: z.string().describe('Where, such as `figures[1].weapon`. Empty for the whole.'),
  message: z.string().describe('What.'),
  line: z.int().optional().describe('From 1, in a scenario that came as text.'),
});

export const problemSchema = objectType(
  'Problem',
  'Why a request is turned down. GraphQL errors carry the same fields in `extensions`.',
  {
    status: z.int().describe('The HTTP status.'),
    code: z.string().describe('A keyword for programs, such as ILLEGAL_ACTION.'),
    detail: z.string().describe('The cause, for people.'),
    rule: z.string().optional().describe('With ILLEGAL_ACTION: the id of the rule.'),
    issues: z.array(issueSchema).optional().describe('Each thing that is wrong, with its path.'),
    needed: objectType('NeededRoll', 'With DICE_NEEDED: the dice to roll and add to the request.', {
      purpose: z.string().describe('The purpose to send them under.'),
      count: z.int().describe('How many more.'),
      sides: z.int().describe('The sides of each.'),
      text: z.string().describe('The same, for people.'),
    }).optional(),
    step: z.int().optional().describe('In a simulation: the index of the step.'),
    retryAfter: z.int().optional().describe('Seconds to wait before trying again.'),
  },
);
