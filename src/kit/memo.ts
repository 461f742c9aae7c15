import { onceEach } from '../kernel/once-each';

/** Works a value out once for each object, such as a distance field for a state's `setup`, and forgets it with the object. */
export const memoized = onceEach;

/** What a map has for a key. If that is nothing, it is made now, and kept. */
export function keptIn<Key, Value>(kept: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = kept.get(key);
  if (value === undefined) kept.set(key, (value = make()));
  return value;
}
