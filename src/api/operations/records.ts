import { Readable } from 'node:stream';
import { z } from 'zod';
import { pageOfRecords, streamRecords } from '../../service/games/records';
import { cursorSchema, limitSchema, nextCursorSchema, objectType } from '../fields';
import { operation, type Operation } from '../operation';
import { FILTERS, unreadableSchema } from './lists';
import { recordSchema } from './proof';

const decisions = z
  .boolean()
  .default(false)
  .describe(
    "In a finished game, give each entry with an action its seat's `view` and `options` from just before it, with `decision`, `figure` and `exhaustive`.",
  );

export const RECORDS: readonly Operation[] = [
  operation({
    name: 'records',
    description:
      "Streams the records of the games that match a list's filters, a line each. A game that cannot be given has a problem document in its place.",
    rest: { method: 'GET', path: '/v1/records', contentType: 'application/x-ndjson' },
    graphql: false,
    input: {
      ...FILTERS,
      decisions,
      cursors: z
        .boolean()
        .default(false)
        .describe('Give each line a `gameId`, and a `cursor` to go on from.'),
      cursor: cursorSchema.describe(
        "Only the games after this one: a line's `cursor`, or a list's `nextCursor`.",
      ),
      limit: z.int().min(1).optional().describe('At most so many games. By default, all.'),
    },
    output: recordSchema,
    run: (request, query) => Readable.from(streamRecords(request, query), { objectMode: false }),
  }),
  operation({
    name: 'records',
    description:
      "Gives the records of the games that match a list's filters. A page of long games ends early.",
    graphql: 'query',
    input: {
      ...FILTERS,
      decisions,
      after: cursorSchema.describe('The `nextCursor` of the page before.'),
      first: limitSchema(10, 16),
    },
    points: 200_000,
    output: objectType('RecordPage', 'A page of records.', {
      items: z.array(recordSchema).describe('Oldest first, unless `newestFirst`.'),
      nextCursor: nextCursorSchema,
      unreadable: unreadableSchema,
    }),
    run: (request, { after, first, ...filters }) =>
      pageOfRecords(request, { ...filters, cursor: after, limit: first }),
  }),
];
