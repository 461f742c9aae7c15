import { isRecord } from '../kernel/problems';
import type { Referee } from '../kernel/referee';
import type { Scenario } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import type { Result } from '../kernel/state';
import { Failure } from '../match/failure';
import { parseAction } from '../match/judging';
import { LocalGame } from '../match/local-game';
import type { GameRecord } from '../match/record';
import { Foul, type Offence, type Player } from './player';

const LONGEST_DETAIL = 400;

export interface Entrant {
  /** Differs from the other bot's, even where one bot plays itself. */
  readonly name: string;
  readonly player: Player;
}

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
  readonly forfeit: Forfeit | null;
}

/** Fit for a terminal and a record, whatever a bot put in it. */
export function oneLine(text: string, longest: number): string {
  const short = text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
  return short.replace(/[\p{Cc}\p{Cs}\s\ufffe\uffff]+/gu, ' ');
}

/** Plays one game to its end. A foul, or reaching `maxMoves`, ends it by an adjudication that says why. */
export async function playGame(
  referee: Referee,
  scenario: Scenario,
  seed: string,
  seating: ReadonlyMap<string, Entrant>,
  maxMoves: number,
): Promise<{ summary: GameSummary; record: GameRecord }> {
  const seats = Object.fromEntries([...seating].map(([seat, { name }]) => [seat, name]));
  const game = new LocalGame(referee, scenario, seed, seats);
  const prepared = new Set<Entrant>();
  let forfeit: Forfeit | null = null;
  let moves = 0;
  while (game.match.awaited) {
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
      act(game, seat, await entrant.player.decide(game, seat, `${seed} ${entrant.name} ${moves}`));
      moves++;
    } catch (error) {
      if (!(error instanceof Foul)) throw error;
      forfeit = { bot: entrant.name, offence: error.offence, detail: oneLine(error.message, LONGEST_DETAIL) };
      const winners = [...seating].flatMap(([each, other]) => (other === entrant ? [] : each));
      const note = `${entrant.name} forfeits. ${forfeit.detail}`;
      game.run({ type: 'adjudicate', outcome: winners.length > 0 ? 'WIN' : 'LOSS', winners, note });
    }
  }
  const result = known(game.match.state.result, 'result');
  return { summary: { seed, seats, moves, result, forfeit }, record: game.export() };
}

function act(game: LocalGame, seat: string, answer: unknown): void {
  if (answer === undefined || answer === null) throw new Foul('ILLEGAL_ACTION', 'It returned no action.');
  if (isRecord(answer) && 'action' in answer && !('type' in answer)) {
    throw new Foul('ILLEGAL_ACTION', "It returned an option, where it should return the option's `action`.");
  }
  try {
    game.run({ type: 'act', seat, action: parseAction(game.match.referee, answer) });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { rule } = error.particulars;
    const played = oneLine(JSON.stringify(answer), LONGEST_DETAIL / 2);
    throw new Foul('ILLEGAL_ACTION', `It played ${played}. ${error.message}${rule ? ` (${rule})` : ''}`);
  }
}
