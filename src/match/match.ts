import type { Referee } from '../kernel/referee';
import type { Registry } from '../kernel/registry';
import type { Awaited, Ruleset } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import { cloneState, type State } from '../kernel/state';
import {
  afterDecision,
  checkInAfter,
  fullClocks,
  openCheckIn,
  timeLeft,
  timeUsed,
  withTime,
  type CheckIn,
  type Clock,
} from './clocks';
import { canonicalJson, sha256 } from './digest';
import { isMatchEvent, matchEventOf, type Entry } from './entry';
import { openingState, stateFormatOf } from './opening';
import type { Setup } from './setup';

/** What a match has beside its rules' state, all of it folded from the log. */
export interface Progress {
  readonly version: number;
  /** The time of the last entry, in ms. */
  readonly at: number;
  /** The head of the log's hash chain. It depends on secrets, so only a finished game shows it. */
  readonly hash: string;
  readonly paused: boolean;
  readonly clocks: readonly Clock[];
  readonly checkIn: CheckIn | null;
  /** The version since which the awaited decision has been what it is now. */
  readonly decisionSince: number;
  /** The seats that have made a move of their own. */
  readonly moved: readonly string[];
  /** The seats whose last move was made by the clock. */
  readonly timedOut: readonly string[];
  /** The first version that holds a choice not yet revealed. */
  readonly secretSince: number | null;
  /** When it first ended, in ms. A later adjudication does not move this. */
  readonly finishedAt: number | null;
}

/** A game at one version. It is never changed: an entry gives a new one. */
export interface Match extends Progress {
  readonly referee: Referee;
  readonly setup: Setup;
  readonly state: State;
  /** Every decision that it waits for. */
  readonly awaiting: readonly Awaited[];
  /** The first of them. Null once it is over. */
  readonly awaited: Awaited | null;
}

/** A match before entry 0. */
export function blankMatch(referee: Referee, setup: Setup, state: State): Match {
  return {
    version: -1,
    at: 0,
    hash: '',
    paused: setup.startPaused,
    clocks: fullClocks(setup),
    checkIn: openCheckIn(setup),
    decisionSince: 0,
    moved: [],
    timedOut: [],
    secretSince: null,
    finishedAt: null,
    referee,
    setup,
    state,
    awaiting: [],
    awaited: null,
  };
}

/** A stored match before entry 0, from that entry alone. No scenario is judged, and no game set up, again. */
export function openMatch(registry: Registry, first: Pick<Entry, 'events' | 'opening'>): Match {
  const setup = setupOf(first);
  const referee = registry.refereeOf(setup.ruleset);
  return blankMatch(referee, setup, openingState(referee.ruleset, setup, first.opening));
}

export function setupOf(first: Pick<Entry, 'events'>): Setup {
  const event = matchEventOf(first);
  return known(event?.type === 'gameCreated' ? event.setup : null, 'set-up in entry 0');
}

/** One link of the hash chain. docs/proof.md fixes it. */
export function chained(before: string, entry: Entry): string {
  const { version, at, by, seat, action, events, revision, chargedMs, opening } = entry;
  return sha256(
    before + canonicalJson({ version, at, by, seat, action, events, revision, chargedMs, opening }),
  );
}

/** The match after an entry, given the state that its events have led to. */
export function advance(match: Match, entry: Entry, state: State): Match {
  const { referee, setup } = match;
  const { version, by, seat, action } = entry;
  const at = Date.parse(entry.at);
  const usedMs = runningSeat(match) === null ? 0 : timeUsed(entry, at - match.at);
  const mover = action && seat;
  const awaiting = referee.awaiting(state);
  const awaited = awaiting[0] ?? null;
  const type = matchEventOf(entry)?.type;
  return {
    version,
    at,
    hash: chained(match.hash, entry),
    paused: awaited !== null && (type === 'gamePaused' || (match.paused && type !== 'gameResumed')),
    clocks: setup.clock ? clocksAfter(match, entry, usedMs, awaited) : match.clocks,
    checkIn: match.checkIn && awaited && checkInAfter(match.checkIn, entry, usedMs),
    decisionSince: action ? version : match.decisionSince,
    moved: mover && by === 'SEAT' ? withSeat(match.moved, mover, true) : match.moved,
    timedOut: mover ? withSeat(match.timedOut, mover, by === 'CLOCK') : match.timedOut,
    secretSince: referee.hasSecret(state) ? (match.secretSince ?? version) : null,
    finishedAt: state.result && (match.finishedAt ?? at),
    referee,
    setup,
    state,
    awaiting,
    awaited,
  };
}

