import { z } from 'zod';
import { actAsOwner, replaceSeatToken } from '../../service/games/play';
import { labelSchema } from '../../kernel/schema';
import { MOST_SEATS } from '../../kernel/seats';
import { outcomeSchema } from '../../kernel/state';
import { LONGEST_MS } from '../../match/setup';
import { gameIdSchema, idempotencyKeySchema, inputType, objectType, versionSchema } from '../fields';
import { operation, type Operation } from '../operation';
import { RECORDED_FIELDS, recordedSchema } from './playing';

const ADDRESS = { gameId: gameIdSchema, idempotencyKey: idempotencyKeySchema };
const seatSchema = labelSchema.describe('The seat.');

export const noteSchema = z
  .string()
  .trim()
  .min(1)
  .max(2000)
  .refine(
    (note) => !/[\p{Cc}\p{Cs}]/u.test(note.replace(/[\r\n\t]/g, '')),
    'must not hold control characters',
  )
  .describe('Why, for the log.');

export const scoreValueSchema = z.number().min(-1e9).max(1e9).describe("In the game's own measure.");
const scoreSchema = inputType('Score', "A seat's score.", { seat: seatSchema, value: scoreValueSchema });

export const OWNING: readonly Operation[] = [
  operation({
    name: 'adjudicate',
    description:
      'The owner, or an ADMIN who has no seat in it, decides the game. After its end, this replaces the result.',
    rest: { method: 'POST', path: '/v1/games/{gameId}/adjudicate' },
    input: {
      ...ADDRESS,
      outcome: outcomeSchema,
      winner: seatSchema.optional().describe('The winning seat of a WIN.'),
      winners: z
        .array(seatSchema)
        .max(MOST_SEATS)
        .optional()
        .describe('In its place, several winning seats.'),
      scores: z
        .array(scoreSchema)
        .max(8)
        .optional()
        .describe('A seat that is left out gets what the rules give it.'),
      note: noteSchema,
    },
    output: recordedSchema,
    run: (request, { outcome, winner = null, winners, scores, note, ...address }) =>
      actAsOwner(request, address, { type: 'adjudicate', outcome, winner, winners, scores, note }),
  }),
  operation({
    name: 'rewind',
    description:
      'The owner, or an ADMIN who has no seat in it, takes a running game back to an earlier version.',
    rest: { method: 'POST', path: '/v1/games/{gameId}/rewind' },
    input: { ...ADDRESS, toVersion: versionSchema.describe('The version to restore.'), note: noteSchema },
    output: recordedSchema,
    run: (request, { toVersion, note, ...address }) =>
      actAsOwner(request, address, { type: 'rewind', toVersion, note }),
  }),
  operation({
    name: 'pause',
    description: 'The owner stops the clocks and all play.',
    rest: { method: 'POST', path: '/v1/games/{gameId}/pause' },
    input: ADDRESS,
    output: recordedSchema,
    run: (request, address) => actAsOwner(request, address, { type: 'pause' }),
  }),
  operation({
    name: 'resume',
    description: 'The owner lets a paused game go on.',
    rest: { method: 'POST', path: '/v1/games/{gameId}/resume' },
    input: ADDRESS,
    output: recordedSchema,
    run: (request, address) => actAsOwner(request, address, { type: 'resume' }),
  }),
  operation({
    name: 'addTime',
    description: "The owner adds time to a seat's bank, and to its present or next decision.",
    rest: { method: 'POST', path: '/v1/games/{gameId}/add-time' },
    input: { ...ADDRESS, seat: seatSchema, ms: z.int().min(1).max(LONGEST_MS).describe('How much.') },
    output: recordedSchema,
    run: (request, { seat, ms, ...address }) => actAsOwner(request, address, { type: 'addTime', seat, ms }),
  }),
  operation({
    name: 'replaceSeatToken',
    description: 'The owner gives a seat a new token. Its earlier ones stop working everywhere.',
    rest: { method: 'POST', path: '/v1/games/{gameId}/seats/{seat}/token' },
    input: { gameId: gameIdSchema, seat: seatSchema },
    output: objectType('ReplacedToken', "A seat's new token, which is never shown again.", {
      ...RECORDED_FIELDS,
      seat: z.string().describe('The seat.'),
      token: z.string().describe('Its token.'),
    }),
    run: (request, { gameId, seat }) => replaceSeatToken(request, gameId, seat),
  }),
];
