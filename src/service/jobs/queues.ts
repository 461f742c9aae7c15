import type { JobKind } from '../../storage/jobs';
import type { Call } from '../call';
import { expireChallenges } from '../challenges/withdraw';
import { rateGames } from '../ratings/rate-games';
import { tournamentQueue } from '../tournaments/jobs';
import { deliveryQueue } from '../webhooks/deliveries';
import { gameQueues } from './game-jobs';
import type { JobQueue } from './scheduler';

const PAUSE_MS = 2000;

/** Every kind of job that an instance does. */
export function jobQueues(service: Call['service']): JobQueue[] {
  return [
    ...gameQueues(service),
    deliveryQueue(service),
    tournamentQueue(service),
    sweepQueue('CHALLENGE', () => expireChallenges(service)),
    sweepQueue('RATING', () => rateGames(service.database.lane('background'))),
  ];
}

/** For work that is one transaction over whatever is due, and so needs no lease. After a failure it pauses. */
function sweepQueue(kind: JobKind, sweep: () => Promise<void>): JobQueue {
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
