import type { Random } from '../kernel/dice';
import type { Ruleset } from '../kernel/ruleset';
import type { Round } from './tree';

export const USUAL_ITERATIONS = 256;
/** The actions in an average playout, where the ruleset does not say when one is over. */
const HORIZON = 16;
/** Where their steps are dear, such playouts are cut short so that the budget pays for about this many. */
const SHORT_PLAYOUTS = 48;
/** Fewer prove nothing. */
export const LEAST_PLAYOUTS = 8;
/** Beyond so many, looking further gains more than further playouts do. */
const AMPLE_PLAYOUTS = 64;
/** The work that one iteration pays for. A playout to a quiet position is worthless if it is cut short, so it gets more. */
const WORK = { toHorizon: 1000, toQuiet: 4000 } as const;

/** What one decision of SEARCH may spend, and how far it looks. */
export interface Budget {
  /** In the meter's units. */
  readonly work: number;
  /** A lead in evaluation that is not worth looking into. */
  readonly negligible: number;
  horizon(random: Random): Pick<Round, 'isHorizon' | 'mostWork'>;
  /** How many horizons a playout is to pass, if the work pays for so many playouts to the first. */
  horizonsFor(affordable: number): number;
}

export function budgetOf(ruleset: Ruleset, iterations: number): Budget {
  if (ruleset.isQuiet) {
    const work = WORK.toQuiet * iterations;
    return {
      work,
      negligible: 0.003,
      horizon: () => ({
        isHorizon: (state, start) => ruleset.isQuiet?.(state, start) === true,
        mostWork: (2 * work) / LEAST_PLAYOUTS,
      }),
      horizonsFor: (affordable) =>
        Math.max(1, Math.floor(Math.min(iterations / USUAL_ITERATIONS, affordable / AMPLE_PLAYOUTS))),
    };
  }
  const work = WORK.toHorizon * iterations;
  const horizon: Budget['horizon'] = (random) => {
    // At a fixed horizon, an action could win merely by pushing the enemy's next shot beyond it.
    const stretch = 0.5 + random.next();
    return {
      isHorizon: (_state, _start, depth) => depth + 1 > stretch * HORIZON,
      mostWork: (stretch * work) / Math.min(iterations, SHORT_PLAYOUTS),
    };
  };
  return { work, negligible: 1e-9, horizon, horizonsFor: () => 1 };
}
