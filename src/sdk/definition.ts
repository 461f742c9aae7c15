import type { z } from 'zod';
import type { Action, ActionRule, Play, Vocabulary } from '../kernel/actions';
import type { Rule, Ruleset, Scenario } from '../kernel/ruleset';
import type { Frozen } from '../kernel/schema';
import type { FigureOf } from '../kernel/state';
import type { FigureView, Marker, StateView } from '../kernel/view';
import type { Board } from './boards';

/** The members that a definition writes more briefly than a ruleset holds them. */
type Brief =
  'id' | 'rules' | 'decisions' | 'events' | 'actions' | 'scenarioSchema' | 'scenarios' | 'setUp' | 'awaited';

/** A seat, or a seat with its decision and perhaps the one figure that may act. */
export type Turn<V extends Vocabulary = Vocabulary> =
  string | { readonly seat: string; readonly decision: V['decision']; readonly figure?: string | null };

/** How a figure is drawn and listed. */
export type FigureLooks = Partial<Pick<FigureView, 'size' | 'vitality' | 'summary'>>;

/** A checked scenario, as the rules get it. */
export type ScenarioOf<Schema extends z.ZodType<object>> = Frozen<z.output<Schema>> & Scenario;

/** The view of a game that shows its state as it is. */
export type ViewOf<S extends Vocabulary['state']> = Omit<StateView, 'figures'> &
  Omit<S, 'result' | 'figures'> & { readonly figures: readonly (FigureOf<S> & FigureView)[] };

/**
 * A game as it is written. Beside the members that are required here it needs `stateSchema` and `board`, or else its own
 * `viewSchema`, `view`, `restore` and `sight`. All the rest have defaults.
 */
export interface Definition<
  V extends Vocabulary = Vocabulary,
  A extends Action = Action,
  ScenarioSchema extends z.ZodType<object> = z.ZodType<object>,
  View extends StateView = StateView,
  Opening = object,
> extends Partial<Omit<Ruleset<V, A, ScenarioOf<ScenarioSchema>, View>, Brief>> {
  /** In lower-kebab case. Its mutations and GraphQL types are named after it. */
  readonly id: string;
  /** Each rule by its id, which refusals and modifiers cite: its text, or its text with its source. */
  readonly rules: Readonly<Record<string, Rule | string>>;
  /** Each kind of decision, with the id of its rule. */
  readonly decisions?: Readonly<Record<V['decision'], string>>;
  readonly events: Ruleset['events'];
  readonly actions: readonly ActionRule<V>[];
  /** An object schema without transforms. The fields `ruleset` and `name` are added to it. */
  readonly scenarioSchema: ScenarioSchema;
  /** The built-in scenarios, by the last part of their ids. */
  readonly scenarios: Readonly<Record<string, object>>;
  /** The state before any die is rolled. The defaults of `stateSchema` fill in what it leaves out. */
  setUp(scenario: ScenarioOf<ScenarioSchema>): Frozen<Opening>;
  /** The seat that a running game waits for, or that seat with its decision. Where seats decide at once, a list of them. */
  awaited(state: V['state']): Turn<V> | readonly Turn<V>[];

  /** The state, described once: its type, its check, its view and its GraphQL type all come from this. */
  readonly stateSchema?: z.ZodType<object, Opening>;
  /** `onSquares()`, `onHexes()` or `onTable()`. */
  readonly board?: Board<V['state']>;
  /** Runs once after each action, unless that ended the game: the place to end a turn. `seat` took the action. */
  afterAction?(play: Play<V>, seat: string): void;
  /** Where the game stands, in one line. */
  summary?(state: V['state']): string;
  looks?(state: V['state'], figure: FigureOf<V['state']>): FigureLooks;
  /** What to draw on the board beside terrain and figures. */
  markers?(state: V['state']): readonly Marker[];
}
