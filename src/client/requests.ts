import type { TableRoll } from '../kernel/dice';
import type { Result } from '../kernel/state';
import type { Seat, TimeControl } from '../match/setup';
import type { Action, Game } from './game';

// What the methods take. openapi.yaml describes every field.

export interface CallOptions {
  readonly signal?: AbortSignal;
}

export interface WriteOptions extends CallOptions {
  /** By default a fresh one for each call. Give your own to repeat a call safely after your program restarts. */
  readonly idempotencyKey?: string;
}

/** What to add to each legal action. */
export interface Extras {
  readonly odds?: boolean;
  readonly hints?: boolean;
}

export type Omittable = 'legalActions' | 'state';

export interface Omits<O extends Omittable> {
  /** Parts to leave out of the answer. The server then does not work them out. */
  readonly omit?: readonly O[];
}

export interface AtVersion extends CallOptions {
  /** By default, the latest. */
  readonly version?: number;
}

export interface Waiting {
  /** Seconds, 60 at most. */
  readonly wait?: number;
}

export interface AsSeat {
  /** Which seat, for an account that holds several in the game. */
  readonly seat?: string;
}

export interface Paging extends CallOptions {
  /** The `nextCursor` of the page before. */
  readonly cursor?: string;
  readonly limit?: number;
}

export interface Viewpoint extends AtVersion {
  /** A figure's id, or `x,y`. */
  readonly from: string;
  readonly facing?: number;
}

export interface Selection extends CallOptions {
  /** The account that created the games. */
  readonly owner?: string;
  readonly tag?: string;
}

export interface GameQuery extends Selection, Paging {
  readonly status?: Game['status'];
  readonly ruleset?: string;
  readonly player?: string;
  readonly ids?: readonly string[];
  /** The `asOf` of an earlier list. */
  readonly updatedSince?: string;
  readonly newestFirst?: boolean;
}

export interface ScenarioSource {
  /** A built-in id, a whole document, or one as YAML or JSON text. */
  readonly scenario: string | object;
  /** Laid over the scenario's own `options`. */
  readonly options?: object;
}

export interface SeatRequest {
  readonly seat: string;
  readonly player?: string;
  readonly account?: string;
  readonly bot?: NonNullable<Seat['bot']>;
  /** The effort of SEARCH, from 1 to 5. */
  readonly level?: number;
}

interface Arrangements {
  readonly seats?: readonly SeatRequest[];
  readonly tags?: readonly string[];
  readonly private?: boolean;
  readonly clock?: Partial<TimeControl>;
  readonly startPaused?: boolean;
  readonly diceMode?: Game['dice']['mode'];
  readonly seed?: string;
}

export interface GameRequest extends ScenarioSource, Arrangements {
  readonly rolls?: readonly TableRoll[];
  /** In a campaign, the finished game that this one follows. */
  readonly continues?: string;
}

export interface ForkRequest extends Arrangements {
  readonly version?: number;
}

/** A listed option is one as it stands. */
export interface Submission extends AsSeat {
  readonly action: Action;
  readonly expectedVersion?: number;
  readonly rolls?: readonly TableRoll[];
}

export interface SimulationRequest extends Partial<ScenarioSource> {
  readonly rolls?: readonly TableRoll[];
  readonly gameId?: string;
  /** A position to start from: the `state` of a simulation or a game. */
  readonly state?: object;
  readonly version?: number;
  readonly seed?: string;
  readonly steps?: readonly Omit<Submission, 'expectedVersion'>[];
}

export interface OfferRequest extends AsSeat {
  readonly kind: Game['offerKinds'][number];
  /** For a TAKEBACK. By default, the version before the seat's last move. */
  readonly toVersion?: number;
}

/** With `kind` or `expectedVersion`, an answer cannot be taken for one to a later offer. */
export interface OfferAnswer extends AsSeat {
  readonly kind?: OfferRequest['kind'];
  readonly expectedVersion?: number;
}

export interface Adjudication {
  readonly outcome: Result['outcome'];
  readonly winner?: string;
  /** In place of `winner`, several winning seats. */
  readonly winners?: readonly string[];
  readonly scores?: readonly { readonly seat: string; readonly value: number }[];
  readonly note: string;
}

export interface WebhookRequest {
  readonly url: string;
  /** Such as `game.finished`, `turn.started` or `offer.made`. By default, the first two. */
  readonly events?: readonly string[];
  readonly tag?: string;
}
