import { z } from 'zod';
import { total } from './dice';
import { modifierSchema, sumOfModifiers } from './odds';
import type { Frozen } from './schema';
import { resultSchema, wholeResult, type Namer, type Result, type State, type StoredResult } from './state';
import { inWords, listed } from './words';

export interface GameEvent {
  readonly type: string;
}

/** An event's one declaration. Its fields are stored for good, so they can be added to but never changed. */
export interface EventRule<E extends GameEvent = GameEvent> {
  readonly type: string;
  readonly description: string;
  readonly fields: z.ZodRawShape;
  /** Nullable fields that only the seat whose action caused the event may see. A later event reveals them. */
  readonly secret?: readonly string[];
  /** Changes the state in place. It decides nothing, rolls nothing, and copies what it keeps. */
  evolve?(state: State, event: E): void;
  /** One line for people. It gets the event as its reader may see it. */
  text(event: E, name: Namer): string;
}

/** An event or an action of one type. */
export type Tagged<Type extends string, Fields extends z.ZodRawShape> = { readonly type: Type } & Frozen<
  keyof Fields extends never ? unknown : z.output<z.ZodObject<Fields>>
>;

export type EventOf<Rules extends readonly EventRule[]> = Parameters<Rules[number]['text']>[0];

export type EventDeclarer<S extends State> = <
  const Type extends string,
  Fields extends z.ZodRawShape,
>(event: {
  type: Type;
  description: string;
  fields: Fields;
  secret?: readonly (keyof Fields & string)[];
  evolve?: (state: S, event: Tagged<Type, Fields>) => void;
  text: (event: Tagged<Type, Fields>, name: Namer) => string;
}) => EventRule<Tagged<Type, Fields>>;

/** Gives a ruleset its `event(…)`. `S` is the writable state, which only `evolve` ever gets. */
export function declareEvents<S extends State>(): EventDeclarer<S> {
  return (event) => event;
}

const event = declareEvents<State>();

const ROLL_FIELDS = {
  purpose: z.string().describe("What the roll is for: one of the ruleset's `rolls`."),
  sides: z.int().describe('The sides of each die.'),
  faces: z.array(z.int()).describe('What each die showed.'),
  roller: z.string().optional().describe('The figure or seat that rolled.'),
  against: z.string().optional().describe('The figure that the roll is aimed at.'),
  needed: z.int().optional().describe('What the dice had to show, with the modifiers counted in.'),
  modifiers: z.array(modifierSchema).optional().describe('Each modifier, with its rule.'),
};
export type DiceRolled = Tagged<'diceRolled', typeof ROLL_FIELDS>;

export const diceRolled = event({
  type: 'diceRolled',
  description: 'Dice were rolled. Every die of a game is in one of these.',
  fields: ROLL_FIELDS,
  text: (roll, name) => describeRoll(roll, { rolls: {} }, name),
});

/** What a roll's event says beside its faces. */
export type RollNote = Pick<DiceRolled, 'roller' | 'against' | 'needed' | 'modifiers'>;

/** What a ruleset says of its dice. */
export interface Rolls<Purpose extends string = string> {
  /** Each purpose of a roll, with words that follow "Rif rolls 4" and lead to the figure rolled against: "to hit". */
  readonly rolls: Readonly<Record<Purpose, string>>;
  /** The purposes whose dice are read one by one. The dice of any other roll are added up. */
  readonly dicePools?: readonly Purpose[];
}

type Roll = Omit<DiceRolled, 'type'>;

function diceAdded({ purpose, faces }: Roll, { dicePools }: Rolls): number {
  return dicePools?.includes(purpose) ? 1 : faces.length;
}

/** The least and the most that a roll can score. */
export function totalsOf(roll: Roll, ruleset: Rolls): { lowest: number; highest: number } {
  const dice = diceAdded(roll, ruleset);
  return { lowest: dice, highest: dice * roll.sides };
}

function describeNeed(roll: Roll, ruleset: Rolls): string {
  const { needed, modifiers = [] } = roll;
  if (needed === undefined) return '';
  const { lowest, highest } = totalsOf(roll, ruleset);
  const shift = sumOfModifiers(modifiers);
  const after = shift === 0 ? '' : ` after ${shift > 0 ? '+' : '−'}${Math.abs(shift)}`;
  if (needed <= lowest) return `, where any roll will do${after}`;
  return needed > highest ? `, where no roll is enough${after}` : `, needing ${needed}${after}`;
}

export function describeRoll(roll: Roll, ruleset: Rolls, name: Namer): string {
  const { faces, purpose } = roll;
  const who = roll.roller === undefined ? 'The referee' : name(roll.roller);
  const whom = roll.against === undefined ? '' : ` ${name(roll.against)}`;
  const shown =
    diceAdded(roll, ruleset) > 1
      ? `${faces.slice(0, -1).join(', ')} and ${faces.slice(-1).join()} (${total(faces)})`
      : faces.join(', ');
  const reason = ruleset.rolls[purpose] ?? `for ${inWords(purpose)}`;
  return `${who} rolls ${shown} ${reason}${whom}${describeNeed(roll, ruleset)}.`;
}

export function describeResult({ outcome, winners, reason }: Result): string {
  const verdict = {
    WIN: `${listed(winners)} won`,
    DRAW: 'it is a draw',
    LOSS: 'every seat lost',
    ABORT: 'it was aborted',
  }[outcome];
  return `The game is over: ${verdict} (${inWords(reason)}).`;
}

export interface GameEnded {
  readonly type: 'gameEnded';
  readonly result: StoredResult;
}

export const gameEnded: EventRule<GameEnded> = {
  type: 'gameEnded',
  description: 'The game ended, or an adjudication replaced its result.',
  fields: { result: resultSchema },
  evolve: (state, { result }) => {
    state.result = wholeResult(result);
  },
  text: ({ result }) => describeResult(wholeResult(result)),
};

export const seatOut = event({
  type: 'seatOut',
  description: 'A seat is out, and takes no further part in the game.',
  fields: { seat: z.string().describe('The seat.') },
  evolve: (state, { seat }) => {
    state.out = [...(state.out ?? []), seat];
  },
  text: ({ seat }) => `The ${seat} seat is out.`,
});
export type SeatOut = Parameters<typeof seatOut.text>[0];

export const KERNEL_EVENTS: readonly EventRule[] = [diceRolled, gameEnded, seatOut];

export function isRoll(candidate: GameEvent): candidate is DiceRolled {
  return candidate.type === diceRolled.type;
}

export function isEnd(candidate: GameEvent): candidate is GameEnded {
  return candidate.type === gameEnded.type;
}
