import type { Advice } from '../../kernel/advice';
import type { TableRoll } from '../../kernel/dice';
import type { PublishedEvent } from '../../kernel/teller';
import type { Command } from '../../match/commands';
import { canonicalJson, sha256 } from '../../match/digest';
import { badField, Failure } from '../../match/failure';
import { gameFinished, parseAction, requireKnownRolls, requireSeat } from '../../match/judging';
import { decidingSeatOf, hidesFrom } from '../../match/knowledge';
import type { Match } from '../../match/match';
import { requireOfferable, type OfferCommand } from '../../match/offers';
import { noLegalActions, publishEntry, type Extras } from '../../match/publish';
import { GameTokens } from '../../storage/entities';
import { ask, askLegalActions, type Deliverable } from './queries';
import type { Preview } from '../workers/game-tasks';
import {
  accountOf,
  arrivalOf,
  mintToken,
  requireHeldSeats,
  requireJudge,
  requireOneSeat,
  requireOwner,
  requireSeats,
} from '../accounts/credentials';
import { judgesWithoutKey } from '../tournaments/access';
import { queueRuling } from '../tournaments/rulings';
import { checkIn } from './check-in';
import { openGame, showGame, Opened, type ShownGame } from './read';
import type { CommandRequest, Committed, Plan } from '../log/command-handler';
import type { Call } from '../call';
import { awaitTurn, isTurnOf, turnOf, type Turn, type WaitParts } from './wait';

export interface Submission {
  readonly action: unknown;
  readonly seat?: string;
  readonly expectedVersion?: number;
  readonly rolls?: readonly TableRoll[];
}

interface Addressed {
  readonly gameId: string;
  readonly idempotencyKey?: string;
}

/** A committed entry, and the game after it. */
export interface Recorded {
  readonly version: number;
  readonly events: readonly PublishedEvent[];
  readonly game: ShownGame;
}

/** A key belongs to one seat, or to the owner, whose scope is empty as no seat's is. */
function retryOf(scope: string, key: string | undefined, request: unknown): CommandRequest['retry'] {
  return key === undefined
    ? undefined
    : { key: `${scope}:${key}`, fingerprint: sha256(canonicalJson(request)) };
}

/** The dice of a seat's action: the players' own in a TABLE game, and in any other the server's. */
export function tableRollsOf(
  { setup, referee }: Pick<Match, 'setup' | 'referee'>,
  rolls?: readonly TableRoll[],
): readonly TableRoll[] | undefined {
  if (setup.diceMode === 'TABLE') {
    requireKnownRolls(referee, rolls ?? []);
    return rolls ?? [];
  }
  if (rolls) throw badField(`are for TABLE dice only, and this game has ${setup.diceMode} dice`, 'rolls');
  return undefined;
}

function execute({ service, credential }: Call<WaitParts>, gameId: string, plan: Plan): Promise<Committed> {
  return service.commands.execute(gameId, plan, arrivalOf(credential));
}

function openedAfter({ credential }: Call<WaitParts>, { game }: Committed): Opened {
  return new Opened(game, credential);
}

function recorded(call: Call<WaitParts>, committed: Committed): Recorded {
  const opened = openedAfter(call, committed);
  const { version, events } = publishEntry(opened.match, committed.entry, opened.reader);
  return { version, events, game: showGame(opened) };
}

/** `ruleset` is that of a typed mutation, whose action must not be taken for another game's of the same name. */
export async function submitAction(
  call: Call<WaitParts>,
  request: Submission & Addressed & { readonly wait?: number; readonly ruleset?: string },
  extras: Extras,
): Promise<Omit<Recorded, 'game'> & Turn> {
  const { gameId, expectedVersion, wait, ruleset } = request;
  let committed: Committed;
  try {
    committed = await execute(call, gameId, (game) => {
      const { match } = game;
      const seat = requireOneSeat(game, call.credential, request.seat);
      if (ruleset !== undefined && ruleset !== match.setup.ruleset) {
        throw new Failure('BAD_REQUEST', `This is a game of ${match.setup.ruleset}, not of ${ruleset}.`);
      }
      const action = parseAction(match.referee, request.action);
      const rolls = tableRollsOf(match, request.rolls);
      const command = { type: 'act', seat, action, expectedVersion } as const;
      return { command, rolls, retry: retryOf(seat, request.idempotencyKey, [command, rolls]) };
    });
  } catch (error) {
    // A seat whose action is refused has turned up all the same.
    if (call.service.games.peek(gameId)?.match.checkIn) await ready(call, request).catch(() => undefined);
    throw error;
  }
  const opened = openedAfter(call, committed);
  const { match, reader } = opened;
  const { version, events } = publishEntry(match, committed.entry, reader);
  // The move is committed, so nothing that goes wrong from here on may look like a refusal of it.
  if (wait !== undefined && match.awaited && !isTurnOf(opened, reader.seats)) {
    const turn = await awaitTurn(call, gameId, undefined, wait, extras).catch(() =>
      turnOf(call, opened, [], extras),
    );
    return { version, events, ...turn };
  }
  const listed = extras.omitLegalActions ? undefined : askLegalActions(call, match, extras, reader);
  const legalActions = listed instanceof Promise ? await listed.catch(() => noLegalActions(match)) : listed;
  return { version, events, game: showGame(opened, extras), legalActions };
}

