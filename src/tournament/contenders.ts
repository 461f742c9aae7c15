import { Random } from '../kernel/dice';

export type Pair = readonly [first: string, second: string];

/** One round's tables, and who scores a bye in it. */
export interface Pairing {
  readonly pairs: readonly Pair[];
  readonly byes: readonly string[];
}

/** An entrant, as pairing sees it. */
export interface Contender {
  readonly id: string;
  readonly points: number;
  readonly rank: number;
  readonly byes: number;
  /** For each of its tables, oldest first. */
  readonly opponents: readonly string[];
  /** Beside `opponents`: 1 for the first seat, and -1 for the second. */
  readonly sides: readonly number[];
}

/** What one side would cost a contender: a third time running, and a step further from an even share. */
function costOfSide({ sides }: Contender, side: number): [number, number] {
  const lead = sides.reduce((sum, each) => sum + each, 0);
  return [Number(sides.at(-1) === side && sides.at(-2) === side), Math.max(0, lead * side)];
}

/** The costs of the first seat and of the second, each as `[third time running, uneven share]`. */
export type SideCosts = readonly [first: readonly [number, number], second: readonly [number, number]];

export function sideCostsOf(contender: Contender): SideCosts {
  return [costOfSide(contender, 1), costOfSide(contender, -1)];
}

/** Below 0 if it is better that `a` has the first seat than that `b` has. */
export function byClaimToFirst([a1, a2]: SideCosts, [b1, b2]: SideCosts): number {
  return a1[0] - a2[0] - (b1[0] - b2[0]) || a1[1] - a2[1] - (b1[1] - b2[1]);
}

/** Where the costs leave it open, the two change sides from their last games. */
export function seated(a: Contender, b: Contender): Pair {
  const claim =
    byClaimToFirst(sideCostsOf(a), sideCostsOf(b)) || (a.sides.at(-1) ?? 0) - (b.sides.at(-1) ?? 0);
  return claim <= 0 ? [a.id, b.id] : [b.id, a.id];
}

export function shuffled<T>(items: readonly T[], seed: string): T[] {
  const random = new Random(seed);
  return items
    .map((item) => ({ item, lot: random.next() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
