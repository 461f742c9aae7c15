import type { Action } from '../kernel/actions';
import { isEnd, type GameEvent } from '../kernel/events';
import { toldTo, withoutAudience, type StoredEvent } from '../kernel/hiding';
import type { OddsWanted } from '../kernel/odds';
import type { Referee } from '../kernel/referee';
import type { PublishedEvent } from '../kernel/teller';
import { teamsOf } from '../kernel/seats';
import { namerOf, wholeResult, type State } from '../kernel/state';
import { whileStill } from '../kernel/still';
import { isMatchEvent, MATCH_EVENT_RULES, type Entry } from './entry';
import { decidingSeatOf, hidesFrom, knownTo, publicSetup, STRANGER, viewFor, type Reader } from './knowledge';
import type { Match } from './match';
import { offerKindsOf } from './offers';
import type { Awaiting, Game, LegalActions, LogEntry, Option } from './published';
import type { Origin } from './setup';
import { isoTime } from './time';
import { clockStartOf, deadlineOf, isClockRunning } from './turns';
import { publishResult, withWords } from './wording';

// Everything that leaves passes through here, for a named reader.

/** What a game has outside its log. */
export interface Registration {
  readonly id: string;
  readonly owner: string | null;
  readonly origin: Origin;
  readonly private: boolean;
  /** Null for an import that came without it. */
  readonly seed: string | null;
  /** The challenge or the tournament that arranged it, if any did. */
  readonly challengeId?: string | null;
  readonly tournamentId?: string | null;
  /** Its tournament's, beside the owner. */
  readonly judges?: readonly string[] | null;
  readonly rated?: boolean;
  /** The accounts that agreed to it beforehand, by a challenge or an entry that they made or accepted themselves. */
  readonly agreed?: readonly string[];
}

export { STRANGER, type Reader };

export interface Extras extends OddsWanted {
  readonly odds?: boolean;
  readonly hints?: boolean;
  /** GraphQL's `typedAction`, on options and log entries. */
  readonly typedActions?: boolean;
  /** Nobody will read the list, so it need not be made. */
  readonly unread?: boolean;
  /** Whether a tournament's tables are to come with their games. */
  readonly withGames?: boolean;
  /** Parts of the answer that the caller has left out, and which are then not worked out. */
  readonly omitLegalActions?: boolean;
  readonly omitState?: boolean;
}

export const WHOLE: Extras = {};

export type PartOfGame = Omit<Game, 'state'> & Partial<Pick<Game, 'state'>>;

export function publishDice({ setup, state }: Match, seed: string | null, reader: Reader): Game['dice'] {
  const shown = setup.diceMode === 'SEEDED' ? reader.isOwner : state.result !== null;
  return { mode: setup.diceMode, commitment: setup.commitment, seed: shown ? seed : null };
}

function timeOrNull(ms: number | null): string | null {
  return ms === null ? null : isoTime(ms);
}

export function awaitingIn(match: Match, reader: Reader = STRANGER): Awaiting[] {
  return publishAwaiting(match.referee, knownTo(match, reader).state, (seat) =>
    match.checkIn ? null : deadlineOf(match, seat),
  );
}

export function publishAwaiting(
  referee: Referee,
  state: State,
  deadlineFor: (seat: string) => number | null = () => null,
): Awaiting[] {
  return referee.awaiting(state).map(({ seat, decision, figure }) => ({
    seat,
    decision,
    figure,
    prompt: referee.ruleset.prompt(state, seat),
    deadline: timeOrNull(deadlineFor(seat)),
  }));
}

export function publishGame(match: Match, registration: Registration, reader: Reader): Game;
export function publishGame(
  match: Match,
  registration: Registration,
  reader: Reader,
  extras: Extras,
): PartOfGame;
export function publishGame(
  match: Match,
  registration: Registration,
  reader: Reader,
  { omitState }: Extras = WHOLE,
): PartOfGame {
  const { referee, setup, state } = match;
  const updatedAt = isoTime(match.at);
  const known = knownTo(match, reader);
  return {
    id: registration.id,
    ruleset: setup.ruleset,
    rulesRevision: referee.ruleset.revision,
    scenarioName: String(setup.scenario.name),
    briefing: referee.ruleset.briefing(known.state),
    version: match.version,
    status: state.result ? 'FINISHED' : 'ACTIVE',
    owner: registration.owner,
    origin: registration.origin,
    continues: registration.origin === 'CREATED' ? setup.continues : null,
    forkOf:
      registration.origin === 'FORK' && setup.start
        ? { gameId: setup.start.gameId, version: setup.start.version }
        : null,
    private: registration.private,
    rated: registration.rated ?? false,
    tournamentId: registration.tournamentId ?? null,
    paused: match.paused,
    clock: setup.clock,
    clocks: match.clocks.map(({ seat, bankMs, decisionMs }) => ({
      seat,
      remainingMs: bankMs ?? decisionMs ?? 0,
      runningSince: isClockRunning(match, seat) ? isoTime(clockStartOf(match, seat)) : null,
    })),
    checkIn: match.checkIn && { absent: match.checkIn.absent, deadline: timeOrNull(deadlineOf(match)) },
    recordHash: state.result ? match.hash : null,
    seats: setup.seats,
    teams: teamsOf(referee.ruleset, state),
    yourSeats: reader.seats,
    awaiting: awaitingIn(match, reader),
    result: publishResult(referee.ruleset, state),
    offers: match.offers.open ? [match.offers.open] : [],
    offerKinds: offerKindsOf(match, registration),
    dice: publishDice(match, registration.seed, reader),
    tags: setup.tags,
    updatedAt,
    finishedAt: timeOrNull(match.finishedAt),
    state: omitState ? undefined : viewFor(known, reader),
  };
}

