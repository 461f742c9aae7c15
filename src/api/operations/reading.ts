import { z } from 'zod';
import { ask, askLegalActions, askPicture, askVisibility } from '../../service/games/queries';
import { askAdvice } from '../../service/games/play';
import { openGame, readLog, showGame, type Opened } from '../../service/games/read';
import { labelSchema, positionSchema } from '../../kernel/schema';
import { lineOfSightSchema } from '../../kernel/sight';
import { reachSchema } from '../../kernel/view';
import { badField } from '../../match/failure';
import { requireSeat } from '../../match/judging';
import { adviceSchema, entrySchema, gameSchema, legalActionsSchema } from '../../match/published';
import {
  cursorSchema,
  flagSchema,
  gameIdSchema,
  limitSchema,
  nextCursorSchema,
  objectType,
  seatFieldSchema,
  versionSchema,
} from '../fields';
import { gameQuery, operation, type Operation } from '../operation';

export const afterSchema = z
  .int()
  .min(-1)
  .max(2 ** 31 - 1)
  .optional()
  .describe('Only entries after this version. Without it, they start at 0.');

const spotSchema = z.string().max(80);
const VIEWPOINT = {
  from: spotSchema.describe("A figure's id, or `x,y`."),
  facing: z
    .int()
    .min(0)
    .max(359)
    .optional()
    .describe('Without it, a figure looks the way it faces, and a position all round.'),
};

export const visibilitySchema = objectType('Visibility', 'All that can be seen from one place.', {
  cells: z
    .array(positionSchema)
    .describe('Every other cell in sight, walls included. On a table, the points of a 1" grid.'),
  figures: z.array(z.string()).describe('The figures in sight.'),
});

const logPageSchema = objectType('LogPage', 'A run of log entries.', {
  items: z.array(entrySchema).describe('Oldest first.'),
  nextCursor: nextCursorSchema,
});

function versionOfCursor({ match }: Opened, cursor: string | undefined, after: number | undefined): number {
  if (cursor === undefined) return after ?? -1;
  if (!/^\d{1,9}$/.test(cursor) || Number(cursor) > match.version)
    throw badField('is not a cursor of this log', 'cursor');
  return Math.max(Number(cursor), after ?? -1);
}

export const READING: readonly Operation[] = [
  operation({
    name: 'game',
    description: 'Gives a game as it is now, or as it stood at any version.',
    rest: { method: 'GET', path: '/v1/games/{id}', etag: true },
    input: { id: gameIdSchema, version: versionSchema.optional().describe('By default, the latest.') },
    output: gameSchema,
    run: async (request, { id, version }) => showGame(await openGame(request, id, version)),
  }),
  gameQuery({
    name: 'legalActions',
    description:
      'Lists what an awaited seat may do. In a game that hides information, only that seat gets the options.',
    rest: { method: 'GET', path: '/v1/games/{gameId}/legal-actions', listsOptions: true },
    input: {
      odds: flagSchema('Whether options have odds. By default they do, if you select them.'),
      seat: labelSchema
        .optional()
        .describe('Where several seats are awaited, which. By default your own, or else the first.'),
    },
    output: legalActionsSchema,
    read: (request, opened, { odds, seat }) => {
      const seats = opened.match.setup.seats.map((each) => each.seat);
      if (seat !== undefined) requireSeat(seats, seat, 'seat');
      const { match, reader } = opened.focusedOn(seat);
      const extras = odds === false ? { ...request.extras, odds } : request.extras;
      return askLegalActions(request, match, extras, reader);
    },
  }),
  gameQuery({
    name: 'lineOfSight',
    description: 'Tests one line of sight as the attack rules do, and says what is in its way.',
    rest: { method: 'GET', path: '/v1/games/{gameId}/line-of-sight' },
    input: { ...VIEWPOINT, to: spotSchema.describe("A figure's id, or `x,y`.") },
    output: lineOfSightSchema,
    read: (request, { match }, look) => ask(request, match, 'lineOfSight', look),
  }),
  gameQuery({
    name: 'visibility',
    description: 'Gives every cell and figure that passes the line-of-sight test from one place.',
    rest: { method: 'GET', path: '/v1/games/{gameId}/visibility' },
    input: VIEWPOINT,
    output: visibilitySchema,
    read: (request, { match }, look) => askVisibility(request, match, look),
  }),
  gameQuery({
    name: 'reach',
    description: 'Gives where a figure can move to with what it has left now, for drawing.',
    rest: { method: 'GET', path: '/v1/games/{gameId}/reach' },
    input: { figure: spotSchema.describe("The figure's id.") },
    output: reachSchema,
    read: (request, { match }, { figure }) => ask(request, match, 'reach', figure),
  }),
  gameQuery({
    name: 'advice',
    description: 'Says how a figure can get to a place, or why it may not go there or attack what is there.',
    rest: { method: 'GET', path: '/v1/games/{gameId}/advice' },
    input: {
      figure: spotSchema.describe("The figure's id."),
      to: spotSchema.describe("Another figure's id, or `x,y`."),
      seat: seatFieldSchema,
    },
    output: adviceSchema,
    read: askAdvice,
  }),
  gameQuery({
    name: 'log',
    description: "Reads a game's log. Entry 0 holds the set-up.",
    rest: { method: 'GET', path: '/v1/games/{gameId}/log' },
    input: { after: afterSchema, cursor: cursorSchema, limit: limitSchema(1000, 1000) },
    output: logPageSchema,
    read: (request, opened, { after, cursor, limit }) =>
      readLog(request, opened, versionOfCursor(opened, cursor, after), limit, request.extras),
  }),
  gameQuery({
    name: 'boardSvg',
    description: 'Draws the board as SVG.',
    rest: { method: 'GET', path: '/v1/games/{gameId}/board.svg', contentType: 'image/svg+xml', etag: true },
    input: { visibleFrom: spotSchema.optional().describe('Shade what this figure, or `x,y`, cannot see.') },
    output: z.string().describe('An SVG document.'),
    read: (request, { match }, { visibleFrom }) => askPicture(request, match, visibleFrom),
  }),
];
