import { setImmediate } from 'node:timers/promises';
import type { Referee } from '../kernel/referee';
import type { Scenario } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import type { Result } from '../kernel/state';
import { Failure } from '../match/failure';
import { parseAction } from '../match/judging';
import { LocalGame } from '../match/local-game';
import type { GameRecord } from '../match/record';
import type { Entrant } from './entrant';
import { Foul, illegal, requireAction, type Offence } from './player';

export interface Forfeit {
  readonly bot: string;
  readonly offence: Offence;
  readonly detail: string;
}

export interface GameSummary {
  readonly seed: string;
  /** The name of the bot in each seat. */
  readonly seats: Readonly<Record<string, string>>;
  readonly moves: number;
  readonly result: Result;
  /** The seats that the rules eliminated. */
  readonly out?: readonly string[];
  readonly forfeit: Forfeit | null;
}

export interface PlayedGame {
  readonly summary: GameSummary;
  readonly record: GameRecord;
}

/** Plays one game to its end. A foul, or reaching `maxMoves`, ends it by an adjudication that says why. */
export async function playGame(
  referee: Referee,
  scenario: Scenario,
  seed: string,
  seating: ReadonlyMap<string, Entrant>,
  { maxMoves, signal }: { readonly maxMoves: number; readonly signal: AbortSignal },
): Promise<PlayedGame> {
  const seats = Object.fromEntries([...seating].map(([seat, { name }]) => [seat, name]));
  const game = new LocalGame(referee, scenario, seed, seats);
  const prepared = new Set<Entrant>();
  let forfeit: Forfeit | null = null;
  let moves = 0;
  while (game.match.awaited) {
    // Built-in bots never wait, and would otherwise starve signals, and the pipes of a bot that is idle.
    await setImmediate();
    signal.throwIfAborted();
    if (moves === maxMoves) {
      game.run({
        type: 'adjudicate',
        outcome: 'DRAW',
        winner: null,
        note: `No result after ${moves} moves.`,
      });
      break;
    }
    const { seat } = game.match.awaited;
    const entrant = known(seating.get(seat), 'bot in the seat');
    try {
      if (!prepared.has(entrant)) await entrant.player.prepare();
      prepared.add(entrant);
      const answer = await entrant.player.decide({
        seat,
        seed: `${seed} ${entrant.name} ${moves}`,
        game: game.gameFor(seat),
        legalActions: () => game.legalActions({ odds: true }, seat),
      });
      act(game, seat, requireAction(answer));
      moves++;
    } catch (error) {
      if (!(error instanceof Foul)) throw error;
      forfeit = { bot: entrant.name, offence: error.offence, detail: error.message };
      const winners = [...seating].flatMap(([each, other]) => (other === entrant ? [] : each));
      const note = `${entrant.name} forfeits. ${forfeit.detail}`;
      game.run({ type: 'adjudicate', outcome: winners.length > 0 ? 'WIN' : 'LOSS', winners, note });
    }
  }
  const result = known(game.match.state.result, 'result');
  return {
    summary: { seed, seats, moves, result, out: game.match.state.out, forfeit },
    record: game.export(),
  };
}

function act(game: LocalGame, seat: string, answer: object): void {
  try {
    game.run({ type: 'act', seat, action: parseAction(game.match.referee, answer) });
  } catch (error) {
    throw error instanceof Failure ? illegal(answer, error.message, error.particulars.rule) : error;
  }
}
