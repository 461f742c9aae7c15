import { z } from 'zod';
import { labelSchema, named, type Frozen } from '../kernel/schema';
import { asId } from './identifiers';

/** Three weeks: within GraphQL's 32-bit Int, and a timer's. */
export const LONGEST_MS = 21 * 24 * 60 * 60 * 1000;

/** A JSON object that is passed on as it is. */
export function documentSchema(description: string): z.ZodType<Readonly<Record<string, unknown>>> {
  return z.record(z.string(), z.unknown()).describe(description);
}

export const botSchema = named('Bot', 'A built-in opponent.', z.enum(['RANDOM', 'HEURISTIC', 'SEARCH']));

export const levelSchema = z
  .int()
  .min(1)
  .max(5)
  .describe('The effort of SEARCH, from 1 to 5. Without one it is 3.');

export const diceModeSchema = named(
  'DiceMode',
  'Who rolls: the server from a committed seed, the server from your seed, or the players.',
  z.enum(['SERVER', 'SEEDED', 'TABLE']),
);

export const originSchema = named('Origin', 'How a game came to be.', z.enum(['CREATED', 'FORK', 'IMPORT']));
export type Origin = z.infer<typeof originSchema>;

export const timeControlSchema = named(
  'TimeControl',
  'A bank of time with an increment, a limit for each decision, or both.',
  z.strictObject({
    initialMs: z.int().min(1).max(LONGEST_MS).optional().describe("Each seat's bank at the start."),
    incrementMs: z
      .int()
      .min(0)
      .max(LONGEST_MS)
      .optional()
      .describe("Added to a seat's bank when the decision passes to another."),
    perDecisionMs: z.int().min(1).max(LONGEST_MS).optional().describe('The most that one decision may take.'),
    graceMs: z
      .int()
      .min(1)
      .max(LONGEST_MS)
      .optional()
      .describe(
        'No clock runs until every seat has checked in. After this long, the absent lose by NO_SHOW.',
      ),
    onTimeout: named(
      'OnTimeout',
      "FORFEIT puts the seat out of the game. AUTO takes the ruleset's passive choice.",
      z.enum(['FORFEIT', 'AUTO']),
    ).default('FORFEIT'),
  }),
);
export type TimeControl = Frozen<z.infer<typeof timeControlSchema>>;

export const seatSchema = named(
  'Seat',
  'A seat, and who is in it.',
  z.strictObject({
    seat: labelSchema.describe("The seat's id."),
    player: labelSchema.nullable().describe("The player's name, which standings go by."),
    account: labelSchema.nullable().describe('The account whose keys play it.'),
    bot: botSchema.nullable().describe('The built-in opponent that plays it.'),
    level: levelSchema.optional(),
  }),
);
export type Seat = Frozen<z.infer<typeof seatSchema>>;

const startSchema = named(
  'EmbeddedStart',
  'The position that a fork, or an unfinished import, starts from.',
  z.strictObject({
    gameId: asId('The game that it was taken from.', z.uuid()),
    version: z.int().min(0).describe('The version of that game.'),
    state: documentSchema('The published state at that version.'),
  }),
);

/** Entry 0 holds this, so the log alone is the whole game. It is stored for good. */
export const setupSchema = named(
  'Setup',
  'All that was fixed when a game was created.',
  z.strictObject({
    gameId: asId("The game's id where it was played. A finished import has another of its own.", z.uuid()),
    ruleset: z.string().max(64).describe('The ruleset.'),
    scenario: documentSchema("The game's own copy of its scenario."),
    start: startSchema.nullable(),
    continues: asId('The game before this one in a campaign.', z.uuid()).nullable(),
    seats: z.array(seatSchema).min(1).max(16).describe('The seats.'),
    tags: z.array(labelSchema).max(20).describe('The tags.'),
    clock: timeControlSchema.nullable(),
    startPaused: z.boolean().describe('Whether it began paused.'),
    diceMode: diceModeSchema,
    commitment: z.string().max(64).nullable().describe("The seed's SHA-256. Null for SEEDED dice."),
  }),
);
export type Setup = Frozen<z.infer<typeof setupSchema>>;
