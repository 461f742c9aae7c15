import { fixedFigures, nameOnly, ownFiguresIn, partsOf, same, within, type Invariants } from '../../sdk';
import { profileOf, type State } from './state';

/** No roll of dice, and no count of actions, can come to more. */
const MOST_DICE = 100;
/** More than the largest force and its Data Relays give. */
const MOST_IMPETUS = 300;
const COUNTS = ['dice', 'hits', 'armor', 'damage', 'tokens', 'moves', 'shots', 'melees'];

export function invariants(state: State, opening: State): Invariants {
  const { setup, ...changing } = state;
  const { figures, forces } = state;
  const seatsOf = (each: State): unknown => each.forces.map(({ seat, fullCohesion }) => [seat, fullCohesion]);
  const markersOf = ({ objectives }: State): unknown =>
    objectives.map(({ id, name, position, radius }) => [id, name, position, radius]);
  const ofFigures = [
    'figure',
    'target',
    'targets',
    'waiting',
    'mustFight',
    'closingOn',
    'followers',
    'leader',
    'structure',
  ];
  return {
    "the table, the stat lines and the options are the scenario's": same(setup, opening.setup),
    "the forces and the objectives are the scenario's":
      same(seatsOf(state), seatsOf(opening)) && same(markersOf(state), markersOf(opening)),
    ...fixedFigures(state, opening, ['profile', 'arsenal', 'skills']),
    'no figure has more Defenses than its profile': opening.figures.every(
      (each, index) =>
        (figures[index]?.defenses ?? 0) <= Math.max(each.defenses, profileOf(opening, each).defenses),
    ),
    'each count is one that play can give': partsOf(changing).every(
      ([field, part]) => typeof part !== 'number' || !COUNTS.includes(field) || within(part, 0, MOST_DICE),
    ),
    'no force has more Impetus than play can give': forces.every(({ impetus }) =>
      within(impetus, 0, MOST_IMPETUS),
    ),
    'each force has its edge once they are chosen':
      state.stage !== 'DEPLOYMENT' || forces.every(({ edge }) => edge),
    ...ownFiguresIn(state, ...ofFigures),
    'it names only its own seats': nameOnly(
      changing,
      ['seat', 'firstPlayer', 'turnOf', 'securedBy'],
      forces.map(({ seat }) => seat),
    ),
    'it names only its own weapons': nameOnly(changing, ['weapon'], Object.keys(setup.weapons)),
  };
}
