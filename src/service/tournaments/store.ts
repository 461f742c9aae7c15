import { LRUCache } from 'lru-cache';
import { Between, type EntityManager } from 'typeorm';
import { excerpt } from '../../kernel/problems';
import { known } from '../../kernel/schema';
import { Failure } from '../../match/failure';
import type { Database } from '../../storage/database';
import { storeNotices } from '../../storage/notices';
import { TournamentLog, type TournamentRow } from '../../storage/entities';
import { appendChanges, headReader, type TournamentHead } from '../../storage/tournaments';
import { withoutBlocking } from '../../storage/without-blocking';
import { announceNotices } from '../events/announce';
import type { Scheduler } from '../jobs/scheduler';
import { isUuid, type GameCache } from '../log/game-cache';
import type { Notifier } from '../log/notifier';
import { BY_THE_SERVER, Edit } from './edit';
import { takeInNews } from './game-news';
import { hasRunItsCourse, isDueToAdvance } from './schedule';
import { changeOf, evolve, judgesOf, newTournament, sizeOf, statusOf, type Tournament } from './state';

/** Only rivals can make a commit fail, and each failure means that one of them got on. */
const MOST_TRIES = 50;
const LOG_PAGE = 250;
const MOST_BYTES = 64 * 2 ** 20;

export function noSuchTournament(id: string): Failure {
  return new Failure('NOT_FOUND', `There is no tournament "${excerpt(id)}".`);
}

/** Like an account's, it is woken each second, in case news from another instance was lost. */
export function tournamentTopic(id: string): string {
  return `@/${id}`;
}

/** Thrown by an edit's write, to roll it back and decide again. Only a `Failure` leaves a transaction as it is. */
export class Overtaken extends Failure {
  constructor() {
    super('UNAVAILABLE', 'Other changes kept getting in first.', { retryAfter: 1 });
  }
}

export function summaryOf(tournament: Tournament): Pick<TournamentRow, 'members' | 'status' | 'version'> {
  const members = [...judgesOf(tournament), ...tournament.entrants.flatMap(({ account }) => account ?? [])];
  return { members, status: statusOf(tournament), version: tournament.version };
}

/** Reads tournaments, through a cache, and is the one way into their logs. */
export class TournamentStore {
  private readonly cache = new LRUCache<string, Tournament>({
    maxSize: MOST_BYTES,
    sizeCalculation: (tournament) =>
      16_384 * (1 + tournament.settings.games.length) + 400 * sizeOf(tournament),
  });
  private readonly lines = new Map<string, Promise<unknown>>();
  private readonly headOf: (id: string) => Promise<TournamentHead | undefined>;

  constructor(
    private readonly parts: {
      database: Database;
      games: GameCache;
      notifier: Notifier;
      scheduler: Scheduler;
    },
  ) {
    this.headOf = headReader(parts.database);
  }

  /** With every result that its games had before this call. */
  async current(id: string): Promise<Tournament> {
    const { tournament, hasNews } = await this.load(id);
    return hasNews ? (await this.edit(id, null, () => undefined)).tournament : tournament;
  }

  /**
   * Loads, decides and commits. `decide` runs outside any transaction, and runs again if another instance commits
   * first, so of two rival edits the second is always judged on the outcome of the first.
   */
  edit(id: string, author: string | null, decide: (edit: Edit) => Promise<void> | void): Promise<Edit> {
    return this.inLine(id, async () => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const { tournament, hasNews } = await this.load(id);
        const news = new Edit(tournament, null);
        // News that is gone was taken in by another instance, after the log was read here.
        if (hasNews && !(await takeInNews(this.parts, news))) continue;
        if (!(await this.commit(news))) continue;
        const edit = new Edit(news.tournament, author);
        await decide(edit);
        if (await this.commit(edit)) return edit;
      }
      throw new Overtaken();
    });
  }

  /** On one instance a tournament's edits take turns, so that they need not be tried again. */
  private inLine<T>(id: string, work: () => Promise<T>): Promise<T> {
    const done = (this.lines.get(id) ?? Promise.resolve()).then(work);
    const end = done
      .catch(() => undefined)
      .finally(() => this.lines.get(id) === end && this.lines.delete(id));
    this.lines.set(id, end);
    return done;
  }

  private async load(id: string): Promise<{ tournament: Tournament; hasNews: boolean }> {
    const head = isUuid(id) && (await this.headOf(id));
    if (!head) throw noSuchTournament(id);
    let tournament = this.cache.get(id);
    for (let next; (next = (tournament?.version ?? -1) + 1) <= head.version;) {
      const where = { tournamentId: id, version: Between(next, next + LOG_PAGE - 1) };
      const rows = await this.parts.database.run((manager) =>
        manager.find(TournamentLog, { where, order: { version: 'ASC' } }),
      );
      if (rows.length === 0) throw new Error(`The log of the tournament ${id} has a gap at ${next}.`);
      for (const row of rows) {
        const change = changeOf(row.change);
        tournament =
          change.type === 'created'
            ? newTournament(id, row.at.toISOString(), change.settings)
            : evolve(known(tournament, 'first change'), change);
      }
    }
    return { tournament: this.keep(known(tournament, 'first change')), hasNews: head.hasNews };
  }

  private keep(tournament: Tournament): Tournament {
    const cached = this.cache.peek(tournament.id);
    if (cached && cached.version >= tournament.version) return cached;
    this.cache.set(tournament.id, tournament);
    return tournament;
  }

  /** False if it was overtaken. */
  private async commit(edit: Edit): Promise<boolean> {
    if (edit.rows.length + edit.writes.length === 0) return true;
    const { database, notifier, scheduler } = this.parts;
    const [{ finished }, isOver] = [edit.tournament, hasRunItsCourse(edit.tournament)];
    if (!finished && isOver) edit.record({ type: 'finished' }, 'The tournament is over.', BY_THE_SERVER);
    if (finished && !isOver && hasRunItsCourse(edit.before))
      edit.record({ type: 'reopened' }, 'The tournament goes on.', BY_THE_SERVER);
    if (isDueToAdvance(edit.tournament)) edit.schedule('FOLLOW_UP', new Date());
    try {
      await withoutBlocking(database, (manager) => write(manager, edit));
    } catch (error) {
      if (error instanceof Overtaken) return false;
      throw error;
    }
    this.keep(edit.tournament);
    notifier.announce(tournamentTopic(edit.before.id));
    announceNotices(this.parts, edit.notices);
    scheduler.wakeBy(edit.dueAt);
    for (const step of edit.afterCommit) await step();
    return true;
  }
}

async function write(
  manager: EntityManager,
  { before, tournament, rows, notices, writes }: Edit,
): Promise<void> {
  const { members, ...summary } = summaryOf(tournament);
  const set = tournament.entrants.length === before.entrants.length ? summary : { ...summary, members };
  if (!(await appendChanges(manager, before, set, rows))) throw new Overtaken();
  await storeNotices(manager, notices);
  for (const further of writes) await further(manager);
}
