import { z } from 'zod';
import type { ActionRule } from '../../kernel/actions';
import { fieldsOf, isList, isRecord } from '../../kernel/problems';
import type { Registry } from '../../kernel/registry';
import { named, typeNames } from '../../kernel/schema';
import { recordSchema } from '../../match/record';
import { allEventTypes } from '../implementations';
import { typeNameOf } from '../naming';

type Json = Record<string, unknown>;
type Direction = 'input' | 'output';

const NAME = 'x-name';

/** In an answer, a secret field is null to all but its own seat. */
function asPublished({ schema, secret = [] }: ActionRule): z.ZodType {
  const fields = Object.entries(fieldsOf(schema)).map(([name, field]) => {
    const about = z.globalRegistry.get(field)?.description ?? '';
    return [
      name,
      secret.includes(name) ? z.nullable(field).describe(`${about} Null to other readers.`) : field,
    ] as const;
  });
  return z.object(Object.fromEntries(fields));
}

/** Named schemas that stand for any one of several. */
const ALTERNATIVES: Readonly<Record<string, (registry: Registry, io: Direction) => readonly z.ZodType[]>> = {
  State: ({ rulesets }) => rulesets.map(({ viewSchema }) => viewSchema),
  Event: (registry) => allEventTypes(registry).map(({ schema }) => schema),
  Action: ({ rulesets }, io) =>
    rulesets.flatMap(({ id, actions }) =>
      actions.map((rule) =>
        named(
          `${typeNameOf(id, rule.type)}Action`,
          rule.description,
          io === 'input' ? rule.schema : asPublished(rule),
        ),
      ),
    ),
  GameRecord: () => [recordSchema],
};

/** Turns zod schemas into OpenAPI's, with each named one stated once and referred to from then on. */
export class Components {
  private readonly schemas = new Map<string, Json>();

  constructor(private readonly registry: Registry) {}

  get all(): Json {
    return Object.fromEntries([...this.schemas].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  schemaOf(schema: z.core.$ZodType, io: Direction): Json {
    const { $schema, ...json } = z.toJSONSchema(schema, {
      io,
      override({ zodSchema, jsonSchema }) {
        const type = typeNames.get(zodSchema);
        if (type) jsonSchema[NAME] = [type.name, type.description];
        // Answers will gain fields.
        if (io === 'output' && jsonSchema.additionalProperties === false)
          delete jsonSchema.additionalProperties;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      },
    });
    return this.hoist(json, io);
  }

  private hoist({ [NAME]: type, ...node }: Json, io: Direction): Json {
    const walk = (value: unknown): unknown =>
      isList(value) ? value.map(walk) : isRecord(value) ? this.hoist(value, io) : value;
    const inner = (): Json =>
      Object.fromEntries(Object.entries(node).map(([key, value]) => [key, walk(value)]));
    if (!isList(type)) return inner();
    const [bare = '', description] = type.map(String);
    const name = io === 'input' && node.type === 'object' && bare !== 'GameRecord' ? `${bare}Input` : bare;
    if (!this.schemas.has(name)) {
      const options = ALTERNATIVES[bare]?.(this.registry, io).map((option) => this.schemaOf(option, io));
      const { default: usual, ...own } =
        options?.length === 1 ? { ...options[0] } : options ? { anyOf: options } : inner();
      this.schemas.set(name, { ...own, description });
    }
    const particulars = Object.entries({ description: node.description, default: node.default });
    const kept = particulars.filter(([, value]) => value !== undefined && value !== description);
    return { $ref: `#/components/schemas/${name}`, ...Object.fromEntries(kept) };
  }
}
