import { onceEach } from '../kernel/once-each';
import type { Position } from '../kernel/schema';
import type { State } from '../kernel/state';

/** Works a value out once for each object, such as a distance field for a state's `setup`, and forgets it with the object. */
export const memoized = onceEach;

/**
 * Keeps a value for a state until a figure comes, goes or moves. `make` then gets the old one, so that it can use its parts
 * again. A position is replaced and never changed, so comparing references is enough to tell.
 */
export function untilMoved<S extends State, Value>(
  make: (state: S, old?: Value) => Value,
): (state: S) => Value {
  const made = new WeakMap<S, { readonly positions: readonly (Position | null)[]; readonly value: Value }>();
  return (state) => {
    const { figures } = state;
    const old = made.get(state);
    if (old?.positions.length === figures.length) {
      let same = 0;
      while (same < figures.length && figures[same]?.position === old.positions[same]) same++;
      if (same === figures.length) return old.value;
    }
    const value = make(state, old?.value);
    made.set(state, { positions: figures.map(({ position }) => position), value });
    return value;
  };
}
