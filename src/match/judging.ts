import type { Action } from '../kernel/actions';
import { DiceNeeded, ImpossibleFace, type TableRoll } from '../kernel/dice';
import { excerpt, isRecord, suggestion } from '../kernel/problems';
import type { Referee } from '../kernel/referee';
import type { State } from '../kernel/state';
import { badField, Failure, failureOf } from './failure';

export function parseAction(referee: Referee, input: unknown): Action {
  let parsed = referee.parseAction(input);
  // Clients in many languages write null for a field that they leave out.
  if (parsed.problems && isRecord(input)) {
    parsed = referee.parseAction(
      Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)),
    );
  }
  if (parsed.problems) throw failureOf('BAD_REQUEST', parsed.problems, 'action');
  return parsed.value;
}

export function requireSeat(seats: readonly string[], seat: string, ...path: PropertyKey[]): void {
  if (seats.includes(seat)) return;
  throw badField(
    `there is no seat "${excerpt(seat)}" in this game, which has ${seats.join(' and ')}`,
    ...path,
  );
}

/** Refuses rolls that no rule could ever take. */
export function requireKnownRolls({ ruleset }: Referee, rolls: readonly TableRoll[]): void {
  const purposes = Object.keys(ruleset.rolls);
  rolls.forEach(({ purpose }, index) => {
    if (purposes.includes(purpose)) return;
    const hint = suggestion(purpose, purposes) || `; there are ${purposes.join(', ')}`;
    throw badField(
      `"${excerpt(purpose)}" is not a roll of ${ruleset.name}${hint}`,
      'rolls',
      index,
      'purpose',
    );
  });
}

export function gameFinished(): Failure {
  return new Failure('GAME_FINISHED', 'The game is over.');
}

/** Why a seat may not take an action in this state, or null if it may. */
export function refusalOf(referee: Referee, state: State, seat: string, action: Action): Failure | null {
  const awaited = referee.awaited(state);
  if (!awaited) return gameFinished();
  if (awaited.seat !== seat) {
    return new Failure(
      'NOT_YOUR_TURN',
      `It is not the ${seat} seat's turn. ${referee.ruleset.prompt(state)}`,
    );
  }
  const refusal = referee.judge(state, action);
  return refusal && new Failure('ILLEGAL_ACTION', refusal.explain(), { rule: refusal.rule });
}

/** Runs something that may roll the players' own dice, and turns their lack into a failure. */
export function withTableDice<T>(run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof ImpossibleFace) throw badField(error.message, 'rolls');
    if (!(error instanceof DiceNeeded)) throw error;
    const { purpose, count, sides, text } = error;
    throw new Failure('DICE_NEEDED', text, { needed: { purpose, count, sides, text } });
  }
}
