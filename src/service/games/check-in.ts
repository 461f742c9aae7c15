import { arrivalOf, hasScope, requireSeats } from '../accounts/credentials';
import type { Call } from '../call';
import { isOvertaken, type CommandRequest, type Committed } from '../log/command-handler';
import type { CachedGame } from '../log/game-cache';

export function isAbsent({ match }: CachedGame, seats: readonly string[]): boolean {
  return match.checkIn !== null && match.checkIn.absent.some((seat) => seats.includes(seat));
}

/** Checks in those of the caller's seats that are absent, unless its key only reads. Gives the last entry that this made, if any. */
export async function checkIn(
  { service, credential }: Call<'commands'>,
  known: CachedGame,
  seats: readonly string[],
): Promise<Committed | null> {
  if (credential.kind === 'KEY' && !hasScope(credential, 'PLAY')) return null;
  const arrivedAt = arrivalOf(credential);
  let last: Committed | null = null;
  for (const seat of seats.filter((each) => isAbsent(known, [each]))) {
    const plan = (game: CachedGame): CommandRequest => {
      requireSeats(game, credential, seat);
      return { command: { type: 'ready', seat } };
    };
    try {
      last = await service.commands.execute(known.registration.id, plan, arrivedAt);
    } catch (error) {
      // Another request has checked it in, or the game is over.
      if (!isOvertaken(error)) throw error;
    }
  }
  return last;
}
