import { theFirst } from '../../../sdk';
import type { Action } from '../actions';
import { awaited } from '../sequence';
import type { State } from '../state';

export { evaluate } from './evaluate';
export { rate } from './rate';

export function passive(state: State): Action {
  const { seat, decision, figure } = awaited(state);
  const id = figure ?? theFirst(state.figures, ({ side, ready }) => ready && side === seat).id;
  return decision === 'RESPOND'
    ? { type: 'respond', figure: id, move: 'BLOCK' }
    : { type: 'pass', figure: id };
}
