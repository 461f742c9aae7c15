import type { GraphQLFieldResolver } from 'graphql';
import { Failure } from '../../match/failure';
import { Budget } from '../../service/budget';
import { OPENED, type ShownGame } from '../../service/games/read';
import { HttpRequest } from '../http';
import type { Operation } from '../operation';
import { FieldRequest, type Context } from './context';
import { extrasAt, metered } from './meter';

type Resolver<Source = unknown> = GraphQLFieldResolver<Source, Context, Record<string, unknown>>;

const OPERATION_POINTS = 50;

/** The header stands in for the argument. Were it ignored, a retry that relied on it would count twice. */
function withKey(input: Record<string, unknown>, { call }: Context): object {
  const idempotencyKey = call instanceof HttpRequest ? call.idempotencyKey : undefined;
  return idempotencyKey === undefined
    ? input
    : { ...input, idempotencyKey: input.idempotencyKey ?? idempotencyKey };
}

export function operationResolver(operation: Operation): Resolver {
  const { name, graphql, points = OPERATION_POINTS } = operation;
  const keyed = 'idempotencyKey' in operation.input;
  return async (_, input, context, info) => {
    const request = new FieldRequest(context, extrasAt(info));
    const { budget } = request;
    budget.spend(points);
    const slice = budget.pace.admit(points);
    if (slice) await slice;
    const value = await operation.run(request, keyed ? withKey(input, context) : input);
    try {
      return metered(value, budget, info);
    } catch (error) {
      if (graphql !== 'mutation' || !(error instanceof Failure)) throw error;
      throw new Failure(error.code, `${name} was carried out, but cannot be shown. ${error.message}`);
    }
  };
}

/** It is never to throw at once: GraphQL would leave the promises of a list's earlier games unhandled. */
export function gameFieldResolver(field: NonNullable<Operation['ofGame']>): Resolver<ShownGame> {
  return async (game, input, context, info) => {
    const request = new FieldRequest(context, extrasAt(info));
    return metered(await field.run(request, game[OPENED], input), request.budget, info);
  };
}

/** For each item of a subscription. */
export const resolveItem: Resolver = (item, _, context, info) => {
  if (item instanceof Error) throw item;
  return metered(item, (context.budget ??= new Budget()), info);
};
