import { once } from 'node:events';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { known } from '../../kernel/schema';
import type { Sources } from '../../plugins/load';
import type { Outcome, Task } from './tasks';

const FROM_SOURCE = extname(__filename) === '.ts';
/** Half of V8's own limit. A busy thread grows to it, whatever it is. */
const YOUNG_MB = 24;
const nextEvent: <Value>(worker: Worker, name: string, options: { signal: AbortSignal }) => Promise<Value[]> =
  once;

/** One worker thread, which runs one task at a time. */
export class Thread {
  private readonly worker: Worker;
  /** Aborts when the thread has ended, for whatever reason. */
  private readonly ended = new AbortController();
  private readonly loaded: Promise<unknown>;

  constructor(sources: Sources) {
    this.worker = new Worker(join(__dirname, `thread-main${extname(__filename)}`), {
      execArgv: FROM_SOURCE ? ['--require', require.resolve('tsx/cjs')] : [],
      workerData: sources,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB },
    });
    this.loaded = once(this.worker, 'message', this.ended).catch(() => undefined);
    this.worker.on('error', (error) => this.ended.abort(error)).on('exit', () => this.ended.abort());
  }

  get isAlive(): boolean {
    return !this.ended.signal.aborted;
  }

  /** Rejects if the thread dies, or is stopped for running longer than `longestMs`. */
  async run<Output>(task: Task<Output>, longestMs: number): Promise<Outcome<Output>> {
    await this.loaded;
    const watchdog = setTimeout(() => void this.stop(new Error(`It ran for ${longestMs} ms.`)), longestMs);
    try {
      this.worker.postMessage(task);
      const [outcome] = await nextEvent<Outcome<Output>>(this.worker, 'message', this.ended);
      return known(outcome, 'outcome');
    } catch (error) {
      throw this.isAlive ? error : this.ended.signal.reason;
    } finally {
      clearTimeout(watchdog);
    }
  }

  async stop(reason?: Error): Promise<void> {
    this.ended.abort(reason);
    await this.worker.terminate();
  }
}
