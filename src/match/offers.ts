import { MOST_SEATS, isOut, seatsIn, teamOf } from '../kernel/seats';
import { cloneState } from '../kernel/state';
import {
  describeTerms,
  offerKindSchema,
  type MatchEvent,
  type OfferKind,
  type Resolution,
  type Terms,
} from './entry';
import { badField, Failure } from './failure';
import { requireSeat, seatIsOut } from './judging';
import type { Match } from './match';
import type { Offer } from './offer-state';
import { MOST_REWINDS, requireRestorable, rewind, type Earlier } from './rewind';
import { isBot } from './turns';

/** For each seat, in a whole game. */
const MOST_UNAGREED = 10;

/** The most earlier versions that the offers and rewinds of one log can name. */
export const MOST_TARGETS = MOST_REWINDS + MOST_SEATS * MOST_UNAGREED;

interface BySeat {
  readonly seat: string;
  readonly earlier?: Earlier;
}

export type OfferCommand =
  | (BySeat & { readonly type: 'makeOffer'; readonly kind: OfferKind; readonly toVersion?: number })
  | (BySeat & {
      readonly type: 'acceptOffer' | 'declineOffer';
      /** With these, an answer cannot be taken for one to a later offer. */
      readonly kind?: OfferKind;
      readonly expectedVersion?: number;
    });

export function isOfferCommand(command: { readonly type: string }): command is OfferCommand {
  return command.type === 'makeOffer' || command.type === 'acceptOffer' || command.type === 'declineOffer';
}

/** What is at stake in a game, which its log does not say. */
export interface Stakes {
  readonly rated?: boolean;
  readonly tournamentId?: string | null;
}

/** Why a game takes no offer of this kind, or null if it does. */
function objectionTo(
  { referee, state }: Match,
  kind: OfferKind,
  { rated, tournamentId }: Stakes,
): string | null {
  if (tournamentId && kind !== 'DRAW') return 'In a tournament, only a judge can abort or rewind a game.';
  if (kind === 'TAKEBACK') {
    if (rated) return 'A rated game allows no take-back.';
    return referee.hidesInformation(state) ? 'A game with hidden information allows no take-back.' : null;
  }
  const { ruleset } = referee;
  const teams = new Set(seatsIn(ruleset, state).map((seat) => teamOf(ruleset, state, seat)));
  return teams.size > 1 ? null : 'There is no opposing seat to agree with.';
}

export function offerKindsOf(match: Match, stakes: Stakes): OfferKind[] {
  return match.awaited ? offerKindSchema.options.filter((kind) => !objectionTo(match, kind, stakes)) : [];
}

export function requireOfferable(match: Match, kind: OfferKind, stakes: Stakes): void {
  const objection = match.awaited && objectionTo(match, kind, stakes);
  if (objection) throw new Failure('FORBIDDEN', objection);
}

export function resolveOffer(match: Match, command: OfferCommand): Resolution {
  const { seat } = command;
  requireSeat(match.referee.ruleset.seats(match.state), seat, 'seat');
  if (isOut(match.state, seat)) throw seatIsOut(seat);
  if (command.type === 'makeOffer') return make(match, command, termsOf(match, command));
  const { kind, expectedVersion } = command;
  const { open } = match.offers;
  if (!open) throw new Failure('NO_OFFER', 'There is no open offer. One lapses at the next move.');
  if ((kind ?? open.kind) !== open.kind)
    throw new Failure('NO_OFFER', `The open offer is of ${describeTerms(open)}.`);
  if (expectedVersion !== undefined && (expectedVersion < open.version || expectedVersion > match.version)) {
    throw new Failure(
      'VERSION_CONFLICT',
      `The open offer was made at version ${open.version}, and the game is at ${match.version}, not ${expectedVersion}.`,
    );
  }
  return command.type === 'acceptOffer' ? accept(match, command, open) : decline(match, seat, open);
}

