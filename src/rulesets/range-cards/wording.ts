import { counted, detailListing, leftTheBoard, type Detail, type Result } from '../../sdk';
import { nameOfItem, nameOfWeapon } from './names';
import { gearOf, type Figure, type State } from './state';

export function briefing({ setup }: State): string {
  return (
    'A side wins by putting every enemy figure out of action. ' +
    `After ${counted(setup.options.rounds, 'round')}, the side with more figures left wins, and level sides draw.`
  );
}

export function resultText({ round }: State, { reason, winner, scores }: Result): string {
  const loser = scores.find(({ seat }) => seat !== winner)?.seat;
  if (reason === 'ELIMINATION') return `The ${loser} seat had no figure left.`;
  const standing =
    winner === null ? 'the sides were level in figures' : `the ${winner} seat had more figures left`;
  return `After round ${round}, the last, ${standing}.`;
}

export function details(state: State, figure: Figure): Detail[] {
  if (figure.status === 'REMOVED') return [leftTheBoard('Out of action')];
  return [
    { label: 'Weapon', value: `${nameOfWeapon(state, figure.weapon)} (${figure.roundsLoaded} loaded)` },
    ...detailListing('Carries', gearOf(state, figure), (item) => nameOfItem(state, item)),
    { label: 'Health', value: `${figure.health}/${figure.fullHealth}` },
  ];
}
