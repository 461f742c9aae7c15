import type { Hint, Walk as Steps } from '../kernel/actions';
import type { Odds } from '../kernel/odds';
import type { Position } from '../kernel/schema';
import type { PublishedResult as Result } from '../kernel/state';
import type { Reach as Places } from '../kernel/view';
import type { FailureBody, FailureCode } from '../match/failure';
import type { Awaiting } from '../match/published';
import type { Action, Game, GameEvent, LegalActions, State } from './game';
import type { Omittable } from './requests';

// What the methods give. These are written out, so that a user's compiler never has to read the server's types.

export type JsonObject = Readonly<Record<string, unknown>>;

/** A later server may have more. */
export type ProblemCode = FailureCode | (string & Record<never, never>);

export interface Problem extends Omit<FailureBody, 'code'> {
  readonly code: ProblemCode;
}

export interface List<Item> {
  readonly items: readonly Item[];
}

export interface Page<Item> extends List<Item> {
  readonly nextCursor: string | null;
}

export interface GamePage<O extends Omittable = never> extends Page<GameWithout<O>> {
  /** Send it as `updatedSince` to get every later change. */
  readonly asOf: string;
  /** The ids of the games that belong on this page but cannot be opened. */
  readonly unreadable: readonly string[];
}

export interface Ruleset {
  readonly id: string;
  readonly name: string;
  readonly credit: string;
  readonly revision: number;
  readonly rules: readonly {
    readonly id: string;
    readonly source: 'SHEET' | 'RULING' | 'HOUSE';
    readonly text: string;
  }[];
  readonly actions: readonly {
    readonly type: string;
    readonly description: string;
    readonly mutation: string;
    readonly inputType: string;
    readonly schema: JsonObject;
  }[];
  readonly decisions: readonly string[];
  readonly rolls: readonly string[];
  readonly scenarioSchema: JsonObject;
  readonly scenarios: readonly {
    readonly id: string;
    readonly name: string;
    readonly seats: readonly string[];
  }[];
}

export interface Validation {
  readonly valid: boolean;
  readonly issues: NonNullable<Problem['issues']>;
  readonly scenario: JsonObject | null;
  readonly seats: readonly string[];
}

export interface CreatedGame {
  readonly game: Game;
  readonly ownerToken: string;
  /** The token is null for the seat of a bot or an account. */
  readonly seats: readonly { readonly seat: string; readonly token: string | null }[];
}

export interface Turn {
  readonly game: Game;
  /** With options only if the caller may act. */
  readonly legalActions: LegalActions;
}

type GameWithout<O extends Omittable> = 'state' extends O ? Omit<Game, 'state'> : Game;

/** A turn or a submission, less the parts that `omit` named. */
export type Without<T extends Turn, O extends Omittable> = [O] extends [never]
  ? T
  : Omit<T, O | 'game'> & { readonly game: GameWithout<O> };

export interface TurnList<O extends Omittable = never> extends List<Without<Turn, O>> {
  /** Whether the account has turns that did not fit in this list. */
  readonly hasMore: boolean;
}

/** A committed log entry, and the game after it. */
export interface Recorded {
  readonly version: number;
  readonly events: readonly GameEvent[];
  readonly game: Game;
}

export interface Submitted extends Recorded {
  /** Those of whichever seat is awaited. With `wait`, there are options only if the caller may act. */
  readonly legalActions: LegalActions;
}

export interface ReplacedToken extends Recorded {
  readonly seat: string;
  readonly token: string;
}

export interface Preview {
  readonly legal: boolean;
  readonly refusal: Problem | null;
  readonly odds: Odds | null;
  readonly hint: Hint | null;
}

export type Walk = Steps<Action>;

export interface Advice {
  readonly route: Walk | null;
  readonly refusals: readonly { readonly rule: string; readonly detail: string }[];
}

export interface Simulation {
  readonly state: State;
  readonly events: readonly GameEvent[];
  readonly awaiting: readonly Awaiting[];
  readonly legalActions: LegalActions;
  readonly result: Result | null;
}

export interface Visibility {
  readonly cells: readonly Position[];
  readonly figures: readonly string[];
}

export interface Reach extends Places {
  readonly figure: string;
}

export interface Standing {
  readonly player: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly points: number;
}

export interface Webhook {
  readonly id: string;
  readonly url: string;
  readonly events: readonly string[];
  readonly tag: string | null;
  readonly createdAt: string;
  /** When its receiver answered 410. It gets no messages until it is enabled. */
  readonly disabledAt: string | null;
  /** After a rotation, until when the secret before this one signs too. */
  readonly oldSecretExpiresAt: string | null;
}

export interface CreatedWebhook extends Webhook {
  /** The Standard Webhooks signing secret, which is never shown again. */
  readonly secret: string;
}

export interface Delivery {
  readonly id: string;
  readonly type: string;
  readonly gameId: string;
  readonly version: number;
  readonly status: 'PENDING' | 'DELIVERED' | 'FAILED';
  readonly attempts: readonly {
    readonly at: string;
    readonly status: number | null;
    readonly error: string | null;
  }[];
  readonly nextAttemptAt: string | null;
}
