import type { Readable } from 'node:stream';
import { z } from 'zod';
import { priceOf } from '../service/games/queries';
import type { ReadyJson } from '../service/json/json-text';
import type { Call } from '../service/call';
import { openGame, type Opened } from '../service/games/read';
import { check, fieldsOf, isList, isRecord, unwrap } from '../kernel/problems';
import { compiledOnUse } from '../kernel/schema';
import { Failure, failureOf } from '../match/failure';
import type { Extras } from '../match/publish';
import { gameIdSchema, versionSchema } from './fields';

export interface Request extends Call {
  /** What to add to each legal action. REST asks with flags, and GraphQL by selecting it. */
  readonly extras: Extras;
}

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With `{name}` for each input that it carries. */
  readonly path: string;
  /** The inputs in a POST's query string. The rest are in its body. */
  readonly query?: readonly string[];
  /** Inputs of the body that the query string may carry instead, as it must beside a bare document. */
  readonly alsoInQuery?: readonly string[];
  /** The one input that the whole body is, if it is not an object of inputs. */
  readonly bodyIs?: string;
  /** Whether a body may be that input, bare, as well as an object of inputs. */
  readonly bodyMayBe?: string;
  /** The input that a body is if it is not JSON, which is then CSV. */
  readonly csvIs?: string;
  readonly bodyLimit?: number;
  readonly status?: 201;
  /** For an answer that is not JSON. */
  readonly contentType?: string;
  readonly etag?: boolean;
  /** Whether it takes the `odds` and `hints` flags. */
  readonly listsOptions?: boolean;
  /** Whether it takes `omit`. */
  readonly omits?: boolean;
  /** The request headers that a stream reads, each with the input that it fills. */
  readonly headers?: Readonly<Record<string, string>>;
}

export function hasBody(method: string): boolean {
  return method === 'POST' || method === 'PUT' || method === 'PATCH';
}

/** One thing that the API does. Both transports and both schema files are made from these. */
export interface Declaration<Input = z.ZodRawShape, Output = z.ZodType> {
  /** Its GraphQL field, and its operationId in OpenAPI. */
  readonly name: string;
  readonly description: string;
  readonly rest?: Route;
  /** By default a GET is a query, a stream a subscription, and anything else a mutation. False leaves it to REST. */
  readonly graphql?: 'query' | 'mutation' | 'subscription' | false;
  /** What it takes from a GraphQL request's budget before it starts, if that is more than usual. */
  readonly points?: number;
  readonly input: Input;
  readonly output: Output;
}

export type Parsed<Input extends z.ZodRawShape> = z.output<ReturnType<typeof z.strictObject<Input>>>;

export interface Operation extends Declaration {
  /** Checks the input and does it. */
  run(request: Request, input: unknown): unknown;
  /** The same as a field of GraphQL's `Game`. */
  readonly ofGame?: {
    readonly input: z.ZodRawShape;
    run(request: Request, opened: Opened, input: unknown): unknown;
  };
}

export const OMITTABLE = ['legalActions', 'state'] as const;
type Omitting<T> = T extends unknown ? Omit<T, (typeof OMITTABLE)[number]> & Partial<T> : never;

/** Any part of it may have been written out already, and some left out. */
type Sendable<T> = T extends unknown
  ? ReadyJson | (Extract<keyof T, (typeof OMITTABLE)[number]> extends never ? Fields<T> : Fields<Omitting<T>>)
  : never;
type Fields<T> = { readonly [K in keyof T]: unknown extends T[K] ? T[K] : Sendable<T[K]> };
export type Reply<Output extends z.ZodType> =
  Readable | Sendable<z.output<Output>> | Promise<Sendable<z.output<Output>>>;

