import { known } from '../kernel/schema';
import type { Decision, Player } from './player';
import { Program } from './program';

/** Starting may mean compiling, or loading a model, so it gets at least this long. */
const START_MS = 30_000;

/** A bot that is a program. It plays game after game, and is started afresh once a foul has ended it. */
export class ProgramPlayer implements Player {
  private program: Program | null = null;

  constructor(
    private readonly command: string,
    private readonly timeoutMs: number,
  ) {}

  async prepare(): Promise<void> {
    if (this.program && !this.program.foul) return;
    this.program = new Program(this.command);
    await this.program.ask(null, 'ready', Math.max(START_MS, this.timeoutMs));
  }

  decide(decision: Decision): Promise<unknown> {
    const question = { game: decision.game, legalActions: decision.legalActions() };
    return known(this.program, 'program').ask(question, 'action', this.timeoutMs);
  }

  async close(): Promise<void> {
    await this.program?.close();
  }
}
