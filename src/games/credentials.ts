import { randomBytes } from 'node:crypto';
import { sha256 } from '../records/digest';
import { Failure } from '../records/failure';
import { requireSeat } from '../records/judging';
import { STRANGER, type Reader } from '../records/publish';
import type { TokenRow } from '../storage/entities';
import { KEY_PREFIX, type KeyRing } from './api-keys';
import { noSuchGame, type HeldGame, type HotGames } from './hot-games';

export type Credential =
  | { readonly kind: 'NONE' }
  | { readonly kind: 'TOKEN'; readonly hash: string; readonly gameId: string }
  | { readonly kind: 'KEY'; readonly hash: string; readonly account: string };

export const ANONYMOUS: Credential = { kind: 'NONE' };

/** A token names its game, so checking it needs no look-up beyond the game itself. */
const TOKEN = /^tk_(?:seat|owner)_([0-9a-f-]{36})_[0-9a-f]{40}$/;

/** A seat's token or, for null, the owner's. Only `row` is stored. */
export function mintToken(gameId: string, seat: string | null): { token: string; row: TokenRow } {
  const token = `tk_${seat === null ? 'owner' : 'seat'}_${gameId}_${randomBytes(20).toString('hex')}`;
  return { token, row: { gameId, seat, hash: sha256(token) } };
}

function notValid(): Failure {
  return new Failure('UNAUTHENTICATED', 'The credential is unknown, or has been revoked or replaced.');
}

/** Reads an Authorization header. A token is checked again whenever it is used, against the game as it is then. */
export async function authenticate(
  { games, keys }: { games: HotGames; keys: KeyRing },
  header: unknown,
): Promise<Credential> {
  if (header === undefined || header === null) return ANONYMOUS;
  const secret = typeof header === 'string' ? /^Bearer +(\S+) *$/i.exec(header)?.[1] : undefined;
  if (secret === undefined)
    throw new Failure('UNAUTHENTICATED', 'A credential is sent as "Bearer <token or key>".');
  const hash = sha256(secret);
  if (secret.startsWith(KEY_PREFIX)) {
    const account = await keys.accountOf(hash);
    if (account === null) throw notValid();
    return { kind: 'KEY', hash, account };
  }
  const gameId = TOKEN.exec(secret)?.[1];
  if (gameId === undefined) throw notValid();
  if (games.peek(gameId)?.tokens[hash] === undefined) {
    const game = await games.load(gameId).catch((error: unknown) => {
      throw error instanceof Failure && error.code === 'NOT_FOUND' ? notValid() : error;
    });
    if (game.tokens[hash] === undefined) throw notValid();
  }
  return { kind: 'TOKEN', hash, gameId };
}

/** For a request that has been waiting, during which its key may have been revoked. */
export async function confirmKey(keys: KeyRing, credential: Credential): Promise<void> {
  if (credential.kind === 'KEY' && (await keys.accountOf(credential.hash)) === null) throw notValid();
}

/** What a credential is to a game. A private game does not exist for a stranger. */
export function readerOf({ registration, tokens, match }: HeldGame, credential: Credential): Reader {
  let reader = STRANGER;
  if (credential.kind === 'TOKEN' && credential.gameId === registration.id) {
    const seat = tokens[credential.hash];
    if (seat === undefined) throw notValid();
    reader = seat === null ? { seats: [], isOwner: true } : { seats: [seat], isOwner: false };
  } else if (credential.kind === 'KEY') {
    // The accounts named in an imported log were another server's.
    const seated = match.setup.gameId === registration.id ? match.setup.seats : [];
    const seats = seated.filter(({ account }) => account === credential.account).map(({ seat }) => seat);
    reader = { seats, isOwner: registration.owner === credential.account };
  }
  if (registration.private && !reader.isOwner && reader.seats.length === 0) throw noSuchGame(registration.id);
  return reader;
}

function lacking(credential: Credential, what: string): Failure {
  return credential.kind === 'NONE'
    ? new Failure('UNAUTHENTICATED', `This needs ${what}, sent as "Authorization: Bearer …".`)
    : new Failure('FORBIDDEN', `This needs ${what}.`);
}

/** The seats that a request may be for: the one that it names, or all that its credential holds. */
export function requireSeats(game: HeldGame, credential: Credential, named?: string): readonly string[] {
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

export function requireOneSeat(game: HeldGame, credential: Credential, named?: string): string {
  const [seat, ...others] = requireSeats(game, credential, named);
  if (seat !== undefined && others.length === 0) return seat;
  throw new Failure(
    'BAD_REQUEST',
    'This account holds several seats of the game, so the request must name its `seat`.',
  );
}

export function requireOwner(game: HeldGame, credential: Credential): void {
  if (!readerOf(game, credential).isOwner)
    throw lacking(credential, "the game's owner token, or a key of the account that owns it");
}

export function requireAccount(credential: Credential): string {
  if (credential.kind !== 'KEY') throw lacking(credential, 'an API key');
  return credential.account;
}

export function accountOf(credential: Credential): string | null {
  return credential.kind === 'KEY' ? credential.account : null;
}
