import { listed, type Namer } from '../../sdk';
import type { Item, State } from './state';
import { inWords } from './tables';

export function nameOfWeapon({ setup }: State, id: string): string {
  return setup.weapons.find((weapon) => weapon.id === id)?.name ?? inWords(id);
}

/** An item that its scenario leaves unnamed goes by its kind, or by its id if the kind says nothing. */
export function nameOfItem(state: State, { id, name, kind, fits }: Item): string {
  if (name !== null) return name;
  if (kind === 'OTHER') return inWords(id);
  return fits === null ? inWords(kind) : `${nameOfWeapon(state, fits)} magazine`;
}

export function nameOf(state: State, id: string, kind?: string): string | undefined {
  if (kind === 'piece') return state.setup.table.terrain.find((piece) => piece.id === id)?.name;
  const item = [...state.gear, ...state.usedGear].find((each) => each.id === id);
  return item && nameOfItem(state, item);
}

/** An item that a client named, which may be none of the game's. */
export function mention(state: State, id: string): string {
  const name = nameOf(state, id, 'item');
  return name === undefined ? `"${id}"` : `the ${name}`;
}

/** Such as "the backpack and the crowbar". */
export function listItems(ids: readonly string[], name: Namer): string {
  return listed(ids.map((id) => `the ${name(id, 'item')}`));
}
