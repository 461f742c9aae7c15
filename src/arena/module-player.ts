import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { LocalGame } from '../match/local-game';
import type { Answer, Question } from './module-worker';
import { Foul, type Player } from './player';

/** Loading may mean compiling, so it gets at least this long. */
const LOAD_MS = 30_000;
const HEAP_MB = 2048;

/** A bot in a module of the user's. It runs in a thread of its own, which is ended and replaced if it hangs or dies. */
export class ModulePlayer implements Player {
  private worker: Worker | null = null;
  /** Why there is no worker, if it died between two decisions. */
  private death: Foul | null = null;
  private listener: ((answer: Answer | Foul) => void) | null = null;

  constructor(
    private readonly path: string,
    private readonly timeoutMs: number,
  ) {}

  async prepare(): Promise<void> {
    if (this.worker) return;
    this.death = null;
    this.worker = this.spawn();
    try {
      await this.answer(Math.max(LOAD_MS, this.timeoutMs));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  decide(game: LocalGame, seat: string): Promise<unknown> {
    if (this.death) return Promise.reject(this.death);
    const question: Question = {
      game: game.gameFor(seat),
      options: game.legalActions({ odds: true }, seat).options,
    };
    // As JSON, so that the bot gets just what it would over HTTP.
    this.worker?.postMessage(JSON.stringify(question));
    return this.answer(this.timeoutMs);
  }

  close(): void {
    // Not awaited: a thread that is blocked in a system call cannot stop until the call returns.
    void this.worker?.terminate();
    this.worker?.unref();
    this.worker = null;
  }

  private spawn(): Worker {
    const extension = extname(__filename);
    const worker = new Worker(join(__dirname, `module-worker${extension}`), {
      workerData: this.path,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      stdout: true,
      // Run from its sources, the worker's own file needs the loader too.
      ...(extension === '.ts' && { execArgv: ['--require', require.resolve('tsx/cjs')] }),
    });
    // Standard output is kept for the report.
    worker.stdout.on('data', (chunk: Buffer) => process.stderr.write(chunk));
    const die = (detail: string): void => {
      if (this.worker !== worker) return;
      this.worker = null;
      this.death = new Foul('THREW', detail);
      this.listener?.(this.death);
    };
    worker.on('message', (answer: Answer) => {
      if (this.worker === worker) this.listener?.(answer);
    });
    worker.on('error', (error: unknown) => die(`It crashed: ${String(error)}`));
    worker.on('exit', (code) => die(`It exited with code ${code}.`));
    return worker;
  }

  private answer(limitMs: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.close();
        this.listener?.(new Foul('TIMED_OUT', `It gave no answer within ${limitMs} ms.`));
      }, limitMs);
      this.listener = (answer) => {
        clearTimeout(timer);
        this.listener = null;
        if (answer instanceof Foul) reject(answer);
        else if ('threw' in answer) reject(new Foul('THREW', answer.threw));
        else resolve(answer.json === undefined ? undefined : JSON.parse(answer.json));
      };
    });
  }
}
