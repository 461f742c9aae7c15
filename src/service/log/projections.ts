import type { Step } from '../../match/commands';
import { runningSeat, snapshotOf, type Match } from '../../match/match';
import type { Registration } from '../../match/publish';
import type { Seat } from '../../match/setup';
import { isoTime } from '../../match/time';
import type { Append } from '../../storage/log-writer';
import { noticesOf } from '../events/game-notices';
import { nextJobOf } from '../jobs/next-job';
import { SNAPSHOT_EVERY } from './game-cache';

/** Whoever may act now. */
export function seatToAct(match: Match): Seat | undefined {
  const running = runningSeat(match);
  return match.setup.seats.find(({ seat }) => seat === running);
}

/** An entry with the summary, the job, the snapshot and the notices that commit with it. */
export function appendOf(registration: Registration, before: Match | null, step: Step): Append {
  const { entry, match } = step;
  const { result } = match.state;
  const toAct = seatToAct(match);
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
    awaitedAccount: toAct?.account ?? undefined,
    absentAccounts: absentAccountsOf(match),
    ...nextJobOf(match, toAct?.bot),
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
