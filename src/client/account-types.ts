import type { Seat, TimeControl } from '../match/setup';
import type { JsonObject, Page } from './answers';
import type { Paging, ScenarioSource } from './requests';

export type Scope = 'READ' | 'PLAY' | 'ORGANISE' | 'ADMIN';

export interface Me {
  readonly name: string;
  /** Those of the caller's key. */
  readonly scopes: readonly Scope[];
}

export interface CreatedAccount {
  readonly account: { readonly name: string };
  readonly key: string;
}

export interface ApiKey {
  readonly id: string;
  readonly account: string;
  readonly scopes: readonly Scope[];
  readonly createdAt: string;
  readonly revokedAt: string | null;
}

export interface CreatedKey extends ApiKey {
  readonly key: string;
}

export interface ListedScenario {
  /** `@account/name`, which works wherever a built-in id does. */
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  /** The document's own `name`. */
  readonly title: string;
  readonly public: boolean;
  readonly updatedAt: string;
}

export interface SavedScenario extends ListedScenario {
  readonly scenario: JsonObject;
}

export interface ChallengeRequest extends ScenarioSource {
  readonly clock?: Partial<TimeControl>;
  /** The challenger's seat. Without one, all are drawn by lot. */
  readonly seat?: string;
  readonly opponent?: string;
  readonly opponents?: readonly string[];
  readonly bot?: NonNullable<Seat['bot']>;
  readonly rated?: boolean;
  readonly private?: boolean;
  readonly expiresInMs?: number;
}

export interface ChallengeQuery extends Paging {
  readonly ruleset?: string;
  readonly rated?: boolean;
  /** Only those that the caller made, accepted or is invited to. */
  readonly mine?: boolean;
}

export interface Challenge {
  readonly id: string;
  readonly status: 'OPEN' | 'ACCEPTED' | 'DECLINED' | 'CANCELLED' | 'EXPIRED';
  /** Once it is ACCEPTED. */
  readonly gameId: string | null;
  readonly challenger: string;
  readonly invited: readonly string[];
  readonly accepted: readonly string[];
  readonly openSeats: number;
  /** Those with neither an account nor a bot are drawn by lot. */
  readonly seats: readonly Seat[];
  readonly bot: Seat['bot'];
  readonly ruleset: string;
  readonly scenarioId: string | null;
  readonly scenarioName: string;
  readonly options: JsonObject | null;
  readonly clock: TimeControl | null;
  readonly rated: boolean;
  readonly private: boolean;
  readonly rematchOf: string | null;
  readonly createdAt: string;
  readonly expiresAt: string;
}

export interface Rating extends Pick<Seat, 'account' | 'bot'> {
  readonly ruleset: string;
  readonly player: string;
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly provisional: boolean;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface RatingPage extends Page<Rating> {
  /** False while ratings are being worked out again after a correction. */
  readonly settled: boolean;
}
