import { checkCost, declareActions, refuse, type VocabularyWith } from '../../sdk';
import type { Event } from './events';
import type { DECISIONS, ROLLS, RULES } from './rules';
import type { Figure, State } from './state';

export type DarkHorizon = VocabularyWith<State, Event, typeof RULES, typeof ROLLS, typeof DECISIONS>;

export type Play = DarkHorizon['play'];
export type Refusal = DarkHorizon['refusal'];

/** Unless it says otherwise, an action is for the decisions in which a figure spends its own activation. */
export const { figureAction } = declareActions<DarkHorizon>(['ACTIVATE', 'CONTINUE']);

/** What every action but `enter` and `pass` needs: a figure on the board, with the points to pay. */
export function checkAfford(figure: Figure, cost: number): Refusal | null {
  if (figure.position === null) {
    return refuse('dh.enter', () => `${figure.name} is off the board, and can only enter or pass.`);
  }
  return checkCost(figure, cost, 'dh.actionPoints');
}
