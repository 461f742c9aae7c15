import type { Action } from '../kernel/actions';
import type { Dice } from '../kernel/dice';
import type { GameEvent } from '../kernel/events';
import type { Referee } from '../kernel/referee';
import { isOut } from '../kernel/seats';
import { cloneState, type State, type Verdict } from '../kernel/state';
import { timeLeft, withTime } from './clocks';
import type { Entry, Happening, MatchEvent, Resolution } from './entry';
import { badField, Failure } from './failure';
import { gameFinished, refusalOf, requireSeat, seatIsOut, withTableDice } from './judging';
import { advance, blankMatch, chained, type Match } from './match';
import { isOfferCommand, resolveOffer, type OfferCommand } from './offers';
import { stateFormatOf } from './opening';
import { rewind, type Earlier } from './rewind';
import { LONGEST_MS, type Setup } from './setup';
import { isoTime } from './time';
import {
  clocksSince,
  clockStartOf,
  deadlineOf,
  decisionSinceOf,
  firstOutOfTime,
  isClockRunning,
  isOverdue,
  seatsToAct,
} from './turns';

/** Everything that can add an entry to a log. */
export type Command = PlainCommand | OfferCommand | RewindCommand;

interface RewindCommand {
  readonly type: 'rewind';
  readonly toVersion: number;
  readonly note: string;
  readonly earlier?: Earlier;
}

type PlainCommand =
  | {
      readonly type: 'act';
      readonly seat: string;
      readonly action: Action;
      readonly expectedVersion?: number;
    }
  | { readonly type: 'resign'; readonly seat: string }
  | { readonly type: 'ready'; readonly seat: string }
  | { readonly type: 'timeOut' }
  | { readonly type: 'giveTimeBack'; readonly ms: number }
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

/** Makes the entry. The running clock stopped when the command arrived, and the next starts when the entry is ready. */
export function stamp(
  match: Match,
  { happening: { by, seat, action, events, opening }, state }: Resolution,
  arrivedAt: number,
  readyAt: number = arrivedAt,
): Step {
  // Instances' clocks differ, and a log's times never run backwards.
  const startedAt = clockStartOf(match, seat);
  const stoppedAt = Math.max(arrivedAt, startedAt);
  const at = Math.max(readyAt, stoppedAt, match.at);
  const entry: { -readonly [K in keyof Entry]: Entry[K] } = {
    version: match.version + 1,
    at: isoTime(at),
    by,
    seat,
    action,
    events,
    revision: match.referee.ruleset.revision,
  };
  if (opening) entry.opening = opening;
  if (stoppedAt < at && deadlineOf(match) !== null) entry.chargedMs = stoppedAt - startedAt;
  return { entry, match: advance(match, entry, state, at) };
}

/** Entry 0, of a game that has just been set up as `fresh`, or restored for a fork. `dice` are those of version 0. */
export function beginMatch(referee: Referee, setup: Setup, fresh: State, now: number, dice: Dice): Step {
  const blank = blankMatch(referee, setup, fresh);
  const state = cloneState(fresh);
  const created: MatchEvent = { type: 'gameCreated', setup };
  const events = [created, ...(setup.start ? [] : withTableDice(() => referee.begin(state, dice)))];
  const opening = { format: stateFormatOf(referee.ruleset), state: fresh };
  return stamp(blank, { happening: { by: 'OWNER', seat: null, action: null, events, opening }, state }, now);
}

/** Entry 0 with a later time, so that no clock runs while a new game waits to be stored. */
export function beginLater({ entry, match }: Step, now: number): Step {
  const later = { ...entry, at: isoTime(now) };
  return { entry: later, match: { ...match, at: now, hash: chained('', later) } };
}

/** Judges a command that arrived at `now`, or throws the `Failure` that refuses it. `dice` are those of the next version. */
export function resolve(match: Match, command: Command, now: number, dice: Dice): Resolution {
  if (command.type === 'act') {
    const refusal = refusalOfAct(match, command);
    if (refusal) throw refusal;
    if (isOverdue(match, now, command.seat)) throw tooLate();
  } else if (!match.awaited && command.type !== 'adjudicate') {
    throw gameFinished();
  }
  if (command.type === 'rewind')
    return rewind(match, command.earlier, command.note, { by: 'OWNER', seat: null, events: [] });
  if (isOfferCommand(command)) {
    // Whoever is overdue, since a take-back would otherwise save a seat whose time has run out.
    if (isOverdue(match, now)) throw tooLate();
    return resolveOffer(match, command);
  }
  const state = cloneState(match.state);
  return { happening: carryOut(match, state, command, now, dice), state };
}

/** Resolves a command and makes its entry, where no time passes between the two. */
export function decide(match: Match, command: Command, now: number, dice: Dice): Step {
  return stamp(match, resolve(match, command, now, dice), now);
}

export function tooLate(): Failure {
  return new Failure('VERSION_CONFLICT', 'The time for this decision ran out before the action came.');
}

export function refusalOfAct(
  match: Match,
  { seat, action, expectedVersion }: Omit<Extract<Command, { type: 'act' }>, 'type'>,
): Failure | null {
  const { version } = match;
  if (!match.awaited) return gameFinished();
  if (isOut(match.state, seat)) return seatIsOut(seat);
  if (expectedVersion === undefined && match.timedOut.includes(seat)) {
    return new Failure(
      'VERSION_CONFLICT',
      `The clock made this seat's last move, so this action may be meant for a decision that is over. Read the game, and send its version, now ${version}, as expectedVersion.`,
    );
  }
  if (
    expectedVersion !== undefined &&
    (expectedVersion < decisionSinceOf(match, seat) || expectedVersion > version)
  )
    return new Failure('VERSION_CONFLICT', `The game is at version ${version}, not ${expectedVersion}.`);
  if (match.paused) return new Failure('GAME_PAUSED', 'The game is paused until its owner resumes it.');
  return refusalOf(match.referee, match.state, seat, action);
}

