import { z } from 'zod';
import type { Action, ActionRule, AnyActionRule, FieldLimits, Hint } from './actions';
import { Random, type Dice } from './dice';
import { describeRoll, isEnd, isRoll, KERNEL_EVENTS, type EventRule, type GameEvent } from './events';
import { storedAudience, type PrivateAudience, type StoredEvent } from './hiding';
import type { Odds } from './odds';
import { check, isRecord, type Checked } from './problems';
import { refuse, type Refusal } from './refusal';
import { Resolution } from './resolution';
import type { Awaited, Ruleset, Scenario } from './ruleset';
import { compiledOnUse, known } from './schema';
import {
  cloneState,
  figureOf,
  findFigure,
  namerOf,
  type Figure,
  type Namer,
  type State,
  type Verdict,
} from './state';
import type { StateView, Viewer } from './view';

/** The limits of the legal actions of one type that a list cannot hold. */
export interface Form {
  readonly type: string;
  readonly figure: string | null;
  /** JSON Schema of the whole action. */
  readonly schema: Readonly<Record<string, unknown>>;
}

/** Two games may each have an event of one type, so a ruleset's own events name it. */
export type PublishedEvent = GameEvent & { readonly ruleset?: string; readonly text: string };

interface Answers {
  readonly byFigure: readonly AnyActionRule[];
  readonly bySeat: readonly AnyActionRule[];
}

/** Judges, applies and replays the actions of one ruleset. It holds no game, and `apply` changes the state in place. */
export class Referee {
  private readonly typeSchema: z.ZodType<Action>;
  private readonly parsers: ReadonlyMap<unknown, () => z.ZodType<Action>>;
  private readonly actionRules: ReadonlyMap<string, AnyActionRule>;
  private readonly eventRules: ReadonlyMap<string, EventRule>;
  private readonly answers: ReadonlyMap<string, Answers>;
  private readonly jsonSchemas = new Map<string, z.core.JSONSchema.BaseSchema>();
  /** The states that `knownTo` has made, each with its viewer. */
  private readonly restored = new WeakMap<State, Viewer>();

  constructor(readonly ruleset: Ruleset) {
    const { actions, events, decisions } = ruleset;
    this.actionRules = new Map(actions.map((rule) => [rule.type, rule]));
    this.parsers = new Map(actions.map(({ type, schema }) => [type, compiledOnUse(schema)]));
    this.eventRules = new Map([...KERNEL_EVENTS, ...events].map((rule) => [rule.type, rule]));
    this.answers = new Map(
      Object.keys(decisions).map((decision) => {
        const rules = actions.filter((rule) => rule.decisions.includes(decision));
        const by = (actor: ActionRule['actor']): ActionRule[] => rules.filter((rule) => rule.actor === actor);
        return [decision, { byFigure: by('FIGURE'), bySeat: by('SEAT') }];
      }),
    );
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
    return play.events;
  }

  awaited(state: State): Awaited | null {
    return state.result ? null : this.ruleset.awaited(state);
  }

