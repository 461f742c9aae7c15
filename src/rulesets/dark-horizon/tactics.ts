import { rangeBetween } from '../../boards/square/geometry';
import { known } from '../../kernel/schema';
import { figureOf } from '../../kernel/state';
import type { Action } from './actions';
import { awaited } from './sequence';
import { oddsOfShot } from './shooting';
import { capacityOf, type State } from './state';

export function passive(state: State): Action {
  const { seat, decision, figure } = awaited(state);
  const ready = state.figures.find(({ side, ready }) => ready && side === seat);
  const id = figure ?? known(ready, 'ready figure').id;
  return decision === 'RESPOND'
    ? { type: 'respond', figure: id, move: 'BLOCK' }
    : { type: 'pass', figure: id };
}

export function evaluate(state: State, seat: string): number {
  let lead = 0;
  for (const figure of state.figures) {
    if (figure.status === 'REMOVED') continue;
    const health = 1 - figure.damage.overall / capacityOf(figure).overall;
    const { position } = figure;
    const toGoal = position
      ? Math.min(...state.setup.goals.map((goal) => rangeBetween(position, goal)))
      : Infinity;
    lead += figure.side === 'agents' ? health + 1 / (1 + toGoal) : -health;
  }
  const forAgents = 0.5 + lead / (2 * (1 + Math.abs(lead)));
  return seat === 'agents' ? forAgents : 1 - forAgents;
}

export function rate(state: State, actions: readonly Action[]): number[] {
  return actions.map((action) =>
    action.type === 'fire' || action.type === 'snapFire'
      ? oddsOfShot(state, figureOf(state, action.figure), figureOf(state, action.target), action.type)
          .expectedDamage
      : 0,
  );
}
