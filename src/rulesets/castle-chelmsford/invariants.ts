import {
  distinct,
  fixedFigures,
  idsOf,
  nameOnly,
  ownFiguresIn,
  same,
  soundOnSquares,
  within,
  type Invariants,
} from '../../sdk';
import { profileOf } from './equipment/gear';
import { itemsIn, type State } from './state';
import { HANDS } from './tables';

/** A restored set-up has its doors as they stand. */
function fixedPartOf({ setup: { map, doors, ...setup }, rows }: State): unknown {
  return [setup, rows.map((row) => row.replace(/[dL]/g, 'D'))];
}

export function invariants(state: State, opening: State): Invariants {
  const { figures } = state;
  const items = itemsIn(state);
  const onBoard = figures.filter(({ position }) => position);
  return {
    "the map, the gear and the options are the scenario's": same(fixedPartOf(state), fixedPartOf(opening)),
    ...fixedFigures(state, opening, ['actionPoints', 'defense', 'health', 'twoGun']),
    "the turn is one of the game's": within(state.turn, 1, state.setup.turns),
    ...soundOnSquares(figures),
    'a figure on the board has a wound left': onBoard.every(({ wounds, health }) =>
      within(wounds, 0, health - 1),
    ),
    "the items are the scenario's":
      items.length <= itemsIn(opening).length &&
      distinct(idsOf(items)) &&
      nameOnly(items, ['profile'], idsOf(state.setup.profiles)) &&
      items.every((item) => within(item.rounds, 0, profileOf(state, item).rounds)),
    'no figure holds more than it has hands for': figures.every(({ hands }) => hands.length <= HANDS),
    "a prisoner is to act if each has a seat and it is the prisoners' turn, and only then":
      state.setup.seatEach && state.sideToAct === 'prisoners'
        ? onBoard.some(({ id, side }) => id === state.prisonerToAct && side === 'prisoners')
        : state.prisonerToAct === undefined,
    ...ownFiguresIn(state, 'figure', 'enemies', 'attacker', 'defender'),
  };
}
