import type { BotKind } from '../../bots';
import { deadlineOf, type Match } from '../../match/match';
import { isoTime } from '../../match/time';
import type { Append } from '../../storage/log-writer';
import { isHeavy } from '../workers/cost';

/** What the service must do next in a game, if nobody else moves. `bot` is the built-in bot that is to act. */
export function nextJobOf(match: Match, bot?: BotKind | null): Pick<Append, 'job' | 'dueAt' | 'botDeadline'> {
  const deadlineMs = deadlineOf(match);
  const deadline = deadlineMs === null ? undefined : isoTime(deadlineMs);
  if (!bot) return deadline ? { job: 'FLAG', dueAt: deadline } : {};
  const job = isHeavy(match) ? 'HEAVY_BOT' : bot === 'SEARCH' ? 'BOT' : 'QUICK_BOT';
  return { job, dueAt: isoTime(match.at), botDeadline: deadline };
}
