import type { Match } from '../../match/match';
import type { Extras, Reader } from '../../match/publish';
import type { LegalActions } from '../../match/published';
import type { Visibility } from '../../match/sight';
import type { Call } from '../call';
import { ReadyJson } from '../json/json-text';
import { isHeavy, weightOf } from '../workers/cost';
import { GAME_TASKS, type GameTaskName, type GameTasks } from '../workers/game-tasks';
import type { Ticket } from '../workers/pool';
import { cacheKeyOf, type Look } from '../workers/sight';
import { asText, gameTask, type Task } from '../workers/tasks';

// The one way from a read to a game's rules. A light game answers at once, and a heavy one from a worker thread.

type Caller = Call<'settings' | 'workers'>;

export type Deliverable<T> = T | Promise<T | ReadyJson>;

/** In points. The work of the rules grows with about the square of a game's weight. */
export function priceOf(match: Match): number {
  return Math.min(200_000, 50 + Math.ceil(weightOf(match) ** 2 / 250_000));
}

/** Everybody on an open server has the same address, so there the readers of each game count as one client. */
export function readTicket({ service, credential, address, signal }: Caller, match?: Match): Ticket {
  const anonymous = match && service.settings.open ? match.setup.gameId : address;
  const client =
    credential.kind === 'KEY'
      ? credential.account
      : credential.kind === 'TOKEN'
        ? credential.hash
        : anonymous;
  return { workClass: 'READ', client, signal };
}

/**
 * Runs a task whose output goes to the client as it is. REST takes text of any length. GraphQL, which has a budget,
 * must pick from values, and so takes only so many.
 */
export async function deliver<Output>(
  call: Caller,
  task: Task<Output>,
  ticket: Ticket = readTicket(call),
): Promise<Output | ReadyJson> {
  const { service, budget } = call;
  if (!budget) return new ReadyJson(await service.workers.run(asText(task), ticket));
  return budget.inLine(() => service.workers.run({ ...task, form: 'SMALL' }, ticket));
}

/** For an answer that goes to the client as it is. */
export function ask<N extends GameTaskName>(
  call: Caller,
  match: Match,
  name: N,
  input: GameTasks[N]['input'],
): Deliverable<GameTasks[N]['output']> {
  return isHeavy(match)
    ? deliver(call, gameTask(match, name, input), readTicket(call, match))
    : GAME_TASKS[name](match, input);
}

/** For an answer that the service goes on to use. */
async function compute<N extends GameTaskName>(
  call: Caller,
  match: Match,
  name: N,
  input: GameTasks[N]['input'],
): Promise<GameTasks[N]['output']> {
  if (!isHeavy(match)) return GAME_TASKS[name](match, input);
  return call.service.workers.run(gameTask(match, name, input), readTicket(call, match));
}

export function askLegalActions(
  call: Caller,
  match: Match,
  extras: Extras,
  reader: Reader,
): Deliverable<LegalActions> {
  const input = { extras, reader };
  if (extras.unread || !isHeavy(match)) return GAME_TASKS.legalActions(match, input);
  // A player needs this list to move, and gets it with each move's answer, so it waits behind no other kind of read.
  const workClass = reader.seats.length > 0 ? 'URGENT_READ' : 'READ';
  return deliver(call, gameTask(match, 'legalActions', input), { ...readTicket(call, match), workClass });
}

type SightCaller = Call<'settings' | 'visibility' | 'workers'>;

/** About as many open squares as can be looked at in the time that Redis takes to answer. */
const ROUND_TRIP = 10_000;

/** A hex, or a point of a table, is about ten times the work of a square. */
function mayOutlastRoundTrip(facingStep: number, cells: number): boolean {
  return cells * (facingStep === 90 ? 1 : 10) > ROUND_TRIP;
}

async function withCells(call: SightCaller, match: Match, look: Look): Promise<Look & { bits: Uint8Array }> {
  const { sight } = match.referee.ruleset;
  const { columns, rows } = sight.grid(match.state);
  const isLarge = isHeavy(match) || mayOutlastRoundTrip(sight.facingStep, columns * rows);
  const bits = await call.service.visibility.get(
    cacheKeyOf(match, look),
    Math.ceil((columns * rows) / 8),
    () => compute(call, match, 'visibleCells', look),
    isLarge ? match.setup.gameId : null,
  );
  return { ...look, bits };
}

export async function askVisibility(
  call: SightCaller,
  match: Match,
  look: Look,
): Promise<Visibility | ReadyJson> {
  return ask(call, match, 'visibility', await withCells(call, match, look));
}

export async function askPicture(call: SightCaller, match: Match, from: string | undefined): Promise<string> {
  const overlay = from === undefined ? null : await withCells(call, match, { from, field: 'visibleFrom' });
  return compute(call, match, 'picture', overlay);
}
