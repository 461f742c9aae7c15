import type { Action } from '../kernel/actions';
import type { Dice } from '../kernel/dice';
import type { GameEvent } from '../kernel/events';
import { known } from '../kernel/schema';
import { cloneState, type State, type Verdict } from '../kernel/state';
import type { Entry, MatchEvent } from './entry';
import { badField, Failure } from './failure';
import { gameFinished, refusalOf, requireSeat, withTableDice } from './judging';
import { advance, blankMatch, isOverdue, type Match } from './match';
import type { Setup } from './setup';
import { isoTime } from './time';

/** Everything that can add an entry to a log. */
export type Command =
  | {
      readonly type: 'act';
      readonly seat: string;
      readonly action: Action;
      readonly expectedVersion?: number;
    }
  | { readonly type: 'resign'; readonly seat: string }
  | { readonly type: 'timeOut' }
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'addTime'; readonly seat: string; readonly ms: number }
  | { readonly type: 'replaceSeatToken'; readonly seat: string }
  | ({ readonly type: 'adjudicate'; readonly note: string } & Omit<Verdict, 'reason'>);

/** An entry, and the match that it leads to. */
export interface Step {
  readonly entry: Entry;
  readonly match: Match;
}

type Happening = Pick<Entry, 'by' | 'seat' | 'action' | 'events'>;

function step(match: Match, now: number, { by, seat, action, events }: Happening, state: State): Step {
  // Instances' clocks differ, and a log's times never run backwards.
  const at = isoTime(Math.max(now, match.at));
  const entry = {
    version: match.version + 1,
    at,
    by,
    seat,
    action,
    events,
    revision: match.referee.ruleset.revision,
  };
  return { entry, match: advance(match, entry, state) };
}

/** Entry 0. `dice` are those of version 0. */
export function beginMatch(setup: Setup, now: number, dice: Dice): Step {
  const blank = blankMatch(setup);
  const { state } = blank;
  const created: MatchEvent = { type: 'gameCreated', setup };
  const opening = setup.start ? [] : withTableDice(() => blank.referee.begin(state, dice));
  return step(blank, now, { by: 'OWNER', seat: null, action: null, events: [created, ...opening] }, state);
}

/** Judges a command and gives its entry, or throws the `Failure` that refuses it. `dice` are those of the next version. */
export function decide(match: Match, command: Command, now: number, dice: Dice): Step {
  if (command.type === 'act') {
    const refusal = refusalOfAct(match, command);
    if (refusal) throw refusal;
    if (isOverdue(match, now)) throw tooLate();
  } else if (!match.awaited && command.type !== 'adjudicate') {
    throw gameFinished();
  }
  const state = cloneState(match.state);
  return step(match, now, carryOut(match, state, command, now, dice), state);
}

export function tooLate(): Failure {
  return new Failure('VERSION_CONFLICT', 'The time for this decision ran out before the action came.');
}

export function refusalOfAct(
  match: Match,
  act: Omit<Extract<Command, { type: 'act' }>, 'type'>,
): Failure | null {
  const { seat, action, expectedVersion = match.version } = act;
  if (!match.awaited) return gameFinished();
  if (expectedVersion !== match.version) {
    return new Failure(
      'VERSION_CONFLICT',
      `The game is at version ${match.version}, not ${expectedVersion}.`,
    );
  }
  if (match.paused) return new Failure('GAME_PAUSED', 'The game is paused until its owner resumes it.');
  return refusalOf(match.referee, match.state, seat, action);
}

function byOwner(event: MatchEvent, ...further: GameEvent[]): Happening {
  return { by: 'OWNER', seat: null, action: null, events: [event, ...further] };
}

function carryOut(match: Match, state: State, command: Command, now: number, dice: Dice): Happening {
  const { referee, setup } = match;
  const seats = referee.ruleset.seats(state);
  switch (command.type) {
    case 'act': {
      const { seat, action } = command;
      return { by: 'SEAT', seat, action, events: withTableDice(() => referee.apply(state, action, dice)) };
    }
    case 'resign': {
      requireSeat(seats, command.seat, 'seat');
      const resigned: MatchEvent = { type: 'seatResigned', seat: command.seat };
      const ending = referee.end(state, lossOf(seats, command.seat, 'RESIGNATION'));
      return { by: 'SEAT', seat: command.seat, action: null, events: [resigned, ...ending] };
    }
    case 'timeOut': {
      if (!isOverdue(match, now)) throw new Failure('VERSION_CONFLICT', 'No flag has fallen.');
      const { seat } = known(match.awaited, 'awaited seat');
      const timedOut: MatchEvent = { type: 'timedOut', seat };
      const action = setup.clock?.onTimeout === 'AUTO' ? referee.ruleset.passive(state) : null;
      const events = action
        ? referee.apply(state, action, dice)
        : referee.end(state, lossOf(seats, seat, 'TIMEOUT'));
      return { by: 'CLOCK', seat, action, events: [timedOut, ...events] };
    }
    case 'pause':
      if (match.paused) throw new Failure('GAME_PAUSED', 'The game is paused already.');
      return byOwner({ type: 'gamePaused' });
    case 'resume':
      if (!match.paused) throw new Failure('BAD_REQUEST', 'The game is not paused.');
      return byOwner({ type: 'gameResumed' });
    case 'addTime':
      requireSeat(seats, command.seat, 'seat');
      if (!setup.clock) throw new Failure('BAD_REQUEST', 'The game has no clock.');
      return byOwner({ type: 'timeAdded', seat: command.seat, addedMs: command.ms });
    case 'replaceSeatToken': {
      requireSeat(seats, command.seat, 'seat');
      if (setup.seats.some(({ seat, bot, account }) => seat === command.seat && (bot ?? account))) {
        throw new Failure(
          'FORBIDDEN',
          `The ${command.seat} seat belongs to a bot or an account, and has no token.`,
        );
      }
      return byOwner({ type: 'seatTokenReplaced', seat: command.seat });
    }
    case 'adjudicate': {
      const { outcome, winner, note } = command;
      if (winner !== null) requireSeat(seats, winner, 'winner');
      if ((outcome === 'WIN') !== (winner !== null))
        throw badField('must be given for a WIN, and only then', 'winner');
      return byOwner(
        { type: 'gameAdjudicated', note },
        ...referee.end(state, { outcome, winner, reason: 'ADJUDICATION' }),
      );
    }
  }
}

function lossOf(seats: readonly string[], loser: string, reason: string): Verdict {
  const winner = seats.find((seat) => seat !== loser) ?? null;
  return { outcome: winner === null ? 'LOSS' : 'WIN', winner, reason };
}
