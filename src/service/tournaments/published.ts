import { z } from 'zod';
import { named, type Frozen } from '../../kernel/schema';
import { outcomeSchema } from '../../kernel/state';
import { asId } from '../../match/identifiers';
import { gameSchema } from '../../match/published';
import { botSchema, diceModeSchema, levelSchema, timeControlSchema } from '../../match/setup';
import { TIE_BREAKS } from '../../tournament/standings';
import type { PartlyShownGame } from '../games/read';

// A tournament, as the API shows it.

const entrantId = asId("The entrant's id.", z.string());
const seat = z.string().describe('A seat of the game or, on a real table, `first` or `second`.');
const name = z.string().describe("The entrant's name.");

export const formatSchema = named(
  'TournamentFormat',
  'How rounds are paired.',
  z.enum(['SWISS', 'ROUND_ROBIN']),
);
export const tieBreakSchema = named('TieBreak', 'A way to rank entrants who are level.', z.enum(TIE_BREAKS));

export const statusSchema = named(
  'TournamentStatus',
  'It is OPEN until its first round is paired.',
  z.enum(['OPEN', 'RUNNING', 'FINISHED']),
);

export const registrationSchema = named(
  'TournamentRegistration',
  'Whether only judges enter people, or any account may enter itself.',
  z.enum(['INVITE', 'OPEN']),
);

export const entrantSchema = named(
  'Entrant',
  'A player, an account or a built-in bot in one tournament.',
  z.object({
    id: entrantId,
    name,
    account: z.string().nullable().describe('The account whose keys play and report for it.'),
    bot: botSchema.nullable(),
    level: levelSchema.optional(),
    agreed: z.boolean().describe('Whether its account made or accepted the entry itself.'),
    withdrawn: z.boolean().describe('If so it is paired no more, and stays in the standings.'),
    sitsOut: z.array(z.int()).describe('The rounds in which it is not paired, and scores nothing.'),
  }),
);

const resultSchema = named(
  'TableResult',
  'How a table ended. An ABORT counts for nothing.',
  z.object({
    outcome: outcomeSchema,
    winner: asId('The entrant who won.', z.string()).nullable(),
    reason: z.string().describe("REPORT, NO_SHOW, WITHDRAWAL, or the reason of the table's game."),
    scores: z
      .array(
        named(
          'TableScore',
          "An entrant's score in the game's own measure.",
          z.object({ seat, entrant: entrantId, value: z.number().describe('Its score.') }),
        ),
      )
      .describe('One for each seat, or none.'),
  }),
);

export const tableSchema = named(
  'TournamentTable',
  'Two entrants who meet in a round.',
  z.object({
    id: asId('Its id.', z.string()),
    number: z.int().describe('From 1, within its round.'),
    seats: z
      .array(
        named(
          'TableSeat',
          'Who sits where.',
          z.object({
            seat,
            entrant: entrantId,
            name,
            token: z
              .string()
              .optional()
              .describe('For an entrant without an account. Only `startRound` and `roundTokens` give it.'),
          }),
        ),
      )
      .describe('The two seats.'),
    gameId: asId('Its game. Null on a real table, and in a preview.', z.string()).nullable(),
    game: gameSchema.optional().describe('In GraphQL alone: that game, if the caller may read it.'),
    rematch: z.boolean().describe('Whether the two have been paired before.'),
    result: resultSchema.nullable(),
    disputed: z.boolean().describe("Whether the entrants' reports differ, so that a judge must rule."),
    reports: z
      .array(
        named(
          'TableReport',
          "An entrant's own report.",
          z.object({ entrant: entrantId, result: resultSchema }),
        ),
      )
      .describe("Each entrant's last report."),
  }),
);

export const roundSchema = named(
  'TournamentRound',
  'One round of a tournament.',
  z.object({
    id: asId('Its id. A round that is paired again has another.', z.string()),
    number: z.int().describe('From 1.'),
    startsAt: z.string().nullable().describe('Its games are paused until this time.'),
    paused: z.boolean().describe('Whether a judge has paused it.'),
    finished: z.boolean().describe('Whether every table has its result.'),
    rematches: z.int().describe('How many of its tables are rematches.'),
    tables: z.array(tableSchema).describe('Its tables.'),
    byes: z.array(entrantId).describe('The entrants who score a bye.'),
  }),
);

