import { z } from 'zod';
import { openGame, requireInLog } from '../../service/games/read';
import type { Call } from '../../service/call';
import { followLog } from '../../service/games/wait';
import type { LogEntry } from '../../match/published';
import { gameIdSchema } from '../fields';
import { shuttingDown } from '../http';
import { parseInput } from '../operation';
import { afterSchema } from '../operations/reading';

export const GAME_LOG_INPUT = { gameId: gameIdSchema, after: afterSchema };
const inputSchema = z.strictObject(GAME_LOG_INPUT);

/** An error is the last item, so that the client never takes it for the game's end. */
async function* entriesThenError(
  call: Call,
  gameId: string,
  after: number,
  done: () => void,
): AsyncGenerator<LogEntry | Error, void> {
  try {
    if ((yield* followLog(call, gameId, after)) === 'CUT' && !call.signal.aborted) yield shuttingDown();
  } catch (error) {
    yield error instanceof Error ? error : new Error(String(error));
  } finally {
    done();
  }
}

export async function subscribeToLog(
  { service, credential, address }: Call,
  input: unknown,
): Promise<AsyncIterableIterator<LogEntry | Error>> {
  const { gameId, after = -1 } = parseInput(inputSchema, input);
  const unsubscribed = new AbortController();
  const call = { service, credential, address, signal: unsubscribed.signal };
  requireInLog((await openGame(call, gameId)).match, after, 'after');
  service.fanOut.admit(call);
  const entries = entriesThenError(call, gameId, after, () => unsubscribed.abort());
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
