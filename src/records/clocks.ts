import { LONGEST_MS, type TimeControl } from './setup';

/** A seat's time as of the last entry. Null is no limit. */
export interface Clock {
  readonly seat: string;
  readonly bankMs: number | null;
  readonly decisionMs: number | null;
}

export function fullClock(seat: string, control: TimeControl): Clock {
  return { seat, bankMs: control.initialMs ?? null, decisionMs: control.perDecisionMs ?? null };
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
