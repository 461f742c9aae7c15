import { randomBytes } from 'node:crypto';
import { sha256 } from '../../match/digest';
import type { Setup } from '../../match/setup';
import { Failure } from '../../match/failure';
import { requireSeat } from '../../match/judging';
import { STRANGER, type Reader } from '../../match/publish';
import type { Scope, TokenRow } from '../../storage/entities';
import { KEY_PREFIX, type ApiKeyStore, type KeyGrant } from './api-keys';
import { noSuchGame, type CachedGame, type GameCache } from '../log/game-cache';
import type { GameQueue } from '../log/game-queue';

interface Checked {
  readonly hash: string;
  /** How long the request waited for it to be looked up, and until when. */
  readonly lookUpMs: number;
  readonly checkedAt: number;
}

export type Credential =
  { readonly kind: 'NONE' } | (Checked & { readonly kind: 'TOKEN'; readonly gameId: string }) | KeyCredential;

export type KeyCredential = Checked & Readonly<KeyGrant> & { readonly kind: 'KEY' };

/** A token names its game, so checking it needs no look-up beyond the game itself. */
const TOKEN = /^tk_(?:seat|owner)_([0-9a-f-]{36})_[0-9a-f]{40}$/;

/** A seat's token or, for null, the owner's. Only `row` is stored. */
export function mintToken(gameId: string, seat: string | null): { token: string; row: TokenRow } {
  const token = `tk_${seat === null ? 'owner' : 'seat'}_${gameId}_${randomBytes(20).toString('hex')}`;
  return { token, row: { gameId, seat, hash: sha256(token) } };
}

export function notValid(): Failure {
  return new Failure('UNAUTHENTICATED', 'The credential is unknown, or has been revoked or replaced.');
}

/** Reads an Authorization header. A token is checked again whenever it is used, against the game as it is then. */
export async function authenticate(
  { commandGames: games, keys, queue }: { commandGames: GameCache; keys: ApiKeyStore; queue: GameQueue },
  header: unknown,
): Promise<Credential> {
  if (header === undefined || header === null) return { kind: 'NONE' };
  const secret = typeof header === 'string' ? /^Bearer +(\S+) *$/i.exec(header)?.[1] : undefined;
  if (secret === undefined)
    throw new Failure('UNAUTHENTICATED', 'A credential is sent as "Bearer <token or key>".');
  const hash = sha256(secret);
  const started = Date.now();
  if (secret.startsWith(KEY_PREFIX)) {
    const grant = await queue.during(keys.grantOf(hash));
    if (grant === null) throw notValid();
    const checkedAt = Date.now();
    return { kind: 'KEY', hash, lookUpMs: checkedAt - started, checkedAt, ...grant };
  }
  const gameId = TOKEN.exec(secret)?.[1];
  if (gameId === undefined) throw notValid();
  const isCached = games.peek(gameId)?.tokens.has(hash);
  if (!isCached && !(await queue.during(games.loadForToken(gameId, hash)))) throw notValid();
  const checkedAt = Date.now();
  return { kind: 'TOKEN', hash, lookUpMs: checkedAt - started, checkedAt, gameId };
}

/**
 * When a request that has now been read arrived. The look-up of its credential was our time, and not the player's. But a
 * body that comes after the look-up was not kept waiting by it, so the allowance runs out as fast as it was earned.
 */
export function arrivalOf(credential: Credential): number {
  const now = Date.now();
  if (credential.kind === 'NONE') return now;
  return now - Math.max(0, credential.lookUpMs - (now - credential.checkedAt));
}

/** The credential of a request that we have kept waiting since its look-up. */
export function afterWait(credential: Credential): Credential {
  const now = Date.now();
  if (credential.kind === 'NONE' || now === credential.checkedAt) return credential;
  return { ...credential, lookUpMs: credential.lookUpMs + now - credential.checkedAt, checkedAt: now };
}

/** For a request that has been waiting, during which its key may have been revoked. */
export async function confirmKey(keys: ApiKeyStore, credential: Credential): Promise<void> {
  if (credential.kind === 'KEY' && (await keys.grantOf(credential.hash)) === null) throw notValid();
}

/** What a credential is to a game. A private game does not exist for a stranger. */
export function readerOf(
  game: Pick<CachedGame, 'registration' | 'tokens' | 'match'>,
  credential: Credential,
): Reader {
  const reader = readerBySetup(game, game.match.setup, credential);
  return game.match.state.result ? { ...reader, afterTheEnd: true } : reader;
}

