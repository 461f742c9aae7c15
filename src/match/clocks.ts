import { isOut } from '../kernel/seats';
import type { State } from '../kernel/state';
import { matchEventOf, type Entry } from './entry';
import { LONGEST_MS, type Setup, type TimeControl } from './setup';

/** A seat's time as of when its clock last started or stopped. Null is no limit. */
export interface Clock {
  readonly seat: string;
  readonly bankMs: number | null;
  readonly decisionMs: number | null;
}

/** The wait for the players, during which no seat's clock runs. */
export interface CheckIn {
  readonly absent: readonly string[];
  /** As of the last entry. */
  readonly graceMs: number;
}

export function fullClocks({ clock, seats }: Setup): Clock[] {
  if (!clock) return [];
  const { initialMs = null, perDecisionMs = null } = clock;
  return seats.map(({ seat }) => ({ seat, bankMs: initialMs, decisionMs: perDecisionMs }));
}

/** Built-in bots are always there. */
export function openCheckIn({ clock, seats }: Setup, state: State): CheckIn | null {
  const absent = seats.filter(({ seat, bot }) => !bot && !isOut(state, seat)).map(({ seat }) => seat);
  return clock?.graceMs && absent.length > 0 ? { absent, graceMs: clock.graceMs } : null;
}

export function timeLeft({ bankMs, decisionMs }: Clock): number {
  return Math.min(bankMs ?? Infinity, decisionMs ?? Infinity);
}

function shifted(ms: number | null, by: number): number | null {
  return ms === null ? null : Math.min(LONGEST_MS, Math.max(0, ms + by));
}

/** With time given or, for a negative amount, used. */
export function withTime(clock: Clock, ms: number): Clock {
  return { seat: clock.seat, bankMs: shifted(clock.bankMs, ms), decisionMs: shifted(clock.decisionMs, ms) };
}

export function afterDecision(clock: Clock, control: TimeControl, passesOn: boolean): Clock {
  const bankMs = shifted(clock.bankMs, passesOn ? (control.incrementMs ?? 0) : 0);
  return { seat: clock.seat, bankMs, decisionMs: control.perDecisionMs ?? null };
}

/** Any entry of its own checks a seat in. Null once all are there, or the absent are out. */
export function checkInAfter({ absent, graceMs }: CheckIn, entry: Entry, usedMs: number): CheckIn | null {
  if (matchEventOf(entry)?.type === 'seatAbsent') return null;
  const still = absent.filter((seat) => entry.by !== 'SEAT' || entry.seat !== seat);
  return still.length > 0 ? { absent: still, graceMs: Math.max(0, graceMs - usedMs) } : null;
}
