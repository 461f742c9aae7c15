import { createParser } from 'eventsource-parser';
import { ApiError, isPassing, refusalOf, unexpectedAnswer, type ConnectionError } from './errors';
import type { LogEntry } from './game';
import type { CallOptions } from './requests';
import { backoffMs, sleep, Watchdog } from './timing';
import { v1, type Transport } from './transport';

export interface FollowOptions extends CallOptions {
  /** Only entries after this version. Without it, they start at 0. */
  readonly after?: number;
  /** Called with false when the connection is lost or cannot be made, and with true when it is back. */
  readonly onConnection?: (connected: boolean, cause?: ApiError | ConnectionError) => void;
}

/** The server sends a heartbeat this often. */
const HEARTBEAT_MS = 10_000;

type News = LogEntry | 'OPEN' | 'OVER' | ApiError | ConnectionError;

function parseEntry(data: string): LogEntry;
function parseEntry(data: string): unknown {
  const entry: unknown = JSON.parse(data);
  return entry;
}

function asRefusal(headers: Headers, stream: string): Response {
  const problem = /^: (.*)$/m.exec(stream)?.[1];
  return new Response(problem, { status: problem?.includes('RATE_LIMITED') ? 429 : 503, headers });
}

/** All that happens on one connection. It reads only as fast as it is read. */
async function* listen(transport: Transport, path: string, signal?: AbortSignal): AsyncGenerator<News> {
  const watchdog = new Watchdog(signal);
  try {
    const init = { headers: { accept: 'text/event-stream' }, signal: watchdog.signal };
    const response = await watchdog.within(transport.timeoutMs, transport.open(path, init));
    const isOver = response.status === 204;
    if (!isOver && !response.headers.get('content-type')?.includes('text/event-stream'))
      throw new ApiError(unexpectedAnswer(response));
    // A stream that cannot be served just now is a 200 all the same, for the sake of EventSource.
    if (response.headers.has('retry-after'))
      throw await refusalOf(asRefusal(response.headers, await response.text()));
    yield 'OPEN';
    if (isOver || !response.body) {
      yield 'OVER';
      return;
    }
    const entries: LogEntry[] = [];
    const parser = createParser({ onEvent: ({ data }) => entries.push(parseEntry(data)) });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (;;) {
      const { done, value } = await watchdog.within(HEARTBEAT_MS + transport.timeoutMs, reader.read());
      if (done) return;
      parser.feed(value);
      yield* entries.splice(0);
    }
  } catch (thrown) {
    yield transport.explain(thrown);
  } finally {
    watchdog.close();
  }
}

export async function* followLog(
  transport: Transport,
  gameId: string,
  { after = -1, signal, onConnection }: FollowOptions,
): AsyncGenerator<LogEntry, void, undefined> {
  let connected = true;
  let failures = 0;
  while (!signal?.aborted) {
    const from = after;
    let error: ApiError | ConnectionError | undefined;
    for await (const news of listen(transport, `${v1`/games/${gameId}/stream`}?after=${after}`, signal)) {
      if (news === 'OVER' || signal?.aborted) return;
      if (news === 'OPEN') {
        if (!connected) onConnection?.(true);
        connected = true;
      } else if (news instanceof Error) {
        if (!isPassing(news)) throw news;
        if (connected) onConnection?.(false, news);
        connected = false;
        error = news;
      } else {
        after = news.version;
        failures = 0;
        yield news;
      }
    }
    // A stream ends alike when the game does and when the server closes. Asking again tells which.
    if (error || after === from) await sleep(backoffMs(failures++, error), signal);
  }
}