function termsOf(
  match: Match,
  { seat, kind, toVersion, earlier }: OfferCommand & { type: 'makeOffer' },
): Terms {
  requireOfferable(match, kind, {});
  if (kind !== 'TAKEBACK') {
    if (toVersion !== undefined) throw badField('goes only with a TAKEBACK', 'toVersion');
    return { kind, toVersion: null };
  }
  if (toVersion === undefined && !earlier)
    throw badField(`is required, since the ${seat} seat has no move to take back`, 'toVersion');
  requireRestorable(match, earlier);
  if (earlier.version >= match.decisionSince)
    throw badField(`takes nothing back: no move was made after version ${earlier.version}`, 'toVersion');
  const isOutThen = (each: string): boolean => isOut(earlier.state, each);
  if (match.setup.seats.some((each) => isOutThen(each.seat) !== isOut(match.state, each.seat)))
    throw notAllowed('A take-back cannot change which seats are out of the game.');
  return { kind, toVersion: earlier.version };
}

function notAllowed(why: string): Failure {
  return new Failure('OFFER_NOT_ALLOWED', why);
}

function make(match: Match, by: BySeat, offer: Terms): Resolution {
  const { seat } = by;
  const { open, closed, unagreed } = match.offers;
  if (open?.kind === offer.kind && open.toVersion === offer.toVersion && open.awaiting.includes(seat))
    return accept(match, by, open);
  if (open) throw notAllowed(`The ${open.seat} seat's offer of ${describeTerms(open)} is still open.`);
  if (closed.some((each) => each.seat === seat && each.kind === offer.kind))
    throw notAllowed(
      'Such an offer was just declined or withdrawn. It can be made again after the next move.',
    );
  if (unagreed.filter((each) => each === seat).length >= MOST_UNAGREED)
    throw notAllowed(
      `The ${seat} seat has made ${MOST_UNAGREED} offers that were not agreed, and may make no more.`,
    );

  const made: MatchEvent = { type: 'offerMade', seat, offer };
  const others = seatsIn(match.referee.ruleset, match.state).filter((other) => other !== seat);
  const bots = others.filter((other) => isBot(match, other));
  if (bots[0] !== undefined && offer.kind !== 'TAKEBACK')
    return talk(match, seat, [made, { type: 'offerDeclined', seat: bots[0], offer, withdrawn: false }]);
  const events = [made, ...bots.map((bot): MatchEvent => ({ type: 'offerAccepted', seat: bot, offer }))];
  return bots.length === others.length ? agree(match, by, offer, events) : talk(match, seat, events);
}

function accept(match: Match, by: BySeat, { kind, toVersion, awaiting }: Offer): Resolution {
  const { seat } = by;
  if (!awaiting.includes(seat))
    throw new Failure('NO_OFFER', `The open offer does not wait for the ${seat} seat.`);
  const offer = { kind, toVersion };
  const events: MatchEvent[] = [{ type: 'offerAccepted', seat, offer }];
  return awaiting.length === 1 ? agree(match, by, offer, events) : talk(match, seat, events);
}

function decline(match: Match, seat: string, { kind, toVersion, seat: maker }: Offer): Resolution {
  return talk(match, seat, [
    { type: 'offerDeclined', seat, offer: { kind, toVersion }, withdrawn: seat === maker },
  ]);
}

/** An entry that changes nothing in the state. */
function talk({ state }: Match, seat: string, events: readonly MatchEvent[]): Resolution {
  return { happening: { by: 'SEAT', seat, action: null, events }, state };
}

function agree(
  match: Match,
  { seat, earlier }: BySeat,
  { kind }: Terms,
  events: readonly MatchEvent[],
): Resolution {
  if (kind === 'TAKEBACK') return rewind(match, earlier, '', { by: 'SEAT', seat, events });
  const state = cloneState(match.state);
  const ending = match.referee.end(state, { outcome: kind, reason: 'AGREEMENT' });
  return { happening: { by: 'SEAT', seat, action: null, events: [...events, ...ending] }, state };
}
