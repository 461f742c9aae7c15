import { LRUCache } from 'lru-cache';
import { excerpt } from '../../kernel/problems';
import { RulesetNotLoaded, type Registry } from '../../kernel/registry';
import { matchEventOf, type Entry } from '../../match/entry';
import { badField, Failure } from '../../match/failure';
import { fixedPartOf, fold, fromSnapshot, openMatch, snapshotOf, type Match } from '../../match/match';
import { publishGame, STRANGER, type Registration } from '../../match/publish';
import { isBuiltIn } from '../../rulesets/registry';
import type { LogReader, StoredGame } from '../../storage/log-reader';
import type { LogWriter } from '../../storage/log-writer';
import { Pace } from '../budget';

/** Opening a game folds fewer entries than this, however long it is. */
export const SNAPSHOT_EVERY = 64;
const MOST_BYTES = 192 * 2 ** 20;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** A game as it stood at some commit. It is never changed: a newer one takes its place. */
export interface CachedGame {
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

export function cachedGame({
  registration,
  tokens,
  match,
  last,
}: Omit<CachedGame, 'bytes' | 'tokensAt'>): CachedGame {
  const bytes = 2 * JSON.stringify(fixedPartOf(match)).length;
  return { registration, tokens, tokensAt: match.version, match, last, bytes };
}

/** The same game at a later version. */
export function movedOn(
  { registration, tokens, tokensAt, bytes }: CachedGame,
  match: Match,
  last: Entry | undefined,
): CachedGame {
  return { registration, tokens, tokensAt, match, last, bytes };
}

/** A repeated creation adds tokens without an entry, so the copy with the later match may have the older tokens. */
function withLaterTokens(game: CachedGame, other: CachedGame): CachedGame {
  if (other.tokens === game.tokens || other.tokensAt < game.tokensAt) return game;
  // Only an entry takes a token away, so those read at one version all hold.
  const tokens = other.tokensAt === game.tokensAt ? new Map([...game.tokens, ...other.tokens]) : other.tokens;
  return { ...game, tokens, tokensAt: other.tokensAt };
}

/** A stored game that is damaged, or that needs a later release or a plug-in. */
export class UnreadableGame extends Failure {
  constructor(id: string, cause: unknown) {
    super(
      cause instanceof RulesetNotLoaded ? 'RULESET_NOT_LOADED' : 'INTERNAL',
      `The stored game ${id} cannot be opened. ${cause instanceof Error ? cause.message : ''}`,
    );
    this.cause = cause;
  }
}

function matchOf(registry: Registry, { registration, first, snapshot, entries }: StoredGame): Match {
  try {
    const blank = openMatch(registry, first);
    const match = snapshot
      ? fold(fromSnapshot(registry, blank, snapshot), entries)
      : fold(blank, [first, ...entries]);
    // A plug-in may have been changed so that it cannot show the game, which would fail every list that holds it.
    if (!isBuiltIn(match.setup.ruleset)) publishGame(match, registration, STRANGER);
    return match;
  } catch (error) {
    throw new UnreadableGame(registration.id, error);
  }
}

/** The matches that opened only after a failure to open them, at the same version. */
const onceUnreadable = new WeakSet<Match>();

/** The games that are in use, kept in memory up to a bound. Only what has been committed gets in. */
export class GameCache {
  private readonly pace = new Pace();

  constructor(
    private readonly registry: Registry,
    private readonly logReader: LogReader,
    private readonly logWriter: LogWriter,
    /** Whether another instance may have moved on without this one. */
    private readonly shared: boolean,
    private readonly games = new LRUCache<string, CachedGame>({
      maxSize: MOST_BYTES,
      sizeCalculation: ({ bytes, match }) => 2048 + bytes + 600 * match.state.figures.length,
    }),
  ) {}

  /** The same games, with what is missing read over other connections. */
  through(logReader: LogReader): GameCache {
    return new GameCache(this.registry, logReader, this.logWriter, this.shared, this.games);
  }

  get size(): number {
    return this.games.size;
  }

  /** Perhaps stale. That will do for a move, since its insert fails unless the copy was current. */
  peek(id: string): CachedGame | undefined {
    return this.games.get(id);
  }

  /** No older than this call. */
  async current(id: string): Promise<CachedGame> {
    const cached = this.games.get(id);
    if (!cached) return this.load(id);
    if (!this.shared) return cached;
    const entries = await this.logReader.page({ id, after: cached.match.version, count: SNAPSHOT_EVERY });
    if (entries.length === 0) return cached;
    const tokensChanged = entries.some((entry) => matchEventOf(entry)?.type === 'seatTokenReplaced');
    if (tokensChanged || entries.length === SNAPSHOT_EVERY) return this.load(id);
    return this.keep(movedOn(cached, fold(cached.match, entries), entries.at(-1)));
  }

  /** For a caller that has just read the game's version. */
  async atLeast(id: string, version: number): Promise<CachedGame> {
    const cached = this.games.get(id);
    return cached && cached.match.version >= version ? cached : this.load(id);
  }

  async load(id: string): Promise<CachedGame> {
    const stored = isUuid(id) ? await this.logReader.open({ id }) : null;
    if (!stored) throw noSuchGame(id);
    const { registration, tokens, entries } = stored;
    const match = await this.paced(stored).catch(async (error: unknown) => {
      // The heartbeats already tell for how long a ruleset was not loaded.
      if (error instanceof UnreadableGame && error.code === 'INTERNAL' && !stored.wasUnreadable)
        await this.logWriter.noteUnreadable(id).catch(() => undefined);
      throw error;
    });
    if (stored.wasUnreadable) onceUnreadable.add(match);
    // Snapshots are derived, so one that cannot be saved now is simply made again.
    if (entries.length > SNAPSHOT_EVERY)
      this.logWriter.saveSnapshot(id, snapshotOf(match)).catch(() => undefined);
    return this.keep(cachedGame({ registration, tokens, match, last: entries.at(-1) }));
  }

  /** Whether the game could not be opened at some time since its last entry, so that nobody could move. */
  wasUnreadable({ match }: CachedGame): boolean {
    return onceUnreadable.has(match);
  }

  /** Whether the game has this token. Anybody can make one up, so a game is read only for one that is stored. */
  async loadForToken(id: string, hash: string): Promise<boolean> {
    if (!isUuid(id) || !(await this.logReader.hasToken({ id, hash }))) return false;
    return (await this.load(id)).tokens.has(hash);
  }

  async matchAt({ registration: { id }, match }: CachedGame, version: number): Promise<Match> {
    if (version > match.version)
      throw badField(`is ${version}, but the log ends at ${match.version}`, 'version');
    if (version === match.version) return match;
    const stored = await this.logReader.open({ id, version });
    if (!stored) throw noSuchGame(id);
    return this.paced(stored);
  }

  /** Gives whichever is newer: this copy, or one that overtook it while it was on its way. */
  keep(game: CachedGame): CachedGame {
    const cached = this.games.peek(game.registration.id);
    const kept =
      cached && cached.match.version > game.match.version
        ? withLaterTokens(cached, game)
        : withLaterTokens(game, cached ?? game);
    this.games.set(game.registration.id, kept);
    return kept;
  }

  /** Games that are read together come back together, and a hundred large ones take long to open. */
  private async paced(stored: StoredGame): Promise<Match> {
    await this.pace.admit(JSON.stringify(stored.first).length / 20 + 5 * stored.entries.length);
    return matchOf(this.registry, stored);
  }

  forget(id: string): void {
    this.games.delete(id);
  }
}
