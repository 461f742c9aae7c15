import { fixedFigures, ownFiguresIn, same, soundOnSquares, within, type Invariants } from '../../sdk';
import { capacityOf, isIneffective, type State } from './state';
import { IMPULSES_PER_TURN } from './tables';

/** A restored map has its doors as they stand. */
function fixedPartOf({ setup }: State): unknown {
  return { ...setup, map: setup.map.rows.map((row) => row.replaceAll('d', 'D')) };
}

export function invariants(state: State, opening: State): Invariants {
  const { figures } = state;
  const onBoard = figures.filter(({ position }) => position);
  const placesOf = ({ doors }: State): unknown => doors.map(({ position }) => position);
  return {
    "the map, the weapons and the options are the scenario's": same(fixedPartOf(state), fixedPartOf(opening)),
    "the doors are the map's": same(placesOf(state), placesOf(opening)),
    ...fixedFigures(state, opening, ['actionPoints', 'weapon', 'mods']),
    "the turn and the impulse are the game's":
      within(state.turn, 1, state.setup.turns) && within(state.impulse, 1, IMPULSES_PER_TURN),
    ...soundOnSquares(figures),
    'no damage is negative': figures.every(({ damage }) =>
      Object.values(damage).every((points) => points >= 0),
    ),
    'an ineffective figure is removed': onBoard.every(
      (each) => !isIneffective(each.damage, capacityOf(state, each)),
    ),
    ...ownFiguresIn(state, 'activeFigure', 'mover', 'enemy', 'sighted'),
  };
}
