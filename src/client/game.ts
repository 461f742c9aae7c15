import type { StateView } from '../kernel/view';
import type * as published from '../match/published';
import type { RulesetsById } from '../rulesets/registry';

// A game and its options. Each type takes a ruleset's id, and without one has what is common to all.

/** The rulesets that this copy of the package has types for. A server may know more. */
export type RulesetId = keyof RulesetsById;

export type State<R extends string = string> = R extends RulesetId
  ? ReturnType<RulesetsById[R]['view']>
  : StateView;

export type Action<R extends string = string> = R extends RulesetId
  ? ReturnType<RulesetsById[R]['passive']>
  : { readonly type: string; readonly figure?: string; readonly [field: string]: unknown };

export interface Game<R extends string = string> extends Omit<published.Game, 'ruleset' | 'state'> {
  readonly ruleset: R;
  readonly state: State<R>;
}

export interface Option<R extends string = string> extends Omit<published.Option, 'action'> {
  readonly action: Action<R>;
}

export interface LegalActions extends Omit<published.LegalActions, 'options'> {
  readonly options: readonly Option[];
}

export interface GameEvent {
  readonly type: string;
  /** The ruleset whose own type it is. The types that every game has go without. */
  readonly ruleset?: string;
  /** What happened, in one line for people. */
  readonly text: string;
  readonly [field: string]: unknown;
}

export interface LogEntry extends Omit<published.LogEntry, 'action' | 'events'> {
  readonly action: Action | null;
  readonly events: readonly GameEvent[];
}

/** A whole bot. `turnkeeper arena` takes the same function. */
export type Bot<R extends string = string> = (
  game: Game<R>,
  options: readonly Option<R>[],
) => Action<R> | Promise<Action<R>>;

/** Narrows a game to one ruleset's, so that its state shows that ruleset's own fields. */
export function isGameOf<R extends RulesetId>(game: Game, ruleset: R): game is Game & Game<R> {
  return game.ruleset === ruleset;
}
