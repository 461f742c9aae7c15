import type { CreatedGame, Game } from '../api';
import { linkTo } from '../route';
import { read, readAll, write } from '../storage';

// The tokens of the games that this browser plays or made. The server shows each only once.

/** One that could not be read with its old token may be running after all. */
function keepGame(gameId: string): void {
  write(`game ${gameId}`, String(Date.now()));
  write(`over ${gameId}`, null);
}

/** A seat that is played here. Says whether it will outlast the page. */
export function keepSeat(gameId: string, seat: string, token: string): boolean {
  keepGame(gameId);
  return write(`seat ${gameId} ${seat}`, token);
}

/** A seat that is for somebody else. */
export function keepInvitation(gameId: string, seat: string, token: string): void {
  write(`invitation ${gameId} ${seat}`, token);
}

export function keepOwner(gameId: string, token: string): boolean {
  keepGame(gameId);
  return write(`owner ${gameId}`, token);
}

/** A game that an account made is its own, and needs no owner's token. */
export function keepCreated({ game, seats, ownerToken }: CreatedGame, ownSeats: readonly string[]): void {
  if (game.owner === null) keepOwner(game.id, ownerToken);
  else if (game.yourSeats.length === 0) keepGame(game.id);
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

/** The seat that this browser made a token for, to send to somebody else. */
export function seatInvitedBy(gameId: string, token: string | null): string | undefined {
  const own = ownSeatsOf(gameId);
  return [...invitationsOf(gameId)].find(([seat, each]) => each === token && own.get(seat) !== token)?.[0];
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
