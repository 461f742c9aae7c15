import type { DecisionFields } from '../match/decisions';
import type { GameRecord, RecordEntry } from '../match/record';
import type { Problem } from './answers';
import { ApiError, isPassing, unexpectedAnswer } from './errors';
import type { GameQuery } from './requests';
import { backoffMs, sleep, Watchdog } from './timing';
import { queryString, type Transport } from './transport';

export interface RecordQuery extends GameQuery {
  /** Whether each decision of a finished game comes with its seat's view and options. */
  readonly decisions?: boolean;
}

export interface RecordWithDecisions extends GameRecord {
  readonly log: readonly (RecordEntry & Partial<DecisionFields>)[];
}

type Line = (RecordWithDecisions | Problem) & { readonly gameId: string; readonly cursor: string };

const parseLine: (text: string) => Line = JSON.parse;

/** The lines of one connection, read only as fast as they are taken. */
async function* linesOf(transport: Transport, path: string, signal?: AbortSignal): AsyncGenerator<Line> {
  const watchdog = new Watchdog(signal);
  try {
    const response = await watchdog.within(
      transport.timeoutMs,
      transport.open(path, { signal: watchdog.signal }),
    );
    if (!response.body || !response.headers.get('content-type')?.includes('ndjson'))
      throw new ApiError(unexpectedAnswer(response));
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let pending = '';
    for (;;) {
      const { done, value } = await watchdog.within(transport.timeoutMs, reader.read());
      if (done) break;
      const [first = '', ...later] = value.split('\n');
      const texts = [pending + first, ...later];
      pending = texts.pop() ?? '';
      yield* texts.map((text) => parseLine(text));
    }
    if (pending !== '') throw new Error('The answer ends within a line.');
  } finally {
    watchdog.close();
  }
}

export async function* records(
  transport: Transport,
  { signal, cursor, limit, ...filters }: RecordQuery,
): AsyncGenerator<RecordWithDecisions, void, undefined> {
  let leftOut: ApiError | undefined;
  let [failures, giveUpAt] = [0, Infinity];
  while (limit !== 0) {
    try {
      const path = `/v1/records${queryString({ ...filters, cursor, limit, cursors: true })}`;
      for await (const { gameId, cursor: place, ...line } of linesOf(transport, path, signal)) {
        [cursor, limit, failures, giveUpAt] = [place, limit && limit - 1, 0, Infinity];
        if ('log' in line) yield line;
        else leftOut ??= new ApiError(line);
      }
      break;
    } catch (thrown) {
      signal?.throwIfAborted();
      const error = transport.explain(thrown);
      const delay = backoffMs(failures++, error);
      giveUpAt = Math.min(giveUpAt, Date.now() + transport.retryForMs);
      if (!isPassing(error) || Date.now() + delay > giveUpAt) throw error;
      await sleep(delay, signal);
    }
  }
  if (leftOut) throw leftOut;
}
