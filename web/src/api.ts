import { ApiError, Client, ConnectionError, type WriteOptions } from '../../src/client';
import { newIdempotencyKey } from '../../src/client/transport';

export * from '../../src/client';
export { isPassing } from '../../src/client/errors';
export { newIdempotencyKey };

/** The server that sent the page, as a stranger sees it. A person who has clicked is soon told of a failure. */
export const server: Client = new Client({ url: location.origin, retryForMs: 8000, timeoutMs: 15_000 });

export function messageOf(error: unknown): string {
  if (error instanceof ConnectionError) return 'The server cannot be reached.';
  return error instanceof Error ? error.message : String(error);
}

export function hasCode(error: unknown, ...codes: readonly string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

const unanswered = new Map<string, string>();

/** Sends a request under the same idempotency key until it succeeds, so that a click after a lost answer makes nothing twice. */
export async function once<R, T>(
  request: R,
  send: (request: R, options: WriteOptions) => Promise<T>,
): Promise<T> {
  const name = JSON.stringify(request);
  const idempotencyKey = unanswered.get(name) ?? newIdempotencyKey();
  unanswered.set(name, idempotencyKey);
  const answer = await send(request, { idempotencyKey });
  unanswered.delete(name);
  return answer;
}
