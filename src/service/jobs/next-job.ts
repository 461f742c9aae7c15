import type { Match } from '../../match/match';
import type { Seat } from '../../match/setup';
import { isoTime } from '../../match/time';
import { deadlineOf, isOverdue } from '../../match/turns';
import type { Append } from '../../storage/log-writer';
import { isHeavy } from '../workers/cost';

/**
 * What the service must do next in a game, if nobody else moves. Where several seats are awaited, it is the first that is
 * due of their jobs, and the entry that this makes schedules the next.
 */
export function nextJobOf(
  match: Match,
  toAct: readonly Seat[],
): Pick<Append, 'job' | 'dueAt' | 'botDeadline'> {
  const deadlineMs = deadlineOf(match);
  const deadline = deadlineMs === null ? undefined : isoTime(deadlineMs);
  const bot = toAct.find((seat) => seat.bot)?.bot;
  if (!bot || (toAct.some((seat) => !seat.bot) && isOverdue(match, match.at)))
    return deadline ? { job: 'FLAG', dueAt: deadline } : {};
  const job = isHeavy(match) ? 'HEAVY_BOT' : bot === 'SEARCH' ? 'BOT' : 'QUICK_BOT';
  return { job, dueAt: isoTime(match.at), botDeadline: deadline };
}
