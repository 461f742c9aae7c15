import type { z } from 'zod';
import type { Action, ActionRule, Play, Vocabulary, Walk } from './actions';
import type { Random } from './dice';
import type { EventRule, Rolls } from './events';
import type { Hiding } from './hiding';
import type { Invariants } from './invariants';
import type { Problem } from './problems';
import type { Refusal } from './refusal';
import type { Position } from './schema';
import type { Sight } from './sight';
import type { FigureOf, Names, Result, State } from './state';
import type { Detail, Reach, StateView, Viewer } from './view';

export interface Rule {
  /** SHEET: the sheet says so. RULING: our reading of it. HOUSE: it is silent, and we made this up. */
  readonly source: 'SHEET' | 'RULING' | 'HOUSE';
  readonly text: string;
}

export interface Scenario {
  readonly ruleset: string;
  readonly name: string;
}

export interface Awaited<Decision extends string = string> {
  readonly seat: string;
  readonly decision: Decision;
  readonly figure: string | null;
}

/** Brings a stored state, at any point of play, from one format to the next. As a method, it may name the old shape. */
export type Upgrade = { upgrade(stored: State): State }['upgrade'];

/** A game. Nothing outside its own folder knows more of it than this. */
export interface Ruleset<
  V extends Vocabulary = Vocabulary,
  A extends Action = Action,
  Sc extends Scenario = Scenario,
  View extends StateView = StateView,
>
  extends Names<V['state']>, Rolls<V['purpose']> {
  readonly id: string;
  readonly name: string;
  /** Who wrote the game. */
  readonly credit: string;
  /** Raised whenever a fix changes what is legal or what happens. */
  readonly revision: number;
  /** One for each change of the state's shape, oldest first. With none, its states are of format 1. */
  readonly upgrades?: readonly Upgrade[];
  /**
   * The most that a number, or the length of a list or a text, may be in a field of this name, where that is not the common
   * limit. Every uploaded record is held to these. Never lower one: stored records may reach it.
   */
  readonly limits?: Readonly<Record<string, number>>;
  readonly rules: Readonly<Record<V['rule'], Rule>>;
  /** Each decision, with the rule that refuses an action which does not answer it. */
  readonly decisions: Readonly<Record<V['decision'], V['rule']>>;
  readonly actions: readonly ActionRule<V, A>[];
  readonly events: readonly EventRule[];

  /** Strict objects, with no transforms: its output is stored, and must parse again to the same. */
  readonly scenarioSchema: z.ZodType<Sc>;
  /** The built-in scenario documents, by name. */
  readonly scenarios: Readonly<Record<string, Scenario>>;
  /** Every problem that the schema cannot see. */
  checkScenario(scenario: Sc): Problem[];
  /** For a campaign: the scenario with what a finished game leaves to it, or why it cannot follow that game. */
  carryOver?(scenario: Sc, previous: V['state']): Sc | Problem[];

  /** The state before any die is rolled. It copies what it keeps, but for `setup`. */
  setUp(scenario: Sc): V['state'];
  /** One to eight. They may depend on the scenario and its options, and never change in play. */
  seats(state: V['state']): readonly string[];
  /** Seats of one team win together. Left out, each seat plays alone. */
  teamOf?(state: V['state'], seat: string): string;
  /**
   * What becomes of a seat's figures once it is in `state.out`. Left out, they stay where they are.
   * Whenever only seats that are out are awaited, the referee takes the passive choice for them.
   */
  withdraw?(play: Play<V>, seat: string): void;
  /** What happens once, before the first decision. `proceed` follows it. */
  begin(play: Play<V>): void;
  /** Runs after every action, until a seat must decide or the game is over. */
  proceed(play: Play<V>): void;
  /** The decision that a running game waits for or, where seats decide at once, one for each that has yet to. */
  awaited(state: V['state']): Awaited<V['decision']> | readonly Awaited<V['decision']>[];
  /** An awaited seat's decision as a sentence, which anybody may read. */
  prompt(state: V['state'], seat: string): string;
  /** Why a figure may not act at all in the awaited decision. */
  checkActor(
    state: V['state'],
    figure: FigureOf<V['state']>,
    awaited: Awaited<V['decision']>,
  ): Refusal<V['rule']> | null;
  /** A seat's score in the game's own measure. */
  score(state: V['state'], seat: string): number;

  /** What a seat's score counts, such as "Figures left". */
  scoreLabel(state: V['state'], seat: string): string;
  /** How each seat wins this scenario, in a sentence or two that anybody may read. */
  briefing(state: V['state']): string;
  /** Why the rules ended the game, as a sentence. Without one, the result's `reason` is put in words. */
  resultText?(state: V['state'], result: Result): string | undefined;
  /** What a figure carries and how it left the board, for people. It gets the state as the viewer knows it. */
  details(state: V['state'], figure: FigureOf<V['state']>, viewer: Viewer): readonly Detail[];
  /** The word that follows a hint's cost, such as "AP". */
  costUnit?(cost: number): string;

  /** Whether some choice is not yet revealed. */
  hasSecret?(state: V['state']): boolean;
  /** Emits what reveals it, when the game is ended from outside. */
  revealSecrets?(play: Play<V>): void;
  /** For a game in which the seats do not all know the same. */
  readonly hiding?: Hiding<V>;

  /** Named, and built on `STATE_FIELDS`. */
  readonly viewSchema: z.ZodType<View>;
  /** Lists what it shows, so that a new field is hidden until someone adds it. It shares nothing that changes. */
  view(state: V['state'], viewer: Viewer): View;
  /** A state that plays exactly as the one viewed, with any secret guessed. Forks and bots start from it. */
  restore(view: View, guess: Random): V['state'];
  /** What play keeps true of a running game that opened so. A stranger's position is held to it before it is played. */
  invariants(state: V['state'], opening: V['state']): Invariants;
  readonly sight: Sight<V['state']>;
  reach(state: V['state'], figure: FigureOf<V['state']>): Reach;
  /** Where a move is made a cell at a time: the way to a cell for a figure that may act now, or why there is none. */
  route?(state: V['state'], figure: FigureOf<V['state']>, to: Position): Walk<A> | Refusal<V['rule']>;
  /** A figure's attacks on a target that need more fields than `target`, legal or not, so that a refusal can be explained. */
  attempts?(state: V['state'], figure: FigureOf<V['state']>, target: FigureOf<V['state']>): readonly A[];

  /** A legal action for an awaited seat that does as little as possible, and leads towards the game's end. */
  passive(state: V['state'], seat: string): A;
  /** A running game's worth to a seat, from 0 (lost) to 1 (won). Search calls it often. */
  evaluate(state: V['state'], seat: string): number;
  /** Whether a playout from `start` has come to a position that `evaluate` can judge, with nothing left half done. */
  isQuiet?(state: V['state'], start: V['state']): boolean;
  /** How much an awaited seat should like each of these legal actions, judged with the odds. Higher is better. */
  rate(state: V['state'], actions: readonly A[], seat: string): number[];
  /**
   * Roughly the microseconds that it takes to list and rate one option. Search reads no clock, and sizes its effort by
   * this. Left out, it is taken to be dear.
   */
  readonly optionCost?: number;
  /** Whether a large budget of search is better spent on more candidates than on longer playouts. */
  readonly wideSearch?: boolean;
}
