import { checkCost, declareActions, type Play as KernelPlay, type Refusal as KernelRefusal } from '../../sdk';
import type { Event } from './events';
import type { DECISIONS, ROLLS, RuleId } from './rules';
import type { Figure, State } from './state';

export interface CastleChelmsford {
  state: State;
  event: Event;
  rule: RuleId;
  purpose: keyof typeof ROLLS;
  decision: keyof typeof DECISIONS;
}

export type Play = KernelPlay<CastleChelmsford>;
export type Refusal = KernelRefusal<RuleId>;

export const { figureAction, seatAction } = declareActions<CastleChelmsford>();

/** The decision in which a side spends its action points. */
export const OWN_TURN = ['ACT'] as const;

export function checkAfford(figure: Figure, cost: number): Refusal | null {
  return checkCost(figure, cost, 'cc.actionPoints');
}
