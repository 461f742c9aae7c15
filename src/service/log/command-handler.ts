import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import type { TableRoll } from '../../kernel/dice';
import { requireRoomOnClock, stamp, tooLate, type Command } from '../../match/commands';
import type { Entry } from '../../match/entry';
import { Failure } from '../../match/failure';
import { gameFinished } from '../../match/judging';
import type { Match } from '../../match/match';
import { isOfferCommand } from '../../match/offers';
import {
  clocksSince,
  deadlineOf,
  isBot,
  isOverdue,
  mayAct,
  seatsOnTheClock,
  seatsToAct,
} from '../../match/turns';
import type { Database } from '../../storage/database';
import { isBusy } from '../../storage/errors';
import type { LogReader } from '../../storage/log-reader';
import type { Append, LogWriter } from '../../storage/log-writer';
import { dispatchDecision } from '../workers/decide';
import type { WorkerPool } from '../workers/pool';
import { dryRun } from './dry-run';
import { withEarlier } from './earlier';
import { movedOn, type CachedGame, type GameCache } from './game-cache';
import type { GameQueue } from './game-queue';
import { SILENCE_MS, type Heartbeat } from './heartbeat';
import { appendOf } from './projections';

/** A command, with all that goes into the log beside it. */
export interface CommandRequest {
  readonly command: Command;
  /** The players' own dice, in place of the server's. */
  readonly rolls?: readonly TableRoll[];
  /** An idempotency key, scoped to whoever sent it, and a digest of the request that it came with. */
  readonly retry?: { readonly key: string; readonly fingerprint: string };
  /** Further writes that commit with the entry. */
  readonly alongside?: (manager: EntityManager) => Promise<void>;
}

/** Checks the caller's rights in a game, and makes its command. It is asked again whenever the game has moved on. */
export type Plan = (game: CachedGame) => CommandRequest;

export interface Committed {
  readonly game: CachedGame;
  readonly entry: Entry;
}

/** Only rivals on other instances can make an append fail, and each failure means that one of them got on. */
const MOST_TRIES = 50;
/** While a clock runs, a busy database is tried again for this long, since the player's own retry might be late. */
const BUSY_PATIENCE_MS = 15_000;
const BUSY_PAUSE_MS = 500;
/** Of a late command that has overtaken an earlier one. It joins the queue again, behind that one. */
const GIVES_WAY = Symbol('gives way');

/** The one way into a game's log. It answers only after the commit. */
export class CommandHandler {
  constructor(
    private readonly parts: {
      database: Database;
      games: GameCache;
      heartbeat: Heartbeat;
      logReader: LogReader;
      logWriter: LogWriter;
      queue: GameQueue;
      workers: WorkerPool;
    },
    /** Tells whoever waits for the entry. */
    readonly publish: (game: CachedGame, append: Append) => void,
  ) {}

  /** The command is judged by the time at which it arrived, however long it then waits. */
  async execute(id: string, plan: Plan, arrivedAt: number = Date.now()): Promise<Committed> {
    const outcome = await this.parts.queue.run(id, arrivedAt, () => this.handle(id, plan, arrivedAt));
    return outcome === GIVES_WAY ? this.execute(id, plan, arrivedAt) : outcome;
  }

  /** Whether a command for the game would have to wait for others. */
  hasQueue(id: string): boolean {
    return this.parts.queue.earliestIn(id) < Infinity;
  }

  /** Gives back any time that an outage took, and then times the game out if it is still overdue. */
  async checkClock(id: string): Promise<void> {
    const now = Date.now();
    await this.parts.heartbeat.settle(id, now);
    await this.execute(id, () => TIME_OUT, now).catch((error: unknown) => {
      if (!isOvertaken(error)) throw error;
    });
  }

