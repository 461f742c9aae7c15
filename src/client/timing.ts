import { ApiError } from './errors';

const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 3000;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Doubles, with jitter so that the clients of a restarted server do not all come back at once. */
export function backoffMs(failures: number, error?: unknown): number {
  const asked = error instanceof ApiError ? (error.retryAfter ?? 0) * 1000 : 0;
  const ceiling = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** failures);
  return asked + (ceiling * (1 + Math.random())) / 2;
}

/** Ends early, and without an error, on the signal. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : Math.min(ms, LONGEST_TIMER_MS));
    signal?.addEventListener('abort', wake);
  });
}

/** A signal that follows the caller's, and also fires when something takes too long. It must be closed. */
export class Watchdog {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;

  constructor(private readonly outer?: AbortSignal) {
    if (outer?.aborted) this.close();
    else outer?.addEventListener('abort', this.close);
  }

  async within<T>(ms: number, work: Promise<T>): Promise<T> {
    const giveUp = (): void => this.controller.abort(new Error(`nothing came for ${ms} ms`));
    const timer = setTimeout(giveUp, Math.min(ms, LONGEST_TIMER_MS));
    try {
      return await work;
    } finally {
      clearTimeout(timer);
    }
  }

  readonly close = (): void => {
    this.outer?.removeEventListener('abort', this.close);
    this.controller.abort();
  };
}
