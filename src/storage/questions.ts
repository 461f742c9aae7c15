import type { Socket } from 'node:net';

// One question and its answer, over a socket. Nothing is asked before the greeting, so whoever gets none may ask elsewhere.
// Each is one line. A pipe on Windows cannot be half closed, so the end of the stream cannot mark the end of a question.

const GREETING = '?';
const SILENCE_MS = 10_000;

/** Neither a question nor an answer may hold a line break. */
export type Answerer = (question: string) => Promise<string>;

/** Calls `hear` with each whole line, and resolves once the socket has closed. */
function listen(socket: Socket, hear: (line: string) => void): Promise<void> {
  const hangUp = (): void => void socket.destroy();
  let unfinished = '';
  socket.setEncoding('utf8').setTimeout(SILENCE_MS, hangUp).on('error', hangUp);
  socket.on('data', (chunk: string) => {
    const lines = (unfinished + chunk).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) hear(line);
  });
  return new Promise((resolve) => socket.on('close', () => resolve()));
}

/** Resolves once the asker has hung up, and its question is dealt with. */
export async function answerOn(socket: Socket, answer: Answerer): Promise<void> {
  let answered: Promise<unknown> | undefined;
  socket.write(`${GREETING}\n`);
  await listen(socket, (question) => {
    answered ??= answer(question).then(
      (reply) => socket.write(`${reply}\n`),
      () => socket.destroy(),
    );
  });
  await answered;
}

/** Null if there was no greeting, and so no question. */
export async function askOn(socket: Socket, question: string): Promise<string | null> {
  const heard: string[] = [];
  await listen(socket, (line) => {
    if (heard.push(line) === 1) socket.write(`${question}\n`);
    else socket.destroy();
  });
  const [greeting, reply = null] = heard;
  if (greeting !== undefined && reply === null)
    throw new Error('The process that has the database did not answer. It may have carried the order out.');
  return reply;
}
