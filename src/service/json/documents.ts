import { isList, isRecord, type Checked } from '../../kernel/problems';
import { Failure } from '../../match/failure';
import { parseJson } from '../../scenario/json';
import { decodeText } from './encoding';
import { bytesOf, unread, unreadBytes } from './json-text';

/** Every later pass over an object far wider than this would hold the event loop up. */
const MOST_FIELDS = 1000;

export function bodyTooLarge(): Failure {
  return new Failure('TOO_LARGE', 'A body may have 1 MiB, or 16 MiB for a record to import or verify.');
}

/** A client's JSON. With `mayBeText`, what does not parse is given back as it came. */
export function readJson(text: string, subject: string, mayBeText = false): unknown {
  let parsed: Checked<unknown>;
  try {
    parsed = parseJson(text, MOST_FIELDS);
  } catch (error) {
    if (mayBeText) return text;
    throw new Failure(
      'BAD_REQUEST',
      `${subject} is not JSON: ${error instanceof Error ? error.message : ''}`,
    );
  }
  if (parsed.problems) throw new Failure('BAD_REQUEST', `${subject} ${parsed.problems[0]?.message ?? ''}.`);
  return parsed.value;
}

/** A document, whether or not the event loop has left it unread. */
export function readDocument(document: unknown): unknown {
  const bytes = unreadBytes(document);
  return bytes ? readJson(decodeText(bytes, 'The body'), 'The body') : document;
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
