import type { Registry } from '../../kernel/registry';
import { batchMethods } from './batch-methods';
import { answerMessage, ERROR_CODES, errorMessage } from './protocol';
import { Session } from './session';
import { stateMethods } from './state-methods';

const MOST_LINE_MIB = 64;
const NEWLINE = 10;
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** Each line of the input. Null stands for one that is too long, which is not kept. */
async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array | null> {
  let pieces: Uint8Array[] = [];
  let length = 0;
  const fits = (): boolean => length <= MOST_LINE_MIB * 2 ** 20;
  for await (const chunk of input) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, start);
      const piece = chunk.subarray(start, end < 0 ? chunk.length : end);
      length += piece.length;
      if (fits()) pieces.push(piece);
      if (end < 0) break;
      yield fits() ? Buffer.concat(pieces) : null;
      [pieces, length, start] = [[], 0, end + 1];
    }
  }
  if (length > 0) yield fits() ? Buffer.concat(pieces) : null;
}

function textOf(line: Uint8Array): string | null {
  try {
    return UTF_8.decode(line);
  } catch {
    return null;
  }
}

/** The engine as JSON-RPC 2.0, with a message a line. No input ends it but its end. */
export async function* serveEngine(
  input: AsyncIterable<Uint8Array>,
  registry: Registry,
  mostStates: number,
): AsyncGenerator<string> {
  const session = new Session(registry, mostStates);
  const methods = new Map(Object.entries({ ...stateMethods(session), ...batchMethods(session) }));
  const answerLine = (line: Uint8Array | null): string | null => {
    if (!line)
      return errorMessage(null, ERROR_CODES.INVALID_REQUEST, `A line may be ${MOST_LINE_MIB} MiB long.`);
    const text = textOf(line);
    if (text === null) return errorMessage(null, ERROR_CODES.PARSE, 'The line is not UTF-8.');
    try {
      return /\S/.test(text) ? answerMessage(methods, text) : null;
    } catch (error) {
      // A batch's answers together can be longer than a string may be.
      return errorMessage(null, ERROR_CODES.INTERNAL, String(error));
    }
  };
  for await (const line of linesOf(input)) {
    const answer = answerLine(line);
    if (answer !== null) yield `${answer}\n`;
  }
}
