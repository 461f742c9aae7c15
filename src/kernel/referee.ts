import { z } from 'zod';
import type { Action, AnyActionRule, Hint } from './actions';
import { Random, type Dice } from './dice';
import { KERNEL_EVENTS, type EventRule, type GameEvent } from './events';
import { storedAudience, withoutAudience, type Stored, type StoredEvent } from './hiding';
import { Lister, type Form } from './lister';
import type { Odds, OddsWanted } from './odds';
import { check, isRecord, type Checked } from './problems';
import { refuse, type Refusal } from './refusal';
import { Resolution } from './resolution';
import type { Awaited, Ruleset, Scenario } from './ruleset';
import { compiledOnUse, known } from './schema';
import { isOut, verdictWithout } from './seats';
import { cloneState, figureOf, findFigure, namerOf, type Figure, type State, type Verdict } from './state';
import { whileStill } from './still';
import { Teller } from './teller';
import type { StateView, Viewer } from './view';

/** Judges, applies and replays the actions of one ruleset. It holds no game, and `apply` changes the state in place. */
export class Referee {
  readonly teller: Teller;
  private readonly typeSchema: z.ZodType<Action>;
  private readonly parsers: ReadonlyMap<unknown, () => z.ZodType<Action>>;
  private readonly actionRules: ReadonlyMap<string, AnyActionRule>;
  private readonly eventRules: ReadonlyMap<string, EventRule>;
  private readonly lister: Lister;
  /** The states that `knownTo` has made, each with its viewer. */
  private readonly restored = new WeakMap<State, Viewer>();
  private withoutHiding?: Referee;

  constructor(readonly ruleset: Ruleset) {
    const { actions, events } = ruleset;
    const clash = [...actions, ...events].find(({ fields }) => 'audience' in fields);
    if (clash)
      throw new Error(`"${clash.type}" has a field \`audience\`, which the log keeps for itself. Rename it.`);
    this.actionRules = new Map(actions.map((rule) => [rule.type, rule]));
    this.parsers = new Map(actions.map(({ type, schema }) => [type, compiledOnUse(schema)]));
    this.eventRules = new Map([...KERNEL_EVENTS, ...events].map((rule) => [rule.type, rule]));
    this.teller = new Teller(ruleset, this.actionRules, this.eventRules);
    this.lister = new Lister(ruleset);
    this.typeSchema = z.looseObject({ type: z.enum(actions.map((rule) => rule.type)) });
  }

  /** Checks the shape of something sent as an action. */
  parseAction(input: unknown): Checked<Action> {
    const parser = isRecord(input) ? this.parsers.get(input.type) : undefined;
    return check(parser?.() ?? this.typeSchema, input);
  }

  /** Sets a scenario up and plays to its first decision. */
  start(scenario: Scenario, dice: Dice): { state: State; events: GameEvent[] } {
    const state = this.ruleset.setUp(scenario);
    return { state, events: this.begin(state, dice) };
  }

  /** Plays a state that has just been set up to its first decision. */
  begin(state: State, dice: Dice): GameEvent[] {
    const play = this.play(state, dice);
    this.ruleset.begin(play);
    if (!state.result) this.ruleset.proceed(play);
    if (state.out) this.playForSeatsOut(play);
    return play.events;
  }

  /** Every decision that the game waits for, at most one for each seat. Empty once it is over. */
  awaiting(state: State): readonly Awaited[] {
    if (state.result) return [];
    const all = this.askedByRules(state);
    return state.out ? all.filter(({ seat }) => !isOut(state, seat)) : all;
  }

  /** A seat's decision, or null if it is not awaited. Here and below, the seat is by default the first that is. */
  awaited(state: State, seat?: string): Awaited | null {
    return this.awaiting(state).find((each) => seat === undefined || each.seat === seat) ?? null;
  }

  /** The id of a seat that is known to be awaited. */
  seatToAct(state: State, seat?: string): string {
    return seat ?? known(this.awaited(state), 'awaited seat').seat;
  }

