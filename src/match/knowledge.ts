import type { StateView, Viewer } from '../kernel/view';
import type { Match } from './match';
import type { Setup } from './setup';
import { detailedView } from './wording';

// What a reader knows of a match. Every answer about a game that hides information is worked out from this.

export interface Reader {
  readonly seats: readonly string[];
  readonly isOwner: boolean;
  /** The game has ended, so nothing is hidden at its earlier versions either. */
  readonly afterTheEnd?: boolean;
  /** The seat whose decision it asks about, where several may be awaited. */
  readonly focus?: string;
}

export const STRANGER: Reader = { seats: [], isOwner: false };

type Position = Pick<Match, 'referee' | 'state'>;

export function hidesFrom({ referee, state }: Position, reader: Reader): boolean {
  return referee.isHiding(state) && !reader.afterTheEnd;
}

/** The awaited seat that a reader asks about: the one that it names, or else its own, or else the first. */
export function decidingSeatOf({ referee, state }: Position, { seats, focus }: Reader): string | null {
  const awaited = referee.awaiting(state).map(({ seat }) => seat);
  if (focus !== undefined) return awaited.includes(focus) ? focus : null;
  return awaited.find((seat) => seats.includes(seat)) ?? awaited[0] ?? null;
}

/**
 * A view is for one seat. A reader with several gets that of the one which must decide or, where only a choice can be
 * secret, of the one which may have made it.
 */
export function viewerOf({ referee, state }: Position, { seats, focus }: Reader): Viewer {
  if (seats.length < 2) return seats[0] ?? null;
  const deciding = referee.isHiding(state);
  if (deciding && focus !== undefined && seats.includes(focus)) return focus;
  const awaited = referee.awaiting(state).map(({ seat }) => seat);
  return (
    (deciding
      ? awaited.find((seat) => seats.includes(seat))
      : seats.find((seat) => !awaited.includes(seat))) ??
    seats[0] ??
    null
  );
}

export function viewFor(position: Position, reader: Reader): StateView {
  const { referee, state } = position;
  const viewer = viewerOf(position, reader);
  return detailedView(reader.afterTheEnd ? referee.omniscient : referee, state, viewer);
}

/** A scenario may hold a deployment, and a fork's start holds a whole position. */
export function publicSetup(setup: Setup): Setup {
  const { ruleset, scenario, start } = setup;
  return { ...setup, scenario: { ruleset, name: scenario.name }, start: start && { ...start, state: {} } };
}

const restored = new WeakMap<Match, Map<Viewer, Match>>();

/** The match, with its state restored from the reader's view. Where nothing is hidden, it is the match itself. */
export function knownTo(match: Match, reader: Reader): Match {
  if (!hidesFrom(match, reader)) return match;
  const viewer = viewerOf(match, reader);
  const byViewer = restored.get(match) ?? new Map<Viewer, Match>();
  const seen = byViewer.get(viewer) ?? restore(match, viewer);
  restored.set(match, byViewer.set(viewer, seen));
  return seen;
}

function restore(match: Match, viewer: Viewer): Match {
  const { referee, setup } = match;
  const state = referee.knownTo(match.state, viewer);
  if (state === match.state) return match;
  const awaiting = referee.awaiting(state);
  const awaited = awaiting[0] ?? null;
  return { ...match, hash: '', secretSince: null, setup: publicSetup(setup), state, awaiting, awaited };
}
