import {
  getNamedType,
  isInterfaceType,
  isLeafType,
  isObjectType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';

function fieldsByType(types: readonly GraphQLObjectType[], wanted: (type: GraphQLNamedType) => boolean) {
  return types.map((type) => {
    const fields = Object.values(type.getFields()).filter((field) => wanted(getNamedType(field.type)));
    return [type.name, fields.map(({ name }) => name).sort()] as const;
  });
}

/** What the cache settings of `turnkeeper/client/graphql` need to know of the schema, as a module. */
export function schemaFacts(schema: GraphQLSchema): string {
  const types = Object.values(schema.getTypeMap()).sort((a, b) => (a.name < b.name ? -1 : 1));
  const objects = types.filter(isObjectType).filter(({ name }) => name !== 'Mutation');
  const entities = objects.filter(
    (type) => type.name === 'Query' || String(type.getFields().id?.type) === 'ID!',
  );
  // Beside its events or its legal actions, a game is the game at that moment.
  const timeless = objects.filter(
    (type) => type.name === 'Query' || !['events', 'legalActions'].some((name) => name in type.getFields()),
  );
  const holders = fieldsByType(timeless, ({ name }) => name === 'Game').filter(
    ([, { length }]) => length > 0,
  );
  const table = (rows: readonly (readonly [string, string[]])[]): string =>
    JSON.stringify(Object.fromEntries(rows));
  return `// Made by \`npm run generate\`. Do not edit.

    type FieldsByType = Readonly<Record<string, readonly string[]>>;

    /** The root, and the types whose \`id\` is unique on the whole server, each with its fields that hold objects. */
    export const ENTITIES: FieldsByType = ${table(fieldsByType(entities, (type) => !isLeafType(type)))};

    /** The fields that hold games as they are now. */
    export const GAME_HOLDERS: FieldsByType = ${table(holders)};

    export const INTERFACES: readonly string[] = ${JSON.stringify(types.filter(isInterfaceType).map(({ name }) => name))};
  `;
}