export function publishEvents(
  referee: Referee,
  state: State,
  events: readonly GameEvent[],
  ownSeat: boolean,
): PublishedEvent[] {
  const name = namerOf(state, referee.ruleset);
  return events.map((event) => {
    if (isMatchEvent(event))
      return { ...event, text: MATCH_EVENT_RULES.get(event.type)?.text(event, name) ?? '' };
    const published = referee.teller.publishEvent(event, ownSeat, name);
    return isEnd(event)
      ? { ...published, result: withWords(referee.ruleset, state, wholeResult(event.result)) }
      : published;
  });
}

/** The events that a reader is told of, in order. Nothing shows where one has been left out. */
export function eventsFor(
  position: Pick<Match, 'referee' | 'state'>,
  events: readonly StoredEvent[],
  reader: Reader,
): readonly GameEvent[] {
  if (!position.referee.hidesInformation(position.state)) return events;
  if (!hidesFrom(position, reader)) return events.map(withoutAudience);
  return events.flatMap((event): GameEvent | [] => {
    if (!isMatchEvent(event)) return toldTo(event, reader.seats) ?? [];
    const shown = event.type === 'gameCreated' ? { ...event, setup: publicSetup(event.setup) } : event;
    return shown;
  });
}

export function actionFor(match: Match, { action }: Entry, reader: Reader): Action | null {
  return action && (hidesFrom(match, reader) ? toldTo(action, reader.seats) : withoutAudience(action));
}

/** A secret field stays null in an entry for ever, and a later event reveals it. What was hidden shows once the game is over. */
export function publishEntry(match: Match, entry: Entry, reader: Reader): LogEntry {
  const { referee, state } = knownTo(match, reader);
  const { version, at, by, seat } = entry;
  const ownSeat = seat !== null && reader.seats.includes(seat);
  const action = actionFor(match, entry, reader);
  return {
    version,
    at,
    by,
    seat,
    action: action && !ownSeat ? referee.teller.concealAction(action) : action,
    events: publishEvents(referee, state, eventsFor(match, entry.events, reader), ownSeat),
  };
}

/** Two rulesets may have actions of one `type`, so GraphQL needs the ruleset to tell their types apart. */
export function withTypedAction<T extends Option | LogEntry>(published: T, ruleset: string): T {
  return { ...published, typedAction: published.action && { ...published.action, ruleset } };
}

export function publishLegalActions(
  position: Pick<Match, 'referee' | 'state' | 'version'>,
  { odds = false, hints = false, unread = false, typedActions = false, omitResponses = false }: Extras = {},
  reader: Reader = STRANGER,
): LegalActions {
  const { referee, version } = position;
  const seat = decidingSeatOf(position, reader);
  if (seat === null) return noLegalActions({ version, awaited: referee.awaited(position.state) });
  const withheld = hidesFrom(position, reader) && !reader.seats.includes(seat);
  if (unread || withheld) return { version, seat, exhaustive: false, options: [], forms: [] };
  const state = referee.knownTo(position.state, seat);
  return whileStill(state, () => {
    const options = referee.legalActions(state, seat).map((action) => {
      const option: { -readonly [K in keyof Option]: Option[K] } = { action, expectedVersion: version };
      if (reader.seats.length > 1) option.seat = seat;
      if (odds) option.odds = referee.odds(state, action, seat, { omitResponses });
      if (hints) option.hint = referee.hint(state, action, seat);
      return typedActions ? withTypedAction(option, referee.ruleset.id) : option;
    });
    const forms = referee.forms(state, seat);
    return { version, seat, exhaustive: forms.length === 0, options, forms };
  });
}

/** For a seat that has waited in vain. */
export function noLegalActions({ version, awaited }: Pick<Match, 'version' | 'awaited'>): LegalActions {
  return { version, seat: awaited?.seat ?? null, exhaustive: awaited === null, options: [], forms: [] };
}
