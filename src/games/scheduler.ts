import type { Logger } from 'pino';
import { Failure } from '../records/failure';
import type { Database } from '../storage/database';
import { nextDue, type Work } from '../storage/jobs';

/** Work that another instance scheduled, or abandoned, is found within this time. */
const POLL_MS = 500;
/** Work that is due but could not be claimed is being claimed by another instance. */
const CONTENDED_MS = 20;

/** One kind of work. */
export interface Shift {
  readonly work: Work;
  /** How many of its jobs may be under way at once. */
  readonly room: number;
  /** Leases up to `count` jobs that are due, and gives what carries each out. */
  claim(now: number, count: number): Promise<(() => Promise<void>)[]>;
}

/** Runs deadlines, bots' turns and webhook deliveries as they fall due, whichever instance scheduled them. */
export class Scheduler {
  private shifts: readonly (Shift & { readonly running: Set<Promise<void>> })[] = [];
  private timer: NodeJS.Timeout | undefined;
  private wakesAt = Infinity;
  private tick: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {}

  start(shifts: readonly Shift[]): void {
    this.shifts = shifts.map((shift) => ({ ...shift, running: new Set() }));
    this.wakeBy(Date.now());
  }

  wakeBy(time: number): void {
    if (time >= this.wakesAt || this.shifts.length === 0) return;
    this.wakesAt = time;
    // A tick that is under way sets the timer when it ends.
    if (!this.tick) this.setTimer();
  }

  /** Finishes the jobs that it has claimed. */
  async stop(): Promise<void> {
    const { shifts } = this;
    this.shifts = [];
    clearTimeout(this.timer);
    await this.tick;
    await Promise.all(shifts.flatMap(({ running }) => [...running]));
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    const wake = (): void => {
      this.wakesAt = Date.now() + POLL_MS;
      this.tick = this.claimWhatIsDue()
        .catch((error: unknown) => this.report(error))
        .finally(() => {
          this.tick = null;
          if (this.shifts.length > 0) this.setTimer();
        });
    };
    this.timer = setTimeout(wake, Math.max(0, this.wakesAt - Date.now())).unref();
  }

  private async claimWhatIsDue(): Promise<void> {
    const due = await nextDue(this.database);
    for (const shift of this.shifts) {
      const { work, room, running } = shift;
      const now = Date.now();
      const dueAt = Math.round(due[work] ?? Infinity);
      if (dueAt > now) this.wakeBy(dueAt);
      if (dueAt > now || running.size >= room) continue;
      const jobs = await shift.claim(now, room - running.size);
      if (jobs.length === 0) this.wakeBy(now + CONTENDED_MS);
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
    if (error instanceof Failure && error.code === 'UNAVAILABLE')
      this.log.debug('Jobs wait for the database.');
    else this.log.error({ err: error }, 'A job failed.');
  }
}
