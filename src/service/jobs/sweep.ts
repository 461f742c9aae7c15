import type { JobKind } from '../../storage/jobs';
import type { JobQueue } from './scheduler';

const PAUSE_MS = 2000;

/** For work that is one transaction over whatever is due, and so needs no lease. After a failure it pauses. */
export function sweepQueue(kind: JobKind, sweep: () => Promise<void>): JobQueue {
  let pausedUntil = 0;
  const job = (): Promise<void> =>
    sweep().catch((error: unknown) => {
      pausedUntil = Date.now() + PAUSE_MS;
      throw error;
    });
  return {
    kind,
    concurrency: 1,
    holdsBack: true,
    claim: (now) => Promise.resolve(now < pausedUntil ? [] : [job]),
  };
}
