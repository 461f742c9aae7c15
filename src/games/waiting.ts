import { runningSeat } from '../records/match';
import { noLegalActions, publishEntry, type Extras } from '../records/publish';
import type { LegalActions, LogEntry } from '../records/published';
import { listGames } from '../storage/game-lists';
import { askLegalActions, priceOf } from './asking';
import { Pace } from './budget';
import type { ReadyJson } from './json-text';
import { holdPage } from './lists';
import { confirmKey, readerOf, requireAccount, requireSeats } from './credentials';
import { entriesAfter, openGame, showGame, type Opened, type ShownGame } from './reading';
import type { Call } from './service';
import { accountTopic, type Watcher } from './watch';

export interface Turn {
  readonly game: ShownGame;
  readonly legalActions: LegalActions | ReadyJson;
}

/** All that a stream holds in memory at a time, however slow its reader. */
const STREAM_PAGE = 32;
/** A list of turns ends once it has this many options, since it is written out in one go. */
const LISTED_OPTIONS = 25_000;

export function isTurnOf({ match }: Opened, seats: readonly string[]): boolean {
  const running = runningSeat(match);
  return running !== null && seats.includes(running);
}

async function turnOf(call: Call, opened: Opened, seats: readonly string[], extras: Extras): Promise<Turn> {
  const { match, reader } = opened;
  const legalActions = isTurnOf(opened, seats)
    ? await askLegalActions(call, match, extras, reader)
    : noLegalActions(match);
  return { game: showGame(opened), legalActions };
}

async function turnsOf(call: Call, games: readonly Opened[], extras: Extras): Promise<Turn[]> {
  const pace = call.budget?.pace ?? new Pace();
  const turns: Turn[] = [];
  let options = 0;
  for (const opened of games) {
    const price = priceOf(opened.match);
    call.budget?.spend(price);
    await pace.admit(price);
    const turn = await turnOf(call, opened, opened.reader.seats, extras);
    turns.push(turn);
    if ('options' in turn.legalActions) options += turn.legalActions.options.length;
    if (options >= LISTED_OPTIONS) break;
  }
  return turns;
}

function isOver({ service, signal }: Call, until: number): boolean {
  return signal.aborted || service.watch.closing || Date.now() >= until;
}

async function awaitNews(call: Call, watcher: Watcher, until: number): Promise<void> {
  await watcher.next(until, call.signal);
  await confirmKey(call.service.keys, call.credential);
}

/**
 * The copy in memory, if it ends a wait. A version later than the one that this request has read was the latest at some
 * moment of the request, so the database need not be asked.
 */
function turnAtHand(call: Call, id: string, seat: string | undefined, seen: number): Opened | null {
  const game = seen < 0 ? undefined : call.service.games.peek(id);
  if (!game || game.match.version <= seen) return null;
  const opened = { game, match: game.match, reader: readerOf(game, call.credential) };
  return isTurnOf(opened, requireSeats(game, call.credential, seat)) ? opened : null;
}

/** Answers once one of the caller's seats may act, the game is over, or the seconds have passed. */
export async function awaitTurn(
  call: Call,
  id: string,
  seat: string | undefined,
  seconds: number,
  extras: Extras,
): Promise<Turn> {
  const until = Date.now() + seconds * 1000;
  const watcher = call.service.watch.on(id, call.credential);
  try {
    for (;;) {
      const opened = turnAtHand(call, id, seat, watcher.seen) ?? (await openGame(call, id));
      const seats = requireSeats(opened.game, call.credential, seat);
      if (isTurnOf(opened, seats) || !opened.match.awaited || isOver(call, until))
        return await turnOf(call, opened, seats, extras);
      watcher.seen = opened.match.version;
      await awaitNews(call, watcher, until);
    }
  } finally {
    watcher.close();
  }
}

/** The games in which the caller's account may act, the longest waiting first. */
export async function awaitMyTurns(
  call: Call,
  { owner, tag, limit, wait }: { owner?: string; tag?: string; limit: number; wait: number },
  extras: Extras,
): Promise<Turn[]> {
  const { service, credential } = call;
  const account = requireAccount(credential);
  const until = Date.now() + wait * 1000;
  const watcher = service.watch.on(accountTopic(account), credential);
  try {
    for (;;) {
      const filter = { account, tokenGame: null, awaitedAccount: account, owner, tag };
      const listed = await listGames(service.database, filter, 'updated_at', limit);
      const games = await holdPage(service, listed);
      const turns = games
        .map((game) => ({ game, match: game.match, reader: readerOf(game, credential) }))
        .filter((opened) => isTurnOf(opened, opened.reader.seats));
      if (turns.length > 0 || isOver(call, until)) return await turnsOf(call, turns, extras);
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
export async function* followLog(
  call: Call,
  id: string,
  from: number,
): AsyncGenerator<LogEntry, 'FINISHED' | 'CUT'> {
  const watcher = call.service.watch.on(id, call.credential);
  let after = from;
  try {
    while (!isOver(call, Infinity)) {
      const opened = await openGame(call, id);
      const { match, reader } = opened;
      for (const entry of await entriesAfter(call.service, opened, after, STREAM_PAGE)) {
        yield publishEntry(match, entry, reader);
        after = entry.version;
      }
      if (after >= match.version && !match.awaited) return 'FINISHED';
      watcher.seen = after;
      if (after < match.version) watcher.stir();
      await awaitNews(call, watcher, Infinity);
    }
    return 'CUT';
  } finally {
    watcher.close();
  }
}
