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
