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
/** Beyond so many in a decision, looking further gains more than further playouts do. */
const AMPLE_PLAYOUTS = 64;
/** The work that one iteration pays for. A playout to a quiet position is worthless if it is cut short, so it gets more. */
const WORK = { toHorizon: 1000, toQuiet: 4000 } as const;
/** In standard errors. To overrule a comparison takes more than to overrule a rating. */
const CAUTION = { first: 0.7, second: 1.2 } as const;
/** Of a budget that is split between near and far horizons. */
const NEAR_SHARE = 0.4;
/** Playouts of twice this length show no gain, and there are fewer of them. */
const MOST_FAR_HORIZONS = 3;

export interface Comparison {
  /** Of the budget. */
  readonly share: number;
  /** How many horizons each playout passes. */
  readonly horizons: number;
  readonly caution: number;
}

/** What one decision of SEARCH may spend, and how far it looks. */
export interface Budget {
  /** In the meter's units. */
  readonly work: number;
  /** A lead in evaluation that is not worth looking into. */
  readonly negligible: number;
  /** Whether it is spent on many candidates, with the usual playouts and no tree. */
  readonly wide: boolean;
  horizon(random: Random): Pick<Round, 'isHorizon' | 'mostWork'>;
  /** The comparisons to make in turn, if the work pays for so many playouts to the first horizon. */
  comparisonsFor(affordable: number, random: Random): Comparison[];
}

export function budgetOf(ruleset: Ruleset, iterations: number, farShare?: number): Budget {
  const wide = ruleset.wideSearch === true && iterations > USUAL_ITERATIONS;
  const mostHorizons = wide ? 1 : iterations / USUAL_ITERATIONS;
  const unsplit = (affordable: number): Comparison => ({
    share: 1,
    horizons: Math.max(1, Math.floor(Math.min(mostHorizons, affordable / AMPLE_PLAYOUTS))),
    caution: CAUTION.first,
  });
  if (ruleset.isQuiet) {
    const work = WORK.toQuiet * iterations;
    return {
      work,
      negligible: 0.003,
      wide,
      horizon: () => ({
        isHorizon: (state, start) => ruleset.isQuiet?.(state, start) === true,
        mostWork: (2 * work) / LEAST_PLAYOUTS,
      }),
      comparisonsFor: (affordable) => [unsplit(affordable)],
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
  return {
    work,
    negligible: 1e-9,
    wide,
    horizon,
    comparisonsFor: (affordable, random) => {
      const whole = unsplit(affordable);
      const looksFar = farShare === undefined || random.next() < farShare;
      return looksFar ? nearThenFar(whole) : [{ ...whole, horizons: 1 }];
    },
  };
}

/** Long playouts find the better plan, but their luck drowns the small gains that short ones find. */
function nearThenFar(whole: Comparison): Comparison[] {
  if (whole.horizons === 1) return [whole];
  return [
    { ...whole, share: NEAR_SHARE, horizons: 1 },
    { share: 1 - NEAR_SHARE, horizons: Math.min(whole.horizons, MOST_FAR_HORIZONS), caution: CAUTION.second },
  ];
}
