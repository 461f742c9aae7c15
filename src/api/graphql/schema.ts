import 'reflect-metadata';
import { assertInterfaceType, assertObjectType, type GraphQLField, type GraphQLSchema } from 'graphql';
import {
  buildSchemaSync,
  getMetadataStorage,
  Mutation,
  Query,
  Subscription,
  type PubSub,
  type SubscribeResolverData,
} from 'type-graphql';
import { onceEach } from '../../kernel/once-each';
import type { Registry } from '../../kernel/registry';
import { known } from '../../kernel/schema';
import { entrySchema, gameSchema, optionSchema } from '../../match/published';
import { isBuiltIn } from '../../rulesets/registry';
import type { ShownGame } from '../../service/games/read';
import type { Operation } from '../operation';
import { OPERATIONS } from '../operations';
import { STREAMS } from '../operations/streams';
import type { Context } from './context';
import { interfacesOf, typedActionSchema } from './interfaces';
import { extrasAt } from './meter';
import { gameFieldResolver, operationResolver, resolveItem } from './resolvers';
import { subscribe } from './subscription';
import { typedMutationsOf } from './typed-mutations';
import { newClass, Types, type Class } from './types';

const SUBSCRIPTIONS = STREAMS.filter(({ graphql }) => graphql);

/** type-graphql insists on one, though the subscription reads the log itself. */
const NO_PUB_SUB: PubSub = {
  publish: () => undefined,
  subscribe: () => {
    throw new Error('Nothing is published by topic.');
  },
};

/** Gives the class that has the queries, mutations and subscriptions. */
function declareFields(types: Types, operations: readonly Operation[]): Class {
  const root = newClass('Operations');
  for (const { name, description, graphql, input, output, ofGame } of operations) {
    types.claim(name, description, Object.keys(input));
    const { type } = types.typingOf(output, 'output');
    (graphql === 'query' ? Query : Mutation)(type, { description })(root.prototype, name, {});
    types.addArguments(root, name, input);
    if (!ofGame) continue;
    const game = types.classOf(gameSchema, 'output');
    types.addFields(game, { [name]: output.describe(description) }, 'output');
    types.addArguments(game, name, ofGame.input);
  }
  for (const stream of SUBSCRIPTIONS) {
    Subscription(types.typingOf(stream.output, 'output').type, {
      description: stream.description,
      subscribe: ({ context, args, info }: SubscribeResolverData<unknown, object, Context>) =>
        subscribe(stream, context, args, extrasAt(info)),
    })(root.prototype, stream.name, {});
    types.addArguments(root, stream.name, stream.input);
  }
  // REST has no need of it: OpenAPI gives `action` itself a type.
  const typedAction = typedActionSchema.describe('The same as `action`, with a type for its fields.');
  types.addFields(types.classOf(optionSchema, 'output'), { typedAction }, 'output');
  types.addFields(types.classOf(entrySchema, 'output'), { typedAction: typedAction.nullable() }, 'output');
  return root;
}

/** type-graphql's resolvers copy each argument into a class, behind promises, and zod needs none of that. */
function setResolvers(schema: GraphQLSchema, operations: readonly Operation[]): void {
  const field = (type: string, name: string): GraphQLField<ShownGame, Context> =>
    known(assertObjectType(schema.getType(type)).getFields()[name], 'such field');
  for (const operation of operations) {
    const { name, graphql, ofGame } = operation;
    field(graphql === 'query' ? 'Query' : 'Mutation', name).resolve = operationResolver(operation);
    if (ofGame) field('Game', name).resolve = gameFieldResolver(ofGame);
  }
  for (const { name } of SUBSCRIPTIONS) field('Subscription', name).resolve = resolveItem;
}

export const graphqlSchema: (registry: Registry) => GraphQLSchema = onceEach((registry) => {
  // type-graphql has one store for the process, and trips over what another registry's schema left in it.
  getMetadataStorage().clear();
  const interfaces = interfacesOf(registry);
  const types = new Types(interfaces);
  const operations = [...OPERATIONS, ...typedMutationsOf(registry)].filter(({ graphql }) => graphql);
  const schema = buildSchemaSync({
    resolvers: [declareFields(types, operations)],
    orphanedTypes: Object.values(interfaces)
      .flatMap(({ implementations = [] }) => implementations)
      .map((implementation) => types.classOf(implementation, 'output')),
    pubSub: NO_PUB_SUB,
    // The check is a whole introspection. The tests do that for the built-in games.
    skipCheck: registry.ids.every(isBuiltIn),
  });
  setResolvers(schema, operations);
  // type-graphql makes every `resolveType` asynchronous, which costs a promise for each event and cannot be compiled.
  for (const [name, { resolve }] of Object.entries(interfaces))
    assertInterfaceType(schema.getType(name)).resolveType = resolve;
  return schema;
});
