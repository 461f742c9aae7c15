import { badField } from '../../match/failure';
import type { Extras } from '../../match/publish';
import {
  listGames,
  settledUntil,
  tallyPlayers,
  type GameFilter,
  type Listed,
  type Tally,
} from '../../storage/game-lists';
import { Pace } from '../budget';
import { UnreadableGame, type CachedGame } from '../log/game-cache';
import { accountOf, requireAccount } from '../accounts/credentials';
import { Opened, showGame, type Page, type PartlyShownGame } from './read';
import type { Call, Parts } from '../call';
import { cursorAt, placeIn } from '../paging';
import { isHeavy, weightOf } from '../workers/cost';

type Uses = 'database' | 'games' | 'registry';

/** As an `owner` filter: games of every owner. No account can have this name. */
export const ANY_OWNER = '*';

export interface GameQuery extends Pick<GameFilter, 'tag' | 'ruleset' | 'player' | 'ids' | 'seated'> {
  readonly owner?: string;
  readonly status?: 'ACTIVE' | 'FINISHED';
  readonly updatedSince?: string;
  readonly newestFirst?: boolean;
  readonly cursor?: string;
  readonly limit: number;
}

export interface GamePage extends Page<PartlyShownGame> {
  readonly asOf: string;
  /** For each item, the cursor that leads on from it. */
  readonly cursors: readonly string[];
  /** The ids of this page's games that cannot be opened. */
  readonly unreadable: readonly string[];
}

/** A page ends early once its heavy games weigh this much. */
const PAGE_WEIGHT = 500_000;
/** Games that are read from the database together. */
const LOADED_TOGETHER = 100;
/** In points: showing a game costs about one for so much of its weight. */
const WEIGHT_A_POINT = 50;

/** The listed games, or as many of the first as one answer, or its `share`, can hold. Null stands for one that cannot be opened. */
export async function loadPage(
  { games }: Parts<'games'>,
  listed: readonly { id: string; version: number }[],
  share = 1,
): Promise<(CachedGame | null)[]> {
  const page: (CachedGame | null)[] = [];
  const load = ({ id, version }: (typeof listed)[number]): Promise<CachedGame | null> =>
    games.atLeast(id, version).catch((error: unknown) => {
      if (error instanceof UnreadableGame) return null;
      throw error;
    });
  let weight = 0;
  while (page.length < listed.length) {
    for (const game of await Promise.all(
      listed.slice(page.length, page.length + LOADED_TOGETHER).map(load),
    )) {
      page.push(game);
      if (game && isHeavy(game.match)) weight += weightOf(game.match);
      if (weight >= share * PAGE_WEIGHT) return page;
    }
  }
  return page;
}

/** For a list's filter, which would otherwise find nothing in silence. */
export function requireRuleset({ registry }: Parts<'registry'>, id: string | undefined): void {
  if (id !== undefined && !registry.find(id))
    throw badField(`must be one of ${registry.ids.join(', ')}`, 'ruleset');
}

export interface ListedGame extends Listed {
  /** Leads on from it. */
  readonly cursor: string;
}

/** The games that match, of those that the caller may read. None is opened. */
export async function listMatching(
  { service, credential }: Call<'database' | 'registry'>,
  query: GameQuery,
): Promise<{ games: ListedGame[]; hasMore: boolean; asOf: string }> {
  const {
    cursor,
    limit,
    status,
    owner = accountOf(credential) ?? ANY_OWNER,
    updatedSince,
    newestFirst,
    ...filters
  } = query;
  requireRuleset(service, filters.ruleset);
  // A cursor carries its first page's `asOf`, so that polling from any page's misses nothing on the earlier ones.
  const [afterSeq, asOfMs] = placeIn(cursor, /^(\d{1,18})\.(\d{13})$/);
  const asOf = asOfMs ? new Date(Number(asOfMs)).toISOString() : await settledUntil(service.database);
  const filter = {
    ...filters,
    account: accountOf(credential),
    tokenGame: credential.kind === 'TOKEN' ? credential.gameId : null,
    owner: owner === ANY_OWNER ? undefined : owner,
    finished: status && status === 'FINISHED',
    updatedSince: updatedSince && new Date(updatedSince).toISOString(),
    [newestFirst ? 'beforeSeq' : 'afterSeq']: afterSeq,
  };
  const found = await listGames(service.database, filter, newestFirst ? 'seq DESC' : 'seq', limit + 1);
  const games = found
    .slice(0, limit)
    .map((game) => ({ cursor: cursorAt(`${game.seq}.${Date.parse(asOf)}`), ...game }));
  return { games, hasMore: found.length > limit, asOf };
}

export async function findGames(call: Call<Uses>, query: GameQuery, extras: Extras): Promise<GamePage> {
  const { service, credential, budget } = call;
  const { games: found, hasMore, asOf } = await listMatching(call, query);
  const games = await loadPage(service, found);
  const listed = found.slice(0, games.length);
  const pace = budget?.pace ?? new Pace();
  const items: PartlyShownGame[] = [];
  for (const game of games.filter((each) => each !== null)) {
    await pace.admit(weightOf(game.match) / WEIGHT_A_POINT);
    items.push(showGame(new Opened(game, credential), extras));
  }
  const cursors = listed.map(({ cursor }) => cursor);
  return {
    items,
    nextCursor: hasMore || found.length > listed.length ? (cursors.at(-1) ?? null) : null,
    asOf,
    cursors: cursors.filter((_, index) => games[index]),
    unreadable: listed.filter((_, index) => !games[index]).map(({ id }) => id),
  };
}

export function myGames(call: Call<Uses>, query: GameQuery, extras: Extras): Promise<GamePage> {
  return findGames(call, { owner: ANY_OWNER, ...query, seated: requireAccount(call.credential) }, extras);
}

/** Without an account or an `owner`, those of the games that were made without a key, as on an open server. */
export async function standings(
  { service: { database }, credential, open }: Call<Uses>,
  { tag, owner }: { tag?: string; owner?: string },
): Promise<Tally[]> {
  const account = accountOf(credential);
  const visible = { account, tokenGame: null, tag, withoutChallenges: true };
  const filter = { ...visible, owner: owner ?? account };
  const tallies = await tallyPlayers(database, filter);
  if (tallies.length > 0 || filter.owner !== null) return tallies;
  const hasAny = async (games: GameFilter): Promise<boolean> =>
    (await listGames(database, games, 'seq', 1)).length > 0;
  if ((await hasAny(filter)) || (open && !(await hasAny(visible)))) return tallies;
  // Anybody may use any tag, so adding several owners' games up would let a stranger change the table.
  throw badField("is required without an API key, since standings are of one account's games", 'owner');
}
