import type { Action } from '../kernel/actions';
import { Random } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import type { StateView } from '../kernel/view';
import { USUAL_ITERATIONS } from './budget';
import { bestRated } from './heuristic';
import { search } from './search';
import { Worlds } from './worlds';

export interface SearchBudget {
  /** About the most playouts for one decision. Where playouts are dear, with many options or events, fewer are run. */
  readonly iterations?: number;
}

export interface Strength extends SearchBudget {
  /** The share of its decisions that it searches. It takes the rest as HEURISTIC would. */
  readonly share?: number;
  /** In a game without `isQuiet`, the share of its decisions in which it also looks far ahead. By default, all. */
  readonly farShare?: number;
}

/** The low levels search less often. A smaller budget is no handicap where playouts are cheap, and buys nothing where they are dear. */
const STRENGTHS = {
  1: { iterations: USUAL_ITERATIONS, share: 1 / 3 },
  2: { iterations: USUAL_ITERATIONS, share: 2 / 3 },
  3: { iterations: USUAL_ITERATIONS },
  // If it always looked far, level 5 would have no clear lead over it in Dark Horizon.
  4: { iterations: 640, farShare: 1 / 4 },
  5: { iterations: 1600 },
} as const;
export const LEVELS = [1, 2, 3, 4, 5] as const;
const DEFAULT_LEVEL = 3;

/** How SEARCH plays at one of its levels. */
export function strengthAt(level: number = DEFAULT_LEVEL): Strength {
  return STRENGTHS[LEVELS.find((each) => each === level) ?? DEFAULT_LEVEL];
}

export const BOT_KINDS = ['RANDOM', 'HEURISTIC', 'SEARCH'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

/**
 * A built-in bot's action in a running game, from an awaited seat's view of it and nothing else. The same arguments
 * always give the same action. Only SEARCH has a use for a strength. The seat is by default the first that is awaited.
 */
export function chooseAction(
  referee: Referee,
  kind: BotKind,
  view: StateView,
  seed: string,
  settings: Strength & { readonly seat?: string } = {},
): Action {
  if (!BOT_KINDS.includes(kind)) throw new RangeError(`The built-in bots are ${BOT_KINDS.join(', ')}.`);
  const { iterations = USUAL_ITERATIONS, share, farShare } = settings;
  if (!Number.isInteger(iterations) || iterations < 1)
    throw new RangeError('`iterations` must be a whole number from 1.');
  const random = new Random(seed);
  const worlds = new Worlds(referee, view, random);
  const seat = referee.seatToAct(worlds.first, settings.seat);
  const legal = referee.legalActions(worlds.seen, seat);
  if (kind === 'RANDOM' || legal.length === 1) return random.pick(legal);
  if (kind === 'HEURISTIC' || (share !== undefined && random.next() >= share))
    return bestRated(legal, referee.rate(worlds.first, legal, seat), random);
  return search(referee.omniscient, worlds, seat, legal, random, iterations, farShare);
}