  /** Why the awaited seat of a running game may not take this action, or null if it may. */
  judge(whole: State, action: Action): Refusal | null {
    const state = this.knownToAwaited(whole);
    const awaited = this.ruleset.awaited(state);
    const rule = this.ruleOf(action);
    const orderOfPlay = known(this.ruleset.decisions[awaited.decision], 'rule for the decision');
    if (!rule.decisions.includes(awaited.decision)) {
      return refuse(orderOfPlay, () => `This is no time for that action. ${this.ruleset.prompt(state)}`);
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

  /** The listed legal actions of the awaited seat. Where `forms` is empty, they are all that there are. */
  legalActions(whole: State): Action[] {
    const state = this.knownToAwaited(whole);
    const legal: Action[] = [];
    this.forEachAble(state, (rule, actor) => {
      for (const action of rule.options(state, actor))
        if (!rule.check?.(state, actor, action)) legal.push(action);
    });
    return legal;
  }

  forms(whole: State): Form[] {
    const forms: Form[] = [];
    if (!this.ruleset.actions.some((rule) => 'form' in rule)) return forms;
    const state = this.knownToAwaited(whole);
    this.forEachAble(state, (rule, actor) => {
      const limits = rule.form?.(state, actor);
      if (limits) forms.push(this.formOf(rule.type, typeof actor === 'string' ? null : actor.id, limits));
    });
    return forms;
  }

  /** Plays a legal action out, up to the next decision. If the dice throw, the state is left half changed. */
  apply(state: State, action: Action, dice: Dice): StoredEvent[] {
    const rule = this.ruleOf(action);
    const play = this.play(state, dice);
    rule.resolve(play, this.actorOf(state, rule, action), action);
    if (!state.result) this.ruleset.proceed(play);
    return play.events;
  }

  /** Ends a game from outside its rules, or replaces its result. */
  end(state: State, verdict: Verdict): GameEvent[] {
    const play = this.play(state, NO_DICE);
    play.end(verdict);
    return play.events;
  }

  /** Folds one stored event into a state. No rule is consulted, so a stored game outlives a corrected rule. */
  evolve(state: State, event: GameEvent): void {
    this.eventRuleOf(event).evolve?.(state, event);
  }

  odds(whole: State, action: Action): Odds | null {
    const state = this.knownToAwaited(whole);
    const rule = this.ruleOf(action);
    return rule.odds?.(state, this.actorOf(state, rule, action), action) ?? null;
  }

  hint(whole: State, action: Action): Hint {
    const state = this.knownToAwaited(whole);
    const rule = this.ruleOf(action);
    return rule.hint(state, this.actorOf(state, rule, action), action, namerOf(state, this.ruleset));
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
    const concealed = this.isHiding(state) ? ruleset.hiding?.conceal(state, viewer) : undefined;
    return ruleset.view(concealed ?? state, viewer);
  }

  /** The state restored from a viewer's view, so that nothing worked out from it can leak. It is not to be played on. */
  knownTo(state: State, viewer: Viewer): State {
    if (!this.isHiding(state) || this.restored.get(state) === viewer) return state;
    const seen = { ...this.ruleset.restore(this.view(state, viewer), new Random(0)) };
    this.restored.set(seen, viewer);
    return seen;
  }

  /** Who learns what a seat is about to do, if not everybody. */
  audienceOf(state: State, action: Action, seat: string): PrivateAudience<Action> | undefined {
    if (!this.isHiding(state)) return undefined;
    return storedAudience(
      this.ruleset.hiding?.actionAudience?.(state, action, seat) ?? { seats: [seat] },
      action,
    );
  }

  /** A state to play on from a view, with a guess in place of whatever is secret or hidden. */
  imagine(view: StateView, random: Random): State {
    const state = this.ruleset.restore(view, random);
    if (!this.isHiding(state)) return state;
    return cloneState(this.ruleset.hiding?.guess?.(state, random) ?? state);
  }

  hasSecret(state: State): boolean {
    return !state.result && (this.ruleset.hasSecret?.(state) ?? false);
  }

  /** An action as anybody but its own seat may see it. */
  concealAction(action: Action): Action {
    return conceal(action, this.actionRules.get(action.type)?.secret);
  }

  /** An event as anybody but the seat that caused it may see it. */
  concealEvent(event: GameEvent): GameEvent {
    return conceal(event, this.eventRules.get(event.type)?.secret);
  }

  /** An event with its text, for a reader who is, or is not, the seat that caused it. */
  publishEvent(stored: GameEvent, ownSeat: boolean, name: Namer): PublishedEvent {
    const event = ownSeat ? stored : this.concealEvent(stored);
    if (isRoll(event)) return { ...event, text: describeRoll(event, this.ruleset, name) };
    const text = this.eventRuleOf(event).text(event, name);
    return isEnd(event) ? { ...event, text } : { ...event, ruleset: this.ruleset.id, text };
  }

  jsonSchemaOf(type: string): z.core.JSONSchema.BaseSchema {
    const schema =
      this.jsonSchemas.get(type) ?? z.toJSONSchema(this.ruleOf({ type }).schema, { io: 'input' });
    this.jsonSchemas.set(type, schema);
    return schema;
  }

  private knownToAwaited(state: State): State {
    return this.isHiding(state) ? this.knownTo(state, this.ruleset.awaited(state).seat) : state;
  }

  private forEachAble(state: State, visit: (rule: AnyActionRule, actor: Figure | string) => void): void {
    if (state.result) return;
    const awaited = this.ruleset.awaited(state);
    const { byFigure, bySeat } = known(this.answers.get(awaited.decision), 'such decision');
    if (byFigure.length > 0) {
      for (const figure of state.figures) {
        if (this.ruleset.checkActor(state, figure, awaited)) continue;
        for (const rule of byFigure) if (!rule.able?.(state, figure)) visit(rule, figure);
      }
    }
    for (const rule of bySeat) if (!rule.able?.(state, awaited.seat)) visit(rule, awaited.seat);
  }

  private formOf(type: string, figure: string | null, limits: FieldLimits): Form {
    const whole = this.jsonSchemaOf(type);
    const narrower = figure === null ? limits : { figure: { const: figure }, ...limits };
    const properties: Record<string, unknown> = { ...whole.properties };
    for (const [field, limit] of Object.entries(narrower)) {
      const declared = properties[field];
      properties[field] = typeof declared === 'object' ? { ...declared, ...limit } : limit;
    }
    return { type, figure, schema: { ...whole, properties } };
  }

  private actorOf(state: State, rule: AnyActionRule, action: Action): Figure | string {
    return rule.actor === 'FIGURE' ? figureOf(state, action.figure ?? '') : this.ruleset.awaited(state).seat;
  }

  private play(state: State, dice: Dice): Resolution {
    const hiding = this.isHiding(state) ? this.ruleset.hiding : undefined;
    return new Resolution(this.ruleset, this.eventRules, state, dice, hiding);
  }

  private ruleOf({ type }: Action): AnyActionRule {
    return this.actionRules.get(type) ?? known<AnyActionRule>(null, `action "${type}" in ${this.ruleset.id}`);
  }

  private eventRuleOf({ type }: GameEvent): EventRule {
    return this.eventRules.get(type) ?? known<EventRule>(null, `event "${type}" in ${this.ruleset.id}`);
  }
}

const NO_DICE: Dice = { roll: (purpose) => known<number[]>(null, `die to roll for ${purpose} here`) };

function conceal<T extends object>(value: T, secret: readonly string[] | undefined): T {
  return secret ? { ...value, ...Object.fromEntries(secret.map((field) => [field, null])) } : value;
}
