import {
  checkCost,
  declareActions,
  refuse,
  type Play as KernelPlay,
  type Refusal as KernelRefusal,
} from '../../sdk';
import type { Event } from './events';
import type { DECISIONS, ROLLS, RuleId } from './rules';
import type { Figure, State } from './state';

export interface DarkHorizon {
  state: State;
  event: Event;
  rule: RuleId;
  purpose: keyof typeof ROLLS;
  decision: keyof typeof DECISIONS;
}

export type Play = KernelPlay<DarkHorizon>;
export type Refusal = KernelRefusal<RuleId>;

export const { figureAction } = declareActions<DarkHorizon>();

/** The decisions in which a figure spends its own activation. */
export const OWN_GO = ['ACTIVATE', 'CONTINUE'] as const;

/** What every action but `enter` and `pass` needs: a figure on the board, with the points to pay. */
export function checkAfford(figure: Figure, cost: number): Refusal | null {
  if (figure.position === null) {
    return refuse('dh.enter', () => `${figure.name} is off the board, and can only enter or pass.`);
  }
  return checkCost(figure, cost, 'dh.actionPoints');
}
