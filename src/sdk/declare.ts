import { z } from 'zod';
import {
  declareActions as declareWholeActions,
  type Action,
  type ActionRule,
  type ByFigure,
  type Conduct,
  type FigureActionRule,
  type Hint,
  type SeatActionRule,
  type Vocabulary,
} from '../kernel/actions';
import type { EventDeclarer, EventOf, EventRule, Tagged } from '../kernel/events';
import { isRecord } from '../kernel/problems';
import { at, positionSchema } from '../kernel/schema';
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

/** An action as it is written. One without required fields needs no `options`. */
export type ActionDeclaration<V extends Vocabulary, A extends Action, Actor> = Omit<
  Conduct<V, A, Actor>,
  Optional
> &
  Partial<Pick<Conduct<V, A, Actor>, 'decisions' | 'hint'> & Options<V, A, Actor>>;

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
export function declareActions<V extends Vocabulary>(): ActionDeclarers<V>;
export function declareActions(): object {
  const { figureAction, seatAction } = declareWholeActions<Vocabulary>();
  return {
    figureAction: (action: Written<Figure>): ActionRule =>
      figureAction(completed(action, ({ id }) => ({ type: action.type, figure: id }))),
    seatAction: (action: Written<string>): ActionRule =>
      seatAction(completed(action, () => ({ type: action.type }))),
  };
}

type Written<Actor> = { type: string; fields?: z.ZodRawShape } & ActionDeclaration<Vocabulary, Action, Actor>;

function completed<Actor, A extends Action>(
  action: Written<Actor>,
  tagOf: (actor: Actor) => A,
): { type: string; fields: NoFields } & Conduct<Vocabulary, A, Actor> {
  const { fields = {}, decisions = [TURN], options } = action;
  const mistake = (problem: string): Error =>
    new DefinitionError(null, [`action "${action.type}": ${problem}`]);
  if (!isRecord(fields) || '_zod' in fields)
    throw mistake('fields must be a plain object, as in { to: cellSchema }.');
  const needsValues = Object.values(fields).some((field) => !(field instanceof z.ZodOptional));
  if (options === undefined ? needsValues : typeof options !== 'function')
    throw mistake('options is missing. Add a function, which lists values for its fields.');
  return {
    ...action,
    fields,
    decisions,
    hint: action.hint ?? ((_state, _actor, chosen, name) => defaultHint(chosen, name)),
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

/** Such as "Move to 3,2" or "Shoot Vega". */
function defaultHint(action: Action, name: Namer): Hint {
  const { type, figure, ...fields } = action;
  const words = [capitalized(inWords(type))];
  let position: Hint['position'];
  for (const [field, value] of Object.entries<unknown>(fields)) {
    const place = positionSchema.safeParse(value).data;
    position ??= place;
    if (place) words.push(`${field === 'to' ? 'to' : 'at'} ${at(place)}`);
    else if (typeof value === 'string') words.push(name(value) === value ? inWords(value) : name(value));
    else if (typeof value === 'number') words.push(`${inWords(field)} ${value}`);
    else if (value === true) words.push(`(${inWords(field)})`);
  }
  return { text: words.join(' '), ...(position && { position }) };
}