export const placingSchema = named(
  'TournamentStanding',
  "An entrant's place in a tournament.",
  z.object({
    rank: z.int().describe('From 1. Entrants who are level on everything share one.'),
    entrant: entrantId,
    name,
    points: z.number().describe('For its games and its byes.'),
    wins: z.int().describe('Without byes.'),
    draws: z.int().describe('Its draws.'),
    losses: z.int().describe('Its losses.'),
    byes: z.int().describe('Its byes.'),
    tieBreaks: z
      .array(
        named(
          'TieBreakValue',
          "An entrant's value in one tie-break.",
          z.object({ name: tieBreakSchema, value: z.number().describe('More is better.') }),
        ),
      )
      .describe('In the order in which they count.'),
    withdrawn: z.boolean().describe('Whether it has withdrawn.'),
  }),
);

const hostedGameSchema = named(
  'TournamentGame',
  'What is played at each table of a round.',
  z.object({
    ruleset: z.string().describe('The ruleset.'),
    scenario: z.string().describe("The scenario's name."),
    seats: z.array(z.string()).describe('Its two seats.'),
    clock: timeControlSchema.nullable(),
    diceMode: diceModeSchema,
  }),
);

export const tournamentSchema = named(
  'Tournament',
  'A whole event.',
  z.object({
    id: asId('Its id, which is also a tag of its games.', z.string()),
    name: z.string().describe('Its name.'),
    status: statusSchema,
    version: z.int().describe('That of its last change.'),
    createdAt: z.string().describe('When it was created.'),
    owner: z.string().nullable().describe('The account that created it, which is a judge too.'),
    judges: z.array(z.string()).describe('The other accounts that run it.'),
    format: formatSchema,
    plannedRounds: z.int().describe('How many rounds it is to have, as things stand.'),
    games: z.array(hostedGameSchema).describe('None on real tables, one for all rounds, or one for each.'),
    points: named(
      'TournamentPoints',
      'What each result is worth.',
      z.object({
        win: z.number().describe('For a win.'),
        draw: z.number().describe('For a draw.'),
        loss: z.number().describe('For a loss.'),
        bye: z.number().describe('For a bye.'),
      }),
    ),
    tieBreaks: z.array(tieBreakSchema).describe('In the order in which they count.'),
    registration: registrationSchema,
    seed: z.string().nullable().describe('What its lots are drawn from. Only judges see it.'),
    autoAdvance: z.boolean().describe('Whether the last result of a round starts the next.'),
    private: z.boolean().describe('Whether strangers are told that it does not exist.'),
    entrants: z.array(entrantSchema).describe('In the order of entry.'),
    rounds: z.array(roundSchema).describe('Those that have been paired.'),
    standings: z.array(placingSchema).describe('The best first.'),
  }),
);

export const changeSchema = named(
  'TournamentChange',
  "One entry of a tournament's history.",
  z.object({
    version: z.int().describe('From 0.'),
    at: z.string().describe('When.'),
    by: z
      .string()
      .nullable()
      .describe('The account that made it. Null for play, the server, or a caller with no key.'),
    type: z.string().describe('Such as entered, entrantChanged, roundStarted, reported or decided.'),
    text: z.string().describe('What happened, for people.'),
    round: z.int().nullable().describe('The round that it is about.'),
    table: z.int().nullable().describe('The table that it is about.'),
    entrant: asId('The entrant that it is about.', z.string()).nullable(),
  }),
);

type Shown<Schema extends z.ZodType, Replaced = unknown> = Omit<Frozen<z.infer<Schema>>, keyof Replaced> &
  Replaced;

export type ShownChange = Frozen<z.infer<typeof changeSchema>>;
export type ShownResult = Frozen<z.infer<typeof resultSchema>>;
export type ShownStanding = Frozen<z.infer<typeof placingSchema>>;
export type ShownTable = Shown<typeof tableSchema, { readonly game?: PartlyShownGame }>;
export type ShownRound = Shown<typeof roundSchema, { readonly tables: readonly ShownTable[] }>;
export type ShownTournament = Shown<typeof tournamentSchema, { readonly rounds: readonly ShownRound[] }>;
