import { z } from 'zod';
import { labelSchema } from '../../kernel/schema';
import { outcomeSchema } from '../../kernel/state';
import { openTournament } from '../../service/tournaments/access';
import { roundSchema, tableSchema, tournamentSchema } from '../../service/tournaments/published';
import { reportResult } from '../../service/tournaments/results';
import {
  issueTokens,
  openedRound,
  pauseRound,
  startRound,
  undoRound,
} from '../../service/tournaments/rounds';
import { showRound, showTable, showTournament } from '../../service/tournaments/show';
import { flagSchema, inputType } from '../fields';
import { operation, type Operation } from '../operation';
import { noteSchema, scoreValueSchema } from './owning';
import { ADDRESS, entrantFieldSchema, MOST_ENTRANTS, tournamentIdSchema } from './tournament-fields';

const ROUNDS = '/v1/tournaments/{tournamentId}/rounds';
const round = z.int().min(1).describe("The round's number.");
const WHICH = { tournamentId: tournamentIdSchema, round };
/** In GraphQL, for pairing, or for commanding a whole round. */
const points = 100_000;

const pairingSchema = z.union(
  [
    z.array(entrantFieldSchema).length(2),
    z.object({
      seats: z
        .array(z.object({ seat: labelSchema.optional().describe('The seat.'), entrant: entrantFieldSchema }))
        .length(2)
        .describe('Who sits where.'),
    }),
  ],
  'must be two entrants, or a table with two seats',
);

const scoreSchema = inputType('TableScore', 'A score, for an entrant or for its seat.', {
  entrant: entrantFieldSchema.optional(),
  seat: labelSchema.optional().describe('In place of the entrant.'),
  value: scoreValueSchema,
});

function pausing(name: string, verb: 'pause' | 'resume', description: string): Operation {
  return operation({
    name,
    description,
    rest: { method: 'POST', path: `${ROUNDS}/{round}/${verb}` },
    points,
    input: { ...ADDRESS, round },
    output: roundSchema,
    run: async (request, input) => showRound(request, await pauseRound(request, input, verb === 'pause')),
  });
}

export const TOURNAMENT_ROUNDS: readonly Operation[] = [
  operation({
    name: 'startRound',
    description: 'A judge pairs the next round and starts its games, all or nothing.',
    rest: { method: 'POST', path: ROUNDS, status: 201 },
    points,
    input: {
      ...ADDRESS,
      pairings: z
        .array(pairingSchema)
        .min(1)
        .max(MOST_ENTRANTS / 2)
        .optional()
        .describe("Your own tables: each is two entrants in the order of the seats, or a preview's table."),
      byes: z
        .array(entrantFieldSchema)
        .max(MOST_ENTRANTS)
        .optional()
        .describe('With `pairings`: who scores a bye. By default, one entrant who is left over.'),
      preview: flagSchema('Only show the round, and store nothing.'),
      startsAt: z.iso.datetime({ offset: true }).optional().describe('Its games are paused until this time.'),
    },
    output: roundSchema,
    run: async (request, input) => showRound(request, await startRound(request, input)),
  }),
  operation({
    name: 'tournamentRound',
    description: 'Gives one round of a tournament.',
    rest: { method: 'GET', path: `${ROUNDS}/{round}`, etag: true },
    input: WHICH,
    output: roundSchema,
    run: async (request, input) =>
      showRound(request, openedRound(await openTournament(request, input.tournamentId), input.round)),
  }),
  operation({
    name: 'roundTokens',
    description: 'A judge gets seat tokens for the entrants that have no account. Earlier ones stay valid.',
    rest: { method: 'POST', path: `${ROUNDS}/{round}/tokens` },
    points,
    input: WHICH,
    output: roundSchema,
    run: async (request, input) => showRound(request, await issueTokens(request, input)),
  }),
  pausing('pauseRound', 'pause', 'A judge pauses all the games of the last round.'),
  pausing('resumeRound', 'resume', 'A judge lets all its games go on, even before their `startsAt`.'),
  operation({
    name: 'undoRound',
    description:
      'A judge takes the last round back and aborts its games, unless somebody has moved or reported.',
    rest: { method: 'DELETE', path: `${ROUNDS}/{round}` },
    points,
    input: { ...ADDRESS, round },
    output: tournamentSchema,
    run: async (request, input) => showTournament(request, (await undoRound(request, input)).tournament),
  }),
  operation({
    name: 'reportResult',
    description:
      "Reports or corrects a table's result. A judge's stands at once. On a real table, an entrant's stands when its opponent's agrees.",
    rest: { method: 'POST', path: `${ROUNDS}/{round}/tables/{table}/result` },
    input: {
      ...ADDRESS,
      round,
      table: z.int().min(1).describe("The table's number."),
      outcome: outcomeSchema,
      winner: entrantFieldSchema.optional(),
      scores: z.array(scoreSchema).length(2).optional().describe('One for each entrant.'),
      noShow: flagSchema('Whether whoever lost did not turn up.'),
      note: noteSchema.optional(),
    },
    output: tableSchema,
    run: async (request, report) =>
      showTable(request, openedRound(await reportResult(request, report), report.round), report.table),
  }),
];
