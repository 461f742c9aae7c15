import type { ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { isRecord } from '../kernel/problems';
import { known } from '../kernel/schema';
import { Foul, oneLine } from './player';
import { killGroup, spawnGroup } from './process-group';

/** What it may print between two questions, in MiB. */
const MOST_OUTPUT = { 'standard output': 1, 'standard error': 8 };
/** At the end of its input, it has this long to save its work. */
const FAREWELL_MS = 2000;

type Reply = Readonly<Record<string, unknown>>;

/** One run of a program that answers each line with one line of JSON. Its first foul ends it, and all that it started. */
export class Program {
  foul: Foul | null = null;
  private readonly child: ChildProcess;
  private readonly exited: Promise<void>;
  private printed = { 'standard output': 0, 'standard error': 0 };
  private lastWords = '';
  private waiting: { readonly field: string; readonly settle: (reply: Reply | Foul) => void } | null = null;

  constructor(command: string) {
    const child = (this.child = spawnGroup(command));
    const [stdout, stderr] = [known(child.stdout, 'pipe'), known(child.stderr, 'pipe')];
    // A write to a dead program fails, and its exit says why.
    child.stdin?.on('error', () => undefined);
    stdout.on('data', (chunk: Buffer) => this.count('standard output', chunk));
    createInterface(stdout).on('line', (line) => this.hear(line.trim()));
    stderr.on('data', (chunk: Buffer) => {
      process.stderr.write(chunk);
      this.lastWords = (this.lastWords + chunk.toString()).slice(-1000);
      this.count('standard error', chunk);
    });
    this.exited = new Promise((resolve) =>
      child.once('exit', () => resolve()).once('error', () => resolve()),
    );
    child.on('exit', () => killGroup(child));
    child.on('error', (error) => this.fail(new Foul('THREW', `It cannot be started: ${error.message}`)));
    child.on('close', (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      const said = this.lastWords.trim().split('\n').at(-1);
      this.fail(new Foul('THREW', `It ${how}.${said ? ` It last said: ${said}` : ''}`));
    });
  }

  /** Sends a line, if there is one, and gives a field of the reply. */
  async ask(question: object | null, field: string, limitMs: number): Promise<unknown> {
    if (this.foul) throw this.foul;
    this.printed = { 'standard output': 0, 'standard error': 0 };
    this.lastWords = '';
    if (question) this.child.stdin?.write(`${JSON.stringify(question)}\n`);
    const missing = question ? 'gave no answer' : 'did not print {"ready": true}';
    const timer = setTimeout(
      () => this.fail(new Foul('TIMED_OUT', `It ${missing} within ${limitMs} ms.`)),
      limitMs,
    );
    const reply = await new Promise<Reply | Foul>((settle) => (this.waiting = { field, settle }));
    clearTimeout(timer);
    if (reply instanceof Foul) throw reply;
    return reply[field];
  }

  async close(): Promise<void> {
    const foul = new Foul('THREW', 'It was stopped.');
    if (this.waiting) this.fail(foul);
    this.child.stdin?.end();
    const timer = setTimeout(() => this.fail(foul), FAREWELL_MS);
    await this.exited;
    clearTimeout(timer);
    this.fail(foul);
  }

  private count(stream: keyof typeof MOST_OUTPUT, { length }: Buffer): void {
    const most = MOST_OUTPUT[stream];
    if ((this.printed[stream] += length) > most * 2 ** 20)
      this.fail(new Foul('BAD_OUTPUT', `It flooded its ${stream}, with over ${most} MiB for one decision.`));
  }

  private hear(line: string): void {
    if (line === '' || this.foul) return;
    const { waiting } = this;
    const reply = parsed(line);
    if (typeof reply.error === 'string') this.fail(new Foul('THREW', reply.error));
    else if (waiting && waiting.field in reply) this.settle(reply);
    else {
      const due = !waiting ? 'nothing' : waiting.field === 'ready' ? '{"ready": true}' : '{"action": …}';
      const detail = `It printed ${oneLine(line, 120)} where ${due} was due. Logs belong on standard error.`;
      this.fail(new Foul('BAD_OUTPUT', detail));
    }
  }

  private settle(reply: Reply | Foul): void {
    this.waiting?.settle(reply);
    this.waiting = null;
  }

  private fail(foul: Foul): void {
    if (this.foul) return;
    this.foul = foul;
    const { child } = this;
    // Once it has exited, its id may be another's.
    if (child.exitCode === null && child.signalCode === null) killGroup(child);
    for (const pipe of child.stdio) pipe?.destroy();
    this.settle(foul);
  }
}

function parsed(line: string): Reply {
  try {
    const value: unknown = JSON.parse(line);
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}
