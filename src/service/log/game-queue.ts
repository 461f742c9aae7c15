import { DatabaseUnavailable } from '../../storage/errors';

/** In `arrivals`, the requests whose credentials are being looked up. Any of them may be a command for any game. */
const ANY_GAME = '*';

/** By game: when its earliest unfinished command arrived. */
export type Arrivals = Readonly<Record<string, number>>;

export function hasArrivalBefore(arrivals: Arrivals, gameId: string, time: number): boolean {
  return Math.min(arrivals[gameId] ?? time, arrivals[ANY_GAME] ?? time) < time;
}

interface Line {
  /** When each of its unfinished commands arrived. A slow look-up can put an earlier one behind a later. */
  readonly arrivals: number[];
  /** The end of its last command, with the database's fault that it met, if any. */
  end: Promise<DatabaseUnavailable | null> | null;
}

/** Runs each game's commands one at a time, in the order in which they come. */
export class GameQueue {
  /** When a command for any game last came. */
  lastArrival = 0;
  private readonly lines = new Map<string, Line>();
  /** Oldest first. */
  private readonly lookUps = new Set<{ readonly since: number }>();

  run<T>(id: string, arrivedAt: number, work: () => Promise<T>): Promise<T> {
    const line = this.lines.get(id) ?? { arrivals: [], end: null };
    line.arrivals.push(arrivedAt);
    this.lastArrival = arrivedAt;
    // Commands that queued behind an outage share its answer, or each would wait out a timeout of its own in turn.
    const start = (fault: DatabaseUnavailable | null): Promise<T> => (fault ? Promise.reject(fault) : work());
    const release = (outcome: unknown): DatabaseUnavailable | null => {
      line.arrivals.shift();
      if (line.arrivals.length === 0) this.lines.delete(id);
      return outcome instanceof DatabaseUnavailable ? outcome : null;
    };
    const result = line.end?.then(start) ?? start(null);
    line.end = result.then(release, release);
    this.lines.set(id, line);
    return result;
  }

  /** Notes a request that has arrived, and cannot join a line until its credential is looked up. Timeouts wait for it. */
  during<T>(lookUp: Promise<T>): Promise<T> {
    const waiting = { since: Date.now() };
    this.lookUps.add(waiting);
    // Its body, which has been waiting, is read in the rest of this turn of the event loop.
    return lookUp.finally(() => setImmediate(() => this.lookUps.delete(waiting)));
  }

  /** When the oldest request that is still in its look-up arrived, or Infinity. */
  get lookingUpSince(): number {
    const [oldest] = this.lookUps;
    return oldest?.since ?? Infinity;
  }

  /** When the game's earliest unfinished command arrived, or Infinity. */
  earliestIn(id: string): number {
    return this.lines.get(id)?.arrivals.reduce((a, b) => Math.min(a, b)) ?? Infinity;
  }

  arrivals(): Arrivals {
    const arrivals = Object.fromEntries([...this.lines.keys()].map((id) => [id, this.earliestIn(id)]));
    return this.lookUps.size > 0 ? { ...arrivals, [ANY_GAME]: this.lookingUpSince } : arrivals;
  }

  /** Resolves when every command that has been accepted is over. */
  async drain(): Promise<void> {
    while (this.lines.size > 0) await Promise.all([...this.lines.values()].flatMap(({ end }) => end ?? []));
  }
}
