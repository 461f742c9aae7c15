import { z } from 'zod';
import { openGame, requireInLog } from '../../games/reading';
import type { Call } from '../../games/service';
import { followLog } from '../../games/waiting';
import { Failure } from '../../records/failure';
import type { LogEntry } from '../../records/published';
import { gameIdSchema } from '../fields';
import { parseInput } from '../operation';
import { afterSchema } from '../operations/reading';

export const GAME_LOG_INPUT = { gameId: gameIdSchema, after: afterSchema };
const inputSchema = z.strictObject(GAME_LOG_INPUT);

/** An error is the last item, so that the client gets its code and never takes it for the game's end. */
async function* entriesThenError(
  call: Call,
  gameId: string,
  after: number,
): AsyncGenerator<LogEntry | Error, void> {
  try {
    if ((yield* followLog(call, gameId, after)) === 'FINISHED' || call.signal.aborted) return;
    yield new Failure(
      'UNAVAILABLE',
      'The server is shutting down. Subscribe again after the last version seen.',
      { retryAfter: 1 },
    );
  } catch (error) {
    yield error instanceof Error ? error : new Error(String(error));
  }
}

export async function subscribeToLog(
  { service, credential }: Call,
  input: unknown,
): Promise<AsyncIterableIterator<LogEntry | Error>> {
  const { gameId, after = -1 } = parseInput(inputSchema, input);
  const unsubscribed = new AbortController();
  const call = { service, credential, signal: unsubscribed.signal };
  requireInLog((await openGame(call, gameId)).match, after, 'after');
  const entries = entriesThenError(call, gameId, after);
  const iterator: AsyncIterableIterator<LogEntry | Error> = {
    next: () => entries.next(),
    // A generator that is waiting would hear of `return` only with the next entry.
    return() {
      unsubscribed.abort();
      return entries.return();
    },
    [Symbol.asyncIterator]: () => iterator,
  };
  return iterator;
}
