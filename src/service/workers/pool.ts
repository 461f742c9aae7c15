import { availableParallelism } from 'node:os';
import { Failure } from '../../match/failure';
import type { Sources } from '../../plugins/load';
import { FairQueue } from './fair-queue';
import type { Task } from './tasks';
import { Thread } from './thread';

/** A class of work. Each has its own queue and its own share of the threads, so none waits for another. */
export type WorkClass = 'COMMAND' | 'QUICK_BOT' | 'BOT' | 'HEAVY_BOT' | 'URGENT_READ' | 'READ';

/** Where a task waits, and whose turn it uses. */
export interface Ticket {
  readonly workClass: WorkClass;
  /** An account, or else a game or an address. */
  readonly client: string;
  /** If it aborts while the task waits, the task is never run. */
  readonly signal?: AbortSignal;
}

interface ClassLimits {
  readonly threads: number;
  readonly threadsEachClient?: number;
  /** Commands and bots need none: a game has one at a time, and jobs are claimed only as threads come free. */
  readonly mostWaiting?: number;
}

/** One core is left to the event loop. */
const CORES = Math.min(8, Math.max(1, availableParallelism() - 1));
const HALF = Math.ceil(CORES / 2);
/** One client's reads, however long, leave a thread for everybody else's. */
const READS = { threads: CORES + 1, threadsEachClient: CORES, mostWaiting: 64 };

export const WORK_CLASSES: Readonly<Record<WorkClass, ClassLimits>> = {
  COMMAND: { threads: HALF },
  QUICK_BOT: { threads: HALF },
  BOT: { threads: CORES },
  HEAVY_BOT: { threads: HALF },
  // What play waits for: a seat's legal actions, and the scenario of a new game.
  URGENT_READ: READS,
  READ: READS,
};

/** Work is bounded by counting, well short of this. It only frees a thread that a bug has hung. */
const WATCHDOG_MS = 300_000;
const IDLE_MS = 30_000;

interface Waiting {
  readonly ticket: Ticket;
  readonly start: (thread: Thread) => void;
  readonly refuse: (failure: Failure) => void;
}

interface ClassState {
  readonly queue: FairQueue<Waiting>;
  readonly running: Set<Ticket>;
}

function busy(detail: string, cause?: unknown): Failure {
  return Object.assign(new Failure('UNAVAILABLE', detail, { retryAfter: 1 }), { cause });
}

/** Runs tasks in worker threads. The classes draw on one set of threads, so there are only as many as run at once. */
export class WorkerPool {
  /** How many tasks it has been given: all of them, and those of heavy games. */
  readonly dispatched = { all: 0, onGames: 0 };
  private readonly classes = new Map<WorkClass, ClassState>();
  private readonly threads = new Set<Thread>();
  /** The one that worked last is used first, so that those which are not needed stay idle and end. */
  private readonly idle: { readonly thread: Thread; readonly since: number }[] = [];
  private readonly sweeper = setInterval(() => this.endIdleThreads(), IDLE_MS / 2).unref();
  private keepsSpare = false;
  private closed = false;

  constructor(private readonly sources: Sources = { names: [], compiled: {} }) {}

  /** From now on an idle thread is always started ahead, so that no task waits for one to load. */
  keepSpareThread(): void {
    this.keepsSpare = true;
    this.startSpare();
  }

  /** Rejects with UNAVAILABLE if the task is shed or its thread is lost, and otherwise with what the task throws. */
  async run<Output>(task: Task<Output>, { ...ticket }: Ticket): Promise<Output> {
    this.dispatched.all++;
    if ('snapshot' in task) this.dispatched.onGames++;
    const thread = await new Promise<Thread>((start, refuse) => this.enqueue({ ticket, start, refuse }));
    const outcome = await thread
      .run(task, WATCHDOG_MS)
      .catch((cause: unknown) => Promise.reject(busy('The worker thread was lost. Try again.', cause)))
      .finally(() => this.release(thread, ticket));
    if ('output' in outcome) return outcome.output;
    if ('error' in outcome) throw outcome.error;
    const { status, code, detail, ...particulars } = outcome.failure;
    throw new Failure(code, detail, particulars);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.sweeper);
    await Promise.all([...this.threads].map((thread) => thread.stop()));
  }

  private stateOf(workClass: WorkClass): ClassState {
    const state = this.classes.get(workClass) ?? { queue: new FairQueue(), running: new Set() };
    this.classes.set(workClass, state);
    return state;
  }

  private enqueue(waiting: Waiting): void {
    const { workClass, client } = waiting.ticket;
    const { queue } = this.stateOf(workClass);
    queue.push(client, waiting);
    this.dispatch(workClass);
    if (queue.size > (WORK_CLASSES[workClass].mostWaiting ?? Infinity))
      queue.shed()?.refuse(busy('The server has too much work of this kind just now.'));
  }

  private dispatch(workClass: WorkClass): void {
    const { threads, threadsEachClient = threads } = WORK_CLASSES[workClass];
    const { queue, running } = this.stateOf(workClass);
    const mayGo = (client: string): boolean =>
      [...running].filter((ticket) => ticket.client === client).length < threadsEachClient;
    for (let next; running.size < threads && (next = queue.shift(mayGo));) {
      if (this.closed || next.ticket.signal?.aborted) {
        next.refuse(busy('The request ended before its turn came.'));
        continue;
      }
      running.add(next.ticket);
      next.start(this.idle.pop()?.thread ?? this.startThread());
      this.startSpare();
    }
  }

  private release(thread: Thread, ticket: Ticket): void {
    this.stateOf(ticket.workClass).running.delete(ticket);
    if (thread.isAlive) this.idle.push({ thread, since: Date.now() });
    else this.threads.delete(thread);
    this.dispatch(ticket.workClass);
  }

  private startThread(): Thread {
    const thread = new Thread(this.sources);
    this.threads.add(thread);
    return thread;
  }

  private startSpare(): void {
    if (this.keepsSpare && this.idle.length === 0)
      this.idle.push({ thread: this.startThread(), since: Date.now() });
  }

  /** One that is not needed stays, as the spare. */
  private endIdleThreads(): void {
    const stale = this.idle.filter(({ since }) => Date.now() - since >= IDLE_MS);
    for (const { thread } of this.idle.splice(0, stale.length - 1)) {
      this.threads.delete(thread);
      void thread.stop();
    }
  }
}
