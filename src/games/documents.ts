import { isList, isRecord } from '../kernel/problems';
import { Failure } from '../records/failure';
import { decodeText } from './encoding';
import { bytesOf, unread, unreadBytes } from './json-text';

/** A record within a GraphQL request needs about half of this. */
const MOST_DEPTH = 40;
/** Every later pass over an object far wider than this would hold the event loop up. */
const MOST_FIELDS = 1000;

/** Whatever walks a value by recursion would run out of stack on one that is nested without bound. */
export function requireBounded(value: unknown, room: number = MOST_DEPTH): void {
  if (typeof value !== 'object' || value === null) return;
  if (room === 0) throw new Failure('BAD_REQUEST', `The request is nested more than ${MOST_DEPTH} deep.`);
  if (isList(value)) {
    for (const item of value) requireBounded(item, room - 1);
  } else if (isRecord(value)) {
    const names = Object.keys(value);
    if (names.length > MOST_FIELDS)
      throw new Failure('BAD_REQUEST', `The request has an object with more than ${MOST_FIELDS} fields.`);
    for (const name of names) requireBounded(value[name], room - 1);
  }
}

export function bodyTooLarge(): Failure {
  return new Failure('TOO_LARGE', 'A body may have 1 MiB, or 16 MiB for a record to import or verify.');
}

/** A client's JSON. With `mayBeText`, what does not parse is given back as it came. */
export function readJson(text: string, mayBeText = false): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    if (mayBeText) return text;
    throw new Failure('BAD_REQUEST', `The body is not JSON: ${error instanceof Error ? error.message : ''}`);
  }
  if (text.length > 2 * MOST_DEPTH) requireBounded(value);
  return value;
}

/** A document, whether or not the event loop has left it unread. */
export function readDocument(document: unknown): unknown {
  const bytes = unreadBytes(document);
  return bytes ? readJson(decodeText(bytes, 'The body')) : document;
}

/** A long GraphQL request with the records among its variables left unread. The rest must fit in `mostBytes`. */
export function setRecordsAside({ bytes, mostBytes }: { bytes: Uint8Array; mostBytes: number }): object {
  const body = readDocument(unread(bytes));
  const { variables, ...request } = isRecord(body) ? body : {};
  const given = Object.entries(isRecord(variables) ? variables : {});
  const takesRecord = typeof request.query === 'string' && /\b(importGame|verifyGame)\b/.test(request.query);
  const records = given
    .filter(([, value]) => takesRecord && isRecord(value) && isList(value.log))
    .slice(0, 128);
  const rest = given.filter((variable) => !records.includes(variable));
  if (records.length === 0 || JSON.stringify([request, rest]).length > mostBytes) throw bodyTooLarge();
  const aside = records.map(([name, record]): [string, unknown] => [name, unread(bytesOf(record))]);
  return { ...request, variables: Object.fromEntries([...rest, ...aside]) };
}
