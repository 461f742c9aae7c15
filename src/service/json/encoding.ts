import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { excerpt } from '../../kernel/problems';
import { Failure } from '../../match/failure';

const HOW_TO_SAVE = 'Save it as UTF-8, which for a spreadsheet in Excel is "CSV UTF-8".';

/** A body or a file as text: what its byte-order mark says, or else its `charset`, or else UTF-8. */
export function decodeText(bytes: Uint8Array, subject: string, charset = 'utf-8'): string {
  let text: string;
  try {
    text = legacyHookDecode(bytes, charset);
  } catch {
    throw new Failure('BAD_REQUEST', `The charset "${excerpt(charset)}" cannot be read. ${HOW_TO_SAVE}`);
  }
  // The decoder puts U+FFFD for bytes that it cannot read, though sound UTF-8 may hold that character too.
  const damage = text.indexOf('\uFFFD');
  if (damage < 0 || isUtf8(bytes)) return text;
  const line = text.slice(0, damage).split('\n').length;
  throw new Failure('BAD_REQUEST', `${subject} is not UTF-8 at line ${line}. ${HOW_TO_SAVE}`);
}
