import { z } from 'zod';
import { labelSchema, named } from '../../kernel/schema';
import { asId } from '../../match/identifiers';
import { botSchema, documentSchema, LONGEST_MS, seatSchema, timeControlSchema } from '../../match/setup';
import { acceptChallenge } from '../../service/challenges/accept';
import { createChallenge } from '../../service/challenges/create';
import { findChallenge, listChallenges } from '../../service/challenges/read';
import { rematch } from '../../service/challenges/rematch';
import { cancelChallenge, declineChallenge } from '../../service/challenges/withdraw';
import { CHALLENGE_STATUSES } from '../../storage/entities';
import {
  accountSchema,
  flagSchema,
  gameIdSchema,
  idempotencyKeySchema,
  inputType,
  nextCursorSchema,
  objectType,
  PAGE_FIELDS,
  SCENARIO_FIELDS,
} from '../fields';
import { operation, type Operation } from '../operation';

const id = asId("The challenge's id.", z.string().max(100).toLowerCase());
export const rulesetFilterSchema = z.string().optional().describe('Only those of this ruleset.');

export const challengeRequestSchema = inputType(
  'CreateChallenge',
  'A game to offer. Seats that are not for an opponent go to the `bot`, or else to whoever accepts.',
  {
    ...SCENARIO_FIELDS,
    clock: timeControlSchema.optional().describe('Its `graceMs` is always set, to a minute or more.'),
    seat: labelSchema.optional().describe("The challenger's seat. Without one, all are drawn by lot."),
    opponent: accountSchema.optional().describe('The account that is invited.'),
    opponents: z
      .array(accountSchema)
      .max(15)
      .optional()
      .describe('In place of `opponent`, to invite several.'),
    bot: botSchema.optional().describe('A built-in opponent, which needs no accepting.'),
    rated: flagSchema('Needs a built-in scenario of two seats, a clock, and neither `options` nor `seat`.'),
    private: flagSchema('Whether strangers are told that it, and its game, do not exist.'),
    expiresInMs: z
      .int()
      .min(1)
      .max(LONGEST_MS)
      .optional()
      .describe('By default a day. With a clock, 20 minutes or its `graceMs`, whichever is longer.'),
  },
);

export const challengeSchema = objectType(
  'Challenge',
  'An offer of a game, which starts when its seats are full.',
  {
    id: asId('Its id.', z.string()),
    status: named(
      'ChallengeStatus',
      'How a challenge stands. All but OPEN are final.',
      z.enum(CHALLENGE_STATUSES),
    ),
    gameId: asId('Its game, once it is ACCEPTED.', z.string()).nullable(),
    challenger: z.string().describe('The account that made it.'),
    invited: z.array(z.string()).describe('The accounts that it keeps a seat for.'),
    accepted: z.array(z.string()).describe('The accounts that have agreed to it, the challenger first.'),
    openSeats: z.int().describe('How many seats are left for other accounts.'),
    seats: z.array(seatSchema).describe('Those with neither an account nor a bot are drawn by lot.'),
    bot: botSchema.nullable().describe('The built-in opponent that takes the seats which are left.'),
    ruleset: z.string().describe('Its ruleset.'),
    scenarioId: asId('Null unless the scenario is built in or public.', z.string()).nullable(),
    scenarioName: z.string().describe("Its scenario's name."),
    options: documentSchema("Those laid over the scenario's own.").nullable(),
    clock: timeControlSchema.nullable(),
    rated: z.boolean().describe('Whether its game counts for ratings.'),
    private: z.boolean().describe('Whether strangers are told that it, and its game, do not exist.'),
    rematchOf: asId('The game that it is a rematch of.', z.string()).nullable(),
    createdAt: z.string().describe('When it was made.'),
    expiresAt: z.string().describe('When it expires, if it is still open.'),
  },
);

export const challengePageSchema = objectType('ChallengePage', 'Open challenges, newest first.', {
  items: z.array(challengeSchema).describe('Open challenges, newest first.'),
  nextCursor: nextCursorSchema,
});

function answer(verb: string, description: string, run: typeof acceptChallenge): Operation {
  return operation({
    name: `${verb}Challenge`,
    description,
    rest: { method: 'POST', path: `/v1/challenges/{id}/${verb}` },
    input: { id },
    output: challengeSchema,
    run: (request, input) => run(request, input.id),
  });
}

export const CHALLENGES: readonly Operation[] = [
  operation({
    name: 'createChallenge',
    description: 'Offers a game to anybody, to an account or to a bot. No player will own it.',
    rest: { method: 'POST', path: '/v1/challenges', bodyIs: 'input', status: 201 },
    input: { input: challengeRequestSchema, idempotencyKey: idempotencyKeySchema },
    points: 20_000,
    output: challengeSchema,
    run: (request, { input, idempotencyKey }) => createChallenge(request, input, idempotencyKey),
  }),
  operation({
    name: 'challenges',
    description:
      "Lists the open challenges that are offered to all, with those from and to the caller's account.",
    rest: { method: 'GET', path: '/v1/challenges' },
    input: {
      ruleset: rulesetFilterSchema,
      rated: flagSchema('Only rated ones, or only unrated ones.'),
      mine: flagSchema('Only those that the caller made, accepted or is invited to.'),
      ...PAGE_FIELDS,
    },
    points: 20_000,
    output: challengePageSchema,
    run: listChallenges,
  }),
  operation({
    name: 'challenge',
    description: 'Gives one challenge. A closed one is kept for 30 days.',
    rest: { method: 'GET', path: '/v1/challenges/{id}' },
    input: { id },
    output: challengeSchema,
    run: (request, input) => findChallenge(request, input.id),
  }),
  answer('accept', 'Takes a seat. The last one starts the game. A repeat does no harm.', acceptChallenge),
  answer('decline', 'Refuses an invitation, or gives an open seat back.', declineChallenge),
  answer('cancel', 'The challenger, or an ADMIN, takes it back.', cancelChallenge),
  operation({
    name: 'rematch',
    description:
      "Challenges a finished game's players again, unrated and with sides swapped. If one of them has, it accepts.",
    rest: { method: 'POST', path: '/v1/games/{gameId}/rematch', status: 201 },
    input: { gameId: gameIdSchema, idempotencyKey: idempotencyKeySchema },
    points: 20_000,
    output: challengeSchema,
    run: (request, { gameId, idempotencyKey }) => rematch(request, gameId, idempotencyKey),
  }),
];