  private async handle(id: string, plan: Plan, arrivedAt: number): Promise<Committed | typeof GIVES_WAY> {
    const { database, games } = this.parts;
    // 1. Load. A stale copy will do, since an append fails unless it was made from the latest version.
    let game = games.peek(id) ?? (await games.load(id));
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      let request: CommandRequest | undefined;
      let refusal: Failure | undefined;
      try {
        request = plan(game);
        if (this.mayBeOwedTime(game, arrivedAt)) game = await this.giveTimeBack(game, arrivedAt);
        const committed = await this.commit(game, request, arrivedAt);
        if (committed) return await this.excuseSlowCommit(committed);
      } catch (error) {
        const isTimedMove = request?.command.type === 'act' && isOnTheClock(game.match);
        if (isTimedMove && isBusy(error) && Date.now() < arrivedAt + BUSY_PATIENCE_MS) {
          await sleep(BUSY_PAUSE_MS);
          continue;
        }
        if (!(error instanceof Failure) || error.code === 'UNAVAILABLE') throw error;
        refusal = error;
      }
      // The copy may be stale, so the log is read before a command is refused or tried again.
      const latest = await (refusal || database.shared ? games.current(id) : games.load(id));
      const earlier = request?.retry && (await this.findEarlier(id, request.retry, plan));
      if (earlier) return earlier;
      if (refusal && latest.match.version === game.match.version) {
        const final = request ? await this.timeOutIfLate(latest, request, arrivedAt, refusal) : refusal;
        if (final === GIVES_WAY) return final;
        if (final) throw final;
      }
      game = latest;
    }
    throw new Failure('UNAVAILABLE', 'Other commands kept getting in first.', { retryAfter: 1 });
  }

  /** Null if another entry took its version, or has its idempotency key. */
  private async commit(
    before: CachedGame,
    request: CommandRequest,
    arrivedAt: number,
  ): Promise<Committed | null> {
    const { games, logWriter, workers } = this.parts;
    const { registration, match } = before;
    const { command: given, rolls, retry, alongside } = request;
    const mayGoBack = given.type === 'rewind' || isOfferCommand(given);
    const command = mayGoBack ? await withEarlier(games, before, given) : given;

    // 2. Decide. The entry is stamped afterwards, so the next clock does not run while the rules do.
    const now = timeOf(match, command, arrivedAt);
    if (command.type === 'addTime') requireRoomOnClock(match, command, now);
    const decision = { command, now, rolls, seed: registration.seed ?? '' };
    const resolution = await dispatchDecision(workers, match, decision, registration.owner);
    const step = stamp(match, resolution, now, Date.now());
    if (RUN_THE_RULES.has(command.type) || mayGoBack) dryRun(step, registration);

    // 3. Append.
    const append = Object.assign(appendOf(registration, match, step), retry);
    const game = movedOn(before, step.match, step.entry);
    try {
      if (!(await (alongside ? this.appendWith(append, alongside) : logWriter.append(append)))) return null;
      if (alongside) await games.load(registration.id);
      else games.keep(game);
    } catch (error) {
      // It may have committed all the same, so the copy can no longer be trusted.
      games.forget(registration.id);
      throw error;
    }

    // 4. Publish.
    this.publish(game, append);
    return { game, entry: step.entry };
  }

  private appendWith(append: Append, alongside: NonNullable<CommandRequest['alongside']>): Promise<boolean> {
    return this.parts.database.transaction(async (manager) => {
      const won = (await this.parts.logWriter.appendNow([append], manager)).size > 0;
      if (won) await alongside(manager);
      return won;
    });
  }

  /** Idempotency: the entry that an earlier request with this key made. */
  private async findEarlier(
    id: string,
    retry: NonNullable<CommandRequest['retry']>,
    plan: Plan,
  ): Promise<Committed | null> {
    const stored = await this.parts.logReader.entryWithKey(id, retry.key);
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

  private mayBeOwedTime(game: CachedGame, until: number): boolean {
    const { games, heartbeat } = this.parts;
    const { match } = game;
    if (!isOnTheClock(match)) return false;
    return games.wasUnreadable(game) || !heartbeat.wasUp(clocksSince(match), until, match.setup.ruleset);
  }

  /** Outages. Only the time since the clocks last started counts, and this starts them all, so none is given back twice. */
  private async giveTimeBack(game: CachedGame, arrivedAt: number): Promise<CachedGame> {
    const { games, heartbeat } = this.parts;
    await heartbeat.beatSince(arrivedAt);
    const { match } = game;
    // Nobody knows since when a game was unreadable, so all of that time is given back.
    const ms = games.wasUnreadable(game)
      ? arrivedAt - clocksSince(match)
      : heartbeat.outageMs(clocksSince(match), arrivedAt, match.setup.ruleset);
    if (ms <= 0 || seatsOnTheClock(match).every((seat) => isOverdue(match, arrivedAt - ms, seat)))
      return game;
    const committed = await this.commit(game, { command: { type: 'giveTimeBack', ms } }, arrivedAt);
    if (committed) return committed.game;
    throw new Failure('VERSION_CONFLICT', 'The game has moved on.');
  }

  /** The next clock runs from the entry's stamp, so a long wait for the commit is given back. */
  private async excuseSlowCommit(committed: Committed): Promise<Committed> {
    const { game } = committed;
    const now = Date.now();
    const ms = now - game.match.at;
    if (ms <= SILENCE_MS || !isOnTheClock(game.match)) return committed;
    // The command is committed, and must be answered so whatever becomes of this.
    await this.commit(game, { command: { type: 'giveTimeBack', ms } }, now).catch(() => null);
    return committed;
  }

  /** Timeouts. A late move is refused once the timeout is in the log. Null if another entry got in first. */
  private async timeOutIfLate(
    game: CachedGame,
    request: CommandRequest,
    arrivedAt: number,
    refusal: Failure,
  ): Promise<Failure | typeof GIVES_WAY | null> {
    const { registration, match } = game;
    const { command } = request;
    if (command.type !== 'act' && command.type !== 'ready' && !isOfferCommand(command)) return refusal;
    const own = !isOfferCommand(command) && mayAct(match, command.seat) ? command.seat : undefined;
    if (!isOverdue(match, timeOf(match, command, arrivedAt), own)) return refusal;
    const { heartbeat, queue } = this.parts;
    if (isOnTheClock(match)) {
      const isInTime = (time: number, seat?: string): boolean =>
        !isOverdue(match, time - heartbeat.outageMs(clocksSince(match), time, match.setup.ruleset), seat);
      // An earlier command that is queued behind this one may be in time, and may even be its own first try.
      const hasOvertaken = (): boolean => queue.earliestIn(registration.id) < arrivedAt;
      await heartbeat.settle(registration.id, arrivedAt, hasOvertaken);
      if (hasOvertaken()) return refusal.code === 'VERSION_CONFLICT' ? GIVES_WAY : refusal;
      if (isInTime(arrivedAt, own)) return null;
      // A seat with an empty clock is overdue even before the first deadline, when nobody can be timed out.
      if (isInTime(arrivedAt)) return refusal;
    }
    const committed = await this.commit(game, TIME_OUT, arrivedAt);
    return committed && (committed.game.match.awaited ? tooLate() : gameFinished());
  }
}

const RUN_THE_RULES: ReadonlySet<Command['type']> = new Set(['act', 'resign', 'timeOut']);

const TIME_OUT: CommandRequest = { command: { type: 'timeOut' } };

/** Whether the time that passes now counts against somebody. That of a built-in bot's turn does not. */
function isOnTheClock(match: Match): boolean {
  return deadlineOf(match) !== null && seatsToAct(match).some(({ bot }) => !bot);
}

/** The time that a command is judged by. A built-in bot is charged none: even its thinking is slower under load. */
function timeOf(match: Match, command: Command, arrivedAt: number): number {
  if (deadlineOf(match) === null) return arrivedAt;
  return !isOnTheClock(match) || (command.type === 'act' && isBot(match, command.seat))
    ? match.at
    : arrivedAt;
}

/** Whether a command was refused only because the game had gone on without it. */
export function isOvertaken(error: unknown): boolean {
  return error instanceof Failure && (error.code === 'VERSION_CONFLICT' || error.code === 'GAME_FINISHED');
}
