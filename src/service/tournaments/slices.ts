import { setImmediate as breathe } from 'node:timers/promises';

/** Tables that are dealt with between two turns of the event loop, so that a large round holds up no move. */
const AT_ONCE = 25;

export async function bySlice<T, R>(
  items: readonly T[],
  work: (slice: T[]) => R | Promise<R>,
  size: number = AT_ONCE,
): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await breathe();
    results.push(await work(items.slice(start, start + size)));
  }
  return results;
}

/** The items of a slice start together, so their look-ups share a statement. */
export async function inSlices<T, R>(items: readonly T[], work: (item: T) => R | Promise<R>): Promise<R[]> {
  return (await bySlice(items, (slice) => Promise.all(slice.map(async (item) => work(item))))).flat();
}