/** Where nothing is left to do, it makes no entry, and gives the game as it is with no events. */
export async function ready(
  call: Call<WaitParts>,
  { gameId, seat }: { gameId: string; seat?: string },
): Promise<Recorded> {
  const { game } = await openGame(call, gameId);
  const committed = await checkIn(call, game, requireSeats(game, call.credential, seat));
  if (committed) return recorded(call, committed);
  const latest = await openGame(call, gameId);
  if (!latest.match.awaited) throw gameFinished();
  return { version: latest.match.version, events: [], game: showGame(latest) };
}

/** The reader's own seat if it has just one, and otherwise the seat that is awaited. Where information is hidden, only its own. */
function seatAsking(call: Call<WaitParts>, { game, match, reader }: Opened, named?: string): string {
  const seats = match.setup.seats.map(({ seat }) => seat);
  if (named !== undefined) requireSeat(seats, named, 'seat');
  const seat = named ?? (reader.seats.length === 1 ? reader.seats[0] : decidingSeatOf(match, reader)) ?? '';
  if (hidesFrom(match, reader)) requireHeldSeats(game, call.credential, seat);
  return seat;
}

export function askAdvice(
  call: Call<WaitParts>,
  opened: Opened,
  { figure, to, seat: named }: { figure: string; to: string; seat?: string },
): Deliverable<Advice> {
  const seat = seatAsking(call, opened, named);
  return ask(call, opened.forSeat(seat).match, 'advice', { seat, figure, to });
}

export function previewAction(
  call: Call<WaitParts>,
  opened: Opened,
  request: Submission,
  { omitResponses }: Extras,
): Deliverable<Preview> {
  const { match } = opened;
  const seat = seatAsking(call, opened, request.seat);
  const action = parseAction(match.referee, request.action);
  tableRollsOf(match, request.rolls);
  return ask(call, opened.forSeat(seat).match, 'preview', {
    seat,
    action,
    expectedVersion: request.expectedVersion,
    omitResponses,
  });
}

export async function resign(
  call: Call<WaitParts>,
  request: Addressed & { readonly seat?: string },
): Promise<Recorded> {
  const committed = await execute(call, request.gameId, (game) => {
    const command = { type: 'resign', seat: requireOneSeat(game, call.credential, request.seat) } as const;
    return { command, retry: retryOf(command.seat, request.idempotencyKey, command) };
  });
  return recorded(call, committed);
}

/** Makes, accepts or declines an offer. */
export async function negotiate(
  call: Call<WaitParts>,
  request: Addressed & { readonly seat?: string },
  commandFor: (seat: string) => OfferCommand,
): Promise<Recorded> {
  const committed = await execute(call, request.gameId, (game) => {
    const command = commandFor(requireOneSeat(game, call.credential, request.seat));
    if (command.type === 'makeOffer') requireOfferable(game.match, command.kind, game.registration);
    return { command, retry: retryOf(command.seat, request.idempotencyKey, command) };
  });
  return recorded(call, committed);
}

export async function actAsOwner(
  call: Call<WaitParts>,
  request: Addressed,
  command: Command,
  alongside?: CommandRequest['alongside'],
): Promise<Recorded> {
  const committed = await execute(call, request.gameId, (game) => {
    const { owner, tournamentId } = game.registration;
    const authorise =
      command.type === 'adjudicate' || command.type === 'rewind' ? requireJudge : requireOwner;
    if (!tournamentId || !judgesWithoutKey(call, owner)) authorise(game, call.credential);
    const retry = retryOf('', request.idempotencyKey, command);
    if (!tournamentId) return { command, alongside, retry };
    const withRuling: CommandRequest['alongside'] = async (manager) => {
      await alongside?.(manager);
      await queueRuling(manager, game.registration, { author: accountOf(call.credential), command });
    };
    return { command, alongside: withRuling, retry };
  });
  return recorded(call, committed);
}

/** It takes no idempotency key, since a token cannot be shown twice. Asking again simply gives a newer one. */
export async function replaceSeatToken(
  call: Call<WaitParts>,
  gameId: string,
  seat: string,
): Promise<Recorded & { seat: string; token: string }> {
  const { token, row } = mintToken(gameId, seat);
  const done = await actAsOwner(call, { gameId }, { type: 'replaceSeatToken', seat }, async (manager) => {
    await manager.delete(GameTokens, { gameId, seat });
    await manager.insert(GameTokens, row);
  });
  return { ...done, seat, token };
}
