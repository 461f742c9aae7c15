import { counted, inWords } from '../../sdk';
import { itemsIn, itemsUnder, type Figure, type Profile, type State } from './state';

/** An item that is used up is no longer in the state, but its id still tells its kind. */
function kindOf(state: State, id: string): Profile | undefined {
  const { profiles } = state.setup;
  const kinds = profiles.filter((profile) => profile.id === id || profile.id === id.replace(/-\d+$/, ''));
  // "mark-2" may be a kind of its own, or the second "mark".
  const inPlay = kinds.length > 1 ? itemsIn(state).find((item) => item.id === id) : undefined;
  return kinds.find((profile) => profile.id === (inPlay?.profile ?? id)) ?? kinds[0];
}

export function kindName({ id, name }: Pick<Profile, 'id' | 'name'>): string {
  return name ?? inWords(id);
}

/** An item goes by the name of its kind. */
export function itemName(state: State, id: string): string {
  return kindName(kindOf(state, id) ?? { id });
}

/** "the revolver", or "the revolver (2 rounds)" where the figure has another within reach that holds more or fewer. */
export function theItem(state: State, figure: Figure, id: string): string {
  const items = [...figure.hands, ...figure.storage, ...itemsUnder(state, figure)];
  const item = items.find((each) => each.id === id);
  const differs = items.some(({ profile, rounds }) => profile === item?.profile && rounds !== item.rounds);
  return `the ${itemName(state, id)}${item && differs ? ` (${counted(item.rounds, 'round')})` : ''}`;
}

export function theItems(state: State, figure: Figure, ids: readonly string[]): string {
  return ids.map((id) => theItem(state, figure, id)).join(' and ');
}
