import { total } from '../kernel/dice';
import type { Scenario } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import { listed } from '../kernel/words';
import type { GameSummary } from './game';
import type { SprtReport } from './sprt';
import { estimate, inElo, type EloEstimate, type Estimate } from './statistics';

export interface BotReport {
  readonly name: string;
  /** Its share of the points. With one seat, of the seeds on which it did better than the other bot. */
  readonly score: Estimate;
  /** That share as a lead over the other bot. */
  readonly elo: EloEstimate;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The losses that came of a foul. */
  readonly forfeits: number;
  /** In the game's own measure. */
  readonly meanGameScore: number;
}

export interface ArenaReport {
  readonly ruleset: string;
  readonly scenario: string;
  readonly bots: readonly BotReport[];
  readonly seats: readonly { readonly seat: string; readonly wins: number; readonly share: Estimate }[];
  /** How the games ended, commonest first. */
  readonly endings: readonly { readonly ending: string; readonly games: number }[];
  readonly sprt: SprtReport | null;
  readonly games: readonly GameSummary[];
}

function seatOf({ seats }: GameSummary, bot: string): string | undefined {
  return Object.keys(seats).find((seat) => seats[seat] === bot);
}

/** 1 for a win, and ½ for a win that both bots have a seat in, or for a draw with a seat that is not out. */
function pointsOf({ result, seats, out }: GameSummary, bot: string): number {
  const won = new Set(result.winners.map((seat) => seats[seat]));
  if (won.size > 0) return won.has(bot) ? 1 / won.size : 0;
  const isIn = Object.keys(seats).some((seat) => seats[seat] === bot && !out?.includes(seat));
  return result.outcome !== 'LOSS' && isIn ? 0.5 : 0;
}

/** The mean of its seats. */
function gameScoreOf({ result, seats }: GameSummary, bot: string): number {
  const own = result.scores.filter(({ seat }) => seats[seat] === bot);
  return total(own.map(({ value }) => value)) / Math.max(1, own.length);
}

/** Of two solo games on one seed, a forfeit is the worse; then the result decides, and then the game's own score. */
function soloPoints(pair: readonly GameSummary[], bot: string): number[] {
  const own = pair.find((game) => seatOf(game, bot));
  const other = pair.find((game) => game !== own);
  const rival = Object.values(other?.seats ?? {})[0];
  if (!own || !other || rival === undefined) return [];
  if (own.forfeit && other.forfeit) return [0.5];
  const lead =
    Number(other.forfeit !== null) - Number(own.forfeit !== null) ||
    pointsOf(own, bot) - pointsOf(other, rival) ||
    gameScoreOf(own, bot) - gameScoreOf(other, rival);
  return [0.5 + Math.sign(lead) / 2];
}

/** The two bots always share one point, or games that both lose would count against the first. */
function duelPoints(game: GameSummary, bot: string): number {
  const rival = known(
    Object.values(game.seats).find((name) => name !== bot),
    'rival',
  );
  return 0.5 + Math.sign(pointsOf(game, bot) - pointsOf(game, rival)) / 2;
}

/** A bot's points from the games of one seed: one figure for each game or, with one team, for the two together. */
export function pointsIn(pair: readonly GameSummary[], bot: string): number[] {
  const solo = pair.every((game) => new Set(Object.values(game.seats)).size === 1);
  return solo ? soloPoints(pair, bot) : pair.map((game) => duelPoints(game, bot));
}

function reportOnBot(name: string, pairs: readonly (readonly GameSummary[])[]): BotReport {
  const played = pairs.flat().filter((game) => seatOf(game, name));
  const withPoints = (points: number): number =>
    played.filter((game) => pointsOf(game, name) === points).length;
  const score = estimate(pairs.map((pair) => pointsIn(pair, name)).filter(({ length }) => length > 0));
  return {
    name,
    score,
    elo: inElo(score),
    wins: withPoints(1),
    draws: withPoints(0.5),
    losses: withPoints(0),
    forfeits: played.filter(({ forfeit }) => forfeit?.bot === name).length,
    meanGameScore: total(played.map((game) => gameScoreOf(game, name))) / Math.max(1, played.length),
  };
}

/** `games` are in the order played, so that each two share a seed. */
export function reportOn(
  scenario: Scenario,
  seats: readonly string[],
  bots: readonly string[],
  games: readonly GameSummary[],
  sprt: SprtReport | null = null,
): ArenaReport {
  const pairs = games.flatMap((_, index) => (index % 2 === 0 ? [games.slice(index, index + 2)] : []));
  const endings = new Map<string, number>();
  for (const { result } of games) {
    const ending = `${listed(result.winners) || result.outcome} by ${result.reason}`;
    endings.set(ending, (endings.get(ending) ?? 0) + 1);
  }
  return {
    ruleset: scenario.ruleset,
    scenario: scenario.name,
    bots: bots.map((name) => reportOnBot(name, pairs)),
    seats: seats.map((seat) => {
      const wins = pairs.map((pair) => pair.map(({ result }) => Number(result.winners.includes(seat))));
      return { seat, wins: total(wins.flat()), share: estimate(wins) };
    }),
    endings: [...endings]
      .map(([ending, count]) => ({ ending, games: count }))
      .sort((a, b) => b.games - a.games),
    sprt,
    games,
  };
}
