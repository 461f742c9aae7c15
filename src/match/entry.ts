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
  /** In entry 0 alone, since record format 2. No published entry shows it. */
  readonly opening?: Opening;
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
