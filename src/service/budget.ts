import { setImmediate as breathe } from 'node:timers/promises';
import { Failure } from '../match/failure';

// Work is counted in points. One is about what it costs to put one value in a GraphQL answer.

const BUDGET_POINTS = 1_000_000;
/** Some milliseconds' worth. */
export const SLICE_POINTS = 2000;

/** Cuts one request's work into slices, and lets the event loop through between them. */
export class Pace {
  private used = 0;
  private slice: Promise<void> | null = null;

  /** What to await before doing so much work. Null while the first slice lasts, so a small request never waits. */
  admit(points: number): Promise<void> | null {
    if (this.used > 0 && this.used + points > SLICE_POINTS) {
      this.slice = this.slice ? this.slice.then(() => breathe()) : breathe();
      this.used = 0;
    }
    this.used += points;
    return this.slice;
  }

  /** Resolves once a whole turn of the event loop has passed with no slice waiting. */
  async drained(): Promise<void> {
    for (let last; last !== this.slice;) {
      last = this.slice;
      await last;
      await breathe();
    }
  }
}

/** Reads that start together and end together. */
interface Round {
  readonly reads: Promise<unknown>[];
  readonly start: Promise<void>;
  readonly end: Promise<unknown>;
}

/** All that one GraphQL request may do. Its document cannot tell, since the games are not in it. */
export class Budget {
  readonly pace: Pace = new Pace();
  left: number = BUDGET_POINTS;
  private line: Promise<unknown> | null = null;
  private round: Round | null = null;

  /** Slices spread a request's reads over many turns. Gathered again, they share one SQL statement. */
  together<T>(read: () => Promise<T>): Promise<T> {
    const { reads, start, end } = (this.round ??= this.nextRound());
    const result = start.then(read);
    reads.push(result);
    return end.then(() => result);
  }

  /** One request keeps one worker thread busy at most, and none once its budget is spent. */
  inLine<T>(job: () => Promise<T>): Promise<T> {
    const done = (this.line ?? Promise.resolve()).then(() => {
      this.spend(0);
      return job();
    });
    this.line = done.catch(() => undefined);
    return done;
  }

  spend(points: number): void {
    this.left -= points;
    if (this.left >= 0) return;
    throw new Failure(
      'TOO_LARGE',
      `The request costs more than ${BUDGET_POINTS} points. Ask for fewer games or fields, or use REST.`,
    );
  }

  private nextRound(): Round {
    const reads: Promise<unknown>[] = [];
    const start = this.pace.drained().then(() => void (this.round = null));
    return { reads, start, end: start.then(() => Promise.allSettled(reads)) };
  }
}
