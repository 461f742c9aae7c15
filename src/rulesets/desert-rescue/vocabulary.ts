import { counted, declareActions, refuse, type VocabularyWith } from '../../sdk';
import type { Event } from './events';
import type { DECISIONS, ROLLS, RuleId, RULES } from './rules';
import type { Figure, State } from './state';

export type DesertRescue = VocabularyWith<State, Event, typeof RULES, typeof ROLLS, typeof DECISIONS>;

export type Play = DesertRescue['play'];
export type Refusal = DesertRescue['refusal'];

export const { figureAction, seatAction } = declareActions<DesertRescue>(['ACT']);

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
