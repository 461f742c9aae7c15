import { z } from 'zod';
import {
  declareActions as declareWholeActions,
  type Action,
  type ActionRule,
  type ByFigure,
  type Conduct,
  type FigureActionRule,
  type Hint,
  type Play,
  type SeatActionRule,
  type Vocabulary,
} from '../kernel/actions';
import type { EventDeclarer, EventOf, EventRule, GameEvent, Tagged } from '../kernel/events';
import { isList, isRecord } from '../kernel/problems';
import type { Refusal } from '../kernel/refusal';
import { at, type Position } from '../kernel/schema';
import type { Figure, FigureOf, Namer, State } from '../kernel/state';
import { capitalized, inWords } from '../kernel/words';
import { TURN, type DefaultRule } from './default-rules';
import { DefinitionError } from './error';
import type { StateOf, StateSchema, WritableStateOf } from './state';

type NoFields = Record<never, never>;

/** Gives a game its `event({ … })`, with the state's type taken from its schema or given by name. */
export function declareEvents<Schema extends StateSchema>(
  stateSchema: Schema,
): EventDeclarer<WritableStateOf<Schema>>;
export function declareEvents<S extends State>(): EventDeclarer<S>;
export function declareEvents(): EventDeclarer<State> {
  return (event) => event;
}

/** An action without the `type` and `figure` that its declaration already says. */
type Choice<A> = Omit<A, 'type' | 'figure'>;

type Optional = 'decisions' | 'options' | 'hint';

interface Options<V extends Vocabulary, A, Actor> {
  /** Candidates for the legal list, such as `[{ to }]`. It keeps those that pass `check`. */
  options(state: V['state'], actor: Actor): readonly A[] | readonly Choice<A>[];
}

interface Wording<V extends Vocabulary, A, Actor> {
  /** All that it costs, for its hint. */
  readonly cost: number | ((state: V['state'], actor: Actor, action: A) => number);
  /** A bare text points at the first of the action's fields that is a place. */
  hint(state: V['state'], actor: Actor, action: A, name: Namer): Hint | string;
}

/** An action as it is written. One without required fields needs no `options`. */
export type ActionDeclaration<V extends Vocabulary, A extends Action, Actor> = Omit<
  Conduct<V, A, Actor>,
  Optional
> &
  Partial<Pick<Conduct<V, A, Actor>, 'decisions'> & Options<V, A, Actor> & Wording<V, A, Actor>>;

export interface ActionDeclarers<V extends Vocabulary> {
  /** Declares an action that names its `figure`. The referee finds the figure and asks `checkActor` first. */
  figureAction: <const Type extends string, Fields extends z.ZodRawShape = NoFields>(
    action: { type: Type; fields?: Fields } & ActionDeclaration<
      V,
      NoInfer<ByFigure<Type, Fields>>,
      FigureOf<V['state']>
    >,
  ) => FigureActionRule<V, ByFigure<Type, NoInfer<Fields>>>;
  /** Declares an action of the seat as a whole. */
  seatAction: <const Type extends string, Fields extends z.ZodRawShape = NoFields>(
    action: { type: Type; fields?: Fields } & ActionDeclaration<V, NoInfer<Tagged<Type, Fields>>, string>,
  ) => SeatActionRule<V, Tagged<Type, NoInfer<Fields>>>;
}

/** The types of a game, from the values that it has declared. */
export interface VocabularyOf<
  Schema extends StateSchema,
  Events extends readonly EventRule[],
  Rule extends string,
  Purpose extends string,
  Decision extends string,
> {
  state: StateOf<Schema>;
  event: EventOf<Events>;
  rule: Rule | DefaultRule;
  purpose: Purpose;
  decision: Decision;
}

/** The types of a game in several files, from its own types and those of its tables of rules, rolls and decisions. */
export interface VocabularyWith<S extends State, Event extends GameEvent, Rules, Rolls, Decisions> {
  state: S;
  event: Event;
  rule: keyof Rules & string;
  purpose: keyof Rolls & string;
  decision: keyof Decisions & string;
  /** What its rules get to resolve an action with, and give to refuse one. */
  play: Play<this>;
  refusal: Refusal<keyof Rules & string>;
}

/** Gives a game its `figureAction` and `seatAction`, with their types taken from these values or given by name. */
export function declareActions<
  Schema extends StateSchema,
  Events extends readonly EventRule[],
  Rule extends string,
  Purpose extends string = never,
  Decision extends string = typeof TURN,
