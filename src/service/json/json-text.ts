import { randomUUID } from 'node:crypto';
import { isRecord } from '../../kernel/problems';

// Large JSON passes through the event loop as bytes, which cost next to nothing to hand on.

/** No client knows it, so none can put it in an answer. */
const MARK = randomUUID();
const met: ReadyJson['json'][] = [];

/** A part of a REST answer that has been written out already: by a worker thread, or as text for an earlier answer. */
export class ReadyJson {
  constructor(readonly json: Uint8Array | string) {}

  toJSON(): string {
    met.push(this.json);
    return MARK;
  }
}

/** An answer as JSON text, or as its pieces in order if some of them came as bytes. */
export function writeJson(answer: unknown): string | Uint8Array[] {
  const text = JSON.stringify(answer);
  if (met.length === 0) return text;
  const ready = met.splice(0);
  const pieces = text.split(`"${MARK}"`).flatMap((piece, index) => [piece, ...ready.slice(index, index + 1)]);
  if (ready.every((part) => typeof part === 'string')) return pieces.join('');
  return pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece));
}

export function bytesOf(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** Stands for a document that a worker thread is to parse. No JSON can be mistaken for it. */
export function unread(bytes: Uint8Array): { readonly unread: Uint8Array } {
  return { unread: bytes };
}

export function unreadBytes(document: unknown): Uint8Array | null {
  return isRecord(document) && document.unread instanceof Uint8Array ? document.unread : null;
}
