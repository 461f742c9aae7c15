import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { known } from '../../kernel/schema';
import { beginLater } from '../../match/commands';
import { canonicalJson, sha256 } from '../../match/digest';
import { badField, Failure } from '../../match/failure';
import { playerKey } from '../../match/players';
import type { Database } from '../../storage/database';
import { Creations, GameTokens, type CreationRow, type TokenRow } from '../../storage/entities';
import { isBusy } from '../../storage/errors';
import type { NewGame } from '../../storage/log-writer';
import { mintToken, readerOf, requireAccount, type Credential } from '../accounts/credentials';
import type { Call } from '../call';
import { cachedGame, type CachedGame } from '../log/game-cache';
import { appendOf } from '../log/projections';
import type { Draft } from './drafts';
import { isLoopback } from '../settings';
import { showGame, type ShownGame } from './read';

export type StoreParts = 'commands' | 'database' | 'games' | 'logWriter' | 'metrics';

export interface Created {
  readonly game: ShownGame;
  readonly ownerToken: string;
  readonly seats: readonly { readonly seat: string; readonly token: string | null }[];
}

interface Minted extends Omit<Created, 'game'> {
  readonly rows: readonly TokenRow[];
}

type Claim = Pick<CreationRow, 'account' | 'idempotencyKey' | 'fingerprint'>;

const SHORTEST_SHARED_KEY = 20;
const LOCK_WAIT_MS = 20;
const LONGEST_PAUSE_MS = 400;
const PATIENCE_MS = 10_000;

/** Stores new games, all or nothing. With an idempotency key, a repeat gives the same games and drafts none. */
export async function storeGames(
  call: Call<StoreParts>,
  key: string | undefined,
  request: unknown,
  drafting: () => Promise<Draft[]>,
): Promise<Created[]> {
  const { service, credential } = call;
  if (!call.open) requireAccount(credential);
  if (key !== undefined) requireHardToGuess(call, key);
  const claim =
    key === undefined
      ? null
      : { account: scopeOf(credential), idempotencyKey: key, fingerprint: sha256(canonicalJson(request)) };
  const earlier = claim && (await repeat(call, claim));
  if (earlier) return earlier;

  const drafts = await drafting();
  const stored = await withoutBlocking(service.database, async (manager) => {
    if (claim && !(await claimKey(manager, claim, drafts))) return null;
    const games = drafts.map(startingNow).map((draft) => ({
      draft,
      minted: mint(draft),
      append: appendOf(draft.registration, null, draft),
    }));
    await service.logWriter.insertGames(drafts.map(rowOf), manager);
    await insertTokens(manager, games);
    for (const page of drafts.flatMap(({ history }) => history))
      await service.logWriter.insertHistory(page, manager);
    const appends = games.map(({ append }) => append);
    await service.logWriter.appendNow(appends, manager);
    return games;
  });
  if (!stored) return known(claim && (await repeat(call, claim)), 'creation with this key');

  return stored.map(({ draft: { registration, match, entry }, minted, append }) => {
    const tokens = Object.fromEntries(minted.rows.map(({ hash, seat }) => [hash, seat]));
    const game = cachedGame({ registration, match, tokens, last: entry });
    service.games.keep(game);
    service.metrics.gamesCreated.inc({ ruleset: match.setup.ruleset });
    service.commands.publish(game, append);
    return handOver(credential, game, minted);
  });
}

/** Requests with no credential share their keys, and a repeat gets tokens. Only this machine's programs are trusted. */
function requireHardToGuess({ credential, address }: Call<never>, key: string): void {
  if (credential.kind !== 'NONE' || isLoopback(address) || key.length >= SHORTEST_SHARED_KEY) return;
  throw badField(
    `needs ${SHORTEST_SHARED_KEY} characters without an API key, since whoever guesses it gets the game's tokens. Send a random UUID`,
    'idempotencyKey',
  );
}

/** Whose idempotency keys these are. A token has its own, since it may fork a game that others cannot read. */
function scopeOf(credential: Credential): string {
  return credential.kind === 'KEY'
    ? credential.account
    : credential.kind === 'TOKEN'
      ? `:${credential.hash}`
      : '';
}

/** A transaction that never waits for a lock while it holds a connection: it gives that back, and tries again. */
async function withoutBlocking<T>(
  database: Database,
  work: (manager: EntityManager) => Promise<T>,
): Promise<T> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (let pauseMs = LOCK_WAIT_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    try {
      return await database.lane('creations').transaction(async (manager) => {
        if (database.shared) await manager.query(`SET LOCAL lock_timeout = ${LOCK_WAIT_MS}`);
        return work(manager);
      });
    } catch (error) {
      if (!isBusy(error) || Date.now() >= giveUpAt) throw error;
    }
    await sleep(pauseMs);
  }
}

/** False if a rival with the same key has committed. */
async function claimKey(manager: EntityManager, claim: Claim, drafts: readonly Draft[]): Promise<boolean> {
  const creation = { ...claim, gameIds: drafts.map(({ registration }) => registration.id) };
  const insert = manager.getRepository(Creations).createQueryBuilder().insert().values(creation).orIgnore();
  const inserted: unknown = (await insert.returning('account').execute()).raw;
  return Array.isArray(inserted) && inserted.length > 0;
}

/** Tokens are stored only as hashes, so a repeat gets further ones. */
async function repeat(
  { service: { database, games }, credential }: Call<StoreParts>,
  { fingerprint, ...key }: Claim,
): Promise<Created[] | null> {
  const earlier = await withoutBlocking(database, (manager) =>
    manager.getRepository(Creations).findOneBy(key),
  );
  if (!earlier) return null;
  if (earlier.fingerprint !== fingerprint)
    throw new Failure('IDEMPOTENCY_MISMATCH', 'This idempotency key was used to create other games.');
  const again = await Promise.all(earlier.gameIds.map((id) => games.current(id)));
  const handed = again.map((game) => ({ game, minted: mint(game) }));
  await withoutBlocking(database, (manager) => insertTokens(manager, handed));
  return handed.map(({ game, minted }) => handOver(credential, game, minted));
}

/** No clock pays for the time that the rest of a batch took to draft, or for the wait for a connection. */
function startingNow(draft: Draft): Draft {
  const { clock, gameId } = draft.match.setup;
  return clock && gameId === draft.registration.id ? { ...draft, ...beginLater(draft, Date.now()) } : draft;
}

async function insertTokens(manager: EntityManager, games: readonly { minted: Minted }[]): Promise<void> {
  await manager.getRepository(GameTokens).insert(games.flatMap(({ minted }) => minted.rows));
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
  return { game: showGame({ game, match: game.match, reader }), ownerToken, seats };
}

function rowOf({ registration, match }: Draft): NewGame {
  const { gameId, ruleset, tags, seats } = match.setup;
  const players = seats.map(({ player, account, bot }) => (player ?? account ?? bot ?? '').trim());
  return {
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
