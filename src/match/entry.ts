import { z } from 'zod';
import type { Action } from '../kernel/actions';
import { declareEvents, type EventOf, type EventRule, type GameEvent } from '../kernel/events';
import type { Stored, StoredEvent } from '../kernel/hiding';
import { named } from '../kernel/schema';
import type { State } from '../kernel/state';
import type { Opening } from './opening';
import { setupSchema } from './setup';

export const authorSchema = named('Author', 'Who made a log entry.', z.enum(['SEAT', 'CLOCK', 'OWNER']));

/** One version of a game, as it is stored. */
export interface Entry {
  readonly version: number;
  /** ISO 8601, to the millisecond. */
  readonly at: string;
  readonly by: z.infer<typeof authorSchema>;
  readonly seat: string | null;
  readonly action: Stored<Action> | null;
  readonly events: readonly StoredEvent[];
  /** The revision of the rules that judged it. */
  readonly revision: number;
  /** What its seat's clock, or else each running one, pays for the time since it started, if that is less than all: the rest was our queue's. */
  readonly chargedMs?: number;
  /** The state that entry 0 starts from, since record format 2, or that a rewind restores. No published entry shows it. */
  readonly opening?: Opening;
}

export type Happening = Pick<Entry, 'by' | 'seat' | 'action' | 'events' | 'opening'>;

/** What a command comes to, before it has a place in time. */
export interface Resolution {
  readonly happening: Happening;
  readonly state: State;
}

export const offerKindSchema = named(
  'OfferKind',
  'A draw, a return to an earlier version, or an end with no result.',
  z.enum(['DRAW', 'TAKEBACK', 'ABORT']),
);
export type OfferKind = z.infer<typeof offerKindSchema>;

export const TERMS_FIELDS = {
  kind: offerKindSchema,
  toVersion: z.int().nullable().describe('The version that a TAKEBACK would restore.'),
};
const offer = named('OfferTerms', 'What is offered.', z.object(TERMS_FIELDS));
export type Terms = Readonly<z.infer<typeof offer>>;

export function describeTerms({ kind, toVersion }: Terms): string {
  return { DRAW: 'a draw', ABORT: 'an abort', TAKEBACK: `a take-back to version ${toVersion}` }[kind];
}

const event = declareEvents<State>();
const seat = z.string().describe('The seat.');

/** What happens to a game outside its rules. */
export const MATCH_EVENTS = [
  event({
    type: 'gameCreated',
    description: 'The game was created. It opens entry 0.',
    fields: { setup: setupSchema },
    text: ({ setup: { start, scenario } }) =>
      start
        ? `The game starts from version ${start.version} of another.`
        : `The game is set up: ${typeof scenario.name === 'string' ? scenario.name : 'a scenario'}.`,
  }),
  event({
    type: 'gamePaused',
    description: 'The owner paused the game.',
    fields: {},
    text: () => 'The game is paused.',
  }),
  event({
    type: 'gameResumed',
    description: 'The owner resumed the game.',
    fields: {},
    text: () => 'The game goes on.',
  }),
  event({
    type: 'timeAdded',
    description: 'The owner gave a seat more time.',
    fields: { seat, addedMs: z.int().describe('How much.') },
    text: (added) => `The ${added.seat} seat gets ${added.addedMs / 1000} s more.`,
  }),
  event({
    type: 'timeGivenBack',
    description: 'The service was down, and the running clock gets that time back.',
    fields: { outageMs: z.number().describe('How much.') },
    text: ({ outageMs }) => `The service was down for ${outageMs / 1000} s, which is given back.`,
  }),
  event({
    type: 'seatCheckedIn',
    description: 'A seat is ready to play. The clocks start when all are.',
    fields: { seat },
    text: (present) => `The ${present.seat} seat is ready.`,
  }),
  event({
    type: 'seatAbsent',
    description: 'A seat did not check in within `graceMs`.',
    fields: { seat },
    text: (absent) => `The ${absent.seat} seat did not turn up.`,
  }),
  event({
    type: 'seatTokenReplaced',
    description: "The owner replaced a seat's token.",
    fields: { seat },
    text: (replaced) => `The ${replaced.seat} seat has a new token.`,
  }),
  event({
    type: 'seatResigned',
    description: 'A seat resigned.',
    fields: { seat },
    text: (resigned) => `The ${resigned.seat} seat resigns.`,
  }),
  event({
    type: 'timedOut',
    description: "A seat's time ran out.",
    fields: { seat },
    text: (late) => `The ${late.seat} seat is out of time.`,
  }),
  event({
    type: 'gameAdjudicated',
    description: 'The owner decided the game. Its result follows.',
    fields: { note: z.string().describe('Why.') },
    text: ({ note }) => `The owner adjudicates: ${note.replace(/\s+/g, ' ')}`,
  }),
  event({
    type: 'offerMade',
    description: 'A seat made an offer, which every other seat must accept before the next move.',
    fields: { seat, offer },
    text: (made) => `The ${made.seat} seat proposes ${describeTerms(made.offer)}.`,
  }),
  event({
    type: 'offerAccepted',
    description: 'A seat accepted the open offer. If it was the last to, the result or the rewind follows.',
    fields: { seat, offer },
    text: (answer) => `The ${answer.seat} seat accepts ${describeTerms(answer.offer)}.`,
  }),
  event({
    type: 'offerDeclined',
    description: 'A seat declined the open offer, or withdrew its own.',
    fields: { seat, offer, withdrawn: z.boolean().describe('Whether it was its own.') },
    text: (answer) =>
      `The ${answer.seat} seat ${answer.withdrawn ? 'no longer proposes' : 'declines'} ${describeTerms(answer.offer)}.`,
  }),
  event({
    type: 'gameRewound',
    description: 'The state is again that of an earlier version. The log keeps all that happened since.',
    fields: {
      toVersion: z.int().describe('That version.'),
      note: z.string().describe("The owner's reason. Empty where the seats agreed."),
    },
    text: ({ toVersion, note }) =>
      `The game goes back to version ${toVersion}${note ? `: ${note.replace(/\s+/g, ' ')}` : '.'}`,
  }),
] as const;

export type MatchEvent = EventOf<typeof MATCH_EVENTS>;

export const MATCH_EVENT_RULES: ReadonlyMap<string, EventRule> = new Map(
  MATCH_EVENTS.map((rule) => [rule.type, rule]),
);

export function isMatchEvent(candidate: GameEvent): candidate is MatchEvent {
  return MATCH_EVENT_RULES.has(candidate.type);
}

/** The event that says what an entry without a seat's action is. */
export function matchEventOf({ events: [first] }: Pick<Entry, 'events'>): MatchEvent | null {
  return first && isMatchEvent(first) ? first : null;
}

/** The version that an entry restores, if it is a rewind. That is always its last event. */
export function rewoundTo({ events }: Pick<Entry, 'events'>): number | null {
  const last = events.at(-1);
  return last && isMatchEvent(last) && last.type === 'gameRewound' ? last.toVersion : null;
}
