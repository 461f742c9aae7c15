import { z } from 'zod';
import { labelSchema } from '../../kernel/schema';
import { asId } from '../../match/identifiers';
import { botSchema, diceModeSchema, levelSchema, timeControlSchema } from '../../match/setup';
import { TOURNAMENT_LIMITS } from '../../service/tournaments/limits';
import { formatSchema, registrationSchema, tieBreakSchema } from '../../service/tournaments/published';
import { hundredths, TIE_BREAKS } from '../../tournament/standings';
import { accountSchema, idempotencyKeySchema, inputType, playerSchema, SCENARIO_FIELDS } from '../fields';

export const MOST_ENTRANTS = TOURNAMENT_LIMITS.entrants.SWISS;
export const MOST_ROUNDS = TOURNAMENT_LIMITS.rounds.ROUND_ROBIN;
const MOST_GAMES = TOURNAMENT_LIMITS.rounds.SWISS;

export const tournamentIdSchema = asId("The tournament's id.", z.string().max(100).toLowerCase());
export const ADDRESS = { tournamentId: tournamentIdSchema, idempotencyKey: idempotencyKeySchema };
export const entrantFieldSchema = asId("An entrant's id, or its name.", z.string().max(200));
export const nameSchema = playerSchema.describe("The tournament's name.");
export const roundsSchema = z.int().min(1).max(MOST_ROUNDS);

export const autoAdvanceSchema = z
  .boolean()
  .describe('Whether the last result of a round starts the next. A judge starts the first.');

export const ENTRY_FIELDS = {
  player: playerSchema.optional().describe("A name. By default it is the account's or the bot's."),
  account: accountSchema.optional().describe('The account whose keys play and report for it.'),
  bot: botSchema.optional(),
  level: levelSchema.optional(),
};

function pointsSchema(usual: number, description: string): z.ZodDefault<z.ZodNumber> {
  return z
    .number()
    .min(0)
    .max(1000)
    .refine((points) => hundredths(points) / 100 === points, 'may have two decimal places at most')
    .default(usual)
    .describe(`${description}: ${usual} by default.`);
}

const gameSchema = inputType(
  'TournamentGame',
  'What to play at each table. Its scenario must have two seats.',
  {
    ...SCENARIO_FIELDS,
    clock: timeControlSchema
      .optional()
      .describe('Its `graceMs` is 5 minutes by default, and never under one.'),
    diceMode: diceModeSchema
      .optional()
      .describe("SERVER by default. SEEDED dice follow the tournament's seed."),
  },
);

export const tournamentRequestSchema = inputType('CreateTournament', 'A tournament to create.', {
  name: nameSchema,
  format: formatSchema.default('SWISS').describe('SWISS by default.'),
  rounds: roundsSchema
    .optional()
    .describe('By default, enough for a Swiss to have one winner, or for all in a round robin to meet.'),
  game: z
    .union([gameSchema, z.array(gameSchema).min(1).max(MOST_GAMES)], 'must be a game, or a list of them')
    .optional()
    .describe('One for all rounds, or a list with one for each. Without it, play is on real tables.'),
  points: inputType('TournamentPoints', 'What each result is worth.', {
    win: pointsSchema(1, 'For a win'),
    draw: pointsSchema(0.5, 'For a draw'),
    loss: pointsSchema(0, 'For a loss'),
    bye: pointsSchema(1, 'For a bye'),
  }).prefault({}),
  tieBreaks: z
    .array(tieBreakSchema)
    .max(TIE_BREAKS.length)
    .default(['STRENGTH_OF_SCHEDULE', 'HEAD_TO_HEAD', 'SCORE'])
    .describe('In order. By default STRENGTH_OF_SCHEDULE, HEAD_TO_HEAD and SCORE.'),
  registration: registrationSchema.default('INVITE').describe('INVITE by default.'),
  judges: z
    .array(accountSchema)
    .max(TOURNAMENT_LIMITS.judges)
    .default([])
    .describe('Accounts that may do all that the owner may.'),
  seed: labelSchema.optional().describe('The same seed, entrants and results give the same pairings.'),
  autoAdvance: autoAdvanceSchema.default(false),
  private: z.boolean().default(false).describe('Whether strangers are told that it does not exist.'),
});
