import { setMaxListeners } from 'node:events';
import type { Extras } from '../../match/publish';
import { Budget } from '../../service/budget';
import type { Following } from '../../service/following';
import { shuttingDown } from '../http';
import type { Request } from '../operation';
import type { Stream } from '../stream';
import type { Context } from './context';

/** An error is the last item, so that the client never takes it for the stream's end. */
async function* itemsThenError(
  items: Following<unknown>,
  context: Context,
  ending: AbortController,
): AsyncGenerator<unknown, void> {
  try {
    for (;;) {
      // Each item has a budget of its own, as a request does.
      context.budget = new Budget();
      const next = await items.next();
      if (!next.done) yield next.value;
      else if (next.value === 'FINISHED' || ending.signal.aborted) return;
      else throw shuttingDown();
    }
  } catch (error) {
    if (!ending.signal.aborted) yield error instanceof Error ? error : new Error(String(error));
  } finally {
    ending.abort();
    await items.return('CUT');
  }
}

export async function subscribe(
  stream: Stream,
  context: Context,
  input: unknown,
  extras: Extras,
): Promise<AsyncIterableIterator<unknown>> {
  const ending = new AbortController();
  const { signal } = ending;
  setMaxListeners(0, signal);
  const request: Request = {
    ...context.call,
    signal,
    extras,
    get budget() {
      return (context.budget ??= new Budget());
    },
  };
  const opened = await stream.open(request, input).catch((error: unknown) => {
    ending.abort();
    throw error;
  });
  const items = itemsThenError(opened.items, context, ending);
  const iterator: AsyncIterableIterator<unknown> = {
    next: () => items.next(),
    // A generator that is waiting would hear of `return` only with the next item.
    return() {
      ending.abort();
      return items.return();
    },
    [Symbol.asyncIterator]: () => iterator,
  };
  return iterator;
}
