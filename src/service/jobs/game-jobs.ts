import { LRUCache } from 'lru-cache';
import { isUnavailable } from '../../match/failure';
import { claimGames, renewLease, type GameJob, type GameJobKind } from '../../storage/jobs';
import type { Parts } from '../call';
import { WORK_CLASSES } from '../workers/pool';
import { playBotTurn } from './bot-turn';
import type { JobQueue } from './scheduler';

type Uses = 'commands' | 'database' | 'games' | 'log' | 'registry' | 'workers';

/** How late a job is if its instance dies. */
const LEASE_MS = 5000;
const RENEW_MS = 1500;
const LONGEST_PAUSE_MS = 10 * 60_000;
const FAILURES_REMEMBERED = 10_000;
/** A client that had its last turn longer ago than so many others is as good as new. */
const CLIENTS_REMEMBERED = 256;

/** An instance claims little more than it can run, which leaves the rest to other instances and in their fair order. */
export function gameQueues(parts: Parts<Uses>): JobQueue[] {
  const bots = (kind: Exclude<GameJobKind, 'FLAG'>, eachThread: number): JobQueue =>
    gameQueue(parts, kind, eachThread * WORK_CLASSES[kind].threads, (job) => playBotTurn(parts, job, kind));
  return [
    gameQueue(parts, 'FLAG', 256, ({ id }) => parts.commands.checkClock(id)),
    bots('QUICK_BOT', 16),
    bots('BOT', 3),
    bots('HEAVY_BOT', 1),
  ];
}

function gameQueue(
  parts: Parts<'database' | 'log' | 'registry'>,
  kind: GameJobKind,
  concurrency: number,
  run: (job: GameJob) => Promise<void>,
): JobQueue {
  const database = parts.database.lane('jobs');
  const served = new LRUCache<string, true>({ max: CLIENTS_REMEMBERED });
  const failures = new LRUCache<string, number>({ max: FAILURES_REMEMBERED });
  /** For a fault that will not pass by itself, such as a game that cannot be opened. An upgraded instance may yet mend it. */
  const putOff = async (job: GameJob, error: unknown): Promise<void> => {
    const key = `${job.id}@${job.version}`;
    const count = (failures.get(key) ?? 0) + 1;
    failures.set(key, count);
    if (count === 1)
      parts.log.error(
        { err: error, gameId: job.id },
        "A game's job failed. It is tried less and less often.",
      );
    await renewLease(database, job, Date.now() + Math.min(LONGEST_PAUSE_MS, LEASE_MS * 2 ** count));
  };
  const underLease = async (job: GameJob): Promise<void> => {
    // If a lease is lost, two instances do the job, and the log takes only one of their entries.
    const renew = (): void => void renewLease(database, job, Date.now() + LEASE_MS).catch(() => undefined);
    const renewals = setInterval(renew, RENEW_MS);
    try {
      await run(job).finally(() => clearInterval(renewals));
    } catch (error) {
      if (isUnavailable(error)) throw error;
      await putOff(job, error);
    }
  };
  return {
    kind,
    concurrency,
    async claim(now, count) {
      const lease = { now, count, forMs: LEASE_MS };
      const jobs = await claimGames(database, kind, lease, [...served.rkeys()], parts.registry.ids);
      for (const { client } of jobs) served.set(client, true);
      return jobs.map((job) => () => underLease(job));
    },
  };
}
