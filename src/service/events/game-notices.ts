import { isEnd } from '../../kernel/events';
import type { Step } from '../../match/commands';
import { isMatchEvent, rewoundTo } from '../../match/entry';
import type { Match } from '../../match/match';
import { awaitingIn, type Registration } from '../../match/publish';
import { hasTurnEnded, mayAct, seatsToAct } from '../../match/turns';
import { publishResult } from '../../match/wording';
import type { Notice } from '../../storage/notices';
import { notice } from './kinds';

const OFFER_NOTICES = {
  offerMade: 'offer.made',
  offerAccepted: 'offer.accepted',
  offerDeclined: 'offer.declined',
} as const;

/** What one entry tells the game's owner and the accounts in its seats. */
export function noticesOf(
  { id, owner, agreed: beforehand = [] }: Registration,
  before: Match | null,
  { entry, match }: Step,
): Notice[] | undefined {
  const { setup, state, version } = match;
  const { seats, tags } = setup;
  // The accounts named in an imported log were another server's.
  const playedHere = setup.gameId === id;
  const seated = playedHere ? seats.filter(({ account }) => account !== null) : [];
  if (owner === null && seated.length === 0) return undefined;

  const game = { gameId: id, version, ruleset: setup.ruleset, owner, tags };
  const particulars = { gameId: id, version, tags, at: entry.at, observers: [owner] };
  const notices: Notice[] = [];
  if (playedHere && !before) {
    const everybody = [owner, ...seated.map(({ account }) => account)];
    notices.push(notice('game.started', everybody, { ...game, seats }, particulars));
  }
  for (const event of before && !entry.action ? entry.events : []) {
    if (!isMatchEvent(event) || !('offer' in event)) continue;
    const data = { ...game, seat: event.seat, ...event.offer };
    const accounts = seated.map(({ account }) => account);
    notices.push(notice(OFFER_NOTICES[event.type], accounts, data, particulars));
  }
  if (entry.events.some(isEnd) && (playedHere || before)) {
    // Anybody can seat any account, and then adjudicate. So only those that agreed, or have moved, are told.
    const moved = seated.filter(({ seat }) => match.moved.includes(seat)).map(({ account }) => account);
    const corrected = Boolean(before?.state.result);
    const result = publishResult(match.referee.ruleset, state);
    const data = { ...game, seats, result, recordHash: match.hash, corrected };
    notices.push(notice('game.finished', [owner, ...beforehand, ...moved], data, particulars));
  }
  for (const toAct of seatsToAct(match)) {
    const goesOn = before && mayAct(before, toAct.seat) && !hasTurnEnded(match, toAct.seat);
    if (goesOn && rewoundTo(entry) === null) continue;
    const data = { ...game, ...toAct, ...awaitingIn(match).find(({ seat }) => seat === toAct.seat) };
    notices.push(notice('turn.started', playedHere ? [toAct.account] : [], data, particulars));
  }
  return notices.length > 0 ? notices : undefined;
}
