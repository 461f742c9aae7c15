import { total } from '../kernel/dice';

/** The chance of accepting either hypothesis where the other is true. */
const ERROR_RATE = 0.05;
const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

/** Two guesses at the first bot's lead, in Elo points. */
export interface Hypotheses {
  readonly elo0: number;
  readonly elo1: number;
}

export interface SprtReport extends Hypotheses {
  /** The log-likelihood ratio. The test ends when it leaves the bounds. */
  readonly llr: number;
  readonly lower: number;
  readonly upper: number;
  readonly accepted: 'H0' | 'H1' | null;
}

/**
 * A sequential probability ratio test on the mean score of each pair of games. Each hypothesis is given the distribution
 * that best fits the pairs so far, so the test assumes nothing about draws or about how lopsided the seats are.
 */
export class Sprt {
  private readonly counts = new Map<number, number>();

  constructor(private readonly hypotheses: Hypotheses) {}

  add(score: number): void {
    this.counts.set(score, (this.counts.get(score) ?? 0) + 1);
  }

  report(): SprtReport {
    const { elo0, elo1 } = this.hypotheses;
    const llr = this.logLikelihood(elo1) - this.logLikelihood(elo0);
    const accepted = llr >= BOUND ? 'H1' : llr <= -BOUND ? 'H0' : null;
    return { elo0, elo1, llr, lower: -BOUND, upper: BOUND, accepted };
  }

  /** The empirical likelihood of a mean. Its Lagrange multiplier is found by halving, within the range that scores of 0 and 1 allow. */
  private logLikelihood(elo: number): number {
    const mean = 1 / (1 + 10 ** (-elo / 400));
    const gaps = [...this.counts].map(([score, count]) => ({ gap: score - mean, count }));
    let [low, high] = [-1 / (1 - mean), 1 / mean];
    while (high - low > 1e-9) {
      const middle = (low + high) / 2;
      let slope = 0;
      for (const { gap, count } of gaps) slope += (count * gap) / (1 + middle * gap);
      if (slope > 0) low = middle;
      else high = middle;
    }
    return -total(gaps.map(({ gap, count }) => count * Math.log1p(((low + high) / 2) * gap)));
  }
}
