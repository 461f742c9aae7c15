import { z } from 'zod';
import { labelSchema, named } from '../kernel/schema';
import { FIGURE_FIELDS, STATE_FIELDS } from '../kernel/view';

type Extended<Base extends z.ZodRawShape, Fields> = z.ZodObject<Omit<Base, keyof Fields> & Fields>;

/** A whole number from `least` to `most`. */
export function intSchema(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

/** A scenario's list of at most so many things. Left out, it is empty. */
export function listSchema<Item extends z.ZodType>(item: Item, most: number): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(most).default([]);
}

/** An object that is published under this name. */
export function namedObject<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): z.ZodObject<Fields>;
export function namedObject(name: string, description: string, fields: z.ZodRawShape): z.ZodObject {
  return named(name, description, z.object(fields));
}

/** A figure in a game's own view: these fields, beside those that every figure has. */
export function namedFigure<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): Extended<typeof FIGURE_FIELDS, Fields>;
export function namedFigure(name: string, description: string, fields: z.ZodRawShape): z.ZodObject {
  return named(name, description, z.object({ ...FIGURE_FIELDS, ...fields }), 'Figure');
}

/** A game's own `viewSchema`: these fields, beside those that every state has. */
export function namedState<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): Extended<typeof STATE_FIELDS, Fields>;
export function namedState(name: string, description: string, fields: z.ZodRawShape): z.ZodObject {
  return named(name, description, z.object({ ...STATE_FIELDS, ...fields }), 'State');
}

/** The fields that begin a scenario, for a game whose scenarios need no name. */
export function scenarioHead<const Id extends string>(
  ruleset: Id,
): { ruleset: z.ZodLiteral<Id>; name: z.ZodDefault<typeof labelSchema> } {
  return { ruleset: z.literal(ruleset), name: labelSchema.default('Unnamed scenario') };
}
