import { BOT_KINDS, chooseAction, type BotKind, type SearchBudget } from '../bots';
import type { LocalGame } from '../match/local-game';

export type Offence = 'THREW' | 'TIMED_OUT' | 'ILLEGAL_ACTION';

/** Something that a bot did, which loses it the game. */
export class Foul extends Error {
  constructor(
    readonly offence: Offence,
    detail: string,
  ) {
    super(detail);
  }
}

/** A bot as the arena holds it. Either of its first two methods may throw a `Foul`. */
export interface Player {
  /** Before each game. */
  prepare(): Promise<void>;
  /** Its answer for the awaited seat, as yet unchecked. */
  decide(game: LocalGame, seat: string, seed: string): Promise<unknown>;
  close(): void;
}

/** The built-in bot of this name, in any letter case. */
export function botKindOf(name: string): BotKind | undefined {
  return BOT_KINDS.find((kind) => kind === name.toUpperCase());
}

export function builtInPlayer(kind: BotKind, budget: SearchBudget): Player {
  return {
    prepare: () => Promise.resolve(),
    decide: ({ match }, seat, seed) =>
      Promise.resolve(
        chooseAction(match.referee, kind, match.referee.view(match.state, seat), seed, { ...budget, seat }),
      ),
    close: () => undefined,
  };
}
