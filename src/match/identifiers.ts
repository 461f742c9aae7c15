import { z } from 'zod';

/** GraphQL types these as ID, so that an id that comes out has the type of the argument that it goes into. */
export const identifiers = z.registry<{ opaque: true }>();

export function asId<Schema extends z.ZodType>(description: string, schema: Schema): Schema {
  const described = schema.describe(description);
  identifiers.add(described, { opaque: true });
  return described;
}
