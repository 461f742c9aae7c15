import type { Entry } from '../../match/entry';
import { badField, Failure } from '../../match/failure';
import { knownTo } from '../../match/knowledge';
import type { Match } from '../../match/match';
import {
  publishEntry,
  publishGame,
  WHOLE,
  withTypedAction,
  type Extras,
  type PartOfGame,
  type Reader,
} from '../../match/publish';
import type { Game, LogEntry } from '../../match/published';
import { exportRecord, type GameRecord } from '../../match/record';
import { readerOf, type Credential } from '../accounts/credentials';
import type { CachedGame } from '../log/game-cache';
import type { ReadyJson } from '../json/json-text';
import type { Call, Parts } from '../call';
import { isHeavy } from '../workers/cost';
import { gameTask } from '../workers/tasks';
import { deliver, readTicket } from './queries';

/** A game at one version, for one reader. Every read goes through one, so that none can show what is hidden. */
export class Opened {
  readonly reader: Reader;
  readonly #whole: Match;

  constructor(
    readonly game: CachedGame,
    who: Credential | Reader,
    whole: Match = game.match,
  ) {
    this.reader = 'kind' in who ? readerOf(game, who) : who;
    this.#whole = whole;
  }

  /** As far as the reader knows it. */
  get match(): Match {
    return knownTo(this.#whole, this.reader);
  }

  /** The same version and reader, asking about the decision of one seat. */
  focusedOn(seat: string | undefined): Opened {
    return seat === undefined ? this : new Opened(this.game, { ...this.reader, focus: seat }, this.#whole);
  }

  /** The same version, for just one of the reader's seats. For any other seat, it is as a spectator's. */
  forSeat(seat: string): Opened {
    const seats = this.reader.seats.filter((own) => own === seat);
    return new Opened(this.game, { ...this.reader, seats }, this.#whole);
  }
}

/** JSON leaves this out. With it, GraphQL's further fields of a game answer for the very same version. */
export const OPENED: unique symbol = Symbol('opened');
export type ShownGame = Game & { readonly [OPENED]: Opened };

export type PartlyShownGame = PartOfGame & { readonly [OPENED]: Opened };

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly nextCursor: string | null;
}

/** A longer log is made into a record by a worker thread. */
const EXPORT_PAGE = 1000;
/** One entry of a heavy game can hold thousands of events. */
const HEAVY_PAGE = 32;
/** Paid before an entry is read, so that a wide query is refused before it fills memory. */
const ENTRY_POINTS = 10;

function together<T>({ budget }: Call<never>, read: () => Promise<T>): Promise<T> {
  return budget ? budget.together(read) : read();
}

export async function openGame(call: Call<'games'>, id: string, version?: number): Promise<Opened> {
  const { games } = call.service;
  const game = await together(call, () => games.current(id));
  const latest = new Opened(game, call.credential);
  if (version === undefined) return latest;
  return new Opened(game, latest.reader, await together(call, () => games.matchAt(game, version)));
}

export function showGame(opened: Opened): ShownGame;
export function showGame(opened: Opened, extras: Extras): PartlyShownGame;
export function showGame(opened: Opened, extras: Extras = WHOLE): PartlyShownGame {
  return Object.assign(publishGame(opened.match, opened.game.registration, opened.reader, extras), {
    [OPENED]: opened,
  });
}

export function showEntry({ match, reader }: Opened, entry: Entry, { typedActions }: Extras): LogEntry {
  const shown = publishEntry(match, entry, reader);
  return typedActions ? withTypedAction(shown, match.setup.ruleset) : shown;
}

export function isShownGame(value: unknown): value is ShownGame {
  return typeof value === 'object' && value !== null && OPENED in value;
}

/** For whatever starts a new line of play from a version. */
export function requireNoSecret({ secretSince, version }: Pick<Match, 'secretSince' | 'version'>): void {
  if (secretSince === null) return;
  throw new Failure(
    'SECRET_PENDING',
    `A choice is still secret at version ${version}. Use a version before or after it.`,
  );
}

export function requireInLog(match: Match, after: number, field: string): void {
  if (after > match.version) throw badField(`is ${after}, but the log ends at ${match.version}`, field);
}

function pageLength(match: Match, after: number, most: number): number {
  return Math.min(most, match.version - after, isHeavy(match) ? HEAVY_PAGE : most);
}

export async function entriesAfter(
  { logReader }: Parts<'logReader'>,
  { game, match }: Opened,
  after: number,
  most: number,
): Promise<readonly Entry[]> {
  const count = pageLength(match, after, most);
  if (count <= 0) return [];
  return game.last?.version === after + 1
    ? [game.last]
    : logReader.page({ id: game.registration.id, after, count });
}

export async function readLog(
  call: Call<'logReader'>,
  opened: Opened,
  after: number,
  limit: number,
  extras: Extras,
): Promise<Page<LogEntry>> {
  const { match } = opened;
  requireInLog(match, after, 'after');
  const points = ENTRY_POINTS * pageLength(match, after, limit);
  call.budget?.spend(points);
  const entries = await together(call, () => entriesAfter(call.service, opened, after, limit));
  await call.budget?.pace.admit(points);
  const last = after + entries.length;
  return {
    items: entries.map((entry) => showEntry(opened, entry, extras)),
    nextCursor: last < match.version ? String(last) : null,
  };
}

export async function exportGame(
  call: Call<'logReader' | 'settings' | 'workers'>,
  opened: Opened,
): Promise<GameRecord | ReadyJson> {
  const { game, match, reader } = opened;
  const { id, seed } = game.registration;
  const pages: string[] = [];
  for (let after = -1; after < match.version;) {
    const page = await entriesAfter(call.service, opened, after, EXPORT_PAGE);
    if (page.length === 0) throw new Error(`The log of ${id} has a gap after version ${after}.`);
    if (page.length > match.version && !isHeavy(match)) return exportRecord(match, page, seed, reader);
    pages.push(JSON.stringify(page));
    after += page.length;
  }
  return deliver(call, gameTask(match, 'record', { pages, seed, reader }), readTicket(call, match));
}
