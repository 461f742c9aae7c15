import type { Awaited } from '../kernel/ruleset';
import { afterDecision, timeLeft, withTime, type CheckIn, type Clock } from './clocks';
import { matchEventOf, rewoundTo, type Entry } from './entry';
import type { Seat, Setup } from './setup';

// Who may act, since when and until when. Each awaited seat has a clock of its own, which no other seat's move touches.

/** A decision that is older than the last entry, which left it as it was. */
export interface OpenDecision {
  readonly seat: string;
  /** The version since which it has been awaited. */
  readonly since: number;
  /** The time from which its seat's clock runs, in ms. */
  readonly clockFrom: number;
}

export interface Timing {
  /** The time of the last entry, in ms. */
  readonly at: number;
  readonly paused: boolean;
  readonly clocks: readonly Clock[];
  readonly checkIn: CheckIn | null;
  /** The version of the last move, since which every decision but those left open has been what it is now. */
  readonly decisionSince: number;
  readonly leftOpen: readonly OpenDecision[];
}

export interface Turns extends Timing {
  readonly setup: Setup;
  /** Every decision that the game waits for. */
  readonly awaiting: readonly Awaited[];
}

/** No seat may act in a paused or finished game. */
export function mayAct({ paused, awaiting }: Turns, seat: string): boolean {
  return !paused && awaiting.some((awaited) => awaited.seat === seat);
}

export function seatsToAct(turns: Turns): Seat[] {
  return turns.setup.seats.filter(({ seat }) => mayAct(turns, seat));
}

/** No clock runs until every seat has checked in. */
export function isClockRunning(turns: Turns, seat: string): boolean {
  return !turns.checkIn && mayAct(turns, seat);
}

export function isBot({ setup }: Pick<Turns, 'setup'>, seat: string): boolean {
  return setup.seats.some((each) => each.seat === seat && each.bot !== null);
}

function openDecisionOf({ leftOpen }: Timing, seat: string | null): OpenDecision | undefined {
  return leftOpen.find((open) => open.seat === seat);
}

export function decisionSinceOf(timing: Timing, seat: string): number {
  return openDecisionOf(timing, seat)?.since ?? timing.decisionSince;
}

/** The time as of which a seat's clock is kept. */
export function clockStartOf(timing: Timing, seat: string | null): number {
  return openDecisionOf(timing, seat)?.clockFrom ?? timing.at;
}

/** The earliest of those. */
export function clocksSince({ at, leftOpen }: Timing): number {
  return leftOpen.reduce((earliest, { clockFrom }) => Math.min(earliest, clockFrom), at);
}

/** The seats that may run out of time next. A built-in bot is charged none, so it counts only where nobody else may act. */
export function seatsOnTheClock(turns: Turns): string[] {
  const toAct = seatsToAct(turns);
  const players = toAct.filter(({ bot }) => !bot);
  return (players.length > 0 ? players : toAct).map(({ seat }) => seat);
}

/** When a seat that may act is out of time, or by default the first is. During the check-in, when the absent are. In ms. */
export function deadlineOf(turns: Turns, seat?: string): number | null {
  const { at, awaiting, checkIn, clocks, paused } = turns;
  if (paused || awaiting.length === 0 || clocks.length === 0) return null;
  if (checkIn) return at + checkIn.graceMs;
  if (seat === undefined)
    return Math.min(...seatsOnTheClock(turns).map((each) => deadlineOf(turns, each) ?? Infinity));
  const clock = clocks.find((each) => each.seat === seat);
  return clock && mayAct(turns, seat) ? clockStartOf(turns, seat) + timeLeft(clock) : null;
}

/** A clock with nothing left is overdue at any time, as it is in a replay, where no entry comes before its start. */
export function isOverdue(turns: Turns, now: number, seat?: string): boolean {
  const deadline = deadlineOf(turns, seat);
  if (deadline === null) return false;
  return now >= deadline || clockStartOf(turns, seat ?? firstOutOfTime(turns)[0] ?? null) >= deadline;
}

/** The seats whose time runs out first. Those that run out together go together, so that none wins by its place. */
export function firstOutOfTime(turns: Turns): string[] {
  const deadline = deadlineOf(turns);
  return seatsOnTheClock(turns).filter((seat) => deadlineOf(turns, seat) === deadline);
}

/** Whether an entry is a seat's move, its leaving the game, or a rewind. Any other concerns every clock, and no decision. */
export function isMove(entry: Entry): boolean {
  if (entry.action !== null || rewoundTo(entry) !== null) return true;
  const type = matchEventOf(entry)?.type;
  return type === 'seatResigned' || type === 'timedOut' || type === 'seatAbsent';
}

/** The decisions that an entry leaves as they were. */
export function leftOpenBy(before: Turns, entry: Entry, awaiting: readonly Awaited[]): OpenDecision[] {
  if (rewoundTo(entry) !== null) return [];
  const isUntouched = ({ seat, decision, figure }: Awaited): boolean =>
    !(entry.action && entry.seat === seat) &&
    before.awaiting.some((old) => old.seat === seat && old.decision === decision && old.figure === figure);
  return awaiting.filter(isUntouched).map(({ seat }) => ({
    seat,
    since: decisionSinceOf(before, seat),
    clockFrom:
      isMove(entry) && isClockRunning(before, seat) && !isBot(before, seat)
        ? clockStartOf(before, seat)
        : Date.parse(entry.at),
  }));
}

type After = Pick<Turns, 'awaiting' | 'leftOpen'>;

/** Whether a seat that was awaited now has a new turn or none. A further decision that is all its own is the same turn. */
export function hasTurnEnded(after: After, seat: string): boolean {
  const isLeftOpen = (each: string): boolean => after.leftOpen.some((open) => open.seat === each);
  if (isLeftOpen(seat)) return false;
  const asked = after.awaiting.filter((awaited) => !isLeftOpen(awaited.seat));
  return asked.length !== 1 || asked[0]?.seat !== seat;
}

/** What an entry takes off a clock that has run since `from`. */
export function timeUsed(before: Timing, entry: Entry, from: number): number {
  const event = matchEventOf(entry);
  const stoppedAt =
    entry.chargedMs === undefined ? Date.parse(entry.at) : clockStartOf(before, entry.seat) + entry.chargedMs;
  return Math.max(0, stoppedAt - from - (event?.type === 'timeGivenBack' ? event.outageMs : 0));
}

export function clocksAfter(before: Turns, entry: Entry, after: After): readonly Clock[] {
  const control = before.setup.clock;
  if (!control) return before.clocks;
  const event = matchEventOf(entry);
  return before.clocks.map((old) => {
    const { seat } = old;
    const isOpen = after.leftOpen.some((open) => open.seat === seat);
    const isWaitingBot = before.awaiting.length > 1 && entry.seat !== seat && isBot(before, seat);
    const pays = isClockRunning(before, seat) && !isWaitingBot && !(isOpen && isMove(entry));
    let clock = pays ? withTime(old, -timeUsed(before, entry, clockStartOf(before, seat))) : old;
    if (event?.type === 'timeAdded' && event.seat === seat) clock = withTime(clock, event.addedMs);
    const wasAwaited = before.awaiting.some((awaited) => awaited.seat === seat);
    if (!wasAwaited || isOpen || before.checkIn || after.awaiting.length === 0) return clock;
    return afterDecision(
      clock,
      control,
      entry.action !== null && entry.seat === seat && hasTurnEnded(after, seat),
    );
  });
}
