import { destination, pino, type DestinationStream, type Logger } from 'pino';
import type { Parts } from '../service/call';
import type { Settings } from '../service/settings';
import { isoTime } from '../match/time';

const FLUSH_MS = 20;

/** Standard output, a batch of lines at a time. pino's own buffer measures itself anew for every line. */
export function standardOutput(): DestinationStream {
  const output = destination({ sync: true });
  const lines: string[] = [];
  const flush = (): void => {
    if (lines.length > 0) output.write(lines.splice(0).join(''));
  };
  process.on('exit', flush);
  return {
    write(line) {
      if (lines.push(line) === 1) setTimeout(flush, FLUSH_MS).unref();
    },
  };
}

export function createLog({ logLevel }: Settings, output: DestinationStream): Logger {
  // An error from the database carries its statement's parameters, among them seeds and secret choices.
  const err = (error: unknown): object =>
    error instanceof Error
      ? { type: error.name, message: error.message, stack: error.stack }
      : { message: String(error) };
  const timestamp = (): string => `,"time":"${isoTime(Date.now())}"`;
  return pino({ level: logLevel, timestamp, base: { pid: process.pid }, serializers: { err } }, output);
}

/** The log line and the metric of an HTTP request, or of an operation on a WebSocket. */
export function recordRequest(
  { log, metrics }: Parts<'log' | 'metrics'>,
  {
    requestId,
    operation,
    gameId,
    status,
  }: { requestId: string; operation: string; gameId?: string; status: number },
  began: number,
): void {
  const ms = performance.now() - began;
  metrics.requests.observe({ operation, status }, ms / 1000);
  log.info({ requestId, operation, gameId, status, ms: Math.round(ms * 10) / 10 }, 'request');
}
