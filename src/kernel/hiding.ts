import { z } from 'zod';
import type { Action, Vocabulary } from './actions';
import type { Random } from './dice';
import type { DiceRolled, GameEvent } from './events';
import type { Viewer } from './view';
import { isList } from './problems';

/** Some seats alone. Until the game is over, anybody else gets the public form or, without one, nothing. */
export interface PrivateAudience<E extends GameEvent = GameEvent> {
  readonly seats: readonly string[];
  readonly publicForm?: E;
}

/** Who learns of an event while its game runs. */
export type Audience<E extends GameEvent = GameEvent> = 'EVERYBODY' | PrivateAudience<E>;

/** What a ruleset with hidden information adds. Its other members are written as if nothing were hidden. */
export interface Hiding<V extends Vocabulary = Vocabulary> {
  /** Whether a game that was set up so hides anything. Without it, every game does. */
  applies?(setup: V['state']['setup']): boolean;
  /**
   * A new state without whatever a seat, or for null a spectator, does not know. It awaits the same seats. All that the
   * reader is told comes from it, and so does what is legal: `resolve` must cope with what was hidden.
   */
  conceal(state: V['state'], viewer: Viewer): V['state'];
  /** Asked of every event and roll, just after it has changed the state. */
  audience(state: V['state'], event: V['event'] | DiceRolled): Audience<V['event'] | DiceRolled>;
  /** Asked just before an action is played out. Without it, only its own seat learns what it was. */
  actionAudience?(state: V['state'], action: Action, seat: string): Audience<Action>;
  /** Fills a concealed state in at random, so that bots, forks and simulations can play on. Needless if they can already. */
  guess?(concealed: V['state'], random: Random): V['state'];
}

/** An event or an action as the log holds it. One that everybody may see has no `audience`. */
export type Stored<E extends GameEvent> = E & { readonly audience?: PrivateAudience<E> };
export type StoredEvent = Stored<GameEvent>;

export const audienceSchema = z.strictObject({
  seats: z.array(z.string()),
  publicForm: z.looseObject({ type: z.string() }).optional(),
});

/** What a ruleset gave as an audience, as it is stored. A ruleset in JavaScript may forget a case, and that must never make it public. */
export function storedAudience<E extends GameEvent>(
  given: Audience<E> | null | undefined,
  of: E,
): PrivateAudience<E> | undefined {
  if (given === 'EVERYBODY') return undefined;
  if (!given || !isList(given.seats))
    throw new Error(
      `The audience of "${of.type}" must be 'EVERYBODY' or { seats }. See the ruleset's \`hiding\`.`,
    );
  const { seats, publicForm } = given;
  return { seats: [...seats], ...(publicForm && { publicForm }) };
}

/** An event or an action as it was before it was stored. */
export function withoutAudience<E extends GameEvent>(stored: Stored<E>): E {
  if (!stored.audience) return stored;
  const bare: E & { audience?: unknown } = { ...stored };
  delete bare.audience;
  return bare;
}

/** What a reader with these seats gets of an event or an action, if anything. It never learns who else was told. */
export function toldTo<E extends GameEvent>(stored: Stored<E>, seats: readonly string[]): E | null {
  const { audience } = stored;
  const isTold = !audience || seats.some((seat) => audience.seats.includes(seat));
  return isTold ? withoutAudience(stored) : (audience.publicForm ?? null);
}
