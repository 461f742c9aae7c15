import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { Piscina } from 'piscina';
import { Failure } from '../records/failure';
import { snapshotOf, type Match } from '../records/match';
import type { Budget } from './budget';
import type { Inquiries, Inquiry } from './inquiries';
import { ReadyJson } from './json-text';
import type { Chore, Chores, Job, Outcome, Task } from './worker';

/** No request within the limits should come near this. It frees the thread from one that does. */
const LONGEST_MS = 30_000;
const LONGEST_QUEUE = 64;

interface Pool {
  readonly queueSize: number;
  run<Output>(task: Task, options: { signal: AbortSignal }): Promise<Outcome<Output>>;
  destroy(): Promise<void>;
}

const setupTexts = new WeakMap<object, string>();

function jobOf<Q extends Inquiry>(match: Match, inquiry: Q, input: Inquiries[Q]['input']): Job {
  const setup = setupTexts.get(match.setup) ?? JSON.stringify(match.setup);
  setupTexts.set(match.setup, setup);
  return { inquiry, input, setup, snapshot: snapshotOf(match) };
}

/** Worker threads, started when they are first needed. */
export class Workshop {
  /** How many jobs it has been given. */
  jobs = 0;
  private pool: Pool | null = null;

  /** By default, one core is left to the event loop. */
  constructor(readonly threads: number = Math.min(8, Math.max(1, availableParallelism() - 1))) {}

  run<C extends Chore>(chore: C, input: Chores[C]['input']): Promise<Chores[C]['output']> {
    return this.send({ job: { chore, input }, form: 'VALUE' });
  }

  inquire<Q extends Inquiry>(
    match: Match,
    inquiry: Q,
    input: Inquiries[Q]['input'],
  ): Promise<Inquiries[Q]['output']> {
    return this.send({ job: jobOf(match, inquiry, input), form: 'VALUE' });
  }

  /** As `run`, for what goes straight to a client. */
  answer<C extends Chore>(
    chore: C,
    input: Chores[C]['input'],
    budget: Budget | undefined,
  ): Promise<Chores[C]['output'] | ReadyJson> {
    return this.deliver({ chore, input }, budget);
  }

  /** As `inquire`, for what goes straight to a client. */
  answerInquiry<Q extends Inquiry>(
    match: Match,
    inquiry: Q,
    input: Inquiries[Q]['input'],
    budget: Budget | undefined,
  ): Promise<Inquiries[Q]['output'] | ReadyJson> {
    return this.deliver(jobOf(match, inquiry, input), budget);
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }

  /** REST takes text of any length. GraphQL, which has a budget, must pick from values, and so takes only so many. */
  private async deliver<Output>(job: Job, budget: Budget | undefined): Promise<Output | ReadyJson> {
    if (!budget) return new ReadyJson(await this.send({ job, form: 'TEXT' }));
    return budget.inLine(() => this.send({ job, form: 'SMALL_VALUE' }));
  }

  private async send<Output>(task: Task): Promise<Output> {
    this.pool ??= this.start();
    if (this.pool.queueSize >= LONGEST_QUEUE) throw tooBusy();
    this.jobs++;
    const waited = this.pool.queueSize > 0;
    const signal = AbortSignal.timeout(LONGEST_MS);
    const outcome = await this.pool.run<Output>(task, { signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      throw waited
        ? tooBusy()
        : new Failure('TOO_LARGE', `This takes more than ${LONGEST_MS / 1000} s to work out.`);
    });
    if ('output' in outcome) return outcome.output;
    const { status, code, detail, ...particulars } = outcome.failure;
    throw new Failure(code, detail, particulars);
  }

  private start(): Pool {
    const fromSource = extname(__filename) === '.ts';
    const pool: Piscina = new Piscina({
      filename: join(__dirname, fromSource ? 'worker.ts' : 'worker.js'),
      execArgv: fromSource ? ['--require', require.resolve('tsx/cjs')] : [],
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: 60_000,
    });
    return pool;
  }
}

function tooBusy(): Failure {
  return new Failure('UNAVAILABLE', 'The server has too much work of this kind just now.', { retryAfter: 1 });
}
