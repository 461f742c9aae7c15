import { klona } from 'klona/json';
import { chooseAction, type BotKind } from '../bots';
import { worthOf } from '../bots/tree';
import { rebuild } from '../bots/worlds';
import type { Action as RulesAction, Hint } from '../kernel/actions';
import { Random, type Dice } from '../kernel/dice';
import type { Odds } from '../kernel/odds';
import type { Referee } from '../kernel/referee';
import type { Form } from '../kernel/lister';
import type { Registry } from '../kernel/registry';
import type { Awaited } from '../kernel/ruleset';
import { teamOf } from '../kernel/seats';
import type { LineOfSight } from '../kernel/sight';
import { cloneState, namerOf, wholeResult, type PublishedResult, type State } from '../kernel/state';
import { NO_REACH, type Reach } from '../kernel/view';
import { badField, Failure, failureOf, parseOrFail } from '../match/failure';
import { gameFinished, requireLegal, requireSeat, withTableDice } from '../match/judging';
import { figureNamed, lineBetween, viewpointOf, visibilityOf } from '../match/sight';
import { detailedView, publishResult } from '../match/wording';
import { readScenario } from '../rulesets/read-scenario';
import { defaultRegistry } from './registry';
import type {
  Action,
  ActionInput,
  GameEvent,
  Place,
  PublishedGame,
  Refusal,
  View,
  Visibility,
} from './types';

/**
 * One moment of a game, and the rules that apply to it. Only `apply` changes it. Whatever is refused throws a
 * `Failure` with the code that the API would give, and leaves it as it was.
 */
export class GameState {
  private constructor(
    private readonly referee: Referee,
    private state: State,
  ) {}

  /**
   * Sets a game up and plays to its first decision.
   *
   * @param scenario A built-in scenario's id, or a document as an object, YAML or JSON.
   * @param dice For whatever is rolled before the first decision.
   * @param options Laid over the scenario's own.
   * @param registry The games to choose from, if there are more than the built-in ones.
   */
  static create(
    scenario: string | object,
    dice: Dice,
    options?: Readonly<Record<string, unknown>>,
    registry: Registry = defaultRegistry(),
  ): GameState {
    const read = readScenario(registry, scenario, options);
    if (read.problems) throw failureOf('INVALID_SCENARIO', read.problems);
    const referee = registry.refereeOf(read.value.ruleset);
    return new GameState(referee, withTableDice(() => referee.start(read.value, dice)).state);
  }

  /**
   * The state of a game as the REST API or the arena published it, which plays on exactly as that game would.
   *
   * @param guess Seeds the guess at whatever was secret or hidden from the reader. See `hasSecret`.
   * @param registry The games to choose from, if there are more than the built-in ones.
   */
  static from(
    { state, result = null }: PublishedGame,
    guess: string | number = 0,
    registry: Registry = defaultRegistry(),
  ): GameState {
    const referee = registry.find(state.ruleset);
    if (!referee) throw badField(`must be one of ${registry.ids.join(', ')}`, 'state', 'ruleset');
    const view = parseOrFail(referee.ruleset.viewSchema, state, 'state');
    return new GameState(referee, {
      ...rebuild(referee, view, new Random(guess)),
      result: result && wholeResult(result),
    });
  }

  /** @internal For `turnkeeper engine`, which steps too many games to copy each view. */
  static partsOf({ referee, state }: GameState): { referee: Referee; state: State } {
    return { referee, state };
  }

  /** @internal */
  static of(referee: Referee, state: State): GameState {
    return new GameState(referee, state);
  }

  /** The ruleset's id. */
  get ruleset(): string {
    return this.referee.ruleset.id;
  }

  /** If this differs from a served game's `rulesRevision`, the two may rule differently. */
  get rulesRevision(): number {
    return this.referee.ruleset.revision;
  }

  get seats(): readonly string[] {
    return this.referee.ruleset.seats(this.state);
  }

