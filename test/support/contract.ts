import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020';
import { buildSchema, getNamedType, isInterfaceType, isLeafType } from 'graphql';
import { parse } from 'yaml';
import { pascalCase } from '../../src/kernel/words';
import { RULESETS } from '../../src/rulesets/registry';

// The API as a client knows it: from the two published schema files, and not from the code.

const published = (name) => readFileSync(join(__dirname, '../..', name), 'utf8');

export const graphqlSchema = buildSchema(published('schema.graphql'));
export const QUERIES = graphqlSchema.getQueryType().getFields();
export const MUTATIONS = graphqlSchema.getMutationType().getFields();
export const openApi = parse(published('openapi.yaml'), { uniqueKeys: false });

/** By operationId. */
export const ROUTES = new Map(
  Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, route]) => [route.operationId, { ...route, path, method }]),
  ),
);

const ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });
ajv.addSchema({ components: openApi.components }, 'api');
const validators = new Map();

/** Throws unless the value fits a schema of openapi.yaml. */
export function requireFit(schema, value) {
  if (!validators.has(schema))
    validators.set(schema, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/'))));
  const validate = validators.get(schema);
  if (!validate(value))
    throw new Error(`Not as openapi.yaml says: ${ajv.errorsText(validate.errors.slice(-5))}`);
}

/** The fields of `Game` that are operations of their own. */
const isQuery = (type, field) =>
  type.name === 'Game' && QUERIES[field.name]?.args.some(({ name }) => name === 'gameId');

/** Selects all of a type that a game of one ruleset (for null, of any) can fill, but for the fields named in `without`. */
export function selectAll(root, ruleset, without = []) {
  const foreign = RULESETS.filter(({ id }) => ruleset !== null && id !== ruleset).map(({ id }) =>
    pascalCase(id),
  );
  const select = (wrapped) => {
    const type = getNamedType(wrapped);
    if (isLeafType(type)) return '';
    if (isInterfaceType(type)) {
      const own = graphqlSchema
        .getPossibleTypes(type)
        .filter(({ name }) => !foreign.some((prefix) => name.startsWith(prefix)));
      return `{ ${own.map((each) => `... on ${each.name} ${select(each)}`).join(' ')} }`;
    }
    const fields = Object.values(type.getFields()).filter(
      (field) => ![...without, 'typedAction'].includes(field.name) && !isQuery(type, field),
    );
    return `{ ${fields.map((field) => `${field.name} ${select(field.type)}`).join(' ')} }`;
  };
  return select(root);
}
