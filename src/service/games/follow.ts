import type { Entry } from '../../match/entry';
import { badField } from '../../match/failure';
import { fold, type Match } from '../../match/match';
import type { Extras } from '../../match/publish';
import type { LogEntry } from '../../match/published';
import { authenticate } from '../accounts/credentials';
import type { Call } from '../call';
import { mapped, merged, type OpenStream } from '../following';
import { askLegalActions } from './queries';
import { Opened, openGame, requireInLog, showEntry, showGame } from './read';
import { followEntries, type Turn, type WaitParts } from './wait';

type Uses = WaitParts | 'logReader' | 'fanOut' | 'queue';

export interface GameUpdate extends Turn {
  readonly gameId: string;
  readonly entry: LogEntry;
}

export interface GameCursor {
  readonly gameId: string;
  readonly after?: number;
  /** In place of the request's credential, for this game. */
  readonly token?: string;
}

/** An entry, with its game as that entry left it. */
interface Moment {
  readonly opened: Opened;
  readonly entry: Entry;
}

function isSpent({ match }: Opened, after: number): boolean {
  return !match.awaited && after === match.version;
}

export async function followLog(
  call: Call<Uses>,
  { gameId, after = -1 }: GameCursor,
  extras: Extras,
): Promise<OpenStream<LogEntry>> {
  const opened = await openGame(call, gameId);
  requireInLog(opened.match, after, 'after');
  return {
    isSpent: isSpent(opened, after),
    items: mapped(followEntries(call, gameId, after), ({ latest, entry }) =>
      showEntry(latest, entry, extras),
    ),
  };
}

async function withToken(call: Call<Uses>, { gameId, token }: GameCursor): Promise<Call<Uses>> {
  if (token === undefined) return call;
  const { service, address, signal } = call;
  const { games: commandGames, keys, queue } = service;
  const credential = await authenticate({ commandGames, keys, queue }, `Bearer ${token}`);
  if (credential.kind !== 'TOKEN' || credential.gameId !== gameId)
    throw badField(`gives the game ${gameId} a token that is not one of its own`, 'games');
  return { service, address, signal, credential };
}

async function followMoments(caller: Call<Uses>, cursor: GameCursor): Promise<OpenStream<Moment>> {
  const call = await withToken(caller, cursor);
  const now = await openGame(call, cursor.gameId);
  const { gameId, after = now.match.version - 1 } = cursor;
  requireInLog(now.match, after, 'after');
  // Only a follower that is behind holds a match of its own.
  let behind: Match | undefined;
  const items = mapped(followEntries(call, gameId, after), async ({ latest, entry }): Promise<Moment> => {
    if (entry.version === latest.game.match.version) behind = undefined;
    else if (behind) behind = fold(behind, [entry]);
    else behind = await call.service.games.matchAt(latest.game, entry.version);
    return { opened: behind ? new Opened(latest.game, latest.reader, behind) : latest, entry };
  });
  return { items, isSpent: isSpent(now, after) };
}

/** Each entry of these games, with the game and the legal actions after it. A game without `after` starts at its last. */
export async function followGames(
  call: Call<Uses>,
  cursors: readonly GameCursor[],
  extras: Extras,
): Promise<OpenStream<GameUpdate>> {
  const ids = cursors.map(({ gameId }) => gameId);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated !== undefined) throw badField(`names ${repeated} twice`, 'games');
  const streams = await Promise.all(cursors.map((cursor) => followMoments(call, cursor)));
  const items = mapped(merged(streams.map((stream) => stream.items)), async ({ opened, entry }) => ({
    gameId: opened.game.registration.id,
    entry: showEntry(opened, entry, extras),
    game: showGame(opened, extras),
    legalActions: extras.omitLegalActions
      ? undefined
      : await askLegalActions(call, opened.match, extras, opened.reader),
  }));
  return { items, isSpent: streams.every((stream) => stream.isSpent), weight: streams.length };
}
