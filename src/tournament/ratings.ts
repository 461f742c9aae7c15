import { Glicko2 } from 'glicko2';

// Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system".

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface PlayerRating extends Rating {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface RatedResult {
  readonly opponent: Rating;
  readonly score: 0 | 0.5 | 1;
}

export const UNRATED: PlayerRating = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  wins: 0,
  draws: 0,
  losses: 0,
};

const TAU = 0.5;
/** Rating points to one unit of the Glicko-2 scale, which volatility is on. */
const SCALE = 173.7178;
const IDLE_PERIOD_MS = 7 * 24 * 60 * 60_000;

/** A player after one rating period with these results. */
export function afterPeriod(player: PlayerRating, results: readonly RatedResult[]): PlayerRating {
  const system = new Glicko2({ tau: TAU });
  const enter = ({ rating, deviation, volatility }: Rating) =>
    system.makePlayer(rating, deviation, volatility);
  const rated = enter(player);
  system.updateRatings(results.map(({ opponent, score }) => [rated, enter(opponent), score]));
  const count = (wanted: number): number => results.filter(({ score }) => score === wanted).length;
  return {
    rating: rated.getRating(),
    deviation: Math.min(rated.getRd(), UNRATED.deviation),
    volatility: rated.getVol(),
    wins: player.wins + count(1),
    draws: player.draws + count(0.5),
    losses: player.losses + count(0),
  };
}

/** Each whole week without a game is an empty rating period, which makes the rating less certain. */
export function afterIdling(player: PlayerRating, idleMs: number): PlayerRating {
  const growth = Math.sqrt(Math.floor(idleMs / IDLE_PERIOD_MS)) * player.volatility * SCALE;
  return { ...player, deviation: Math.min(Math.hypot(player.deviation, growth), UNRATED.deviation) };
}
