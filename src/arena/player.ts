import { chooseAction, type BotKind, type Strength } from '../bots';
import { isRecord } from '../kernel/problems';
import type { Registry } from '../kernel/registry';
import type { StateView } from '../kernel/view';

const LONGEST_DETAIL = 400;

export type Offence = 'THREW' | 'TIMED_OUT' | 'BAD_OUTPUT' | 'ILLEGAL_ACTION';

/** Fit for a terminal and a record, whatever a bot put in it. */
export function oneLine(text: string, longest: number): string {
  const short = text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
  return short.replace(/[\p{Cc}\p{Cs}\s\ufffe\uffff]+/gu, ' ');
}

/** Something that a bot did, which loses it the game. */
export class Foul extends Error {
  constructor(
    readonly offence: Offence,
    detail: string,
  ) {
    super(oneLine(detail, LONGEST_DETAIL));
  }
}

/** What a bot is asked, in the API's shapes. */
export interface Decision {
  readonly seat: string;
  /** For a built-in bot's choices. */
  readonly seed: string;
  readonly game: { readonly state: StateView };
  /** A built-in bot lists its own, with no odds. */
  legalActions(): object;
}

/** A bot of any kind. Either of its first two methods may throw a `Foul`. */
export interface Player {
  /** Starts it, unless it is running. */
  prepare(): Promise<void>;
  /** Its answer, as yet unchecked. */
  decide(decision: Decision): Promise<unknown>;
  close(): Promise<void>;
}

export function builtInPlayer(registry: Registry, kind: BotKind, strength: Strength): Player {
  return {
    prepare: () => Promise.resolve(),
    decide: ({ game: { state }, seat, seed }) =>
      Promise.resolve(
        chooseAction(registry.refereeOf(state.ruleset), kind, state, seed, { ...strength, seat }),
      ),
    close: () => Promise.resolve(),
  };
}

/** Names the commonest slips, before the rules are asked. */
export function requireAction(answer: unknown): { readonly type: string } {
  if (answer === undefined || answer === null) throw new Foul('ILLEGAL_ACTION', 'It returned no action.');
  if (isRecord(answer) && typeof answer.type === 'string') return { ...answer, type: answer.type };
  throw isRecord(answer) && 'action' in answer
    ? new Foul('ILLEGAL_ACTION', "It returned an option, where it should return the option's `action`.")
    : illegal(answer, 'An action is an object with a `type`.');
}

export function illegal(answer: unknown, why: string, rule?: string | null): Foul {
  const played = oneLine(JSON.stringify(answer), LONGEST_DETAIL / 2);
  return new Foul('ILLEGAL_ACTION', `It played ${played}. ${why}${rule ? ` (${rule})` : ''}`);
}
