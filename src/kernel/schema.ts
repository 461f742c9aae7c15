import { z } from 'zod';

export interface TypeName {
  name: string;
  description: string;
  /** The interface that this type implements in GraphQL. */
  implements?: string;
}

/** The names under which schemas are published in GraphQL and OpenAPI. A `.describe()` copy keeps its name. */
export const typeNames = z.registry<TypeName>();

/** Publishes an object or an enum as a named type. Every object needs a name; an enum without one is a string. */
export function named<T extends z.ZodType>(name: string, description: string, schema: T, parent?: string): T {
  const described = schema.describe(description);
  typeNames.add(described, { name, description, implements: parent });
  collected?.push(described);
  return described;
}

let collected: z.ZodType[] | undefined;

/** Gives what `run` does, and the schemas that it named. */
export function collectingNames<T>(run: () => T): [T, z.ZodType[]] {
  const outer = collected;
  collected = [];
  try {
    return [run(), collected];
  } finally {
    collected = outer;
  }
}

export const LIMITS = { boardSide: 256, figures: 500, turns: 1000 } as const;

export type Spelling = 'ID' | 'KEYWORD' | 'FACING' | 'ROWS';

/** Marks the scenario fields that people write in more than one way. */
export const spellings = z.registry<{ spelling: Spelling }>();

function spelt<T extends z.ZodType>(spelling: Spelling, schema: T): T {
  spellings.add(schema, { spelling });
  return schema;
}

export const idSchema = spelt(
  'ID',
  z
    .string()
    .max(64)
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be a lower-kebab id, such as "guard-1"'),
);

/** A keyword that a scenario may make up. */
export const keywordSchema = spelt(
  'KEYWORD',
  z
    .string()
    .max(32)
    .regex(/^[A-Z]+(_[A-Z]+)*$/, 'must be an UPPER_SNAKE keyword, such as "BUILDING"'),
);

/** One line of a user's text. Lone surrogates are barred too: Postgres cannot store them. */
export const labelSchema = z
  .string()
  .min(1)
  .max(200)
  .refine(
    (text) => !/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/u.test(text),
    'must not hold control characters',
  );

/** Every position in a view or an event. Inputs use their board's own, stricter, schema. */
export const positionSchema = named(
  'Position',
  'A place on the board, from its top left: a square, a hex, or inches on a table.',
  z.object({
    x: z.number().describe('To the right.'),
    y: z.number().describe('Down.'),
    z: z.number().optional().describe('On a table, inches above the ground.'),
  }),
);
export type Position = Readonly<z.infer<typeof positionSchema>>;

/** A square or a hex, as an input. */
export const cellSchema = named(
  'Cell',
  'A square or a hex, counted from 0,0 at the top left.',
  z.strictObject({
    x: z
      .int()
      .min(0)
      .max(LIMITS.boardSide - 1)
      .describe('The column.'),
    y: z
      .int()
      .min(0)
      .max(LIMITS.boardSide - 1)
      .describe('The row.'),
  }),
);

/** Degrees clockwise from north, in multiples of `step`. A scenario may also say `N` or `east`. */
export function facingSchema(step: number): z.ZodNumber {
  const degrees = z.int().min(0).max(359).multipleOf(step, `must be a multiple of ${step} degrees`);
  return spelt('FACING', degrees.describe('Degrees clockwise from north.'));
}

/** A map as rows of symbols. A scenario may also give it as one block of text. */
export function rowsSchema(): z.ZodArray<z.ZodString> {
  // Unquoted, YAML reads a row that begins with # as a comment, and one of digits as a number.
  const row = z.string('must be text; in YAML, put the row in quotes');
  return spelt(
    'ROWS',
    z
      .array(row.min(1, 'is empty').max(LIMITS.boardSide, `is more than ${LIMITS.boardSide} long`))
      .min(1)
      .max(LIMITS.boardSide),
  );
}

/** A type with nothing writable at any depth: the state as the rules see it. */
export type Frozen<T> = { readonly [K in keyof T]: unknown extends T[K] ? T[K] : Frozen<T[K]> };

export function at(position: Position): string {
  return `${position.x},${position.y}`;
}

export function samePlace(a: Position, b: Position): boolean {
  return a.x === b.x && a.y === b.y;
}

/** For what the scenario check or an action's `check` has already established. */
export function known<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`There is no ${what}.`);
  return value;
}

/** zod's generated parser is the quicker, but making one for every schema would slow the start. */
export function compiledOnUse<Schema extends z.ZodType>(schema: Schema): () => Schema {
  let compiled: Schema | undefined;
  return () => (compiled ??= z.compile(schema));
}
