import { z } from 'zod';
import type { OpenStream } from '../service/following';
import { parseInput, type Reply, type Request, type Route } from './operation';

export interface StreamRoute extends Pick<Route, 'path' | 'listsOptions' | 'omits'> {
  /** The request headers that it reads, each with the input that it fills. */
  readonly headers?: Readonly<Record<string, string>>;
}

interface Description {
  /** Its GraphQL subscription, and its operationId in OpenAPI. */
  readonly name: string;
  readonly description: string;
  readonly graphql?: true;
  /** For server-sent events. */
  readonly rest?: StreamRoute;
}

export interface Streaming<Item> extends OpenStream<Item> {
  /** The `id` of an item's server-sent event. It is asked once for each, in order. */
  idOf?(item: Item): string;
}

/** An operation that goes on answering. Its route, its subscription and their schemas are made from this. */
export interface Stream extends Description {
  readonly input: z.ZodRawShape;
  readonly output: z.ZodType;
  /** Checks the input and the caller's access, and counts the stream against the caller until its signal aborts. */
  open(request: Request, input: unknown): Promise<Streaming<unknown>>;
}

export function stream<
  Input extends z.ZodRawShape,
  Output extends z.ZodType,
  Item extends Awaited<Reply<Output>>,
>(
  declared: Description & {
    input: Input;
    output: Output;
    open: (request: Request, input: z.output<z.ZodObject<Input, z.core.$strict>>) => Promise<Streaming<Item>>;
  },
): Stream {
  const schema = z.strictObject(declared.input);
  return {
    ...declared,
    async open(request, input) {
      const opened = await declared.open(request, parseInput(schema, input));
      for (let count = opened.weight ?? 1; count > 0; count--) request.service.fanOut.admit(request);
      return opened;
    },
  };
}
