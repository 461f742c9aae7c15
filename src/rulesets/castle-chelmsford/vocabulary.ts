import { checkCost, declareActions, type VocabularyWith } from '../../sdk';
import type { Event } from './events';
import type { DECISIONS, ROLLS, RULES } from './rules';
import type { Figure, State } from './state';

export type CastleChelmsford = VocabularyWith<State, Event, typeof RULES, typeof ROLLS, typeof DECISIONS>;

export type Play = CastleChelmsford['play'];
export type Refusal = CastleChelmsford['refusal'];

/** Unless it says otherwise, an action is for the decision in which a side spends its action points. */
export const { figureAction, seatAction } = declareActions<CastleChelmsford>(['ACT'], (_, figure, cost) =>
  checkAfford(figure, cost),
);

export function checkAfford(figure: Figure, cost: number): Refusal | null {
  return checkCost(figure, cost, 'cc.actionPoints');
}
