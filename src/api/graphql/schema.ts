import 'reflect-metadata';
import { assertInterfaceType, type GraphQLResolveInfo, type GraphQLSchema } from 'graphql';
import {
  Args,
  ArgsType,
  buildSchemaSync,
  Ctx,
  FieldResolver,
  getMetadataStorage,
  Info,
  Mutation,
  Query,
  Resolver,
  Root,
  Subscription,
  type PubSub,
  type SubscribeResolverData,
} from 'type-graphql';
import type { z } from 'zod';
import { onceEach } from '../../kernel/once-each';
import type { Registry } from '../../kernel/registry';
import { known } from '../../kernel/schema';
import { Budget } from '../../service/budget';
import { OPENED, type ShownGame } from '../../service/games/read';
import { Failure } from '../../match/failure';
import { entrySchema, gameSchema, optionSchema } from '../../match/published';
import { isBuiltIn } from '../../rulesets/registry';
import { HttpRequest } from '../http';
import type { Operation } from '../operation';
import { OPERATIONS } from '../operations';
import { STREAMS } from '../operations/streams';
import type { Stream } from '../stream';
import { FieldRequest, type Context } from './context';
import { implementationsOf, interfacesOf } from './interfaces';
import { extrasAt, metered } from './meter';
import { subscribe } from './subscription';
import { typedActionSchema } from './typed-actions';
import { typedMutationsOf } from './typed-mutations';
import { newClass, prototypeOf, Types, type Class } from './types';

type Resolve<Source> = (
  source: Source,
  context: Context,
  info: GraphQLResolveInfo,
  input?: object,
) => unknown;

/** type-graphql insists on one, though the subscription reads the log itself. */
const NO_PUB_SUB: PubSub = {
  publish: () => undefined,
  subscribe: () => {
    throw new Error('Nothing is published by topic.');
  },
};

const OPERATION_POINTS = 50;

async function resolveOperation(
  operation: Operation,
  request: FieldRequest,
  info: GraphQLResolveInfo,
  input: object,
): Promise<unknown> {
  const { budget } = request;
  const { points = OPERATION_POINTS } = operation;
  budget.spend(points);
  const slice = budget.pace.admit(points);
  if (slice) await slice;
  const value = await operation.run(request, input);
  try {
    return metered(value, budget, info);
  } catch (error) {
    if (operation.graphql !== 'mutation' || !(error instanceof Failure)) throw error;
    throw new Failure(error.code, `${operation.name} was carried out, but cannot be shown. ${error.message}`);
  }
}

/** The header stands in for the argument. Were it ignored, a retry that relied on it would count twice. */
function withKey(input: { idempotencyKey?: unknown }, { call }: Context): object {
  const idempotencyKey = call instanceof HttpRequest ? call.idempotencyKey : undefined;
  return idempotencyKey === undefined
    ? input
    : { ...input, idempotencyKey: input.idempotencyKey ?? idempotencyKey };
}

class SchemaBuilder {
  private readonly types: Types;
  private readonly root = newClass('Operations');
  private readonly gameFields = newClass('GameFields');
  private readonly mutations = new Map<string, Resolve<unknown>>();

  constructor(private readonly registry: Registry) {
    this.types = new Types(interfacesOf(registry));
  }

  build(): GraphQLSchema {
    for (const operation of [...OPERATIONS, ...typedMutationsOf(this.registry)]) this.addOperation(operation);
    for (const stream of STREAMS) if (stream.graphql) this.addSubscription(stream);
    this.addTypedAction(optionSchema, typedActionSchema);
    this.addTypedAction(entrySchema, typedActionSchema.nullable());
    const game = this.types.classOf(gameSchema, 'output');
    Resolver()(this.root);
    Resolver(() => game)(this.gameFields);
    const orphanedTypes = implementationsOf(this.registry).map((schema) =>
      this.types.classOf(schema, 'output'),
    );
    const built = buildSchemaSync({
      resolvers: [this.root, this.gameFields],
      orphanedTypes,
      pubSub: NO_PUB_SUB,
      // The check is a whole introspection. The tests do that for the built-in games.
      skipCheck: this.registry.ids.every(isBuiltIn),
    });
    // type-graphql makes every `resolveType` asynchronous, which costs a promise for each event and cannot be compiled.
    for (const [name, { resolve }] of Object.entries(this.types.interfaces))
      assertInterfaceType(built.getType(name)).resolveType = resolve;
    // It also copies each argument into a class, behind promises of its own, and the input's schema needs none of that.
    const fields = built.getMutationType()?.getFields();
    for (const [name, resolve] of this.mutations)
      known(fields?.[name], 'such mutation').resolve = (source, input: object, context: Context, info) =>
        resolve(source, context, info, input);
    return built;
  }