/** Clients in many languages, and GraphQL, write null for what they leave out. */
function withoutNulls(wrapped: z.core.$ZodType, value: unknown): unknown {
  const schema = unwrap(wrapped);
  if (schema instanceof z.ZodArray && isList(value))
    return value.map((item) => withoutNulls(schema.element, item));
  if (!(schema instanceof z.ZodObject) || !isRecord(value)) return value;
  const fields = fieldsOf(schema);
  const entries = Object.entries(value).flatMap(([name, item]): [string, unknown][] => {
    const field = Object.hasOwn(fields, name) && fields[name];
    return !field ? [[name, item]] : item === null ? [] : [[name, withoutNulls(field, item)]];
  });
  return Object.fromEntries(entries);
}

/** Each value that a schema looks at can be a problem of its own to put into words. Room for the fullest batch. */
export const MOST_VALUES = 30_000;

export function tooManyValues(): Failure {
  return new Failure(
    'TOO_LARGE',
    `A request may hold ${MOST_VALUES} values beside its scenarios and records.`,
  );
}

/** With no schema, all that a value holds. It stops counting once it is past the limit. */
function valuesIn(value: unknown, wrapped?: z.core.$ZodType): number {
  if (typeof value !== 'object') return 1;
  const schema = wrapped && unwrap(wrapped);
  let count = 1;
  if (isList(value) && (!schema || schema instanceof z.ZodArray)) {
    for (const item of value) if ((count += valuesIn(item, schema?.element)) > MOST_VALUES) break;
  } else if (isRecord(value) && !ArrayBuffer.isView(value) && (!schema || schema instanceof z.ZodObject)) {
    const fields = schema && fieldsOf(schema);
    for (const name in value) {
      count += fields && !Object.hasOwn(fields, name) ? 1 : valuesIn(value[name], fields?.[name]);
      if (count > MOST_VALUES) break;
    }
  }
  return count;
}

/** `root` is left out of the paths of problems: to the client, that input is the whole request. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, root?: string): T {
  if (valuesIn(input) > MOST_VALUES && valuesIn(input, schema) > MOST_VALUES) throw tooManyValues();
  const quick = schema.safeParse(input);
  if (quick.success) return quick.data;
  const parsed = check(schema, withoutNulls(schema, input));
  if (!parsed.problems) return parsed.value;
  const problems = parsed.problems.map(({ path, message }) => ({
    path: path[0] === root ? path.slice(1) : path,
    message,
  }));
  throw failureOf('BAD_REQUEST', problems);
}

export function operation<Input extends z.ZodRawShape, Output extends z.ZodType>(
  declared: Declaration<Input, Output> & {
    run: (request: Request, input: Parsed<Input>) => NoInfer<Reply<Output>>;
  },
): Operation {
  const schema = compiledOnUse(z.strictObject(declared.input));
  return {
    graphql: declared.rest?.method === 'GET' ? 'query' : 'mutation',
    ...declared,
    run: (request, input) => declared.run(request, parseInput(schema(), input, declared.rest?.bodyIs)),
  };
}

const WHICH_GAME = {
  gameId: gameIdSchema,
  version: versionSchema.optional().describe('Answer for this version, and not the latest.'),
};

/** Something to read off one game at any version: a route, a query, and a field of `Game`. */
export function gameQuery<Input extends z.ZodRawShape, Output extends z.ZodType>(
  declared: Declaration<Input, Output> & {
    read: (request: Request, opened: Opened, input: Parsed<Input>) => NoInfer<Reply<Output>>;
  },
): Operation {
  const own = z.strictObject(declared.input);
  const which = z.looseObject(WHICH_GAME);
  const read = async (request: Request, opened: Opened, input: unknown): Promise<unknown> => {
    const { budget } = request;
    if (budget) {
      const price = priceOf(opened.match);
      budget.spend(price);
      await budget.pace.admit(price);
      budget.spend(0);
    }
    return declared.read(request, opened, parseInput(own, input));
  };
  return {
    ...declared,
    graphql: 'query',
    input: { ...WHICH_GAME, ...declared.input },
    async run(request, input) {
      const { gameId, version, ...rest } = parseInput(which, input);
      return read(request, await openGame(request, gameId, version), rest);
    },
    ofGame: { input: declared.input, run: read },
  };
}
