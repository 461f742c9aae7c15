import { figureOf, firstLegal, known, type Action as AnyAction, type FigureActionRule } from '../../../sdk';
import type { Action } from '../actions';
import { activate } from '../turn/activation';
import { owedAnAttack } from '../turn/allowance';
import { melee } from '../combat/attacks';
import { deploy, deployStructure } from '../turn/deployment';
import { structureDue } from '../turn/regroup';
import { awaited } from '../turn/sequence';
import type { Figure, State } from '../state';
import type { ZeoGenesis } from '../vocabulary';
import { edgesFor } from '../movement/zones';

function firstOf<A extends AnyAction>(
  state: State,
  figures: readonly Figure[],
  rule: FigureActionRule<ZeoGenesis, A>,
  suits?: (action: A) => boolean,
): A | undefined {
  for (const figure of figures) {
    const action = firstLegal(rule, state, figure, suits);
    if (action) return action;
  }
  return undefined;
}

export function passive(state: State): Action {
  const { seat, decision, figure } = awaited(state);
  const own = state.figures.filter(({ side }) => side === seat);
  switch (decision) {
    case 'CHOOSE_EDGE':
      return { type: 'chooseEdge', edge: known(edgesFor(state.setup.options.deployment)[0], 'edge') };
    case 'DEPLOY':
      return known(firstOf(state, own, deployStructure) ?? firstOf(state, own, deploy), 'model to deploy');
    case 'ACTIVATE':
      return known(
        firstOf(state, own, activate, ({ spend }) => spend === 'TOKEN') ?? firstOf(state, own, activate),
        'figure to activate',
      );
    case 'CONTINUE': {
      const active = figureOf(state, known(figure, 'active figure'));
      if (owedAnAttack(state, active).length === 0) return { type: 'endActivation', figure: active.id };
      return known(firstLegal(melee, state, active), 'attack to make');
    }
    case 'REGROUP':
      return { type: 'regroup' };
    case 'CALL_IN':
      return structureDue(state) ? known(firstOf(state, own, deployStructure), 'site') : { type: 'decline' };
    default:
      return { type: 'decline' };
  }
}
