import { z } from 'zod';
import { badField } from '../../match/failure';
import { asId } from '../../match/identifiers';
import { entrySchema, gameSchema, legalActionsSchema, type LogEntry } from '../../match/published';
import { documentSchema } from '../../match/setup';
import { followLobby } from '../../service/challenges/lobby';
import { followMyEvents, myCursor, type AccountEvent } from '../../service/events/feed';
import { EVENT_TYPES } from '../../service/events/kinds';
import { followGames, followLog, type GameCursor, type GameUpdate } from '../../service/games/follow';
import { gameIdSchema, inputType, objectType } from '../fields';
import { operation, type Operation } from '../operation';
import { stream, type Stream, type Streaming } from '../stream';
import { afterSchema } from './reading';
import { challengePageSchema, rulesetFilterSchema } from './challenges';
import { TOURNAMENT_STREAM } from './tournaments';

/** With a cursor and a token each, their URL is within the 16 KB that Node allows a request's head. */
const MOST_GAMES = 100;
const LAST_EVENT_ID = 'Last-Event-ID';
const GAME_IN_URL = /^([^:]+)(?::(-1|\d{0,9})(?::(\S+))?)?$/;

export const updateSchema = objectType(
  'GameUpdate',
  'A log entry, with the game and its legal actions as that entry left them.',
  {
    gameId: asId("The game's id.", z.string()),
    entry: entrySchema,
    game: gameSchema,
    legalActions: legalActionsSchema,
  },
);

export const accountEventSchema = objectType(
  'AccountEvent',
  "Something that concerns an account. Its `type`, `timestamp` and `data` are those of a webhook's message.",
  {
    cursor: z.string().describe('Send it as `after` to get all later events.'),
    type: z.string().describe(`One of ${EVENT_TYPES.join(', ')}, or a later addition.`),
    timestamp: z.string().describe('When it happened.'),
    gameId: asId('The game that it is about.', z.string()).nullable(),
    challengeId: asId('The challenge that it is about.', z.string()).nullable(),
    tournamentId: asId('The tournament that it is about.', z.string()).nullable(),
    data: documentSchema('Its particulars, which depend on its type.'),
  },
);

const UPDATES_AFTER = afterSchema.describe(
  'Only entries after this version. Without it, the first update is the game as it is.',
);

const EVENTS_AFTER = z
  .string()
  .max(200)
  .optional()
  .describe('Only events after this cursor. Without it, they start at the oldest that is kept.');

/** A browser that reconnects sends its first URL again, so the header is the later word. */
function lastEventIdSchema(pattern: RegExp): z.ZodOptional<z.ZodString> {
  return z
    .string()
    .regex(pattern, 'must be the `id` of an event of this stream')
    .optional()
    .describe('The `id` of the last event received. It overrides any version or cursor in the URL.');
}

function cursorsInUrl(games: readonly string[], lastEventId?: string, tokens = ''): GameCursor[] {
  const seen = lastEventId?.split('.');
  if (seen && seen.length !== games.length) throw badField('is of a stream of other games', LAST_EVENT_ID);
  return games.map((game, index) => {
    const [, id = '', asked, token] = GAME_IN_URL.exec(game) ?? [];
    const gameId = id.toLowerCase();
    const after = seen?.[index] || asked;
    return {
      gameId,
      after: after ? Number(after) : undefined,
      token: token ?? tokens.split(/[\s,]+/).find((each) => each.includes(`_${gameId}_`)),
    };
  });
}