>(game: {
  stateSchema: Schema;
  events: Events;
  rules: Readonly<Record<Rule, unknown>>;
  rolls?: Readonly<Record<Purpose, string>>;
  decisions?: Readonly<Record<Decision, string>>;
}): ActionDeclarers<VocabularyOf<Schema, Events, Rule, Purpose, Decision>>;
/**
 * `usual` are the decisions that an action answers unless it names its own. `afford` is the `able` of a figure's action that has
 * none, and whose `cost` is a number.
 */
export function declareActions<V extends Vocabulary>(
  usual?: readonly V['decision'][],
  afford?: Afford<V>,
): ActionDeclarers<V>;
export function declareActions(given?: object, afford?: Afford<Vocabulary>): object {
  const usual = isList(given) ? given.map(String) : [TURN];
  const { figureAction, seatAction } = declareWholeActions<Vocabulary>();
  return {
    figureAction(action: Written<Figure>): ActionRule {
      const { cost } = action;
      const able =
        action.able ??
        (afford && typeof cost === 'number'
          ? (state: State, figure: Figure) => afford(state, figure, cost)
          : undefined);
      const priced = able ? { ...action, able } : action;
      return figureAction(completed(priced, usual, ({ id }) => ({ type: action.type, figure: id })));
    },
    seatAction: (action: Written<string>): ActionRule =>
      seatAction(completed(action, usual, () => ({ type: action.type }))),
  };
}

type Afford<V extends Vocabulary> = {
  afford(state: V['state'], figure: FigureOf<V['state']>, cost: number): Refusal<V['rule']> | null;
}['afford'];

type Written<Actor> = { type: string; fields?: z.ZodRawShape } & ActionDeclaration<Vocabulary, Action, Actor>;

function completed<Actor, A extends Action>(
  { cost, ...action }: Written<Actor>,
  usual: readonly string[],
  tagOf: (actor: Actor) => A,
): { type: string; fields: NoFields } & Conduct<Vocabulary, A, Actor> {
  const { fields = {}, decisions = usual, options } = action;
  const mistake = (problem: string): Error =>
    new DefinitionError(null, [`action "${action.type}": ${problem}`]);
  if (!isRecord(fields) || '_zod' in fields)
    throw mistake('fields must be a plain object, as in { to: cellSchema }.');
  const needsValues = Object.values(fields).some((field) => !(field instanceof z.ZodOptional));
  if (options === undefined ? needsValues : typeof options !== 'function')
    throw mistake('options is missing. Add a function, which lists values for its fields.');
  if (!['undefined', 'number', 'function'].includes(typeof cost))
    throw mistake('cost must be a number, or a function that gives one.');
  if (!['undefined', 'function'].includes(typeof action.hint)) throw mistake('hint must be a function.');
  return {
    ...action,
    fields,
    decisions,
    hint(state, actor, chosen, name) {
      const given = action.hint?.(state, actor, chosen, name) ?? inPlainWords(chosen, name);
      const hint = typeof given === 'string' ? pointedAt(chosen, given) : given;
      return cost === undefined
        ? hint
        : { cost: typeof cost === 'number' ? cost : cost(state, actor, chosen), ...hint };
    },
    options(state, actor) {
      if (!options) return [tagOf(actor)];
      const choices = options(state, actor);
      if (!Array.isArray(choices)) throw mistake('options must return a list.');
      return areWhole<A>(choices)
        ? choices
        : choices.map((choice: object) => Object.assign(tagOf(actor), choice));
    },
  };
}

/** A game that lists whole actions is spared a copy of each. */
function areWhole<A extends Action>(choices: readonly object[]): choices is A[] {
  return choices[0] === undefined || 'type' in choices[0];
}

function isPlace(value: unknown): value is Position {
  return isRecord(value) && typeof value.x === 'number' && typeof value.y === 'number';
}

function pointedAt(action: Action, text: string): Hint {
  const position = Object.values<unknown>(action).find(isPlace);
  return position ? { text, position } : { text };
}

/** Such as "Move to 3,2" or "Shoot Vega". */
function inPlainWords(action: Action, name: Namer): string {
  const { type, figure, ...fields } = action;
  const words = [capitalized(inWords(type))];
  for (const [field, value] of Object.entries<unknown>(fields)) {
    if (isPlace(value)) words.push(`${field === 'to' ? 'to' : 'at'} ${at(value)}`);
    else if (typeof value === 'string') words.push(name(value) === value ? inWords(value) : name(value));
    else if (typeof value === 'number') words.push(`${inWords(field)} ${value}`);
    else if (value === true) words.push(`(${inWords(field)})`);
  }
  return words.join(' ');
}
