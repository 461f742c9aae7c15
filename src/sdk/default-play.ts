import type { Action } from '../kernel/actions';
import { Random } from '../kernel/dice';
import { chanceOf, type Odds } from '../kernel/odds';
import type { Referee } from '../kernel/referee';
import type { Ruleset } from '../kernel/ruleset';
import { known, positionSchema, type Position } from '../kernel/schema';
import { seatsIn, teamOf } from '../kernel/seats';
import { cloneState, findFigure, type State } from '../kernel/state';
import type { ReachCell } from '../kernel/view';
import { enemiesOf } from '../kit/figures';

type Distance = (from: Position, to: Position) => number;

/** Nearness to the enemy only settles what the score leaves level. */
const WORTH_OF_A_STEP = 0.001;

function destinationOf(action: Action): Position | undefined {
  return 'to' in action ? positionSchema.safeParse(action.to).data : undefined;
}

function worthOfOdds(odds: Odds): number {
  const of = (...outcomes: string[]): number => outcomes.reduce((sum, name) => sum + chanceOf(odds, name), 0);
  return (of('HIT', 'TARGET_REMOVED') - of('FRIEND_HIT', 'SELF_HIT', 'SELF_REMOVED')) / 10;
}

/** What can be worked out for any game from its legal actions, its odds and its score. */
export function defaultPlay(
  refereeOf: () => Referee,
  distance: Distance,
): Pick<Ruleset, 'reach' | 'passive' | 'evaluate' | 'rate'> {
  function worthAfter(state: State, action: Action, seat: string): number {
    const referee = refereeOf();
    const after = cloneState(state);
    referee.apply(after, action, new Random(0), seat);
    if (!after.result) return referee.ruleset.evaluate(after, seat);
    return after.result.winners.includes(seat) ? 1 : after.result.outcome === 'DRAW' ? 0.5 : 0;
  }

  function stepsGained(state: State, action: Action): number {
    const [figure, to] = [findFigure(state, action.figure ?? ''), destinationOf(action)];
    if (!figure?.position || !to) return 0;
    const places = enemiesOf(state, figure).flatMap(({ position }) => position ?? []);
    const gap = (from: Position): number => Math.min(...places.map((place) => distance(from, place)));
    return places.length > 0 ? gap(figure.position) - gap(to) : 0;
  }

  return {
    reach(state, { id, position }) {
      const referee = refereeOf();
      const cells = referee
        .awaiting(state)
        .flatMap(({ seat }) => referee.legalActions(state, seat))
        .flatMap((action): ReachCell[] => {
          const to = action.figure === id ? destinationOf(action) : undefined;
          return to ? [{ ...to, cost: position ? distance(position, to) : 0 }] : [];
        });
      return { cells: [...new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell])).values()], areas: [] };
    },

    passive(state, seat) {
      const legal = refereeOf().legalActions(state, seat);
      const fewest = legal.reduce((least, action) => Math.min(least, Object.keys(action).length), Infinity);
      return known(
        legal.findLast((action) => Object.keys(action).length === fewest),
        'legal action for the awaited seat. Give the game one that is always legal, such as a pass',
      );
    },

    evaluate(state, seat) {
      const { ruleset } = refereeOf();
      const team = teamOf(ruleset, state, seat);
      const rivals = seatsIn(ruleset, state).filter((other) => teamOf(ruleset, state, other) !== team);
      const own = ruleset.score(state, seat);
      const best = rivals.length > 0 ? Math.max(...rivals.map((rival) => ruleset.score(state, rival))) : 0;
      return 0.5 + (own - best) / (2 * (Math.abs(own) + Math.abs(best) + 1));
    },

    rate(state, actions, seat) {
      const referee = refereeOf();
      const now = referee.ruleset.evaluate(state, seat);
      return actions.map((action) => {
        const odds = referee.odds(state, action, seat);
        if (odds) return worthOfOdds(odds);
        return worthAfter(state, action, seat) - now + WORTH_OF_A_STEP * stepsGained(state, action);
      });
    },
  };
}
