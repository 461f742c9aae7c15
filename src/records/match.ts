import { Random } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import type { Awaited } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import { cloneState, type State } from '../kernel/state';
import { refereeOf } from '../rulesets/registry';
import { afterDecision, fullClock, timeLeft, withTime, type Clock } from './clocks';
import { canonicalJson, sha256 } from './digest';
import { isMatchEvent, matchEventOf, type Entry } from './entry';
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
  /** The first version that holds a choice not yet revealed. */
  readonly secretSince: number | null;
}

/** A game at one version. It is never changed: an entry gives a new one. */
export interface Match extends Progress {
  readonly referee: Referee;
  readonly setup: Setup;
  readonly state: State;
  readonly awaited: Awaited | null;
}

/** A match before entry 0. */
export function blankMatch(setup: Setup): Match {
  const referee = refereeOf(setup.ruleset);
  const { ruleset } = referee;
  const { clock, start } = setup;
  const state = start
    ? ruleset.restore(ruleset.viewSchema.parse(start.state), new Random(0))
    : ruleset.setUp(ruleset.scenarioSchema.parse(setup.scenario));
  const clocks = clock ? setup.seats.map(({ seat }) => fullClock(seat, clock)) : [];
  const progress = { version: -1, at: 0, hash: '', paused: setup.startPaused, clocks, secretSince: null };
  return { ...progress, referee, setup, state, awaited: null };
}

export function setupOf(first: Pick<Entry, 'events'>): Setup {
  const event = matchEventOf(first);
  return known(event?.type === 'gameCreated' ? event.setup : null, 'set-up in entry 0');
}

/** One link of the hash chain. docs/proof.md fixes it. */
export function chained(before: string, { version, at, by, seat, action, events, revision }: Entry): string {
  return sha256(before + canonicalJson({ version, at, by, seat, action, events, revision }));
}

/** The match after an entry, given the state that its events have led to. */
export function advance(match: Match, entry: Entry, state: State): Match {
  const { referee, setup } = match;
  const { version } = entry;
  const at = Date.parse(entry.at);
  const awaited = referee.awaited(state);
  const type = matchEventOf(entry)?.type;
  return {
    version,
    at,
    hash: chained(match.hash, entry),
    paused: awaited !== null && (type === 'gamePaused' || (match.paused && type !== 'gameResumed')),
    clocks: setup.clock ? clocksAfter(match, entry, at, awaited) : match.clocks,
    secretSince: referee.hasSecret(state) ? (match.secretSince ?? version) : null,
    referee,
    setup,
    state,
    awaited,
  };
}

function clocksAfter(match: Match, entry: Entry, at: number, awaited: Awaited | null): Clock[] {
  const control = known(match.setup.clock, 'time control');
  const event = matchEventOf(entry);
  return match.clocks.map((before) => {
    let clock = runningSeat(match) === before.seat ? withTime(before, match.at - at) : before;
    if (event?.type === 'timeAdded' && event.seat === clock.seat) clock = withTime(clock, event.addedMs);
    const decided = entry.action !== null && entry.seat === clock.seat && awaited !== null;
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

/** When the running seat's flag falls, in ms. */
export function deadlineOf(match: Match): number | null {
  const clock = match.clocks.find(({ seat }) => seat === runningSeat(match));
  return clock ? match.at + timeLeft(clock) : null;
}

/** By the time that an entry made now would bear, so that a replay of it comes to the same. */
export function isOverdue(match: Match, now: number): boolean {
  return Math.max(now, match.at) >= (deadlineOf(match) ?? Infinity);
}

/** Raise this when the shape of any state or of `Progress` changes: older snapshots are then ignored. */
export const SNAPSHOT_FORMAT = 1;

/** A match less what entry 0 gives again. */
export interface Snapshot {
  readonly progress: Progress;
  readonly state: State;
}

export function snapshotOf({ referee, setup, state, awaited, ...progress }: Match): Snapshot {
  return { progress, state: { ...state, setup: {} } };
}

export function fromSnapshot(blank: Match, snapshot: Snapshot): Match {
  const state = { ...snapshot.state, setup: blank.state.setup };
  return { ...blank, ...snapshot.progress, state, awaited: blank.referee.awaited(state) };
}
