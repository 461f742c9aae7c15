import { badField } from '../records/failure';
import { listGames, settledUntil, tallyPlayers, type GameFilter, type Tally } from '../storage/game-lists';
import { accountOf, readerOf, type Credential } from './credentials';
import { showGame, type Page, type ShownGame } from './reading';
import type { Call } from './service';

/** As an `owner` filter: games of every owner. No account can have this name. */
export const ANY_OWNER = '*';

export interface GameQuery extends Pick<GameFilter, 'tag' | 'ruleset' | 'player' | 'ids'> {
  readonly owner?: string;
  readonly status?: 'ACTIVE' | 'FINISHED';
  readonly updatedSince?: string;
  readonly newestFirst?: boolean;
  readonly cursor?: string;
  readonly limit: number;
}

export interface GamePage extends Page<ShownGame> {
  readonly asOf: string;
  /** For each item, the cursor that leads on from it. */
  readonly cursors: readonly string[];
}

function visibleTo(credential: Credential): Pick<GameFilter, 'account' | 'tokenGame'> {
  return {
    account: accountOf(credential),
    tokenGame: credential.kind === 'TOKEN' ? credential.gameId : null,
  };
}

/** A cursor carries its first page's `asOf`, so that polling from any page's misses nothing on the earlier ones. */
function readCursor(cursor: string): { afterSeq: string; asOf: string } {
  const [, afterSeq, ms] = /^(\d{1,18})\.(\d{13})$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (afterSeq === undefined) throw badField('is not a cursor of this list', 'cursor');
  return { afterSeq, asOf: new Date(Number(ms)).toISOString() };
}

export async function findGames({ service, credential }: Call, query: GameQuery): Promise<GamePage> {
  const {
    cursor,
    limit,
    status,
    owner = accountOf(credential) ?? ANY_OWNER,
    updatedSince,
    newestFirst,
    ...filters
  } = query;
  const { afterSeq, asOf } =
    cursor === undefined
      ? { afterSeq: undefined, asOf: await settledUntil(service.database) }
      : readCursor(cursor);
  const filter = {
    ...filters,
    ...visibleTo(credential),
    owner: owner === ANY_OWNER ? undefined : owner,
    finished: status && status === 'FINISHED',
    updatedSince: updatedSince && new Date(updatedSince).toISOString(),
    [newestFirst ? 'beforeSeq' : 'afterSeq']: afterSeq,
  };
  const found = await listGames(service.database, filter, newestFirst ? 'seq DESC' : 'seq', limit + 1);
  const listed = found.slice(0, limit);
  const games = await Promise.all(listed.map(({ id, version }) => service.games.atLeast(id, version)));
  const cursors = listed.map(({ seq }) => Buffer.from(`${seq}.${Date.parse(asOf)}`).toString('base64url'));
  return {
    items: games.map((game) => showGame({ game, match: game.match, reader: readerOf(game, credential) })),
    nextCursor: found.length > limit ? (cursors.at(-1) ?? null) : null,
    asOf,
    cursors,
  };
}

/** Without an account or an `owner`, those of the games that have no owner, as on an open server. */
export function standings(
  { service, credential }: Call,
  { tag, owner }: { tag?: string; owner?: string },
): Promise<Tally[]> {
  const account = accountOf(credential);
  return tallyPlayers(service.database, { account, tokenGame: null, owner: owner ?? account, tag });
}
