import { useEffect, useState } from 'preact/hooks';

/** A number that rises this often while the tab is in view, and at once when it comes back. Null stops it. */
export function useTick(everyMs: number | null): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (everyMs === null) return undefined;
    const tick = (): void => {
      if (!document.hidden) setCount((before) => before + 1);
    };
    const timer = setInterval(tick, everyMs);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [everyMs]);
  return count;
}

/** For the lists that the API has no stream of. */
export const POLL_MS = 5000;
