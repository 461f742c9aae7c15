import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Failure } from '../../match/failure';

/** A body or a file as text: UTF-8, or what its byte-order mark says. */
export function decodeText(bytes: Uint8Array, subject: string): string {
  const text = legacyHookDecode(bytes);
  // The decoder puts U+FFFD for bytes that it cannot read, though sound UTF-8 may hold that character too.
  const damage = text.indexOf('\uFFFD');
  if (damage < 0 || isUtf8(bytes)) return text;
  const line = text.slice(0, damage).split('\n').length;
  throw new Failure('BAD_REQUEST', `${subject} is not UTF-8 at line ${line}. Save it as UTF-8.`);
}
