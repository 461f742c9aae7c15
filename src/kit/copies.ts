import { klona } from 'klona/json';

/** A deep copy of plain data. */
export function copyOf<T>(value: T): T {
  return klona(value);
}