  /** Why an awaited seat may not take this action, or null if it may. */
  judge(whole: State, action: Action, seat?: string): Refusal | null {
    const state = this.knownToAwaited(whole, seat);
    const awaited = known(this.awaited(state, seat), 'decision for the seat');
    const rule = this.ruleOf(action);
    const orderOfPlay = known(this.ruleset.decisions[awaited.decision], 'rule for the decision');
    if (!rule.decisions.includes(awaited.decision)) {
      return refuse(
        orderOfPlay,
        () => `This is no time for that action. ${this.ruleset.prompt(state, awaited.seat)}`,
      );
    }
    let actor: Figure | string = awaited.seat;
    if (rule.actor === 'FIGURE') {
      const figure = findFigure(state, action.figure ?? '');
      if (!figure)
        return refuse(orderOfPlay, () => `There is no figure "${action.figure ?? ''}" in this game.`);
      const refusal = this.ruleset.checkActor(state, figure, awaited);
      if (refusal) return refusal;
      actor = figure;
    }
    return rule.able?.(state, actor) ?? rule.check?.(state, actor, action) ?? null;
  }

  /** The listed legal actions of a seat. Where `forms` is empty, they are all that there are. */
  legalActions(whole: State, seat?: string): Action[] {
    const state = this.knownToAwaited(whole, seat);
    const awaited = this.awaited(state, seat);
    return awaited ? this.lister.actions(state, awaited) : [];
  }

  forms(whole: State, seat?: string): Form[] {
    if (!this.lister.hasForms) return [];
    const state = this.knownToAwaited(whole, seat);
    const awaited = this.awaited(state, seat);
    return awaited ? this.lister.forms(state, awaited) : [];
  }

  /** How good each of a seat's legal actions looks. Like a list, it shares work between the actions. */
  rate(state: State, actions: readonly Action[], seat: string): readonly number[] {
    return whileStill(state, () => this.ruleset.rate(state, actions, seat));
  }

  /** Plays a legal action out, up to the next decision. If the dice throw, the state is left half changed. */
  apply(state: State, action: Action, dice: Dice, seat?: string): StoredEvent[] {
    const play = this.play(state, dice);
    this.resolve(play, action, seat);
    if (state.out) this.playForSeatsOut(play);
    return play.events;
  }

  /** Takes seats out of a running game. It ends, for this reason, if that leaves one seat or team, or none. */
  withdraw(state: State, seats: readonly string[], reason: string, dice: Dice): GameEvent[] {
    const { ruleset } = this;
    const verdict = verdictWithout(ruleset, state, seats, reason);
    if (verdict) return this.end(state, verdict);
    const play = this.play(state, dice);
    for (const seat of seats) play.eliminate(seat);
    for (const seat of seats) if (!state.result) ruleset.withdraw?.(play, seat);
    if (!state.result && this.askedByRules(state).length === 0) ruleset.proceed(play);
    this.playForSeatsOut(play);
    return play.events;
  }

  /** Ends a game from outside its rules, or replaces its result. */
  end(state: State, verdict: Verdict): GameEvent[] {
    const play = this.play(state, NO_DICE);
    play.declare(verdict);
    return play.events;
  }

  /** Folds one stored event into a state. No rule is consulted, so a stored game outlives a corrected rule. */
  evolve(state: State, event: StoredEvent): void {
    this.eventRuleOf(event).evolve?.(state, withoutAudience(event));
  }

  odds(whole: State, action: Action, seat?: string, wanted?: OddsWanted): Odds | null {
    const state = this.knownToAwaited(whole, seat);
    const rule = this.ruleOf(action);
    const odds = rule.odds?.(state, this.actorOf(state, rule, action, seat), action, wanted) ?? null;
    return wanted?.omitResponses && odds?.byResponse ? { ...odds, byResponse: undefined } : odds;
  }

  hint(whole: State, action: Action, seat?: string): Hint {
    const state = this.knownToAwaited(whole, seat);
    const rule = this.ruleOf(action);
    const { ruleset } = this;
    const hint = rule.hint(state, this.actorOf(state, rule, action, seat), action, namerOf(state, ruleset));
    if (!ruleset.costUnit) return hint;
    const { cost = 0, unit = ruleset.costUnit(cost) } = hint;
    return { ...hint, cost, unit };
  }

  /** The choice that is made for a seat which makes none, from what that seat knows. */
  passive(state: State, seat: string): Action {
    return this.ruleset.passive(this.knownTo(state, seat), seat);
  }

  /** Whether a game is one with hidden information. */
  hidesInformation({ setup }: Pick<State, 'setup'>): boolean {
    const { hiding } = this.ruleset;
    return hiding !== undefined && (hiding.applies?.(setup) ?? true);
  }

  /** Whether it hides anything now: at its end, all is revealed. */
  isHiding(state: State): boolean {
    return this.hidesInformation(state) && !state.result;
  }

