import type { Action } from '../kernel/actions';
import { total } from '../kernel/dice';

/** How many standard errors a rival may be behind by, and stay in. */
const HOPE = 1;
/** In a wide comparison. */
const PLAYOUTS_FOR_A_RIVAL = 10;

/** What one comparison of actions has to go by. */
export interface Trials {
  /** About how many playouts there will be in all. More pay for more rivals and more rounds. */
  readonly playouts: number;
  /** Whether the rivals grow in step with the playouts, and not with their square root. */
  readonly wide: boolean;
  /** How many standard errors a rival must be ahead by, to displace the favourite. */
  readonly caution: number;
  /** A lead that is not worth looking into. */
  readonly negligible: number;
  /** Begins a round, and gives what plays an action in it. */
  nextRound(): (action: Action) => number;
  /** The share of its budget that is gone. */
  spent(): number;
}

interface Candidate {
  readonly action: Action;
  /** One for each round. In a round, every candidate meets the same guess and the same dice. */
  readonly outcomes: number[];
}

/**
 * Sequential halving: the first few others share the playouts in stages, and the worse half of them drops out after
 * each. The favourite stays in, as the one to beat.
 */
export function bestByHalving(toBeat: Action, others: readonly Action[], trials: Trials): Action {
  const { playouts, wide, caution, negligible } = trials;
  const favourite: Candidate = { action: toBeat, outcomes: [] };
  const room = Math.max(Math.sqrt(playouts) / 1.5 - 1, wide ? playouts / PLAYOUTS_FOR_A_RIVAL : 0);
  let rivals = others.slice(0, Math.round(room)).map((action): Candidate => ({ action, outcomes: [] }));
  const leastRounds = Math.max(2, Math.ceil(Math.sqrt(playouts) / 4));
  const isAhead = (rival: Candidate, errors: number): boolean =>
    leadOf(rival, favourite, errors) > negligible;

  const stages = Math.ceil(Math.log2(rivals.length + 1));
  for (let stage = 1; stage <= stages; stage++) {
    while (rivals.length > 0 && trials.spent() < stage / stages) {
      const play = trials.nextRound();
      for (const candidate of [favourite, ...rivals]) candidate.outcomes.push(play(candidate.action));
      // Most decisions are easy, and end here, long before the budget does.
      if (favourite.outcomes.length >= leastRounds) rivals = rivals.filter((rival) => isAhead(rival, -HOPE));
    }
    rivals = rivals
      .sort((a, b) => leadOf(b, favourite, 0) - leadOf(a, favourite, 0))
      .slice(0, Math.max(1, rivals.length >> 1));
  }
  const [rival] = rivals;
  return rival && rival.outcomes.length >= leastRounds && isAhead(rival, caution) ? rival.action : toBeat;
}

/** How far a rival is ahead of the favourite over the same rounds, less some standard errors. */
function leadOf(rival: Candidate, favourite: Candidate, errors: number): number {
  const gaps = rival.outcomes.map((outcome, round) => outcome - (favourite.outcomes[round] ?? 0));
  const mean = total(gaps) / gaps.length;
  const variance = total(gaps.map((gap) => (gap - mean) ** 2)) / Math.max(1, gaps.length - 1);
  return mean - errors * Math.sqrt(variance / gaps.length);
}
