import { z } from 'zod';
import { isList } from '../../kernel/problems';
import { mapped } from '../../service/following';
import { openTournament } from '../../service/tournaments/access';
import { changeTournament, createTournament, finishTournament } from '../../service/tournaments/create';
import { changeEntrant, enter, enterMany } from '../../service/tournaments/entrants';
import {
  changeSchema,
  entrantSchema,
  placingSchema,
  statusSchema,
  tournamentSchema,
  type ShownTournament,
} from '../../service/tournaments/published';
import { findTournaments, followTournament, readChanges } from '../../service/tournaments/read';
import { showStandings, showTournament } from '../../service/tournaments/show';
import { gamesCsv, standingsCsv } from '../../service/tournaments/spreadsheets';
import {
  accountSchema,
  cursorSchema,
  flagSchema,
  idempotencyKeySchema,
  inputType,
  itemsOf,
  limitSchema,
  nextCursorSchema,
  objectType,
  PAGE_FIELDS,
  playerSchema,
} from '../fields';
import { operation, type Operation } from '../operation';
import { stream, type Stream, type Streaming } from '../stream';
import {
  ADDRESS,
  autoAdvanceSchema,
  entrantFieldSchema,
  ENTRY_FIELDS,
  MOST_ENTRANTS,
  MOST_ROUNDS,
  nameSchema,
  roundsSchema,
  tournamentIdSchema,
  tournamentRequestSchema,
} from './tournament-fields';

const PATH = '/v1/tournaments/{tournamentId}';
const WHICH = { tournamentId: tournamentIdSchema };
/** In GraphQL, for working on a whole event. */
const points = 5000;

function spreadsheet(name: string, file: string, what: string, write: typeof standingsCsv): Operation {
  return operation({
    name,
    description: `Gives ${what} as CSV that opens in Excel.`,
    rest: { method: 'GET', path: `${PATH}/${file}`, contentType: 'text/csv' },
    points: 10 * points,
    input: WHICH,
    output: z.string().describe('CSV, behind a byte-order mark.'),
    run: async (request, { tournamentId }) => write(await openTournament(request, tournamentId)),
  });
}

