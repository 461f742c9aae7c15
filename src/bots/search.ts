import type { Action } from '../kernel/actions';
import { Random, total } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import { known } from '../kernel/schema';
import { cloneState } from '../kernel/state';
import { ranked } from './heuristic';
import { Tree } from './tree';
import type { Worlds } from './worlds';

export interface SearchBudget {
  /** The most playouts for one decision. Where playouts are dear, with many options or events, fewer are run. */
  readonly iterations?: number;
}

export const DEFAULT_ITERATIONS = 128;
/** The work that one iteration of the budget pays for. */
const WORK_PER_ITERATION = 400;
const MOST_CANDIDATES = 8;
/** How many standard errors a rival must be ahead by, to displace the best-rated action. */
const CAUTION = 0.7;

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
  legal: readonly Action[],
  random: Random,
  { iterations = DEFAULT_ITERATIONS }: SearchBudget,
): Action {
  const { ruleset } = referee;
  const tree = new Tree(referee, ruleset.awaited(worlds.first).seat);
  const count = Math.max(1, Math.min(MOST_CANDIDATES, Math.floor(iterations / 4)));
  const candidates = ranked(legal, ruleset.rate(worlds.first, legal), count, random).map(
    (action): Candidate => ({ action, outcomes: [] }),
  );
  const favourite = known(candidates[0], 'legal action');
  let rivals = candidates.slice(1);

  const mostWork = iterations * WORK_PER_ITERATION;
  const stages = Math.ceil(Math.log2(rivals.length + 1));
  let played = 0;
  const spent = (): number => Math.max(played / iterations, tree.work / mostWork);
  for (let stage = 1; stage <= stages; stage++) {
    while (spent() < stage / stages) {
      const world = worlds.guess();
      const seed = random.below(2 ** 30);
      for (const { action, outcomes } of [favourite, ...rivals]) {
        const [dice, lots] = [new Random(seed), new Random(-seed)];
        outcomes.push(tree.simulate(cloneState(world), action, dice, lots, mostWork / (4 * count)));
        played++;
      }
    }
    rivals = rivals
      .sort((a, b) => leadOf(b, favourite) - leadOf(a, favourite))
      .slice(0, Math.max(1, rivals.length >> 1));
  }
  const [rival] = rivals;
  return rival && leadOf(rival, favourite) > 1e-9 ? rival.action : favourite.action;
}

/** How far a rival is ahead of the favourite over the same rounds, less an allowance for luck. */
function leadOf(rival: Candidate, favourite: Candidate): number {
  const gaps = rival.outcomes.map((outcome, round) => outcome - (favourite.outcomes[round] ?? 0));
  const mean = total(gaps) / gaps.length;
  const variance = total(gaps.map((gap) => (gap - mean) ** 2)) / Math.max(1, gaps.length - 1);
  return mean - CAUTION * Math.sqrt(variance / gaps.length);
}
