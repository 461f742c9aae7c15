import { useEffect, useRef, useState } from 'preact/hooks';
import { isPassing } from '../api';

export interface Answer<T> {
  /** Null until the present question is answered. */
  readonly value: T | null;
  /** What was thrown, or null. */
  readonly error: unknown;
  /** The latest value, even if it answers an earlier question. */
  readonly last: T | null;
  /** Whether the present question has had no answer yet, good or bad. */
  readonly isBehind: boolean;
}

type Ask<T> = (signal: AbortSignal) => Promise<T>;

interface Held<T> {
  readonly question: string | null;
  readonly last: T | null;
  readonly error: unknown;
}

const NOTHING = { question: null, last: null, error: null };

/** Asks until the server answers, and shows each failure meanwhile. So whatever an outage left undone is done after it. */
async function insist<T>(
  question: string,
  ask: Ask<T>,
  signal: AbortSignal,
  hold: (change: (before: Held<T>) => Held<T>) => void,
): Promise<void> {
  for (;;) {
    try {
      const last = await ask(signal);
      if (!signal.aborted) hold(() => ({ question, last, error: null }));
      return;
    } catch (error) {
      if (signal.aborted) return;
      hold(({ last }) => ({ question, last, error }));
      if (!isPassing(error)) return;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

function answerOf<T>(question: string | null, { last, error, ...held }: Held<T>): Answer<T> {
  const isBehind = held.question !== question;
  return { value: isBehind || error ? null : last, error, last, isBehind };
}

/** Asks whenever `question` changes, once it has stood for `delayMs`, and drops the question before. Null asks nothing. */
export function useAnswer<T>(question: string | null, ask: Ask<T>, delayMs = 0): Answer<T> {
  const [held, hold] = useState<Held<T>>(NOTHING);
  useEffect(() => {
    if (question === null) {
      hold(NOTHING);
      return undefined;
    }
    const controller = new AbortController();
    const timer = setTimeout(() => void insist(question, ask, controller.signal, hold), delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [question]);
  return answerOf(question, held.question === question ? held : { ...held, error: null });
}

/** Asks one question at a time, and then the one wanted by now, so that a quick bot or a dragged slider piles nothing up. */
export function useLatest<T>(question: string | null, ask: Ask<T>): Answer<T> {
  const [held, hold] = useState<Held<T>>(NOTHING);
  const [rounds, setRounds] = useState(0);
  const asking = useRef<AbortController | null>(null);
  const asked = useRef<string | null>(null);
  useEffect(() => {
    if (asking.current || asked.current === question) return;
    asked.current = question;
    if (question === null) {
      hold(NOTHING);
      return;
    }
    asking.current = new AbortController();
    void insist(question, ask, asking.current.signal, hold).then(() => {
      asking.current = null;
      setRounds((before) => before + 1);
    });
  }, [question, rounds]);
  useEffect(() => () => asking.current?.abort(), []);
  return answerOf(question, held);
}
