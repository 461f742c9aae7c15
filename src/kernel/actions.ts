import { z } from 'zod';
import type { GameEvent, RollNote, Tagged } from './events';
import type { Odds, OddsWanted } from './odds';
import { onceEach } from './once-each';
import type { Refusal } from './refusal';
import { idSchema, type Position } from './schema';
import type { Figure, FigureOf, Namer, State, Verdict } from './state';

/** An alias, since only that passes for a JSON object. */
export type Action = { readonly type: string; readonly figure?: string };

/** The types that one ruleset is written in. */
export interface Vocabulary {
  /** The read-only state. */
  state: State;
  event: GameEvent;
  rule: string;
  purpose: string;
  decision: string;
}

/** All that a rule can do while it resolves an action. */
export interface Play<V extends Vocabulary = Vocabulary> {
  /** Always current: an emitted event has changed it already. */
  readonly state: V['state'];
  emit(event: V['event']): void;
  /** Rolls the dice and logs them. */
  roll(purpose: V['purpose'], count: number, sides: number, note?: RollNote): readonly number[];
  /** Puts a seat out by the rules, so that it cannot win by outlasting the others. Ending the game is still up to them. */
  eliminate(seat: string): void;
  end(verdict: Verdict): void;
}

/** An action in words, for a client that knows no rules. */
export interface Hint {
  readonly text: string;
  /** Where on the board it leads or points, unless it names a `target`. */
  readonly position?: Position;
  /** All that the acting figure pays for it, which `text` need not repeat. In a game with a `costUnit`, it is 0 unless it is given. */
  readonly cost?: number;
  /** What `cost` counts, where that is not the game's `costUnit`. */
  readonly unit?: string;
}

/** The actions that take a figure to a cell, one after another, on the board as it stands. */
export interface Walk<A extends Action = Action> {
  readonly steps: readonly { readonly action: A; readonly to: Position }[];
  /** All that the figure pays for them. */
  readonly cost: number;
  /** Left out, it is the game's `costUnit`. */
  readonly unit?: string;
}

/** Narrower JSON Schema for some of an action's fields: what is left of them at this moment. */
export type FieldLimits = Readonly<Record<string, object>>;

/** `Actor` is the figure that takes the action or, for an action that names none, the seat. */
export interface Conduct<V extends Vocabulary, A extends Action, Actor> {
  readonly description: string;
  /** The decisions that it answers. */
  readonly decisions: readonly V['decision'][];
  /** Fields that only the acting seat may see until an event reveals them. */
  readonly secret?: readonly string[];
  /** The part of its legality that does not depend on its fields. Where this refuses, nothing is listed. */
  able?(state: V['state'], actor: Actor): Refusal<V['rule']> | null;
  /** The rest of its legality. */
  check?(state: V['state'], actor: Actor, action: A): Refusal<V['rule']> | null;
  /** Candidates for the legal list, which keeps those that pass `check`. */
  options(state: V['state'], actor: Actor): readonly A[];
  /** A promise that every one of `options` passes `check`, so that the list need not ask. */
  readonly optionsAreLegal?: boolean;
  /** Where `options` cannot hold every legal action: the limits of the rest. Null where it does. */
  form?(state: V['state'], actor: Actor): FieldLimits | null;
  resolve(play: Play<V>, actor: Actor, action: A): void;
  /** For a legal action. It must not depend on a secret of another seat. */
  odds?(state: V['state'], actor: Actor, action: A, wanted?: OddsWanted): Odds | null;
  hint(state: V['state'], actor: Actor, action: A, name: Namer): Hint;
}

interface Declared {
  readonly type: string;
  /** Every field but `type`. */
  readonly fields: z.ZodRawShape;
  readonly schema: z.ZodType<Action>;
}

export interface FigureActionRule<V extends Vocabulary = Vocabulary, A extends Action = Action>
  extends Declared, Conduct<V, A, FigureOf<V['state']>> {
  readonly actor: 'FIGURE';
}

export interface SeatActionRule<V extends Vocabulary = Vocabulary, A extends Action = Action>
  extends Declared, Conduct<V, A, string> {
  readonly actor: 'SEAT';
}

/** An action's one declaration. Its mutation, its schemas and its reference entry are all made from this. */
export type ActionRule<V extends Vocabulary = Vocabulary, A extends Action = Action> =
  FigureActionRule<V, A> | SeatActionRule<V, A>;

/** A declaration as the referee holds it, whoever its actor is. */
export interface AnyActionRule extends Declared, Conduct<Vocabulary, Action, Figure | string> {
  readonly actor: ActionRule['actor'];
}

export const jsonSchemaOf: (rule: Declared) => z.core.JSONSchema.BaseSchema = onceEach((rule: Declared) =>
  z.toJSONSchema(rule.schema, { io: 'input' }),
);

export type ActionOf<Rules extends readonly { options(...args: never[]): readonly Action[] }[]> = ReturnType<
  Rules[number]['options']
>[number];

export type ByFigure<Type extends string, Fields extends z.ZodRawShape> = Tagged<Type, Fields> & {
  readonly figure: string;
};

export interface ActionDeclarers<V extends Vocabulary> {
  /** Declares an action that names its `figure`. The referee finds the figure and asks `checkActor` first. */
  figureAction: <const Type extends string, Fields extends z.ZodRawShape>(
    action: { type: Type; fields: Fields } & Conduct<
      V,
      NoInfer<ByFigure<Type, Fields>>,
      FigureOf<V['state']>
    >,
  ) => FigureActionRule<V, ByFigure<Type, Fields>>;
  /** Declares an action of the seat as a whole. */
  seatAction: <const Type extends string, Fields extends z.ZodRawShape>(
    action: { type: Type; fields: Fields } & Conduct<V, NoInfer<Tagged<Type, Fields>>, string>,
  ) => SeatActionRule<V, Tagged<Type, Fields>>;
}

function withFields(type: string, fields: z.ZodRawShape): Pick<Declared, 'fields' | 'schema'> {
  const tag = { type: z.literal(type).describe("The action's type.") };
  return { fields, schema: z.strictObject({ ...tag, ...fields }) };
}

export function declareActions<V extends Vocabulary>(): ActionDeclarers<V> {
  const figure = idSchema.describe('The figure that acts.');
  return {
    figureAction: (action) => ({
      ...action,
      ...withFields(action.type, { figure, ...action.fields }),
      actor: 'FIGURE',
    }),
    seatAction: (action) => ({ ...action, ...withFields(action.type, action.fields), actor: 'SEAT' }),
  };
}
