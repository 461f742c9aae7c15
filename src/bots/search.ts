import type { Action } from '../kernel/actions';
import type { Random } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import { known } from '../kernel/schema';
import { budgetOf, LEAST_PLAYOUTS } from './budget';
import { bestByHalving } from './halving';
import { ranked } from './heuristic';
import { Luck } from './luck';
import { Meter } from './meter';
import { Tree, type Round } from './tree';
import type { Worlds } from './worlds';

/** Monte Carlo tree search. The ruleset's favourite is the action to beat, and then the winner of each comparison is. */
export function search(
  referee: Referee,
  worlds: Worlds,
  seat: string,
  legal: readonly Action[],
  random: Random,
  iterations: number,
  farShare?: number,
): Action {
  const { ruleset } = referee;
  const meter = new Meter(ruleset, worlds.first);
  const budget = budgetOf(ruleset, iterations, farShare);
  const roundOf = (horizons: number): Round => ({
    world: worlds.guess(),
    luck: new Luck(random),
    seed: random.below(2 ** 30),
    horizons,
    flat: budget.wide,
    ...budget.horizon(random),
  });
  const actions = ranked(legal, referee.rate(worlds.first, legal, seat), legal.length, random);
  let best = known(actions[0], 'legal action');
  if (LEAST_PLAYOUTS * meter.workOf(legal.length) > budget.work) return best;

  // One playout shows how many the budget pays for.
  let tree = new Tree(referee, seat, meter);
  tree.simulate(best, roundOf(1));
  const affordable = budget.work / meter.work;
  let played = 1;
  const spent = (): number => Math.max(played / iterations, meter.work / budget.work);
  let spentBefore = 0;
  for (const { share, horizons, caution } of budget.comparisonsFor(affordable, random)) {
    const playouts = (share * Math.min(iterations, affordable)) / horizons;
    if (playouts < LEAST_PLAYOUTS) break;
    const others = actions.filter((action) => action !== best);
    best = bestByHalving(best, others, {
      playouts,
      wide: budget.wide,
      caution,
      negligible: budget.negligible,
      spent: () => (spent() - spentBefore) / share,
      nextRound: () => {
        const round = roundOf(horizons);
        return (action) => {
          played += horizons;
          return tree.simulate(action, round);
        };
      },
    });
    spentBefore = spent();
    // The old tree would favour the winner, and its values are for another horizon.
    tree = new Tree(referee, seat, meter);
  }
  return best;
}