/** For a new command only. Stored logs hold added time that did not fit, and must still replay. */
export function requireRoomOnClock(
  match: Match,
  { seat, ms }: { seat: string; ms: number },
  now: number,
): void {
  const clock = match.awaited && match.clocks.find((each) => each.seat === seat);
  if (!clock) return;
  const usedMs = isClockRunning(match, seat) ? Math.max(0, now - clockStartOf(match, seat)) : 0;
  const room = LONGEST_MS - timeLeft(withTime(clock, -usedMs));
  if (ms > room)
    throw badField(
      `is more than the ${room} ms that the ${seat} seat has room for: a clock holds 21 days`,
      'ms',
    );
}

function byOwner(event: MatchEvent, ...further: GameEvent[]): Happening {
  return { by: 'OWNER', seat: null, action: null, events: [event, ...further] };
}

function carryOut(match: Match, state: State, command: PlainCommand, now: number, dice: Dice): Happening {
  const { referee, setup } = match;
  const seats = referee.ruleset.seats(state);
  switch (command.type) {
    case 'act': {
      const { seat, action } = command;
      return {
        by: 'SEAT',
        seat,
        action: referee.addressed(match.state, action, seat),
        events: withTableDice(() => referee.apply(state, action, dice, seat)),
      };
    }
    case 'resign': {
      requireSeat(seats, command.seat, 'seat');
      if (isOut(state, command.seat)) throw seatIsOut(command.seat);
      const resigned: MatchEvent = { type: 'seatResigned', seat: command.seat };
      const after = referee.withdraw(state, [command.seat], 'RESIGNATION', dice);
      return { by: 'SEAT', seat: command.seat, action: null, events: [resigned, ...after] };
    }
    case 'ready': {
      const { seat } = command;
      if (!match.checkIn?.absent.includes(seat))
        throw new Failure('VERSION_CONFLICT', `The ${seat} seat has checked in already.`);
      if (isOverdue(match, now)) throw tooLate();
      const checkedIn: MatchEvent = { type: 'seatCheckedIn', seat };
      return { by: 'SEAT', seat, action: null, events: [checkedIn] };
    }
    case 'giveTimeBack': {
      const { ms } = command;
      if (deadlineOf(match) === null || !Number.isInteger(ms) || ms < 1 || ms > now - clocksSince(match))
        throw new Failure('BAD_REQUEST', 'Only time for which a clock ran can be given back.');
      const givenBack: MatchEvent = { type: 'timeGivenBack', outageMs: ms };
      const running = match.checkIn ? [] : seatsToAct(match).map(({ seat }) => seat);
      return { by: 'CLOCK', seat: onlyOne(running), action: null, events: [givenBack] };
    }
    case 'timeOut':
      if (!isOverdue(match, now)) throw new Failure('VERSION_CONFLICT', 'Nobody is out of time.');
      return timeOut(match, state, dice);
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
      const { outcome, winner = null, winners = winner === null ? [] : [winner], scores, note } = command;
      if (winner !== null && command.winners) throw badField('cannot go with a winner', 'winners');
      if (winner !== null) requireSeat(seats, winner, 'winner');
      winners.forEach((seat, index) => requireSeat(seats, seat, 'winners', index));
      if ((outcome === 'WIN') !== winners.length > 0)
        throw badField('must be given for a WIN, and only then', 'winner');
      scores?.forEach(({ seat }, index) => {
        requireSeat(seats, seat, 'scores', index, 'seat');
        if (scores.findIndex((score) => score.seat === seat) < index)
          throw badField('is given twice', 'scores', index, 'seat');
      });
      return byOwner(
        { type: 'gameAdjudicated', note },
        ...referee.end(state, { outcome, winners, scores, reason: 'ADJUDICATION' }),
      );
    }
  }
}

function timeOut(match: Match, state: State, dice: Dice): Happening {
  const { referee, setup, checkIn } = match;
  if (checkIn) {
    const absent = checkIn.absent.map((seat): MatchEvent => ({ type: 'seatAbsent', seat }));
    const after = referee.withdraw(state, checkIn.absent, 'NO_SHOW', dice);
    return { by: 'CLOCK', seat: null, action: null, events: [...absent, ...after] };
  }
  const late = firstOutOfTime(match);
  const timedOut = (seat: string): MatchEvent => ({ type: 'timedOut', seat });
  const [seat] = late;
  if (seat !== undefined && setup.clock?.onTimeout === 'AUTO') {
    const action = referee.passive(state, seat);
    return {
      by: 'CLOCK',
      seat,
      action: referee.addressed(match.state, action, seat),
      events: [timedOut(seat), ...referee.apply(state, action, dice, seat)],
    };
  }
  const after = referee.withdraw(state, late, 'TIMEOUT', dice);
  return { by: 'CLOCK', seat: onlyOne(late), action: null, events: [...late.map(timedOut), ...after] };
}

function onlyOne([seat = null, ...others]: readonly (string | null)[]): string | null {
  return others.length === 0 ? seat : null;
}
