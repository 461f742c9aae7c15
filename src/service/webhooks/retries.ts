const HOUR_MS = 60 * 60_000;

/** With the waits below, about three days of trying. */
const MOST_ATTEMPTS = 36;
const LONGEST_BACKOFF_MS = 3 * HOUR_MS;
/** Each wait is longer by up to this share, so that messages which failed together do not come back together. */
const JITTER = 0.2;
const LONGEST_RETRY_AFTER_MS = 24 * HOUR_MS;

/** The receiver has too much to do, so all its messages wait. Not for long, as it may be one message that it cannot take. */
const OVERLOADED = [429, 502, 504];
const LONGEST_THROTTLE_MS = 10_000;

export interface Reply {
  readonly status: number;
  readonly retryAfter?: string;
}

export interface Waits {
  /** Until this message is tried again. Null if it is given up. */
  readonly retryMs: number | null;
  /** Until any message goes to its webhook. */
  readonly throttleMs: number;
}

/** `reply` is null if there was none. `failures` counts this one. */
export function waitsAfter(reply: Reply | null, failures: number, now: number): Waits {
  const backoff = Math.min(LONGEST_BACKOFF_MS, 1000 * 2 ** (failures - 1));
  const overloaded = reply !== null && OVERLOADED.includes(reply.status);
  const throttleMs =
    askedWait(reply?.retryAfter, now) ?? (overloaded ? Math.min(backoff, LONGEST_THROTTLE_MS) : 0);
  const retryMs = Math.ceil(Math.max(backoff, throttleMs) + backoff * JITTER * Math.random());
  return { retryMs: failures < MOST_ATTEMPTS ? retryMs : null, throttleMs };
}

/** `Retry-After` holds a number of seconds, or a date. */
function askedWait(header: string | undefined, now: number): number | null {
  if (header === undefined) return null;
  const wait = /^\d+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - now;
  return wait >= 0 ? Math.min(wait, LONGEST_RETRY_AFTER_MS) : null;
}
