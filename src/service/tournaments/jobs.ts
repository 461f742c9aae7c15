import { In } from 'typeorm';
import { isUnavailable } from '../../match/failure';
import { TournamentJobs } from '../../storage/entities';
import { claimTournamentJobs, type DueJobs } from '../../storage/tournaments';
import type { Call, Parts } from '../call';
import type { JobQueue } from '../jobs/scheduler';
import { alignPauses, forfeitGames, type HostingParts } from './hosting';
import { beginRound } from './rounds';
import { isDueToAdvance } from './schedule';

/** How late a job is if its instance dies. To do one twice does no harm. */
const LEASE_MS = 5000;
/** After a fault that will not pass by itself, such as a ruleset that is not loaded. */
const PUT_OFF_MS = 60_000;

export function tournamentQueue(service: Parts<HostingParts>): JobQueue {
  const database = service.database.lane('jobs');
  const call = {
    service,
    credential: { kind: 'NONE' },
    address: '',
    signal: new AbortController().signal,
  } as const;
  const run = async (jobs: DueJobs): Promise<void> => {
    const where = { id: In(jobs.ids) };
    try {
      await carryOut(call, jobs);
    } catch (error) {
      const dueAt = new Date(Date.now() + PUT_OFF_MS);
      if (!isUnavailable(error))
        await database.run((manager) => manager.update(TournamentJobs, where, { dueAt }));
      throw error;
    }
    await database.run((manager) => manager.delete(TournamentJobs, where));
  };
  return {
    kind: 'TOURNAMENT',
    concurrency: 4,
    async claim(now, count) {
      const claimed = await claimTournamentJobs(database, { now, count, forMs: LEASE_MS });
      return claimed.map((jobs) => () => run(jobs));
    },
  };
}

async function carryOut(call: Call<HostingParts>, { tournamentId: id, kinds }: DueJobs): Promise<void> {
  const { service } = call;
  // Reading it takes in the news of its games.
  const tournament = await service.tournaments.current(id);
  if (kinds.includes('PAUSE')) await alignPauses(service, id);
  if (!kinds.includes('FOLLOW_UP')) return;
  await forfeitGames(service, tournament);
  await service.tournaments.edit(id, null, async (edit) => {
    if (isDueToAdvance(edit.before)) await beginRound(call, edit, {});
  });
}
