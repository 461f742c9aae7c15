import { stripComments, visit } from 'jsonc-parser';
import { excerpt, isList, isRecord, type Checked } from '../kernel/problems';

/** A record within a GraphQL request needs about half of this. */
const MOST_DEPTH = 40;

/** Sound JSON that cannot be taken. */
class Refused extends Error {}

function requireDepth(depth: number): void {
  if (depth >= MOST_DEPTH) throw new Refused(`is nested too deeply: JSON may be ${MOST_DEPTH} deep`);
}

/** Bounds the value on the way, since whatever walks it by recursion would run out of stack. */
function countKeys(value: unknown, depth: number, mostFields: number): number {
  if (!isList(value) && !isRecord(value)) return 0;
  requireDepth(depth);
  const items = isList(value) ? value : Object.values(value);
  let keys = isList(value) ? 0 : items.length;
  if (keys > mostFields) throw new Refused(`has an object with more than ${mostFields} fields`);
  for (const item of items) keys += countKeys(item, depth + 1, mostFields);
  return keys;
}

/** `JSON.parse` keeps the last of two equal keys. The library's slower scan is needed only if a key may be missing. */
function requireUniqueKeys(text: string, keysKept: number): void {
  const keyEnd = /"\s*:/g;
  let keyEnds = 0;
  while (keyEnd.test(text)) keyEnds++;
  if (keyEnds === keysKept) return;
  const open: Set<string>[] = [];
  const begin = (): void => requireDepth(open.push(new Set()) - 1);
  const end = (): void => void open.pop();
  visit(text, {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(key, _offset, _length, line, column) {
      if (open.at(-1)?.has(key))
        throw new Refused(`gives the key "${excerpt(key)}" twice, at line ${line + 1}, column ${column + 1}`);
      open.at(-1)?.add(key);
    },
  });
}

function withoutComments(source: string): string {
  return /\/[/*]/.test(source) ? stripComments(source, ' ') : source;
}

/** Blanks out the comments of a text that has only JSON's tokens. Any other is YAML, where `//` may be part of a value. */
export function withoutJsonComments(source: string): string {
  const text = withoutComments(source);
  const outsideStrings = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|true|false|null/g, '');
  return /[^\s\d{}[\]:,.eE+-]/.test(outsideStrings) ? source : text;
}

/** Reads JSON, which may have comments. Bad syntax is a `SyntaxError`, since the caller may go on to try YAML. */
export function parseJson(source: string, mostFields = Infinity): Checked<unknown> {
  let text = source;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    text = withoutComments(source);
    value = JSON.parse(text);
  }
  try {
    requireUniqueKeys(text, countKeys(value, 0, mostFields));
    return { value };
  } catch (error) {
    if (error instanceof Refused) return { problems: [{ path: [], message: error.message }] };
    throw error;
  }
}
