/** Makes a value once for each key, such as a registry, and keeps it for as long as that key lives. */
export function onceEach<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) made.set(key, (value = make(key)));
    return value;
  };
}

/** The same for keys that come in runs and are soon dropped: it keeps only the value of the latest. */
export function onceInARow<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  let latest: { readonly key: Key; readonly value: Value } | undefined;
  return (key) => (latest?.key === key ? latest : (latest = { key, value: make(key) })).value;
}

/** What a map has for a key. If that is nothing, it is made now, and kept. */
export function keptIn<Key, Value>(kept: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = kept.get(key);
  if (value === undefined) kept.set(key, (value = make()));
  return value;
}

/** Keeps a value for each key, whatever game it is for, and forgets the oldest when there are too many. */
export function keptLately<Value>(most: number): (key: string, make: () => Value) => Value {
  const kept = new Map<string, Value>();
  return (key, make) => {
    const value = keptIn(kept, key, make);
    if (kept.size > most) kept.delete(kept.keys().next().value ?? key);
    return value;
  };
}