/** The same list, unless the seat must be added or taken out. */
function withSeat(seats: readonly string[], seat: string, wanted: boolean): readonly string[] {
  if (seats.includes(seat) === wanted) return seats;
  return wanted ? [...seats, seat] : seats.filter((other) => other !== seat);
}

function clocksAfter(match: Match, entry: Entry, usedMs: number, awaited: Awaited | null): Clock[] {
  const control = known(match.setup.clock, 'time control');
  const event = matchEventOf(entry);
  return match.clocks.map((before) => {
    let clock = seatOnTheClock(match) === before.seat ? withTime(before, -usedMs) : before;
    if (event?.type === 'timeAdded' && event.seat === clock.seat) clock = withTime(clock, event.addedMs);
    const decided = entry.action !== null && entry.seat === clock.seat && awaited !== null && !match.checkIn;
    return decided ? afterDecision(clock, control, awaited.seat !== clock.seat) : clock;
  });
}

/** Folds stored entries into a match. No action is judged again. */
export function fold(from: Match, entries: readonly Entry[]): Match {
  if (entries.length === 0) return from;
  const state = cloneState(from.state);
  let match = from;
  for (const entry of entries) {
    for (const event of entry.events) if (!isMatchEvent(event)) match.referee.evolve(state, event);
    match = advance(match, entry, state);
  }
  return match;
}

/** The seat that may act now: none in a paused or finished game. */
export function runningSeat(match: Match): string | null {
  return match.paused ? null : (match.awaited?.seat ?? null);
}

/** The seat whose clock runs, if the game has clocks: none until every seat has checked in. */
export function seatOnTheClock(match: Match): string | null {
  return match.checkIn ? null : runningSeat(match);
}

/** When the running seat is out of time or, during the check-in, the absent are. In ms. */
export function deadlineOf(match: Match): number | null {
  const running = runningSeat(match);
  if (running === null) return null;
  if (match.checkIn) return match.at + match.checkIn.graceMs;
  for (const clock of match.clocks) if (clock.seat === running) return match.at + timeLeft(clock);
  return null;
}

/** By the time that an entry made now would bear, so that a replay of it comes to the same. */
export function isOverdue(match: Match, now: number): boolean {
  return Math.max(now, match.at) >= (deadlineOf(match) ?? Infinity);
}

/** Raise this when the shape of `Progress` changes. */
const PROGRESS_FORMAT = 3;

/** A snapshot of any other format is ignored, and made again from the log. */
export function snapshotFormatOf(ruleset: Ruleset): number {
  return 1000 * PROGRESS_FORMAT + stateFormatOf(ruleset);
}

/** What never changes in a match. */
export interface FixedPart {
  readonly setup: Setup;
  readonly state: Pick<State, 'setup'>;
}

/** The rest of a match. */
export interface Snapshot {
  readonly format: number;
  readonly progress: Progress;
  readonly state: State;
}

export function fixedPartOf({ setup, state }: Match): FixedPart {
  return { setup, state: { setup: state.setup } };
}

export function snapshotOf({ referee, setup, state, awaiting, awaited, ...progress }: Match): Snapshot {
  return { format: snapshotFormatOf(referee.ruleset), progress, state: { ...state, setup: {} } };
}

export function fromSnapshot(
  registry: Registry,
  { setup, state: fixed }: FixedPart,
  snapshot: Snapshot,
): Match {
  const referee = registry.refereeOf(setup.ruleset);
  const state = { ...snapshot.state, setup: fixed.setup };
  const awaiting = referee.awaiting(state);
  return { ...snapshot.progress, referee, setup, state, awaiting, awaited: awaiting[0] ?? null };
}
