import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { Piscina } from 'piscina';
import { Failure } from '../records/failure';
import type { Chore, Chores, Outcome, Task } from './worker';

/** No request within the limits should come near this. It frees the thread from one that does. */
const LONGEST_MS = 30_000;
const LONGEST_QUEUE = 64;

interface Pool {
  readonly queueSize: number;
  run<C extends Chore>(task: Task<C>, options: { signal: AbortSignal }): Promise<Outcome<C>>;
  destroy(): Promise<void>;
}

/** Worker threads, started when they are first needed. */
export class Workshop {
  /** One core is left to the event loop. */
  readonly threads: number = Math.min(8, Math.max(1, availableParallelism() - 1));
  private pool: Pool | null = null;

  async run<C extends Chore>(chore: C, input: Chores[C]['input']): Promise<Chores[C]['output']> {
    this.pool ??= this.start();
    if (this.pool.queueSize >= LONGEST_QUEUE) {
      throw new Failure('UNAVAILABLE', 'The server has too much work of this kind just now.', {
        retryAfter: 1,
      });
    }
    const signal = AbortSignal.timeout(LONGEST_MS);
    const outcome = await this.pool.run({ chore, input }, { signal }).catch((error: unknown) => {
      throw signal.aborted
        ? new Failure('TOO_LARGE', `This takes more than ${LONGEST_MS / 1000} s to work out.`)
        : error;
    });
    if ('output' in outcome) return outcome.output;
    const { status, code, detail, ...particulars } = outcome.failure;
    throw new Failure(code, detail, particulars);
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }

  private start(): Pool {
    const fromSource = extname(__filename) === '.ts';
    return new Piscina({
      filename: join(__dirname, fromSource ? 'worker.ts' : 'worker.js'),
      execArgv: fromSource ? ['--require', require.resolve('tsx/cjs')] : [],
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: 60_000,
    });
  }
}
