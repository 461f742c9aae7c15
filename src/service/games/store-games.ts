import type { EntityManager } from 'typeorm';
import { beginLater } from '../../match/commands';
import { playerKey } from '../../match/players';
import { GameTokens, type TokenRow } from '../../storage/entities';
import type { Append, NewGame } from '../../storage/log-writer';
import { withoutBlocking } from '../../storage/without-blocking';
import { mintToken, readerOf, requireAccount, requireScope, type Credential } from '../accounts/credentials';
import { lockCaller, requireRoomForGames } from '../accounts/quotas';
import type { Call, Parts } from '../call';
import { claimKey, claimOf, createdBefore } from '../idempotency';
import { cachedGame, type CachedGame } from '../log/game-cache';
import { appendOf } from '../log/projections';
import type { Draft } from './drafts';
import { Opened, showGame, type ShownGame } from './read';

export type StoreParts = 'commands' | 'database' | 'games' | 'logWriter' | 'metrics' | 'settings';

export interface Created {
  readonly game: ShownGame;
  readonly ownerToken: string;
  readonly seats: readonly { readonly seat: string; readonly token: string | null }[];
}

interface Minted extends Omit<Created, 'game'> {
  readonly rows: readonly TokenRow[];
}

const NO_TOKENS: Minted = { ownerToken: '', seats: [], rows: [] };

export interface Inserted {
  readonly draft: Draft;
  readonly minted: Minted;
  readonly append: Append;
}

/** Stores new games, all or nothing. With an idempotency key, a repeat gives the same games and drafts none. */
export async function storeGames(
  call: Call<StoreParts>,
  key: string | undefined,
  request: unknown,
  drafting: () => Promise<Draft[]>,
): Promise<Created[]> {
  const { service, credential } = call;
  if (!call.open) requireAccount(credential);
  requireScope(credential, 'ORGANISE');
  const claim = claimOf(call, key, request);
  const earlier =
    claim && (await withoutBlocking(service.database, (manager) => createdBefore(manager, claim)));
  if (earlier) return repeat(call, earlier);

  const drafts = await drafting();
  const ids = drafts.map(({ registration }) => registration.id);
  const { rivals, stored } = await withoutBlocking(service.database, async (manager) => {
    const rivals = await claimKey(manager, claim, ids);
    if (rivals) return { rivals, stored: [] };
    if (credential.kind === 'KEY' && credential.signedUp) {
      await lockCaller(manager, credential);
      await requireRoomForGames(manager, service.settings, credential, drafts.length);
    }
    return { rivals, stored: await insertDrafts(service, manager, drafts) };
  });
  if (rivals) return repeat(call, rivals);
  return stored.map((each) => handOver(credential, publishInserted(service, each), each.minted));
}

/** Inserts games within the caller's transaction. Once that has committed, each must go to `publishInserted`. */
export async function insertDrafts(
  { logWriter }: Parts<'logWriter'>,
  manager: EntityManager,
  drafts: readonly Draft[],
): Promise<Inserted[]> {
  const games = drafts.map(startingNow).map((draft) => ({
    draft,
    // A tournament hands out no owner token, and mints a seat's when a judge asks for it.
    minted: draft.registration.tournamentId ? NO_TOKENS : mint(draft),
    append: appendOf(draft.registration, null, draft),
  }));
  await logWriter.insertGames(drafts.map(rowOf), tokensOf(games), manager);
  for (const page of drafts.flatMap(({ history }) => history)) await logWriter.insertHistory(page, manager);
  const appends = games.map(({ append }) => append);
  await logWriter.appendNow(appends, manager);
  return games;
}

/** Caches a game that has just been committed, and wakes its bots, clocks and players. */
export function publishInserted(
  { commands, games, metrics }: Parts<'commands' | 'games' | 'metrics'>,
  { draft: { registration, match, entry }, minted, append }: Inserted,
): CachedGame {
  const tokens = new Map(minted.rows.map(({ hash, seat }) => [hash, seat]));
  const game = cachedGame({ registration, match, tokens, last: entry });
  games.keep(game);
  metrics.gamesCreated.inc({ ruleset: match.setup.ruleset });
  commands.publish(game, append);
  return game;
}

/** Tokens are stored only as hashes, so a repeat gets further ones. */
async function repeat(
  { service: { database, games }, credential }: Call<StoreParts>,
  ids: readonly string[],
): Promise<Created[]> {
  const again = await Promise.all(ids.map((id) => games.current(id)));
  const handed = again.map((game) => ({ game, minted: mint(game) }));
  await withoutBlocking(database, (manager) => manager.insert(GameTokens, tokensOf(handed)));
  return handed.map(({ game, minted }) => handOver(credential, game, minted));
}

/** No clock pays for the time that the rest of a batch took to draft, or for the wait for a connection. */
function startingNow(draft: Draft): Draft {
  const { clock, gameId } = draft.match.setup;
  return clock && gameId === draft.registration.id ? { ...draft, ...beginLater(draft, Date.now()) } : draft;
}

function tokensOf(games: readonly { minted: Minted }[]): TokenRow[] {
  return games.flatMap(({ minted }) => minted.rows);
}

function mint({ registration: { id }, match }: Pick<CachedGame, 'registration' | 'match'>): Minted {
  const owner = mintToken(id, null);
  const playable = match.setup.gameId === id;
  const seats = match.setup.seats.map(({ seat, account, bot }) => ({
    seat,
    minted: playable && account === null && bot === null ? mintToken(id, seat) : null,
  }));
  return {
    ownerToken: owner.token,
    seats: seats.map(({ seat, minted }) => ({ seat, token: minted?.token ?? null })),
    rows: [owner.row, ...seats.flatMap(({ minted }) => minted?.row ?? [])],
  };
}

function handOver(credential: Credential, game: CachedGame, { ownerToken, seats }: Minted): Created {
  const reader = credential.kind === 'KEY' ? readerOf(game, credential) : { seats: [], isOwner: true };
  return { game: showGame(new Opened(game, reader)), ownerToken, seats };
}

function rowOf({ registration, match }: Draft): NewGame {
  const { gameId, ruleset, tags, seats } = match.setup;
  const players = seats.map(({ player, account, bot }) => (player ?? account ?? bot ?? '').trim());
  return {
    rated: false,
    agreed: [],
    ...registration,
    ruleset,
    tags,
    seats: seats.map(({ seat }) => seat),
    players,
    playerKeys: players.map(playerKey),
    // The accounts named in an imported log were another server's.
    accounts: gameId === registration.id ? seats.flatMap(({ account }) => account ?? []) : [],
  };
}
