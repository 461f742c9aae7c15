import type { Action } from '../kernel/actions';
import { total, type Random } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import { known } from '../kernel/schema';
import { ranked } from './heuristic';
import { Luck } from './luck';
import { Meter } from './meter';
import { Tree, type Round } from './tree';
import type { Worlds } from './worlds';

/** The work that one iteration of the budget pays for. */
const WORK_PER_ITERATION = 1000;
/** Where steps are dear, playouts are cut short so that the budget pays for about this many. */
const LEAST_PLAYOUTS = 48;
/** The actions in an average playout. */
const HORIZON = 16;
const MOST_CANDIDATES = 8;
/** How many standard errors a rival must be ahead by, to displace the best-rated action. */
const CAUTION = 0.7;
/** Fewer rounds prove nothing. After this many, a rival drops out as soon as it is `HOPE` standard errors behind. */
const LEAST_ROUNDS = 4;
const HOPE = 1;
const NEGLIGIBLE = 1e-9;

interface Candidate {
  readonly action: Action;
  /** One for each round. In a round, every candidate meets the same guess and the same dice. */
  readonly outcomes: number[];
}

/**
 * Monte Carlo tree search, with sequential halving at the root: the best-rated few share the budget in stages, and
 * the worse half of the rivals drops out after each. The ruleset's favourite stays in, as the one to beat.
 */
export function search(
  referee: Referee,
  worlds: Worlds,
  seat: string,
  legal: readonly Action[],
  random: Random,
  iterations: number,
): Action {
  const { ruleset } = referee;
  const meter = new Meter(ruleset, worlds.first);
  const tree = new Tree(referee, seat, meter);
  const mostWork = iterations * WORK_PER_ITERATION;
  const affordable = Math.min(iterations, mostWork / meter.workOf(legal.length));
  const count = Math.max(1, Math.min(MOST_CANDIDATES, Math.floor(affordable / (2 * LEAST_ROUNDS))));
  const candidates = ranked(legal, ruleset.rate(worlds.first, legal, seat), count, random).map(
    (action): Candidate => ({ action, outcomes: [] }),
  );
  const favourite = known(candidates[0], 'legal action');
  let rivals = candidates.slice(1);

  const stages = Math.ceil(Math.log2(rivals.length + 1));
  let played = 0;
  const spent = (): number => Math.max(played / iterations, meter.work / mostWork);
  for (let stage = 1; stage <= stages; stage++) {
    while (rivals.length > 0 && spent() < stage / stages) {
      // At a fixed horizon, an action could win merely by pushing the enemy's next shot beyond it.
      const stretch = 0.5 + random.next();
      const round: Round = {
        world: worlds.guess(),
        luck: new Luck(random),
        seed: random.below(2 ** 30),
        horizon: Math.floor(stretch * HORIZON),
        mostWork: (stretch * mostWork) / Math.min(iterations, LEAST_PLAYOUTS),
      };
      for (const { action, outcomes } of [favourite, ...rivals]) outcomes.push(tree.simulate(action, round));
      played += 1 + rivals.length;
      // Most decisions are easy, and end here, long before the budget does.
      if (favourite.outcomes.length >= LEAST_ROUNDS) {
        rivals = rivals.filter((rival) => leadOf(rival, favourite, -HOPE) > NEGLIGIBLE);
      }
    }
    rivals = rivals
      .sort((a, b) => leadOf(b, favourite, 0) - leadOf(a, favourite, 0))
      .slice(0, Math.max(1, rivals.length >> 1));
  }
  const [rival] = rivals;
  const isProven =
    rival && rival.outcomes.length >= LEAST_ROUNDS && leadOf(rival, favourite, CAUTION) > NEGLIGIBLE;
  return isProven ? rival.action : favourite.action;
}

/** How far a rival is ahead of the favourite over the same rounds, less some standard errors. */
function leadOf(rival: Candidate, favourite: Candidate, errors: number): number {
  const gaps = rival.outcomes.map((outcome, round) => outcome - (favourite.outcomes[round] ?? 0));
  const mean = total(gaps) / gaps.length;
  const variance = total(gaps.map((gap) => (gap - mean) ** 2)) / Math.max(1, gaps.length - 1);
  return mean - errors * Math.sqrt(variance / gaps.length);
}
