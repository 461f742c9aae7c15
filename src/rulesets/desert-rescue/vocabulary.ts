import {
  counted,
  declareActions,
  refuse,
  type Play as KernelPlay,
  type Refusal as KernelRefusal,
} from '../../sdk';
import type { Event } from './events';
import type { DECISIONS, ROLLS, RuleId } from './rules';
import type { Figure, State } from './state';

export interface DesertRescue {
  state: State;
  event: Event;
  rule: RuleId;
  purpose: keyof typeof ROLLS;
  decision: keyof typeof DECISIONS;
}

export type Play = KernelPlay<DesertRescue>;
export type Refusal = KernelRefusal<RuleId>;

export const { figureAction, seatAction } = declareActions<DesertRescue>();

export const OWN_TURN = ['ACT'] as const;

export function checkAfford(figure: Figure, cost: number, rule: RuleId): Refusal | null {
  if (figure.pointsLeft >= cost) return null;
  return refuse(
    rule,
    () => `${figure.name} has ${counted(figure.pointsLeft, 'Point')} left, and needs ${cost}.`,
  );
}

export function checkOnFoot(figure: Figure): Refusal | null {
  return figure.position ? null : refuse('dr.apc.embark', () => `${figure.name} is inside the APC.`);
}

export function checkNotCarrying(figure: Figure): Refusal | null {
  if (!figure.hasCarried) return null;
  return refuse('dr.carry', () => `${figure.name} has carried the Royal in this turn, and can only walk.`);
}
