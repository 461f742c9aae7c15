import type { Step } from '../records/commands';
import { fromSnapshot, type Match } from '../records/match';
import type { Extras, Reader } from '../records/publish';
import type { LegalActions } from '../records/published';
import type { Visibility } from '../records/sight';
import { INQUIRIES, type Inquiries, type Inquiry, type Order } from './inquiries';
import type { ReadyJson } from './json-text';
import type { Call } from './service';
import { cacheKeyOf, type Look } from './sight';
import { isHeavy, weightOf } from './weight';
import type { Workshop } from './workshop';

// The one way from a request to a game's rules. A light game answers at once, and a heavy one from a worker thread.

export type Answer<T> = T | Promise<T | ReadyJson>;

/** In points. The work of the rules grows with about the square of a game's weight. */
export function priceOf(match: Match): number {
  return Math.min(200_000, 50 + Math.ceil(weightOf(match) ** 2 / 250_000));
}

/** For an answer that goes to the client as it is. */
export function ask<Q extends Inquiry>(
  { service, budget }: Call,
  match: Match,
  inquiry: Q,
  input: Inquiries[Q]['input'],
): Answer<Inquiries[Q]['output']> {
  if (!isHeavy(match)) return INQUIRIES[inquiry](match, input);
  return service.referees.answerInquiry(match, inquiry, input, budget);
}

/** For an answer that the service goes on to use. */
export async function workOut<Q extends Inquiry>(
  referees: Workshop,
  match: Match,
  inquiry: Q,
  input: Inquiries[Q]['input'],
): Promise<Inquiries[Q]['output']> {
  return isHeavy(match) ? referees.inquire(match, inquiry, input) : INQUIRIES[inquiry](match, input);
}

export async function obeyInWorker(referees: Workshop, match: Match, order: Order): Promise<Step> {
  const { entry, after } = await referees.inquire(match, 'decide', order);
  return { entry, match: fromSnapshot(match, after) };
}

export function askLegalActions(
  call: Call,
  match: Match,
  extras: Extras,
  reader: Reader,
): Answer<LegalActions> {
  const input = { extras, reader };
  return extras.unread ? INQUIRIES.legalActions(match, input) : ask(call, match, 'legalActions', input);
}

async function withCells(call: Call, match: Match, look: Look): Promise<Look & { bits: Uint8Array }> {
  const { referees, visibility } = call.service;
  const { columns, rows } = match.referee.ruleset.sight.grid(match.state);
  const bits = await visibility.get(cacheKeyOf(match, look), Math.ceil((columns * rows) / 8), () =>
    workOut(referees, match, 'visibleCells', look),
  );
  return { ...look, bits };
}

export async function askVisibility(call: Call, match: Match, look: Look): Promise<Visibility | ReadyJson> {
  return ask(call, match, 'visibility', await withCells(call, match, look));
}

export async function askPicture(call: Call, match: Match, from: string | undefined): Promise<string> {
  const overlay = from === undefined ? null : await withCells(call, match, { from, field: 'visibleFrom' });
  return workOut(call.service.referees, match, 'picture', overlay);
}
