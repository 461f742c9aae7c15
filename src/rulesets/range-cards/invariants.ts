import {
  distinct,
  fixedFigures,
  idsOf,
  nameOnly,
  ownFiguresIn,
  same,
  tableBoard,
  within,
  type Invariants,
} from '../../sdk';
import { weaponOf, type Item, type Setup, type State } from './state';
import { FULL_POINTS } from './tables';

/** A view names each piece, where a scenario need not. */
function shown(setup: Setup): unknown {
  return { ...setup, table: tableBoard(setup.table) };
}

export function invariants(state: State, opening: State): Invariants {
  const { figures, gear, setup } = state;
  const itemsIn = (each: State): Item[] => [...each.gear, ...each.usedGear];
  const [everyItem, atFirst] = [itemsIn(state), itemsIn(opening)];
  const piecesOf = ({ openings }: State): string[] => openings.map(({ piece }) => piece);
  const makeOf = ({ id, name, kind, weight, fits }: Item): unknown => [id, name, kind, weight, fits];
  const grenadesIn = (each: State): number =>
    each.gasClouds.length + each.gear.filter(({ kind }) => kind === 'CS_GRENADE').length;
  return {
    "the table, the weapons and the options are the scenario's": same(shown(setup), shown(opening.setup)),
    "the doors and windows are the table's": same(piecesOf(state), piecesOf(opening)),
    ...fixedFigures(state, opening, ['fullHealth', 'weapon']),
    'no figure is in reserve': figures.every(({ status }) => status !== 'RESERVE'),
    'the round has begun, and one of the sides is to go':
      state.round >= 1 && setup.seats.includes(state.sideToAct),
    'no figure has more points or health than it gets': figures.every(
      (each) =>
        [each.actionPoints, each.actionPointsLeft, each.movementSpent].every((points) =>
          within(points, 0, FULL_POINTS),
        ) && each.health <= each.fullHealth,
    ),
    'each weapon is in one of its modes': opening.figures.every((each, index) =>
      weaponOf(opening, each).fireModes.some((mode) => mode === figures[index]?.fireMode),
    ),
    "the gear is the scenario's":
      distinct(idsOf(everyItem)) &&
      everyItem.every((item) =>
        atFirst.some((given) => given.id === item.id && same(makeOf(given), makeOf(item))),
      ) &&
      nameOnly(gear, ['inside'], idsOf(gear)),
    'each item is either carried or on the table': gear.every(
      ({ carrier, position }) => (carrier === null) !== (position === null),
    ),
    'each cloud came from a grenade': grenadesIn(state) <= grenadesIn(opening),
    ...ownFiguresIn(state, 'activeFigure', 'aimingAt', 'carrier'),
  };
}
