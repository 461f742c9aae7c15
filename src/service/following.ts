/** A stream's items, made only as fast as they are read. It is CUT if the client goes or the server closes. */
export type Following<Item> = AsyncGenerator<Item, 'FINISHED' | 'CUT'>;

/** A stream that its caller may read. */
export interface OpenStream<Item> {
  readonly items: Following<Item>;
  /** It has ended, and the caller has had all of it. */
  readonly isSpent?: boolean;
  /** How many streams it counts as, against the caller's limit. */
  readonly weight?: number;
}

export async function* mapped<From, To>(
  source: Following<From>,
  map: (item: From) => To | Promise<To>,
): Following<To> {
  try {
    for (;;) {
      const next = await source.next();
      if (next.done) return next.value;
      yield await map(next.value);
    }
  } finally {
    await source.return('CUT');
  }
}

/** The items of them all, as they come. Each source is one item ahead at most, and they take turns. */
export async function* merged<Item>(sources: readonly Following<Item>[]): Following<Item> {
  const ready: { source: Following<Item>; next: ReturnType<Following<Item>['next']> }[] = [];
  let wake: (() => void) | undefined;
  // Not Promise.race, which would leave one more reaction on every quiet source for each item of a busy one.
  const pull = (source: Following<Item>): void => {
    const next = source.next();
    const arrive = (): void => {
      ready.push({ source, next });
      wake?.();
    };
    next.then(arrive, arrive);
  };
  sources.forEach(pull);
  try {
    for (let left = sources.length; left > 0;) {
      const first = ready.shift();
      if (!first) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      const next = await first.next;
      if (!next.done) {
        yield next.value;
        pull(first.source);
      } else if (next.value === 'CUT') return 'CUT';
      else left--;
    }
    return 'FINISHED';
  } finally {
    // One that is waiting ends when its call's signal aborts, which is after this has returned.
    for (const source of sources) source.return('CUT').catch(() => undefined);
  }
}
