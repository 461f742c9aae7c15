import type { Action, AnyActionRule } from './actions';
import { describeRoll, isEnd, isRoll, seatOut, type EventRule, type GameEvent } from './events';
import type { Ruleset } from './ruleset';
import { known } from './schema';
import { wholeResult, type Namer } from './state';

/** Two games may each have an event of one type, so a ruleset's own events name it. */
export type PublishedEvent = GameEvent & { readonly ruleset?: string; readonly text: string };

function conceal<T extends object>(value: T, secret: readonly string[] | undefined): T {
  return secret ? { ...value, ...Object.fromEntries(secret.map((field) => [field, null])) } : value;
}

/** Tells a reader of one ruleset's actions and events: in words, and without the secret fields of other seats. */
export class Teller {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly actionRules: ReadonlyMap<string, AnyActionRule>,
    private readonly eventRules: ReadonlyMap<string, EventRule>,
  ) {}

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
    const { ruleset } = this;
    const { type } = stored;
    const event = ownSeat ? stored : this.concealEvent(stored);
    if (isRoll(event)) return Object.assign({}, event, { text: describeRoll(event, ruleset, name) });
    const rule = this.eventRules.get(type) ?? known<EventRule>(null, `event "${type}" in ${ruleset.id}`);
    const text = rule.text(event, name);
    if (isEnd(event)) return Object.assign({ ...event, text }, { result: wholeResult(event.result) });
    return Object.assign({}, event, type === seatOut.type ? { text } : { ruleset: ruleset.id, text });
  }
}
