import { keptKey } from '../account/account';
import {
  isPassing,
  newIdempotencyKey,
  server,
  type CreatedGame,
  type ForkRequest,
  type GameRequest,
} from '../api';
import { readAll, write } from '../storage';
import { keepCreated } from './kept';

export type Source = { readonly game: GameRequest } | { readonly forkOf: string; readonly fork: ForkRequest };

export type Start = Source & {
  readonly token: string | null;
  /** The seats to be played in this browser. */
  readonly ownSeats: readonly string[];
};

/** Well within the week for which the server remembers an idempotency key. */
const REMEMBERED_MS = 24 * 3_600_000;

const startIn: (json: string) => Start = JSON.parse;

async function send(idempotencyKey: string, start: Start): Promise<CreatedGame> {
  const client = server.withToken(start.token);
  try {
    const made = await ('game' in start
      ? client.createGame(start.game, { idempotencyKey })
      : client.forkGame(start.forkOf, start.fork, { idempotencyKey }));
    keepCreated(made, start.ownSeats);
    write(`start ${idempotencyKey}`, null);
    return made;
  } catch (error) {
    if (!isPassing(error)) write(`start ${idempotencyKey}`, null);
    throw error;
  }
}

/** Each is under its idempotency key, which begins with its time. One with an API key goes when that is signed out. */
function unanswered(): [string, string][] {
  for (const [key, json] of readAll('start ')) {
    const { token } = startIn(json);
    const isSignedOut = token?.startsWith('tk_key_') && token !== keptKey();
    if (isSignedOut || Date.now() - parseInt(key) > REMEMBERED_MS) write(`start ${key}`, null);
  }
  return [...readAll('start ')];
}

/** The request is stored before it is sent. If its answer is lost, sending it again gives the same game and its tokens. */
export function startGame(start: Start): Promise<CreatedGame> {
  const json = JSON.stringify(start);
  const key = unanswered().find(([, each]) => each === json)?.[0] ?? `${Date.now()}-${newIdempotencyKey()}`;
  write(`start ${key}`, json);
  return send(key, start);
}

/** Gets the seats of the games whose answers never came. */
export async function finishStarts(): Promise<void> {
  for (const [key, json] of unanswered()) {
    await send(key, startIn(json)).catch((error: unknown) => {
      if (isPassing(error)) throw error;
    });
  }
}
