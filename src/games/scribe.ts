import type { EntityManager } from 'typeorm';
import type { TableRoll } from '../kernel/dice';
import { tooLate, type Command } from '../records/commands';
import type { Entry } from '../records/entry';
import { Failure } from '../records/failure';
import { gameFinished } from '../records/judging';
import { isOverdue } from '../records/match';
import type { Database } from '../storage/database';
import type { LogReader } from '../storage/log-reader';
import type { Append, LogWriter } from '../storage/log-writer';
import { appendOf } from './appends';
import { obeyInWorker } from './asking';
import type { HeldGame, HotGames } from './hot-games';
import { obey } from './inquiries';
import { isHeavy } from './weight';
import type { Workshop } from './workshop';

/** What to try on one copy of a game. */
export interface Attempt {
  readonly command: Command;
  /** The players' own dice, in place of the server's. */
  readonly rolls?: readonly TableRoll[];
  /** An idempotency key, scoped to whoever sent it, and a digest of the request that it came with. */
  readonly retry?: { readonly key: string; readonly fingerprint: string };
  /** Further writes that commit with the entry. */
  readonly alongside?: (manager: EntityManager) => Promise<void>;
}

export interface Written {
  readonly game: HeldGame;
  readonly entry: Entry;
}

/** Only rivals on other instances can make an append fail, and each failure means that one of them got on. */
const MOST_ATTEMPTS = 50;

/** The one way into a game's log. It answers only after the commit, and never refuses on the word of a stale copy. */
export class Scribe {
  /** By game: the end of its last write, with the outage that it met, if any. */
  private readonly queues = new Map<string, Promise<Failure | null>>();

  constructor(
    private readonly parts: {
      database: Database;
      games: HotGames;
      reader: LogReader;
      writer: LogWriter;
      referees: Workshop;
    },
    private readonly onCommit: (game: HeldGame, append: Append) => void,
  ) {}

  /** `plan` may throw to refuse. It is asked again whenever the game turns out to have moved on. */
  write(id: string, plan: (game: HeldGame) => Attempt): Promise<Written> {
    // Writes that queued behind an outage share its answer, or each would wait out a timeout of its own in turn.
    const run = (outage: Failure | null): Promise<Written> =>
      outage ? Promise.reject(outage) : this.writeInTurn(id, plan);
    const written = this.queues.get(id)?.then(run) ?? run(null);
    const release = (outcome: unknown): Failure | null => {
      if (this.queues.get(id) === done) this.queues.delete(id);
      return outcome instanceof Failure && outcome.code === 'UNAVAILABLE' ? outcome : null;
    };
    const done = written.then(release, release);
    this.queues.set(id, done);
    return written;
  }

  /** Resolves when every write that has been accepted is over. */
  async drain(): Promise<void> {
    while (this.queues.size > 0) await Promise.all(this.queues.values());
  }

  private async writeInTurn(id: string, plan: (game: HeldGame) => Attempt): Promise<Written> {
    const { games } = this.parts;
    let game = games.peek(id) ?? (await games.load(id));
    for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
      let attempt: Attempt | undefined;
      let refusal: Failure | undefined;
      try {
        attempt = plan(game);
        const written = await this.append(game, attempt);
        if (written) return written;
      } catch (error) {
        if (!(error instanceof Failure) || error.code === 'UNAVAILABLE') throw error;
        refusal = error;
      }
      const judged = game;
      // After a conflict even a lone instance's copy is in doubt.
      game = await (refusal || this.parts.database.shared ? games.current(id) : games.load(id));
      const earlier = attempt?.retry && (await this.earlierAnswer(id, attempt.retry, plan));
      if (earlier) return earlier;
      if (!refusal || game.match.version !== judged.match.version) continue;
      if (attempt?.command.type !== 'act' || !isOverdue(game.match, Date.now())) throw refusal;
      // The flag falls first, so that the late move's sender finds the game as this answer says.
      const flagged = await this.append(game, { command: { type: 'timeOut' } });
      if (flagged) throw flagged.game.match.awaited ? tooLate() : gameFinished();
    }
    throw new Failure('UNAVAILABLE', 'The game is changing too quickly to get a word in.', { retryAfter: 1 });
  }

  private async earlierAnswer(
    id: string,
    retry: NonNullable<Attempt['retry']>,
    plan: (game: HeldGame) => Attempt,
  ): Promise<Written | null> {
    const stored = await this.parts.reader.entryWithKey(id, retry.key);
    if (!stored) return null;
    const game = await this.parts.games.atLeast(id, stored.entry.version);
    // A stored key outranks every refusal, but not the loss of the credential.
    plan(game);
    if (stored.fingerprint === retry.fingerprint) return { game, entry: stored.entry };
    throw new Failure(
      'IDEMPOTENCY_MISMATCH',
      `This idempotency key was used for another request, at version ${stored.entry.version}.`,
    );
  }

  /** Null if another entry took its version, or has its key. */
  private async append(
    before: HeldGame,
    { command, rolls, retry, alongside }: Attempt,
  ): Promise<Written | null> {
    const { database, games, writer } = this.parts;
    const { registration, match } = before;
    const order = { command, now: Date.now(), rolls, seed: registration.seed ?? '' };
    const step = isHeavy(match) ? await obeyInWorker(this.parts.referees, match, order) : obey(match, order);
    const append = Object.assign(appendOf(registration, match, step), retry);
    const commitWith = async (manager: EntityManager): Promise<boolean> => {
      const won = (await writer.appendNow([append], manager)).size > 0;
      if (won) await alongside?.(manager);
      return won;
    };
    try {
      if (!(await (alongside ? database.transaction(commitWith) : writer.append(append)))) return null;
      const game = { ...before, match: step.match, last: step.entry };
      if (alongside) await games.load(registration.id);
      else games.keep(game);
      this.onCommit(game, append);
      return { game, entry: step.entry };
    } catch (error) {
      // It may have committed all the same, so this copy proves nothing any more.
      games.forget(registration.id);
      throw error;
    }
  }
}
