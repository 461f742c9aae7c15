import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { allEventTypes } from '../../src/api/implementations';
import { fieldsOf, unwrap } from '../../src/kernel/problems';
import { typeNames } from '../../src/kernel/schema';
import { BUILT_IN, RULESETS } from '../../src/rulesets/registry';
import { scenarioOf } from '../support/scripted-game';

/** A field's type as GraphQL writes it. */
function signature(schema) {
  const inner = unwrap(schema);
  const bang = z.safeParse(schema, undefined).success || z.safeParse(schema, null).success ? '' : '!';
  if (inner instanceof z.ZodArray) return `[${signature(inner.element)}]${bang}`;
  if (inner instanceof z.ZodNumber) return (inner.isInt ? 'Int' : 'Float') + bang;
  if (inner instanceof z.ZodBoolean) return `Boolean${bang}`;
  const name = typeNames.get(inner)?.name;
  if (
    !name &&
    !(inner instanceof z.ZodString || inner instanceof z.ZodEnum || inner instanceof z.ZodLiteral)
  ) {
    throw new Error(`An object needs a name, and a ${inner._zod.def.type} has no GraphQL type.`);
  }
  return (name ?? 'String') + bang;
}

/** The paths of the fields, at any depth, that have no description. */
function undescribed(fields, path) {
  return Object.entries<z.ZodType>(fields).flatMap(([name, schema]) => {
    signature(schema);
    let inner = unwrap(schema);
    const described = schema.description ?? z.globalRegistry.get(inner)?.description;
    while (inner instanceof z.ZodArray) inner = unwrap(inner.element);
    return [...(described ? [] : [`${path}.${name}`]), ...undescribed(fieldsOf(inner), `${path}.${name}`)];
  });
}

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))(
  'the declarations of %s',
  (id, ruleset) => {
    test('every rule has a test named for it', () => {
      const folder = join(__dirname, id);
      const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
      const titles = new Set(
        [...source.join('\n').matchAll(/describe\('([\w.]+)'/g)].map(([, title]) => title),
      );
      expect(Object.keys(ruleset.rules).filter((rule) => !titles.has(rule))).toEqual([]);
    });

    test('every field is typed and described', () => {
      const declared = [
        ...ruleset.actions,
        ...ruleset.events,
        { type: 'state', fields: fieldsOf(ruleset.viewSchema) },
      ];
      expect(declared.flatMap(({ type, fields }) => undescribed(fields, type))).toEqual([]);
    });

    test('a checked scenario checks again to the same, and the schema can be published', () => {
      for (const name of Object.keys(ruleset.scenarios)) {
        const scenario = scenarioOf(`${id}/${name}`);
        expect(scenarioOf(JSON.stringify(scenario))).toEqual(scenario);
      }
      expect(z.toJSONSchema(ruleset.scenarioSchema, { io: 'input' }).additionalProperties).toBe(false);
    });
  },
);

// GraphQL refuses a query that selects one name with two types, so a client could not read two games with one fragment.
describe('a field name has one type across the implementations of', () => {
  const states = RULESETS.map(({ viewSchema }) => fieldsOf(viewSchema));
  test.each([
    ['State', states.map((fields) => ({ ...fields, board: z.string(), figures: z.string() }))],
    ['Figure', states.map(({ figures }) => fieldsOf(unwrap(figures).element))],
    ['Board', states.map(({ board }) => fieldsOf(board))],
    ['Event', allEventTypes(BUILT_IN).map(({ schema }) => fieldsOf(schema))],
  ])('%s', (_name, implementations) => {
    const types = new Map();
    for (const [name, schema] of implementations.flatMap(Object.entries)) {
      types.set(name, new Set(types.get(name)).add(signature(schema)));
    }
    expect([...types].filter(([, found]) => found.size > 1)).toEqual([]);
  });
});
