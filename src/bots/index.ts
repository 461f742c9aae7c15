import type { Action } from '../kernel/actions';
import { Random } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import type { StateView } from '../kernel/view';
import { bestRated } from './heuristic';
import { search } from './search';
import { Worlds } from './worlds';

export interface SearchBudget {
  /** About the most playouts for one decision. Where playouts are dear, with many options or events, fewer are run. */
  readonly iterations?: number;
}

const ITERATIONS = { 1: 32, 2: 96, 3: 256, 4: 640, 5: 1600 } as const;
export const LEVELS = [1, 2, 3, 4, 5] as const;
const DEFAULT_LEVEL = 3;

/** The budget of SEARCH at one of its levels. */
export function iterationsAt(level: number = DEFAULT_LEVEL): number {
  return ITERATIONS[LEVELS.find((each) => each === level) ?? DEFAULT_LEVEL];
}

export const BOT_KINDS = ['RANDOM', 'HEURISTIC', 'SEARCH'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

/**
 * A built-in bot's action in a running game, from an awaited seat's view of it and nothing else. The same arguments
 * always give the same action. Only SEARCH has a use for the budget. The seat is by default the first that is awaited.
 */
export function chooseAction(
  referee: Referee,
  kind: BotKind,
  view: StateView,
  seed: string,
  settings: SearchBudget & { readonly seat?: string } = {},
): Action {
  if (!BOT_KINDS.includes(kind)) throw new RangeError(`The built-in bots are ${BOT_KINDS.join(', ')}.`);
  const { iterations = iterationsAt() } = settings;
  if (!Number.isInteger(iterations) || iterations < 1)
    throw new RangeError('`iterations` must be a whole number from 1.');
  const random = new Random(seed);
  const worlds = new Worlds(referee, view, random);
  const seat = referee.seatToAct(worlds.first, settings.seat);
  const legal = referee.legalActions(worlds.seen, seat);
  if (kind === 'RANDOM' || legal.length === 1) return random.pick(legal);
  if (kind === 'HEURISTIC') return bestRated(legal, referee.ruleset.rate(worlds.first, legal, seat), random);
  return search(referee.omniscient, worlds, seat, legal, random, iterations);
}
