import { LRUCache } from 'lru-cache';
import { excerpt } from '../kernel/problems';
import { matchEventOf, type Entry } from '../records/entry';
import { badField, Failure } from '../records/failure';
import { blankMatch, fold, fromSnapshot, setupOf, snapshotOf, type Match } from '../records/match';
import type { Registration } from '../records/publish';
import type { LogReader, StoredGame } from '../storage/log-reader';
import type { LogWriter } from '../storage/log-writer';
import { Pace } from './budget';

/** Opening a game folds fewer entries than this, however long it is. */
export const SNAPSHOT_EVERY = 64;
const MOST_BYTES = 192 * 2 ** 20;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** A game as it stood at some commit. It is never changed: a newer one takes its place. */
export interface HeldGame {
  readonly registration: Registration;
  readonly tokens: StoredGame['tokens'];
  /** The version at which its tokens were read. */
  readonly tokensAt: number;
  readonly match: Match;
  /** The last entry, where it is at hand, which is all that a stream that keeps up ever needs. */
  readonly last: Entry | undefined;
  /** Roughly what its scenario weighs in memory. */
  readonly bytes: number;
}

export function isUuid(text: string): boolean {
  return UUID.test(text);
}

export function noSuchGame(id: string): Failure {
  return new Failure('NOT_FOUND', `There is no game "${excerpt(id)}".`);
}

export function heldGame(game: Omit<HeldGame, 'bytes' | 'tokensAt'>): HeldGame {
  return { ...game, tokensAt: game.match.version, bytes: 3 * JSON.stringify(game.match.setup).length };
}

/** A repeated creation adds tokens without an entry, so the copy with the later match may have the older tokens. */
function withLaterTokens(game: HeldGame, other: HeldGame): HeldGame {
  if (other.tokens === game.tokens || other.tokensAt < game.tokensAt) return game;
  // Only an entry takes a token away, so those read at one version all hold.
  const tokens = other.tokensAt === game.tokensAt ? { ...game.tokens, ...other.tokens } : other.tokens;
  return { ...game, tokens, tokensAt: other.tokensAt };
}

function matchOf({ opening, snapshot, entries }: StoredGame): Match {
  const blank = blankMatch(setupOf({ events: opening }));
  return fold(snapshot ? fromSnapshot(blank, snapshot) : blank, entries);
}

/** The games that are in use, kept in memory up to a bound. Only what has been committed gets in. */
export class HotGames {
  private readonly games = new LRUCache<string, HeldGame>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ bytes, match }) => 2048 + bytes + 600 * match.state.figures.length,
  });

  private readonly pace = new Pace();

  constructor(
    private readonly reader: LogReader,
    private readonly writer: LogWriter,
    /** Whether another instance may have moved on without this one. */
    private readonly shared: boolean,
  ) {}

  get size(): number {
    return this.games.size;
  }

  /** Perhaps stale. That will do for a move, since its insert fails unless the copy was current. */
  peek(id: string): HeldGame | undefined {
    return this.games.get(id);
  }

  /** No older than this call. */
  async current(id: string): Promise<HeldGame> {
    const held = this.games.get(id);
    if (!held) return this.load(id);
    if (!this.shared) return held;
    const entries = await this.reader.page({ id, after: held.match.version, count: SNAPSHOT_EVERY });
    if (entries.length === 0) return held;
    const tokensChanged = entries.some((entry) => matchEventOf(entry)?.type === 'seatTokenReplaced');
    if (tokensChanged || entries.length === SNAPSHOT_EVERY) return this.load(id);
    return this.keep({ ...held, match: fold(held.match, entries), last: entries.at(-1) });
  }

  /** For a caller that has just read the game's version. */
  async atLeast(id: string, version: number): Promise<HeldGame> {
    const held = this.games.get(id);
    return held && held.match.version >= version ? held : this.load(id);
  }

  async load(id: string): Promise<HeldGame> {
    const stored = isUuid(id) ? await this.reader.open({ id }) : null;
    if (!stored) throw noSuchGame(id);
    const { registration, tokens, entries } = stored;
    const match = await this.paced(stored);
    // Snapshots are derived, so one that cannot be saved now is simply made again.
    if (entries.length > SNAPSHOT_EVERY)
      this.writer.saveSnapshot(id, snapshotOf(match)).catch(() => undefined);
    return this.keep(heldGame({ registration, tokens, match, last: entries.at(-1) }));
  }

  async matchAt({ registration: { id }, match }: HeldGame, version: number): Promise<Match> {
    if (version > match.version)
      throw badField(`is ${version}, but the log ends at ${match.version}`, 'version');
    if (version === match.version) return match;
    const stored = await this.reader.open({ id, version });
    if (!stored) throw noSuchGame(id);
    return this.paced(stored);
  }

  /** Gives whichever is newer: this copy, or one that overtook it while it was on its way. */
  keep(game: HeldGame): HeldGame {
    const held = this.games.peek(game.registration.id);
    const kept =
      held && held.match.version > game.match.version
        ? withLaterTokens(held, game)
        : withLaterTokens(game, held ?? game);
    this.games.set(game.registration.id, kept);
    return kept;
  }

  /** Games that are read together come back together, and a hundred large ones take long to set up. */
  private async paced(stored: StoredGame): Promise<Match> {
    await this.pace.admit(JSON.stringify(stored.opening).length / 20 + 5 * stored.entries.length);
    return matchOf(stored);
  }

  forget(id: string): void {
    this.games.delete(id);
  }
}
