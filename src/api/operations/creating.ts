import { z } from 'zod';
import { createGame, createGames, forkGame } from '../../service/games/create';
import { labelSchema } from '../../kernel/schema';
import { gameSchema } from '../../match/published';
import { botSchema, levelSchema, diceModeSchema, timeControlSchema } from '../../match/setup';
import {
  accountSchema,
  flagSchema,
  gameIdSchema,
  idempotencyKeySchema,
  inputType,
  itemsOf,
  objectType,
  playerSchema,
  rollsSchema,
  SCENARIO_FIELDS,
  versionSchema,
} from '../fields';
import { operation, type Operation } from '../operation';

const MOST_GAMES = 500;

const seatRequestSchema = inputType('Seat', 'Who is to sit in a seat.', {
  seat: labelSchema.describe("The seat's id."),
  player: playerSchema
    .optional()
    .describe("The player's name. Standings go by it, whatever its case or Unicode form."),
  account: accountSchema
    .optional()
    .describe("Gives the seat to this account's keys, so that it has no token."),
  bot: botSchema.optional().describe('Gives the seat to a built-in opponent, so that it has no token.'),
  level: levelSchema.optional(),
});

const ARRANGEMENTS = {
  seats: z
    .array(seatRequestSchema)
    .max(16)
    .optional()
    .describe('Any seat that is left out gets a token and no name.'),
  tags: z.array(labelSchema).max(20).optional().describe('For lists and standings to filter on.'),
  private: flagSchema('Whether strangers are told that it does not exist.'),
  clock: timeControlSchema.optional(),
  startPaused: flagSchema('Whether it waits for its owner to resume it.'),
  diceMode: diceModeSchema.optional().describe('SERVER by default.'),
  seed: labelSchema.optional().describe('For SEEDED dice.'),
};

export const gameRequestSchema = inputType('CreateGame', 'A game to create.', {
  ...SCENARIO_FIELDS,
  ...ARRANGEMENTS,
  rolls: rollsSchema.describe('With TABLE dice: what is rolled before the first decision.'),
  continues: gameIdSchema.optional().describe('In a campaign, the finished game that this one follows.'),
});

export const forkRequestSchema = inputType(
  'ForkGame',
  'A fork to create. Of its source it takes the position, and whether it is private.',
  { version: versionSchema.optional().describe('By default, the latest.'), ...ARRANGEMENTS },
);

export const createdSchema = objectType(
  'CreatedGame',
  'A new game, with tokens that are never shown again.',
  {
    game: gameSchema,
    ownerToken: z.string().describe('Reads, pauses and adjudicates this game.'),
    seats: z
      .array(
        objectType('SeatToken', "A seat's credential.", {
          seat: z.string().describe('The seat.'),
          token: z.string().nullable().describe('Null for the seat of a bot or an account.'),
        }),
      )
      .describe('Every seat.'),
  },
);

export const creationKeySchema = idempotencyKeySchema.describe(
  'A repeat gives the same games with further tokens. Without an API key, make it hard to guess.',
);

export const CREATING: readonly Operation[] = [
  operation({
    name: 'createGame',
    description: 'Creates a game. Unless the server is open, it needs an API key.',
    rest: { method: 'POST', path: '/v1/games', bodyIs: 'input', status: 201 },
    input: { input: gameRequestSchema, idempotencyKey: creationKeySchema },
    output: createdSchema,
    run: (request, { input, idempotencyKey }) => createGame(request, input, idempotencyKey),
  }),
  operation({
    name: 'createGames',
    description: 'Creates a whole round, all or nothing.',
    rest: { method: 'POST', path: '/v1/games/batch', status: 201 },
    input: {
      items: z.array(gameRequestSchema).min(1).max(MOST_GAMES).describe(`Up to ${MOST_GAMES} games.`),
      idempotencyKey: creationKeySchema,
    },
    points: 200_000,
    output: itemsOf('CreatedGameList', 'The new games, in the order asked for.', createdSchema),
    run: async (request, { items, idempotencyKey }) => ({
      items: await createGames(request, items, idempotencyKey),
    }),
  }),
  operation({
    name: 'forkGame',
    description: 'Creates a game from any version of another, with fresh dice and tokens.',
    rest: { method: 'POST', path: '/v1/games/{gameId}/forks', bodyIs: 'input', status: 201 },
    input: { gameId: gameIdSchema, input: forkRequestSchema.optional(), idempotencyKey: creationKeySchema },
    output: createdSchema,
    run: (request, { gameId, input = {}, idempotencyKey }) =>
      forkGame(request, gameId, input, idempotencyKey),
  }),
];
