import { idsOf, keepTheir, nameOnly, same, within, type Invariants } from '../../sdk';
import { MOST } from './scenarios/schema';
import { isMarine, warriorsOnBoard, type Figure, type State } from './state';

export function invariants(state: State, opening: State): Invariants {
  const { figures, setup, apc, carriers } = state;
  const { points, endurance } = setup.profiles.warrior;
  const isWarrior = (each: Figure): boolean =>
    same(
      [each.role, each.side, each.points, each.endurance, each.weapon],
      ['WARRIOR', 'fuzzies', points, endurance, setup.warriorWeapon],
    );
  return {
    "the board, the profiles and the options are the scenario's": same(setup, opening.setup),
    'each figure keeps its profile': keepTheir(state, opening, ['role', 'points', 'endurance', 'weapon']),
    'only warriors arrive, and only so many':
      figures.slice(opening.figures.length).every(isWarrior) &&
      warriorsOnBoard(state).length <= MOST.warriors,
    'no warrior is in reserve': figures.every(
      ({ role, status }) => role !== 'WARRIOR' || status !== 'RESERVE',
    ),
    'neither the APC nor the Royal is removed': figures.every(
      ({ role, status }) => status !== 'REMOVED' || (role !== 'APC' && role !== 'ROYAL'),
    ),
    "the turn is one of the game's": within(state.turn, 1, setup.turns),
    'no figure has more points left, or spent on aiming, than it gets': figures.every(
      (each) => within(each.pointsLeft, 0, each.points) && within(each.coverAim ?? 0, 0, each.points),
    ),
    'no count is negative': [
      ...figures.flatMap(({ wounds, tokens }) => [wounds, tokens]),
      ...Object.values(apc),
    ].every((count) => typeof count !== 'number' || count >= 0),
    'the gunner is a marine': nameOnly(apc, ['gunner'], idsOf(figures.filter(isMarine))),
    'the carriers are marines on foot': nameOnly(
      carriers,
      ['leader', 'partner'],
      idsOf(figures.filter((each) => isMarine(each) && each.position)),
    ),
  };
}
