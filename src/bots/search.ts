import type { Action } from '../kernel/actions';
import { total, type Random } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import { known } from '../kernel/schema';
import { budgetOf, LEAST_PLAYOUTS } from './budget';
import { ranked } from './heuristic';
import { Luck } from './luck';
import { Meter } from './meter';
import { Tree, type Round } from './tree';
import type { Worlds } from './worlds';

/** How many standard errors a rival must be ahead by, to displace the best-rated action. */
const CAUTION = 0.7;
/** How many it may be behind by, and stay in. */
const HOPE = 1;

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
  const budget = budgetOf(ruleset, iterations);
  const nextRound = (horizons: number): Round => ({
    world: worlds.guess(),
    luck: new Luck(random),
    seed: random.below(2 ** 30),
    horizons,
    ...budget.horizon(random),
  });
  const candidates = ranked(legal, referee.rate(worlds.first, legal, seat), legal.length, random).map(
    (action): Candidate => ({ action, outcomes: [] }),
  );
  const favourite = known(candidates[0], 'legal action');
  if (LEAST_PLAYOUTS * meter.workOf(legal.length) > budget.work) return favourite.action;

  // One playout shows how many the budget pays for. More pay for more rivals, more rounds and a longer view.
  tree.simulate(favourite.action, nextRound(1));
  const horizons = budget.horizonsFor(budget.work / meter.work);
  const affordable = Math.min(iterations, budget.work / meter.work) / horizons;
  if (affordable < LEAST_PLAYOUTS) return favourite.action;
  let rivals = candidates.slice(1, Math.round(Math.sqrt(affordable) / 1.5));
  const leastRounds = Math.max(2, Math.ceil(Math.sqrt(affordable) / 4));
  const isAhead = (rival: Candidate, errors: number): boolean =>
    leadOf(rival, favourite, errors) > budget.negligible;

  const stages = Math.ceil(Math.log2(rivals.length + 1));
  let played = 1;
  const spent = (): number => Math.max(played / iterations, meter.work / budget.work);
  for (let stage = 1; stage <= stages; stage++) {
    while (rivals.length > 0 && spent() < stage / stages) {
      const round = nextRound(horizons);
      for (const { action, outcomes } of [favourite, ...rivals]) outcomes.push(tree.simulate(action, round));
      played += horizons * (1 + rivals.length);
      // Most decisions are easy, and end here, long before the budget does.
      if (favourite.outcomes.length >= leastRounds) rivals = rivals.filter((rival) => isAhead(rival, -HOPE));
    }
    rivals = rivals
      .sort((a, b) => leadOf(b, favourite, 0) - leadOf(a, favourite, 0))
      .slice(0, Math.max(1, rivals.length >> 1));
  }
  const [rival] = rivals;
  const isProven = rival && rival.outcomes.length >= leastRounds && isAhead(rival, CAUTION);
  return isProven ? rival.action : favourite.action;
}

/** How far a rival is ahead of the favourite over the same rounds, less some standard errors. */
function leadOf(rival: Candidate, favourite: Candidate, errors: number): number {
  const gaps = rival.outcomes.map((outcome, round) => outcome - (favourite.outcomes[round] ?? 0));
  const mean = total(gaps) / gaps.length;
  const variance = total(gaps.map((gap) => (gap - mean) ** 2)) / Math.max(1, gaps.length - 1);
  return mean - errors * Math.sqrt(variance / gaps.length);
}
