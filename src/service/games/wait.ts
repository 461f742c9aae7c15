import { noLegalActions, type Extras } from '../../match/publish';
import type { Entry } from '../../match/entry';
import type { LegalActions } from '../../match/published';
import { mayAct } from '../../match/turns';
import { askLegalActions } from './queries';
import type { ReadyJson } from '../json/json-text';
import { checkIn, isAbsent } from './check-in';
import { confirmKey, requireHeldSeats } from '../accounts/credentials';
import { entriesAfter, openGame, showGame, Opened, type PartlyShownGame } from './read';
import type { Call } from '../call';
import type { Following } from '../following';
import type { Watcher } from '../log/notifier';

export type WaitParts = 'commands' | 'games' | 'keys' | 'notifier' | 'settings' | 'workers';

export interface Turn {
  readonly game: PartlyShownGame;
  readonly legalActions?: LegalActions | ReadyJson;
}

/** All that a stream holds in memory at a time, however slow its reader. */
const STREAM_PAGE = 32;

export function isTurnOf({ match }: Opened, seats: readonly string[]): boolean {
  return seats.some((seat) => mayAct(match, seat));
}

/** A game, with options only if one of these seats may act, and without the parts that the caller left out. */
export async function turnOf(
  call: Call<WaitParts>,
  opened: Opened,
  seats: readonly string[],
  extras: Extras,
): Promise<Turn> {
  const focus = opened.match.awaiting.find(({ seat }) => seats.includes(seat))?.seat;
  const focused = opened.reader.seats.length > 1 ? opened.focusedOn(focus) : opened;
  const { match, reader } = focused;
  const game = showGame(focused, extras);
  if (extras.omitLegalActions) return { game };
  return {
    game,
    legalActions: isTurnOf(opened, seats)
      ? await askLegalActions(call, match, extras, reader)
      : noLegalActions(match),
  };
}

export function isOver({ service, signal }: Call<'notifier'>, until: number): boolean {
  return signal.aborted || service.notifier.closing || Date.now() >= until;
}

export async function awaitNews(call: Call<'keys'>, watcher: Watcher, until: number): Promise<void> {
  await watcher.next(until, call.signal);
  await confirmKey(call.service.keys, call.credential);
}

/** A stream's turns to look for news: at once, and whenever there may be more, until the client goes or the server closes. */
export async function* wakeUps(call: Call<'keys' | 'notifier'>, topic: string): Following<Watcher> {
  const watcher = call.service.notifier.on(topic, call.credential);
  try {
    while (!isOver(call, Infinity)) {
      yield watcher;
      await awaitNews(call, watcher, Infinity);
    }
    return 'CUT';
  } finally {
    watcher.close();
  }
}

/**
 * The copy in memory, if it ends a wait. A version later than the one that this request has read was the latest at some
 * moment of the request, so the database need not be asked.
 */
function turnAtHand(
  call: Call<WaitParts>,
  id: string,
  seat: string | undefined,
  seen: number,
): Opened | null {
  const game = seen < 0 ? undefined : call.service.games.peek(id);
  if (!game || game.match.version <= seen) return null;
  const opened = new Opened(game, call.credential);
  return isTurnOf(opened, requireHeldSeats(game, call.credential, seat)) ? opened : null;
}

/** Checks the caller's seats in, and answers once one may act, the game is over, or the seconds have passed. */
export async function awaitTurn(
  call: Call<WaitParts>,
  id: string,
  seat: string | undefined,
  seconds: number,
  extras: Extras,
): Promise<Turn> {
  const until = Date.now() + seconds * 1000;
  const watcher = call.service.notifier.on(id, call.credential);
  try {
    for (;;) {
      const opened = turnAtHand(call, id, seat, watcher.seen) ?? (await openGame(call, id));
      const seats = requireHeldSeats(opened.game, call.credential, seat);
      if (watcher.seen < 0 && isAbsent(opened.game, seats)) {
        watcher.seen = opened.match.version;
        await checkIn(call, opened.game, seats);
        continue;
      }
      if (isTurnOf(opened, seats) || !opened.match.awaited || isOver(call, until))
        return await turnOf(call, opened, seats, extras);
      watcher.seen = opened.match.version;
      await awaitNews(call, watcher, until);
    }
  } finally {
    watcher.close();
  }
}

/**
 * Every entry after a version, in order, until the game's end. It reads the log itself and only as fast as it is read,
 * so it can neither skip nor repeat an entry, nor pile any up. It stops early if the client goes or the server closes.
 */
export async function* followEntries(
  call: Call<WaitParts | 'logReader' | 'fanOut'>,
  id: string,
  from: number,
): Following<{ readonly latest: Opened; readonly entry: Entry }> {
  let after = from;
  for await (const watcher of wakeUps(call, id)) {
    await call.service.fanOut.turn(call);
    // The database need not be asked by each of many followers if the cached game has news, or has just been opened.
    const game = call.service.games.peek(id);
    const opened =
      game && (game.match.version > after || watcher.seen < 0)
        ? new Opened(game, call.credential)
        : await openGame(call, id);
    const { match } = opened;
    const page = await entriesAfter(call.service, opened, after, STREAM_PAGE);
    for (const entry of page) {
      if (page.length > 1) await call.service.fanOut.turn(call);
      yield { latest: opened, entry };
      after = entry.version;
    }
    if (after >= match.version && !match.awaited) return 'FINISHED';
    watcher.seen = after;
    if (after < match.version) watcher.wake();
  }
  return 'CUT';
}
