import { z } from 'zod';
import { storedResult, storedResultSchema, type StoredResult } from '../kernel/state';
import { authorSchema, type Entry } from './entry';
import { hidesFrom } from './knowledge';
import { chained, type Match } from './match';
import { openingSchema } from './opening';
import { actionFor, eventsFor, publishDice, type Reader } from './publish';
import { diceSchema, type Game } from './published';

/** Format 1 lacks the opening state. A game that was stored without one is exported so, to keep its hashes. */
export function formatOf([first]: readonly Entry[]): number {
  return first?.opening ? 2 : 1;
}

export interface RecordEntry extends Entry {
  /** It lacks what is not yet revealed: a secret choice, or all that is hidden from its reader. */
  readonly concealed?: boolean;
  /** In a finished game, the hash chain up to here. It places a change that the rules allow, such as of a time. */
  readonly hash?: string;
}

/** A whole game, which can be checked with nothing else to hand. */
export interface GameRecord {
  readonly format: number;
  readonly ruleset: string;
  readonly dice: Game['dice'];
  readonly result: StoredResult | null;
  readonly recordHash: string | null;
  readonly log: readonly RecordEntry[];
}

const tagged = z.looseObject({ type: z.string().max(64).describe('Its type.') });

/** Only the frame: the replay judges what is in it. */
export const recordSchema = z.strictObject({
  format: z
    .literal([1, 2], 'must be 1 or 2; a later format needs a later release')
    .describe("The record's format number."),
  ruleset: z.string().max(64).describe('The ruleset.'),
  dice: diceSchema,
  result: storedResultSchema.nullable().describe('How it ended, if it has.'),
  recordHash: z
    .string()
    .max(64)
    .nullable()
    .describe('The head of the hash chain over `log`, once the game is over.'),
  log: z
    .array(
      z.strictObject({
        version: z.int().describe('The version that it made.'),
        at: z.string().max(40).describe('When.'),
        by: authorSchema,
        seat: z.string().max(64).nullable().describe('The seat that acted.'),
        action: tagged.nullable().describe('The action.'),
        events: z.array(tagged).describe('What it caused, without `text`.'),
        revision: z.int().min(1).describe('The revision of the rules that judged it.'),
        chargedMs: z
          .int()
          .min(0)
          .optional()
          .describe('What the running clock paid, if less than the time since the entry before.'),
        opening: openingSchema
          .optional()
          .describe(
            'In entry 0 of format 2, the state before the first event. In a rewind, the state that it restores.',
          ),
        concealed: z
          .boolean()
          .optional()
          .describe('Whether something that is still secret or hidden has been left out.'),
        hash: z.string().max(64).optional().describe('Once the game is over, the hash chain up to here.'),
      }),
    )
    .min(1)
    .describe('Every entry. The first event of the first holds the set-up.'),
}) satisfies z.ZodType<GameRecord>;

function holdsSecret({ secretSince, line }: Match, version: number): boolean {
  if (secretSince !== null && version >= secretSince) return true;
  return line.unrevealed.some(([first, last]) => first <= version && version <= last);
}

export function exportRecord(
  match: Match,
  entries: readonly Entry[],
  seed: string | null,
  reader: Reader,
): GameRecord {
  const { referee, state } = match;
  let hash = '';
  const log = entries.map((entry): RecordEntry => {
    // A spread with a new key after it would leave a hidden class in V8's old generation for every entry.
    if (state.result) return Object.assign({}, entry, { hash: (hash = chained(hash, entry)) });
    const ownSeat = entry.seat !== null && reader.seats.includes(entry.seat);
    const secret = holdsSecret(match, entry.version) && entry.seat !== null && !ownSeat;
    if (!secret && !hidesFrom(match, reader)) return entry;
    const { opening, ...open } = entry;
    const action = actionFor(match, entry, reader);
    const events = eventsFor(match, entry.events, reader);
    if (ownSeat) return { ...open, action, events, concealed: true };
    return {
      ...open,
      action: action && referee.teller.concealAction(action),
      events: events.map((event) => referee.teller.concealEvent(event)),
      concealed: true,
    };
  });
  const format = formatOf(entries);
  return {
    format,
    ruleset: match.setup.ruleset,
    dice: publishDice(match, seed, reader),
    result: state.result && format === 1 ? storedResult(state.result) : state.result,
    recordHash: state.result ? match.hash : null,
    log,
  };
}
