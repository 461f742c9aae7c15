import type { TableRoll } from '../kernel/dice';
import type { PublishedEvent } from '../kernel/referee';
import type { Command } from '../records/commands';
import { canonicalJson, sha256 } from '../records/digest';
import { badField, Failure } from '../records/failure';
import { parseAction, requireKnownRolls, requireSeat } from '../records/judging';
import type { Match } from '../records/match';
import { noLegalActions, publishEntry, type Extras } from '../records/publish';
import { GameTokens } from '../storage/entities';
import { ask, askLegalActions, type Answer } from './asking';
import type { Preview } from './inquiries';
import { mintToken, readerOf, requireOneSeat, requireOwner } from './credentials';
import { showGame, type Opened, type ShownGame } from './reading';
import type { Attempt, Written } from './scribe';
import type { Call } from './service';
import { awaitTurn, isTurnOf, type Turn } from './waiting';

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
function retryOf(scope: string, key: string | undefined, request: unknown): Attempt['retry'] {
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

function openedAfter({ credential }: Call, { game }: Written): Opened {
  return { game, match: game.match, reader: readerOf(game, credential) };
}

function recorded(opened: Opened, { entry }: Written): Recorded {
  const { events } = publishEntry(opened.match, entry, opened.reader);
  return { version: entry.version, events, game: showGame(opened) };
}

/** `ruleset` is that of a typed mutation, whose action must not be taken for another game's of the same name. */
export async function submitAction(
  call: Call,
  request: Submission & Addressed & { readonly wait?: number; readonly ruleset?: string },
  extras: Extras,
): Promise<Recorded & Turn> {
  const { gameId, expectedVersion, wait, ruleset } = request;
  const written = await call.service.scribe.write(gameId, (game) => {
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
  const opened = openedAfter(call, written);
  const { match, reader } = opened;
  const { version, events, game } = recorded(opened, written);
  // The move is committed, so nothing that goes wrong from here on may look like a refusal of it.
  if (wait === undefined || !match.awaited || isTurnOf(opened, reader.seats)) {
    const listed = askLegalActions(call, match, extras, reader);
    const legalActions = listed instanceof Promise ? await listed.catch(() => noLegalActions(match)) : listed;
    return { version, events, game, legalActions };
  }
  const turn = await awaitTurn(call, gameId, undefined, wait, extras).catch(() => ({
    game,
    legalActions: noLegalActions(match),
  }));
  return { version, events, ...turn };
}

/** For the reader's own seat if it has just one, and otherwise for the seat that is awaited. */
export function previewAction(call: Call, { match, reader }: Opened, request: Submission): Answer<Preview> {
  const seats = match.setup.seats.map(({ seat }) => seat);
  if (request.seat !== undefined) requireSeat(seats, request.seat, 'seat');
  const seat = request.seat ?? (reader.seats.length === 1 ? reader.seats[0] : match.awaited?.seat) ?? '';
  const action = parseAction(match.referee, request.action);
  tableRollsOf(match, request.rolls);
  return ask(call, match, 'preview', { seat, action, expectedVersion: request.expectedVersion });
}

export async function resign(call: Call, request: Addressed & { readonly seat?: string }): Promise<Recorded> {
  const written = await call.service.scribe.write(request.gameId, (game) => {
    const command = { type: 'resign', seat: requireOneSeat(game, call.credential, request.seat) } as const;
    return { command, retry: retryOf(command.seat, request.idempotencyKey, command) };
  });
  return recorded(openedAfter(call, written), written);
}

export async function actAsOwner(
  call: Call,
  request: Addressed,
  command: Command,
  alongside?: Attempt['alongside'],
): Promise<Recorded> {
  const written = await call.service.scribe.write(request.gameId, (game) => {
    requireOwner(game, call.credential);
    return { command, alongside, retry: retryOf('', request.idempotencyKey, command) };
  });
  return recorded(openedAfter(call, written), written);
}

/** It takes no idempotency key, since a token cannot be shown twice. Asking again simply gives a newer one. */
export async function replaceSeatToken(
  call: Call,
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