  private addOperation(operation: Operation): void {
    const { name, description, graphql, ofGame } = operation;
    if (!graphql) return;
    this.types.claim(name, description, Object.keys(operation.input));
    const { type } = this.types.typingOf(operation.output, 'output');
    const keyed = 'idempotencyKey' in operation.input;
    const resolve: Resolve<unknown> = (_, context, info, input = {}) =>
      resolveOperation(
        operation,
        new FieldRequest(context, extrasAt(info)),
        info,
        keyed ? withKey(input, context) : input,
      );
    (graphql === 'query' ? Query : Mutation)(type, { description })(
      ...this.addMethod(this.root, name, operation.input, resolve),
    );
    if (graphql === 'mutation') this.mutations.set(name, resolve);
    if (!ofGame) return;
    // It is never to throw at once: GraphQL would leave the promises of a list's earlier games unhandled.
    const read: Resolve<ShownGame> = async (game, context, info, input = {}) => {
      const request = new FieldRequest(context, extrasAt(info));
      return metered(await ofGame.run(request, game[OPENED], input), request.budget, info);
    };
    FieldResolver(type, { description })(...this.addMethod(this.gameFields, name, ofGame.input, read));
  }

  /** REST has no need of it: OpenAPI gives `action` itself a type. */
  private addTypedAction(parent: z.ZodType, field: z.ZodType): void {
    const typedAction = field.describe('The same as `action`, with a type for its fields.');
    this.types.addFields(this.types.classOf(parent, 'output'), { typedAction }, 'output');
  }

  private addSubscription(stream: Stream): void {
    const resolve: Resolve<unknown> = (item, context, info) => {
      if (item instanceof Error) throw item;
      return metered(item, (context.budget ??= new Budget()), info);
    };
    Subscription(this.types.typingOf(stream.output, 'output').type, {
      description: stream.description,
      subscribe: ({ context, args, info }: SubscribeResolverData<unknown, object, Context>) =>
        subscribe(stream, context, args, extrasAt(info)),
    })(...this.addMethod(this.root, stream.name, stream.input, resolve));
  }

  /** Gives what a method decorator takes. */
  private addMethod<Source>(
    target: Class,
    name: string,
    input: z.ZodRawShape,
    value: Resolve<Source>,
  ): [object, string, PropertyDescriptor] {
    const prototype = prototypeOf(target);
    Object.defineProperty(prototype, name, { value });
    [Root(), Ctx(), Info()].forEach((decorate, index) => decorate(prototype, name, index));
    if (Object.keys(input).length > 0) {
      const args = newClass(`${name}Args`);
      this.types.addFields(args, input, 'input');
      ArgsType()(args);
      Args(() => args)(prototype, name, 3);
    }
    return [prototype, name, { value }];
  }
}

export const graphqlSchema: (registry: Registry) => GraphQLSchema = onceEach((registry) => {
  // type-graphql has one store for the process, and trips over what another registry's schema left in it. That schema
  // still reads its arguments' types there.
  const store = getMetadataStorage();
  const { inputTypes, argumentTypes } = store;
  store.clear();
  try {
    return new SchemaBuilder(registry).build();
  } finally {
    store.inputTypes.push(...inputTypes);
    store.argumentTypes.push(...argumentTypes);
  }
});
