import { counted, detailListing, figureOf, leftTheBoard, type Detail, type Result } from '../../sdk';
import { findWeapon, isAboard, isCarrier, royalOf, type Figure, type State } from './state';

export function briefing({ setup }: State): string {
  return (
    `The Marines win by bringing the Royal alive into the start area within ${counted(setup.turns, 'turn')}, on foot, carried or in the APC. ` +
    'They lose if he dies, or if no Marine is left.'
  );
}

export function resultText(state: State, { reason }: Result): string | undefined {
  return {
    RESCUE: `The Royal reached the start area in turn ${state.turn}.`,
    ROYAL_KILLED: 'The Royal was killed.',
    ELIMINATION: 'No Marine was left.',
    TURN_LIMIT: `Turn ${state.turn}, the last, ended before the Royal reached the start area.`,
  }[reason];
}

export function details(state: State, figure: Figure): Detail[] {
  const { carriers, figures } = state;
  if (figure.role === 'APC') return detailListing('Carries', figures.filter(isAboard), ({ name }) => name);
  if (figure.status === 'REMOVED') return [leftTheBoard('Killed')];
  const weapon = findWeapon(state, figure.weapon);
  const fuel = weapon?.flame ? ` (${counted(figure.tokens, 'token')})` : '';
  const bearers = figure.role === 'ROYAL' && carriers ? [carriers.leader, carriers.partner] : [];
  return [
    ...(isAboard(figure) ? [leftTheBoard('Inside the APC')] : []),
    ...detailListing('Weapon', weapon ? [weapon.name + fuel] : []),
    ...detailListing('Carries', isCarrier(state, figure) ? [royalOf(state).name] : []),
    ...detailListing('Carried by', bearers, (id) => figureOf(state, id).name),
    { label: 'Wounds', value: `${figure.wounds}/${figure.endurance}` },
  ];
}
