import type { Step } from '../../match/commands';
import { snapshotOf, type Match } from '../../match/match';
import type { Registration } from '../../match/publish';
import { isoTime } from '../../match/time';
import { seatsToAct } from '../../match/turns';
import type { Append } from '../../storage/log-writer';
import { noticesOf } from '../events/game-notices';
import { nextJobOf } from '../jobs/next-job';
import { SNAPSHOT_EVERY } from './game-cache';

/** An entry with the summary, the job, the snapshot and the notices that commit with it. */
export function appendOf(registration: Registration, before: Match | null, step: Step): Append {
  const { entry, match } = step;
  const { result } = match.state;
  const toAct = seatsToAct(match);
  const accounts = toAct.flatMap(({ account }) => account ?? []);
  const { job, dueAt, botDeadline } = nextJobOf(match, toAct);
  return {
    gameId: registration.id,
    version: entry.version,
    at: entry.at,
    by: entry.by,
    seat: entry.seat,
    action: entry.action,
    events: entry.events,
    revision: entry.revision,
    chargedMs: entry.chargedMs,
    opening: entry.opening,
    outcome: result?.outcome,
    winners: result?.winners,
    outSeats: match.state.out,
    finishedAt: match.finishedAt === null ? undefined : isoTime(match.finishedAt),
    awaitedAccount: accounts[0],
    alsoAwaited: accounts.length > 1 ? accounts.slice(1) : undefined,
    absentAccounts: absentAccountsOf(match),
    job,
    dueAt,
    botDeadline,
    toRate: registration.rated && result ? true : undefined,
    snapshot: entry.version > 0 && entry.version % SNAPSHOT_EVERY === 0 ? snapshotOf(match) : undefined,
    notices: noticesOf(registration, before, step),
  };
}

function absentAccountsOf({ checkIn, setup }: Match): string[] | undefined {
  if (!checkIn) return undefined;
  return setup.seats.flatMap(({ seat, account }) =>
    account && checkIn.absent.includes(seat) ? account : [],
  );
}
