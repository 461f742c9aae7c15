import { z } from 'zod';
import { isUuid } from '../../service/log/game-cache';
import { ANY_OWNER, findGames, myGames, standings } from '../../service/games/list';
import { gameSchema, statusSchema } from '../../match/published';
import {
  accountSchema,
  cursorSchema,
  flagSchema,
  gameIdSchema,
  itemsOf,
  nextCursorSchema,
  objectType,
  PAGE_FIELDS,
  playerSchema,
  tagSchema,
} from '../fields';
import { operation, type Operation } from '../operation';

export const unreadableSchema = z
  .array(z.string())
  .describe('The ids of the games that belong on this page but cannot be opened. Reading one says why.');

export const FILTERS = {
  owner: z
    .string()
    .trim()
    .toLowerCase()
    .refine(
      (owner) => owner === ANY_OWNER || accountSchema.safeParse(owner).success,
      `must be an account's name, or ${ANY_OWNER}`,
    )
    .optional()
    .describe(
      `Only this account's games, or \`${ANY_OWNER}\` for anybody's. By default the caller's, or anybody's without an API key.`,
    ),
  tag: tagSchema.optional(),
  status: statusSchema.optional(),
  ruleset: z.string().optional().describe('Only games of this ruleset.'),
  player: playerSchema
    .optional()
    .describe("Only games with this player: a seat's `player`, or else its account or bot."),
  ids: z
    .array(gameIdSchema.refine(isUuid, "is not a game's id"))
    .max(500)
    .optional()
    .describe('Only these games.'),
  updatedSince: z.iso
    .datetime({ offset: true, error: 'must be a time such as 2026-01-31T12:00:00Z' })
    .refine((time) => time >= '1970' && time < '9999', 'is too far from now')
    .optional()
    .describe('Only games that have changed since this time: the `asOf` of an earlier list.'),
  newestFirst: flagSchema('Reverses the order. Send it again with each cursor.'),
};

const asOfSchema = z.string().describe('Send it as `updatedSince` to get every later change.');

const connectionSchema = objectType('GameConnection', 'A page of games, as a Relay connection.', {
  edges: z
    .array(
      objectType('GameEdge', 'A game in a list.', {
        node: gameSchema,
        cursor: z.string().describe('Its place.'),
      }),
    )
    .describe('The games, with their cursors.'),
  nodes: z.array(gameSchema).describe('The games.'),
  pageInfo: objectType('PageInfo', 'Where a page lies in its list.', {
    hasNextPage: z.boolean().describe('Whether more follow.'),
    hasPreviousPage: z.boolean().describe('Whether this page began at a cursor.'),
    startCursor: z.string().nullable().describe('That of the first game.'),
    endCursor: z.string().nullable().describe('That of the last. Send it as `after`.'),
  }),
  asOf: asOfSchema,
  unreadable: unreadableSchema,
});

export const standingSchema = objectType('Standing', "One player's results.", {
  player: z.string().describe("A seat's `player`, or else its account or bot."),
  games: z.int().describe('Finished games.'),
  wins: z.int().describe('Those won.'),
  draws: z.int().describe('Those drawn.'),
  losses: z.int().describe('Those lost.'),
  points: z.number().describe('1 for a win, and ½ for a draw.'),
});

const gamePageSchema = objectType('GamePage', 'A page of games.', {
  items: z.array(gameSchema).describe('Oldest first, unless `newestFirst`.'),
  nextCursor: nextCursorSchema,
  asOf: asOfSchema,
  unreadable: unreadableSchema,
});

/** A page in REST, and a Relay connection in GraphQL. */
function gameLists(
  { name, path, description }: { name: string; path: string; description: string },
  filters: typeof FILTERS,
  find: typeof findGames,
): Operation[] {
  return [
    operation({
      name,
      description,
      rest: { method: 'GET', path, omits: true },
      graphql: false,
      input: { ...filters, ...PAGE_FIELDS },
      output: gamePageSchema,
      async run(request, query) {
        const { cursors, ...page } = await find(request, query, request.extras);
        return page;
      },
    }),
    operation({
      name,
      description,
      graphql: 'query',
      input: {
        ...filters,
        after: cursorSchema.describe('The `endCursor` of the page before.'),
        first: PAGE_FIELDS.limit,
      },
      points: 20_000,
      output: connectionSchema,
      async run(request, { after, first, ...chosen }) {
        const query = { ...chosen, cursor: after, limit: first };
        const { items, cursors, nextCursor, asOf, unreadable } = await find(request, query, request.extras);
        const ends = { startCursor: cursors[0] ?? null, endCursor: nextCursor ?? cursors.at(-1) ?? null };
        return {
          edges: items.map((node, index) => ({ node, cursor: cursors[index] ?? '' })),
          nodes: items,
          pageInfo: { hasNextPage: nextCursor !== null, hasPreviousPage: after !== undefined, ...ends },
          asOf,
          unreadable,
        };
      },
    }),
  ];
}

export const LISTS: readonly Operation[] = [
  ...gameLists(
    {
      name: 'games',
      path: '/v1/games',
      description:
        'Lists whole games in order of creation. Polling from `asOf` may repeat a change, but never misses one.',
    },
    FILTERS,
    findGames,
  ),
  ...gameLists(
    {
      name: 'myGames',
      path: '/v1/me/games',
      description: "Lists every game in which the caller's account has a seat, private ones too.",
    },
    { ...FILTERS, owner: FILTERS.owner.describe("Only this account's games. By default, anybody's.") },
    myGames,
  ),
  operation({
    name: 'standings',
    description:
      "Adds up one owner's finished games that the caller may read, without forks, imports or aborts.",
    rest: { method: 'GET', path: '/v1/standings' },
    input: {
      tag: tagSchema.optional(),
      owner: accountSchema
        .optional()
        .describe(
          "By default the caller's account. Without an API key it is needed, but for games that were made without one.",
        ),
    },
    points: 20_000,
    output: itemsOf('StandingList', 'The players, by points and then by wins.', standingSchema),
    run: async (request, input) => ({ items: await standings(request, input) }),
  }),
];
