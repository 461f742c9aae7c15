import { useEffect, useRef, useState } from 'preact/hooks';
import { isPassing } from '../api';
import { useConnected } from '../live/news';

export interface Command {
  readonly isBusy: boolean;
  /** What the last try threw, or null. */
  readonly error: unknown;
  /** Does nothing while the one before is under way. */
  readonly run: (work: () => Promise<unknown>) => void;
  readonly clear: () => void;
}

/** Something that a person has asked for. A failure to reach the server is forgotten when the server is back. */
export function useCommand(): Command {
  const [state, setState] = useState<Pick<Command, 'isBusy' | 'error'>>({ isBusy: false, error: null });
  const isRunning = useRef(false);
  const clear = (): void => setState((before) => ({ ...before, error: null }));
  const connected = useConnected();
  useEffect(() => {
    if (connected && isPassing(state.error)) clear();
  }, [connected]);
  const settle = (error: unknown): void => {
    isRunning.current = false;
    setState({ isBusy: false, error });
  };
  const run: Command['run'] = (work) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, error: null });
    Promise.resolve()
      .then(work)
      .then(() => settle(null), settle);
  };
  return { ...state, run, clear };
}
