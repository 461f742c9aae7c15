import { counted, declareActions, refuse, type VocabularyWith } from '../../sdk';
import type { Event } from './events';
import type { DECISIONS, ROLLS, RuleId, RULES } from './rules';
import type { Figure, State } from './state';

export type DesertRescue = VocabularyWith<State, Event, typeof RULES, typeof ROLLS, typeof DECISIONS>;

export type Play = DesertRescue['play'];
export type Refusal = DesertRescue['refusal'];

export const { figureAction, seatAction } = declareActions<DesertRescue>(['ACT']);

/** A list refuses most actions to most figures, so the closure for the words is not made until they are asked for. */
class FigureRefusal implements Refusal {
  constructor(
    readonly rule: RuleId,
    private readonly figure: Figure,
    private readonly words: string,
  ) {}

  get explain(): () => string {
    return () => `${this.figure.name} ${this.words}`;
  }
}

/** The words follow the figure's name. */
export function refuseFigure(rule: RuleId, figure: Figure, words: string): Refusal {
  return new FigureRefusal(rule, figure, words);
}

function refuseCost({ name, pointsLeft }: Figure, cost: number, rule: RuleId): Refusal {
  return refuse(rule, () => `${name} has ${counted(pointsLeft, 'Point')} left, and needs ${cost}.`);
}

export function checkAfford(figure: Figure, cost: number, rule: RuleId): Refusal | null {
  return figure.pointsLeft >= cost ? null : refuseCost(figure, cost, rule);
}

export function checkOnFoot(figure: Figure): Refusal | null {
  return figure.position ? null : refuseFigure('dr.apc.embark', figure, 'is inside the APC.');
}

export function checkNotCarrying(figure: Figure): Refusal | null {
  if (!figure.hasCarried) return null;
  return refuseFigure('dr.carry', figure, 'has carried the Royal in this turn, and can only walk.');
}