/** The same for a game that has not been opened. */
export function readerBySetup(
  { registration, tokens }: Pick<CachedGame, 'registration' | 'tokens'>,
  setup: Setup,
  credential: Credential,
): Reader {
  let reader = STRANGER;
  if (credential.kind === 'TOKEN' && credential.gameId === registration.id) {
    const seat = tokens.get(credential.hash);
    if (seat === undefined) throw notValid();
    reader = seat === null ? { seats: [], isOwner: true } : { seats: [seat], isOwner: false };
  } else if (credential.kind === 'KEY') {
    // The accounts named in an imported log were another server's.
    const seated = setup.gameId === registration.id ? setup.seats : [];
    const seats = seated.filter(({ account }) => account === credential.account).map(({ seat }) => seat);
    const { owner, judges, tournamentId } = registration;
    const runsIt = owner === credential.account || Boolean(judges?.includes(credential.account));
    // No entrant owns its own game, even if it runs the tournament.
    reader = { seats, isOwner: runsIt && !(tournamentId && seats.length > 0) };
  }
  const isStranger = !reader.isOwner && reader.seats.length === 0;
  if (registration.private && isStranger && !hasScope(credential, 'ADMIN')) throw noSuchGame(registration.id);
  return reader;
}

export function lacking(credential: Credential, what: string): Failure {
  return credential.kind === 'NONE'
    ? new Failure('UNAUTHENTICATED', `This needs ${what}, sent as "Authorization: Bearer …".`)
    : new Failure('FORBIDDEN', `This needs ${what}.`);
}

/** The seats that a command may be for. */
export function requireSeats(game: CachedGame, credential: Credential, named?: string): readonly string[] {
  const seats = requireHeldSeats(game, credential, named);
  requireScope(credential, 'PLAY');
  return seats;
}

/** The seats that a read may be for: the one that it names, or all that its credential holds. */
export function requireHeldSeats(
  game: CachedGame,
  credential: Credential,
  named?: string,
): readonly string[] {
  const { seats } = readerOf(game, credential);
  if (seats.length === 0) throw lacking(credential, 'the credential of a seat in this game');
  if (named === undefined) return seats;
  requireSeat(
    game.match.setup.seats.map(({ seat }) => seat),
    named,
    'seat',
  );
  if (!seats.includes(named)) throw lacking(credential, `the credential of the ${named} seat`);
  return [named];
}

export function requireOneSeat(game: CachedGame, credential: Credential, named?: string): string {
  const [seat, ...others] = requireSeats(game, credential, named);
  if (seat !== undefined && others.length === 0) return seat;
  throw new Failure(
    'BAD_REQUEST',
    'This account holds several seats of the game, so the request must name its `seat`.',
  );
}

export function requireOwner(game: CachedGame, credential: Credential): void {
  if (!readerOf(game, credential).isOwner)
    throw lacking(credential, "the game's owner token, or a key of the account that owns it");
  requireScope(credential, ...scopesToRun(credential, game.registration.owner));
}

/** The owner runs a game or a tournament with ORGANISE. A judge whom it has named may do so with PLAY too. */
export function scopesToRun(credential: Credential, owner: string | null): Scope[] {
  return accountOf(credential) === owner ? ['ORGANISE'] : ['PLAY', 'ORGANISE'];
}

/** The owner, or an ADMIN who does not play in the game. */
export function requireJudge(game: CachedGame, credential: Credential): void {
  if (!hasScope(credential, 'ADMIN') || readerOf(game, credential).seats.length > 0)
    requireOwner(game, credential);
}

export function hasScope(credential: Credential, scope: Scope): boolean {
  return credential.kind === 'KEY' && credential.scopes.includes(scope);
}

/** Refuses a key that has none of these scopes. A token has no scopes: it may do all that its seat or owner may. */
export function requireScope(credential: Credential, ...anyOf: Scope[]): void {
  if (credential.kind === 'KEY' && !anyOf.some((scope) => hasScope(credential, scope)))
    throw lacking(credential, `a key with the ${anyOf.join(' or ')} scope`);
}

/** Any key may read. For more than that, name the scopes of which it needs one. */
export function requireKey(credential: Credential, ...anyOf: Scope[]): KeyCredential {
  if (credential.kind !== 'KEY') throw lacking(credential, 'an API key');
  if (anyOf.length > 0) requireScope(credential, ...anyOf);
  return credential;
}

export function requireAccount(credential: Credential, ...anyOf: Scope[]): string {
  return requireKey(credential, ...anyOf).account;
}

export function accountOf(credential: Credential): string | null {
  return credential.kind === 'KEY' ? credential.account : null;
}
