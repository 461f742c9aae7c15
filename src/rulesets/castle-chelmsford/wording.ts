import { counted, detailListing, leftTheBoard, type Detail, type Result } from '../../sdk';
import { profileOf } from './equipment/gear';
import { kindName } from './names';
import { escapees, escapesNeeded, lootScored, prisonersIn } from './sequence';
import { sideOf, woundsLeft, type Figure, type Item, type State } from './state';

export function briefing(state: State): string {
  const { lootTarget, turns } = state.setup;
  const loot = lootTarget > 0 ? `, with loot worth ${lootTarget} in all` : '';
  const needed = `${escapesNeeded(state)} of the ${prisonersIn(state).length}`;
  return `The prisoners win if at least ${needed} escape by an exit within ${counted(turns, 'turn')}${loot}. Otherwise the guards win.`;
}

export function scoreLabel(_state: State, seat: string): string {
  return sideOf(seat) === 'prisoners' ? 'Loot brought out' : 'Prisoners who did not escape';
}

export function resultText(state: State, { reason }: Result): string {
  const out = `${escapees(state).length} of ${counted(prisonersIn(state).length, 'prisoner')} escaped`;
  const loot = `loot worth ${lootScored(state)}`;
  if (reason === 'ESCAPE') return `${out}, with ${loot}.`;
  if (reason === 'TOO_LITTLE_LOOT')
    return `${out}, but with ${loot}, short of the ${state.setup.lootTarget} needed.`;
  const when = reason === 'TURN_LIMIT' ? 'The last turn ended' : 'No prisoner was left inside';
  return `${when}: ${out}, short of the ${escapesNeeded(state)} needed.`;
}

function describeItem(state: State, item: Item): string {
  const profile = profileOf(state, item);
  const { use, rounds, value } = profile;
  const name = kindName(profile);
  if (use === 'ROUNDS') return `${name} (${item.rounds})`;
  if (rounds > 0) return `${name} (${item.rounds}/${rounds} loaded)`;
  return value > 0 ? `${name} (worth ${value})` : name;
}

function fateOf(figure: Figure): string {
  if (figure.escaped) return 'Escaped';
  return woundsLeft(figure) > 0 ? 'Surrendered' : 'Fallen';
}

export function details(state: State, figure: Figure): Detail[] {
  const named = (item: Item): string => describeItem(state, item);
  return [
    ...(figure.status === 'REMOVED' ? [leftTheBoard(fateOf(figure))] : []),
    ...detailListing('In hand', figure.hands, named),
    ...detailListing('Carries', figure.storage, named),
    { label: 'Wounds', value: `${figure.wounds}/${figure.health}` },
  ];
}