  /** Seats of one team win together. One that plays alone is a team of its own name. */
  teamOf(seat: string): string {
    return teamOf(this.referee.ruleset, this.state, this.#known(seat));
  }

  /** Each decision that the game waits for: its seat, its kind, and any figure that it is about. */
  get awaiting(): readonly Awaited[] {
    return this.referee.awaiting(this.state);
  }

  /** The first of those, whose seat is the default wherever a method takes one. Null once the game is over. */
  get awaited(): Awaited | null {
    return this.referee.awaited(this.state);
  }

  /** That decision as a sentence. */
  get prompt(): string | null {
    return this.result
      ? null
      : this.referee.ruleset.prompt(
          this.referee.knownTo(this.state, this.#runningSeat()),
          this.#runningSeat(),
        );
  }

  /** Null while the game runs. */
  get result(): PublishedResult | null {
    return publishResult(this.referee.ruleset, this.state);
  }

  /** How each seat wins, in a sentence or two. */
  get briefing(): string {
    return this.referee.ruleset.briefing(this.referee.knownTo(this.state, null));
  }

  /** Whether something is still secret or hidden from a seat. In a state made by `from`, it may be a guess. */
  get hasSecret(): boolean {
    return this.referee.hasSecret(this.state) || this.referee.isHiding(this.state);
  }

  /** A copy that can be played on by itself. */
  clone(): GameState {
    return new GameState(this.referee, cloneState(this.state));
  }

  /** What a seat sees, or with no seat what a spectator does, in the shape of a published game's `state`. */
  view(seat: string | null = null): View {
    if (seat !== null) requireSeat(this.seats, seat, 'seat');
    return ownCopyOf(detailedView(this.referee, this.state, seat));
  }

  /** A seat's options. Where `forms()` is empty, no other action is legal. */
  legalActions(seat?: string): Action[] {
    return this.referee.legalActions(this.state, this.#known(seat)).map(ownCopyOf);
  }

  /** The limits, as JSON Schema, of the legal actions that are too many to list. */
  forms(seat?: string): Form[] {
    return this.referee.forms(this.state, this.#known(seat));
  }

  /** Why a seat may not take an action, or null if it may. */
  check(action: ActionInput, seat?: string): Refusal | null {
    try {
      this.#legal(action, seat);
      return null;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { rule: error.particulars.rule ?? null, detail: error.message };
    }
  }

  /** Takes an action for a seat, plays on to the next decision, and gives what happened, secrets and all. */
  apply(action: ActionInput, dice: Dice, seat?: string): GameEvent[] {
    const legal = this.#legal(action, seat);
    // Any other dice may throw half way through.
    const state = dice instanceof Random ? this.state : cloneState(this.state);
    const events = withTableDice(() => this.referee.apply(state, legal, dice, seat));
    this.state = state;
    return events.map(ownCopyOf);
  }

  /** One of the events that `apply` gave, in one line for people. */
  describe(event: GameEvent): string {
    return this.referee.teller.publishEvent(event, true, namerOf(this.state, this.referee.ruleset)).text;
  }

  /** The exact odds of a legal action. Null where it has none, as for a plain move. */
  odds(action: ActionInput, seat?: string): Odds | null {
    return this.referee.odds(this.state, this.#legal(action, seat), seat);
  }

  /** A legal action in words, with the position that it leads or points to. */
  hint(action: ActionInput, seat?: string): Hint {
    return this.referee.hint(this.state, this.#legal(action, seat), seat);
  }

  /** Looks the way of `facing` if given, else the way that the figure faces, or all round from a position. */
  lineOfSight(from: Place, to: Place, facing?: number): LineOfSight {
    return lineBetween(this.referee.ruleset, this.state, from, to, facing);
  }

  /** All that passes the test of `lineOfSight`. */
  visibility(from: Place, facing?: number): Visibility {
    const { ruleset } = this.referee;
    return visibilityOf(ruleset, this.state, viewpointOf(ruleset, this.state, from, facing));
  }

  /** Where a figure can move to with what it has left now. */
  reach(figure: string): Reach {
    const mover = figureNamed(this.state, figure, 'figure');
    return this.result ? NO_REACH : this.referee.ruleset.reach(this.state, mover);
  }

  /** The game's worth to a seat, from 0 (lost) to 1 (won). Until the end it is an estimate, which releases may improve. */
  evaluate(seat: string): number {
    requireSeat(this.seats, seat, 'seat');
    return worthOf(this.referee.ruleset, this.state, seat);
  }

  /** Each of `legalActions()`, with how much the HEURISTIC bot likes it, best first. The scale is the ruleset's own. */
  ratedActions(seat?: string): { action: Action; rating: number }[] {
    const actions = this.legalActions(seat);
    if (actions.length === 0) return [];
    const actor = this.#runningSeat(seat);
    const ratings = this.referee.rate(this.#imaginedBy(actor), actions, actor);
    return actions
      .map((action, index) => ({ action, rating: ratings[index] ?? 0 }))
      .sort((a, b) => b.rating - a.rating);
  }

  /**
   * What a built-in bot would play for an awaited seat, seeing only what that seat sees.
   *
   * @param settings The same `seed` gives the same action. `iterations` is the budget of SEARCH.
   */
  chooseAction(
    bot: BotKind,
    settings: { seed?: string | number; iterations?: number; seat?: string } = {},
  ): Action {
    const { seed = 0, iterations } = settings;
    const seat = this.#runningSeat(settings.seat);
    if (!this.referee.awaited(this.state, seat))
      throw new Failure('NOT_YOUR_TURN', `It is not the ${seat} seat's turn.`);
    const view = this.referee.view(this.state, seat);
    return ownCopyOf(chooseAction(this.referee, bot, view, String(seed), { iterations, seat }));
  }

  /** The state as far as a seat knows it, with a guess at the rest. */
  #imaginedBy(seat: string): State {
    const { referee, state } = this;
    return referee.isHiding(state) ? rebuild(referee, referee.view(state, seat), new Random(0)) : state;
  }

  #known<Seat extends string | undefined>(seat: Seat): Seat {
    if (seat !== undefined) requireSeat(this.seats, seat, 'seat');
    return seat;
  }

  #runningSeat(seat?: string): string {
    const { awaited } = this;
    if (!awaited) throw gameFinished();
    return this.#known(seat) ?? awaited.seat;
  }

  #legal(input: ActionInput, seat?: string): RulesAction {
    return requireLegal(this.referee, this.state, input, this.#runningSeat(seat));
  }
}

/** What the rules give may share its points with the state, and its tables with other games. The caller might write to it. */
function ownCopyOf<T extends object>(value: T): { [K in keyof T]: T[K] } {
  return klona(value);
}
