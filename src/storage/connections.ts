/**
 * Each kind of work waits for connections in a lane of its own, so that none can use up another's. On the embedded
 * database, which has one connection, an earlier lane of this list goes first.
 */
export const LANES = ['commands', 'probes', 'jobs', 'creations', 'background', 'reads'] as const;
export type Lane = (typeof LANES)[number];

export interface Result<Row> {
  readonly rows: Row[];
  readonly rowCount: number | null;
  readonly command?: string;
}

export interface Connection {
  /** With a name, the statement is prepared once and kept, where that can be done. */
  query<Row extends object>(sql: string, values?: unknown[], name?: string): Promise<Result<Row>>;
  release(): void;
}

/** Postgres, served or embedded. */
export interface Backend {
  /** Whether other instances may write to it too. */
  readonly shared: boolean;
  connect(lane: Lane): Promise<Connection>;
  /** Waits for the connections that are in use. */
  close(): Promise<void>;
}

/** A semaphore. A lower rank goes first, and equal ranks go in order of arrival. */
export class Slots {
  private readonly waiting: (Set<() => void> | undefined)[] = [];

  constructor(private free: number) {}

  /** False if no slot came free within `patienceMs`. */
  async take({ rank = 0, patienceMs }: { rank?: number; patienceMs?: number }): Promise<boolean> {
    if (this.free > 0) return this.free-- > 0;
    const queue = (this.waiting[rank] ??= new Set());
    return new Promise((resolve) => {
      const leave = (taken: boolean): void => {
        queue.delete(admit);
        clearTimeout(timer);
        resolve(taken);
      };
      const admit = (): void => leave(true);
      const timer = patienceMs === undefined ? undefined : setTimeout(leave, patienceMs, false);
      queue.add(admit);
    });
  }

  /** The rank of whoever is next, or -1 if nobody waits. */
  get nextRank(): number {
    return this.waiting.findIndex((queue) => queue?.size);
  }

  give(): void {
    const [admit] = this.waiting[this.nextRank] ?? [];
    if (admit) admit();
    else this.free++;
  }
}
