import { z } from 'zod';
import { typeNames } from '../kernel/schema';
import { capitalized, pascalCase } from '../kernel/words';

type Schema = z.core.$ZodType;
type Change = (object: z.ZodObject, field: string) => z.ZodObject;

/** A copy with a part of its definition replaced. It keeps its checks, its description and its name. */
function copied<S extends Schema>(schema: S, changes: object): S {
  return z.clone(schema, { ...schema._zod.def, ...changes }, { parent: true });
}

/** A schema with `change` made to each object in it, innermost first. What does not change is not copied. */
function withObjects<S extends Schema>(schema: S, field: string, change: Change): S;
function withObjects(schema: Schema, field: string, change: Change): Schema {
  if (schema instanceof z.ZodObject) {
    const before: z.ZodRawShape = schema.shape;
    const shape = withFields(before, change);
    return change(shape === before ? schema : copied(schema, { shape }), field);
  }
  const definition: Record<string, unknown> = { ...schema._zod.def };
  const key = schema instanceof z.ZodArray ? 'element' : 'innerType';
  const inner = definition[key];
  if (!(inner instanceof z.ZodType)) return schema;
  const changed = withObjects(inner, field, change);
  return changed === inner ? schema : copied(schema, { [key]: changed });
}

function withFields(fields: z.ZodRawShape, change: Change): z.ZodRawShape {
  const entries = Object.entries(fields).map(
    ([name, field]) => [name, withObjects(field, name, change)] as const,
  );
  return entries.every(([name, field]) => field === fields[name]) ? fields : Object.fromEntries(entries);
}

/** The same schema, refusing at every depth the fields that it does not know. */
export function strictly<S extends Schema>(schema: S): S {
  return withObjects(schema, '', (object) =>
    object.def.catchall ? object : copied(object, { catchall: z.never() }),
  );
}

/** GraphQL needs a name for every object. This gives one, after its game and its field, to each that has none. */
export function objectNamer(id: string): (fields: z.ZodRawShape, owner: string) => z.ZodRawShape {
  const named = new Map<z.ZodObject, z.ZodObject>();
  const taken = new Set<string>();
  return (fields, owner) =>
    withFields(fields, (object, field) => {
      const known = typeNames.get(object) ? object : named.get(object);
      if (known) return known;
      const stem = `${pascalCase(id)}${capitalized(owner)}${capitalized(field)}`;
      let name = stem;
      for (let count = 2; taken.has(name); count++) name = `${stem}${count}`;
      const copy = copied(object, {});
      typeNames.add(copy, { name, description: object.description ?? `The \`${field}\` of \`${owner}\`.` });
      taken.add(name);
      named.set(object, copy);
      return copy;
    });
}