export const STREAMS: readonly Stream[] = [
  stream({
    name: 'gameLog',
    description: "Follows a game's log from any version, with no gap or repeat, until the game ends.",
    input: { gameId: gameIdSchema, after: afterSchema },
    output: entrySchema,
    open: (request, cursor) => followLog(request, cursor, request.extras),
  }),
  stream({
    name: 'gameUpdates',
    description: 'Follows a game until it ends: each log entry, with the game and its legal actions.',
    input: { gameId: gameIdSchema, after: UPDATES_AFTER },
    output: updateSchema,
    open: (request, cursor) => followGames(request, [cursor], request.extras),
  }),
  stream({
    name: 'stream',
    description:
      "Follows a game's log until the game ends. The `id` of each event is a version, and its `data` the entry.",
    rest: {
      path: '/v1/games/{gameId}/stream',
      headers: { [LAST_EVENT_ID]: 'lastEventId' },
      listsOptions: true,
      omits: true,
    },
    graphql: false,
    input: {
      gameId: gameIdSchema,
      after: afterSchema,
      with: z
        .literal('game')
        .optional()
        .describe('Send each entry as a GameUpdate. Without `after`, the first is then the game as it is.'),
      lastEventId: lastEventIdSchema(/^\d{1,9}$/),
    },
    output: z.union([entrySchema, updateSchema]),
    async open(
      request,
      { gameId, after, lastEventId, with: withGame },
    ): Promise<Streaming<LogEntry | GameUpdate>> {
      const cursor = { gameId, after: lastEventId === undefined ? after : Number(lastEventId) };
      const { extras } = request;
      const opened = withGame ? followGames(request, [cursor], extras) : followLog(request, cursor, extras);
      return { ...(await opened), idOf: (item) => String(('entry' in item ? item.entry : item).version) };
    },
  }),
  stream({
    name: 'updatesOfGames',
    description: 'Follows many games at once, each from its own version, until all have ended.',
    input: {
      games: z
        .array(
          inputType('GameCursor', 'A game to follow.', {
            gameId: gameIdSchema,
            after: UPDATES_AFTER,
            token: z
              .string()
              .max(200)
              .optional()
              .describe("A seat's or the owner's, to read this game with."),
          }),
        )
        .min(1)
        .max(MOST_GAMES)
        .describe(`Up to ${MOST_GAMES} games.`),
    },
    output: updateSchema,
    open: (request, { games }) => followGames(request, games, request.extras),
  }),
  stream({
    name: 'updatesOfGames',
    description:
      'Follows many games at once, each from its own version, until all have ended. The `id` of an event holds the versions of them all.',
    rest: {
      path: '/v1/stream',
      headers: { [LAST_EVENT_ID]: 'lastEventId', 'Game-Tokens': 'tokens' },
      listsOptions: true,
      omits: true,
    },
    graphql: false,
    input: {
      games: z
        .array(z.string().max(300).regex(GAME_IN_URL, 'must be ID, ID:AFTER or ID:AFTER:TOKEN'))
        .min(1)
        .max(MOST_GAMES)
        .describe(
          `Up to ${MOST_GAMES} games, each as ID, ID:AFTER or ID:AFTER:TOKEN. Without AFTER, its first update is the game as it is.`,
        ),
      lastEventId: lastEventIdSchema(/^\d{0,9}(\.\d{0,9})*$/),
      tokens: z
        .string()
        .optional()
        .describe('Tokens for these games, with commas, to keep them out of the URL.'),
    },
    output: updateSchema,
    async open(request, { games, lastEventId, tokens }): Promise<Streaming<GameUpdate>> {
      const cursors = cursorsInUrl(games, lastEventId, tokens);
      const seen = new Map(cursors.map(({ gameId, after = -1 }) => [gameId, after < 0 ? '' : after]));
      const idOf = ({ gameId, entry }: GameUpdate): string =>
        [...seen.set(gameId, entry.version).values()].join('.');
      return { ...(await followGames(request, cursors, request.extras)), idOf };
    },
  }),
  stream({
    name: 'myEvents',
    description: "Follows the events of the caller's account, with no gap or repeat.",
    rest: { path: '/v1/me/stream', headers: { [LAST_EVENT_ID]: 'after' } },
    input: { after: EVENTS_AFTER },
    output: accountEventSchema,
    open: async (request, { after }): Promise<Streaming<AccountEvent>> => ({
      ...(await followMyEvents(request, after)),
      idOf: ({ cursor }) => cursor,
    }),
  }),
  stream({
    name: 'openChallenges',
    description:
      'Gives the newest 100 challenges that are offered to all: at once, and whenever they change.',
    rest: { path: '/v1/challenges/stream' },
    input: { ruleset: rulesetFilterSchema },
    output: challengePageSchema,
    open: (request, { ruleset }) => Promise.resolve(followLobby(request, ruleset)),
  }),
  TOURNAMENT_STREAM,
];

export const STREAM_CURSORS: readonly Operation[] = [
  operation({
    name: 'myCursor',
    description:
      "Gives the cursor of the last event of the caller's account, so that only later ones follow.",
    rest: { method: 'GET', path: '/v1/me/cursor' },
    input: {},
    output: objectType('EventCursor', "The end of an account's events.", {
      cursor: z.string().describe('Send it to `myEvents` as `after`.'),
    }),
    run: async (request) => ({ cursor: await myCursor(request) }),
  }),
];
