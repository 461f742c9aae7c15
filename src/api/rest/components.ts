import { z } from 'zod';
import { isList, isRecord } from '../../kernel/problems';
import type { Registry } from '../../kernel/registry';
import { known, named, typeNames } from '../../kernel/schema';
import { recordSchema } from '../../match/record';
import { allActionTypes, allEventTypes, loggedFieldsOf, type ActionType } from '../implementations';

export type Json = Record<string, unknown>;
type Direction = 'input' | 'output';
type Alternatives = Readonly<Record<string, readonly z.ZodType[]>>;

const NAME = 'x-name';
const REF = '#/components/schemas/';

function actionSchemaOf({ name, rule }: ActionType): z.ZodType {
  return named(name, rule.description, rule.schema);
}

function loggedSchemaOf(action: ActionType): z.ZodType {
  const { name, rule } = action;
  if (!rule.secret?.length) return actionSchemaOf(action);
  const type = z.literal(rule.type).describe("The action's type.");
  return named(`${name}InLog`, rule.description, z.object({ type, ...loggedFieldsOf(rule) }));
}

/** Named schemas that stand for any one of several. */
export function alternativesOf(registry: Registry): Alternatives {
  return {
    State: registry.rulesets.map(({ viewSchema }) => viewSchema),
    Event: allEventTypes(registry).map(({ schema }) => schema),
    Action: allActionTypes(registry).map(actionSchemaOf),
    LoggedAction: allActionTypes(registry).map(loggedSchemaOf),
    GameRecord: [recordSchema],
  };
}

/** Generators take a property with a default for one that is always there, and so demand it in a request. */
function moveDefaultsToDescriptions(properties: unknown): void {
  for (const property of Object.values(isRecord(properties) ? properties : {})) {
    if (!isRecord(property) || !('default' in property)) continue;
    const about = typeof property.description === 'string' ? property.description : '';
    const description = `${about} By default ${JSON.stringify(property.default)}.`.trim();
    if (!/default/i.test(about)) Object.assign(property, { description });
    Reflect.deleteProperty(property, 'default');
  }
}

function without(name: string, required: unknown): unknown {
  return isList(required) ? required.filter((each) => each !== name) : required;
}

/** Turns zod schemas into OpenAPI's, with each named one stated once and referred to from then on. */
export class Components {
  private readonly schemas = new Map<string, Json>();

  constructor(private readonly alternatives: Alternatives) {}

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

  /** For the answer of a route that takes `omit`: it may lack its legal actions, and its games their states. */
  loosen(node: unknown): void {
    if (!isRecord(node)) return;
    const name = typeof node.$ref === 'string' ? node.$ref.slice(REF.length) : undefined;
    if (name === 'Game') {
      const game = known(this.schemas.get(name), 'schema of a game');
      const description = 'A game, which has its `state` unless the request omitted that.';
      this.schemas.set('PartialGame', { ...game, required: without('state', game.required), description });
      Object.assign(node, { $ref: `${REF}PartialGame` });
    } else if (name !== undefined) {
      if (!['PartialGame', 'LegalActions', ...Object.keys(this.alternatives)].includes(name))
        this.loosen(this.schemas.get(name));
    } else {
      if (node.required) Object.assign(node, { required: without('legalActions', node.required) });
      const properties = isRecord(node.properties) ? Object.values(node.properties) : [];
      for (const inner of [...properties, node.items, node.anyOf].flat()) this.loosen(inner);
    }
  }

  private hoist({ [NAME]: type, ...node }: Json, io: Direction): Json {
    const walk = (value: unknown): unknown =>
      isList(value) ? value.map(walk) : isRecord(value) ? this.hoist(value, io) : value;
    const inner = (): Json => {
      const json = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, walk(value)]));
      if (io === 'input') moveDefaultsToDescriptions(json.properties);
      return json;
    };
    if (!isList(type)) return inner();
    if ('const' in node)
      return { type: node.type, const: node.const, description: node.description ?? type[1] };
    const [bare = '', description] = type.map(String);
    const name = io === 'input' && node.type === 'object' && bare !== 'GameRecord' ? `${bare}Input` : bare;
    if (!this.schemas.has(name)) {
      const options = this.alternatives[bare]?.map((option) => this.schemaOf(option, io));
      const { default: usual, ...own } =
        options?.length === 1 ? { ...options[0] } : options ? { anyOf: options } : inner();
      this.schemas.set(name, { ...own, description });
    }
    const particulars = Object.entries({ description: node.description, default: node.default });
    const kept = particulars.filter(([, value]) => value !== undefined && value !== description);
    return { $ref: REF + name, ...Object.fromEntries(kept) };
  }
}
