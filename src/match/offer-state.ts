import { isMatchEvent, matchEventOf, rewoundTo, type Entry, type OfferKind, type Terms } from './entry';
import { isMove } from './turns';

// What offers and rewinds need to know of a log, folded from it.

export interface Offer extends Terms {
  readonly seat: string;
  /** The version at which it was made. */
  readonly version: number;
  /** The seats that have yet to accept it. */
  readonly awaiting: readonly string[];
}

export interface Offers {
  readonly open: Offer | null;
  /** Those that were declined or withdrawn since the last move. */
  readonly closed: readonly { readonly seat: string; readonly kind: OfferKind }[];
  /** For each offer of the game that was not agreed, or not yet, the seat that made it. */
  readonly unagreed: readonly string[];
}

export const NO_OFFERS: Offers = { open: null, closed: [], unagreed: [] };

/** `seatsIn` is asked only for an offer, which a move never is. */
export function offersAfter(before: Offers, entry: Entry, isOver: boolean, seatsIn: () => string[]): Offers {
  let { open, closed, unagreed } = before;
  if (!open && closed.length === 0 && matchEventOf(entry)?.type !== 'offerMade') return before;
  for (const event of entry.events.filter(isMatchEvent)) {
    if (event.type === 'offerMade') {
      const { seat, offer } = event;
      const awaiting = seatsIn().filter((other) => other !== seat);
      open = { ...offer, seat, version: entry.version, awaiting };
      unagreed = [...unagreed, seat];
    } else if (open && event.type === 'offerAccepted') {
      open = { ...open, awaiting: open.awaiting.filter((seat) => seat !== event.seat) };
    } else if (open && event.type === 'offerDeclined') {
      closed = [...closed, { seat: open.seat, kind: open.kind }];
      open = null;
    }
  }
  if (open?.awaiting.length === 0) unagreed = unagreed.slice(0, -1);
  return isOver || isMove(entry) ? { ...NO_OFFERS, unagreed } : { open, closed, unagreed };
}

/** The line of play that led here. */
export interface Line {
  /** The version of each seat's last move, if it has made one since the last rewind. */
  readonly lastMoves: readonly { readonly seat: string; readonly version: number }[];
  /** The version that the last rewind restored. */
  readonly from: number | null;
  readonly rewinds: number;
  /** The versions that hold a choice which was taken back before it was revealed. */
  readonly unrevealed: readonly (readonly [first: number, last: number])[];
}

export const FIRST_LINE: Line = { lastMoves: [], from: null, rewinds: 0, unrevealed: [] };

export function lineAfter(line: Line, entry: Entry, secretSince: number | null): Line {
  const { action, seat, version } = entry;
  if (action && seat !== null) {
    const lastMoves = line.lastMoves.filter((move) => move.seat !== seat);
    lastMoves.push({ seat, version });
    return { lastMoves, from: line.from, rewinds: line.rewinds, unrevealed: line.unrevealed };
  }
  const from = rewoundTo(entry);
  if (from === null) return line;
  const unrevealed: Line['unrevealed'] = secretSince === null ? [] : [[secretSince, version - 1]];
  return { lastMoves: [], from, rewinds: line.rewinds + 1, unrevealed: [...line.unrevealed, ...unrevealed] };
}
