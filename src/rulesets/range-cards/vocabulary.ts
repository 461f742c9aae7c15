import { declareActions, refuse, type ActionDeclarers, type VocabularyWith } from '../../sdk';
import type { Event } from './events';
import { nameOfWeapon } from './names';
import type { DECISIONS, ROLLS, RuleId, RULES } from './rules';
import { isInGas, itemFor, type Figure, type State } from './state';
import { ACTION_COST, inWords, type GearKind } from './tables';

export type RangeCards = VocabularyWith<State, Event, typeof RULES, typeof ROLLS, typeof DECISIONS>;

export type Play = RangeCards['play'];
export type Refusal = RangeCards['refusal'];

/** What gas will take from a figure whose activation is about to start. */
function lossToGas(state: State, figure: Figure): number {
  const starting = state.activeFigure !== figure.id && isInGas(state, figure);
  return starting ? Math.min(figure.actionPointsLeft, state.setup.options.gasCost) : 0;
}

export function pointsLeft(state: State, figure: Figure): number {
  return figure.actionPointsLeft - lossToGas(state, figure);
}

const declarers = declareActions<RangeCards>(['ACTIVATE', 'CONTINUE'], checkAfford);

/** Whichever action a figure takes first begins its activation. */
export const figureAction: ActionDeclarers<RangeCards>['figureAction'] = (action) => {
  const rule = declarers.figureAction(action);
  return {
    ...rule,
    resolve(play, figure, fields) {
      if (play.state.activeFigure === null)
        play.emit({ type: 'activationBegan', figure: figure.id, cost: lossToGas(play.state, figure) });
      rule.resolve(play, figure, fields);
    },
    hint(state, figure, fields, name) {
      const hint = rule.hint(state, figure, fields, name);
      const gas = lossToGas(state, figure);
      return gas === 0
        ? hint
        : { ...hint, cost: (hint.cost ?? 0) + gas, text: `${hint.text}, slowed by gas` };
    },
  };
};

export function checkAfford(state: State, figure: Figure, cost: number = ACTION_COST): Refusal | null {
  const left = pointsLeft(state, figure);
  if (left >= cost) return null;
  const gas = left < figure.actionPointsLeft ? ' after the gas' : '';
  return refuse('rc.actionPoints', () => `${figure.name} has ${left} AP left${gas}, and needs ${cost}.`);
}

/** What an action with an item needs: the item, and a point to pay. */
export function checkEquipped(state: State, figure: Figure, kind: GearKind, rule: RuleId): Refusal | null {
  if (itemFor(state, figure, kind)) return checkAfford(state, figure);
  const purpose = (): string => (kind === 'MAGAZINE' ? ` for its ${nameOfWeapon(state, figure.weapon)}` : '');
  return refuse(rule, () => `${figure.name} carries no ${inWords(kind)}${purpose()}.`);
}
