import type { Action } from '../kernel/actions';
import { DiceNeeded, ImpossibleFace, type TableRoll } from '../kernel/dice';
import { excerpt, isRecord, suggestion } from '../kernel/problems';
import type { Referee } from '../kernel/referee';
import { isOut } from '../kernel/seats';
import type { State } from '../kernel/state';
import { listed } from '../kernel/words';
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
  throw badField(`there is no seat "${excerpt(seat)}" in this game, which has ${listed(seats)}`, ...path);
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

export function seatIsOut(seat: string): Failure {
  return new Failure('NOT_YOUR_TURN', `The ${seat} seat is out of the game.`);
}

/** Why a seat may not act at all in this state, or null if it may. */
function refusalOfSeat(referee: Referee, state: State, seat: string): Failure | null {
  const awaiting = referee.awaiting(state);
  const [first] = awaiting;
  if (!first) return gameFinished();
  if (isOut(state, seat)) return seatIsOut(seat);
  if (awaiting.some((awaited) => awaited.seat === seat)) return null;
  const others =
    awaiting.length > 1
      ? `The game waits for ${listed(awaiting.map((awaited) => awaited.seat))}.`
      : referee.ruleset.prompt(referee.knownTo(state, seat), first.seat);
  return new Failure('NOT_YOUR_TURN', `It is not the ${seat} seat's turn. ${others}`);
}

/** Why a seat may not take an action in this state, or null if it may. */
export function refusalOf(referee: Referee, state: State, seat: string, action: Action): Failure | null {
  const ofSeat = refusalOfSeat(referee, state, seat);
  if (ofSeat) return ofSeat;
  const refusal = referee.judge(state, action, seat);
  return refusal && new Failure('ILLEGAL_ACTION', refusal.explain(), { rule: refusal.rule });
}

/** Reads an action, and throws unless the seat may take it. */
export function requireLegal(referee: Referee, state: State, input: unknown, seat: string): Action {
  const action = parseAction(referee, input);
  const refusal = refusalOf(referee, state, seat, action);
  if (refusal) throw refusal;
  return action;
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
