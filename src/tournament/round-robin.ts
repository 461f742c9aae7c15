import { seated, type Contender, type Pair, type Pairing } from './contenders';
import { bestMatching } from './matching';

export interface RoundRobin {
  /** Those who were in at the first round, in the order of their lots. */
  readonly starters: readonly string[];
  /** The late entrant who has the empty place among an odd number of starters. */
  readonly standIn?: string;
  /** Those who play in this round. */
  readonly contenders: readonly Contender[];
  readonly withdrawn: readonly string[];
  /** From 1. */
  readonly round: number;
  /** How often each is to meet each other. */
  readonly cycles: number;
}

/** How many rounds it takes for everybody to meet once. */
export function cycleLength(starters: number): number {
  return Math.max(1, starters - 1 + (starters % 2));
}

/** One round of the Berger tables, counted from 0, as places in the draw. The second cycle changes sides. */
function bergerRound(length: number, index: number): (readonly [number, number])[] {
  const pairs = Array.from({ length }, (_, low): (readonly [number, number])[] => {
    const high = ((index % length) + length - low) % length;
    if (high === low) return [2 * low < length ? [low, length] : [length, low]];
    return high < low ? [] : [(low + high) % 2 === 1 ? [low, high] : [high, low]];
  }).flat();
  return Math.floor(index / length) % 2 === 0 ? pairs : pairs.map(([first, second]) => [second, first]);
}

/**
 * The starters follow a fixed schedule, in which an empty or a withdrawn place is a bye. Whoever that leaves free makes
 * up a game that is owed: one with a late entrant, or one that was sat out. The rest wait, and score nothing. The games
 * that the stand-in misses are not owed, since each of those opponents has had a bye for it.
 */
export function pairRoundRobin({
  starters,
  standIn,
  contenders,
  withdrawn,
  round,
  cycles,
}: RoundRobin): Pairing {
  const length = cycleLength(starters.length);
  const cycle = Math.min(cycles, Math.ceil(round / length));
  const free = new Map(contenders.map((contender) => [contender.id, contender]));
  const owes = ({ opponents }: Contender, other: string | undefined): boolean =>
    opponents.filter((id) => id === other).length < cycle;
  const pairs: Pair[] = [];
  const byes: string[] = [];
  for (const places of round <= cycles * length ? bergerRound(length, round - 1) : []) {
    const starter = free.get(starters[Math.min(...places)] ?? '');
    const isFilled = standIn !== undefined && free.has(standIn) && starter && owes(starter, standIn);
    const ids = places.map((place) => starters[place] ?? (isFilled ? standIn : undefined));
    const [one, other] = ids.flatMap((id) => free.get(id ?? '') ?? []);
    const opponent = ids.find((id) => id !== one?.id);
    if (!one || !owes(one, opponent)) continue;
    if (other) pairs.push([one.id, other.id]);
    else if (opponent === undefined || withdrawn.includes(opponent)) byes.push(one.id);
  }
  for (const id of [...pairs.flat(), ...byes]) free.delete(id);

  const isLeftToSchedule = (a: string, b: string): boolean => {
    const [i, j] = [starters.indexOf(a), starters.indexOf(b)].sort((x, y) => x - y);
    if (i === undefined || j === undefined) return false;
    if (i < 0) return j >= 0 && (a === standIn || b === standIn);
    return (cycle - 1) * length + ((j === length ? 2 * i : i + j) % length) >= round;
  };
  const waiting = [...free.values()];
  const edges = waiting.flatMap((a, from) =>
    waiting.slice(0, from).flatMap((b, to) => {
      // Those with the most games to make up go first, since they decide how long the event takes.
      const costs = [a.opponents.length + b.opponents.length];
      return owes(a, b.id) && !isLeftToSchedule(a.id, b.id) ? { from, to, costs } : [];
    }),
  );
  for (const { from, to } of bestMatching(edges)) {
    const [a, b] = [waiting[from], waiting[to]];
    if (a && b) pairs.push(seated(a, b));
  }
  return { pairs, byes };
}

/** Whether no game is owed, once the schedule has run out. */
export function haveAllMet({
  starters,
  standIn,
  contenders,
}: Pick<RoundRobin, 'starters' | 'standIn' | 'contenders'>): boolean {
  return contenders.every(({ id, opponents }) => {
    const excused = id === standIn ? starters : starters.includes(id) ? [standIn] : [];
    const met = new Set([id, ...opponents, ...excused]);
    return contenders.every((other) => met.has(other.id));
  });
}
