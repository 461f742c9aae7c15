import { Client, ConnectionError } from '../../src/client';

export * from '../../src/client';

/** The server that sent the page, as a stranger sees it. A person who has clicked is soon told of a failure. */
export const server: Client = new Client({ url: location.origin, retryForMs: 10_000 });

/** For what a game's page reads unasked: it outwaits any lost connection. */
export function patientClient(token: string | null): Client {
  return new Client({ url: location.origin, token, retryForMs: Infinity, timeoutMs: 15_000 });
}

export function messageOf(error: unknown): string {
  if (error instanceof ConnectionError) return 'The server cannot be reached.';
  return error instanceof Error ? error.message : String(error);
}