export const TOURNAMENTS: readonly Operation[] = [
  operation({
    name: 'createTournament',
    description: "Creates a tournament, on this server's boards or on real tables.",
    rest: { method: 'POST', path: '/v1/tournaments', bodyIs: 'input', status: 201 },
    points,
    input: { input: tournamentRequestSchema, idempotencyKey: idempotencyKeySchema },
    output: tournamentSchema,
    async run(request, { input: { game = [], ...input }, idempotencyKey }) {
      const asked = { ...input, game: isList(game) ? game : [game] };
      return showTournament(request, await createTournament(request, asked, idempotencyKey));
    },
  }),
  operation({
    name: 'tournaments',
    description: 'Lists the tournaments that the caller may read.',
    rest: { method: 'GET', path: '/v1/tournaments' },
    points: 10 * points,
    input: {
      status: statusSchema.optional(),
      owner: accountSchema.optional().describe('Only those that this account created.'),
      member: accountSchema.optional().describe('Only those that this account judges or has entered.'),
      cursor: cursorSchema,
      limit: limitSchema(20, 100),
    },
    output: objectType('TournamentPage', 'A page of tournaments. Large ones make it shorter.', {
      items: z.array(tournamentSchema).describe('Newest first.'),
      nextCursor: nextCursorSchema,
    }),
    async run(request, query) {
      const { items, nextCursor } = await findTournaments(request, query);
      return { items: await Promise.all(items.map((each) => showTournament(request, each))), nextCursor };
    },
  }),
  operation({
    name: 'tournament',
    description: 'Gives a tournament, with its entrants, rounds and standings.',
    rest: { method: 'GET', path: '/v1/tournaments/{id}', etag: true },
    points,
    input: { id: tournamentIdSchema },
    output: tournamentSchema,
    run: async (request, { id }) => showTournament(request, await openTournament(request, id)),
  }),
  operation({
    name: 'changeTournament',
    description:
      'A judge renames a tournament, or changes how it goes on. More rounds reopen one that is over.',
    rest: { method: 'PATCH', path: '/v1/tournaments/{id}' },
    points,
    input: {
      id: tournamentIdSchema,
      name: nameSchema.optional(),
      rounds: roundsSchema.optional().describe('How many it is to have in all.'),
      autoAdvance: autoAdvanceSchema.optional(),
    },
    output: tournamentSchema,
    run: async (request, { id, ...set }) =>
      showTournament(request, (await changeTournament(request, { tournamentId: id, ...set })).tournament),
  }),
  operation({
    name: 'finishTournament',
    description: 'A judge ends a tournament early, between two rounds.',
    rest: { method: 'POST', path: `${PATH}/finish` },
    points,
    input: WHICH,
    output: tournamentSchema,
    run: async (request, input) =>
      showTournament(request, (await finishTournament(request, input)).tournament),
  }),
  operation({
    name: 'enterTournament',
    description:
      "A judge enters a player, an account or a built-in bot. With none of them, the caller enters itself, or accepts a judge's entry.",
    rest: { method: 'POST', path: `${PATH}/entrants`, status: 201 },
    input: { ...ADDRESS, ...ENTRY_FIELDS },
    output: entrantSchema,
    run: enter,
  }),
  operation({
    name: 'addEntrants',
    description: 'A judge enters many, all or nothing. Over REST, the body may be the CSV file itself.',
    rest: { method: 'POST', path: `${PATH}/entrants/batch`, status: 201, csvIs: 'csv' },
    points,
    input: {
      ...ADDRESS,
      items: z
        .array(inputType('Entry', 'An entrant to add.', ENTRY_FIELDS))
        .min(1)
        .max(MOST_ENTRANTS)
        .optional()
        .describe('The entrants.'),
      csv: z
        .string()
        .optional()
        .describe('In their place, a sheet with a column `name`, `account` or `bot`.'),
    },
    output: objectType('AddedEntrants', 'New entrants.', {
      items: z.array(entrantSchema).describe('In the order given.'),
      ignoredColumns: z.array(z.string()).describe("The sheet's other columns."),
    }),
    run: enterMany,
  }),
  operation({
    name: 'changeEntrant',
    description:
      'An entrant or a judge says which rounds it sits out. A judge may also rename it, or let it back in.',
    rest: { method: 'PATCH', path: `${PATH}/entrants/{entrant}` },
    input: {
      ...WHICH,
      entrant: entrantFieldSchema,
      name: playerSchema.optional().describe('Its new name.'),
      sitsOut: z
        .array(roundsSchema)
        .max(MOST_ROUNDS)
        .optional()
        .describe('All the coming rounds that it misses.'),
      withdrawn: flagSchema('False lets it back in.'),
    },
    output: entrantSchema,
    run: changeEntrant,
  }),
  operation({
    name: 'withdrawEntrant',
    description: 'An entrant leaves, or a judge takes it out. It loses a game that it is playing.',
    rest: { method: 'POST', path: `${PATH}/entrants/{entrant}/withdraw` },
    input: { ...WHICH, entrant: entrantFieldSchema },
    output: entrantSchema,
    run: (request, input) => changeEntrant(request, { ...input, withdrawn: true }),
  }),
  operation({
    name: 'tournamentStandings',
    description: "Gives a tournament's standings, with ranks and tie-breaks.",
    rest: { method: 'GET', path: `${PATH}/standings`, etag: true },
    points,
    input: WHICH,
    output: itemsOf('TournamentStandings', 'Every entrant, the best first.', placingSchema),
    run: async (request, { tournamentId }) => ({
      items: showStandings(await openTournament(request, tournamentId)),
    }),
  }),
  spreadsheet('tournamentStandingsCsv', 'standings.csv', 'the standings', standingsCsv),
  spreadsheet('tournamentGamesCsv', 'games.csv', 'every table and bye', gamesCsv),
  operation({
    name: 'tournamentChanges',
    description: "Gives a tournament's history: every change, with who made it and when.",
    rest: { method: 'GET', path: `${PATH}/changes` },
    points,
    input: { ...WHICH, ...PAGE_FIELDS },
    output: objectType('TournamentChangePage', "A page of a tournament's history.", {
      items: z.array(changeSchema).describe('Oldest first.'),
      nextCursor: nextCursorSchema,
    }),
    run: readChanges,
  }),
];

export const TOURNAMENT_STREAM: Stream = stream({
  name: 'tournamentUpdates',
  description:
    'Follows a tournament until it is over: as it is, and then whole again whenever it has changed.',
  rest: { path: '/v1/tournaments/{id}/stream', headers: { 'Last-Event-ID': 'after' } },
  input: {
    id: tournamentIdSchema,
    after: z
      .string()
      .regex(/^\d{1,9}$/, 'must be a version')
      .optional()
      .describe('Only versions after this one.'),
  },
  output: tournamentSchema,
  async open(request, { id, after }): Promise<Streaming<ShownTournament>> {
    const { items, isSpent } = await followTournament(request, id, Number(after ?? -1));
    const { service, credential, address, open, signal, extras } = request;
    // Without the request's budget, since each update has its own.
    const call = { service, credential, address, open, signal, extras };
    const shown = mapped(items, (tournament) => showTournament(call, tournament));
    return { items: shown, isSpent, idOf: ({ version }) => String(version) };
  },
});