  /** What a seat or a spectator sees. The ruleset's own `view` would show it what is hidden too. */
  view(state: State, viewer: Viewer): StateView {
    const { ruleset } = this;
    const hiding = this.isHiding(state) && this.restored.get(state) !== viewer ? ruleset.hiding : undefined;
    const view = ruleset.view(hiding ? hiding.conceal(state, viewer) : state, viewer);
    return state.out ? { ...view, out: state.out } : view;
  }

  /** The state that a view shows, with any secret guessed. */
  restore(view: StateView, guess: Random): State {
    const state = this.ruleset.restore(withoutDetails(view), guess);
    return view.out ? { ...state, out: view.out } : state;
  }

  /** The state restored from a viewer's view, so that nothing worked out from it can leak. It is not to be played on. */
  knownTo(state: State, viewer: Viewer): State {
    if (!this.isHiding(state) || this.restored.get(state) === viewer) return state;
    const seen = { ...this.restore(this.view(state, viewer), new Random(0)) };
    this.restored.set(seen, viewer);
    return seen;
  }

  /** The same rules with nothing hidden, for playing a guess out quickly. */
  get omniscient(): Referee {
    const { hiding, ...open } = this.ruleset;
    return (this.withoutHiding ??= hiding ? new Referee(open) : this);
  }

  /** An action that a seat is about to take, as the log is to hold it. */
  addressed(state: State, action: Action, seat: string): Stored<Action> {
    if (!this.isHiding(state)) return action;
    const given = this.ruleset.hiding?.actionAudience?.(state, action, seat) ?? { seats: [seat] };
    const audience = storedAudience(given, action);
    return audience ? { ...action, audience } : action;
  }

  /** A state to play on from a view, with a guess in place of whatever is secret or hidden. */
  imagine(view: StateView, random: Random): State {
    const state = this.restore(view, random);
    if (!this.isHiding(state)) return state;
    return cloneState(this.ruleset.hiding?.guess?.(state, random) ?? state);
  }

  hasSecret(state: State): boolean {
    return !state.result && (this.ruleset.hasSecret?.(state) ?? false);
  }

  private ruleOf({ type }: Action): AnyActionRule {
    return this.actionRules.get(type) ?? known<AnyActionRule>(null, `action "${type}" in ${this.ruleset.id}`);
  }

  private eventRuleOf({ type }: GameEvent): EventRule {
    return this.eventRules.get(type) ?? known<EventRule>(null, `event "${type}" in ${this.ruleset.id}`);
  }

  private askedByRules(state: State): readonly Awaited[] {
    const asked = this.ruleset.awaited(state);
    return 'seat' in asked ? [asked] : asked;
  }

  private knownToAwaited(state: State, seat: string | undefined): State {
    return this.isHiding(state) ? this.knownTo(state, this.seatToAct(state, seat)) : state;
  }

  private resolve(play: Resolution, action: Action, seat: string | undefined): void {
    const rule = this.ruleOf(action);
    rule.resolve(play, this.actorOf(play.state, rule, action, seat), action);
    if (!play.state.result) this.ruleset.proceed(play);
  }

  /** They choose last, so that a secret choice of theirs is never left pending. */
  private playForSeatsOut(play: Resolution): void {
    const { state } = play;
    while (!state.result && this.awaiting(state).length === 0) {
      const { seat } = known(this.askedByRules(state)[0], 'awaited seat');
      const logged = play.events.length;
      this.resolve(play, this.passive({ ...state, out: undefined }, seat), seat);
      if (play.events.length === logged) throw new Error('The passive choice changes nothing.');
    }
  }

  private actorOf(
    state: State,
    rule: AnyActionRule,
    action: Action,
    seat: string | undefined,
  ): Figure | string {
    return rule.actor === 'FIGURE' ? figureOf(state, action.figure ?? '') : this.seatToAct(state, seat);
  }

  private play(state: State, dice: Dice): Resolution {
    const hiding = this.isHiding(state) ? this.ruleset.hiding : undefined;
    return new Resolution(this.ruleset, this.eventRules, state, dice, hiding);
  }
}

const NO_DICE: Dice = { roll: (purpose) => known<number[]>(null, `die to roll for ${purpose} here`) };

/** They are added as a view is published, and a ruleset's `restore` knows nothing of them. */
function withoutDetails(view: StateView): StateView {
  if (!view.figures.some(({ details }) => details)) return view;
  return { ...view, figures: view.figures.map(({ details, ...figure }) => figure) };
}
