import { known } from '../kernel/schema';
import type { Result } from '../kernel/state';
import { sumOf } from '../kit/lists';
import type { Contender, Pair } from './contenders';

export const TIE_BREAKS = ['STRENGTH_OF_SCHEDULE', 'BUCHHOLZ', 'HEAD_TO_HEAD', 'SCORE', 'WINS'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export interface Scoring {
  /** Each in whole hundredths. */
  readonly points: Readonly<Record<'win' | 'draw' | 'loss' | 'bye', number>>;
  readonly tieBreaks: readonly TieBreak[];
}

export interface TableResult {
  readonly outcome: Result['outcome'];
  /** An entrant. */
  readonly winner: string | null;
  readonly reason: string;
  /** In the order of the seats. */
  readonly scores: readonly [number, number] | null;
}

export interface PlayedRound {
  readonly tables: readonly { readonly entrants: Pair; readonly result: TableResult | null }[];
  readonly byes: readonly string[];
}

export interface Placing extends Contender {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly tieBreaks: readonly { readonly name: TieBreak; readonly value: number }[];
}

interface Tally {
  readonly id: string;
  /** Among the entrants, as they were given. */
  readonly order: number;
  /** In hundredths, so that sums are exact. */
  points: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  score: number;
  readonly opponents: string[];
  readonly sides: number[];
  /** Those that have a result, and were not aborted. */
  readonly games: { readonly opponent: Tally; readonly points: number }[];
  readonly tieBreaks: { name: TieBreak; value: number }[];
}

export function hundredths(points: number): number {
  return Math.round(points * 100);
}

function each(measure: (tally: Tally) => number): (level: readonly Tally[]) => number[] {
  return (level) => level.map(measure);
}

/** Each gives a value to each of those who are level so far. */
const MEASURES: Record<TieBreak, (level: readonly Tally[]) => number[]> = {
  STRENGTH_OF_SCHEDULE: each(({ games }) => {
    const rates = sumOf(games, ({ opponent }) => opponent.points / (opponent.games.length + opponent.byes));
    return rates / Math.max(1, games.length) / 100;
  }),
  BUCHHOLZ: each(({ games }) => sumOf(games, ({ opponent }) => opponent.points) / 100),
  HEAD_TO_HEAD(level) {
    const members = new Set(level);
    const among = level.map(({ games }) => games.filter(({ opponent }) => members.has(opponent)));
    const allMet = among.every(
      (games) => new Set(games.map(({ opponent }) => opponent)).size === level.length - 1,
    );
    return among.map((games) => (allMet ? sumOf(games, ({ points }) => points) / 100 : 0));
  },
  SCORE: each(({ score }) => score),
  WINS: each(({ wins }) => wins),
};

/** The same fractions, added in another order, differ by far less than this. */
const ROUNDING = 1e-10;

/** Splits those who are level by their values, the highest first. */
function split(level: readonly Tally[], values: readonly number[]): { value: number; level: Tally[] }[] {
  const valued = level.map((tally, index) => ({ tally, value: values[index] ?? 0 }));
  const parts: { value: number; level: Tally[] }[] = [];
  for (const { tally, value } of valued.sort((a, b) => b.value - a.value)) {
    const last = parts.at(-1);
    if (last && last.value - value < ROUNDING * Math.max(1, Math.abs(value) / 1000)) last.level.push(tally);
    else parts.push({ value, level: [tally] });
  }
  return parts;
}

function talliesOf(entrants: readonly string[], rounds: readonly PlayedRound[], scoring: Scoring): Tally[] {
  const tallies = new Map<string, Tally>(
    entrants.map((id, order) => [
      id,
      {
        id,
        order,
        points: 0,
        wins: 0,
        draws: 0,
        losses: 0,
        byes: 0,
        score: 0,
        opponents: [],
        sides: [],
        games: [],
        tieBreaks: [],
      },
    ]),
  );
  const tallyOf = (id: string): Tally => known(tallies.get(id), 'such entrant');
  const count = (tally: Tally, opponent: Tally, seat: 0 | 1, result: TableResult | null): void => {
    tally.opponents.push(opponent.id);
    tally.sides.push(seat === 0 ? 1 : -1);
    if (!result || result.outcome === 'ABORT') return;
    const end = result.outcome === 'DRAW' ? 'draw' : result.winner === tally.id ? 'win' : 'loss';
    const points = hundredths(scoring.points[end]);
    tally.games.push({ opponent, points });
    if (end === 'win') tally.wins++;
    else if (end === 'draw') tally.draws++;
    else tally.losses++;
    tally.points += points;
    tally.score += result.scores?.[seat] ?? 0;
  };
  for (const { tables, byes } of rounds) {
    for (const tally of byes.map(tallyOf)) {
      tally.byes++;
      tally.points += hundredths(scoring.points.bye);
    }
    for (const { entrants, result } of tables) {
      const [first, second] = [tallyOf(entrants[0]), tallyOf(entrants[1])];
      count(first, second, 0, result);
      count(second, first, 1, result);
    }
  }
  return [...tallies.values()];
}

/** The best first. Those who are level on everything share a rank, and stay in the order given. */
export function standingsOf(
  entrants: readonly string[],
  rounds: readonly PlayedRound[],
  scoring: Scoring,
): Placing[] {
  const tallies = talliesOf(entrants, rounds, scoring);
  const byPoints = split(tallies, each(({ points }) => points)(tallies));
  let levels = byPoints.map(({ level }) => level);
  for (const name of scoring.tieBreaks) {
    const parts = levels.flatMap((level) => split(level, MEASURES[name](level)));
    for (const { value, level } of parts)
      for (const tally of level) tally.tieBreaks.push({ name, value: Math.round(value * 1e9) / 1e9 });
    levels = parts.map(({ level }) => level);
  }
  const placings: Placing[] = [];
  for (const level of levels) {
    const rank = placings.length + 1;
    for (const tally of level.sort((a, b) => a.order - b.order)) {
      const { id, points, wins, draws, losses, byes, opponents, sides, tieBreaks } = tally;
      placings.push({
        id,
        rank,
        points: points / 100,
        wins,
        draws,
        losses,
        byes,
        opponents,
        sides,
        tieBreaks,
      });
    }
  }
  return placings;
}
