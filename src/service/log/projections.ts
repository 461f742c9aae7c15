import type { Step } from '../../match/commands';
import { isEnd } from '../../kernel/events';
import { runningSeat, snapshotOf, type Match } from '../../match/match';
import { awaitingIn, type Registration } from '../../match/publish';
import type { Seat } from '../../match/setup';
import type { Append, Notice } from '../../storage/log-writer';
import { nextJobOf } from '../jobs/next-job';
import { SNAPSHOT_EVERY } from './game-cache';

export const NOTICE_TYPES = ['game.finished', 'turn.started'] as const;

/** Whoever may act now. */
export function seatToAct(match: Match): Seat | undefined {
  const running = runningSeat(match);
  return match.setup.seats.find(({ seat }) => seat === running);
}

/** An entry with the summary, the job, the snapshot and the webhook's message that commit with it. */
export function appendOf(registration: Registration, before: Match | null, step: Step): Append {
  const { entry, match } = step;
  const { result } = match.state;
  const toAct = seatToAct(match);
  return {
    gameId: registration.id,
    version: entry.version,
    at: entry.at,
    by: entry.by,
    seat: entry.seat,
    action: entry.action,
    events: entry.events,
    revision: entry.revision,
    chargedMs: entry.chargedMs,
    opening: entry.opening,
    outcome: result?.outcome,
    winner: result?.winner ?? undefined,
    awaitedAccount: toAct?.account ?? undefined,
    absentAccounts: absentAccountsOf(match),
    ...nextJobOf(match, toAct?.bot),
    snapshot: entry.version > 0 && entry.version % SNAPSHOT_EVERY === 0 ? snapshotOf(match) : undefined,
    notice: noticeOf(registration, before, step),
  };
}

function absentAccountsOf({ checkIn, setup }: Match): string[] | undefined {
  if (!checkIn) return undefined;
  return setup.seats.flatMap(({ seat, account }) =>
    account && checkIn.absent.includes(seat) ? account : [],
  );
}

function noticeOf(
  { id, owner }: Registration,
  before: Match | null,
  { entry, match }: Step,
): Notice | undefined {
  const { setup, state, version } = match;
  const playedHere = setup.gameId === id;
  const notice = (
    type: (typeof NOTICE_TYPES)[number],
    seats: readonly Seat[],
    details: () => object,
  ): Notice | undefined => {
    const accounts = [...new Set([owner, ...(playedHere ? seats : []).map(({ account }) => account)])].filter(
      (a) => a !== null,
    );
    if (accounts.length === 0) return undefined;
    const data = { gameId: id, version, ruleset: setup.ruleset, owner, tags: setup.tags, ...details() };
    return { type, accounts, payload: JSON.stringify({ type, timestamp: entry.at, data }) };
  };
  if (entry.events.some(isEnd) && (playedHere || before)) {
    // Anybody can seat any account, and then adjudicate. Only an account that has moved has agreed to the game.
    const agreed = setup.seats.filter(({ seat }) => match.moved.includes(seat));
    return notice('game.finished', agreed, () => ({
      seats: setup.seats,
      result: state.result,
      recordHash: match.hash,
    }));
  }
  const toAct = seatToAct(match);
  if (!toAct || (before && runningSeat(before) === toAct.seat)) return undefined;
  return notice('turn.started', [toAct], () => ({
    ...toAct,
    ...awaitingIn(match)[0],
  }));
}
