import { z } from 'zod';
import { botSchema } from '../../match/setup';
import { listRatings } from '../../service/ratings/list-ratings';
import { nextCursorSchema, objectType, PAGE_FIELDS, playerSchema } from '../fields';
import { operation, type Operation } from '../operation';
import { rulesetFilterSchema } from './challenges';

export const ratingSchema = objectType(
  'Rating',
  "A player's Glicko-2 rating in one ruleset, as of its last rated game.",
  {
    ruleset: z.string().describe('The ruleset.'),
    player: z.string().describe("The account's name, or the bot's."),
    account: z.string().nullable().describe('The account, unless it is a built-in bot.'),
    bot: botSchema.nullable(),
    rating: z.number().describe('A newcomer starts at 1500.'),
    deviation: z.number().describe('The true strength is probably within twice this. It starts at 350.'),
    volatility: z.number().describe('How erratic its results are.'),
    provisional: z.boolean().describe('Whether the deviation is above 110.'),
    games: z.int().describe('Its rated games, without aborted ones.'),
    wins: z.int().describe('Those won.'),
    draws: z.int().describe('Those drawn.'),
    losses: z.int().describe('Those lost.'),
  },
);

export const RATINGS: readonly Operation[] = [
  operation({
    name: 'ratings',
    description: 'Lists the ratings of accounts and built-in bots, from the games of rated challenges.',
    rest: { method: 'GET', path: '/v1/ratings' },
    input: {
      ruleset: rulesetFilterSchema,
      player: playerSchema.optional().describe('Only those of this account or bot.'),
      ...PAGE_FIELDS,
    },
    points: 20_000,
    output: objectType('RatingPage', 'A page of ratings.', {
      items: z.array(ratingSchema).describe('By ruleset, the highest first.'),
      nextCursor: nextCursorSchema,
      settled: z.boolean().describe('False while ratings are being worked out again after a correction.'),
    }),
    run: listRatings,
  }),
];
