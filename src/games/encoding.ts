import { isUtf8 } from 'node:buffer';
import { Failure } from '../records/failure';

const UTF_8 = new TextDecoder();

/**
 * A body or a file as text, without its byte-order mark. Windows saves some as UTF-16, with a mark that says so. Other
 * encodings cannot be told apart, and reading one as UTF-8 would spoil its accents in silence.
 */
export function decodeText(bytes: Uint8Array, subject: string): string {
  if (isUtf8(bytes)) return UTF_8.decode(bytes);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  const text = UTF_8.decode(bytes);
  const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length;
  throw new Failure('BAD_REQUEST', `${subject} is not UTF-8 at line ${line}. Save it as UTF-8.`);
}
