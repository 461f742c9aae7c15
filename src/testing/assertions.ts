import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function throughJson<T>(value: T): T {
  const parse: (text: string) => T = JSON.parse;
  return parse(JSON.stringify(value));
}

/** Equal as JSON, in any order of keys. Comparing the text first is much the quicker. */
export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b) || isDeepStrictEqual(throughJson([a]), throughJson([b]));
}

export function assertSame(actual: unknown, expected: unknown): void {
  if (!isSame(actual, expected)) assert.deepEqual(throughJson(actual ?? null), throughJson(expected ?? null));
}

/** Fails with the first few faults, if there are any. */
export function assertNone(faults: Iterable<string>): void {
  const all = [...new Set(faults)];
  const more = all.length > 12 ? [`and ${all.length - 12} more`] : [];
  assert(all.length === 0, [...all.slice(0, 12), ...more].join('\n'));
}
