import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { ApiError, isPassing, refusalOf, unexpectedAnswer, type ConnectionError } from './errors';
import type { CallOptions } from './requests';
import { backoffMs, sleep, Watchdog } from './timing';
import type { Transport } from './transport';

export interface StreamOptions extends CallOptions {
  /** Called with false when the connection is lost or cannot be made, and with true when it is back. */
  readonly onConnection?: (connected: boolean, cause?: ApiError | ConnectionError) => void;
}

/** The server sends a heartbeat this often. */
const HEARTBEAT_MS = 10_000;

type News = EventSourceMessage | 'OPEN' | 'OVER' | ApiError | ConnectionError;
type HeaderValues = Record<string, string>;

function asRefusal(headers: Headers, stream: string): Response {
  const problem = /^: (.*)$/m.exec(stream)?.[1];
  return new Response(problem, { status: problem?.includes('RATE_LIMITED') ? 429 : 503, headers });
}

/** All that happens on one connection. It reads only as fast as it is read. */
async function* listen(
  transport: Transport,
  path: string,
  headers: HeaderValues,
  signal?: AbortSignal,
): AsyncGenerator<News> {
  const watchdog = new Watchdog(signal);
  try {
    const init = { headers: { ...headers, accept: 'text/event-stream' }, signal: watchdog.signal };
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
    const events: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (event) => events.push(event) });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (;;) {
      const { done, value } = await watchdog.within(HEARTBEAT_MS + transport.timeoutMs, reader.read());
      if (done) return;
      parser.feed(value);
      yield* events.splice(0);
    }
  } catch (thrown) {
    yield transport.explain(thrown);
  } finally {
    watchdog.close();
  }
}

/** A stream's items, once each and in order, over as many connections as it takes. They are taken on trust to be `Item`s. */
export function follow<Item>(
  transport: Transport,
  path: string,
  options: StreamOptions,
  headers?: HeaderValues,
): AsyncGenerator<Item, void, undefined>;
export async function* follow(
  transport: Transport,
  path: string,
  { signal, onConnection }: StreamOptions,
  headers: HeaderValues = {},
): AsyncGenerator<unknown, void, undefined> {
  let lastId: string | undefined;
  let connected = true;
  let failures = 0;
  while (!signal?.aborted) {
    const resuming = lastId === undefined ? headers : { ...headers, 'last-event-id': lastId };
    let heard = false;
    let error: ApiError | ConnectionError | undefined;
    for await (const news of listen(transport, path, resuming, signal)) {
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
        lastId = news.id;
        heard = true;
        failures = 0;
        yield JSON.parse(news.data);
      }
    }
    // A stream ends alike when the game does and when the server closes. Asking again tells which.
    if (error || !heard) await sleep(backoffMs(failures++, error), signal);
  }
}
