import { useEffect, useState } from 'preact/hooks';
import { messageOf } from './api';

export interface Answer<T> {
  /** Null until the present question is answered. */
  readonly value: T | null;
  readonly error: string | null;
  /** The latest value, even if it answers an earlier question. */
  readonly last: T | null;
}

/** Asks whenever `question` changes, once it has stood for `delayMs`. Null asks nothing. */
export function useAnswer<T>(
  question: string | null,
  ask: (signal: AbortSignal) => Promise<T>,
  delayMs = 0,
): Answer<T> {
  const [held, hold] = useState<{ question: string; value: T | null; error: string | null } | null>(null);
  useEffect(() => {
    if (question === null) {
      hold(null);
      return undefined;
    }
    const controller = new AbortController();
    const settle = (value: T | null, error: string | null): void => {
      if (!controller.signal.aborted) hold({ question, value, error });
    };
    const timer = setTimeout(() => {
      Promise.resolve(controller.signal)
        .then(ask)
        .then(
          (value) => settle(value, null),
          (error: unknown) => settle(null, messageOf(error)),
        );
    }, delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [question]);
  const current = held?.question === question ? held : null;
  return { value: current?.value ?? null, error: current?.error ?? null, last: held?.value ?? null };
}
