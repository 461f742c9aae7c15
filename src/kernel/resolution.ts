import type { Play } from './actions';
import { DiceNeeded, type Dice } from './dice';
import {
  isEnd,
  seatOut,
  type DiceRolled,
  type EventRule,
  type GameEnded,
  type GameEvent,
  type RollNote,
  type SeatOut,
} from './events';
import { storedAudience, type Hiding, type StoredEvent } from './hiding';
import type { Ruleset } from './ruleset';
import { amongSeatsIn, isOut, winnersOf } from './seats';
import { namerOf, storedResult, type State, type Verdict } from './state';

/** Far above what any action needs: it turns a rule that would loop for ever into an error. */
const MOST_EVENTS = 200_000;

/** One action being played out on a state: it applies each event as it comes, and keeps them for the log. */
export class Resolution implements Play {
  readonly events: StoredEvent[] = [];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly eventRules: ReadonlyMap<string, EventRule>,
    readonly state: State,
    private readonly dice: Dice,
    private readonly hiding: Hiding | undefined,
  ) {}

  emit(event: GameEvent): void {
    const rule = this.eventRules.get(event.type);
    if (!rule) throw new Error(`${this.ruleset.id} declares no event "${event.type}".`);
    if (this.events.push(event) > MOST_EVENTS) throw new Error('The action never comes to an end.');
    rule.evolve?.(this.state, event);
    if (this.hiding && !isEnd(event) && event.type !== seatOut.type)
      this.events[this.events.length - 1] = this.addressed(event, this.hiding);
  }

  roll(purpose: string, count: number, sides: number, note?: RollNote): readonly number[] {
    if (count === 0) return [];
    try {
      const faces = this.dice.roll(purpose, count, sides);
      const event: DiceRolled = { type: 'diceRolled', purpose, sides, faces, ...note };
      this.emit(event);
      return faces;
    } catch (error) {
      if (error instanceof DiceNeeded) error.reason = this.reasonFor(purpose, note);
      throw error;
    }
  }

  eliminate(seat: string): void {
    if (!this.ruleset.seats(this.state).includes(seat))
      throw new Error(`There is no seat "${seat}" to eliminate.`);
    const event: SeatOut = { type: 'seatOut', seat };
    if (!isOut(this.state, seat)) this.emit(event);
  }

  end(verdict: Verdict): void {
    this.declare(amongSeatsIn(this.ruleset, this.state, verdict));
  }

  /** Ends the game just so, even for a seat that is out. */
  declare(verdict: Verdict): void {
    const { ruleset, state } = this;
    if (!state.result && ruleset.hasSecret?.(state)) ruleset.revealSecrets?.(this);
    const scores = ruleset.seats(state).map((seat) => ({
      seat,
      value: verdict.scores?.find((score) => score.seat === seat)?.value ?? ruleset.score(state, seat),
    }));
    const winners = winnersOf(ruleset, state, verdict);
    const event: GameEnded = { type: 'gameEnded', result: storedResult({ ...verdict, winners, scores }) };
    this.emit(event);
  }

  private addressed(event: GameEvent, hiding: Hiding): StoredEvent {
    const audience = storedAudience(hiding.audience(this.state, event), event);
    if (audience?.publicForm && !this.eventRules.has(audience.publicForm.type))
      throw new Error(`The publicForm of "${event.type}" is no event that ${this.ruleset.id} declares.`);
    return audience ? { ...event, audience } : event;
  }

  private reasonFor(purpose: string, { roller, against }: RollNote = {}): string {
    const name = namerOf(this.state, this.ruleset);
    const words = [roller && `for ${name(roller)}`, this.ruleset.rolls[purpose], against && name(against)];
    return words.filter(Boolean).join(' ');
  }
}
