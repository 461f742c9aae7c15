import type { CreatedGame } from '../api';

// What lasts as long as the tab does. Tokens are shown only once, so a game's creator could not get its links back.

function read(name: string): string | null {
  try {
    return sessionStorage.getItem(name);
  } catch {
    return null;
  }
}

function write(name: string, value: string): void {
  try {
    sessionStorage.setItem(name, value);
  } catch {
    // Storage is turned off or full, and the page does without.
  }
}

export function keptKey(): string {
  return read('key') ?? '';
}

export function keepKey(key: string): void {
  write('key', key);
}

export function keepTokens({ game, seats }: CreatedGame): void {
  const pairs = seats.flatMap(({ seat, token }) => (token === null ? [] : [[seat, token]]));
  write(`seats ${game.id}`, new URLSearchParams(pairs).toString());
}

/** By seat, if the game was made in this tab. */
export function tokensOf(gameId: string): Map<string, string> {
  return new Map(new URLSearchParams(read(`seats ${gameId}`) ?? ''));
}

export function keepOwnToken(gameId: string, token: string): void {
  write(`own ${gameId}`, token);
}

/** That of the seat which this tab last played. */
export function ownTokenOf(gameId: string): string | null {
  return read(`own ${gameId}`);
}
