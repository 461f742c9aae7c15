import type { Result } from '../kernel/state';
import type { StateView } from '../kernel/view';

export type { Place, Visibility } from '../match/sight';

/** An action as the API spells it: its `type`, and that type's own fields. */
export interface Action {
  readonly type: string;
  readonly figure?: string;
  readonly [field: string]: unknown;
}

/** What the methods take: an action written out, or one that came typed from elsewhere, such as an option's. */
export type ActionInput = Action | Pick<Action, 'type' | 'figure'>;

/** Something that an action caused: its `type`, and that type's own fields. */
export interface GameEvent {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** The `state` of a published game: the fields common to every ruleset, and the ruleset's own. */
export type View = StateView & Readonly<Record<string, unknown>>;

/** What the engine reads of a game that the API published. */
export interface PublishedGame {
  readonly state: StateView;
  readonly result?: Result | null;
}

/** Why an action is not legal. */
export interface Refusal {
  /** The id of the rule that it breaks. Null for a malformed action, or a game that is over. */
  readonly rule: string | null;
  readonly detail: string;
}
