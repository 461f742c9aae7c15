import type { Logger } from 'pino';
import { isUnavailable } from '../../match/failure';
import type { Database } from '../../storage/database';
import { DatabaseUnavailable } from '../../storage/errors';
import { nextDue, type JobKind } from '../../storage/jobs';

/** Work that another instance scheduled, or abandoned, is found within this time. */
const POLL_MS = 500;
/** Work that is due but could not be claimed is being claimed by another instance. */
const CONTENDED_MS = 20;

/** The jobs of one kind. */
export interface JobQueue {
  readonly kind: JobKind;
  /** How many of its jobs may be under way at once. */
  readonly concurrency: number;
  /** Whether it may leave due jobs waiting, which is then no reason to look again at once. */
  readonly holdsBack?: boolean;
  /** Leases up to `count` jobs that are due, and gives what carries each out. */
  claim(now: number, count: number): Promise<(() => Promise<void>)[]>;
}

/** Runs deadlines, bots' turns and webhook deliveries as they fall due, whichever instance scheduled them. */
export class Scheduler {
  private queues: readonly (JobQueue & { readonly running: Set<Promise<void>> })[] = [];
  private timer: NodeJS.Timeout | undefined;
  private wakesAt = Infinity;
  private tick: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
    /** The jobs of any other ruleset's games wait for an instance that has it. */
    private readonly rulesets: readonly string[],
  ) {}

  start(queues: readonly JobQueue[]): void {
    this.queues = queues.map((queue) => ({ ...queue, running: new Set() }));
    this.wakeBy(Date.now());
  }

  wakeBy(time: number): void {
    if (time >= this.wakesAt || this.queues.length === 0) return;
    this.wakesAt = time;
    // A tick that is under way sets the timer when it ends.
    if (!this.tick) this.setTimer();
  }

  /** Finishes the jobs that it has claimed. */
  async stop(): Promise<void> {
    const { queues } = this;
    this.queues = [];
    clearTimeout(this.timer);
    await this.tick;
    await Promise.all(queues.flatMap(({ running }) => [...running]));
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    const wake = (): void => {
      this.wakesAt = Date.now() + POLL_MS;
      this.tick = this.claimWhatIsDue()
        .catch((error: unknown) => this.report(error))
        .finally(() => {
          this.tick = null;
          if (this.queues.length > 0) this.setTimer();
        });
    };
    this.timer = setTimeout(wake, Math.max(0, this.wakesAt - Date.now())).unref();
  }

  private async claimWhatIsDue(): Promise<void> {
    const due = await nextDue(this.database, this.rulesets);
    for (const queue of this.queues) {
      const { kind, concurrency, running } = queue;
      const now = Date.now();
      const dueAt = Math.round(due[kind] ?? Infinity);
      if (dueAt > now) this.wakeBy(dueAt);
      if (dueAt > now || running.size >= concurrency) continue;
      const jobs = await queue.claim(now, concurrency - running.size);
      if (jobs.length === 0 && !queue.holdsBack) this.wakeBy(now + CONTENDED_MS);
      for (const job of jobs) {
        const done: Promise<void> = job()
          .catch((error: unknown) => this.report(error))
          .finally(() => {
            running.delete(done);
            this.wakeBy(Date.now());
          });
        running.add(done);
      }
    }
  }

  /** Whatever failed falls due again when its lease runs out. */
  private report(error: unknown): void {
    if (error instanceof DatabaseUnavailable) this.log.debug('Jobs wait for the database.');
    else if (isUnavailable(error)) this.log.warn({ err: error }, 'A job will be tried again.');
    else this.log.error({ err: error }, 'A job failed.');
  }
}
