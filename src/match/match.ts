import type { Referee } from '../kernel/referee';
import type { Registry } from '../kernel/registry';
import type { Awaited, Ruleset } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import { seatsIn } from '../kernel/seats';
import { cloneState, type State } from '../kernel/state';
import { checkInAfter, fullClocks, openCheckIn } from './clocks';
import { canonicalJson, sha256 } from './digest';
import { isMatchEvent, matchEventOf, type Entry } from './entry';
import { FIRST_LINE, lineAfter, NO_OFFERS, offersAfter, type Line, type Offers } from './offer-state';
import { openingState, stateFormatOf } from './opening';
import type { Setup } from './setup';
import { clocksAfter, isMove, leftOpenBy, timeUsed, type Timing, type Turns } from './turns';

/** What a match has beside its rules' state, all of it folded from the log. */
export interface Progress extends Timing {
  readonly version: number;
  /** The head of the log's hash chain. It depends on secrets, so only a finished game shows it. */
  readonly hash: string;
  /** The seats that have made a move of their own. */
  readonly moved: readonly string[];
  /** The seats whose last move was made by the clock. */
  readonly timedOut: readonly string[];
  /** The first version that holds a choice not yet revealed. */
  readonly secretSince: number | null;
  /** When it first ended, in ms. A later adjudication does not move this. */
  readonly finishedAt: number | null;
  readonly offers: Offers;
  readonly line: Line;
}

/** A game at one version. It is never changed: an entry gives a new one. */
export interface Match extends Progress, Turns {
  readonly referee: Referee;
  readonly state: State;
  /** The first of `awaiting`. Null once it is over. */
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
    checkIn: openCheckIn(setup, state),
    decisionSince: 0,
    leftOpen: [],
    moved: [],
    timedOut: [],
    secretSince: null,
    finishedAt: null,
    offers: NO_OFFERS,
    line: FIRST_LINE,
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
export function advance(match: Match, entry: Entry, state: State, at: number = Date.parse(entry.at)): Match {
  const { referee, setup } = match;
  const { version, by, seat, action } = entry;
  const mover = action && seat;
  const awaiting = referee.awaiting(state);
  const awaited = awaiting[0] ?? null;
  const type = matchEventOf(entry)?.type;
  const leftOpen = leftOpenBy(match, entry, awaiting);
  return {
    version,
    at,
    hash: chained(match.hash, entry),
    paused: awaited !== null && (type === 'gamePaused' || (match.paused && type !== 'gameResumed')),
    clocks: clocksAfter(match, entry, { awaiting, leftOpen }),
    checkIn:
      match.checkIn &&
      awaited &&
      checkInAfter(
        match.checkIn,
        entry,
        match.paused || !match.awaited ? 0 : timeUsed(match, entry, match.at),
      ),
    decisionSince: isMove(entry) ? version : match.decisionSince,
    leftOpen,
    moved: mover && by === 'SEAT' ? withSeat(match.moved, mover, true) : match.moved,
    timedOut: mover ? withSeat(match.timedOut, mover, by === 'CLOCK') : match.timedOut,
    secretSince: referee.hasSecret(state) ? (match.secretSince ?? version) : null,
    finishedAt: state.result && (match.finishedAt ?? at),
    offers: offersAfter(match.offers, entry, awaited === null, () => seatsIn(referee.ruleset, state)),
    line: lineAfter(match.line, entry, match.secretSince),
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

/** Folds stored entries into a match. No action is judged again. */
export function fold(from: Match, entries: readonly Entry[]): Match {
  if (entries.length === 0) return from;
  let state = cloneState(from.state);
  let match = from;
  for (const entry of entries) {
    if (entry.version > 0 && entry.opening)
      state = { ...openingState(from.referee.ruleset, from.setup, entry.opening), setup: state.setup };
    for (const event of entry.events) if (!isMatchEvent(event)) match.referee.evolve(state, event);
    match = advance(match, entry, state);
  }
  return match;
}

/** Raise this when the shape of `Progress` changes. */
const PROGRESS_FORMAT = 5;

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
