import { z } from 'zod';
import type { OpenStream } from '../service/following';
import { parseInput, type Declaration, type Parsed, type Reply, type Request, type Route } from './operation';

export interface Streaming<Item> extends OpenStream<Item> {
  /** The `id` of an item's server-sent event. It is asked once for each, in order. */
  idOf?(item: Item): string;
}

/** An operation that goes on answering: as a subscription, and as server-sent events. */
export interface Stream extends Declaration {
  /** Checks the input and the caller's access, and counts the stream against the caller until its signal aborts. */
  open(request: Request, input: unknown): Promise<Streaming<unknown>>;
}

export function stream<
  Input extends z.ZodRawShape,
  Output extends z.ZodType,
  Item extends Awaited<Reply<Output>>,
>(
  declared: Omit<Declaration<Input, Output>, 'rest' | 'points'> & {
    rest?: Pick<Route, 'path' | 'headers' | 'listsOptions' | 'omits'>;
    open: (request: Request, input: Parsed<Input>) => Promise<Streaming<Item>>;
  },
): Stream {
  const schema = z.strictObject(declared.input);
  return {
    graphql: 'subscription',
    ...declared,
    rest: declared.rest && { ...declared.rest, method: 'GET', contentType: 'text/event-stream' },
    async open(request, input) {
      const opened = await declared.open(request, parseInput(schema, input));
      for (let count = opened.weight ?? 1; count > 0; count--) request.service.fanOut.admit(request);
      return opened;
    },
  };
}
