import type { CreatedGame, Game } from '../api';
import { linkTo } from '../route';
import { read, readAll, write } from '../storage';

// The tokens of the games that this browser plays or made. The server shows each only once.

/** A seat that is played here. Says whether it will outlast the page. */
export function keepSeat(gameId: string, seat: string, token: string): boolean {
  write(`game ${gameId}`, String(Date.now()));
  return write(`seat ${gameId} ${seat}`, token);
}

/** A seat that is for somebody else. */
export function keepInvitation(gameId: string, seat: string, token: string): void {
  write(`invitation ${gameId} ${seat}`, token);
}

export function keepOwner(gameId: string, token: string): boolean {
  write(`game ${gameId}`, String(Date.now()));
  return write(`owner ${gameId}`, token);
}

/** A game that an account made is its own, and needs no owner's token. */
export function keepCreated({ game, seats, ownerToken }: CreatedGame, ownSeats: readonly string[]): void {
  if (game.owner === null) keepOwner(game.id, ownerToken);
  else if (game.yourSeats.length === 0) write(`game ${game.id}`, String(Date.now()));
  for (const { seat, token } of seats) {
    if (token !== null) (ownSeats.includes(seat) ? keepSeat : keepInvitation)(game.id, seat, token);
  }
}

export function ownSeatsOf(gameId: string): Map<string, string> {
  return readAll(`seat ${gameId} `);
}

export function invitationsOf(gameId: string): Map<string, string> {
  return readAll(`invitation ${gameId} `);
}

export function ownerTokenOf(gameId: string): string | null {
  return read(`owner ${gameId}`);
}

/** The token to read a game with: that of this seat or of any that is played here, or else the owner's. */
export function tokenOf(gameId: string, seat: string | null = null): string | null {
  const seats = ownSeatsOf(gameId);
  return seats.get(seat ?? '') ?? [...seats.values()][0] ?? ownerTokenOf(gameId);
}

/** To a seat that is played here and must decide, if there is one. */
export function linkToGame({ id, awaiting }: Game): string {
  const own = ownSeatsOf(id);
  return linkTo({ game: id, seat: awaiting.find(({ seat }) => own.has(seat))?.seat });
}

/** The newest first. */
export function keptGames(): { id: string; isOver: boolean }[] {
  const over = readAll('over ');
  return [...readAll('game ')]
    .sort(([, a], [, b]) => Number(b) - Number(a))
    .map(([id]) => ({ id, isOver: over.has(id) }));
}

/** So that the lobby need not ask about every old game to find the running ones. */
export function noteOver(gameId: string): void {
  if (read(`over ${gameId}`) === null) write(`over ${gameId}`, '');
}
