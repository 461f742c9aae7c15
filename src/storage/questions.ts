import type { Socket } from 'node:net';

// One question and its answer, over a socket. Nothing is asked before the greeting, so whoever gets none may ask elsewhere.

const GREETING = '?';
const SILENCE_MS = 10_000;

export type Answerer = (question: string) => Promise<string>;

function prepare(socket: Socket): Promise<void> {
  const hangUp = (): void => void socket.destroy();
  socket.setEncoding('utf8').setTimeout(SILENCE_MS, hangUp).on('error', hangUp);
  return new Promise((resolve) => socket.on('close', () => resolve()));
}

/** Resolves once the socket has closed. Both ends must allow it to be half open. */
export function answerOn(socket: Socket, answer: Answerer): Promise<void> {
  const closed = prepare(socket);
  let question = '';
  socket.on('data', (chunk: string) => (question += chunk));
  socket.on('end', () => {
    if (!question) socket.destroy();
    else
      answer(question).then(
        (reply) => socket.end(reply),
        () => socket.destroy(),
      );
  });
  socket.write(GREETING);
  return closed;
}

/** Null if there was no greeting, and so no question. */
export async function askOn(socket: Socket, question: string): Promise<string | null> {
  const closed = prepare(socket);
  let heard = '';
  socket.once('data', () => socket.end(question));
  socket.on('data', (chunk: string) => (heard += chunk)).on('end', () => socket.destroy());
  await closed;
  if (heard === GREETING)
    throw new Error('The process that has the database did not answer. It may have carried the order out.');
  return heard ? heard.slice(GREETING.length) : null;
}
