import type { JsonObject } from './answers';
import type { StreamOptions } from './follow';
import type { Game, LegalActions, LogEntry } from './game';
import type { Extras } from './requests';

export interface FollowOptions extends StreamOptions {
  /** Only entries after this version. */
  readonly after?: number;
}

export interface UpdateOptions extends StreamOptions, Extras {}

export interface EventOptions extends StreamOptions {
  /** Only events after this cursor. Without it, they start at the oldest that is kept. */
  readonly after?: string;
}

export interface GameCursor {
  readonly gameId: string;
  /** Only entries after this version. Without it, the first update is the game as it is. */
  readonly after?: number;
  /** A seat's or the owner's, to read this game with. */
  readonly token?: string;
}

/** A log entry, with the game and its legal actions as that entry left them. */
export interface GameUpdate {
  readonly gameId: string;
  readonly entry: LogEntry;
  readonly game: Game;
  readonly legalActions: LegalActions;
}

export interface AccountEvent {
  readonly cursor: string;
  /** Such as `game.started`, `turn.started`, `game.finished` or `challenge.created`. */
  readonly type: string;
  readonly timestamp: string;
  readonly gameId: string | null;
  readonly challengeId: string | null;
  readonly tournamentId: string | null;
  readonly data: JsonObject;
}
